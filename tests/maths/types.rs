//! How the new types mix with the old, and their stored forms.

use std::collections::BTreeMap;

use fixgeo::aim::Shot;
use fixgeo::fixed::types::{I16F16, I32F32};
use fixgeo::{
    Angle, CubicBezier, Fx, Mat2, Mat3, QuadraticBezier, Transform2, Vec2, Vec3, Vector, VectorKey,
    VectorMath, checksum, degrees, diff, fx, lit, vec2, vec3,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

type Number = Fx<I16F16>;

#[test]
fn a_bare_number_on_either_side_follows_the_rule() {
    let (bare, near_one): (I16F16, Number) = (I16F16::from_bits(-49), fx!(0.99));
    assert_eq!([near_one * bare, bare * near_one], [Fx(bare); 2]);
    assert_eq!([bare / near_one, Fx(bare) / near_one.0], [Fx(bare); 2]);
    assert_eq!([I16F16::MAX + near_one, near_one - I16F16::MIN], [Number::MAX; 2]);
    assert_eq!([bare < near_one, near_one > bare, near_one < 1, near_one == near_one.0], [true; 4]);

    let mut health: Number = fx!(10);
    health -= 3;
    health *= fx!(1.5);
    health /= I16F16::from_num(2);
    health %= fx!(4);
    assert_eq!(health, fx!(1.25));
    assert_eq!(health.clamp(fx!(3), fx!(2)), 2);
    assert_eq!((health * Vec2::X, health * degrees!(8)), (vec2!(1.25, 0), Angle::from_degrees(10)));
}

#[test]
fn a_vector_still_has_one_factor() {
    let doubled = Vec3::<I32F32>::ONE * 2_i16.into();
    assert_eq!(doubled, vec3!(2, 2, 2));
    assert_eq!(size_of::<Number>(), size_of::<I16F16>());
}

#[test]
fn a_wrapped_number_is_stored_as_a_bare_one() {
    #[derive(Serialize, Deserialize)]
    struct Bare(#[serde(with = "fixgeo::number")] I16F16);
    #[derive(Serialize, Deserialize)]
    struct Wrapped(Number);

    let (bare, wrapped) = (Bare(lit!(-0.1)), Wrapped(fx!(-0.1)));
    assert_eq!(serde_json::to_string(&wrapped).unwrap(), serde_json::to_string(&bare).unwrap());
    assert_eq!(postcard::to_allocvec(&wrapped), postcard::to_allocvec(&bare));
    assert_eq!(checksum(&wrapped).unwrap(), checksum(&bare).unwrap());
    assert_eq!(serde_json::from_str::<Wrapped>("-0.1").unwrap().0, wrapped.0);
    assert_eq!(" −0.1f ".parse(), Ok(wrapped.0));
    assert_eq!(format!("{0} {0:?} {0:>8.3}", wrapped.0), "-0.1 -0.1   -0.100");
    assert_eq!(
        diff(&wrapped, &Wrapped(fx!(2))).unwrap().to_string(),
        diff(&bare, &Bare(lit!(2))).unwrap().to_string()
    );
}

#[track_caller]
fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    value: T,
    json: &str,
) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(), value);
}

