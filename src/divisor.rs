//! Division by a number that was prepared once.

use core::fmt;
use core::hash::{Hash, Hasher};

use fixed::traits::Fixed;

use crate::exact::{Denominator, Fit, Lift, exactly};
use crate::scalar::DIVIDED_BY_ZERO;

/// A number prepared so that dividing by it takes only multiplication.
///
/// The results have the same bits as dividing by the number itself.
///
/// ```
/// use fixgeo::{Divisor, Vec3, fixed::types::I32F32};
///
/// let mass = I32F32::from_num(3);
/// let per_mass = Divisor::new(mass);
/// let force = Vec3::from_ints(10, -20, 30);
/// assert_eq!(per_mass.divide_vector(force), force / mass);
/// ```
#[derive(Clone, Copy)]
pub struct Divisor<F: Fixed> {
    value: F,
    /// One over the size of `value`, rounded down to 64 fraction bits; zero for a wide type.
    reciprocal: u128,
}

impl<F: Fixed> Divisor<F> {
    /// Prepares `value`.
    ///
    /// # Panics
    /// If `value` is zero.
    #[inline]
    #[track_caller]
    pub fn new(value: F) -> Self {
        Self::try_new(value).expect(DIVIDED_BY_ZERO)
    }

    /// Prepares `value`, or returns `None` if it is zero.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn try_new(value: F) -> Option<Self> {
        if value == F::ZERO {
            return None;
        }
        let reciprocal = match value.spill() {
            0 => (1u128 << 64 << F::FRAC_NBITS.min(63)) / u128::from(value.raw().unsigned_abs()),
            _ => 0,
        };
        Some(Self { value, reciprocal })
    }

    /// Returns the number that was prepared.
    #[inline]
    pub fn get(self) -> F {
        self.value
    }

    /// Returns `dividend` divided by this number.
    #[inline]
    pub fn divide(self, dividend: F) -> F {
        self.quotient(dividend).value
    }

    /// Returns `dividend` divided by this number, or `None` if that is out of range.
    #[inline]
    pub fn checked_divide(self, dividend: F) -> Option<F> {
        self.quotient(dividend).checked()
    }

    /// Returns the quotient for a dividend of any type: its raw bits are divided by this number.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn quotient<G: Fixed>(self, dividend: G) -> Fit<G> {
        if self.value.spill() | dividend.spill() == 0
            && let Some(quotient) = self.narrow_quotient(dividend.raw())
        {
            return Fit::of(quotient);
        }
        self.defined_quotient(dividend)
    }

    #[cold]
    fn defined_quotient<G: Fixed>(self, dividend: G) -> Fit<G> {
        exactly!([dividend, divisor = self.value], {
            (dividend * F::exact_one::<K>() / Denominator::new(divisor)).fit()
        })
    }

    /// The estimate is low by under 2⁻⁶ before it is rounded down, so the nearest quotient is it or
    /// the next, and the exact remainder, which fits a word, tells which.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn narrow_quotient(self, dividend: i64) -> Option<i64> {
        let (size, divisor) = (dividend.unsigned_abs(), self.value.raw().unsigned_abs());
        let whole = size.checked_mul((self.reciprocal >> 64) as u64).filter(|&n| n < 1 << 62)?;
        let estimate =
            whole + ((u128::from(size) * u128::from(self.reciprocal as u64)) >> 64) as u64;
        let scaled = size.wrapping_shl(F::FRAC_NBITS);
        let remainder = scaled.wrapping_sub(estimate.wrapping_mul(divisor));
        let nearest = (estimate + u64::from(2 * remainder + (estimate & 1) > divisor)) as i64;
        let sign = (dividend ^ self.value.raw()) >> 63;
        Some((nearest ^ sign) - sign)
    }
}

impl<F: Fixed> PartialEq for Divisor<F> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<F: Fixed> Eq for Divisor<F> {}

impl<F: Fixed> Hash for Divisor<F> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl<F: Fixed> fmt::Debug for Divisor<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Divisor").field(&self.value).finish()
    }
}
