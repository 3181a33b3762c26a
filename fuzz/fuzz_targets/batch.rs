//! `Points`, at every SIMD level, and `Grid` answer as asking one point at a time does.
#![no_main]

use az::WrappingCastFrom;
use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::{I4F4, I16F16, I32F32, I64F64, U32F32};
use fixgeo::{
    Aabb, Angle, Capsule, DistanceTarget, Grid, Line, Points, Region, Sector, Segment, SimdLevel,
    Sphere, Tube, Vec2, Vec3, Vector,
};
use fixgeo_fuzz::model::Layout;
use fixgeo_fuzz::model::inputs::{Dice, Scene};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fixgeo_fuzz::with_dice(bytes, |dice| match dice.below(6) {
        0 => check::<Vec3<I32F32>>(dice),
        1 => check::<Vec2<I32F32>>(dice),
        2 => check::<Vec3<I16F16>>(dice),
        3 => check::<Vec2<I4F4>>(dice),
        4 => check::<Vec2<U32F32>>(dice),
        _ => check::<Vec2<I64F64>>(dice),
    });
});

fn number<F: Fixed>(scene: &Scene, dice: &mut Dice) -> F {
    let layout = Layout::of::<F>();
    let raw = layout.saturate(scene.numbers(1, layout, dice).remove(0));
    F::from_bits(WrappingCastFrom::wrapping_cast_from(i128::try_from(raw).unwrap()))
}

fn vector<V: Vector>(scene: &Scene, dice: &mut Dice) -> V {
    let mut vector = V::ZERO;
    (0..V::DIM).for_each(|axis| vector[axis] = number(scene, dice));
    vector
}

struct Batch<V: Vector> {
    list: Vec<V>,
    levels: Vec<Points<V>>,
    grid: Grid<V>,
}

impl<V: Vector> Batch<V> {
    /// Draws points, some of them outliers and many within a step or two of where `snap` puts them.
    fn new(scene: &Scene, origin: V, dice: &mut Dice, snap: &dyn Fn(V) -> V) -> Self {
        let cell_size = number::<V::Scalar>(scene, dice).max(Fixed::DELTA);
        let (mut list, mut points) = (Vec::new(), Points::new());
        for _ in 0..dice.below(80) {
            let point = match dice.below(16) {
                0..8 => origin + vector(scene, dice),
                8..15 => snap(origin + vector(scene, dice)) + vector(&Scene::Scattered(1), dice),
                _ => vector(&Scene::Extreme, dice),
            };
            let index = dice.below(list.len().max(1) as u32);
            match dice.below(16) {
                14 if !list.is_empty() => {
                    list[index as usize] = point;
                    points.set(index, point);
                }
                15 if !list.is_empty() => {
                    assert_eq!(points.swap_remove(index), list.swap_remove(index as usize))
                }
                _ => {
                    list.push(point);
                    points.push(point);
                }
            }
        }
        if dice.one_in(4) {
            let (velocity, dt) = (vector::<V>(scene, dice), number(scene, dice));
            points.advance_scaled(&vec![velocity; list.len()], dt);
            points.advance(&vec![velocity; list.len()]);
            for point in &mut list {
                *point =
                    V::from_vec3(point.to_vec3().add_scaled(velocity.to_vec3(), dt)) + velocity;
            }
        }
        assert_eq!(points.as_slice(), list);

        let at_level = |level| {
            let mut points = points.clone();
            points.set_simd_level(level);
            points
        };
        let levels = SimdLevel::available().map(at_level).collect();
        let mut grid = Grid::new(cell_size).unwrap();
        grid.rebuild(list.iter().copied());
        Self { list, levels, grid }
    }

    fn indices(&self, keep: impl Fn(V) -> bool) -> Vec<u32> {
        (0..self.list.len() as u32).filter(|&index| keep(self.list[index as usize])).collect()
    }

