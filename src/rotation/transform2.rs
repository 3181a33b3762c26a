//! A rotation followed by a translation, in the plane.

use core::ops::{Mul, MulAssign};

use fixed::traits::Fixed;

use crate::angle::Angle;
use crate::exact::{Xyz, exactly};
use crate::vector::turning::plus_turned;
use crate::vector::{Components, Vec2};

/// A rigid 2D transform, which takes a body's local space to world space: rotate, then translate.
///
/// ```
/// use fixgeo::{Angle, Transform2, Vec2, fixed::types::I32F32};
///
/// let tank = Transform2::<I32F32>::new(Angle::QUARTER_TURN, Vec2::from_ints(100, 0));
/// let muzzle = tank.transform_point(Vec2::from_ints(3, 0));
/// assert_eq!(muzzle, Vec2::from_ints(100, 3));
/// assert_eq!(tank.inverse_transform_point(muzzle), Vec2::from_ints(3, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "", deny_unknown_fields))]
#[must_use]
pub struct Transform2<F: Fixed> {
    /// The body's heading, counter-clockwise.
    pub rotation: Angle,
    /// Where the body's origin is.
    pub translation: Vec2<F>,
}

impl<F: Fixed> Transform2<F> {
    /// The transform that changes nothing.
    pub const IDENTITY: Self = Self::new(Angle::ZERO, Vec2::ZERO);

    /// Returns the transform that rotates and then translates.
    #[inline]
    pub const fn new(rotation: Angle, translation: Vec2<F>) -> Self {
        Self { rotation, translation }
    }

    /// Returns the nearest transform of another fixed-point type.
    #[inline]
    pub fn convert<G: Fixed>(self) -> Transform2<G> {
        Transform2::new(self.rotation, self.translation.convert())
    }

    /// Returns a local point in world space.
    #[inline]
    pub fn transform_point(self, point: Vec2<F>) -> Vec2<F> {
        exactly!(
            [offset = self.translation, point],
            plus_turned(offset, point, self.rotation).vector()
        )
    }

    /// Returns a world point in local space.
    #[inline]
    pub fn inverse_transform_point(self, point: Vec2<F>) -> Vec2<F> {
        let back = -self.rotation.wrapped();
        exactly!(
            [offset = self.translation, point],
            plus_turned(Xyz::ZERO, point - offset, back).vector()
        )
    }

    /// Returns a local direction in world space, which the translation does not change.
    #[inline]
    pub fn transform_vector(self, vector: Vec2<F>) -> Vec2<F> {
        vector.rotate_angle(self.rotation)
    }

    /// Returns a world direction in local space.
    #[inline]
    pub fn inverse_transform_vector(self, vector: Vec2<F>) -> Vec2<F> {
        vector.rotate_angle(-self.rotation.wrapped())
    }

    /// Returns the transform from world space to local space. Its rotation is the negative.
    #[inline]
    pub fn inverse(self) -> Self {
        Self::new(-self.rotation, self.inverse_transform_point(Vec2::ZERO))
    }
}

/// The transform by `child` and then by `self`. The angles add, and are not wrapped.
impl<F: Fixed> Mul for Transform2<F> {
    type Output = Self;

    #[inline]
    #[allow(clippy::suspicious_arithmetic_impl, reason = "rotations compose by adding")]
    fn mul(self, child: Self) -> Self {
        Self::new(self.rotation + child.rotation, self.transform_point(child.translation))
    }
}

impl<F: Fixed> MulAssign for Transform2<F> {
    #[inline]
    fn mul_assign(&mut self, child: Self) {
        *self = *self * child;
    }
}
