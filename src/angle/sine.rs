//! Sine, cosine and tangent.

use fixed::traits::Fixed;

use super::phase::{TABLE_ERROR, UNIT_IN_RADIANS};
use super::{Angle, Phase, Trig};
use crate::exact::{Fit, Int, Lift, Real, Rounded, exactly, nearest, nearest_if_clear};

impl Angle {
    /// Returns the sine and the cosine.
    ///
    /// ```
    /// use fixgeo::{Angle, fixed::types::I16F16};
    ///
    /// let (sin, cos) = Angle::from_degrees(30).sin_cos::<I16F16>();
    /// assert_eq!((sin, cos), (I16F16::from_num(0.5), I16F16::from_num(0.86603)));
    /// ```
    #[inline]
    pub fn sin_cos<F: Fixed>(self) -> (F, F) {
        let phase = Phase::of(self);
        let bits = F::FRAC_NBITS;
        let tuned = if bits <= 18 {
            let (sin, cos) = short_sin_cos(phase);
            round_both(sin, cos, SHORT_ERROR, 62 - bits)
        } else if bits <= 56 {
            let (sin, cos) = phase.table_sin_cos();
            round_both(sin, cos, TABLE_ERROR, 62 - bits)
        } else {
            None
        };
        match tuned {
            Some((sin, cos)) => (Fit::of(sin).value, Fit::of(cos).value),
            None => {
                let (sin, cos) = defined_sin_cos(phase, bits.into());
                (sin.scalar(), cos.scalar())
            }
        }
    }

    /// Returns the sine.
    #[inline]
    pub fn sin<F: Fixed>(self) -> F {
        self.sin_cos().0
    }

    /// Returns the cosine.
    #[inline]
    pub fn cos<F: Fixed>(self) -> F {
        self.sin_cos().1
    }

    /// Returns the tangent. It is `MAX` at 90° and `MIN` at -90°.
    #[inline]
    pub fn tan<F: Fixed>(self) -> F {
        self.tangent().value
    }

    /// Returns the tangent, or `None` if it is out of range, as it is at ±90°.
    #[inline]
    pub fn checked_tan<F: Fixed>(self) -> Option<F> {
        self.tangent().checked()
    }

    #[inline]
    fn tangent<F: Fixed>(self) -> Fit<F> {
        #[inline]
        fn raw<const K: usize>(phase: Phase, fraction_bits: i64) -> Rounded<K> {
            nearest!(|R| {
                let (sin, cos) = R::sin_cos(phase);
                sin.scaled(fraction_bits) / cos.divisor()
            })
        }
        let wrapped = self.wrapped();
        if wrapped.abs() == Self::QUARTER_TURN {
            let value = if wrapped < Self::ZERO { F::MIN } else { F::MAX };
            return Fit { value, in_range: false };
        }
        exactly!(with(F::ZERO), [], raw::<K>(Phase::of(self), F::FRAC_NBITS.into()).fit())
    }
}

#[cold]
fn defined_sin_cos(phase: Phase, fraction_bits: i64) -> (Int<3, 2>, Int<3, 2>) {
    const K: usize = 3;
    nearest!(|R| {
        let (sin, cos) = R::sin_cos(phase);
        (sin.scaled(fraction_bits), cos.scaled(fraction_bits))
    })
}

#[inline]
fn round_both(sin: i64, cos: i64, error: i64, shift: u32) -> Option<(i64, i64)> {
    Some((nearest_if_clear(sin, error, shift)?, nearest_if_clear(cos, error, shift)?))
}

/// The error of [`short_sin_cos`], in units of 2⁻⁶²: 2⁻²⁹·¹ from leaving out x³/6, and under 2⁻³⁰
/// from truncation.
pub(super) const SHORT_ERROR: i64 = 1 << 34;

/// Returns the sine and cosine with 62 fraction bits, from one-word products alone.
#[inline]
pub(super) fn short_sin_cos(phase: Phase) -> (i64, i64) {
    let (sin, cos, rest) = phase.nearest_step();
    let x = (rest * (UNIT_IN_RADIANS >> 32)) >> 22;
    let versine = ((x >> 8) * (x >> 8)) >> 25;
    let turn = |a: i64, b: i64| a + (b >> 40) * x - (a >> 40) * versine;
    (turn(sin, cos), turn(cos, -sin))
}
