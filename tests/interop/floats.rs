//! Conversions to and from floats, against big integers and the standard library's parser.

use fixgeo::FromFloatError::{NotANumber, OutOfRange};
use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::I16F16;
use fixgeo::{Quat, Vec2, Vec3};
use num_bigint::BigInt;
use num_traits::float::FloatCore;

use crate::oracle::{bits, decimal, nearest, values};

/// Returns the integer nearest to `value * numerator / denominator`.
pub fn scaled(value: f64, numerator: BigInt, denominator: BigInt) -> BigInt {
    let (significand, exponent, sign) = value.integer_decode();
    nearest(
        (numerator * significand * sign) << exponent.max(0),
        &(denominator << (-exponent).max(0)),
    )
}

pub fn around(value: f64) -> [f64; 3] {
    [value.next_down(), value, value.next_up()]
}

#[test]
fn components_become_the_nearest_floats() {
    fn check<F: Fixed>() {
        // Halfway between two `f32`s and two `f64`s, and just past.
        let ties = [
            (1u128 << 24) + 1,
            (1 << 24) + 3,
            (1 << 53) + 1,
            (1 << 53) + 3,
            (1 << 62) + (1 << 38) + 1,
        ];
        let ties = ties.into_iter().filter_map(|bits| bits.try_into().ok().map(F::from_bits));
        for value in values::<F>().into_iter().chain(ties) {
            let exact = decimal(
                &(bits(value) * BigInt::from(5).pow(F::FRAC_NBITS)),
                F::FRAC_NBITS as usize,
            );
            let vector = Vec2::new(value, F::ZERO);
            assert_eq!(vector.to_f32(), [exact.parse().unwrap(), 0.0], "{exact}");
            assert_eq!(vector.to_f64(), [exact.parse().unwrap(), 0.0], "{exact}");
        }
    }
    for_layouts!(check);
}

#[test]
fn floats_become_the_nearest_components_or_fail() {
    fn check<F: Fixed>() {
        let half_step = F::DELTA.to_num::<f64>() / 2.0;
        let near = values::<F>().into_iter().map(F::to_num::<f64>);
        let ties = near.flat_map(|value| [value - half_step, value, value + half_step]);
        for float in ties.chain([-0.0, f64::MIN_POSITIVE, 1e300, -1e300]).flat_map(around) {
            let bits = scaled(float, BigInt::from(1) << F::FRAC_NBITS, 1.into());
            let expected = bits.to_string().parse().map(F::from_bits).or(Err(OutOfRange));
            assert_eq!(
                Vec2::try_from_f64([0.0, float]).map(|vector| vector.y),
                expected,
                "{float:e}"
            );
        }
    }
    for_layouts!(check);
}

#[test]
fn components_keep_their_order() {
    let [x, y, z, w] = [1, 2, 3, 4].map(I16F16::from_num);
    let (vector, quat) = (Vec3::new(x, y, z), Quat::from_xyzw(x, y, z, w));
    assert_eq!((vector.to_f32(), vector.to_f64()), ([1.0, 2.0, 3.0], [1.0, 2.0, 3.0]));
    assert_eq!((quat.to_f32(), quat.to_f64()), ([1.0, 2.0, 3.0, 4.0], [1.0, 2.0, 3.0, 4.0]));
    assert_eq!(Vec2::try_from_f32([1.0, 2.0]), Ok(Vec2::new(x, y)));
    assert_eq!(Vec3::try_from_f32([1.0, 2.0, 3.0]), Ok(vector));
    assert_eq!(Quat::try_from_f32([1.0, 2.0, 3.0, 4.0]), Ok(quat));
}

#[test]
fn nan_and_infinity_are_named() {
    for (float, error) in
        [(f32::NAN, NotANumber), (f32::INFINITY, OutOfRange), (f32::MIN, OutOfRange)]
    {
        assert_eq!(Vec3::<I16F16>::try_from_f32([0.0, 0.0, float]), Err(error));
        assert_eq!(Quat::<I16F16>::try_from_f32([0.0, 0.0, 0.0, float]), Err(error));
    }
}
