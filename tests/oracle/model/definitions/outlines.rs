//! Polygons and paths.

use super::super::number::{Real, int};
use super::shapes::{Core, bounds, edges};
use super::space::Vector;
use super::{Context, Exact, Table, flag, least, maybe, sign};

pub fn define(table: &mut Table) {
    polygons(table);
    paths(table);
}

/// Returns the vector to `p` from the filled polygon.
fn polygon_gap(corners: &[Vector], p: Vector) -> Option<Vector> {
    // Count the edges that pass straight above the point.
    let is_above = |&(a, b): &(Vector, Vector)| {
        let ([ax, ay, _], [bx, by, _]) = ((a - p).0, (b - p).0);
        ax.is_negative() != bx.is_negative() && ay + (by - ay) * ax / (ax - bx) > int(0)
    };
    if edges(corners).filter(is_above).count() % 2 == 1 {
        return Some(Vector::zero());
    }
    least(edges(corners).map(|(a, b)| Core::Segment(a, b).gap(p)), |gap| gap.square())
}

fn polygons(t: &mut Table) {
    t.add("polygon.contains", "npppppp", |c| {
        maybe(polygon_gap(&c.list(), c.v()), |gap| flag(gap.is_zero()))
    });
    t.add("polygon.is_within", "nppppppl", |c| {
        maybe(polygon_gap(&c.list(), c.v()), |gap| flag(gap.is_within(c.s())))
    });
    t.add("polygon.distance", "npppppp", |c| {
        maybe(polygon_gap(&c.list(), c.v()), |gap| c.scalar(gap.length()))
    });
    t.add("polygon.distance_squared", "nppppppld", |c| {
        maybe(polygon_gap(&c.list(), c.v()), |gap| c.squared(gap.square()))
    });
    t.add("polygon.closest_point", "npppppp", |c| {
        let (corners, p) = (c.list(), c.v());
        maybe(polygon_gap(&corners, p), |gap| c.vector(p - gap))
    });
    t.add("polygon.bounding_box", "nppppp", |c| {
        maybe(bounds(&c.list()), |(low, high)| c.bounds(low, high))
    });
}

#[derive(Clone, Copy)]
struct Leg {
    a: Vector,
    b: Vector,
    start: Real,
    length: Real,
}

struct Path {
    points: Vec<Vector>,
    legs: Vec<Leg>,
    length: Real,
    is_closed: bool,
}

impl Path {
    fn read(c: &Context) -> Option<Self> {
        let (is_closed, points) = (c.n() % 2 == 1, c.list());
        let count = if is_closed { points.len() } else { points.len().max(2) - 1 };
        let (mut legs, mut start) = (Vec::new(), int(0));
        for (a, b) in edges(&points).take(count) {
            let length = c.round((b - a).length());
            legs.push(Leg { a, b, start, length });
            start = start + length;
        }
        let is_valid = !points.is_empty() && start <= c.steps(c.layout.max());
        is_valid.then_some(Self { points, legs, length: start, is_closed })
    }

    fn settle(&self, along: Real) -> Real {
        if self.is_closed && !self.length.is_zero() {
            return along.modulo(self.length);
        }
        along.max(int(0)).min(self.length)
    }

    /// Returns the last leg with any length that starts no later than `along`.
    fn leg_at(&self, along: Real) -> Option<&Leg> {
        self.legs.iter().rfind(|leg| !leg.length.is_zero() && leg.start <= along)
    }

    fn nearest_leg(&self, p: Vector) -> (Leg, Vector) {
        let gaps = self.legs.iter().map(|&leg| (leg, Core::Segment(leg.a, leg.b).gap(p)));
        least(gaps, |(_, gap)| gap.square()).unwrap()
    }

    /// Returns a number that is positive if `p` is on the left.
    fn leftness(&self, p: Vector) -> Real {
        let legs: Vec<_> = self.legs.iter().filter(|leg| !leg.length.is_zero()).collect();
        let gap = |index: usize| Core::Segment(legs[index].a, legs[index].b).gap(p);
        let Some(index) = least(0..legs.len(), |&index| gap(index).square()) else {
            return int(0);
        };
        let way = |index: usize| legs[index % legs.len()].b - legs[index % legs.len()].a;
        let is_at = |corner: Vector| !gap(index).is_zero() && (p - gap(index) - corner).is_zero();
        let turn = if is_at(legs[index].b) && (self.is_closed || index + 1 < legs.len()) {
            way(index).perp_dot(way(index + 1))
        } else if is_at(legs[index].a) && (self.is_closed || index > 0) {
            way(index + legs.len() - 1).perp_dot(way(index))
        } else {
            int(0)
        };
        if turn.is_zero() { way(index).perp_dot(p - legs[index].a) } else { -turn }
    }

    fn gap(&self, p: Vector) -> Vector {
        self.nearest_leg(p).1
    }
}

fn paths(table: &mut Table) {
    let mut add = |query: &str, rest: &str, formula: fn(&Path, &Context) -> Exact| {
        let (name, signature) = (format!("path.{query}"), format!("nnppppp{rest}"));
        table.add(&name, &signature, move |c| maybe(Path::read(c), |path| formula(&path, c)));
    };
    add("length", "", |path, c| c.scalar(path.length));
    add("advance", "lt", |path, c| c.scalar(path.settle(c.s() + c.s())));
    add("point_at", "l", |path, c| {
        let along = path.settle(c.s());
        let point = |leg: &Leg| leg.a + (leg.b - leg.a) * ((along - leg.start) / leg.length);
        c.vector(path.leg_at(along).map_or(path.points[0], point))
    });
    add("direction_at", "l", |path, c| {
        let leg = path.leg_at(path.settle(c.s()));
        c.vector(leg.map_or(Vector::zero(), |leg| (leg.b - leg.a).unit()))
    });
    add("locate", "p", |path, c| {
        let p = c.v();
        let (Leg { a, b, start, .. }, gap) = path.nearest_leg(p);
        c.vector(p - gap) + c.scalar(start + (p - gap - a).length()) + c.vector(a) + c.vector(b)
    });
    add("side", "p", |path, c| sign(path.leftness(c.v())));
    add("contains", "p", |path, c| flag(path.gap(c.v()).is_zero()));
    add("is_within", "pl", |path, c| flag(path.gap(c.v()).is_within(c.s())));
    add("distance", "p", |path, c| c.scalar(path.gap(c.v()).length()));
    add("distance_squared", "pld", |path, c| c.squared(path.gap(c.v()).square()));
    add("closest_point", "p", |path, c| {
        let p = c.v();
        c.vector(p - path.gap(p))
    });
    add("bounding_box", "", |path, c| {
        maybe(bounds(&path.points), |(low, high)| c.bounds(low, high))
    });
}
