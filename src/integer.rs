//! The integer types that vectors and angles multiply and divide by.

use fixed::traits::Fixed;
use fixed::types::{I64F0, U64F0};

use crate::sealed::Sealed;

/// A primitive integer of up to 64 bits, such as a count from `len()`.
///
/// Only its value counts, so a `usize` gives the same result on every machine.
///
/// ```
/// use fixgeo::Angle;
///
/// let pellets = ['a'; 8];
/// assert_eq!(Angle::FULL_TURN / pellets.len(), Angle::from_degrees(45));
/// ```
pub trait Integer: Sealed + Copy {
    /// Returns the same number in a type that exact formulas know how to lift.
    #[doc(hidden)]
    fn whole(self) -> impl Fixed;
}

macro_rules! integers {
    ($whole:ident: $($integer:ty),+) => {$(
        impl Sealed for $integer {}

        impl Integer for $integer {
            #[inline]
            fn whole(self) -> impl Fixed {
                $whole::from_num(self)
            }
        }
    )+};
}

integers!(I64F0: i8, i16, i32, i64, isize, u8, u16, u32);
integers!(U64F0: u64, usize);
