//! Vectors.

use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::I16F16;
use fixgeo::{Vec2, Vec3};

use super::{
    Actual, Operation, Table, angle, assigned, count, flag, maybe, scalar, squared, vector,
};

fn elements(values: &[I16F16]) -> Actual {
    values.iter().map(|&value| scalar(value)).reduce(|all, next| all + next).unwrap()
}

/// Adds the methods that both vector types have, though no trait does.
macro_rules! shared {
    ($t:ident, $V:ty) => {
        $t.add("add", |c| vector(c.v::<$V>() + c.v::<$V>()));
        $t.add("add/assign", |c| vector(assigned(c.v::<$V>(), |v| *v += c.v::<$V>())));
        $t.add("checked_add", |c| maybe(c.v::<$V>().checked_add(c.v()), vector));
        $t.add("sub", |c| vector(c.v::<$V>() - c.v::<$V>()));
        $t.add("sub/assign", |c| vector(assigned(c.v::<$V>(), |v| *v -= c.v::<$V>())));
        $t.add("checked_sub", |c| maybe(c.v::<$V>().checked_sub(c.v()), vector));
        $t.add("mul", |c| vector(c.v::<$V>() * c.s::<F>()));
        $t.add("mul/assign", |c| vector(assigned(c.v::<$V>(), |v| *v *= c.s::<F>())));
        $t.add("checked_mul", |c| maybe(c.v::<$V>().checked_mul(c.s()), vector));
        $t.add("div", |c| vector(c.v::<$V>() / c.s::<F>()));
        $t.add("div/assign", |c| vector(assigned(c.v::<$V>(), |v| *v /= c.s::<F>())));
        $t.add("checked_div", |c| maybe(c.v::<$V>().checked_div(c.s()), vector));
        $t.add("neg", |c| vector(-c.v::<$V>()));
        $t.add("checked_neg", |c| maybe(c.v::<$V>().checked_neg(), vector));
        $t.add("mul_int", |c| vector(c.v::<$V>().mul_int(c.i())));
        $t.add("checked_mul_int", |c| maybe(c.v::<$V>().checked_mul_int(c.i()), vector));
        $t.add("div_int", |c| vector(c.v::<$V>().div_int(c.i())));
        $t.add("checked_div_int", |c| maybe(c.v::<$V>().checked_div_int(c.i()), vector));
        $t.add("mul_elements", |c| vector(c.v::<$V>().mul_elements(c.v())));
        $t.add("checked_mul_elements", |c| maybe(c.v::<$V>().checked_mul_elements(c.v()), vector));
        $t.add("add_scaled", |c| vector(c.v::<$V>().add_scaled(c.v(), c.s())));
        $t.add("checked_add_scaled", |c| {
            maybe(c.v::<$V>().checked_add_scaled(c.v(), c.s()), vector)
        });
        $t.add("lerp", |c| vector(c.v::<$V>().lerp(c.v(), c.s())));
        $t.add("checked_lerp", |c| maybe(c.v::<$V>().checked_lerp(c.v(), c.s()), vector));
        $t.add("dot", |c| scalar(c.v::<$V>().dot(c.v())));
        $t.add("checked_dot", |c| maybe(c.v::<$V>().checked_dot(c.v()), scalar));
        $t.add("length", |c| scalar(c.v::<$V>().length()));
        $t.add("checked_length", |c| maybe(c.v::<$V>().checked_length(), scalar));
        $t.add("distance", |c| scalar(c.v::<$V>().distance(c.v())));
        $t.add("checked_distance", |c| maybe(c.v::<$V>().checked_distance(c.v()), scalar));
        $t.add("abs", |c| vector(c.v::<$V>().abs()));
        $t.add("min", |c| vector(c.v::<$V>().min(c.v())));
        $t.add("max", |c| vector(c.v::<$V>().max(c.v())));
        $t.add("clamp", |c| vector(c.v::<$V>().clamp(c.v(), c.v())));
        $t.add("damp", |c| vector(c.v::<$V>().damp(c.s())));
        $t.add("midpoint", |c| vector(c.v::<$V>().midpoint(c.v())));
        $t.add("project_onto", |c| vector(c.v::<$V>().project_onto(c.v())));
        $t.add("reject_from", |c| vector(c.v::<$V>().reject_from(c.v())));
        $t.add("reflect", |c| vector(c.v::<$V>().reflect(c.v())));
        $t.add("normalize", |c| vector(c.v::<$V>().normalize()));
        $t.add("direction_to", |c| vector(c.v::<$V>().direction_to(c.v())));
        $t.add("with_length", |c| vector(c.v::<$V>().with_length(c.s())));
        $t.add("clamp_length_max", |c| vector(c.v::<$V>().clamp_length_max(c.s())));
        $t.add("clamp_length_min", |c| vector(c.v::<$V>().clamp_length_min(c.s())));
        $t.add("clamp_length", |c| vector(c.v::<$V>().clamp_length(c.s(), c.s())));
        $t.add("move_towards", |c| vector(c.v::<$V>().move_towards(c.v(), c.s())));
        $t.add("rotate_towards", |c| vector(c.v::<$V>().rotate_towards(c.v(), c.a())));
        $t.add("try_normalize", |c| maybe(c.v::<$V>().try_normalize(), vector));
        $t.add("sum", |c| vector(c.list::<$V>().iter().sum::<$V>()));
        $t.add("centroid", |c| maybe(<$V>::centroid(c.list()), vector));
        $t.add("dot_sign", |c| count(c.v::<$V>().dot_sign(c.v()) as i64));
        $t.add("is_within", |c| flag(c.v::<$V>().is_within(c.v(), c.s())));
        $t.add("length_squared", |c| squared::<$V>(c.v::<$V>().length_squared(), c));
        $t.add("distance_squared", |c| squared::<$V>(c.v::<$V>().distance_squared(c.v()), c));
        $t.add("angle_between", |c| angle(c.v::<$V>().angle_between(c.v())));
        $t.add("convert", |c| elements(&c.v::<$V>().convert().to_array()));
        $t.add("checked_convert", |c| {
            maybe(c.v::<$V>().checked_convert(), |v| elements(&v.to_array()))
        });
        $t.add("extreme_elements", |c| {
            let v = c.v::<$V>();
            scalar(v.min_element()) + scalar(v.max_element())
        });
    };
}

