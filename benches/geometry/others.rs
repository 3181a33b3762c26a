//! Every other operation, beside one square root of `fixed`'s. The budget is four of them.

use fixgeo::fixed::traits::Fixed;
use fixgeo::{
    Aabb, Angle, Capsule, Divisor, EulerRot, Line, Nearest, Path, Plane, Polygon, Quat, Ray,
    Sector, Segment, Sphere, Transform, Triangle, Vec2, Vec3,
};

use crate::inputs::{Inputs, column};
use crate::ratios::Ratios;

/// Times each operation beside `fixed`'s square root.
macro_rules! rows {
    ($ratios:ident, $inputs:ident, $i:ident; $($name:literal => $operation:expr,)+) => {
        let sqrt = $inputs.time($ratios, concat!("fixed sqrt ", line!()), |i| $inputs.r[i].sqrt());
        $(
            let ours = $inputs.time($ratios, $name, |$i| $operation);
            $ratios.compare(&format!("{} {}", $inputs.name, $name), ours, "fixed sqrt", sqrt);
        )+
    };
}

/// A few operations, to show what a type too wide for the tuned paths costs.
pub fn run_wide<F: Fixed>(ratios: &mut Ratios, inputs: &Inputs<F>) {
    let Inputs { a, b, r, angle, .. } = inputs;
    rows! { ratios, inputs, i;
        "dot" => a[i].dot(b[i]),
        "length" => a[i].length(),
        "normalize" => a[i].normalize(),
        "sin_cos" => angle[i].sin_cos::<F>(),
        "cast at sphere" => Ray::new(a[i], b[i] - a[i]).cast(&Sphere::new(b[i], r[i])),
    }
}

