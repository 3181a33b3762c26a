//! Any text parses or is refused with a message, a plain decimal gives the nearest value, and
//! whatever parses prints back to the same bits.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::{I0F32, I4F4, I16F16, I32F32, I64F64, I128F0, U0F128, U64F0};
use fixgeo::{Angle, ParseError, Quat, Vec2, Vec3, number};
use num_bigint::BigInt;
use num_integer::Integer;
use serde::{Serialize, de::DeserializeOwned};

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (layout, text) = input;
    match layout % 9 {
        0 => check::<I4F4>(text),
        1 => check::<I16F16>(text),
        2 => check::<I0F32>(text),
        3 => check::<I32F32>(text),
        4 => check::<U64F0>(text),
        5 => check::<I64F64>(text),
        6 => check::<I128F0>(text),
        7 => check::<U0F128>(text),
        _ => {
            if let Some(count) = nearest_multiple(text, 10_000_000.into()) {
                let expected = i64::try_from(count).ok().map(Angle::from_bits);
                assert_eq!(text.parse().ok(), expected);
            }
            round_trip::<Angle>(text);
        }
    }
});

fn check<F: Fixed>(text: &str) {
    let parsed = number::parse::<F>(text);
    if let Some(bits) = nearest_multiple(text, BigInt::from(1) << F::FRAC_NBITS) {
        let expected = bits.to_string().parse().ok().map(F::from_bits);
        assert_eq!(parsed.as_ref().ok(), expected.as_ref());
    }
    match parsed {
        Ok(value) => assert_eq!(number::parse(&number::display(value).to_string()), Ok(value)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    round_trip::<Vec2<F>>(text);
    round_trip::<Vec3<F>>(text);
    round_trip::<Quat<F>>(text);
}

/// Reads `text` as it is and as JSON, and writes what it gives both ways.
fn round_trip<T>(text: &str)
where
    T: FromStr<Err = ParseError> + Display + Debug + PartialEq + Serialize + DeserializeOwned,
{
    let typed = text.parse::<T>().map_err(|error| error.to_string());
    let loaded = serde_json::from_str::<T>(text).map_err(|error| error.to_string());
    for result in [typed, loaded] {
        match result {
            Ok(value) => {
                let json = serde_json::to_string(&value).unwrap();
                assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
                assert_eq!(value.to_string().parse(), Ok(value));
            }
            Err(message) => assert!(!message.is_empty()),
        }
    }
}

/// Returns the integer nearest to `text` times `scale`, if `text` is a plain decimal number.
fn nearest_multiple(text: &str, scale: BigInt) -> Option<BigInt> {
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let unsigned = whole.strip_prefix('-').unwrap_or(whole);
    let mut digits = unsigned.bytes().chain(fraction.bytes());
    if !digits.all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits: BigInt = format!("{whole}{fraction}").parse().ok()?;
    let power = i32::from(exponent.parse::<i8>().ok()?) - fraction.len() as i32;
    let ten_to = |power: i32| BigInt::from(10).pow(power.max(0) as u32);
    let denominator = ten_to(-power);
    let (floor, rest) = (digits * scale * ten_to(power)).div_mod_floor(&denominator);
    let twice = rest * 2;
    let up = twice > denominator || (twice == denominator && floor.is_odd());
    Some(floor + u8::from(up))
}
