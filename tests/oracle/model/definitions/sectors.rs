//! Fans and cones.

use super::super::number::{HALF_TURN, Real, int};
use super::shapes::Core;
use super::space::{Tuple, Vector};
use super::{Context, Table, endless, flag};

struct Sector {
    apex: Vector,
    forward: Vector,
    half_angle: Real,
    range: Real,
}

impl Sector {
    fn read(c: &Context) -> Self {
        Self { apex: c.v(), forward: c.v(), half_angle: c.i(), range: c.s() }
    }

    fn is_empty(&self) -> bool {
        self.half_angle.is_negative() || self.range.is_negative()
    }

    fn closest_point(&self, p: Vector) -> Vector {
        let (forward, offset) = (self.forward, p - self.apex);
        if self.is_empty() || forward.is_zero() {
            return self.apex;
        }
        if forward.angle_between(offset).round() > self.half_angle {
            let side = offset.across(forward).nonzero().unwrap_or(forward.left());
            let edge = forward.unit().turned(side, self.half_angle) * self.range;
            return self.apex + Core::Segment(Vector::zero(), edge).nearest(offset);
        }
        if offset.is_within(self.range) { p } else { self.apex + offset.unit() * self.range }
    }

    fn is_within(&self, p: Vector, range: Real) -> bool {
        !self.is_empty() && (p - self.closest_point(p)).is_within(range)
    }

    /// Returns how far the bounding box reaches along a unit vector, by the documented recipe.
    fn reach(&self, way: Vector, c: &Context) -> Real {
        if self.is_empty() || self.forward.is_zero() {
            return int(0);
        }
        let spare = self.forward.angle_between(way).round() - self.half_angle - int(1);
        if spare <= int(0) {
            self.range
        } else if spare < int(HALF_TURN / 2) {
            (c.round(self.range * spare.sin_cos().1) + c.steps(1)).min(self.range)
        } else {
            int(0)
        }
    }
}

pub fn define(t: &mut Table) {
    t.add("sector.contains", "pdalp", |c| flag(Sector::read(c).is_within(c.v(), int(0))));
    t.add("sector.is_within", "pdalpl", |c| flag(Sector::read(c).is_within(c.v(), c.s())));
    t.add("sector.closest_point", "pdalp", |c| c.vector(Sector::read(c).closest_point(c.v())));
    t.add("sector.distance", "pdalp", |c| {
        let (sector, p) = (Sector::read(c), c.v());
        c.scalar(if sector.is_empty() { endless() } else { (p - sector.closest_point(p)).length() })
    });
    t.add("sector.bounding_box", "pdal", |c| {
        let sector = Sector::read(c);
        let reach =
            |way| Tuple([0, 1, 2].map(|axis| sector.reach(Vector::axis(axis) * int(way), c)));
        c.bounds(sector.apex - reach(-1), sector.apex + reach(1))
    });
}
