//! The rule for a bare fixed-point number.

use fixed::traits::{Fixed, FixedSigned};

use crate::divisor::Divisor;
use crate::exact::{Denominator, Fit, Int, Lift, Real, Rounded, exactly, nearest, tuned_root};

/// Arithmetic on any fixed-point type that rounds to the nearest and saturates.
///
/// `fixed`'s own `*`, `/` and `sqrt` round down or toward zero, and on overflow panic in a debug
/// build but wrap in a release build. These do neither.
///
/// ```
/// use fixgeo::{Nearest, fixed::types::I16F16};
///
/// let (speed, dt) = (I16F16::from_bits(-49), I16F16::from_num(0.99));
/// assert_eq!(speed.mul_nearest(dt), -(-speed).mul_nearest(dt));
/// assert_ne!(speed * dt, -(-speed * dt));
/// ```
pub trait Nearest: Fixed {
    /// Returns `self * factor`.
    #[inline]
    #[must_use]
    fn mul_nearest(self, factor: Self) -> Self {
        product(self, factor).value
    }

    /// Returns `self * factor`, or `None` if it is out of range.
    #[inline]
    fn checked_mul_nearest(self, factor: Self) -> Option<Self> {
        product(self, factor).checked()
    }

    /// Returns `self / divisor`.
    ///
    /// # Panics
    /// If `divisor` is zero.
    #[inline]
    #[must_use]
    #[track_caller]
    fn div_nearest(self, divisor: Self) -> Self {
        Divisor::new(divisor).divide(self)
    }

    /// Returns `self / divisor`, or `None` if `divisor` is zero or the result is out of range.
    #[inline]
    fn checked_div_nearest(self, divisor: Self) -> Option<Self> {
        Divisor::try_new(divisor)?.checked_divide(self)
    }

    /// Returns `self * factor / divisor`, rounded once. The product may be out of range.
    ///
    /// # Panics
    /// If `divisor` is zero.
    #[inline]
    #[must_use]
    #[track_caller]
    fn mul_div(self, factor: Self, divisor: Self) -> Self {
        product_over(self, factor, divisor).expect(DIVIDED_BY_ZERO).value
    }

    /// Returns [`mul_div`](Self::mul_div), or `None` where that would saturate or panic.
    #[inline]
    fn checked_mul_div(self, factor: Self, divisor: Self) -> Option<Self> {
        product_over(self, factor, divisor)?.checked()
    }

    /// Returns the number at `t` of the way to `end`. `t` is not clamped.
    #[inline]
    #[must_use]
    fn lerp_nearest(self, end: Self, t: Self) -> Self {
        exactly!([start = self, end, t], {
            (start * Self::exact_one::<K>() + (end - start) * t)
                .shift_nearest(Self::FRAC_NBITS)
                .scalar()
        })
    }

    /// Returns the square root, or zero for a negative number.
    #[inline]
    #[must_use]
    fn sqrt_nearest(self) -> Self {
        square_root(self.max(Self::ZERO)).value
    }

    /// Returns the square root, or `None` if `self` is negative or the root is out of range.
    #[inline]
    fn checked_sqrt_nearest(self) -> Option<Self> {
        (self >= Self::ZERO).then(|| square_root(self).checked())?
    }

    /// Returns one over the square root.
    ///
    /// # Panics
    /// If `self` is zero or negative, since the root to divide by is then zero.
    #[inline]
    #[must_use]
    #[track_caller]
    fn inv_sqrt(self) -> Self {
        inverse_root(self).expect(DIVIDED_BY_ZERO).value
    }

    /// Returns [`inv_sqrt`](Self::inv_sqrt), or `None` where that would saturate or panic.
    #[inline]
    fn checked_inv_sqrt(self) -> Option<Self> {
        inverse_root(self)?.checked()
    }

    /// Returns the nearest value of another fixed-point type.
    #[inline]
    fn convert<G: Fixed>(self) -> G {
        convert(self).value
    }

    /// Returns the nearest value of another fixed-point type, or `None` if it is out of range.
    #[inline]
    fn checked_convert<G: Fixed>(self) -> Option<G> {
        convert(self).checked()
    }
}

impl<F: Fixed> Nearest for F {}

pub(crate) const DIVIDED_BY_ZERO: &str = "attempt to divide by zero";

