//! The higher precisions: a wide number and its error bound.

use core::cmp::Ordering;
use core::ops::{Add, Div, Mul, Neg, Sub};

use ruint::Uint;

use super::series::PI;
use super::{Approximate, Int, Real, Rounded};

/// 188 bits: enough for a 128-bit result that is not very near a tie.
pub(crate) type Fine = Ball<384, 6>;

/// 3,068 bits. What is still undecided here is taken to be a tie.
///
/// For a formula with two square roots that is certain. Its distance from a tie, times its three
/// conjugates and its denominator, is an integer, which for the widest (a 128-bit capsule cast)
/// keeps any distance but zero above 2⁻²⁷⁰⁰.
pub(crate) type Finest = Ball<6144, 96>;

/// A real number within `radius` of `±mid`, in units of two to the power `exponent`.
///
/// A radius of zero means exact, and stays so through exact quotients and roots.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ball<const BITS: usize, const LIMBS: usize> {
    pub(super) negative: bool,
    pub(super) mid: Uint<BITS, LIMBS>,
    pub(super) radius: Uint<BITS, LIMBS>,
    pub(super) exponent: i64,
}

/// A result of this many bits is out of range for every type.
const OUT_OF_RANGE_BITS: i64 = 130;

impl<const BITS: usize, const LIMBS: usize> Ball<BITS, LIMBS> {
    /// Under half the width, so that products fit.
    pub(super) const PRECISION: i64 = BITS as i64 / 2 - 4;
    const IS_FINEST: bool = BITS > 1024;
    const UNKNOWN: Self =
        Self { negative: false, mid: Uint::ZERO, radius: Uint::ONE, exponent: 1 << 40 };

    /// Takes a size as limbs, lowest first.
    fn from_size(negative: bool, limbs: &[u64]) -> Self {
        let length = limbs.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1);
        let (dropped, kept) = limbs[..length].split_at(length.saturating_sub(LIMBS - 1));
        let radius = Uint::from(dropped.iter().any(|&limb| limb != 0));
        let exponent = 64 * dropped.len() as i64;
        Self { negative, mid: Uint::from_limbs_slice(kept), radius, exponent }.trimmed()
    }

    fn is_zero(&self) -> bool {
        self.mid.is_zero() && self.radius.is_zero()
    }

    /// Returns a power of two that the size is below.
    fn ceiling(&self) -> i64 {
        (self.mid + self.radius).bit_len() as i64 + self.exponent
    }

    fn trimmed(self) -> Self {
        self.at_exponent(self.exponent.max(self.ceiling() - Self::PRECISION))
    }

    pub(super) fn at_exponent(self, exponent: i64) -> Self {
        let shift = (exponent - self.exponent).unsigned_abs().min(BITS as u64) as usize;
        let (mid, radius) = if exponent <= self.exponent {
            (self.mid << shift, self.radius << shift)
        } else {
            let loses = |bits: Uint<BITS, LIMBS>| !bits.is_zero() && bits.trailing_zeros() < shift;
            let lost = u64::from(loses(self.mid)) + u64::from(loses(self.radius));
            (self.mid >> shift, (self.radius >> shift) + Uint::from(lost))
        };
        Self { mid, radius, exponent, ..self }
    }

    /// Returns the lowest and the highest size that the nearest integer could have.
    fn candidates(self) -> Option<[Uint<BITS, LIMBS>; 2]> {
        let least = self.mid.saturating_sub(self.radius);
        if self.is_zero() || self.ceiling() < 0 {
            return Some([Uint::ZERO; 2]);
        }
        if !least.is_zero() && least.bit_len() as i64 + self.exponent > OUT_OF_RANGE_BITS {
            return Some([Uint::ONE << OUT_OF_RANGE_BITS as usize; 2]);
        }
        if self.ceiling() > OUT_OF_RANGE_BITS + 1 {
            return None;
        }
        let Self { mid, radius, exponent, .. } = self.at_exponent(self.exponent.min(-1));
        let shift = exponent.unsigned_abs() as usize;
        let centre = mid + (Uint::ONE << (shift - 1));
        Some([centre.checked_sub(radius + Uint::ONE)? >> shift, (centre + radius) >> shift])
    }

    fn nearest_integer(self) -> Option<Int<3, 1>> {
        let [low, high] = self.candidates()?;
        let is_tie = self.radius.is_zero() || Self::IS_FINEST;
        let size = match (low == high, is_tie) {
            (true, _) => high,
            (false, true) => high >> 1 << 1,
            (false, false) => return None,
        };
        Some(Int::from_limbs(|index| size.as_limbs()[index]).negate_if(self.negative))
    }
}

