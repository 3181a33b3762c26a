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
    #[cfg_attr(not(debug_assertions), inline(always))]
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
/// 1.75, which the division multiplies by at most 128; cutting the reciprocal and its divisor short
/// adds under 60, and cutting the result 1.
const TUNED_ERROR: i64 = 288;

/// Rotates in one-word arithmetic, with the quaternion scaled to 62 bits and the vector to 61.
#[cfg_attr(not(debug_assertions), inline(always))]
fn tuned_rotate(axis: Xyz<i64>, w: i64, v: Xyz<i64>) -> Option<Xyz<i64>> {
    let shift = Xyz { x: axis.x ^ axis.x >> 63 | w ^ w >> 63, ..axis }.headroom(62);
    let (axis, w) = (axis.map(|raw| i128::from(raw << shift)), i128::from(w << shift));
    let guard_bits = v.headroom(61);
    let v = v.map(|raw| raw << guard_bits);

    let square = ((axis.dot(axis) + w * w) >> 64) as u64;
    let reciprocal = (1u128 << 120).checked_div(square.into())? as i64;
    let high_words = |v: Xyz<i128>| v.map(|raw| raw >> 64);
    let sideways = high_words(axis.cross(v.map(i128::from)));
    let half_change = high_words(sideways * w + axis.cross(sideways));
    let rotated = v + (half_change * i128::from(reciprocal)).map(|raw| (raw >> 55) as i64);

    let round = |value| nearest_if_clear(value, TUNED_ERROR, guard_bits as u32);
    Some(Xyz::new(round(rotated.x)?, round(rotated.y)?, round(rotated.z)?))
}

#[test]
fn the_tuned_path_decides_an_ordinary_rotation() {
    let rotated = tuned_rotate(Xyz::new(0, 0, 3 << 30), 3 << 30, Xyz::new(1000 << 32, 0, 7));
    assert_eq!(rotated, Some(Xyz::new(0, 1000 << 32, 7)));
}
