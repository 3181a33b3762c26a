//! Decimal arithmetic in big integers, and the values and layouts to try it on.

use fixgeo::fixed::traits::Fixed;
use num_bigint::BigInt;
use num_integer::Integer;
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Calls a generic function for layouts of every width, at both ends and in the middle.
macro_rules! for_layouts {
    ($check:ident) => {
        for_layouts!($check: I0F8 I1F7 I4F4 I8F0 U0F8 U5F3 U8F0 I0F16 I8F8 U16F0 I16F16 U0F32 I24F8
            I32F32 I0F64 I48F16 U32F32 U64F0 I0F128 I1F127 I28F100 I64F64 I128F0 U0F128 U64F64 U128F0)
    };
    ($check:ident: $($layout:ident)*) => {{
        $($check::<fixgeo::fixed::types::$layout>();)*
    }};
}

pub fn rng() -> TestRng {
    TestRng::deterministic_rng(RngAlgorithm::ChaCha)
}

pub fn ten_to(power: usize) -> BigInt {
    BigInt::from(10).pow(power as u32)
}

/// Returns the integer nearest to the ratio, ties to even.
pub fn nearest(numerator: BigInt, denominator: &BigInt) -> BigInt {
    let (floor, rest) = numerator.div_mod_floor(denominator);
    let twice = rest * 2;
    let up = twice > *denominator || (twice == *denominator && floor.is_odd());
    floor + u8::from(up)
}

pub fn bits<F: Fixed>(value: F) -> BigInt {
    value.to_bits().to_string().parse().unwrap()
}

/// Returns the `F` nearest to `digits / 10^places`, if that is in range.
pub fn nearest_fixed<F: Fixed>(digits: &BigInt, places: usize) -> Option<F> {
    let bits = nearest(digits << F::FRAC_NBITS, &ten_to(places));
    bits.to_string().parse().ok().map(F::from_bits)
}

/// Returns `digits / 10^places` written out.
pub fn decimal(digits: &BigInt, places: usize) -> String {
    let mut text = format!("{:01$}", digits.magnitude(), places + 1);
    if places > 0 {
        text.insert(text.len() - places, '.');
    }
    if *digits < BigInt::ZERO { format!("-{text}") } else { text }
}

/// Returns every value of an 8-bit type; of a wider one, the ends and values of every size.
pub fn values<F: Fixed>() -> Vec<F> {
    let from_bits = |bits: u128| F::from_bits(az::WrappingCastFrom::wrapping_cast_from(bits));
    let width = F::INT_NBITS + F::FRAC_NBITS;
    if width == 8 {
        return (0..256).map(from_bits).collect();
    }
    let mut rng = rng();
    let mut values = vec![F::MIN, F::MIN + F::DELTA, F::ZERO, F::MAX - F::DELTA, F::MAX];
    for shift in 0..width {
        let random = rng.random::<u128>();
        let (small, round) = (random >> (128 - width + shift), random << shift);
        values.extend([small, small.wrapping_neg(), round, 1 << shift].map(from_bits));
    }
    values
}

pub const PI_PLACES: usize = 80;

/// Returns π times `10^PI_PLACES`.
pub fn pi() -> BigInt {
    let digits =
        "314159265358979323846264338327950288419716939937510582097494459230781640628620899";
    digits.parse().unwrap()
}
