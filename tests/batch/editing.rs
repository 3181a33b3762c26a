//! `Points` stays the same as a `Vec` that is changed alike.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fixgeo::fixed::types::I32F32;
use fixgeo::{Points, Sphere, Vec2, Vec3, Vector};

use crate::points::assert_exact;
use crate::scene::{Scene, Shape, for_each_type, rounds};

#[test]
fn queries_stay_exact_through_any_changes() {
    fn check<V: Vector>() {
        for seed in 0..rounds::<V>(15) {
            let mut scene = Scene::<V>::new(seed);
            let mut model = scene.points(150);
            let mut points = Points::from(model.clone());
            for _ in 0..12 {
                for _ in 0..scene.below(40) {
                    change(&mut scene, &mut points, &mut model);
                }
                assert_eq!(points.as_slice(), model);
                for shape in scene.shapes() {
                    assert_exact(&mut points, shape);
                }
            }
        }
    }
    for_each_type!(check);
}

fn change<V: Vector>(scene: &mut Scene<V>, points: &mut Points<V>, model: &mut Vec<V>) {
    let (point, index) = (scene.point(15), scene.below(model.len().max(1) as u32));
    match scene.below(200) {
        0 => {
            points.clear();
            model.clear();
        }
        1..3 => *scene = Scene::new(scene.below(u32::MAX).into()),
        3..6 => {
            let more = scene.points(index as usize % 100);
            points.extend(more.iter().copied());
            model.extend(more);
        }
        6..9 => {
            let velocities: Vec<V> = model.iter().map(|_| scene.offset(scene.bits)).collect();
            points.advance(&velocities);
            (model.iter_mut().zip(velocities)).for_each(|(point, step)| *point += step);
        }
        9..12 => {
            let mut other = Points::from(scene.points(70));
            other.clone_from(points);
            *points = other;
        }
        12..70 if !model.is_empty() => {
            assert_eq!(points.swap_remove(index), model.swap_remove(index as usize));
        }
        70..140 if !model.is_empty() => {
            points.set(index, point);
            model[index as usize] = point;
        }
        _ => {
            points.push(point);
            model.push(point);
        }
    }
}

#[test]
fn advancing_by_a_time_step_is_add_scaled() {
    for seed in 0..50 {
        let mut scene = Scene::<Vec3<I32F32>>::new(seed);
        let (start, velocities, dt) = (scene.points(100), scene.points(100), scene.number(33));
        let mut points = Points::from(start.clone());
        points.advance_scaled(&velocities, dt);
        let moved = start.iter().zip(&velocities);
        let expected: Vec<_> = moved.map(|(p, &v)| p.add_scaled(v, dt)).collect();
        assert_eq!(points.as_slice(), expected);
        for shape in scene.shapes() {
            assert_exact(&mut points, shape);
        }
    }
}

#[test]
#[should_panic(expected = "there are 2 points but 1 velocities")]
fn advancing_needs_one_velocity_each() {
    Points::from(vec![Vec2::<I32F32>::X; 2]).advance(&[Vec2::Y]);
}

#[test]
#[cfg_attr(not(panic = "unwind"), ignore = "a panic cannot be caught")]
fn points_added_before_an_iterator_panics_are_found() {
    let mut points = Points::<Vec2<I32F32>>::new();
    let failing = (0..200).inspect(|&x| assert!(x < 100)).map(|x| Vec2::from_ints(x, 0));
    assert!(catch_unwind(AssertUnwindSafe(|| points.extend(failing))).is_err());
    let around = Shape::Sphere(Sphere::new(Vec2::from_ints(90, 0), I32F32::ONE));
    assert_eq!(assert_exact(&mut points, around), 3);
}

#[test]
#[cfg(feature = "serde")]
fn it_is_stored_and_compared_as_the_list_of_its_points() {
    let list = Scene::<Vec2<I32F32>>::new(3).points(70);
    let mut points = Points::from(vec![Vec2::MAX; 500]);
    points.clear();
    list.iter().for_each(|&point| points.push(point));
    let text = serde_json::to_string(&points).unwrap();
    assert_eq!(text, serde_json::to_string(&list).unwrap());
    assert_eq!(fixgeo::checksum(&points).unwrap(), fixgeo::checksum(&list).unwrap());
    let loaded: Points<_> = serde_json::from_str(&text).unwrap();
    assert_eq!(loaded, points);
    assert_eq!((loaded.get(69), loaded.get(70)), (Some(list[69]), None));
    assert_eq!(loaded.nearest(loaded[9]), points.nearest(list[9]));
}
