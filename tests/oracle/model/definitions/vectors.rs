//! Vectors.

use fixgeo::fixed::types::I16F16;

use super::super::number::{HALF_TURN, Real, int};
use super::space::{Quaternion, Tuple, Vector};
use super::{Layout, Table, count, flag, in_layout, least, maybe, sign, unless_zero};

pub fn define(table: &mut Table) {
    arithmetic(table);
    lengths(table);
    angles(table);
}

fn sum(vectors: &[Vector]) -> Vector {
    vectors.iter().fold(Vector::zero(), |sum, &next| sum + next)
}

fn arithmetic(t: &mut Table) {
    t.add("add", "pd", |c| c.vector(c.v() + c.v()));
    t.add("sub", "pp", |c| c.vector(c.v() - c.v()));
    t.add("neg", "d", |c| c.vector(-c.v()));
    t.add("abs", "d", |c| c.vector(Tuple(c.v().0.map(Real::abs))));
    t.add("min", "pp", |c| c.vector(c.v().zip(c.v(), Real::min)));
    t.add("max", "pp", |c| c.vector(c.v().zip(c.v(), Real::max)));
    t.add("clamp", "ppp", |c| c.vector(c.v().zip(c.v(), Real::max).zip(c.v(), Real::min)));
    t.add("extreme_elements", "p", |c| {
        let parts = &c.v().0[..c.dimensions];
        let [low, high] = [1, -1].map(|way| *least(parts, |&&part| part * int(way)).unwrap());
        c.scalar(low) + c.scalar(high)
    });
    t.add("from_ints", "iii", |c| {
        c.vector(Tuple([(); 3].map(|()| int(i64::try_from(c.next()).unwrap() as i32))))
    });
    t.add("convert", "d", |c| {
        let parts = c.v().0.map(|part| in_layout(Layout::of::<I16F16>(), part));
        parts.into_iter().take(c.dimensions).reduce(|all, next| all + next).unwrap()
    });
    t.add("mul", "dt", |c| c.vector(c.v() * c.s()));
    t.add("mul_int", "di", |c| c.vector(c.v() * c.i()));
    t.add("mul_elements", "dd", |c| c.vector(c.v().zip(c.v(), |a, b| a * b)));
    t.add("div", "dt", |c| {
        let v = c.v();
        unless_zero(c.s(), |divisor| c.vector(v / divisor))
    });
    t.add("div_int", "di", |c| {
        let v = c.v();
        unless_zero(c.i(), |divisor| c.vector(v / divisor))
    });
    t.add("add_scaled", "pdt", |c| c.vector(c.v() + c.v() * c.s()));
    t.add("damp", "dt", |c| {
        let toward_zero = |x: Real| c.steps((x.abs() / c.steps(1)).floor() * x.sign() as i8);
        c.vector(Tuple((c.v() * c.s()).0.map(toward_zero)))
    });
    t.add("lerp", "ppt", |c| {
        let (a, b, t) = (c.v(), c.v(), c.s());
        c.vector(a * (int(1) - t) + b * t)
    });
    t.add("midpoint", "pp", |c| c.vector((c.v() + c.v()) / int(2)));
    t.add("sum", "nppppp", |c| c.vector(sum(&c.list())));
    t.add("centroid", "nppppp", |c| {
        let points = c.list();
        maybe(points.first(), |_| c.vector(sum(&points) / int(points.len())))
    });
    t.add("dot", "dd", |c| c.scalar(c.v().dot(c.v())));
    t.add("dot_sign", "dd", |c| sign(c.v().dot(c.v())));
    t.add("cross", "dd", |c| c.vector(c.v().cross(c.v())));
    t.add("perp", "d", |c| c.vector(Vector::axis(2).cross(c.v())));
    t.add("perp_dot", "dd", |c| c.scalar(c.v().perp_dot(c.v())));
    t.add("project_onto", "dd", |c| c.vector(c.v().along(c.v())));
    t.add("reject_from", "dd", |c| c.vector(c.v().across(c.v())));
    t.add("reflect", "dd", |c| {
        let (v, normal) = (c.v(), c.v());
        c.vector(v.across(normal) - v.along(normal))
    });
}

fn lengths(t: &mut Table) {
    t.add("length", "d", |c| c.scalar(c.v().length()));
    t.add("length_squared", "dld", |c| c.squared(c.v().square()));
    t.add("distance", "pp", |c| c.scalar((c.v() - c.v()).length()));
    t.add("distance_squared", "ppld", |c| c.squared((c.v() - c.v()).square()));
    t.add("is_within", "ppl", |c| flag((c.v() - c.v()).is_within(c.s())));
    t.add("normalize", "d", |c| c.vector(c.v().unit()));
    t.add("try_normalize", "d", |c| maybe(c.v().nonzero(), |v| c.vector(v.unit())));
    t.add("direction_to", "pp", |c| c.vector((-c.v() + c.v()).unit()));
    t.add("with_length", "dl", |c| c.vector(c.v().unit() * c.s()));
    t.add("clamp_length_max", "dl", |c| {
        let v = c.v();
        c.vector(v.unit() * v.length().min(c.s()).max(int(0)))
    });
    t.add("clamp_length_min", "dl", |c| {
        let v = c.v();
        c.vector(v.unit() * v.length().max(c.s()))
    });
    t.add("clamp_length", "dll", |c| {
        let v = c.v();
        c.vector(v.unit() * v.length().max(c.s()).min(c.s()).max(int(0)))
    });
    t.add("move_towards", "ppl", |c| {
        let from = c.v();
        let way = c.v() - from;
        c.vector(from + way.unit() * way.length().min(c.s()))
    });
}

fn angles(t: &mut Table) {
    t.add("from_angle", "a", |c| c.vector(Vector::axis(0).turned(Vector::axis(1), c.i())));
    t.add("to_angle", "d", |c| {
        let [x, y, _] = c.v().0;
        count(Real::atan2(y, x))
    });
    t.add("angle_between", "dd", |c| count(c.v().angle_between(c.v())));
    let signed = |a: Vector, b: Vector, axis: Vector| {
        let size = a.angle_between(b);
        count(if a.cross(b).dot(axis).is_negative() { -size } else { size })
    };
    t.add("angle_to", "dd", move |c| signed(c.v(), c.v(), Vector::axis(2)));
    t.add("signed_angle", "ddd", move |c| signed(c.v(), c.v(), c.v()));
    t.add("rotate_angle", "da", |c| {
        let v = c.v();
        c.vector(v.turned(v.left(), c.i()))
    });
    t.add("rotate_axis", "dda", |c| {
        let v = c.v();
        c.vector(Quaternion::about(c.v(), c.i()).rotate(v))
    });
    t.add("rotate_towards", "dda", |c| {
        let (v, target, most) = (c.v(), c.v(), c.i());
        let gap = v.angle_between(target);
        c.vector(if v.is_zero() || target.is_zero() {
            v
        } else if most >= gap {
            target.unit() * v.length()
        } else if most <= gap - int(HALF_TURN) {
            -target.unit() * v.length()
        } else {
            v.turned(target.across(v).nonzero().unwrap_or(v.left()), most)
        })
    });
}
