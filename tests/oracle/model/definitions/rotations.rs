//! Quaternions and transforms.

use super::super::number::{HALF_TURN, Real, int};
use super::space::{Quaternion, Vector};
use super::{Context, Layout, Table, count, maybe};

pub fn define(table: &mut Table) {
    algebra(table);
    constructors(table);
    between(table);
    transforms(table);
}

fn algebra(t: &mut Table) {
    t.add("quat.mul", "qq", |c| c.quat(c.q().times(c.q())));
    t.add("quat.rotate", "qd", |c| c.vector(c.q().rotate(c.v())));
    t.add("quat.neg", "q", |c| c.quat(-c.q()));
    t.add("quat.conjugate", "q", |c| c.quat(c.q().conjugate()));
    t.add("quat.inverse", "q", |c| {
        let q = c.q();
        c.quat(q.nonzero().map_or(q, |q| q.conjugate() / q.square()))
    });
    t.add("quat.dot", "qq", |c| c.scalar(c.q().dot(c.q())));
    t.add("quat.length", "q", |c| c.scalar(c.q().length()));
    t.add("quat.normalize", "q", |c| c.quat(c.q().unit()));
    t.add("quat.try_normalize", "q", |c| maybe(c.q().nonzero(), |q| c.quat(q.unit())));
}

/// Returns the shortest rotation between two directions, or a half turn about `pivot`.
fn arc(from: Vector, to: Vector, pivot: Vector) -> Quaternion {
    if from.is_zero() || to.is_zero() {
        return Quaternion::identity();
    }
    match (from.unit() + to.unit()).nonzero() {
        Some(halfway) => from.cross(halfway).with_real_part(from.dot(halfway)).unit(),
        None => pivot.unit().with_real_part(int(0)),
    }
}

/// Swings z onto `forward`, and then twists about it.
fn look_to(forward: Vector, up: Vector, c: &Context) -> Quaternion {
    let Some(forward) = forward.nonzero() else {
        return Quaternion::identity();
    };
    let swing = arc(Vector::axis(2), forward, Vector::axis(0));
    let q = arc(swing.rotate(Vector::axis(1)), up.across(forward), forward).times(swing);
    let first = [3, 0, 1, 2].into_iter().find(|&index| !c.round(q.0[index]).is_zero());
    if first.is_some_and(|index| q.0[index].is_negative()) { -q } else { q }
}

fn constructors(t: &mut Table) {
    t.add("quat.from_axis_angle", "da", |c| c.quat(Quaternion::about(c.v(), c.i())));
    t.add("quat.from_rotation_xyz", "na", |c| {
        c.quat(Quaternion::about(Vector::axis(c.n() % 3), c.i()))
    });
    t.add("quat.to_axis_angle", "q", |c| {
        let q = c.q();
        match q.xyz().nonzero() {
            Some(axis) => {
                c.vector(axis.unit()) + count(int(2) * Real::atan2(axis.length(), q.0[3]))
            }
            None => c.vector(Vector::axis(0)) + count(int(0)),
        }
    });
    t.add("quat.from_euler", "naaa", |c| {
        let order = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]][c.n()];
        let [first, second, third] = order.map(|axis| Quaternion::about(Vector::axis(axis), c.i()));
        c.quat(first.times(second).times(third))
    });
    t.add("quat.from_rotation_arc", "dd", |c| {
        let from = c.v();
        c.quat(arc(from, c.v(), from.left()))
    });
    t.add("quat.look_to", "dd", |c| c.quat(look_to(c.v(), c.v(), c)));
    t.add("quat.look_at", "ppd", |c| c.quat(look_to(-c.v() + c.v(), c.v(), c)));
}

/// Two rotations, with signs that make the way between them the shorter one.
struct Pair {
    from: Quaternion,
    to: Quaternion,
}

impl Pair {
    fn new(from: Quaternion, to: Quaternion) -> Self {
        let [from, to] = [from, to].map(|q| q.nonzero().unwrap_or(Quaternion::identity()));
        let to = if from.dot(to).is_negative() { -to } else { to };
        Self { from, to }
    }

    fn angle(&self) -> Real {
        int(2) * self.from.angle_between(self.to)
    }

    fn turned(&self, angle: Real) -> Quaternion {
        if self.to.across(self.from).is_zero() {
            return self.from.unit();
        }
        self.from.turned(self.to, angle.half()).unit()
    }
}

fn between(t: &mut Table) {
    t.add("quat.angle_between", "qq", |c| count(Pair::new(c.q(), c.q()).angle()));
    t.add("quat.slerp", "qqt", |c| {
        let pair = Pair::new(c.q(), c.q());
        let whole = pair.angle().round();
        let t = c.s();
        let turn = int(Layout::INTEGER.saturate((whole * t).nearest()));
        c.quat(if turn == whole && t != int(0) { pair.to.unit() } else { pair.turned(turn) })
    });
    t.add("quat.rotate_towards", "qqa", |c| {
        let (pair, most) = (Pair::new(c.q(), c.q()), c.i());
        let whole = pair.angle().round();
        c.quat(if whole <= most {
            pair.to.unit()
        } else {
            pair.turned(most.max(whole - int(HALF_TURN)))
        })
    });
}

fn transforms(t: &mut Table) {
    t.add("transform.point", "qpd", |c| {
        let (q, shift) = (c.q(), c.v());
        c.vector(q.rotate(c.v()) + shift)
    });
    t.add("transform.inverse_point", "qpp", |c| c.vector(c.q().conjugate().rotate(-c.v() + c.v())));
    t.add("transform.vector", "qpd", |c| {
        let (q, _) = (c.q(), c.v());
        c.vector(q.rotate(c.v()))
    });
    t.add("transform.inverse_vector", "qpd", |c| {
        let (q, _) = (c.q(), c.v());
        c.vector(q.conjugate().rotate(c.v()))
    });
    t.add("transform.inverse", "qp", |c| {
        let back = c.q().conjugate();
        c.quat(back) + c.vector(back.rotate(-c.v()))
    });
    t.add("transform.mul", "qpqd", |c| {
        let (q, shift, child, child_shift) = (c.q(), c.v(), c.q(), c.v());
        let identity = Quaternion::identity() * c.steps(c.layout.max()).min(int(1));
        let [first, second] = [q, child].map(|q| q.nonzero().unwrap_or(identity));
        c.quat(first.times(second)) + c.vector(q.rotate(child_shift) + shift)
    });
}