#[test]
fn the_stored_forms_are_pinned() {
    let [a, b]: [Vec2<I16F16>; 2] = [vec2!(1, 2), vec2!(0.5, -3)];
    let json = |form: &str| form.replace('A', r#"["1","2"]"#).replace('B', r#"["0.5","-3"]"#);
    assert_stored(Mat2::from_cols(a, b), &json(r#"{"x_axis":A,"y_axis":B}"#));
    assert_stored(
        Mat3::<I16F16>::IDENTITY,
        r#"{"x_axis":["1","0","0"],"y_axis":["0","1","0"],"z_axis":["0","0","1"]}"#,
    );
    assert_stored(
        Transform2::new(degrees!(22.5), a),
        &json(r#"{"rotation":"22.5","translation":A}"#),
    );
    assert_stored(Shot { time: lit!(1.5), velocity: b }, &json(r#"{"time":"1.5","velocity":B}"#));
    assert_stored(QuadraticBezier::new(a, b, a), &json(r#"{"start":A,"control":B,"end":A}"#));
    assert_stored(
        CubicBezier::new(a, b, a, b),
        &json(r#"{"start":A,"start_control":B,"end_control":A,"end":B}"#),
    );
    assert_stored(VectorKey(a), &json("A"));
}

#[test]
fn a_turned_point_on_a_tie_is_rounded_after_the_translation() {
    let steps = |x, y| Vec2::new(I16F16::from_bits(x), I16F16::from_bits(y));
    let place = |degrees, offset, point| {
        Transform2::new(Angle::from_degrees(degrees), offset).transform_point(point)
    };
    // One step along x turns to (0.5, 0.87), (-0.5, 0.87) and (0.87, 0.5).
    assert_eq!(place(60, steps(1, 1), steps(1, 0)), steps(2, 2));
    assert_eq!(place(60, steps(2, 2), steps(1, 0)), steps(2, 3));
    assert_eq!(place(120, steps(1, 1), steps(1, 0)), steps(0, 2));
    assert_eq!(place(30, steps(2, -1), steps(1, 0)), steps(3, 0));
    assert_eq!(place(-60, steps(2, 3), steps(0, 1)), steps(3, 4));
}

#[test]
fn matrices_are_laid_out_by_columns() {
    let entries = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(I16F16::from_num);
    let matrix = Mat3::from_cols_array(entries);
    assert_eq!((matrix.col(1), matrix.row(1)), (vec3!(4, 5, 6), vec3!(2, 5, 8)));
    assert_eq!((matrix.transpose().y_axis, matrix.to_cols_array()), (matrix.row(1), entries));
    assert_eq!((matrix + matrix, matrix - matrix), (-matrix * I16F16::from_num(-2), Mat3::ZERO));
    assert_eq!((Mat3::default() * matrix, matrix.try_inverse()), (matrix, None));
}

#[test]
#[should_panic(expected = "determinant is zero")]
fn a_flat_matrix_has_no_inverse() {
    let _ = Mat2::<I16F16>::ZERO.inverse();
}

#[test]
fn keys_sort_by_each_axis_in_turn_and_checksum_as_vectors() {
    let sorted: [Vec3<I16F16>; 4] =
        [vec3!(-1, 9, 9), vec3!(0, 0, 9), vec3!(0, 1, -2), vec3!(0, 1, 0)];
    let map = BTreeMap::from([3, 1, 0, 2].map(|at| (VectorKey(sorted[at]), at)));
    assert!(map.values().copied().eq(0..4));
    assert_eq!(checksum(&sorted.map(VectorKey)).unwrap(), checksum(&sorted).unwrap());
}

#[test]
fn generic_methods_give_what_a_flat_vector_does() {
    macro_rules! results {
        ($a:ident, $b:ident, $t:ident) => {
            (
                [
                    $a.min($b),
                    $a.max($b),
                    $a.abs(),
                    $a.reflect($b),
                    $a.slerp($b, $t),
                    $a.normalize(),
                ],
                [$a.rotate_towards(-$a, degrees!(20)), $a.move_towards($b, $t), $a.div_int(3)],
                [$a.dot($b), $a.distance($b), $a.min_element(), (-$a).max_element()],
                ($a.angle_between($b), $a.try_normalize(), $a.distance_squared($b)),
            )
        };
    }
    type Results<V, F> = ([V; 6], [V; 3], [F; 4], (Angle, Option<V>, fixgeo::Squared<F>));
    fn generic<V: Vector>(a: V, b: V, t: V::Scalar) -> Results<V, V::Scalar> {
        results!(a, b, t)
    }
    let (a, b, t): (Vec2<I16F16>, Vec2<I16F16>, I16F16) = (vec2!(3, 0.7), vec2!(-9, 2), lit!(0.3));
    assert_eq!(generic(a, b, t), results!(a, b, t));
}
