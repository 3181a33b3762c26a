//! Angles to and from floats, against big integers and the standard library's parser.

use fixgeo::Angle;
use fixgeo::FromFloatError::{self, NotANumber, OutOfRange};
use fixgeo::fixed::types::I64F0;
use num_bigint::BigInt;

use crate::floats::{around, scaled};
use crate::oracle::{PI_PLACES, decimal, pi, ten_to, values};

#[test]
fn angles_become_the_nearest_floats() {
    // 2²⁴ + 1 and 2²⁴ + 3 degrees are ties in `f32`.
    let ties = [16_777_217, 16_777_219, -16_777_217].map(|degrees| degrees * 10_000_000);
    let ties = ties.into_iter().flat_map(|count| [count - 1, count, count + 1]);
    for count in values::<I64F0>().into_iter().map(I64F0::to_bits).chain(ties) {
        let angle = Angle::from_bits(count);
        let degrees = decimal(&count.into(), 7);
        let radians = decimal(&(pi() * count / 180), PI_PLACES + 7);
        assert_eq!(
            angle.to_degrees_f32().to_bits(),
            degrees.parse::<f32>().unwrap().to_bits(),
            "{angle}"
        );
        assert_eq!(
            angle.to_degrees_f64().to_bits(),
            degrees.parse::<f64>().unwrap().to_bits(),
            "{angle}"
        );
        assert_eq!(
            angle.to_radians_f32().to_bits(),
            radians.parse::<f32>().unwrap().to_bits(),
            "{angle}"
        );
        assert_eq!(
            angle.to_radians_f64().to_bits(),
            radians.parse::<f64>().unwrap().to_bits(),
            "{angle}"
        );
    }
}

#[test]
fn floats_become_the_nearest_angles_or_fail() {
    fn angle(count: BigInt) -> Result<Angle, FromFloatError> {
        count.try_into().map(Angle::from_bits).or(Err(OutOfRange))
    }
    let near_ties = values::<I64F0>().into_iter().map(|count| (count.to_num::<f64>() + 0.5) / 1e7);
    // The odd multiples of 1/256° are exact ties.
    let ties = (-9..9).map(|steps| f64::from(steps) / 256.0);
    for degrees in near_ties.chain(ties).chain([1e-300, 1e12, 2e12]) {
        for degrees in around(degrees) {
            let count = scaled(degrees, ten_to(7), 1.into());
            assert_eq!(Angle::try_from_degrees_f64(degrees), angle(count), "{degrees:e}");
        }
        for radians in around(degrees.to_radians()) {
            let count = scaled(radians, ten_to(PI_PLACES + 7) * 180, pi());
            assert_eq!(Angle::try_from_radians_f64(radians), angle(count), "{radians:e}");
        }
    }
}

#[test]
fn nan_and_infinity_are_no_angles() {
    for (float, error) in [(f32::NAN, NotANumber), (f32::NEG_INFINITY, OutOfRange)] {
        assert_eq!(Angle::try_from_degrees_f32(float), Err(error));
        assert_eq!(Angle::try_from_radians_f32(float), Err(error));
    }
}
