//! The hot operations, beside the textbook formulas and other libraries.

use cordic::CordicNumber;
use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::I32F32;
use fixgeo::{Aabb, Angle, Capsule, Ray, Sector, Segment, Sphere, Triangle, Vec3};
use nalgebra::{Quaternion, RealField, UnitQuaternion, Vector3};
use parry3d::math::{Pose, Vector};
use parry3d::query::{self, RayCast};
use parry3d::shape;

use crate::inputs::{Inputs, column};
use crate::ratios::Ratios;

/// The formulas on `fixed`'s own operators, which round each term and wrap.
mod textbook {
    use super::{Fixed, Vec3};

    pub fn sub<F: Fixed>(a: Vec3<F>, b: Vec3<F>) -> Vec3<F> {
        Vec3::new(a.x - b.x, a.y - b.y, a.z - b.z)
    }

    pub fn dot<F: Fixed>(a: Vec3<F>, b: Vec3<F>) -> F {
        a.x * b.x + a.y * b.y + a.z * b.z
    }

    pub fn cross<F: Fixed>(a: Vec3<F>, b: Vec3<F>) -> Vec3<F> {
        Vec3::new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }

    pub fn length<F: Fixed>(v: Vec3<F>) -> F {
        dot(v, v).sqrt()
    }

    pub fn over<F: Fixed>(v: Vec3<F>, s: F) -> Vec3<F> {
        Vec3::new(v.x / s, v.y / s, v.z / s)
    }

    pub fn segment_distance<F: Fixed>(a: Vec3<F>, b: Vec3<F>, p: Vec3<F>) -> F {
        let (d, w) = (sub(b, a), sub(p, a));
        let t = (dot(w, d) / dot(d, d)).clamp(F::ZERO, F::from_num(1));
        length(sub(w, Vec3::new(d.x * t, d.y * t, d.z * t)))
    }
}

fn float<F: Fixed>(v: Vec3<F>) -> glam034::Vec3 {
    v.to_array().map(F::to_num::<f32>).into()
}

pub fn run<F, N>(ratios: &mut Ratios, inputs: &Inputs<F>, to_nalgebra: fn(F::Bits) -> N)
where
    F: Fixed + CordicNumber + fixed_analytics::CordicNumber,
    N: RealField + Copy,
{
    let Inputs { r, angle, p, .. } = inputs;
    // Within ±1000 the textbook formulas overflow a 32-bit type, so all sides get ±31 there.
    let shrink = if size_of::<F>() < 8 { 32 } else { 1 };
    let [a, b, c] =
        [&inputs.a, &inputs.b, &inputs.c].map(|points| column(|i| points[i].div_int(shrink)));
    let [fa, fb, fc] = [&a, &b, &c].map(|points| column(|i| float(points[i])));
    let number = |value: F| to_nalgebra(value.to_bits());
    let [na, nb] =
        [&a, &b].map(|points| column(|i| Vector3::from(points[i].to_array().map(number))));
    let radians = column(|i| angle[i].to_radians::<F>());
    let float_radians = column(|i| radians[i].to_num::<f32>());

    macro_rules! row {
        ($name:literal, $ours:expr $(, $peer:literal => $theirs:expr)+ $(,)?) => {
            let ours = inputs.time(ratios, concat!($name, "/fixgeo"), $ours);
            $(
                let theirs = inputs.time(ratios, concat!($name, "/", $peer), $theirs);
                ratios.compare(&format!("{} {}", inputs.name, $name), ours, $peer, theirs);
            )+
        };
    }

    row!("dot", |i| a[i].dot(b[i]),
        "textbook" => |i| textbook::dot(a[i], b[i]),
        "nalgebra" => |i| na[i].dot(&nb[i]),
        "glam f32" => |i| fa[i].dot(fb[i]));
    row!("cross", |i| a[i].cross(b[i]),
        "textbook" => |i| textbook::cross(a[i], b[i]),
        "nalgebra" => |i| na[i].cross(&nb[i]),
        "glam f32" => |i| fa[i].cross(fb[i]));
    row!("length", |i| a[i].length(),
        "textbook" => |i| textbook::length(a[i]),
        "nalgebra" => |i| na[i].norm(),
        "fixed_analytics" => |i| fixed_analytics::sqrt(textbook::dot(a[i], a[i])),
        "glam f32" => |i| fa[i].length());
    row!("normalize", |i| a[i].normalize(),
        "textbook" => |i| textbook::over(a[i], textbook::length(a[i])),
        "nalgebra" => |i| na[i].normalize(),
        "glam f32" => |i| fa[i].normalize());
    row!("divide", |i| a[i] / r[i],
        "textbook" => |i| textbook::over(a[i], r[i]),
        "one division" => |i| a[i].x / r[i]);
    row!("segment distance", |i| Segment::new(a[i], b[i]).distance(c[i]),
    "textbook" => |i| textbook::segment_distance(a[i], b[i], c[i]),
    "glam f32" => |i| {
        let (d, w) = (fb[i] - fa[i], fc[i] - fa[i]);
        (w - d * (w.dot(d) / d.dot(d)).clamp(0.0, 1.0)).length()
    });

    // The range takes in nearly every point, so that the angle is tested on both sides.
    let (apex, forward, range) =
        (b[0].div_int(8), b[1].normalize(), F::saturating_from_num(1600 / shrink));
    let half_angle = Angle::from_degrees(45);
    let (sector, cosine) = (Sector::new(apex, forward, half_angle, range), half_angle.cos::<F>());
    let (float_apex, float_forward) = (float(apex), float(forward));
    let (float_range, float_cosine) = (range.to_num::<f32>(), cosine.to_num::<f32>());
    row!("sector contains", |i| sector.contains(a[i]),
    "textbook" => |i| {
        let offset = textbook::sub(a[i], apex);
        let length = textbook::length(offset);
        length <= range && textbook::dot(textbook::over(offset, length), forward) >= cosine
    },
    "glam f32" => |i| {
        let offset = fa[i] - float_apex;
        offset.length() <= float_range && offset.normalize().dot(float_forward) >= float_cosine
    });

    row!("sin_cos", |i| angle[i].sin_cos::<F>(),
        "cordic" => |i| cordic::sin_cos(radians[i]),
        "fixed_analytics" => |i| fixed_analytics::sin_cos(radians[i]),
        "f32" => |i| float_radians[i].sin_cos());
    // cordic divides y by x, which overflows where x is tiny.
    let x = column(|i| a[i].x + F::saturating_from_num(if a[i].x < F::ZERO { -1 } else { 1 }));
    row!("atan2", |i| Angle::atan2(a[i].y, x[i]),
        "cordic" => |i| cordic::atan2(a[i].y, x[i]),
        "fixed_analytics" => |i| fixed_analytics::atan2(a[i].y, x[i]),
        "f32" => |i| fa[i].y.atan2(fa[i].x));

    let nq =
        column(|i| UnitQuaternion::new_unchecked(Quaternion::from(p[i].to_array().map(number))));
    let fq = column(|i| glam034::Quat::from_array(p[i].to_array().map(F::to_num)));
    row!("rotate by a quaternion", |i| p[i] * a[i],
        "nalgebra" => |i| nq[i] * na[i],
        "glam f32" => |i| fq[i] * fa[i]);
}

