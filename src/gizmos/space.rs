//! The coordinates of a drawing. They are wider and finer than any game's, so that a circle stays
//! round when it is a few steps across or leaves the range of its type.

use fixed::traits::Fixed;
use fixed::types::I4F60;

use crate::exact::{Int, Lift, Xyz};
use crate::vector::metric::unit;
use crate::vector::{Components, Vec3, Vector};

/// Raw bits with [`EXTRA_BITS`] more below them.
pub(super) type Length = Int<3, 1>;
pub(super) type Spot = Xyz<Length>;
/// A unit vector, or a part of one.
pub(super) type Direction = Vec3<I4F60>;

/// A 128-bit type then leaves over 30 bits for scaling to pixels.
const EXTRA_BITS: u32 = 24;

/// The axis that a picture is seen along, from its positive end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// y points right and z up.
    X,
    /// x points right and z down: the map of a game in which y is up.
    Y,
    /// x points right and y up: a 2D game, or the map of one in which z is up.
    Z,
}

impl Axis {
    pub(super) const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    pub(super) fn direction(self) -> Direction {
        [Direction::X, Direction::Y, Direction::Z][self as usize]
    }

    /// Returns the axes that run across and up or down a picture seen along this one.
    pub(super) fn others(self) -> [Self; 2] {
        match self {
            Self::X => [Self::Y, Self::Z],
            Self::Y => [Self::X, Self::Z],
            Self::Z => [Self::X, Self::Y],
        }
    }

    pub(super) fn of(self, spot: Spot) -> Length {
        spot.to_array()[self as usize]
    }

    /// Returns `direction` as it looks along this axis, at length one, or zero if it is end on.
    pub(super) fn flatten(self, mut direction: Direction) -> Direction {
        direction[self as usize] = I4F60::ZERO;
        direction.normalize()
    }
}

pub(super) fn length<F: Fixed>(value: F) -> Length {
    value.exact().shift_left(EXTRA_BITS)
}

pub(super) fn spot<V: Vector>(point: V) -> Spot {
    point.xyz().map(length)
}

pub(super) fn rounded<V: Vector>(spot: Spot) -> V {
    spot.shift_nearest(EXTRA_BITS).vector()
}

pub(super) fn is_in_range<V: Vector>(spot: Spot) -> bool {
    spot.shift_nearest(EXTRA_BITS).fit::<V>().in_range
}

/// Returns the unit vector along `offset`, or zero.
pub(super) fn direction_of(offset: Spot) -> Direction {
    if offset.is_zero() {
        return Direction::ZERO;
    }
    unit(offset, I4F60::FRAC_NBITS).vector()
}

pub(super) fn moved(from: Spot, direction: Direction, distance: Length) -> Spot {
    let offset = (direction.exact::<3>() * distance).shift_nearest(I4F60::FRAC_NBITS);
    from + offset.map(Int::resize)
}

/// Returns two unit vectors at right angles to `forward` and each other. The first has no z.
pub(super) fn square_to(forward: Direction) -> [Direction; 2] {
    let side = direction_of(forward.exact().any_perpendicular());
    [side, forward.cross(side)]
}

/// The box around a scene.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub min: Spot,
    pub max: Spot,
}

impl Bounds {
    /// With no spots, it is the origin.
    pub fn around(mut spots: impl Iterator<Item = Spot>) -> Self {
        let first = spots.next().unwrap_or(Spot::ZERO);
        let (min, max) = spots.fold((first, first), |(min, max), spot| {
            (min.zip(spot, Ord::min), max.zip(spot, Ord::max))
        });
        Self { min, max }
    }

    /// Returns the longest side among these axes, or one unit if the scene is a point.
    pub fn size<V: Vector>(self, axes: &[Axis]) -> Length {
        let sides = axes.iter().map(|axis| axis.of(self.max - self.min));
        let longest = sides.max().filter(|side| side.is_positive());
        longest.unwrap_or_else(|| V::Scalar::exact_one().shift_left(EXTRA_BITS))
    }
}
