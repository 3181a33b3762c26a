//! `Grid`, in `I32F32`, with a range that takes in about four neighbours.

use std::f32::consts::PI;
use std::hint::black_box;

use fixgeo::fixed::types::I32F32;
use fixgeo::{Grid, Points, Sphere, Vec2, Vec3, Vector};
use rstar::RTree;
use rstar::primitives::GeomWithData;

use crate::ratios::Ratios;
use crate::{scatter, to_fixed};

const RANGE: f32 = 10.0;
const NEIGHBOURS: f32 = 4.0;

fn flat_extent(count: usize) -> f32 {
    (count as f32 * PI / NEIGHBOURS).sqrt() * RANGE / 2.0
}

/// Times are for one point, with building.
pub fn pairs(ratios: &mut Ratios) {
    const COUNT: usize = 100_000;
    pairs_in::<Vec2<I32F32>, 2>(ratios, &scatter(4, COUNT, flat_extent(COUNT)));
    let extent = (COUNT as f32 * PI * 4.0 / 3.0 / NEIGHBOURS).cbrt() * RANGE / 2.0;
    pairs_in::<Vec3<I32F32>, 3>(ratios, &scatter(4, COUNT, extent));
}

fn pairs_in<V: Vector<Scalar = I32F32>, const DIM: usize>(
    ratios: &mut Ratios,
    floats: &[glam034::Vec3],
) {
    let name = format!("grid: build and all pairs, {DIM}D");
    let points: Vec<V> = floats.iter().map(|&p| V::from_vec3(to_fixed(p))).collect();
    let range = I32F32::from_num(RANGE);
    let (mut grid, mut pairs) = (Grid::new(range).expect("a positive size"), Vec::new());
    let ours = ratios.time(&name, points.len(), || {
        grid.rebuild(points.iter().copied());
        grid.pairs_within(range, &mut pairs);
    });
    let (found, mut pairs) = (pairs.len(), Vec::new());
    let item = |(p, index): (&glam034::Vec3, u32)| {
        GeomWithData::new(std::array::from_fn::<f32, DIM, _>(|axis| p[axis]), index)
    };
    // The peer is asked in its own order, which is its fastest, and its pairs are left unsorted.
    let theirs = ratios.time(&format!("{name}, rstar"), points.len(), || {
        let tree = RTree::bulk_load(floats.iter().zip(0..).map(item).collect());
        pairs.clear();
        for a in &tree {
            let near = tree.locate_within_distance(*a.geom(), RANGE * RANGE);
            pairs.extend(near.filter(|b| a.data < b.data).map(|b| (a.data, b.data)));
        }
    });
    if ours.is_some() && theirs.is_some() {
        assert!(found.abs_diff(pairs.len()) < 20);
    }
    ratios.compare(&name, ours, "f32 rstar", theirs);
}

/// Times are for one query round one of the points, in 2D, or for one point of a rebuild.
pub fn small_queries(ratios: &mut Ratios) {
    let range = I32F32::from_num(RANGE);
    let (mut grid, mut hits) = (Grid::new(range).expect("a positive size"), Vec::new());
    for count in [250, 1000, 10_000, 100_000] {
        let floats = scatter(5, count, flat_extent(count)).into_iter();
        let points: Points<Vec2<I32F32>> = floats.map(|p| Vec2::from_vec3(to_fixed(p))).collect();
        grid.rebuild(points.iter().copied());
        let name = format!("grid: small sphere, {count} points");
        let ours = ratios.time(&name, count, || {
            (points.iter())
                .for_each(|&p| grid.inside(&Sphere::new(p, range), black_box(&mut hits)));
        });
        let theirs = ratios.time(&format!("{name}, scan"), 250, || {
            let centers = points.iter().take(250);
            centers.for_each(|&p| points.inside(&Sphere::new(p, range), black_box(&mut hits)));
        });
        ratios.compare(&name, ours, "Points", theirs);
        if count >= 10_000 {
            let name = format!("grid: rebuild, {count} points");
            let rebuild = ratios.time(&name, count, || grid.rebuild(points.iter().copied()));
            ratios.compare(&name, rebuild, "one small query", ours);
        }
    }
}
