//! Any number of threads gives the one-at-a-time answer.

use fixgeo::fixed::types::I32F32;
use fixgeo::{Grid, Points, Segment, SimdLevel, Vec2};

use crate::scene::{Scene, nearest, pairs, with_shape};

fn on_each_pool(check: impl Fn() + Sync) {
    for threads in 1..=8 {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        pool.build().unwrap().install(&check);
    }
}

#[test]
fn queries_are_the_same() {
    let mut scene = Scene::<Vec2<I32F32>>::at_origin(4, 42);
    // Enough points for several tasks. They repeat, so that ties fall in different tasks.
    let list = Vec::from_iter((0..70_001).map(|_| scene.point(5000))).repeat(2);
    let cases = scene.shapes().map(|shape| (shape, shape.hits(&list)));
    assert!(cases.iter().any(|(_, hits)| hits.len() > 1000));
    let targets = [scene.nearby(), list[70_000]].map(|to| (to, nearest(&list, to, |_| true)));
    let mut points = Points::from(list);
    for level in SimdLevel::available() {
        points.set_simd_level(level);
        on_each_pool(|| {
            for (shape, expected) in &cases {
                let mut hits = vec![7];
                with_shape!(shape, shape => points.par_inside(shape, &mut hits));
                assert!(hits == *expected, "{level}, {shape:?}");
                let count = with_shape!(shape, shape => points.par_count_inside(shape));
                assert_eq!(count, expected.len());
            }
            for (target, expected) in targets {
                assert_eq!(points.par_nearest(target), expected);
            }
        });
    }
}

#[test]
fn movement_and_distances_are_the_same() {
    let mut scene = Scene::<Vec2<I32F32>>::at_origin(5, 42);
    let start: Vec<_> = (0..20_001).map(|_| scene.point(500)).collect();
    let velocities: Vec<_> = start.iter().map(|_| scene.point(500)).collect();
    let (dt, wall) = (scene.number(32), Segment::new(start[0], start[1]));
    let moved = start.iter().zip(&velocities);
    let moved: Vec<_> = moved.map(|(&p, &v)| (p + v).add_scaled(v, dt)).collect();
    let expected: Vec<_> = moved.iter().map(|&point| wall.distance(point)).collect();
    let cases = scene.shapes().map(|shape| (shape, shape.hits(&moved)));
    on_each_pool(|| {
        let mut points = Points::from(start.clone());
        points.par_advance(&velocities);
        points.par_advance_scaled(&velocities, dt);
        assert!(points.as_slice() == moved);
        let mut distances = vec![I32F32::ZERO; moved.len()];
        points.par_distances(&wall, &mut distances);
        assert!(distances == expected);
        for (shape, expected) in &cases {
            let mut hits = Vec::new();
            with_shape!(shape, shape => points.par_inside(shape, &mut hits));
            assert!(hits == *expected, "{shape:?}");
        }
    });
}

#[test]
fn pairs_are_the_same() {
    let mut scene = Scene::<Vec2<I32F32>>::at_origin(6, 40);
    let range = I32F32::from_num(6);
    let mut grid = Grid::new(range).unwrap();
    grid.rebuild((0..3500).map(|_| scene.point(500)));
    let expected = pairs(grid.as_slice(), range);
    assert!(expected.len() > 5000);
    on_each_pool(|| {
        let mut found = vec![(7, 7)];
        grid.par_pairs_within(range, &mut found);
        assert!(found == expected);
    });
}