/// Returns the square root, rounded down.
fn floor_sqrt<const BITS: usize, const LIMBS: usize>(n: Uint<BITS, LIMBS>) -> Uint<BITS, LIMBS> {
    if let Ok(small) = u128::try_from(n) {
        return Uint::from(small.isqrt());
    }
    // The root of the top half has half the bits right, and one Newton step gets the rest.
    let shift = n.bit_len() / 4 - 1;
    let guess = floor_sqrt(n >> (2 * shift)) << shift;
    let root: Uint<BITS, LIMBS> = (guess + n / guess) >> 1;
    if root * root > n { root - Uint::ONE } else { root }
}

impl<const BITS: usize, const LIMBS: usize> Real for Ball<BITS, LIMBS> {
    const SETTLES_TIES: bool = true;

    type Divisor = Self;

    fn divisor(self) -> Self {
        self
    }

    fn of<const K: usize, const DEGREE: usize>(value: Int<K, DEGREE>) -> Self {
        Self::from_size(value.is_negative(), value.abs().limbs())
    }

    fn pi() -> Self {
        let count = LIMBS / 2;
        let limbs = core::array::from_fn(|at| if at < count { PI[count - 1 - at] } else { 0 });
        let exponent = 2 - 64 * count as i64;
        Self { negative: false, mid: Uint::from_limbs(limbs), radius: Uint::ONE, exponent }
            .trimmed()
    }

    #[inline(never)]
    fn sqrt(self) -> Self {
        if self.is_zero() {
            return self;
        }
        let Self { mid, radius, exponent, .. } =
            self.at_exponent((self.ceiling() - 2 * Self::PRECISION) & !1);
        let root = floor_sqrt(mid);
        // Two roots differ by at most the difference of their squares over either one.
        let radius = if root.is_zero() {
            floor_sqrt(radius) + Uint::ONE
        } else {
            radius.div_ceil(root) + Uint::from(root * root != mid)
        };
        Self { negative: false, mid: root, radius, exponent: exponent / 2 }.trimmed()
    }

    fn inv_sqrt(self) -> Self {
        Self::small(1) / self.sqrt()
    }

    fn scaled(self, exponent: i64) -> Self {
        Self { exponent: self.exponent + exponent, ..self }
    }

    fn sign(self) -> Option<Ordering> {
        if self.mid > self.radius {
            Some(if self.negative { Ordering::Less } else { Ordering::Greater })
        } else {
            (self.radius.is_zero() || Self::IS_FINEST).then_some(Ordering::Equal)
        }
    }
}

impl<const K: usize, const BITS: usize, const LIMBS: usize> Approximate<K> for Ball<BITS, LIMBS> {
    type Nearest = Rounded<K>;

    #[inline(never)]
    fn nearest(self) -> Option<Rounded<K>> {
        self.nearest_integer().map(Int::rounded)
    }
}

impl<const BITS: usize, const LIMBS: usize> Add for Ball<BITS, LIMBS> {
    type Output = Self;

    #[inline(never)]
    fn add(self, other: Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other } else { self };
        }
        let exponent = self.ceiling().max(other.ceiling()) - 2 * Self::PRECISION;
        let (a, b) = (self.at_exponent(exponent), other.at_exponent(exponent));
        let mid = if a.negative == b.negative { a.mid + b.mid } else { a.mid.abs_diff(b.mid) };
        let negative = if a.mid > b.mid { a.negative } else { b.negative };
        Self { negative, mid, radius: a.radius + b.radius, exponent }.trimmed()
    }
}

impl<const BITS: usize, const LIMBS: usize> Neg for Ball<BITS, LIMBS> {
    type Output = Self;

    fn neg(self) -> Self {
        Self { negative: !self.negative, ..self }
    }
}

impl<const BITS: usize, const LIMBS: usize> Sub for Ball<BITS, LIMBS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl<const BITS: usize, const LIMBS: usize> Mul for Ball<BITS, LIMBS> {
    type Output = Self;

    #[inline(never)]
    fn mul(self, other: Self) -> Self {
        let product = Self {
            negative: self.negative != other.negative,
            mid: self.mid * other.mid,
            radius: self.mid * other.radius + self.radius * (other.mid + other.radius),
            exponent: self.exponent + other.exponent,
        };
        product.trimmed()
    }
}

impl<const BITS: usize, const LIMBS: usize> Div for Ball<BITS, LIMBS> {
    type Output = Self;

    #[inline(never)]
    fn div(self, divisor: Self) -> Self {
        let a = self.at_exponent(self.ceiling() - 2 * Self::PRECISION);
        let b = divisor.at_exponent(divisor.ceiling() - Self::PRECISION);
        if b.mid <= b.radius << 1 {
            return Self::UNKNOWN;
        }
        let (mid, remainder) = a.mid.div_rem(b.mid);
        let inexact = Uint::from(!remainder.is_zero());
        let radius = (a.radius + (mid + inexact) * b.radius).div_ceil(b.mid - b.radius) + inexact;
        let negative = a.negative != b.negative;
        Self { negative, mid, radius, exponent: a.exponent - b.exponent }.trimmed()
    }
}
