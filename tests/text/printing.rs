//! What `Display` prints, against big integers.

use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::I16F16;
use fixgeo::{Angle, Quat, Vec2, Vec3};
use num_bigint::BigInt;

use crate::oracle::{bits, decimal, nearest, nearest_fixed, ten_to, values};

fn rounded<F: Fixed>(value: F, places: usize) -> BigInt {
    nearest(bits(value) * ten_to(places), &(BigInt::from(1) << F::FRAC_NBITS))
}

/// Returns `digits / 10^places`, keeping the sign of a negative that rounded to zero as floats do.
fn signed_decimal(negative: bool, digits: &BigInt, places: usize) -> String {
    let sign = if negative && *digits == BigInt::ZERO { "-" } else { "" };
    format!("{sign}{}", decimal(digits, places))
}

#[test]
fn numbers_take_the_fewest_places_that_read_back() {
    fn check<F: Fixed>() {
        for value in values::<F>() {
            let reads_back =
                |&places: &usize| nearest_fixed(&rounded(value, places), places) == Some(value);
            let places = (0..).find(reads_back).unwrap();
            let text = decimal(&rounded(value, places), places);
            let vector = Vec2::new(value, F::ZERO);
            assert_eq!(
                vector.to_string(),
                format!("({text}, 0)"),
                "{}",
                std::any::type_name::<F>()
            );
            assert_eq!(vector.to_string().parse(), Ok(vector));
        }
    }
    for_layouts!(check);
}

#[test]
fn a_precision_rounds_numbers_to_nearest_even() {
    fn check<F: Fixed>() {
        let last = F::FRAC_NBITS as usize;
        for value in values::<F>() {
            for places in [0, 1, 2, 7, last.saturating_sub(1), last, 200] {
                let text = signed_decimal(value < F::ZERO, &rounded(value, places), places);
                assert_eq!(
                    format!("{:.places$}", Vec2::new(value, value)),
                    format!("({text}, {text})")
                );
            }
        }
    }
    for_layouts!(check);
}

#[test]
fn components_print_in_order_with_the_options_applied_to_each() {
    let [x, y, z, w] = ["1.5", "-2", "0.1", "7"].map(I16F16::lit);
    let quat = Quat::from_xyzw(x, y, z, w);
    assert_eq!(quat.to_string(), "(1.5, -2, 0.1, 7)");
    assert_eq!(quat.to_string().parse(), Ok(quat));
    assert_eq!(format!("{:+6.2}", Vec3::new(x, y, z)), "( +1.50,  -2.00,  +0.10)");
}

#[test]
fn angles_print_exactly_and_round_to_nearest_even() {
    let ties = [5, 15, 25, -5_000_000, 15_000_000, 25_000_000, 99_999_995];
    let counts = values::<fixgeo::fixed::types::I64F0>().into_iter().map(|value| value.to_bits());
    for count in counts.chain(ties) {
        let angle = Angle::from_bits(count);
        let exact = decimal(&count.into(), 7);
        assert_eq!(
            angle.to_string(),
            format!("{}°", exact.trim_end_matches('0').trim_end_matches('.'))
        );
        assert_eq!(angle.to_string().parse(), Ok(angle));
        for places in 0..10 {
            let digits = nearest(count * ten_to(places), &ten_to(7));
            assert_eq!(
                format!("{angle:.places$}"),
                signed_decimal(count < 0, &digits, places) + "°"
            );
        }
    }
}

#[test]
fn angles_pad_like_numbers() {
    let angle = Angle::from_bits(-225_000_000);
    assert_eq!(
        format!("{angle:8}|{angle:<8}|{angle:*^9}|{angle:2}"),
        "  -22.5°|-22.5°  |*-22.5°**|-22.5°"
    );
    assert_eq!(format!("{angle:09.2}|{angle:+6.0}"), "-0022.50°|  -22°");
    assert_eq!(format!("{:+4}", Angle::from_bits(0)), " +0°");
}