    fn inside<S: Region<V> + Copy>(&self, shape: S, contains: fn(S, V) -> bool) {
        let (expected, mut hits) = (self.indices(|point| contains(shape, point)), vec![7]);
        for points in &self.levels {
            points.inside(&shape, &mut hits);
            assert_eq!((&hits, points.count_inside(&shape)), (&expected, expected.len()));
        }
        self.grid.inside(&shape, &mut hits);
        assert_eq!((&hits, self.grid.count_inside(&shape)), (&expected, expected.len()));
    }

    fn distances<T: DistanceTarget<V> + Copy>(&self, target: T, distance: fn(T, V) -> V::Scalar) {
        let mut found = vec![V::Scalar::MAX; self.list.len()];
        self.levels[0].distances(&target, &mut found);
        assert_eq!(found, Vec::from_iter(self.list.iter().map(|&point| distance(target, point))));
    }

    fn nearest(&self, target: V, range: V::Scalar) {
        let square =
            |&index: &u32| self.list[index as usize].to_vec3().distance_squared(target.to_vec3());
        let near = self.indices(|point| Sphere::new(target, range).contains(point));
        let is_odd = |index| index % 2 == 1;
        let expected = [
            self.indices(|_| true).into_iter().min_by_key(square),
            near.iter().copied().min_by_key(square),
            near.into_iter().filter(|&index| is_odd(index)).min_by_key(square),
        ];
        for it in &self.levels {
            let found = [
                it.nearest(target),
                it.nearest_within(target, range),
                it.nearest_where(target, range, is_odd),
            ];
            assert_eq!(found, expected);
        }
        let it = &self.grid;
        let found = [
            it.nearest(target),
            it.nearest_within(target, range),
            it.nearest_where(target, range, is_odd),
        ];
        assert_eq!(found, expected);
    }

    fn pairs(&self, range: V::Scalar) {
        let mut expected = Vec::new();
        for (first, &center) in (0..).zip(&self.list) {
            let near = self.indices(|point| Sphere::new(center, range).contains(point));
            expected.extend(
                near.into_iter().filter(|&second| first < second).map(|second| (first, second)),
            );
        }
        let mut pairs = vec![(7, 7)];
        self.grid.pairs_within(range, &mut pairs);
        assert_eq!(pairs, expected);
    }
}

fn check<V: Vector>(dice: &mut Dice) {
    let (query, scene) = (dice.below(8), &Scene::any(Layout::of::<V::Scalar>(), dice));
    let origin = if dice.one_in(2) { vector(&Scene::Uneven, dice) } else { V::ZERO };
    let (a, way, radius) = (origin + vector(scene, dice), vector(scene, dice), number(scene, dice));
    let half_angle = Angle::from_bits(Layout::INTEGER.saturate(dice.angle()).try_into().unwrap());
    let sector = Sector::new(a, way, half_angle, radius);
    let (sphere, capsule) = (Sphere::new(a, radius), Capsule::new(a, a + way, radius));
    let (aabb, tube) = (Aabb::new(a, a + way), Tube::new(Line::new(a, way), radius));

    let snap = |point| match query {
        0 => sector.closest_point(point),
        1 => capsule.closest_point(point),
        2 => aabb.closest_point(point),
        3 => tube.closest_point(point),
        _ => sphere.closest_point(point),
    };
    let batch = Batch::new(scene, origin, dice, &snap);
    match query {
        0 => batch.inside(sector, Sector::contains),
        1 => batch.inside(capsule, Capsule::contains),
        2 => batch.inside(aabb, Aabb::contains),
        3 => batch.inside(tube, Tube::contains),
        4 => batch.inside(sphere, Sphere::contains),
        5 => batch.nearest(a, radius),
        6 => batch.pairs(radius),
        _ => {
            batch.distances(tube.line, Line::distance);
            batch.distances(capsule.segment(), Segment::distance);
        }
    }
}
