//! Layouts, and the form in which both the library and the definitions answer.

use std::fmt;
use std::ops::Add;

use fixgeo::fixed::traits::Fixed;
use num_bigint::BigInt;

/// A fixed-point type, as a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub is_signed: bool,
    pub width: u32,
    pub fraction_bits: u32,
}

impl Layout {
    /// An angle's count, or any other integer.
    pub const INTEGER: Self = Self { is_signed: true, width: 64, fraction_bits: 0 };

    pub const fn of<F: Fixed>() -> Self {
        Self {
            is_signed: F::IS_SIGNED,
            width: F::INT_NBITS + F::FRAC_NBITS,
            fraction_bits: F::FRAC_NBITS,
        }
    }

    /// Returns the bits that are not the sign.
    pub fn value_bits(self) -> u32 {
        self.width - u32::from(self.is_signed)
    }

    pub fn min(self) -> BigInt {
        -BigInt::from(self.is_signed) << self.value_bits()
    }

    pub fn max(self) -> BigInt {
        (BigInt::from(1) << self.value_bits()) - 1
    }

    pub fn saturate(self, raw: BigInt) -> BigInt {
        raw.clamp(self.min(), self.max())
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_signed { 'I' } else { 'U' };
        write!(f, "{sign}{}F{}", self.width - self.fraction_bits, self.fraction_bits)
    }
}

/// One number of an answer, in raw steps of its layout.
#[derive(Clone, Debug, PartialEq)]
pub struct Part<T> {
    pub raw: T,
    pub layout: Layout,
    /// Which component of a vector it is, if it is one.
    pub axis: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer<T> {
    Some(Vec<Part<T>>),
    None,
    /// The call panics, and its checked form gives `None`.
    Undefined,
}

impl<T> Answer<T> {
    pub fn single(raw: T, layout: Layout, axis: Option<usize>) -> Self {
        Self::Some(vec![Part { raw, layout, axis }])
    }

    pub fn parts(&self) -> &[Part<T>] {
        match self {
            Self::Some(parts) => parts,
            _ => &[],
        }
    }

    pub fn map<U>(&self, f: impl Fn(&Part<T>) -> U) -> Answer<U> {
        let convert = |part: &Part<T>| Part { raw: f(part), layout: part.layout, axis: part.axis };
        match self {
            Self::Some(parts) => Answer::Some(parts.iter().map(convert).collect()),
            Self::None => Answer::None,
            Self::Undefined => Answer::Undefined,
        }
    }
}

impl Answer<BigInt> {
    pub fn saturated(&self) -> Self {
        self.map(|part| part.layout.saturate(part.raw.clone()))
    }
}

/// One answer and then another, if both exist.
impl<T> Add for Answer<T> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::Some(first), Self::Some(second)) => {
                Self::Some(first.into_iter().chain(second).collect())
            }
            (Self::Some(_), missing) | (missing, _) => missing,
        }
    }
}

impl fmt::Display for Answer<BigInt> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.parts().iter().map(|part| part.raw.to_string()).collect();
        match self {
            Self::Some(_) => f.write_str(&numbers.join(" ")),
            Self::None => f.write_str("none"),
            Self::Undefined => f.write_str("undefined"),
        }
    }
}
