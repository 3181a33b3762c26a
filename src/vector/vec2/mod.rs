//! The 2D vector: its components, and ways to make one.

mod checked;
mod geometry;

use fixed::traits::{Fixed, FixedSigned};

use super::{Components, Vec3, Vector};
use crate::scalar::{self, Nearest, minus_one, one};
use crate::sealed::Sealed;

/// A 2D vector or point.
///
/// Every method and operator gives the representable value nearest to the exact answer, with ties
/// to even, and saturates where the answer is out of range.
///
/// ```
/// use fixgeo::{Vec2, fixed::types::I16F16};
///
/// // The square of this length is far out of range. The length is not.
/// let diagonal = Vec2::<I16F16>::from_ints(3000, 4000);
/// assert_eq!(diagonal.length(), 5000);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C)]
#[must_use]
pub struct Vec2<F: Fixed> {
    /// The x component.
    pub x: F,
    /// The y component.
    pub y: F,
}

impl<F: Fixed> Vec2<F> {
    /// All zeros.
    pub const ZERO: Self = Self::splat(F::ZERO);
    /// All ones.
    pub const ONE: Self = Self::splat(one());
    /// All the lowest value.
    pub const MIN: Self = Self::splat(F::MIN);
    /// All the highest value.
    pub const MAX: Self = Self::splat(F::MAX);
    /// The unit vector along x.
    pub const X: Self = Self { x: one(), ..Self::ZERO };
    /// The unit vector along y.
    pub const Y: Self = Self { y: one(), ..Self::ZERO };

    /// Returns the vector with these components.
    #[inline]
    pub const fn new(x: F, y: F) -> Self {
        Self { x, y }
    }

    /// Returns the vector with `value` in every component.
    #[inline]
    pub const fn splat(value: F) -> Self {
        Self::new(value, value)
    }

    /// Returns the vector nearest to these whole numbers.
    #[inline]
    pub fn from_ints(x: i32, y: i32) -> Self {
        Self::from_array([x, y].map(F::saturating_from_num))
    }

    /// Returns the vector with these components.
    #[inline]
    pub const fn from_array([x, y]: [F; 2]) -> Self {
        Self { x, y }
    }

    /// Returns the components in order.
    #[inline]
    pub const fn to_array(self) -> [F; 2] {
        [self.x, self.y]
    }

    /// Returns the vector with its x replaced.
    #[inline]
    pub const fn with_x(self, x: F) -> Self {
        Self { x, ..self }
    }

    /// Returns the vector with its y replaced.
    #[inline]
    pub const fn with_y(self, y: F) -> Self {
        Self { y, ..self }
    }

    /// Returns the 3D vector with this z.
    #[inline]
    pub const fn extend(self, z: F) -> Vec3<F> {
        Vec3::new(self.x, self.y, z)
    }

    /// Returns the vector of `f` applied to each component.
    #[inline]
    pub fn map<G: Fixed>(self, f: impl FnMut(F) -> G) -> Vec2<G> {
        Vec2::from_array(self.to_array().map(f))
    }

    /// Returns the nearest vector of another fixed-point type.
    #[inline]
    pub fn convert<G: Fixed>(self) -> Vec2<G> {
        self.map(Nearest::convert)
    }

    /// Returns [`convert`](Self::convert), or `None` if a component is out of range.
    #[inline]
    pub fn checked_convert<G: Fixed>(self) -> Option<Vec2<G>> {
        Vec2::from_fits(|axis| scalar::convert(self[axis])).checked()
    }
}

impl<F: FixedSigned> Vec2<F> {
    /// The unit vector against x.
    pub const NEG_X: Self = Self { x: minus_one(), ..Self::ZERO };
    /// The unit vector against y.
    pub const NEG_Y: Self = Self { y: minus_one(), ..Self::ZERO };
    /// All minus one.
    pub const NEG_ONE: Self = Self::splat(minus_one());
}

impl<F: Fixed> Sealed for Vec2<F> {}

impl<F: Fixed> Vector for Vec2<F> {
    type Scalar = F;
    const DIM: usize = 2;
    const ZERO: Self = Self::ZERO;

    #[inline]
    fn to_vec3(self) -> Vec3<F> {
        self.extend(F::ZERO)
    }

    #[inline]
    fn from_vec3(vector: Vec3<F>) -> Self {
        vector.xy()
    }
}
