//! Rounding the quotient of two exact integers.

use core::ops::Div;

use ruint::Uint;

use super::{Int, Quick, Real, Rounded};

/// A divisor that is not zero. Dividing an [`Int`] by it gives the nearest integer.
#[derive(Clone, Copy)]
pub(crate) struct Denominator<const K: usize, const DEGREE: usize> {
    value: Int<K, DEGREE>,
    reciprocal: Quick,
}

impl<const K: usize, const DEGREE: usize> Denominator<K, DEGREE> {
    #[inline]
    pub fn new(value: Int<K, DEGREE>) -> Self {
        debug_assert!(!value.is_zero());
        let reciprocal = Quick::of(value).reciprocal();
        Self { value, reciprocal }
    }

    #[inline]
    pub fn nonzero(value: Int<K, DEGREE>) -> Option<Self> {
        if value.is_zero() {
            None
        } else {
            Some(Self::new(value))
        }
    }
}

impl<const K: usize, const N: usize, const D: usize> Div<Denominator<K, D>> for Int<K, N> {
    type Output = Rounded<K>;

    #[inline]
    fn div(self, denominator: Denominator<K, D>) -> Rounded<K> {
        match (Quick::of(self) * denominator.reciprocal).candidates() {
            Some((low, high)) if low == high => Int::new(low.into()),
            Some((low, high)) if low + 1 == high => self.choose_quotient(denominator.value, low),
            _ => self.divide_nearest(denominator.value),
        }
    }
}

impl<const K: usize, const N: usize> Int<K, N> {
    /// Returns the nearest quotient, given that it is `low` or the integer above.
    #[inline]
    fn choose_quotient<const D: usize>(self, divisor: Int<K, D>, low: i64) -> Rounded<K> {
        // The remainder is under twice the divisor, so the low limbs alone give it.
        let remainder = self.resize().wrapping_sub(divisor.wrapping_mul(low));
        let remainder = remainder.negate_if(divisor.is_negative());
        Int::new(i128::from(low) + i128::from(rounds_up(remainder, divisor.abs(), low & 1 == 1)))
    }

    #[cold]
    fn divide_nearest<const D: usize>(self, divisor: Int<K, D>) -> Rounded<K> {
        let (quotient, remainder) = self.abs().div_rem(divisor.abs());
        let up = rounds_up(remainder, divisor.abs(), quotient.is_odd());
        let size = quotient + Self::new(up.into());
        size.negate_if(self.is_negative() != divisor.is_negative())
            .rounded()
    }

    /// Returns the quotient, made odd if anything remained. Neither operand may be negative.
    #[inline]
    pub fn divide_to_odd<const D: usize>(self, divisor: Int<K, D>) -> Self {
        let (quotient, remainder) = self.div_rem(divisor);
        quotient + Self::new((!remainder.is_zero() && !quotient.is_odd()).into())
    }

    /// Returns the quotient and remainder. Neither operand may be negative.
    #[inline]
    pub fn div_rem<const D: usize>(self, divisor: Int<K, D>) -> (Self, Int<K, D>) {
        const { assert!(N <= 8 && D <= 8 && K <= 3) };
        match K * N.max(D) {
            ..=4 => self.div_rem_in::<D, 256, 4>(divisor),
            5..=8 => self.div_rem_in::<D, 512, 8>(divisor),
            _ => self.div_rem_in::<D, 1536, 24>(divisor),
        }
    }

    #[inline]
    fn div_rem_in<const D: usize, const BITS: usize, const LIMBS: usize>(
        self,
        divisor: Int<K, D>,
    ) -> (Self, Int<K, D>) {
        let dividend = Uint::<BITS, LIMBS>::from_limbs_slice(self.limbs());
        let (quotient, remainder) = dividend.div_rem(Uint::from_limbs_slice(divisor.limbs()));
        (
            Int::from_limbs(|index| quotient.as_limbs()[index]),
            Int::from_limbs(|index| remainder.as_limbs()[index]),
        )
    }
}

#[inline]
fn rounds_up<const K: usize, const D: usize>(
    remainder: Int<K, D>,
    divisor: Int<K, D>,
    quotient_is_odd: bool,
) -> bool {
    divisor < remainder + remainder + Int::new(quotient_is_odd.into())
}
