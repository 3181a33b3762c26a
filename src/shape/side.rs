//! Which side of a line or plane a point is on.

use core::cmp::Ordering;

use fixed::traits::Fixed;

use crate::exact::exactly;
use crate::vector::{Components, Vec2};

/// Where a point is, seen along a directed line in two dimensions with y to the left of x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// Clockwise from the direction.
    Right = -1,
    /// Exactly on the line, or the line has no direction.
    On = 0,
    /// Counter-clockwise from the direction.
    Left = 1,
}

impl Side {
    #[inline]
    pub(super) fn of<F: Fixed>(on: Vec2<F>, direction: Vec2<F>, point: Vec2<F>) -> Self {
        Self::from_sign(exactly!([on, direction, point], direction.perp_dot(point - on).sign()))
    }

    #[inline]
    pub(super) fn from_sign(sign: Ordering) -> Self {
        match sign {
            Ordering::Less => Self::Right,
            Ordering::Equal => Self::On,
            Ordering::Greater => Self::Left,
        }
    }
}

/// Where a point is, relative to a [`Plane`](super::Plane).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum PlaneSide {
    /// Against the normal.
    Back = -1,
    /// Exactly in the plane, or the plane has no normal.
    On = 0,
    /// Where the normal points.
    Front = 1,
}