/// Every ray is aimed at its target, since a hit costs more than a miss.
pub fn run_casts(ratios: &mut Ratios, inputs: &Inputs<I32F32>) {
    let Inputs { a, b, c, d, r, .. } = inputs;
    let vector = |v: Vec3<I32F32>| Vector::from_array(v.to_array().map(|x| x.to_num()));
    let middle = column(|i| b[i].midpoint(c[i]));
    let rays = column(|i| Ray::new(a[i], middle[i].lerp(d[i], I32F32::from_num(0.01)) - a[i]));
    let float_rays = column(|i| query::Ray::new(vector(a[i]), vector(rays[i].direction)));
    let at = column(|i| Pose::from_translation(vector(middle[i])));

    let mut row = |name: &str, ours: &dyn Fn(usize) -> bool, theirs: &dyn Fn(usize) -> bool| {
        let ours = inputs.time(ratios, &format!("{name}/fixgeo"), ours);
        let theirs = inputs.time(ratios, &format!("{name}/parry3d"), theirs);
        ratios.compare(&format!("{} {name}", inputs.name), ours, "parry3d f32", theirs);
    };
    let hits = |hit| std::hint::black_box::<Option<fixgeo::Hit<_>>>(hit).is_some();
    let float_hits = |shape: &dyn RayCast, pose: &Pose, i: usize| {
        std::hint::black_box(shape.cast_ray_and_get_normal(pose, &float_rays[i], f32::MAX, true))
            .is_some()
    };

    let balls = column(|i| shape::Ball::new(r[i].to_num()));
    row("ray at a sphere", &|i| hits(rays[i].cast(&Sphere::new(middle[i], r[i]))), &|i| {
        float_hits(&balls[i], &at[i], i)
    });
    let capsules = column(|i| shape::Capsule::new(vector(b[i]), vector(c[i]), r[i].to_num()));
    row("ray at a capsule", &|i| hits(rays[i].cast(&Capsule::new(b[i], c[i], r[i]))), &|i| {
        float_hits(&capsules[i], &Pose::IDENTITY, i)
    });
    let boxes = column(|i| Aabb::new(b[i], c[i]));
    let cuboids = column(|i| shape::Cuboid::new(vector(boxes[i].size()) / 2.0));
    row("ray at a box", &|i| hits(rays[i].cast(&boxes[i])), &|i| {
        float_hits(&cuboids[i], &at[i], i)
    });
    let triangles = column(|i| shape::Triangle::new(vector(b[i]), vector(c[i]), vector(d[i])));
    row("ray at a triangle", &|i| hits(rays[i].cast(&Triangle::new(b[i], c[i], d[i]))), &|i| {
        float_hits(&triangles[i], &Pose::IDENTITY, i)
    });
    let others = column(|i| shape::Capsule::new(vector(a[i]), vector(d[i]), r[i].to_num()));
    row(
        "capsule overlap",
        &|i| Capsule::new(b[i], c[i], r[i]).intersects(&Capsule::new(a[i], d[i], r[i])),
        &|i| {
            query::intersection_test(&Pose::IDENTITY, &capsules[i], &Pose::IDENTITY, &others[i])
                .is_ok()
        },
    );
}
