//! Decimal numbers of any length, and their exact rounding.

use ruint::aliases::U192;

use super::error::Cause;
use super::typed::{after, is_digit, is_one_of, plain, trim};

/// The places that can decide a rounding. Every tie of every type is a multiple of 2⁻¹²⁹, and so
/// of 10⁻¹²⁹; of later places it matters only whether one is not zero.
const PLACES: usize = 129;

/// A number as it was typed, with all that any type needs to round it.
pub(super) struct Decimal {
    pub(super) negative: bool,
    /// The part before the point, or `None` from 2¹²⁸ on.
    whole: Option<u128>,
    places: [u8; PLACES],
    /// Whether a digit after `places` is not zero.
    has_more: bool,
}

impl Decimal {
    /// Reads the number that starts `text`, and returns it with the rest, trimmed.
    ///
    /// The time is linear in the length of the text, whatever the exponent.
    pub(super) fn read(text: &str) -> Result<(Self, &str), Cause> {
        let text = trim(text);
        if text.is_empty() {
            return Err(Cause::Empty);
        }
        let (negative, unsigned) = split_sign(text);
        let (whole, rest) = split_digits(unsigned);
        let (fraction, rest) = after(rest, ".").map_or(("", rest), split_digits);
        if after(rest, ",").is_some_and(|rest| rest.starts_with(is_digit)) {
            return Err(Cause::DecimalComma);
        }
        if whole.is_empty() && fraction.is_empty() {
            return Err(why_no_digits(rest));
        }
        let (exponent, rest) = after(rest, "e").map_or(Ok((0, rest)), split_exponent)?;
        let rest = after(rest, "f").unwrap_or(rest);

        let point = digits(whole).count() as i128 + exponent;
        let decimal = Self::new(negative, digits(whole).chain(digits(fraction)), point);
        Ok((decimal, trim(rest)))
    }

    /// Returns the number with these digits, of which `point` stand before the point.
    fn new(negative: bool, digits: impl Iterator<Item = u8>, point: i128) -> Self {
        let mut decimal = Self { negative, whole: Some(0), places: [0; PLACES], has_more: false };
        let mut place = -point;
        for digit in digits {
            if place < 0 {
                decimal.whole = decimal.whole.and_then(|whole| append(whole, digit));
            } else if place < PLACES as i128 {
                decimal.places[place as usize] = digit;
            } else {
                decimal.has_more |= digit != 0;
            }
            place += 1;
        }
        // The exponent's zeros: at most 39 before the whole part overflows.
        while let (..0, Some(whole @ 1..)) = (place, decimal.whole) {
            decimal.whole = append(whole, 0);
            place += 1;
        }
        decimal
    }

    /// Returns the whole number nearest to the magnitude times `scale`, ties to even, if it fits.
    ///
    /// `scale` must divide 10¹²⁸ and be at most 2¹²⁸.
    pub(super) fn nearest_scaled(&self, scale: U192) -> Option<u128> {
        // Long multiplication of the places by twice the scale. The last carry counts halves.
        let mut halves = U192::ZERO;
        let mut is_inexact = self.has_more;
        for &digit in self.places.iter().rev().skip_while(|&&digit| digit == 0) {
            let (carry, dropped) = (scale * U192::from(2 * digit) + halves).div_rem(U192::from(10));
            halves = carry;
            is_inexact |= !dropped.is_zero();
        }
        let floor = U192::from(self.whole?).checked_mul(scale)?.checked_add(halves >> 1)?;
        let rounds_up = halves.bit(0) && (is_inexact || floor.bit(0));
        u128::try_from(floor).ok()?.checked_add(rounds_up.into())
    }

    /// Returns the magnitude's digits up to `places` as a whole number, if it fits, and whether
    /// that left anything out.
    pub(super) fn truncated(&self, places: usize) -> Option<(u128, bool)> {
        let (kept, dropped) = self.places.split_at(places);
        let floor = kept.iter().copied().try_fold(self.whole?, append)?;
        Some((floor, self.has_more || dropped.iter().any(|&digit| digit != 0)))
    }

    /// Returns `magnitude` with this number's sign, if it fits.
    pub(super) fn with_sign(&self, magnitude: u128) -> Option<i128> {
        if self.negative {
            0i128.checked_sub_unsigned(magnitude)
        } else {
            magnitude.try_into().ok()
        }
    }
}

fn append(number: u128, digit: u8) -> Option<u128> {
    number.checked_mul(10)?.checked_add(digit.into())
}

fn digits(text: &str) -> impl Iterator<Item = u8> {
    text.chars().filter_map(|c| plain(c).to_digit(10)).map(|digit| digit as u8)
}

/// Splits off a sign, and returns whether it was a minus.
fn split_sign(text: &str) -> (bool, &str) {
    match after(text, "-") {
        Some(rest) => (true, rest),
        None => (false, after(text, "+").unwrap_or(text)),
    }
}

/// Splits off a run of digits. An underscore may stand between two, as in a bare TOML number.
fn split_digits(text: &str) -> (&str, &str) {
    let mut rest = text.trim_start_matches(is_digit);
    while rest.len() < text.len()
        && let Some(group) = after(rest, "_").filter(|group| group.starts_with(is_digit))
    {
        rest = group.trim_start_matches(is_digit);
    }
    text.split_at(text.len() - rest.len())
}

/// Splits off an exponent. It stops growing at 2⁶⁴, which no count of digits can offset.
fn split_exponent(text: &str) -> Result<(i128, &str), Cause> {
    let (negative, unsigned) = split_sign(text);
    let (exponent, rest) = split_digits(unsigned);
    if exponent.is_empty() {
        return Err(Cause::MissingDigits);
    }
    let size = digits(exponent).fold(0, |size, digit| (size * 10 + i128::from(digit)).min(1 << 64));
    Ok((if negative { -size } else { size }, rest))
}

/// Names what stands where digits should.
fn why_no_digits(text: &str) -> Cause {
    if is_one_of(text, &["nan"]) {
        Cause::NotANumber
    } else if is_one_of(text, &["inf", "infinity", "∞"]) {
        Cause::Infinite
    } else {
        text.chars().next().map_or(Cause::MissingDigits, Cause::Unexpected)
    }
}
