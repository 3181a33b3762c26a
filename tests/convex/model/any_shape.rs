//! Any of the seven convex shapes, with the library's answers about a pair.

use fixgeo::fixed::traits::Fixed;
use fixgeo::{
    Aabb, Capsule, Contact, Hull, Obb, Segment, Separation, Sphere, SweepHit, SweepTarget,
    Triangle, Vec2, Vec3, Vector,
};

#[derive(Clone, Debug)]
pub enum AnyShape<V: Vector> {
    Sphere(Sphere<V>),
    Capsule(Capsule<V>),
    Aabb(Aabb<V>),
    Obb(Obb<V>),
    Segment(Segment<V>),
    Triangle(Triangle<V>),
    Hull(Hull<V>),
}

/// Evaluates an expression with each named [`AnyShape`] as the shape that it holds.
macro_rules! with {
    ($name:ident, $($rest:ident),+ => $body:expr) => { with!($name => with!($($rest),+ => $body)) };
    ($name:ident => $body:expr) => {
        match $name {
            AnyShape::Sphere($name) => $body,
            AnyShape::Capsule($name) => $body,
            AnyShape::Aabb($name) => $body,
            AnyShape::Obb($name) => $body,
            AnyShape::Segment($name) => $body,
            AnyShape::Triangle($name) => $body,
            AnyShape::Hull($name) => $body,
        }
    };
}
pub(crate) use with;

/// A vector that knows how many half axes its box has.
pub trait Space: Vector {
    fn obb(center: Self, half_axes: &[Self]) -> Obb<Self>;
}

impl<F: Fixed> Space for Vec2<F> {
    fn obb(center: Self, half_axes: &[Self]) -> Obb<Self> {
        Obb::from_half_axes(center, [half_axes[0], half_axes[1]])
    }
}

impl<F: Fixed> Space for Vec3<F> {
    fn obb(center: Self, half_axes: &[Self]) -> Obb<Self> {
        Obb::from_half_axes(center, [half_axes[0], half_axes[1], half_axes[2]])
    }
}

#[derive(Debug, PartialEq)]
pub struct Answers<V: Vector> {
    pub intersects: bool,
    pub contact: Contact,
    pub distance: V::Scalar,
    pub separation: Option<Separation<V>>,
    pub closest_points: Option<[V; 2]>,
}

/// With all 49 pairs in one function, a release build takes a minute for each type of vector.
#[inline(never)]
fn out_of_line<T>(queries: impl FnOnce() -> T) -> T {
    queries()
}

impl<V: Vector> AnyShape<V> {
    pub fn answers(&self, other: &Self) -> Answers<V> {
        let (a, b) = (self, other);
        with!(a, b => out_of_line(|| Answers {
            intersects: a.intersects(b),
            contact: a.contact(b),
            distance: a.distance_to(b),
            separation: a.separation(b),
            closest_points: a.closest_points(b),
        }))
    }

    /// Returns `None` if the shape is not one that sweeps.
    pub fn sweep_at(&self, motion: V, target: &impl SweepTarget<V>) -> Option<Option<SweepHit<V>>> {
        match self {
            Self::Sphere(mover) => Some(mover.sweep(motion, target)),
            Self::Capsule(mover) => Some(mover.sweep(motion, target)),
            Self::Aabb(mover) => Some(mover.sweep(motion, target)),
            Self::Obb(mover) => Some(mover.sweep(motion, target)),
            _ => None,
        }
    }

    pub fn sweep(&self, motion: V, target: &Self) -> Option<Option<SweepHit<V>>> {
        with!(target => self.sweep_at(motion, target))
    }
}
