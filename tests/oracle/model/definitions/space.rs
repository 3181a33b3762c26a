//! Real vectors and quaternions. In two dimensions z is zero.

use std::array::from_fn;
use std::ops::{Add, Div, Mul, Neg, Sub};

use super::super::number::{Real, int};

#[derive(Clone, Copy, Debug)]
pub struct Tuple<const N: usize>(pub [Real; N]);

pub type Vector = Tuple<3>;
/// x, y, z and w.
pub type Quaternion = Tuple<4>;

impl<const N: usize> Tuple<N> {
    pub fn zero() -> Self {
        Self([int(0); N])
    }

    pub fn axis(axis: usize) -> Self {
        Self(from_fn(|index| int(index == axis)))
    }

    pub fn zip(self, other: Self, f: impl Fn(Real, Real) -> Real) -> Self {
        Self(from_fn(|index| f(self.0[index], other.0[index])))
    }

    pub fn dot(self, other: Self) -> Real {
        self.zip(other, Real::mul).0.into_iter().reduce(Real::add).unwrap()
    }

    pub fn square(self) -> Real {
        self.dot(self)
    }

    pub fn length(self) -> Real {
        self.square().sqrt()
    }

    pub fn is_zero(self) -> bool {
        self.square().is_zero()
    }

    pub fn nonzero(self) -> Option<Self> {
        (!self.is_zero()).then_some(self)
    }

    /// Returns the same direction at length one, or zero.
    pub fn unit(self) -> Self {
        if self.is_zero() { self } else { self / self.length() }
    }

    /// Returns the multiple of `direction` that is nearest, or zero if that is zero.
    pub fn ratio_to(self, direction: Self) -> Real {
        direction.nonzero().map_or(int(0), |d| self.dot(d) / d.square())
    }

    pub fn along(self, direction: Self) -> Self {
        direction * self.ratio_to(direction)
    }

    pub fn across(self, direction: Self) -> Self {
        self - self.along(direction)
    }

    pub fn is_within(self, range: Real) -> bool {
        !range.is_negative() && self.square() <= range * range
    }

    /// Returns the angle in counts, or zero if either is zero.
    pub fn angle_between(self, other: Self) -> Real {
        if self.is_zero() || other.is_zero() {
            return int(0);
        }
        Real::atan2(other.across(self).length(), other.dot(self.unit()))
    }

    /// Turns by `angle` toward `side`, of which only the part across `self` counts.
    pub fn turned(self, side: Self, angle: Real) -> Self {
        let (sin, cos) = angle.sin_cos();
        self * cos + side.across(self).unit() * (self.length() * sin)
    }
}

impl Vector {
    pub fn cross(self, other: Self) -> Self {
        let term = |i: usize, j: usize| self.0[i % 3] * other.0[j % 3];
        Self(from_fn(|axis| term(axis + 1, axis + 2) - term(axis + 2, axis + 1)))
    }

    pub fn perp_dot(self, other: Self) -> Real {
        self.cross(other).0[2]
    }

    /// Returns (-y, x, 0), or the x axis if that is zero: the documented way to break a tie.
    pub fn left(self) -> Self {
        Self::axis(2).cross(self).nonzero().unwrap_or(Self::axis(0))
    }

    pub fn with_real_part(self, w: Real) -> Quaternion {
        let [x, y, z] = self.0;
        Tuple([x, y, z, w])
    }
}

impl Quaternion {
    pub fn identity() -> Self {
        Self::axis(3)
    }

    pub fn about(axis: Vector, angle: Real) -> Self {
        let (sin, cos) = angle.half().sin_cos();
        axis.nonzero().map_or(Self::identity(), |axis| (axis.unit() * sin).with_real_part(cos))
    }

    pub fn xyz(self) -> Vector {
        Tuple(from_fn(|axis| self.0[axis]))
    }

    pub fn conjugate(self) -> Self {
        (-self.xyz()).with_real_part(self.0[3])
    }

    pub fn times(self, other: Self) -> Self {
        let ([x, y, z, w], [a, b, c, d]) = (self.0, other.0);
        Self([
            w * a + x * d + y * c - z * b,
            w * b - x * c + y * d + z * a,
            w * c + x * b - y * a + z * d,
            w * d - x * a - y * b - z * c,
        ])
    }

    pub fn rotate(self, v: Vector) -> Vector {
        let sandwich = |q: Self| q.times(v.with_real_part(int(0))).times(q.conjugate());
        self.nonzero().map_or(v, |q| sandwich(q).xyz() / q.square())
    }
}

impl<const N: usize> Add for Tuple<N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, Real::add)
    }
}

impl<const N: usize> Sub for Tuple<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, Real::sub)
    }
}

impl<const N: usize> Neg for Tuple<N> {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.map(Real::neg))
    }
}

impl<const N: usize> Mul<Real> for Tuple<N> {
    type Output = Self;

    fn mul(self, factor: Real) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}

impl<const N: usize> Div<Real> for Tuple<N> {
    type Output = Self;

    fn div(self, divisor: Real) -> Self {
        Self(self.0.map(|part| part / divisor))
    }
}
