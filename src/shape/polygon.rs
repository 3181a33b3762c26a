//! A polygon in two dimensions.

use core::fmt;

use fixed::traits::Fixed;

use super::segment::first_closest;
use super::{Aabb, Segment, Side};
use crate::vector::{Squared, Vec2, Vector};

/// A filled polygon, convex or not, on corners that it borrows. They may be wound either way.
///
/// If its edges cross, it holds the points that they go round an odd number of times.
///
/// ```
/// use fixgeo::{Polygon, Vec2, fixed::types::I32F32};
///
/// let corners = [(0, 0), (4, 0), (4, 4), (2, 1), (0, 4)].map(|(x, y)| Vec2::from_ints(x, y));
/// let zone = Polygon::<Vec2<I32F32>>::new(&corners)?;
/// assert!(zone.contains(Vec2::from_ints(2, 1)));
/// assert!(!zone.contains(Vec2::from_ints(2, 2)));
/// # Ok::<(), fixgeo::PolygonError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Polygon<'a, V: Vector> {
    corners: &'a [V],
}

/// Why corners do not make a [`Polygon`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PolygonError {
    /// There are no corners.
    NoCorners,
}

impl fmt::Display for PolygonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoCorners => "a polygon needs at least one corner",
        })
    }
}

impl core::error::Error for PolygonError {}

impl<'a, F: Fixed> Polygon<'a, Vec2<F>> {
    /// Returns the polygon with these corners in order. The last joins the first.
    #[inline]
    pub const fn new(corners: &'a [Vec2<F>]) -> Result<Self, PolygonError> {
        if corners.is_empty() { Err(PolygonError::NoCorners) } else { Ok(Self { corners }) }
    }

    /// Returns the corners.
    #[inline]
    pub const fn corners(self) -> &'a [Vec2<F>] {
        self.corners
    }

    /// Returns the edges, from the one that leaves the first corner.
    pub fn edges(self) -> impl Iterator<Item = Segment<Vec2<F>>> + Clone + use<'a, F> {
        let ends = self.corners.iter().skip(1).chain(self.corners.first());
        self.corners.iter().zip(ends).map(|(&a, &b)| Segment::new(a, b))
    }

    /// Returns whether `point` is in the polygon or on an edge.
    pub fn contains(self, point: Vec2<F>) -> bool {
        let mut is_inside = false;
        for edge in self
            .edges()
            .filter(|edge| edge.a.y.min(edge.b.y) <= point.y && point.y <= edge.a.y.max(edge.b.y))
        {
            // Count the edges to the right. Each owns its lower end, so a corner counts once.
            match edge.side(point) {
                Side::On if edge.bounding_box().contains(point) => return true,
                Side::On => {}
                Side::Left => is_inside ^= edge.b.y > point.y,
                Side::Right => is_inside ^= edge.a.y > point.y,
            }
        }
        is_inside
    }

    /// Returns the point of the polygon that is closest to `point`: itself, if it is inside.
    ///
    /// Of edges that are equally close, the first counts.
    pub fn closest_point(self, point: Vec2<F>) -> Vec2<F> {
        self.nearest_part(point).closest_point(point)
    }

    /// Returns the distance from the polygon to `point`.
    pub fn distance(self, point: Vec2<F>) -> F {
        self.nearest_part(point).distance(point)
    }

    /// Returns the square of the distance to `point`, with no square root.
    pub fn distance_squared(self, point: Vec2<F>) -> Squared<F> {
        self.nearest_part(point).distance_squared(point)
    }

    /// Returns whether `point` is at most `range` from the polygon.
    pub fn is_within(self, point: Vec2<F>, range: F) -> bool {
        range >= F::ZERO
            && (self.contains(point) || self.edges().any(|edge| edge.is_within(point, range)))
    }

    /// Returns the smallest box that holds the polygon.
    pub fn bounding_box(self) -> Aabb<Vec2<F>> {
        Aabb::from_points(self.corners.iter().copied()).expect("a polygon has a corner")
    }

    fn nearest_part(self, point: Vec2<F>) -> Segment<Vec2<F>> {
        if self.contains(point) {
            return Segment::new(point, point);
        }
        first_closest(self.edges(), point).expect("a polygon has an edge").1
    }
}
