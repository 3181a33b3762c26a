//! What a shape implements to get every query, and the public names for those that do.

use super::flight::Flight;
use super::proxy::Proxy;
use super::results::{Contact, Separation, SweepHit};
use crate::sealed::{Sealed, SealedWith};
use crate::vector::Vector;

/// A convex shape or a plane. Nothing outside the crate can name this.
pub trait Piece: Sealed {
    #[doc(hidden)]
    type Space: Vector;

    #[doc(hidden)]
    fn proxy(&self) -> Proxy<'_, Self::Space>;
}

/// A piece that is not a plane. Nothing outside the crate can name this.
pub trait Bounded: Piece {}

/// A piece, or many. Nothing outside the crate can name this.
pub trait Target: Sealed {
    #[doc(hidden)]
    type World: Vector;

    #[doc(hidden)]
    fn is_met_by(&self, shape: &Proxy<'_, Self::World>) -> bool;

    #[doc(hidden)]
    fn hit_by(&self, flight: &Flight<'_, Self::World>) -> Option<SweepHit<Self::World>>;
}

impl<P: Piece> Target for P {
    type World = P::Space;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_met_by(&self, shape: &Proxy<'_, P::Space>) -> bool {
        shape.intersects(&self.proxy())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hit_by(&self, flight: &Flight<'_, P::Space>) -> Option<SweepHit<P::Space>> {
        flight.hit(&self.proxy())
    }
}

/// A `Sphere`, `Capsule`, `Segment`, `Triangle`, `Aabb`, `Obb` or `Hull`.
///
/// The shapes have these queries as methods of their own, so only generic code needs this.
///
/// ```
/// use fixgeo::{Aabb, Contact, Convex, Plane, Sphere, Vec2, Vector, fixed::types::I32F32, vec2};
///
/// fn rests_on<V: Vector>(shape: &impl Convex<V>, floor: &Plane<V>) -> bool {
///     shape.contact(floor) == Contact::Touching
/// }
///
/// let floor = Plane::new(Vec2::<I32F32>::ZERO, Vec2::Y);
/// assert!(rests_on(&Aabb::new(vec2!(0, 0), vec2!(1, 1)), &floor));
/// assert!(!rests_on(&Sphere::new(vec2!(0, 2), I32F32::ONE), &floor));
/// ```
pub trait Convex<V: Vector>: Bounded<Space = V> {
    /// As [`Sphere::contact`](crate::Sphere::contact).
    #[inline]
    fn contact(&self, other: &impl SeparationTarget<V>) -> Contact {
        self.proxy().contact(&other.proxy())
    }

    /// As [`Sphere::distance_to`](crate::Sphere::distance_to).
    #[inline]
    fn distance_to(&self, other: &impl SeparationTarget<V>) -> V::Scalar {
        self.proxy().distance_to(&other.proxy())
    }

    /// As [`Sphere::closest_points`](crate::Sphere::closest_points).
    #[inline]
    fn closest_points(&self, other: &impl SeparationTarget<V>) -> Option<[V; 2]> {
        self.proxy().closest_points(&other.proxy())
    }

    /// As [`Sphere::separation`](crate::Sphere::separation).
    #[inline]
    fn separation(&self, other: &impl SeparationTarget<V>) -> Option<Separation<V>> {
        self.proxy().separation(&other.proxy())
    }
}

/// A shape that sweeps and moves: a `Sphere`, `Capsule`, `Aabb` or `Obb`.
pub trait Mover<V: Vector>: Convex<V> + Copy {}

/// What can be cast: a `Ray` or a `Segment`.
pub trait Cast<V: Vector>: Sealed {
    #[doc(hidden)]
    fn flight(&self) -> Flight<'static, V>;
}

/// What a ray or segment can be cast against: a [`Convex`] shape, a plane, a polygon, a level or a
/// scene.
pub trait CastTarget<V: Vector>: Target<World = V> {}

/// What a shape can be swept against, which is the same as a [`CastTarget`].
pub trait SweepTarget<V: Vector>: CastTarget<V> {}

/// What a shape can be measured against or pushed out of: a [`Convex`] shape or a plane.
pub trait SeparationTarget<V: Vector>: Piece<Space = V> {}

impl<B: Bounded> Convex<B::Space> for B {}
impl<T: Target> CastTarget<T::World> for T {}
impl<T: Target> SweepTarget<T::World> for T {}
impl<P: Piece> SeparationTarget<P::Space> for P {}

/// A pair of shapes that can be tested for a shared point. Touching counts.
///
/// That is a [`Convex`] shape with any [`CastTarget`], or a sphere and a sector. The shapes have an
/// `intersects` method of their own, so only generic code needs this.
///
/// ```
/// use fixgeo::{Aabb, Intersects, Sphere, Vec2, fixed::types::I32F32};
///
/// fn count_touched<Blow: Intersects<Body>, Body>(blow: &Blow, bodies: &[Body]) -> usize {
///     bodies.iter().filter(|body| blow.intersects(body)).count()
/// }
///
/// let crates = [0, 5].map(|x| Aabb::new(Vec2::from_ints(x, 0), Vec2::from_ints(x + 1, 1)));
/// assert_eq!(count_touched(&Sphere::new(Vec2::from_ints(2, 0), I32F32::ONE), &crates), 1);
/// ```
pub trait Intersects<Other>: SealedWith<Other> {
    /// Returns whether the two share a point.
    fn intersects(&self, other: &Other) -> bool;
}

impl<A: Bounded, B: Target<World = A::Space>> Intersects<B> for A {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn intersects(&self, other: &B) -> bool {
        other.is_met_by(&self.proxy())
    }
}