pub fn run<F: Fixed>(ratios: &mut Ratios, inputs: &Inputs<F>) {
    let Inputs { a, b, c, d, r, t, angle, p, q, .. } = inputs;
    let (divisor, sixty_degrees) = (Divisor::new(r[0]), Angle::from_degrees(60));
    rows! { ratios, inputs, i;
        "mul_nearest" => r[i].mul_nearest(t[i]),
        "div_nearest" => a[i].x.div_nearest(r[i]),
        "mul_div" => a[i].x.mul_div(a[i].y, r[i]),
        "sqrt_nearest" => r[i].sqrt_nearest(),
        "inv_sqrt" => r[i].inv_sqrt(),
        "tan" => angle[i].tan::<F>(),
        "acos" => Angle::acos(t[i]),
        "from_radians" => Angle::from_radians(r[i]),
        "to_radians" => angle[i].to_radians::<F>(),
        "to_degrees" => angle[i].to_degrees::<F>(),
        "add" => a[i] + b[i],
        "scale" => a[i] * t[i],
        "prepared divide" => divisor.divide_vector(a[i]),
        "damp" => a[i].damp(t[i]),
        "lerp" => a[i].lerp(b[i], t[i]),
        "centroid of four" => Vec3::centroid([a[i], b[i], c[i], d[i]]),
        "project_onto" => a[i].project_onto(b[i]),
        "reflect" => a[i].reflect(b[i]),
        "distance" => a[i].distance(b[i]),
        "distance_squared" => a[i].distance_squared(b[i]),
        "is_within" => a[i].is_within(b[i], r[i]),
        "move_towards" => a[i].move_towards(b[i], r[i]),
        "clamp_length_max" => a[i].clamp_length_max(r[i]),
        "angle_between" => a[i].angle_between(b[i]),
        "signed_angle" => a[i].signed_angle(b[i], c[i]),
        "angle_to" => a[i].xy().angle_to(b[i].xy()),
        "rotate_angle" => a[i].xy().rotate_angle(angle[i]),
        "rotate_angle at a tie" => Vec2::new(a[i].x | F::DELTA, F::ZERO).rotate_angle(sixty_degrees),
        "rotate_axis" => a[i].rotate_axis(b[i], angle[i]),
        "rotate_towards" => a[i].rotate_towards(b[i], angle[i].abs() / 2),
    }

    rows! { ratios, inputs, i;
        "quat product" => p[i] * q[i],
        "quat rotate" => p[i] * a[i],
        "quat inverse" => p[i].inverse(),
        "quat normalize" => p[i].normalize(),
        "from_axis_angle" => Quat::from_axis_angle(a[i], angle[i]),
        "to_axis_angle" => p[i].to_axis_angle(),
        "from_euler" => Quat::<F>::from_euler(EulerRot::YXZ, angle[i], angle[i / 2], angle[i / 3]),
        "from_rotation_arc" => Quat::from_rotation_arc(a[i], b[i]),
        "look_at" => Quat::look_at(a[i], b[i], c[i]),
        "slerp" => p[i].slerp(q[i], t[i]),
        "transform_point" => Transform::new(p[i], a[i]).transform_point(b[i]),
    }

    let lines = column(|i| Line::new(a[i], b[i]));
    let flat_lines = column(|i| Line::new(a[i].xy(), b[i].xy()));
    let sectors = column(|i| Sector::new(a[i], b[i], angle[i].abs(), r[i].saturating_add(r[i])));
    let corners = column(|i| [a[i], b[i], c[i]].map(Vec3::xy));
    let path = Path::closed(a[..4].iter().copied()).expect("four legs are in range");
    let segment = |i: usize| Segment::new(a[i], b[i]);
    let triangle = |i: usize| Triangle::new(b[i], c[i], d[i]);
    let capsule = |i: usize| Capsule::new(b[i], c[i], r[i]);
    let sphere = |i: usize| Sphere::new(d[i], r[i]);
    rows! { ratios, inputs, i;
        "line new" => Line::new(a[i], b[i]),
        "line distance" => lines[i].distance(c[i]),
        "line closest_point" => lines[i].closest_point(c[i]),
        "line intersection" => flat_lines[i].intersection(flat_lines[i ^ 1]),
        "segment closest_point" => segment(i).closest_point(c[i]),
        "segment distance_squared" => segment(i).distance_squared(c[i]),
        "segment is_within" => segment(i).is_within(c[i], r[i]),
        "segment to segment" => segment(i).distance_to_segment(Segment::new(c[i], d[i])),
        "segment intersection" => Segment::new(a[i].xy(), b[i].xy()).intersection(Segment::new(c[i].xy(), d[i].xy())),
        "plane closest_point" => Plane::new(a[i], b[i]).closest_point(c[i]),
        "triangle contains" => Triangle::new(b[i].xy(), c[i].xy(), d[i].xy()).contains(a[i].xy()),
        "triangle closest_point" => triangle(i).closest_point(a[i]),
        "triangle distance_squared" => triangle(i).distance_squared(a[i]),
        "polygon of three contains" => Polygon::new(&corners[i]).map(|zone| zone.contains(d[i].xy())),
        "sphere closest_point" => sphere(i).closest_point(a[i]),
        "capsule closest_point" => capsule(i).closest_point(a[i]),
        "sector new" => Sector::new(a[i], b[i], angle[i].abs(), r[i]),
        "sector contains" => sectors[i].contains(c[i]),
        "sector closest_point" => sectors[i].closest_point(c[i]),
        "sector distance" => sectors[i].distance(c[i]),
        "sector bounding_box" => sectors[i].bounding_box(),
        "path point_at" => path.point_at(r[i]),
        "path of four locate" => path.locate(b[i]),
    }

    // Rays and sweeps aim at their targets, since a hit costs more than a miss.
    let inward = column(|i| Vec3::centroid([b[i], c[i], d[i]]).unwrap_or_default() - a[i]);
    let at_capsule = column(|i| b[i].midpoint(c[i]) - a[i]);
    let ball = |i: usize| Sphere::new(a[i], t[i]);
    rows! { ratios, inputs, i;
        "sector and sphere" => sectors[i].intersects(&Sphere::new(a[i].midpoint(c[i]), r[i])),
        "sphere and box" => sphere(i).intersects(&Aabb::new(a[i], b[i])),
        "capsule and sphere" => capsule(i).intersects(&sphere(i)),
        "capsule and capsule" => capsule(i).intersects(&Capsule::new(a[i], d[i], r[i])),
        "capsule and box" => capsule(i).intersects(&Aabb::new(a[i], d[i])),
        "sphere separation" => sphere(i).separation(&Sphere::new(d[i].move_towards(a[i], t[i]), r[i])),
        "capsule separation" => capsule(i).separation(&Capsule::new(a[i], d[i], r[i])),
        "cast at sphere" => Ray::new(a[i], d[i] - a[i]).cast(&sphere(i)),
        "cast at capsule" => Ray::new(a[i], at_capsule[i]).cast(&capsule(i)),
        "cast at box" => Ray::new(a[i], at_capsule[i]).cast(&Aabb::new(b[i], c[i])),
        "cast at plane" => Ray::new(a[i], b[i] - a[i]).cast(&Plane::new(b[i], c[i])),
        "cast at triangle" => Ray::new(a[i], inward[i]).cast(&triangle(i)),
        "cast at 2D triangle" => Ray::new(a[i].xy(), inward[i].xy()).cast(&Triangle::new(b[i].xy(), c[i].xy(), d[i].xy())),
        "sweep at sphere" => ball(i).sweep(d[i] - a[i], &sphere(i)),
        "sweep at capsule" => ball(i).sweep(at_capsule[i], &capsule(i)),
        "sweep at plane" => ball(i).sweep(b[i] - a[i], &Plane::new(b[i], c[i])),
    }
}
