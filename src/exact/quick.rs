//! The first precision: one machine word and its error bound.

use core::cmp::Ordering;
use core::ops::{Add, Div, Mul, Neg, Sub};

use super::rsqrt::rsqrt;
use super::series::PI;
use super::{Approximate, Int, Point, Real, Rounded, Xyz};

/// A real number within `radius` of `mid`, in units of two to the power `exponent`.
///
/// Neither `mid` nor the true value is ever over 2⁶² units in size, which is what lets a product's
/// radius be a plain sum. A radius of zero means exact, so ties between dyadic values are decided.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quick {
    pub(super) mid: i64,
    pub(super) radius: u64,
    pub(super) exponent: i64,
}

/// Zero has an exponent so low that it gives way in a sum, and shows through any product.
const ZERO_EXPONENT: i64 = -1 << 40;
/// What a root or reciprocal adds to the radius: 4 from `rsqrt`, and 3 from truncation.
const ROOT_ERROR: u64 = 7;

/// Returns `value` over 2^`shift` to the nearest, unless it is within `margin` of a tie.
#[inline]
pub(crate) fn nearest_if_clear(value: i64, margin: i64, shift: u32) -> Option<i64> {
    let highest = value + (1 << (shift - 1)) + margin;
    (highest & ((1 << shift) - 1) > 2 * margin).then_some(highest >> shift)
}

impl Quick {
    const UNKNOWN: Self = Self {
        mid: 0,
        radius: 1 << 20,
        exponent: 1 << 50,
    };

    /// Returns the number within `radius` of `mid`. It and `mid` must be at most 2⁶² in size.
    #[inline]
    pub fn new(mid: i64, radius: u64, exponent: i64) -> Self {
        let exponent = if mid as u64 | radius == 0 {
            ZERO_EXPONENT
        } else {
            exponent
        };
        Self {
            mid,
            radius,
            exponent,
        }
    }

    /// Returns the lowest and the highest integer that could be the nearest.
    #[inline]
    pub fn candidates(self) -> Option<(i64, i64)> {
        match -self.exponent {
            shift @ 1..=62 => {
                let (centre, radius) = (self.mid + (1 << (shift - 1)), self.radius as i64);
                Some(((centre - radius - 1) >> shift, (centre + radius) >> shift))
            }
            63.. => Some((0, 0)),
            _ => None,
        }
    }

    /// Returns the middles of both numbers in one unit.
    #[inline]
    pub fn in_common_unit(self, other: Self) -> (i64, i64) {
        let exponent = self.exponent.max(other.exponent);
        (
            self.at_exponent(exponent).mid,
            other.at_exponent(exponent).mid,
        )
    }

    #[inline]
    pub fn reciprocal(self) -> Self {
        let size = self.mid.unsigned_abs();
        if self.is_vague(size) {
            return Self::UNKNOWN;
        }
        let shift = size.leading_zeros() - 1;
        let quotient = ((1u128 << 123) / u128::from(size << shift)) as i64;
        Self {
            mid: if self.mid < 0 { -quotient } else { quotient },
            radius: (self.radius << shift >> 1) + 3,
            exponent: i64::from(shift) - self.exponent - 123,
        }
    }

    /// Whether too few bits are known for a first-order error bound to hold.
    #[inline]
    fn is_vague(self, size: u64) -> bool {
        size == 0 || self.radius > size >> 32
    }

    /// Returns the value as a fraction from a quarter up to one, the radius that its root has, and
    /// the power of four that it was divided by.
    #[inline]
    fn for_root(self) -> Option<(u64, u64, i64)> {
        if self.is_vague(self.mid.max(0) as u64) {
            return None;
        }
        let zeros = i64::from(self.mid.leading_zeros());
        let shift = zeros - ((zeros ^ self.exponent) & 1);
        let radius = (self.radius << shift >> 2) + ROOT_ERROR;
        Some((
            (self.mid as u64) << shift,
            radius,
            (self.exponent - shift + 64) >> 1,
        ))
    }

    #[inline]
    fn at_exponent(self, exponent: i64) -> Self {
        let shift = (exponent - self.exponent).min(63);
        let mid = self.mid >> shift;
        let lost = u64::from(mid << shift != self.mid) + u64::from(self.radius != 0);
        Self {
            mid,
            radius: (self.radius >> shift) + lost,
            exponent,
        }
    }
}

