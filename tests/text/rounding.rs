//! What parsing rounds to, against big integers.

use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::{I32F32, I64F0, U0F128, U128F0};
use fixgeo::{Angle, ParseErrorKind, number};
use num_bigint::BigInt;
use proptest::prelude::RngExt;

use crate::oracle::{PI_PLACES, bits, decimal, nearest, nearest_fixed, pi, rng, ten_to, values};

fn parse<F: Fixed>(text: &str) -> Result<F, ParseErrorKind> {
    number::parse(text).map_err(|error| error.kind())
}

fn assert_rounds<F: Fixed>(digits: &BigInt, places: usize) {
    let expected = nearest_fixed::<F>(digits, places).ok_or(ParseErrorKind::OutOfRange);
    let shifted = format!("{}e+{}", decimal(digits, places + 45), 45);
    for text in [decimal(digits, places), format!("{digits}E-{places}"), shifted] {
        assert_eq!(parse(&text), expected, "{text} as {}", std::any::type_name::<F>());
    }
}

#[test]
fn ties_go_to_even_and_a_distant_digit_breaks_them() {
    fn check<F: Fixed>() {
        let places = F::FRAC_NBITS as usize + 1;
        let half_step = BigInt::from(5).pow(places as u32);
        for (index, value) in values::<F>().into_iter().enumerate() {
            for side in [-1, 1] {
                let tie = (bits(value) * 2 + side) * &half_step;
                let further = [1, 2, 140][index % 3];
                assert_rounds::<F>(&tie, places);
                assert_rounds::<F>(&(&tie * ten_to(further) - 1), places + further);
                assert_rounds::<F>(&(&tie * ten_to(further) + 1), places + further);
            }
        }
    }
    for_layouts!(check);
}

#[test]
fn random_decimals_round_to_nearest() {
    fn check<F: Fixed>() {
        let mut rng = rng();
        for _ in 0..200 {
            let digits = (BigInt::from(rng.random::<i128>()) * rng.random::<u64>())
                >> rng.random_range(0..192);
            assert_rounds::<F>(&digits, rng.random_range(0..60));
        }
    }
    for_layouts!(check);
}

#[test]
fn degrees_round_to_the_nearest_angle() {
    for count in values::<I64F0>() {
        for offset in [-501, -500, -499, 0, 499, 500, 501] {
            let digits: BigInt = bits(count) * 1000 + offset;
            let expected = i64::try_from(nearest(digits.clone(), &ten_to(3))).map(Angle::from_bits);
            let parsed = decimal(&digits, 10).parse::<Angle>().map_err(|error| error.kind());
            assert_eq!(parsed, expected.or(Err(ParseErrorKind::OutOfRange)), "{digits}");
        }
    }
}

#[test]
fn radians_round_to_the_nearest_angle_unless_27_places_cannot_tell() {
    let half_turn = ten_to(PI_PLACES + 7) * 180;
    for (count, side) in values::<I64F0>().into_iter().flat_map(|count| [(count, -1), (count, 1)]) {
        let near_tie =
            |places| nearest((bits(count) * 2 + side) * pi() * ten_to(places), &(&half_turn * 2));
        let parse = |digits: &BigInt, places| {
            format!("{} rad", decimal(digits, places))
                .parse::<Angle>()
                .map_err(|error| error.kind())
        };
        let a_little_off = near_tie(40) + ten_to(14);
        for (digits, places) in
            [(near_tie(2), 2), (near_tie(12), 12), (near_tie(27), 27), (a_little_off, 40)]
        {
            let expected = i64::try_from(nearest(&digits * &half_turn, &(pi() * ten_to(places))));
            assert_eq!(
                parse(&digits, places),
                expected.map(Angle::from_bits).or(Err(ParseErrorKind::OutOfRange))
            );
        }
        assert_eq!(parse(&near_tie(40), 40), Err(ParseErrorKind::TooPrecise));
    }
}

#[test]
fn absurd_exponents_are_answered() {
    for exponent in ["40", "999999999999", "18446744073709551616", &"9".repeat(100)] {
        assert_eq!(parse::<U128F0>(&format!("1e{exponent}")), Err(ParseErrorKind::OutOfRange));
        assert_eq!(parse(&format!("0.0e{exponent}")), Ok(U128F0::ZERO));
        assert_eq!(parse(&format!("-1e-{exponent}")), Ok(U0F128::ZERO));
    }
    assert_eq!(
        parse(&format!("3e{}38", "0".repeat(100))),
        Ok(U128F0::from_bits(3 * 10u128.pow(38)))
    );
}

#[test]
fn a_megabyte_of_digits_is_rounded_exactly() {
    let (zeros, nines) = ("0".repeat(1 << 20), "9".repeat(1 << 20));
    assert_eq!(parse(&format!("2.5{zeros}")), Ok(I64F0::lit("2")));
    assert_eq!(parse(&format!("2.5{zeros}1")), Ok(I64F0::lit("3")));
    assert_eq!(parse(&format!("3.4{nines}")), Ok(I64F0::lit("3")));
    assert_eq!(parse(&format!("{zeros}1.5")), Ok(I32F32::lit("1.5")));
    assert_eq!(parse(&format!("15{zeros}e-1048577")), Ok(I32F32::lit("1.5")));
    assert_eq!(parse(&format!("0.{zeros}15e1048577")), Ok(I32F32::lit("1.5")));
    assert_eq!(parse::<I32F32>(&nines), Err(ParseErrorKind::OutOfRange));
}
