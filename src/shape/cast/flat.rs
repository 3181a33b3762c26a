//! Casts of a point against segments, boxes and triangles.

use super::course::{Course, Landing, Time};
use crate::exact::{Int, Point, Rounded, Xyz};
use crate::shape::gap::Gap;
use crate::shape::triangle;

/// How a moving point meets a segment that it does not start on.
#[derive(Clone, Copy)]
struct Meeting<const K: usize> {
    time: Time<Int<K, 2>>,
    is_head_on: bool,
    is_at_an_end: bool,
}

/// Returns the point nearest to `a` that two segments share.
pub(in crate::shape) fn first_shared_point<const K: usize>(
    [a, b]: [Point<K>; 2],
    other: [Point<K>; 2],
) -> Option<Xyz<Rounded<K>>> {
    if Gap::to_segment(other[0], other[1], a).is_zero() {
        return Some(a.widen());
    }
    let course = Course {
        origin: a,
        motion: b - a,
        radius: Int::ZERO,
        is_endless: false,
        is_planar: false,
        fraction_bits: 0,
    };
    let time = course.meet(other)?.time;
    course.lasts_until(time).then(|| course.point_at(time))
}

impl<const K: usize> Course<K> {
    pub(super) fn against_segment(&self, [a, b]: [Point<K>; 2]) -> Option<Landing<K>> {
        if Gap::to_segment(a, b, self.origin).is_zero() {
            return self.starts_inside();
        }
        let meeting = self.meet([a, b])?;
        self.land_on_edge(meeting.time, (!meeting.is_head_on).then_some(b - a))
    }

    pub(super) fn against_box(&self, min: Point<K>, max: Point<K>) -> Option<Landing<K>> {
        let [motion, min, max] =
            [self.motion, min - self.origin, max - self.origin].map(Xyz::to_array);
        // The last time at which it enters an axis's slab, and the first at which it leaves one.
        let mut entry = (
            Time {
                part: Int::ZERO,
                whole: Int::<K, 1>::new(1),
            },
            None,
        );
        let mut exit = Time {
            part: Int::<K, 1>::new(1),
            whole: Int::ZERO,
        };
        for axis in 0..3 {
            let (whole, is_backward) = (motion[axis].abs(), motion[axis].is_negative());
            let (near, far) = if is_backward {
                (-max[axis], -min[axis])
            } else {
                (min[axis], max[axis])
            };
            if far.is_negative() || whole.is_zero() && near.is_positive() {
                return None;
            }
            if entry.0.is_before(Time { part: near, whole }) {
                entry = (Time { part: near, whole }, Some(axis));
            }
            if (Time { part: far, whole }).is_before(exit) {
                exit = Time { part: far, whole };
            }
        }
        match entry {
            (_, None) => self.starts_inside(),
            (time, _) if exit.is_before(time) => None,
            (time, Some(axis)) => {
                self.land_at(time, Xyz::axis(axis).negate_if(motion[axis].is_positive()))
            }
        }
    }

    pub(super) fn against_triangle(&self, corners: [Point<K>; 3]) -> Option<Landing<K>> {
        let normal = triangle::normal(corners);
        let (height, fall) = (
            (self.origin - corners[0]).dot(normal),
            -self.motion.dot(normal),
        );
        if height.is_zero() {
            return self.against_triangle_in_its_plane(corners, normal.is_zero());
        }
        let is_below = height.is_negative();
        let time = Time {
            part: height.abs(),
            whole: fall.negate_if(is_below),
        };
        // Two triangles on one edge get opposite signs from it, so nothing slips between them.
        let passes_outside = |[from, to]: [Point<K>; 2]| {
            (from - self.origin)
                .cross(to - from)
                .dot(self.motion)
                .negate_if(is_below)
                .is_positive()
        };
        if !time.whole.is_positive() || triangle::edges(corners).into_iter().any(passes_outside) {
            return None;
        }
        self.land_at(time, normal.negate_if(is_below))
    }

    fn against_triangle_in_its_plane(
        &self,
        corners: [Point<K>; 3],
        is_flat: bool,
    ) -> Option<Landing<K>> {
        if triangle::contains(corners, self.origin) {
            return self.starts_inside();
        }
        let meetings = triangle::edges(corners)
            .into_iter()
            .filter_map(|[a, b]| Some((self.meet([a, b])?, b - a)));
        let (first, edge) = meetings.reduce(|first, next| {
            if next.0.time.is_before(first.0.time) {
                next
            } else {
                first
            }
        })?;
        // A filled triangle has no normal at a corner. A flat one is a segment, whichever of its
        // edges was met, even one of no length.
        let edge = match is_flat {
            false => (!first.is_head_on && !first.is_at_an_end).then_some(edge),
            true => triangle::edges(corners)
                .into_iter()
                .map(|[a, b]| b - a)
                .find(|edge| !edge.cross(self.motion).is_zero()),
        };
        self.land_on_edge(first.time, edge)
    }

    /// An edge that is crossed has a normal only in two dimensions.
    fn land_on_edge(&self, time: Time<Int<K, 2>>, crossed: Option<Point<K>>) -> Option<Landing<K>> {
        let normal = crossed
            .filter(|_| self.is_planar)
            .map_or(self.motion, Xyz::any_perpendicular);
        self.land_at(
            time,
            normal
                .negate_if(normal.dot(self.motion).is_positive())
                .widen(),
        )
    }

    #[inline]
    fn meet(&self, [a, b]: [Point<K>; 2]) -> Option<Meeting<K>> {
        let (edge, offset) = (b - a, a - self.origin);
        let (normal, aside) = (self.motion.cross(edge), offset.cross(self.motion));
        let Some(axis) = normal
            .to_array()
            .iter()
            .position(|component| !component.is_zero())
        else {
            let part = offset
                .dot(self.motion)
                .min((b - self.origin).dot(self.motion));
            let time = Time {
                part,
                whole: self.motion.square(),
            };
            let meeting = Meeting {
                time,
                is_head_on: true,
                is_at_an_end: true,
            };
            return (aside.is_zero() && part.is_positive()).then_some(meeting);
        };
        // In one plane the three cross products are parallel, so one axis gives their ratios.
        let flip = normal.to_array()[axis].is_negative();
        let [whole, along_edge, part] =
            [normal, aside, offset.cross(edge)].map(|cross| cross.to_array()[axis].negate_if(flip));
        let meets = offset.dot(normal).is_zero()
            && part.is_positive()
            && !along_edge.is_negative()
            && along_edge <= whole;
        let is_at_an_end = along_edge.is_zero() || along_edge == whole;
        meets.then_some(Meeting {
            time: Time { part, whole },
            is_head_on: false,
            is_at_an_end,
        })
    }
}
