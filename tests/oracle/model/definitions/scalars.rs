//! Bare numbers and angles.

use fixgeo::fixed::types::{I4F4, I16F16, I32F32, I128F0, U0F128};

use super::super::number::{HALF_TURN, Real, int};
use super::{Answer, Layout, Table, count, endless, in_layout, unless_zero};

pub fn define(table: &mut Table) {
    numbers(table);
    angle_arithmetic(table);
    trigonometry(table);
}

fn numbers(t: &mut Table) {
    t.add("mul_nearest", "tt", |c| c.scalar(c.s() * c.s()));
    t.add("div_nearest", "tt", |c| {
        let dividend = c.s();
        unless_zero(c.s(), |divisor| c.scalar(dividend / divisor))
    });
    t.add("mul_div", "ttt", |c| {
        let product = c.s() * c.s();
        unless_zero(c.s(), |divisor| c.scalar(product / divisor))
    });
    t.add("lerp_nearest", "ttt", |c| {
        let (start, end, t) = (c.s(), c.s(), c.s());
        c.scalar(start * (int(1) - t) + end * t)
    });
    t.add("sqrt_nearest", "l", |c| c.scalar(c.s().max(int(0)).sqrt()));
    t.add("checked_sqrt_nearest", "l", |c| match c.s() {
        square if square.is_negative() => Answer::None,
        square => c.scalar(square.sqrt()),
    });
    t.add("inv_sqrt", "l", |c| unless_zero(c.s().max(int(0)), |x| c.scalar(int(1) / x.sqrt())));
    t.add("square_of", "t", |c| {
        let length = c.s();
        c.scalar(length * length.abs())
    });
    let targets = [
        Layout::of::<I4F4>(),
        Layout::of::<I16F16>(),
        Layout::of::<I32F32>(),
        Layout::of::<I128F0>(),
        Layout::of::<U0F128>(),
    ];
    for target in targets {
        t.add(&format!("convert_to_{target}"), "t", move |c| in_layout(target, c.s()));
    }
}

fn wrapped(angle: Real) -> Real {
    int(HALF_TURN) - (int(HALF_TURN) - angle).modulo(int(2 * HALF_TURN))
}

fn angle_arithmetic(t: &mut Table) {
    t.add("angle.add", "aa", |c| count(c.i() + c.i()));
    t.add("angle.sub", "aa", |c| count(c.i() - c.i()));
    t.add("angle.neg", "a", |c| count(-c.i()));
    t.add("angle.abs", "a", |c| count(c.i().abs()));
    t.add("angle.sum", "aaa", |c| count(c.i() + c.i() + c.i()));
    t.add("angle.mul", "ai", |c| count(c.i() * c.i()));
    t.add("angle.div", "ai", |c| {
        let angle = c.i();
        unless_zero(c.i(), |divisor| count(angle / divisor))
    });
    t.add("angle.scale", "at", |c| count(c.i() * c.s()));
    t.add("angle.wrapped", "a", |c| count(wrapped(c.i())));
    t.add("angle.wrapped_positive", "a", |c| count(c.i().modulo(int(2 * HALF_TURN))));
    t.add("angle.angle_to", "aa", |c| count(wrapped(-c.i() + c.i())));
    t.add("angle.angle_between", "aa", |c| count(wrapped(c.i() - c.i()).abs()));
    t.add("angle.rotate_towards", "aaa", |c| {
        let (from, to, most) = (c.i(), c.i(), c.i());
        let gap = wrapped(to - from);
        let turn = most.min(gap.abs()).max(gap.abs() - int(HALF_TURN));
        count(if gap.is_negative() { from - turn } else { from + turn })
    });
    t.add("from_fixed_degrees", "t", |c| count(c.s() * int(HALF_TURN / 180)));
    t.add("to_degrees", "a", |c| c.scalar(c.i() / int(HALF_TURN / 180)));
    t.add("from_radians", "t", |c| count(c.s() * int(HALF_TURN) / Real::pi()));
    t.add("to_radians", "a", |c| c.scalar(c.i() * Real::pi() / int(HALF_TURN)));
}

/// Returns `leg` held to [-1, 1], and the other leg of a triangle whose hypotenuse is one.
fn legs(leg: Real) -> (Real, Real) {
    let leg = leg.max(int(-1)).min(int(1));
    (leg, (int(1) - leg * leg).sqrt())
}

fn trigonometry(t: &mut Table) {
    t.add("sin_cos", "a", |c| {
        let (sin, cos) = c.i().sin_cos();
        c.scalar(sin) + c.scalar(cos)
    });
    t.add("tan", "a", |c| {
        let (sin, cos) = c.i().sin_cos();
        c.scalar(if cos.is_zero() { sin * endless() } else { sin / cos })
    });
    t.add("atan2", "tt", |c| count(Real::atan2(c.s(), c.s())));
    t.add("atan", "t", |c| count(Real::atan2(c.s(), int(1))));
    t.add("asin", "t", |c| {
        let (sin, cos) = legs(c.s());
        count(Real::atan2(sin, cos))
    });
    t.add("acos", "t", |c| {
        let (cos, sin) = legs(c.s());
        count(Real::atan2(sin, cos))
    });
}
