//! A triangle.

use super::Aabb;
use super::gap::{Gap, Locate};
use crate::exact::{Int, Point, Xyz, exactly};
use crate::sealed::Sealed;
use crate::vector::{Components, Squared, Vector};

/// A filled triangle, wound either way. A flat one is its edges.
///
/// ```
/// use fixgeo::{Triangle, Vec3, fixed::types::I32F32};
///
/// let floor = Triangle::new(Vec3::<I32F32>::ZERO, Vec3::from_ints(4, 0, 0), Vec3::from_ints(0, 0, 4));
/// assert_eq!(floor.closest_point(Vec3::from_ints(4, 9, 4)), Vec3::from_ints(2, 0, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Triangle<V: Vector> {
    /// The first corner.
    pub a: V,
    /// The second corner.
    pub b: V,
    /// The third corner.
    pub c: V,
}

impl<V: Vector> Triangle<V> {
    /// Returns the triangle with these corners.
    #[inline]
    pub const fn new(a: V, b: V, c: V) -> Self {
        Self { a, b, c }
    }

    /// Returns whether `point` is in the triangle or on an edge; in 3D, exactly in its plane.
    #[inline]
    pub fn contains(self, point: V) -> bool {
        exactly!([corners = self, point], contains(corners, point))
    }

    /// Returns the point of the triangle that is closest to `point`.
    #[inline]
    pub fn closest_point(self, point: V) -> V {
        self.foot(point)
    }

    /// Returns the distance from the triangle to `point`.
    #[inline]
    pub fn distance(self, point: V) -> V::Scalar {
        self.gap_length(point)
    }

    /// Returns the square of the distance to `point`, with no square root.
    #[inline]
    pub fn distance_squared(self, point: V) -> Squared<V::Scalar> {
        self.gap_squared(point)
    }

    /// Returns whether `point` is at most `range` from the triangle.
    #[inline]
    pub fn is_within(self, point: V, range: V::Scalar) -> bool {
        self.reaches(point, range)
    }

    /// Returns the smallest box that holds the triangle.
    #[inline]
    pub fn bounding_box(self) -> Aabb<V> {
        Aabb::new(self.a, self.b).union(Aabb::new(self.c, self.c))
    }

    #[inline]
    pub(super) fn exact<const K: usize>(self) -> [Point<K>; 3] {
        [self.a.exact(), self.b.exact(), self.c.exact()]
    }
}

impl<V: Vector> Sealed for Triangle<V> {}

impl<V: Vector> Locate<V> for Triangle<V> {
    #[inline]
    fn spill(self) -> u64 {
        self.a.spill() | self.b.spill() | self.c.spill()
    }

    #[inline]
    fn gap<const K: usize>(self, point: Point<K>) -> Gap<K> {
        gap(self.exact(), point)
    }
}

#[inline]
pub(super) fn edges<const K: usize>([a, b, c]: [Point<K>; 3]) -> [[Point<K>; 2]; 3] {
    [[a, b], [b, c], [c, a]]
}

#[inline]
pub(super) fn normal<const K: usize>([a, b, c]: [Point<K>; 3]) -> Xyz<Int<K, 2>> {
    (b - a).cross(c - a)
}

/// Whether `point`, seen along the normal, is on the outer side of an edge.
#[inline]
fn is_beyond<const K: usize>(
    [from, to]: [Point<K>; 2],
    normal: Xyz<Int<K, 2>>,
    point: Point<K>,
) -> bool {
    (to - from).cross(point - from).dot(normal).is_negative()
}

/// Returns a view along an axis, in x and y, in which a triangle with this normal keeps some area
/// and winds counter-clockwise.
#[inline]
pub(super) fn flatten<const K: usize>(normal: Xyz<Int<K, 2>>) -> impl Fn(Point<K>) -> Point<K> {
    move |Xyz { x, y, z }| {
        let (facing, u, v) = match normal {
            Xyz { z: facing, .. } if !facing.is_zero() => (facing, x, y),
            Xyz { x: facing, .. } if !facing.is_zero() => (facing, y, z),
            Xyz { y: facing, .. } => (facing, z, x),
        };
        Xyz::new(u, v.negate_if(facing.is_negative()), Int::ZERO)
    }
}

/// Whether a triangle that is not flat holds a point of its plane.
#[inline]
pub(super) fn covers<const K: usize>(
    [a, b, c]: [Point<K>; 3],
    normal: Xyz<Int<K, 2>>,
    point: Point<K>,
) -> bool {
    let flatten = flatten(normal);
    let (a, b, c) = (flatten(a - point), flatten(b - point), flatten(c - point));
    !(a.perp_dot(b).is_negative() | b.perp_dot(c).is_negative() | c.perp_dot(a).is_negative())
}

#[inline]
fn contains<const K: usize>(corners: [Point<K>; 3], point: Point<K>) -> bool {
    match normal(corners) {
        normal if normal.is_zero() => gap(corners, point).is_zero(),
        normal => (point - corners[0]).dot(normal).is_zero() && covers(corners, normal, point),
    }
}

fn gap<const K: usize>(corners: [Point<K>; 3], point: Point<K>) -> Gap<K> {
    let normal = normal(corners);
    let mut shortest: Option<Gap<K>> = None;
    for [from, to] in edges(corners) {
        if normal.is_zero() || is_beyond([from, to], normal, point) {
            match Gap::to_segment(from, to, point) {
                // Square on to an edge and beyond it, nothing else can be nearer.
                gap @ Gap::Edge { .. } => return gap,
                gap => shortest = Some(shortest.map_or(gap, |so_far| so_far.min(gap))),
            }
        }
    }
    shortest.unwrap_or(Gap::Face { offset: point - corners[0], normal })
}
