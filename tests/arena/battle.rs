//! The rules of the game.

use fixgeo::{Aabb, Angle};

use crate::game::{Arena, Num, Order, Scenario, Vec2, Weapon, World};
use crate::{ENGAGE, duel, thinned};

/// Stands a red unit at the origin, facing +x, and blue ones at `foes`. Returns the health that
/// each foe has lost after `ticks`.
fn wounds(mut scenario: Scenario, foes: &[(i32, i32)], ticks: u32) -> Vec<u16> {
    scenario.kinds.values_mut().for_each(|kind| kind.speed = Num::ZERO);
    let mut world = World::new(&scenario, 2 * foes.len() as u32);
    let [red, blue] = &mut world.teams;
    red.units.truncate(1);
    red.units[0].position = Vec2::ZERO;
    for (unit, &(x, y)) in blue.units.iter_mut().zip(foes) {
        unit.position = Vec2::from_ints(x, y);
    }
    let health = blue.units[0].health;

    let mut arena = Arena::new(&scenario);
    (0..ticks).for_each(|_| arena.step(&mut world, &[Order::Hold, Order::March]));
    world.teams[1].units.iter().map(|unit| health - unit.health).collect()
}

#[test]
fn a_fan_strikes_all_within_its_angle_and_range() {
    let foes = [(2, 0), (3, 3), (3, -3), (5, 0), (2, 4), (7, 0), (-3, 0)];
    assert_eq!(wounds(duel("brawler", &[(0, 0)]), &foes, 1), [14, 14, 14, 14, 0, 0, 0]);
}

#[test]
fn a_beam_pierces_all_that_it_touches() {
    let foes = [(5, 0), (12, 0), (22, 0), (8, 1), (24, 0), (-6, 0)];
    assert_eq!(wounds(duel("lancer", &[(0, 0)]), &foes, 1), [16, 16, 16, 0, 0, 0]);
}

#[test]
fn a_shot_of_any_speed_stops_at_the_first_foe() {
    for speed in ["2.5", "7", "2000"] {
        let mut scenario = duel("gunner", &[(0, 0)]);
        scenario.kinds.get_mut("gunner").unwrap().weapon =
            Weapon::Gun { spread: Angle::ZERO, shot_speed: Num::lit(speed) };
        assert_eq!(wounds(scenario, &[(20, 0), (17, 0), (24, 0)], 12), [0, 6, 0], "{speed}");
    }
}

#[test]
fn shots_spread_both_ways_within_the_limit() {
    let scenario = duel("gunner", &[(-13, 0)]);
    let (mut arena, mut world) = (Arena::new(&scenario), World::new(&scenario, 2));
    let mut strays = Vec::new();
    for _ in 0..500 {
        arena.step(&mut world, &ENGAGE);
        strays.extend(world.teams[0].shots.iter().map(|shot| shot.direction.to_angle()));
    }
    strays.sort();
    let [four, seven] = [4, 7].map(Angle::from_degrees);
    assert!((-seven..-four).contains(&strays[0]));
    assert!((four..=seven).contains(&strays[strays.len() - 1]));
}

#[test]
fn a_patrol_visits_every_corner_within_its_speed_and_turn_rate() {
    let scenario = duel("lancer", &[(-40, 0), (-60, 0), (-60, 30), (-20, 15)]);
    let kind = &scenario.kinds["lancer"];
    let (mut arena, mut world) = (Arena::new(&scenario), World::new(&scenario, 2));
    let mut corners = scenario.squads[0].route.repeat(2).into_iter().peekable();
    for _ in 0..900 {
        let before = world.teams[0].units[0];
        arena.step(&mut world, &[Order::March; 2]);
        let after = world.teams[0].units[0];
        assert!(before.heading.angle_between(after.heading) <= kind.turn_rate);
        // The facing and the stride each round a component by half a step.
        assert!(before.position.is_within(after.position, kind.speed + Num::DELTA));
        corners.next_if(|&corner| after.position.is_within(corner, Num::lit("2")));
    }
    assert_eq!(corners.next(), None);
}

#[test]
fn ground_is_won_only_in_the_contested_strip() {
    for (x, ground) in [(-16, 0), (-15, 10), (15, 10), (16, 0)] {
        let scenario = duel("lancer", &[(x, 0)]);
        let (mut arena, mut world) = (Arena::new(&scenario), World::new(&scenario, 2));
        (0..10).for_each(|_| arena.step(&mut world, &[Order::Hold; 2]));
        assert_eq!(world.teams.map(|team| team.score.ground), [ground; 2]);
    }
}

#[test]
fn more_units_repeat_the_field_at_equal_density() {
    let scenario = Scenario::built_in();
    let world = World::new(&scenario, 3 * scenario.units() + 10);
    let half = scenario.field.div_int(2);
    let in_field = |n| {
        let center = Vec2::from_ints(0, 96 * n);
        let field = Aabb::new(center - half, center + half);
        let units = world.teams.iter().flat_map(|team| &team.units);
        units.filter(|unit| field.contains(unit.position)).count()
    };
    assert_eq!([-1, 0, 1, 2, 3, 4].map(in_field), [0, 240, 240, 240, 10, 0]);
}

#[test]
fn a_world_holds_all_that_a_rollback_must_restore() {
    let scenario = thinned(4);
    let (mut arena, mut world) = (Arena::new(&scenario), World::new(&scenario, 48));
    (0..200).for_each(|_| arena.step(&mut world, &ENGAGE));

    let mut restored = world.clone();
    (0..50).for_each(|_| arena.step(&mut world, &ENGAGE));
    (0..50).for_each(|_| arena.step(&mut restored, &ENGAGE));
    assert_eq!(fixgeo::checksum(&restored).unwrap(), fixgeo::checksum(&world).unwrap());
}
