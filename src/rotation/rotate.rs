//! Rotating a vector by a quaternion.

use core::ops::Mul;

use fixed::traits::Fixed;

use super::Quat;
use super::exact_quat::ExactQuat;
use crate::exact::{Denominator, Int, Point, Rounded, Xyz, exactly, nearest_if_clear};
use crate::vector::{Components, Vec3};

/// The vector rotated: q v q⁻¹.
impl<F: Fixed> Mul<Vec3<F>> for Quat<F> {
    type Output = Vec3<F>;

    #[inline]
    fn mul(self, v: Vec3<F>) -> Vec3<F> {
        exactly!([q = self, v], q.rotate(v, Xyz::ZERO).vector())
    }
}

impl<const K: usize> ExactQuat<K> {
    /// Returns `v` rotated and then moved by `offset`.
    #[inline]
    pub(super) fn rotate(self, v: Point<K>, offset: Point<K>) -> Xyz<Rounded<K>> {
        let word = |value: Int<K, 1>| value.limb(0) as i64;
        if K == 1
            && let Some(rotated) = tuned_rotate(self.axis.map(word), word(self.w), v.map(word))
        {
            // What is not near a tie rounds the same before and after an integer is added.
            return rotated.map(|raw| Int::new(raw.into())) + offset.widen();
        }
        self.defined_rotate(v, offset)
    }

    #[inline(never)]
    fn defined_rotate(self, v: Point<K>, offset: Point<K>) -> Xyz<Rounded<K>> {
        let Some(square) = Denominator::nonzero(self.dot(self)) else {
            return (v + offset).widen();
        };
        let sideways = self.axis.cross(v);
        let half_change = sideways * self.w + self.axis.cross(sideways);
        ((v + offset) * self.dot(self) + half_change + half_change) / square
    }
}

/// The error of [`tuned_rotate`], in units of the scaled vector. Half the change is off by under
/// 2.5, which the division multiplies by at most 32; the reciprocal adds under 22, truncation 1.
const TUNED_ERROR: i64 = 128;

/// Rotates in one-word arithmetic, with the quaternion scaled to 61 bits and the vector to 60.
#[inline]
fn tuned_rotate(axis: Xyz<i64>, w: i64, v: Xyz<i64>) -> Option<Xyz<i64>> {
    let shift = axis.headroom(61).min(Xyz::new(w, 0, 0).headroom(61));
    let (axis, w) = (axis.map(|raw| raw << shift), w << shift);
    let guard_bits = v.headroom(60);
    let v = v.map(|raw| raw << guard_bits);

    let wide = |v: Xyz<i64>| v.map(i128::from);
    let square = ((wide(axis).square() + i128::from(w) * i128::from(w)) >> 61) as u64;
    if square < 1 << 59 {
        return None;
    }
    let reciprocal = ((1u128 << 121) / u128::from(square)) as i64;
    let narrow = |v: Xyz<i128>, bits: u32| v.map(|raw| (raw >> bits) as i64);
    let sideways = wide(narrow(wide(axis).cross(wide(v)), 62));
    let half_change = narrow(sideways * i128::from(w) + wide(axis).cross(sideways), 62);
    let rotated = v + narrow(wide(half_change) * i128::from(reciprocal), 57);

    let round = |value| nearest_if_clear(value, TUNED_ERROR, guard_bits as u32);
    Some(Xyz::new(
        round(rotated.x)?,
        round(rotated.y)?,
        round(rotated.z)?,
    ))
}
