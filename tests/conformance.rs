//! The cases in `vectors/`, bit for bit.
//!
//! A line is `name TYPE arguments = results`. Every number is raw bits, a vector is its components
//! in order, true is 1, and `none` is `None`. A name that takes vectors ends in their dimension.
//! A shape is its kind and then its parts, and `any` is a number that is not unique.

#[expect(unused_imports)]
#[path = "convex/model/any_shape.rs"]
mod any_shape;
mod layouts;

use std::str::SplitWhitespace;

use fixgeo::fixed::traits::Fixed;
use fixgeo::{
    Aabb, Angle, Capsule, Hit, Hull, Line, Plane, Quat, Ray, Sector, Segment, Sphere, Triangle,
    Vec2, Vec3, Vector,
};

use crate::any_shape::{AnyShape, Space};
use crate::layouts::in_layout;

struct Arguments<'a>(SplitWhitespace<'a>);

impl Arguments<'_> {
    fn number<F: Fixed>(&mut self) -> F {
        F::from_bits(self.0.next().unwrap().parse().unwrap())
    }

    fn angle(&mut self) -> Angle {
        Angle::from_bits(self.0.next().unwrap().parse().unwrap())
    }

    fn vector<V: Vector>(&mut self) -> V {
        let mut vector = V::ZERO;
        (0..V::DIM).for_each(|axis| vector[axis] = self.number());
        vector
    }

    fn shape<V: Space>(&mut self) -> AnyShape<V> {
        match self.0.next().unwrap() {
            "sphere" => AnyShape::Sphere(Sphere::new(self.vector(), self.number())),
            "capsule" => {
                AnyShape::Capsule(Capsule::new(self.vector(), self.vector(), self.number()))
            }
            "aabb" => AnyShape::Aabb(Aabb::new(self.vector(), self.vector())),
            "obb" => AnyShape::Obb(V::obb(self.vector(), &self.vectors(V::DIM))),
            "segment" => AnyShape::Segment(Segment::new(self.vector(), self.vector())),
            "triangle" => {
                AnyShape::Triangle(Triangle::new(self.vector(), self.vector(), self.vector()))
            }
            "hull" => {
                let count = self.0.next().unwrap().parse().unwrap();
                AnyShape::Hull(Hull::new(self.vectors(count)).unwrap())
            }
            kind => panic!("no shape is named {kind}"),
        }
    }

    fn vectors<V: Vector>(&mut self, count: usize) -> Vec<V> {
        (0..count).map(|_| self.vector()).collect()
    }

    fn quat<F: Fixed>(&mut self) -> Quat<F> {
        Quat::from_array([(); 4].map(|()| self.number()))
    }
}

fn numbers<F: Fixed>(values: impl IntoIterator<Item = F>) -> String {
    values.into_iter().map(|value| value.to_bits().to_string()).collect::<Vec<_>>().join(" ")
}

fn number<F: Fixed>(value: F) -> String {
    numbers([value])
}

fn vector<V: Vector>(value: V) -> String {
    numbers((0..V::DIM).map(|axis| value[axis]))
}

fn angle(value: Angle) -> String {
    value.to_bits().to_string()
}

fn truth(value: bool) -> String {
    u8::from(value).to_string()
}

fn hit<V: Vector>(hit: Option<Hit<V>>) -> String {
    hit.map_or("none".into(), |hit| format!("{} {}", number(hit.distance), vector(hit.point)))
}

/// Answers the cases for the methods that `Vec2` and `Vec3` each have under the same name.
macro_rules! vector_case {
    ($vector:ty, $name:expr, $arguments:expr) => {{
        let (name, rest) = ($name, $arguments);
        let a: $vector = rest.vector();
        match name {
            "add" => vector(a + rest.vector()),
            "sub" => vector(a - rest.vector()),
            "scale" => vector(a * rest.number()),
            "div" => vector(a / rest.number()),
            "dot" => number(a.dot(rest.vector())),
            "length" => number(a.length()),
            "normalize" => a.try_normalize().map_or("none".into(), vector),
            "distance" => number(a.distance(rest.vector())),
            "is_within" => truth(a.is_within(rest.vector(), rest.number())),
            "cmp_distance" => {
                let first = a.distance_squared(rest.vector());
                (first.cmp(&a.distance_squared(rest.vector())) as i8).to_string()
            }
            "project_onto" => vector(a.project_onto(rest.vector())),
            "reject_from" => vector(a.reject_from(rest.vector())),
            "reflect" => vector(a.reflect(rest.vector())),
            "lerp" => vector(a.lerp(rest.vector(), rest.number())),
            "move_towards" => vector(a.move_towards(rest.vector(), rest.number())),
            "clamp_length_max" => vector(a.clamp_length_max(rest.number())),
            "centroid" => {
                let points = [a].into_iter().chain((1..6).map(|_| rest.vector()));
                vector(<$vector>::centroid(points).unwrap())
            }
            "angle_between" => angle(a.angle_between(rest.vector())),
            _ => shape_case(name, a, rest),
        }
    }};
}

