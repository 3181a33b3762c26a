//! Casts against spheres, capsules and planes, where the cast may have a radius of its own.

use core::cmp::Ordering;

use super::course::{Course, Landing, Time};
use crate::exact::{Int, Point, Real, nearest, sign};
use crate::shape::gap::Gap;
use crate::vector::metric::real_unit;

impl<const K: usize> Course<K> {
    pub(super) fn against_sphere(&self, center: Point<K>, radius: Int<K, 1>) -> Option<Landing<K>> {
        match self.reach_with(radius)? {
            reach if reach.is_zero() => self.against_segment([center, center]),
            reach => self.enter_sphere(center, reach),
        }
    }

    pub(super) fn against_capsule(
        &self,
        [a, b]: [Point<K>; 2],
        radius: Int<K, 1>,
    ) -> Option<Landing<K>> {
        let reach = self.reach_with(radius)?;
        if reach.is_zero() {
            return self.against_segment([a, b]);
        }
        // Seen along the axis the endless cylinder is a circle, and crossing with the axis gives
        // that view. The capsule is inside the cylinder, so the course enters that first.
        let (axis, offset) = (b - a, self.origin - a);
        let (seen_offset, seen_motion) = (offset.cross(axis), self.motion.cross(axis));
        let (axis_squared, along) = (axis.square(), offset.dot(axis));
        let outside = seen_offset.square() - reach.square() * axis_squared;
        if !outside.is_positive() {
            return match Gap::to_segment(a, b, self.origin) {
                Gap::Corner { offset } => self.enter_sphere(self.origin - offset, reach),
                _ => self.starts_inside(),
            };
        }
        let (closing, speed_squared) = (-seen_offset.dot(seen_motion), seen_motion.square());
        // The discriminant, over the axis squared.
        let room = speed_squared * reach.square() - offset.dot(seen_motion).square();
        if !closing.is_positive()
            || room.is_negative()
            || !self.gets_in(closing, speed_squared, outside)
        {
            return None;
        }
        // It enters level with `a` when middle · √axis_squared = climb · √room.
        let climb = self.motion.dot(axis);
        let middle = along * self.motion.square() - offset.dot(self.motion) * climb;
        if compare_roots(middle, axis_squared, climb, room).is_lt() {
            return self.enter_sphere(a, reach);
        }
        if compare_roots(middle - speed_squared, axis_squared, climb, room).is_gt() {
            return self.enter_sphere(b, reach);
        }
        let (course, outward) = (*self, axis.cross(seen_offset));
        let drift = axis.cross(seen_motion);
        Some(nearest!(|R| {
            let part = R::of(closing) - (R::of(axis_squared) * R::of(room)).sqrt();
            let time = Time {
                part,
                whole: R::of(speed_squared),
            };
            course.land_near(time, |_| {
                let radial = R::vector(outward) + R::vector(drift) * (part / time.whole);
                radial / R::of(axis_squared * reach)
            })
        }))
    }

    pub(super) fn against_plane(&self, point: Point<K>, normal: Point<K>) -> Option<Landing<K>> {
        if normal.is_zero() || self.radius.is_negative() {
            return self.against_sphere(point, Int::ZERO);
        }
        let height = (self.origin - point).dot(normal);
        let normal = normal.negate_if(height.is_negative());
        let (height, fall) = (height.abs(), -self.motion.dot(normal));
        let clearance_squared = self.radius.square() * normal.square();
        if height.square() <= clearance_squared {
            return self.starts_inside();
        }
        if !fall.is_positive() {
            return None;
        }
        if self.radius.is_zero() {
            return self.land_at(
                Time {
                    part: height,
                    whole: fall,
                },
                normal.widen(),
            );
        }
        let course = *self;
        (self.is_endless || (height - fall).signed_square() <= clearance_squared).then(|| {
            nearest!(|R| {
                let part = R::of(height) - R::of(clearance_squared).sqrt();
                let time = Time {
                    part,
                    whole: R::of(fall),
                };
                course.land_near(time, |_| real_unit::<R, K, 1, 2>(normal, 0))
            })
        })
    }

    /// Returns the two radii together, or `None` if either shape is empty.
    #[inline]
    fn reach_with(&self, radius: Int<K, 1>) -> Option<Int<K, 1>> {
        (!radius.is_negative() && !self.radius.is_negative()).then(|| radius + self.radius)
    }

    fn enter_sphere(&self, center: Point<K>, reach: Int<K, 1>) -> Option<Landing<K>> {
        let offset = self.origin - center;
        let outside = offset.square() - reach.square();
        if !outside.is_positive() {
            return self.starts_inside();
        }
        let (closing, speed_squared) = (-offset.dot(self.motion), self.motion.square());
        let discriminant = closing.square() - speed_squared * outside;
        if !closing.is_positive()
            || discriminant.is_negative()
            || !self.gets_in(closing, speed_squared, outside)
        {
            return None;
        }
        let course = *self;
        Some(nearest!(|R| {
            let part = R::of(closing) - R::of(discriminant).sqrt();
            let time = Time {
                part,
                whole: R::of(speed_squared),
            };
            course.land_near(time, |moved| (R::point(offset) + moved) / R::of(reach))
        }))
    }

    /// Whether the course lasts until speed_squared·t² − 2·closing·t + outside first falls to zero:
    /// it ends either past the lowest point or at or below zero.
    #[inline]
    fn gets_in<const D: usize>(
        &self,
        closing: Int<K, D>,
        speed_squared: Int<K, D>,
        outside: Int<K, D>,
    ) -> bool {
        self.is_endless || closing <= speed_squared || speed_squared + outside <= closing + closing
    }
}

/// Compares x·√p with y·√q, for a positive `p`.
#[inline]
fn compare_roots<const K: usize>(
    x: Int<K, 4>,
    p: Int<K, 2>,
    y: Int<K, 2>,
    q: Int<K, 6>,
) -> Ordering {
    let (left, right) = (
        x.sign(),
        if q.is_zero() {
            Ordering::Equal
        } else {
            y.sign()
        },
    );
    if left != right {
        return left.cmp(&right);
    }
    let squares = sign!(|R| R::of(x) * R::of(x) * R::of(p) - R::of(y.square()) * R::of(q));
    if left.is_lt() {
        squares.reverse()
    } else {
        squares
    }
}