impl Real for Quick {
    #[inline]
    fn of<const K: usize, const DEGREE: usize>(value: Int<K, DEGREE>) -> Self {
        // Find the highest limb that is more than the sign of the one below.
        let (mut high, mut low, mut rest, mut exponent) = (value.limb(0), 0, 0, 0);
        let mut passed = 0;
        for index in 1..K * DEGREE {
            let below = value.limb(index - 1);
            if value.limb(index) != (below as i64 >> 63) as u64 {
                (high, low, rest, exponent) = (value.limb(index), below, passed, 64 * index as i64);
            }
            passed |= below;
        }
        let shift = ((high ^ high << 1) | 1).leading_zeros();
        let top = (u128::from(high) << 64 | u128::from(low)) << (shift & 63);
        let mid = (top as i128 >> 65) as i64;
        Self {
            mid,
            radius: u64::from(K * DEGREE > 1 && top as u64 | rest != 0) | (top >> 64) as u64 & 1,
            exponent: if mid == 0 {
                ZERO_EXPONENT
            } else {
                exponent + 1 - i64::from(shift)
            },
        }
    }

    /// One exponent for all three, so that later steps share their shifts.
    #[inline]
    fn point<const K: usize>(point: Point<K>) -> Xyz<Self> {
        if K > 1 {
            return Self::vector(point);
        }
        let raw = point.map(|component| component.limb(0) as i64);
        let shift = raw.headroom(62);
        raw.map(|raw| Self {
            mid: raw << shift,
            radius: 0,
            exponent: -i64::from(shift),
        })
    }

    #[inline]
    fn pi() -> Self {
        Self {
            mid: (PI[0] >> 2) as i64,
            radius: 1,
            exponent: -60,
        }
    }

    #[inline]
    fn sqrt(self) -> Self {
        match self.for_root() {
            Some((fraction, radius, power)) => {
                let mid = ((u128::from(fraction) * u128::from(rsqrt(fraction))) >> 65) as i64;
                Self {
                    mid,
                    radius,
                    exponent: power - 61,
                }
            }
            None if self.sign() == Some(Ordering::Equal) => Self::new(0, 0, 0),
            None => Self::UNKNOWN,
        }
    }

    #[inline]
    fn inv_sqrt(self) -> Self {
        match self.for_root() {
            Some((fraction, radius, power)) => Self {
                mid: (rsqrt(fraction) >> 2) as i64,
                radius,
                exponent: -power - 60,
            },
            None => Self::UNKNOWN,
        }
    }

    #[inline]
    fn scaled(self, exponent: i64) -> Self {
        Self {
            exponent: self.exponent + exponent,
            ..self
        }
    }

    #[inline]
    fn sign(self) -> Option<Ordering> {
        (self.mid.unsigned_abs() > self.radius || self.radius == 0).then_some(self.mid.cmp(&0))
    }
}

impl<const K: usize> Approximate<K> for Quick {
    type Nearest = Rounded<K>;

    #[inline]
    fn nearest(self) -> Option<Rounded<K>> {
        let (low, high) = self.candidates()?;
        let nearest = match (low == high, self.radius) {
            (true, _) => high,
            (false, 0) => high & !1,
            (false, _) => return None,
        };
        Some(Int::new(nearest.into()))
    }
}

impl Add for Quick {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let exponent = self.exponent.max(other.exponent) + 1;
        let (a, b) = (self.at_exponent(exponent), other.at_exponent(exponent));
        Self {
            mid: a.mid + b.mid,
            radius: a.radius + b.radius,
            exponent,
        }
    }
}

impl Neg for Quick {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self {
            mid: -self.mid,
            ..self
        }
    }
}

impl Sub for Quick {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Quick {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let product = i128::from(self.mid) * i128::from(other.mid);
        let exponent = self.exponent + other.exponent + 62;
        let radius = self.radius + other.radius + u64::from((product as u64) << 2 != 0);
        let is_zero = exponent < ZERO_EXPONENT / 2;
        Self {
            mid: (product >> 62) as i64,
            radius: if is_zero { 0 } else { radius },
            exponent,
        }
    }
}

impl Div for Quick {
    type Output = Self;

    #[inline]
    fn div(self, divisor: Self) -> Self {
        Mul::mul(self, divisor.reciprocal())
    }
}