fn shape_case<V: Vector>(name: &str, a: V, rest: &mut Arguments) -> String {
    let b = rest.vector();
    let (line, segment, ray) = (Line::new(a, b), Segment::new(a, b), Ray::new(a, b));
    match name {
        "sector_contains" => {
            truth(Sector::new(a, b, rest.angle(), rest.number()).contains(rest.vector()))
        }
        "line_closest" => vector(line.closest_point(rest.vector())),
        "line_distance" => number(line.distance(rest.vector())),
        "line_is_within" => truth(line.is_within(rest.vector(), rest.number())),
        "segment_closest" => vector(segment.closest_point(rest.vector())),
        "segment_distance" => number(segment.distance(rest.vector())),
        "segment_is_within" => truth(segment.is_within(rest.vector(), rest.number())),
        "segment_gap" => {
            number(segment.distance_to_segment(Segment::new(rest.vector(), rest.vector())))
        }
        "triangle_contains" => truth(Triangle::new(a, b, rest.vector()).contains(rest.vector())),
        "triangle_closest" => {
            vector(Triangle::new(a, b, rest.vector()).closest_point(rest.vector()))
        }
        "cast_sphere" => hit(ray.cast(&Sphere::new(rest.vector(), rest.number()))),
        "cast_aabb" => hit(ray.cast(&Aabb::new(rest.vector(), rest.vector()))),
        "cast_capsule" => hit(ray.cast(&Capsule::new(rest.vector(), rest.vector(), rest.number()))),
        "cast_plane" => hit(ray.cast(&Plane::new(rest.vector(), rest.vector()))),
        "cast_triangle" => {
            hit(ray.cast(&Triangle::new(rest.vector(), rest.vector(), rest.vector())))
        }
        _ => panic!("no case is named {name}"),
    }
}

fn pair_case<V: Space>(name: &str, rest: &mut Arguments) -> String {
    let (a, b) = (rest.shape::<V>(), rest.shape());
    let length_and_way = match name {
        "intersects" => return truth(a.answers(&b).intersects),
        "distance_to" => return number(a.answers(&b).distance),
        "separation" => a.answers(&b).separation.map(|out| (out.depth, out.direction)),
        "sweep" => a.sweep(rest.vector(), &b).unwrap().map(|hit| (hit.distance, hit.normal)),
        _ => panic!("no case is named {name}"),
    };
    length_and_way
        .map_or("none".into(), |(length, way)| format!("{} {}", number(length), vector(way)))
}

fn answer<F: Fixed>(name: &str, rest: &mut Arguments) -> String {
    match name {
        "sin_cos" => numbers(<[F; 2]>::from(rest.angle().sin_cos())),
        "atan2" => angle(Angle::atan2::<F>(rest.number(), rest.number())),
        "asin" => angle(Angle::asin::<F>(rest.number())),
        "acos" => angle(Angle::acos::<F>(rest.number())),
        "from_radians" => angle(Angle::from_radians::<F>(rest.number())),
        "to_radians" => number(rest.angle().to_radians::<F>()),
        "perp_dot2" => number(rest.vector::<Vec2<F>>().perp_dot(rest.vector())),
        "angle_to2" => angle(rest.vector::<Vec2<F>>().angle_to(rest.vector())),
        "rotate2" => vector(rest.vector::<Vec2<F>>().rotate_angle(rest.angle())),
        "side2" => {
            let segment = Segment::<Vec2<F>>::new(rest.vector(), rest.vector());
            (segment.side(rest.vector()) as i8).to_string()
        }
        "cross3" => vector(rest.vector::<Vec3<F>>().cross(rest.vector())),
        "signed_angle3" => {
            angle(rest.vector::<Vec3<F>>().signed_angle(rest.vector(), rest.vector()))
        }
        "quat_mul3" => numbers((rest.quat::<F>() * rest.quat::<F>()).to_array()),
        "quat_rotate3" => vector(rest.quat::<F>() * rest.vector::<Vec3<F>>()),
        "axis_angle3" => {
            numbers(Quat::<F>::from_axis_angle(rest.vector(), rest.angle()).to_array())
        }
        _ => match name.split_at(name.len() - 1) {
            (name, "2") => vector_case!(Vec2<F>, name, rest),
            (name, _) => vector_case!(Vec3<F>, name, rest),
        },
    }
}

fn pair_answer<F: Fixed>(name: &str, rest: &mut Arguments) -> String {
    match name.split_at(name.len() - 1) {
        (name, "2") => pair_case::<Vec2<F>>(name, rest),
        (name, _) => pair_case::<Vec3<F>>(name, rest),
    }
}

type Answer = fn(&str, &mut Arguments) -> String;

fn answer_in(layout: &str) -> Answer {
    in_layout!(layout, answer)
}

/// Pairs are slow to compile, so these are only the types that have cases.
fn pair_answer_in(layout: &str) -> Answer {
    in_layout!(layout, pair_answer, [I8F8, I16F16, I32F32, I48F16, I64F64])
}

fn check(file: &str, answer_in: fn(&str) -> Answer) {
    let cases = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut wrong = Vec::new();
    for case in cases.clone() {
        let (question, expected) = case.split_once(" = ").unwrap();
        let mut words = Arguments(question.split_whitespace());
        let (name, layout) = (words.0.next().unwrap(), words.0.next().unwrap());
        let answer = answer_in(layout)(name, &mut words);
        assert_eq!(words.0.next(), None, "an argument is left over in {case}");
        let (given, wanted) = (answer.split(' '), expected.split(' '));
        if given.clone().count() != wanted.clone().count()
            || given.zip(wanted).any(|(a, b)| a != b && b != "any")
        {
            wrong.push(format!("{case}\n    gave {answer}"));
        }
    }
    assert_ne!(cases.count(), 0);
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn vectors() {
    check(include_str!("vectors/vector.txt"), answer_in);
}

#[test]
fn angles() {
    check(include_str!("vectors/angle.txt"), answer_in);
}

#[test]
fn lines() {
    check(include_str!("vectors/line.txt"), answer_in);
}

#[test]
fn shapes() {
    check(include_str!("vectors/shape.txt"), answer_in);
}

#[test]
fn convex_pairs() {
    check(include_str!("vectors/convex.txt"), pair_answer_in);
}

#[test]
fn failures_reported_in_other_libraries() {
    check(include_str!("vectors/reported.txt"), answer_in);
}
