//! Seeded shapes and points, of every scale that a type has, and the one-at-a-time answers.

use fixgeo::fixed::traits::Fixed;
use fixgeo::{Aabb, Angle, Capsule, Line, Sector, Segment, Sphere, Tube, Vector};

/// Calls a generic function for types of each width and sign, with all bits whole or fractional.
macro_rules! for_each_type {
    ($check:ident) => {{
        use fixgeo::fixed::types::*;
        use fixgeo::{Vec2, Vec3};
        $check::<Vec2<I32F32>>();
        $check::<Vec3<I32F32>>();
        $check::<Vec3<I16F16>>();
        $check::<Vec2<U0F32>>();
        $check::<Vec2<I8F0>>();
        $check::<Vec3<I64F64>>();
        $check::<Vec2<U128F0>>();
    }};
}
pub(crate) use for_each_type;

#[derive(Clone, Copy, Debug)]
pub enum Shape<V: Vector> {
    Sphere(Sphere<V>),
    Capsule(Capsule<V>),
    Sector(Sector<V>),
    Aabb(Aabb<V>),
    Tube(Tube<V>),
}

/// Evaluates an expression with the shape as its own type.
macro_rules! with_shape {
    ($shape:expr, $name:ident => $body:expr) => {
        match $shape {
            $crate::scene::Shape::Sphere($name) => $body,
            $crate::scene::Shape::Capsule($name) => $body,
            $crate::scene::Shape::Sector($name) => $body,
            $crate::scene::Shape::Aabb($name) => $body,
            $crate::scene::Shape::Tube($name) => $body,
        }
    };
}
pub(crate) use with_shape;

impl<V: Vector> Shape<V> {
    pub fn contains(self, point: V) -> bool {
        with_shape!(self, shape => shape.contains(point))
    }

    pub fn hits(self, points: &[V]) -> Vec<u32> {
        let indices = 0..points.len() as u32;
        (indices.filter(|&index| self.contains(points[index as usize]))).collect()
    }
}

pub fn nearest<V: Vector>(points: &[V], target: V, accept: impl Fn(u32) -> bool) -> Option<u32> {
    (0..points.len() as u32)
        .filter(|&index| accept(index))
        .min_by_key(|&index| Segment::new(target, target).distance_squared(points[index as usize]))
}

pub fn pairs<V: Vector>(points: &[V], range: V::Scalar) -> Vec<(u32, u32)> {
    let mut pairs = Vec::new();
    for (low, &point) in points.iter().enumerate() {
        for (high, &other) in points.iter().enumerate().skip(low + 1) {
            if Sphere::new(point, range).contains(other) {
                pairs.push((low as u32, high as u32));
            }
        }
    }
    pairs
}

pub fn width<F: Fixed>() -> u32 {
    F::INT_NBITS + F::FRAC_NBITS
}

/// Wide types are slow to ask one point at a time.
pub fn rounds<V: Vector>(narrow: u64) -> u64 {
    match width::<V::Scalar>() {
        128 => narrow / 5,
        _ => narrow,
    }
}

/// A place, and a size in bits, for things to be drawn from.
pub struct Scene<V> {
    state: u64,
    center: V,
    pub bits: u32,
}

impl<V: Vector> Scene<V> {
    pub fn new(seed: u64) -> Self {
        let mut scene = Self::at_origin(seed, 0);
        scene.bits = 1 + scene.below(width::<V::Scalar>());
        if scene.below(2) == 0 {
            scene.center = scene.anywhere();
        }
        scene
    }

    pub fn at_origin(seed: u64, bits: u32) -> Self {
        Self { state: seed, center: V::ZERO, bits }
    }

    /// SplitMix64.
    fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        (self.next() % u64::from(bound)) as u32
    }

    /// Returns a number of at most `bits` bits, with its sign if it has one.
    pub fn number(&mut self, bits: u32) -> V::Scalar {
        let any = u128::from(self.next()) << 64 | u128::from(self.next());
        let width = width::<V::Scalar>();
        let any = V::Scalar::from_bits(az::WrappingCastFrom::wrapping_cast_from(any));
        any >> (width - bits.clamp(1, width))
    }

    fn vector(&mut self, mut component: impl FnMut(&mut Self) -> V::Scalar) -> V {
        let mut vector = V::ZERO;
        (0..V::DIM).for_each(|axis| vector[axis] = component(self));
        vector
    }

    pub fn offset(&mut self, bits: u32) -> V {
        self.vector(|scene| scene.number(bits))
    }

    /// Returns a point of any size, often with components at the ends of the range.
    pub fn anywhere(&mut self) -> V {
        self.vector(|scene| match scene.below(6) {
            0 => V::Scalar::MIN,
            1 => V::Scalar::MAX,
            2 => V::Scalar::ZERO,
            3 => scene.number(128),
            _ => {
                let bits = scene.below(width::<V::Scalar>());
                scene.number(bits)
            }
        })
    }

    pub fn nearby(&mut self) -> V {
        self.center + self.offset(self.bits)
    }

    /// Returns a point that is nearby but for one time in `odds`.
    pub fn point(&mut self, odds: u32) -> V {
        match self.below(odds) {
            0 => self.anywhere(),
            _ => self.nearby(),
        }
    }

    pub fn points(&mut self, count: usize) -> Vec<V> {
        let odds = [3, 100, u32::MAX][self.below(3) as usize];
        (0..count).map(|_| self.point(odds)).collect()
    }

    /// Returns a radius, most often a little smaller than the scene.
    pub fn radius(&mut self) -> V::Scalar {
        let smaller_by = match self.below(20) {
            0 => return self.anywhere()[0],
            1..4 => self.below(self.bits),
            _ => self.below(4),
        };
        let size = self.number(self.bits.saturating_sub(smaller_by));
        size.max(size.saturating_neg())
    }

    fn direction(&mut self) -> V {
        match self.below(12) {
            0 => V::ZERO,
            1..3 => self.offset(2),
            3..5 => self.anywhere(),
            _ => self.offset(self.bits),
        }
    }

    fn half_angle(&mut self) -> Angle {
        match self.below(3) {
            0 => Angle::from_degrees([-1, 0, 1, 45, 90, 179, 180, 400][self.below(8) as usize]),
            _ => Angle::from_bits(self.below(1_800_000_000).into()),
        }
    }

    /// Returns a shape of each kind.
    pub fn shapes(&mut self) -> [Shape<V>; 5] {
        let (apex, forward) = (self.point(10), self.direction());
        let line = Line::new(self.point(10), self.direction());
        let a = self.point(10);
        let b = match self.below(6) {
            0 => a + self.offset(2),
            _ => self.point(10),
        };
        [
            Shape::Sphere(Sphere::new(self.point(10), self.radius())),
            Shape::Capsule(Capsule::new(a, b, self.radius())),
            Shape::Sector(Sector::new(apex, forward, self.half_angle(), self.radius())),
            Shape::Aabb(Aabb::new(self.point(10), self.point(10))),
            Shape::Tube(Tube::new(line, self.radius())),
        ]
    }

    /// Returns a point on the edge of `shape`, or one step from it, or a little farther.
    pub fn edge_point(&mut self, shape: Shape<V>) -> V {
        let probe = self.nearby();
        let edge = with_shape!(shape, shape => shape.closest_point(probe));
        let bits = match self.below(3) {
            0 => self.bits.saturating_sub(10 + self.below(8)),
            _ => 1,
        };
        edge + self.offset(bits) - self.offset(bits)
    }
}