pub fn add<F: Fixed>(all: &mut Vec<Operation>) {
    let mut t = Table::new::<F>(all, 2);
    shared!(t, Vec2<F>);
    t.add("from_ints", |c| vector(Vec2::<F>::from_ints(c.i() as i32, c.i() as i32)));
    t.add("perp", |c| vector(c.v2::<F>().perp()));
    t.add("perp_dot", |c| scalar(c.v2::<F>().perp_dot(c.v())));
    t.add("checked_perp_dot", |c| maybe(c.v2::<F>().checked_perp_dot(c.v()), scalar));
    t.add("from_angle", |c| vector(Vec2::<F>::from_angle(c.a())));
    t.add("to_angle", |c| angle(c.v2::<F>().to_angle()));
    t.add("angle_to", |c| angle(c.v2::<F>().angle_to(c.v())));
    t.add("rotate_angle", |c| vector(c.v2::<F>().rotate_angle(c.a())));

    let mut t = Table::new::<F>(all, 3);
    shared!(t, Vec3<F>);
    t.add("from_ints", |c| vector(Vec3::<F>::from_ints(c.i() as i32, c.i() as i32, c.i() as i32)));
    t.add("cross", |c| vector(c.v3::<F>().cross(c.v())));
    t.add("checked_cross", |c| maybe(c.v3::<F>().checked_cross(c.v()), vector));
    t.add("signed_angle", |c| angle(c.v3::<F>().signed_angle(c.v(), c.v())));
    t.add("rotate_axis", |c| vector(c.v3::<F>().rotate_axis(c.v(), c.a())));
}
