//! Printing a number in decimal.
//!
//! `fixed` 1.31 cannot do it for us: it prints the `I0F8` 0.09765625 as `0.1`, which reads back as
//! the next value, and 0.04296875 to seven places as `0.0430000`.

use core::fmt::{self, Alignment, Write};

use az::WrappingCast;
use fixed::traits::Fixed;
use ruint::aliases::U192;

/// The most places that any type's value has.
const PLACES: usize = 128;

/// The number `magnitude / scale`, where `scale` divides 10¹²⁸ and is at most 2¹²⁸.
///
/// It prints in the fewest places that read back as `magnitude`, or is rounded to the formatter's
/// precision with ties to even. Sign, width, fill and alignment work as they do for a float.
pub(crate) struct Printed {
    pub(crate) negative: bool,
    pub(crate) magnitude: u128,
    pub(crate) scale: U192,
    pub(crate) unit: &'static str,
}

impl Printed {
    pub(crate) fn number<F: Fixed>(value: F) -> Self {
        let negative = value < F::ZERO;
        let bits: u128 = value.to_bits().wrapping_cast();
        Self {
            negative,
            magnitude: if negative { bits.wrapping_neg() } else { bits },
            scale: U192::ONE << F::FRAC_NBITS,
            unit: "",
        }
    }

    /// Returns the digits by long division, stopping early once the rest are all zeros.
    fn digits(&self, precision: Option<usize>) -> Digits {
        let ten = U192::from(10);
        let (whole, mut rest) = U192::from(self.magnitude).div_rem(self.scale);
        let mut digits = Digits { whole: whole.to(), places: [0; PLACES], len: 0 };
        // The gap between neighbouring values, in the units of `rest`.
        let mut gap = U192::ONE;
        while !rest.is_zero() {
            let reads_back = rest.min(self.scale - rest) << 1 < gap;
            if precision.map_or(reads_back, |places| digits.len == places) {
                break;
            }
            let digit;
            (digit, rest) = (rest * ten).div_rem(self.scale);
            digits.places[digits.len] = digit.to();
            digits.len += 1;
            gap = gap.saturating_mul(ten);
        }
        if (rest << 1) + U192::from(digits.is_odd()) > self.scale {
            digits.round_up();
        }
        digits
    }
}

impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.digits(f.precision());
        let places = f.precision().unwrap_or(digits.len);
        let sign = match (self.negative, f.sign_plus()) {
            (true, _) => "-",
            (false, true) => "+",
            (false, false) => "",
        };

        // `Formatter::pad_integral` would need the text in a buffer, and a precision has no bound.
        let whole_len = digits.whole.max(1).ilog10() as usize + 1;
        let len =
            sign.len() + whole_len + usize::from(places > 0) + places + self.unit.chars().count();
        let padding = f.width().unwrap_or(0).saturating_sub(len);
        let (before, zeros) = match f.align() {
            _ if f.sign_aware_zero_pad() => (0, padding),
            Some(Alignment::Left) => (0, 0),
            Some(Alignment::Center) => (padding / 2, 0),
            Some(Alignment::Right) | None => (padding, 0),
        };

        repeat(f, f.fill(), before)?;
        f.write_str(sign)?;
        repeat(f, '0', zeros)?;
        write!(f, "{}", digits.whole)?;
        if places > 0 {
            f.write_char('.')?;
        }
        for digit in &digits.places[..digits.len] {
            f.write_char(char::from(b'0' + digit))?;
        }
        repeat(f, '0', places - digits.len)?;
        f.write_str(self.unit)?;
        repeat(f, f.fill(), padding - before - zeros)
    }
}

struct Digits {
    whole: u128,
    places: [u8; PLACES],
    len: usize,
}

impl Digits {
    fn is_odd(&self) -> bool {
        let last = self.places[..self.len].last();
        last.map_or(self.whole % 2 == 1, |digit| digit % 2 == 1)
    }

    fn round_up(&mut self) {
        for digit in self.places[..self.len].iter_mut().rev() {
            *digit = (*digit + 1) % 10;
            if *digit != 0 {
                return;
            }
        }
        // A type with a fraction to round has a bit to spare.
        self.whole += 1;
    }
}

fn repeat(f: &mut fmt::Formatter<'_>, c: char, count: usize) -> fmt::Result {
    (0..count).try_for_each(|_| f.write_char(c))
}