/// Returns the value nearest to one.
pub(crate) const fn one<F: Fixed>() -> F {
    match F::TRY_ONE {
        Some(one) => one,
        None => F::MAX,
    }
}

/// Returns the value nearest to minus one.
pub(crate) const fn minus_one<F: FixedSigned>() -> F {
    match F::TRY_NEG_ONE {
        Some(minus_one) => minus_one,
        None => F::MIN,
    }
}

/// The tuned path for adding and subtracting at most three products in all.
///
/// Returns `None` for a type that it does not serve, or a sum that is out of range.
#[inline]
pub(crate) fn sum_of_products<F: Fixed>(plus: &[(F, F)], minus: &[(F, F)]) -> Option<Fit<F>> {
    if const { size_of::<F>() > 8 || !F::IS_SIGNED || F::FRAC_NBITS == 0 || F::FRAC_NBITS > 62 } {
        return None;
    }
    if const { size_of::<F>() <= 4 && F::FRAC_NBITS <= 30 } {
        // As below, at half the width.
        let product = |&(a, b): &(F, F)| a.raw() * b.raw();
        let sum = plus.iter().map(product).fold(0, i64::wrapping_add);
        let sum = minus.iter().map(product).fold(sum, i64::wrapping_sub);
        let bias = (1 << (F::FRAC_NBITS - 1)) - 1 + (sum >> F::FRAC_NBITS & 1);
        return i32::try_from(sum.wrapping_add(bias) >> F::FRAC_NBITS)
            .ok()
            .map(|raw| Fit::of(raw.into()));
    }
    let product = |&(a, b): &(F, F)| i128::from(a.raw()) * i128::from(b.raw());
    let sum = plus.iter().map(product).fold(0, i128::wrapping_add);
    let sum = minus.iter().map(product).fold(sum, i128::wrapping_sub);
    // Three products are at most 3·2¹²⁶ in size, so a sum that wrapped is not mistaken for one
    // that fits 64 bits after the shift.
    let bias = (1 << (F::FRAC_NBITS - 1)) - 1 + (sum as u64 >> F::FRAC_NBITS & 1);
    let rounded = sum.wrapping_add(bias.into()) >> F::FRAC_NBITS;
    i64::try_from(rounded).ok().map(Fit::of)
}

#[inline]
pub(crate) fn product<F: Fixed>(a: F, b: F) -> Fit<F> {
    sum_of_products(&[(a, b)], &[])
        .unwrap_or_else(|| exactly!([a, b], (a * b).shift_nearest(F::FRAC_NBITS).fit()))
}

#[inline]
fn product_over<F: Fixed>(a: F, b: F, divisor: F) -> Option<Fit<F>> {
    exactly!([a, b, divisor], Some((a * b / Denominator::nonzero(divisor)?).fit()))
}

/// Returns the integer nearest to the square root. It is never a tie.
#[inline]
pub(crate) fn nearest_root<const K: usize>(square: Int<K, 2>) -> Rounded<K> {
    if K == 1
        && let Some(root) = tuned_root(square.wrapped() as u128)
    {
        return Int::new(root.into());
    }
    defined_root(square)
}

#[inline(never)]
fn defined_root<const K: usize>(square: Int<K, 2>) -> Rounded<K> {
    nearest!(|R| R::root(square))
}

#[inline]
fn square_root<F: Fixed>(x: F) -> Fit<F> {
    exactly!([x], nearest_root(x * F::exact_one::<K>()).fit())
}

#[inline]
fn inverse_root<F: Fixed>(x: F) -> Option<Fit<F>> {
    #[inline]
    fn raw<const K: usize>(x: Int<K, 1>, fraction_bits: i64) -> Rounded<K> {
        nearest!(|R| R::inverse_root(x.shift_left(fraction_bits as u32 % 2))
            .scaled((3 * fraction_bits + 1) / 2))
    }
    (x > F::ZERO).then(|| exactly!([x], raw(x, F::FRAC_NBITS.into()).fit()))
}

#[inline]
pub(crate) fn convert<F: Fixed, G: Fixed>(x: F) -> Fit<G> {
    let gained = G::FRAC_NBITS.saturating_sub(F::FRAC_NBITS);
    let lost = F::FRAC_NBITS.saturating_sub(G::FRAC_NBITS);
    x.exact::<3>().widen::<2>().shift_left(gained).shift_nearest(lost).fit()
}
