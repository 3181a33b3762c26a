//! Quaternions and transforms.

use fixgeo::fixed::traits::Fixed;
use fixgeo::{EulerRot, Quat, Transform};

use super::{Actual, Arguments, Operation, Table, angle, maybe, quat, scalar, vector};

fn read<F: Fixed>(c: &Arguments) -> Transform<F> {
    Transform::new(c.q(), c.v())
}

fn transform<F: Fixed>(transform: Transform<F>) -> Actual {
    quat(transform.rotation) + vector(transform.translation)
}

pub fn add<F: Fixed>(all: &mut Vec<Operation>) {
    let mut t = Table::new::<F>(all, 3);
    t.add("quat.mul", |c| quat(c.q::<F>() * c.q()));
    t.add("checked_quat.mul", |c| maybe(c.q::<F>().checked_mul(c.q()), quat));
    t.add("quat.rotate", |c| vector(c.q::<F>() * c.v3()));
    t.add("quat.neg", |c| quat(-c.q::<F>()));
    t.add("quat.conjugate", |c| quat(c.q::<F>().conjugate()));
    t.add("quat.inverse", |c| quat(c.q::<F>().inverse()));
    t.add("quat.normalize", |c| quat(c.q::<F>().normalize()));
    t.add("quat.dot", |c| scalar(c.q::<F>().dot(c.q())));
    t.add("quat.length", |c| scalar(c.q::<F>().length()));
    t.add("quat.angle_between", |c| angle(c.q::<F>().angle_between(c.q())));
    t.add("quat.slerp", |c| quat(c.q::<F>().slerp(c.q(), c.s())));
    t.add("quat.rotate_towards", |c| quat(c.q::<F>().rotate_towards(c.q(), c.a())));
    t.add("quat.try_normalize", |c| maybe(c.q::<F>().try_normalize(), quat));
    t.add("quat.from_axis_angle", |c| quat(Quat::<F>::from_axis_angle(c.v(), c.a())));
    t.add("quat.from_rotation_arc", |c| quat(Quat::<F>::from_rotation_arc(c.v(), c.v())));
    t.add("quat.look_to", |c| quat(Quat::<F>::look_to(c.v(), c.v())));
    t.add("quat.look_at", |c| quat(Quat::<F>::look_at(c.v(), c.v(), c.v())));
    t.add("quat.from_rotation_xyz", |c| {
        let about = [Quat::<F>::from_rotation_x, Quat::from_rotation_y, Quat::from_rotation_z];
        quat(about[c.n() % 3](c.a()))
    });
    t.add("quat.from_euler", |c| {
        use EulerRot::*;
        let order = [XYZ, XZY, YXZ, YZX, ZXY, ZYX][c.n()];
        quat(Quat::<F>::from_euler(order, c.a(), c.a(), c.a()))
    });
    t.add("quat.to_axis_angle", |c| {
        let (axis, turn) = c.q::<F>().to_axis_angle();
        vector(axis) + angle(turn)
    });

    t.add("transform.point", |c| vector(read::<F>(c).transform_point(c.v())));
    t.add("transform.vector", |c| vector(read::<F>(c).transform_vector(c.v())));
    t.add("transform.inverse_point", |c| vector(read::<F>(c).inverse_transform_point(c.v())));
    t.add("transform.inverse_vector", |c| vector(read::<F>(c).inverse_transform_vector(c.v())));
    t.add("transform.inverse", |c| transform(read::<F>(c).inverse()));
    t.add("transform.mul", |c| transform(read::<F>(c) * read(c)));
}
