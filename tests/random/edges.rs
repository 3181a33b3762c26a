//! Empty, degenerate and extreme inputs, and mirroring.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Included, Unbounded};

use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::{
    I0F8, I0F128, I2F62, I8F8, I16F16, I32F32, I64F64, I128F0, U0F128, U16F16, U64F0,
};
use fixgeo::random::Rng;
use fixgeo::{Angle, Sphere, Vec2, Vec3, Vector};

fn values<T: Ord>(mut draw: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    let mut rng = Rng::new(1);
    let seen: BTreeSet<_> = (0..4_000).map(|_| draw(&mut rng)).collect();
    seen.into_iter().collect()
}

#[test]
fn a_state_of_zeros_is_refused() {
    assert_eq!(Rng::from_state([0; 4]), None);
    assert_eq!(Rng::from_state([0, 0, 9, 0]).unwrap().state(), [0, 0, 9, 0]);
}

#[test]
fn a_range_gives_all_its_values_and_no_others() {
    assert_eq!(values(|rng| rng.integer(-2..1)), [-2, -1, 0]);
    assert_eq!(values(|rng| rng.integer((Excluded(1), Included(3)))), [2, 3]);
    assert_eq!(values(|rng| rng.integer(254u8..)), [254, 255]);
    assert_eq!(values(|rng| rng.integer(..=i128::MIN + 1)), [i128::MIN, i128::MIN + 1]);
    assert_eq!(values(|rng| rng.integer(u128::MAX - 1..)), [u128::MAX - 1, u128::MAX]);
    assert_eq!(values(|rng| rng.integer::<i8>(..)).len(), 256);
    assert_eq!(values(|rng| rng.integer::<i128>(..) >> 126), [-2, -1, 0, 1]);
    assert_eq!(values(|rng| rng.integer::<u64>(..) >> 62), [0, 1, 2, 3]);
    assert_eq!(values(|rng| rng.number::<U0F128>(..).to_bits() >> 126), [0, 1, 2, 3]);
    assert_eq!(values(|rng| rng.number(-I8F8::DELTA..I8F8::DELTA).to_bits()), [-1, 0]);
    assert_eq!(values(|rng| rng.angle(-Angle::DELTA..=Angle::DELTA).to_bits()), [-1, 0, 1]);
}

#[test]
#[expect(clippy::reversed_empty_ranges)]
fn an_empty_range_gives_its_start_and_draws_one_word() {
    let (mut rng, mut counter) = (Rng::new(1), Rng::new(1));
    let drawn: [i8; 6] = [
        rng.integer(5..5),
        rng.integer(5..=-5),
        rng.integer(127..-128),
        rng.integer(..-128),
        rng.integer((Excluded(127), Unbounded)),
        rng.integer((Excluded(1), Excluded(2))),
    ];
    assert_eq!(drawn, [5, 5, 127, -128, 127, 1]);
    for _ in drawn {
        counter.next_u64();
    }
    assert_eq!(rng, counter);
}

#[test]
fn a_chance_is_certain_outside_zero_to_one() {
    for never in [I16F16::MIN, -I16F16::DELTA, I16F16::ZERO] {
        assert_eq!(values(|rng| rng.chance(never)), [false]);
    }
    for always in [I16F16::ONE, I16F16::MAX] {
        assert_eq!(values(|rng| rng.chance(always)), [true]);
    }
    assert_eq!(values(|rng| rng.chance(U64F0::ONE)), [true]);
    assert_eq!(values(|rng| rng.chance(U0F128::MAX)), [true]);
}

#[test]
fn degenerate_spread_is_as_documented() {
    fn check<V: Vector<Scalar = I32F32>>(forward: V, unit: V) {
        let (mut rng, wide) = (Rng::new(1), Angle::from_degrees(20));
        assert_eq!(rng.spread_direction(V::ZERO, wide), V::ZERO);
        assert_eq!(rng.spread_direction(forward, Angle::ZERO), unit);
        assert_eq!(rng.spread_direction(forward, Angle::MIN), unit);
        assert_eq!(
            rng.clone().spread_direction(forward, Angle::MAX),
            rng.spread_direction(forward, Angle::HALF_TURN)
        );
        assert_eq!(rng.spread_offset(V::ZERO, I32F32::ONE), V::ZERO);
        assert_eq!(rng.spread_offset(forward, I32F32::ZERO), V::ZERO);
        assert_eq!(rng.spread_offset(forward, I32F32::MIN), V::ZERO);
        assert_eq!(rng.point_in_sphere(Sphere::new(forward, I32F32::ZERO)), forward);
        assert_eq!(rng.point_in_sphere(Sphere::new(forward, I32F32::MIN)), forward);
    }
    let (flat, deep) = (Vec2::from_ints(-7, 2), Vec3::from_ints(-7, 2, 5));
    check(flat, flat.normalize());
    check(deep, deep.normalize());
}

/// Draws from every sampler with every mix of the type's extreme values.
fn check_extremes<F: Fixed>() {
    let extremes = [F::MIN, F::ZERO, F::DELTA, F::MAX];
    let mut rng = Rng::new(1);
    for number in 0..256 {
        let [x, y, z, radius] = [0, 2, 4, 6].map(|shift| extremes[number >> shift & 3]);
        let (point, radius) = (Vec3::new(x, y, z), radius.max(F::ZERO));
        let (ball, disc) = (Sphere::new(point, radius), Sphere::new(point.xy(), radius));
        assert!(ball.contains(rng.point_in_sphere(ball)));
        assert!(disc.contains(rng.point_in_sphere(disc)));

        let reach = ball.radius.saturating_add(F::DELTA);
        assert!(rng.spread_offset(point, radius).length() <= reach);
        assert!(rng.spread_offset(point.xy(), radius).length() <= reach);
        let narrow = Angle::from_degrees(10);
        assert!(rng.spread_direction(point, narrow).angle_between(point) < Angle::QUARTER_TURN);
        assert!(
            rng.spread_direction(point.xy(), narrow).angle_between(point.xy())
                < Angle::QUARTER_TURN
        );
    }
}

#[test]
fn extreme_inputs_stay_in_their_shapes() {
    check_extremes::<I0F8>();
    check_extremes::<U16F16>();
    check_extremes::<I32F32>();
    check_extremes::<I2F62>();
    check_extremes::<I128F0>();
    check_extremes::<I0F128>();
}

fn check_mirrors<V: Vector>(forwards: &[V]) {
    let mut rng = Rng::new(1);
    let shoot = |rng: &mut Rng, forward: V| {
        let direction = rng.spread_direction(forward, Angle::from_degrees(7));
        [direction, rng.spread_offset(forward, V::Scalar::from_num(3))]
    };
    for &forward in forwards.iter().cycle().take(100) {
        for axis in (0..V::DIM).filter(|&axis| forward[axis] != V::Scalar::ZERO) {
            let mirror = |mut vector: V| {
                vector[axis] = vector[axis].wrapping_neg();
                vector
            };
            let mut twin = rng.clone();
            assert_eq!(shoot(&mut rng, forward).map(mirror), shoot(&mut twin, mirror(forward)));
            assert_eq!(rng, twin);
        }
    }
}

#[test]
fn spread_mirrors_with_the_line_of_fire() {
    check_mirrors(&[Vec2::<I16F16>::X, Vec2::Y, Vec2::from_ints(-3, 8)]);
    check_mirrors(&[Vec3::<I32F32>::X, Vec3::Y, Vec3::Z, Vec3::from_ints(-3, 8, 1)]);
    check_mirrors(&[Vec3::<I64F64>::from_ints(5, 0, -5)]);
}
