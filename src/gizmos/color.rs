//! Colours.

use core::fmt;

/// An opaque sRGB colour. It prints as `#rrggbb`.
///
/// The named ones are chosen to stand out on the white of an SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color([u8; 3]);

impl Color {
    /// Black.
    pub const BLACK: Self = Self::from_rgb(0, 0, 0);
    /// Grey.
    pub const GRAY: Self = Self::from_rgb(140, 140, 140);
    /// Red.
    pub const RED: Self = Self::from_rgb(210, 40, 40);
    /// Orange.
    pub const ORANGE: Self = Self::from_rgb(235, 130, 0);
    /// Green.
    pub const GREEN: Self = Self::from_rgb(20, 145, 70);
    /// Blue.
    pub const BLUE: Self = Self::from_rgb(30, 100, 220);
    /// Purple.
    pub const PURPLE: Self = Self::from_rgb(145, 60, 190);

    /// Returns the colour with these amounts of red, green and blue.
    pub const fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue])
    }

    /// Returns the amounts of red, green and blue.
    pub const fn to_rgb(self) -> [u8; 3] {
        self.0
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
