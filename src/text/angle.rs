//! Angles as text.

use core::fmt;
use core::str::FromStr;

use ruint::aliases::U192;

use super::decimal::Decimal;
use super::error::{Cause, ParseError};
use super::printed::Printed;
use super::typed::is_one_of;
use crate::Angle;

/// The count of an angle of one degree.
const PER_DEGREE: u64 = 10_000_000;

/// No unit means degrees. `º` and `˚` are what some keyboards offer for `°`.
const DEGREES: &[&str] = &["", "°", "º", "˚", "deg", "degree", "degrees"];

/// Reads degrees (`22.5`, `22.5°`, `22.5 deg`) or radians (`0.39 rad`) to the nearest angle.
///
/// The number follows the rules of [`number::parse`](crate::number::parse).
///
/// ```
/// use fixgeo::Angle;
///
/// assert_eq!("22.5 deg".parse(), Ok(Angle::from_bits(225_000_000)));
/// ```
impl FromStr for Angle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text).map_err(Cause::error)
    }
}

fn read(text: &str) -> Result<Angle, Cause> {
    let (decimal, unit) = Decimal::read(text)?;
    if is_one_of(unit, DEGREES) {
        from_degrees(&decimal).ok_or(Cause::AngleOutOfRange)
    } else {
        let stray = unit.chars().next().filter(|c| !c.is_alphabetic());
        Err(stray.map_or(Cause::UnknownUnit, Cause::Unexpected))
    }
}

fn from_degrees(decimal: &Decimal) -> Option<Angle> {
    let magnitude = decimal.nearest_scaled(U192::from(PER_DEGREE))?;
    let magnitude = i128::try_from(magnitude).ok()?;
    let bits = if decimal.negative {
        -magnitude
    } else {
        magnitude
    };
    Some(Angle::from_bits(bits.try_into().ok()?))
}

/// Prints the exact degrees, as in `22.5°`. A precision rounds to that many places, ties to even.
///
/// ```
/// use fixgeo::Angle;
///
/// let angle = Angle::from_bits(225_000_000);
/// assert_eq!(format!("{angle} {angle:.2} {angle:+.0}"), "22.5° 22.50° +22°");
/// ```
impl fmt::Display for Angle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printed {
            unit: "°",
            ..degrees(*self)
        }
        .fmt(f)
    }
}

/// Returns the angle's degrees for printing, without the unit.
pub(super) fn degrees(angle: Angle) -> Printed {
    Printed {
        negative: angle.to_bits() < 0,
        magnitude: angle.to_bits().unsigned_abs().into(),
        scale: U192::from(PER_DEGREE),
        unit: "",
    }
}
