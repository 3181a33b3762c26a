//! Angles and their trigonometry.

/// An angle, as a whole number of ten-millionths of a degree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Angle(i64);

impl Angle {
    /// Returns the angle of `bits` ten-millionths of a degree.
    pub const fn from_bits(bits: i64) -> Self {
        Self(bits)
    }

    /// Returns the count of ten-millionths of a degree.
    pub const fn to_bits(self) -> i64 {
        self.0
    }
}
