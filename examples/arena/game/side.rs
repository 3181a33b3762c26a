//! Which half of the field a team starts in.

use fixgeo::Angle;
use serde::Serialize;

use super::Vec2;

/// A scenario is written for red, and blue is its mirror image across x = 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Side {
    Red,
    Blue,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
        }
    }

    /// Returns this side's version of one of red's vectors.
    pub fn vector(self, red: Vec2) -> Vec2 {
        match self {
            Self::Red => red,
            Self::Blue => red.reflect(Vec2::X),
        }
    }

    /// Returns this side's version of one of red's turns.
    pub fn turn(self, red: Angle) -> Angle {
        match self {
            Self::Red => red,
            Self::Blue => -red,
        }
    }
}
