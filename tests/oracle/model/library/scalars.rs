//! Bare numbers and angles.

use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::{I4F4, I16F16, I32F32, I128F0, U0F128};
use fixgeo::{Angle, Divisor, Nearest, Squared};

use super::{Operation, Table, angle, assigned, maybe, scalar};

pub fn add<F: Fixed>(all: &mut Vec<Operation>) {
    let mut t = Table::new::<F>(all, 1);
    t.add("mul_nearest", |c| scalar(c.s::<F>().mul_nearest(c.s())));
    t.add("checked_mul_nearest", |c| maybe(c.s::<F>().checked_mul_nearest(c.s()), scalar));
    t.add("div_nearest", |c| scalar(c.s::<F>().div_nearest(c.s())));
    t.add("checked_div_nearest", |c| maybe(c.s::<F>().checked_div_nearest(c.s()), scalar));
    t.add("mul_div", |c| scalar(c.s::<F>().mul_div(c.s(), c.s())));
    t.add("checked_mul_div", |c| maybe(c.s::<F>().checked_mul_div(c.s(), c.s()), scalar));
    t.add("lerp_nearest", |c| scalar(c.s::<F>().lerp_nearest(c.s(), c.s())));
    t.add("sqrt_nearest", |c| scalar(c.s::<F>().sqrt_nearest()));
    t.add("checked_sqrt_nearest", |c| maybe(c.s::<F>().checked_sqrt_nearest(), scalar));
    t.add("inv_sqrt", |c| scalar(c.s::<F>().inv_sqrt()));
    t.add("checked_inv_sqrt", |c| maybe(c.s::<F>().checked_inv_sqrt(), scalar));
    t.add("div_nearest/prepared", |c| {
        let dividend = c.s::<F>();
        scalar(Divisor::new(c.s()).divide(dividend))
    });
    t.add("checked_div_nearest/prepared", |c| {
        let dividend = c.s::<F>();
        maybe(Divisor::try_new(c.s()).and_then(|by| by.checked_divide(dividend)), scalar)
    });
    t.add("square_of", |c| scalar(Squared::of(c.s::<F>()).narrow()));
    t.add("checked_square_of", |c| maybe(Squared::of(c.s::<F>()).checked_narrow(), scalar));
    t.add("convert_to_I4F4", |c| scalar(c.s::<F>().convert::<I4F4>()));
    t.add("checked_convert_to_I4F4", |c| maybe(c.s::<F>().checked_convert::<I4F4>(), scalar));
    t.add("convert_to_I16F16", |c| scalar(c.s::<F>().convert::<I16F16>()));
    t.add("checked_convert_to_I16F16", |c| maybe(c.s::<F>().checked_convert::<I16F16>(), scalar));
    t.add("convert_to_I32F32", |c| scalar(c.s::<F>().convert::<I32F32>()));
    t.add("checked_convert_to_I32F32", |c| maybe(c.s::<F>().checked_convert::<I32F32>(), scalar));
    t.add("convert_to_I128F0", |c| scalar(c.s::<F>().convert::<I128F0>()));
    t.add("checked_convert_to_I128F0", |c| maybe(c.s::<F>().checked_convert::<I128F0>(), scalar));
    t.add("convert_to_U0F128", |c| scalar(c.s::<F>().convert::<U0F128>()));
    t.add("checked_convert_to_U0F128", |c| maybe(c.s::<F>().checked_convert::<U0F128>(), scalar));

    t.add("angle.scale", |c| angle(c.a().scale(c.s::<F>())));
    t.add("checked_angle.scale", |c| maybe(c.a().checked_scale(c.s::<F>()), angle));
    t.add("from_fixed_degrees", |c| angle(Angle::from_fixed_degrees(c.s::<F>())));
    t.add("checked_from_fixed_degrees", |c| {
        maybe(Angle::checked_from_fixed_degrees(c.s::<F>()), angle)
    });
    t.add("from_radians", |c| angle(Angle::from_radians(c.s::<F>())));
    t.add("checked_from_radians", |c| maybe(Angle::checked_from_radians(c.s::<F>()), angle));
    t.add("to_degrees", |c| scalar(c.a().to_degrees::<F>()));
    t.add("checked_to_degrees", |c| maybe(c.a().checked_to_degrees::<F>(), scalar));
    t.add("to_radians", |c| scalar(c.a().to_radians::<F>()));
    t.add("checked_to_radians", |c| maybe(c.a().checked_to_radians::<F>(), scalar));
    t.add("tan", |c| scalar(c.a().tan::<F>()));
    t.add("checked_tan", |c| maybe(c.a().checked_tan::<F>(), scalar));
    t.add("sin_cos", |c| {
        let (sin, cos) = c.a().sin_cos::<F>();
        scalar(sin) + scalar(cos)
    });
    t.add("sin_cos/apart", |c| {
        let angle = c.a();
        scalar(angle.sin::<F>()) + scalar(angle.cos::<F>())
    });
    t.add("atan2", |c| angle(Angle::atan2(c.s::<F>(), c.s())));
    t.add("atan", |c| angle(Angle::atan(c.s::<F>())));
    t.add("asin", |c| angle(Angle::asin(c.s::<F>())));
    t.add("acos", |c| angle(Angle::acos(c.s::<F>())));
}

pub fn add_angle_arithmetic(all: &mut Vec<Operation>) {
    let mut t = Table::new::<I32F32>(all, 1);
    t.add("angle.add", |c| angle(c.a() + c.a()));
    t.add("angle.add/assign", |c| angle(assigned(c.a(), |a| *a += c.a())));
    t.add("checked_angle.add", |c| maybe(c.a().checked_add(c.a()), angle));
    t.add("angle.sub", |c| angle(c.a() - c.a()));
    t.add("angle.sub/assign", |c| angle(assigned(c.a(), |a| *a -= c.a())));
    t.add("checked_angle.sub", |c| maybe(c.a().checked_sub(c.a()), angle));
    t.add("angle.mul", |c| angle(c.a() * c.i()));
    t.add("angle.mul/assign", |c| angle(assigned(c.a(), |a| *a *= c.i())));
    t.add("checked_angle.mul", |c| maybe(c.a().checked_mul(c.i()), angle));
    t.add("angle.div", |c| angle(c.a() / c.i()));
    t.add("angle.div/assign", |c| angle(assigned(c.a(), |a| *a /= c.i())));
    t.add("checked_angle.div", |c| maybe(c.a().checked_div(c.i()), angle));
    t.add("angle.neg", |c| angle(-c.a()));
    t.add("angle.sum", |c| angle([c.a(), c.a(), c.a()].iter().sum()));
    t.add("angle.abs", |c| angle(c.a().abs()));
    t.add("angle.wrapped", |c| angle(c.a().wrapped()));
    t.add("angle.wrapped_positive", |c| angle(c.a().wrapped_positive()));
    t.add("angle.angle_to", |c| angle(c.a().angle_to(c.a())));
    t.add("angle.angle_between", |c| angle(c.a().angle_between(c.a())));
    t.add("angle.rotate_towards", |c| angle(c.a().rotate_towards(c.a(), c.a())));
}
