//! The 3D vector: its components, and ways to make one.

mod checked;
mod geometry;

use fixed::traits::{Fixed, FixedSigned};

use super::{Components, Vec2, Vector};
use crate::scalar::{self, Nearest, minus_one, one};
use crate::sealed::Sealed;

/// A 3D vector or point, in a right-handed space with no axis for up.
///
/// Every method and operator gives the representable value nearest to the exact answer, with ties
/// to even, and saturates where the answer is out of range.
///
/// ```
/// use fixgeo::{Vec3, fixed::types::I32F32};
///
/// let velocity = Vec3::<I32F32>::from_ints(3, -4, 12);
/// assert_eq!(velocity.length(), 13);
/// assert_eq!(velocity.reflect(Vec3::Y), Vec3::from_ints(3, 4, 12));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C)]
#[must_use]
pub struct Vec3<F: Fixed> {
    /// The x component.
    pub x: F,
    /// The y component.
    pub y: F,
    /// The z component.
    pub z: F,
}

impl<F: Fixed> Vec3<F> {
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
    /// The unit vector along z.
    pub const Z: Self = Self { z: one(), ..Self::ZERO };

    /// Returns the vector with these components.
    #[inline]
    pub const fn new(x: F, y: F, z: F) -> Self {
        Self { x, y, z }
    }

    /// Returns the vector with `value` in every component.
    #[inline]
    pub const fn splat(value: F) -> Self {
        Self::new(value, value, value)
    }

    /// Returns the vector nearest to these whole numbers.
    #[inline]
    pub fn from_ints(x: i32, y: i32, z: i32) -> Self {
        Self::from_array([x, y, z].map(F::saturating_from_num))
    }

    /// Returns the vector with these components.
    #[inline]
    pub const fn from_array([x, y, z]: [F; 3]) -> Self {
        Self { x, y, z }
    }

    /// Returns the components in order.
    #[inline]
    pub const fn to_array(self) -> [F; 3] {
        [self.x, self.y, self.z]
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

    /// Returns the vector with its z replaced.
    #[inline]
    pub const fn with_z(self, z: F) -> Self {
        Self { z, ..self }
    }

    /// Returns the vector whose [`xz`](Self::xz) is `ground`, at height `y`.
    #[inline]
    pub const fn from_xz(ground: Vec2<F>, y: F) -> Self {
        Self::new(ground.x, y, ground.y)
    }

    /// Returns x and y, as [`xy`](Self::xy) does.
    #[inline]
    pub const fn truncate(self) -> Vec2<F> {
        self.xy()
    }

    /// Returns x and y.
    #[inline]
    pub const fn xy(self) -> Vec2<F> {
        Vec2::new(self.x, self.y)
    }

    /// Returns x and z.
    #[inline]
    pub const fn xz(self) -> Vec2<F> {
        Vec2::new(self.x, self.z)
    }

    /// Returns y and z.
    #[inline]
    pub const fn yz(self) -> Vec2<F> {
        Vec2::new(self.y, self.z)
    }

    /// Returns the vector of `f` applied to each component.
    #[inline]
    pub fn map<G: Fixed>(self, f: impl FnMut(F) -> G) -> Vec3<G> {
        Vec3::from_array(self.to_array().map(f))
    }

    /// Returns the nearest vector of another fixed-point type.
    #[inline]
    pub fn convert<G: Fixed>(self) -> Vec3<G> {
        self.map(Nearest::convert)
    }

    /// Returns [`convert`](Self::convert), or `None` if a component is out of range.
    #[inline]
    pub fn checked_convert<G: Fixed>(self) -> Option<Vec3<G>> {
        Vec3::from_fits(|axis| scalar::convert(self[axis])).checked()
    }
}

impl<F: FixedSigned> Vec3<F> {
    /// The unit vector against x.
    pub const NEG_X: Self = Self { x: minus_one(), ..Self::ZERO };
    /// The unit vector against y.
    pub const NEG_Y: Self = Self { y: minus_one(), ..Self::ZERO };
    /// The unit vector against z.
    pub const NEG_Z: Self = Self { z: minus_one(), ..Self::ZERO };
    /// All minus one.
    pub const NEG_ONE: Self = Self::splat(minus_one());
}

impl<F: Fixed> Sealed for Vec3<F> {}

impl<F: Fixed> Vector for Vec3<F> {
    type Scalar = F;
    const DIM: usize = 3;
    const ZERO: Self = Self::ZERO;

    #[inline]
    fn to_vec3(self) -> Vec3<F> {
        self
    }

    #[inline]
    fn from_vec3(vector: Vec3<F>) -> Self {
        vector
    }
}
