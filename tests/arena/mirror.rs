//! Blue stays red's exact mirror image.

use fixgeo::Angle;

use crate::game::{Arena, Num, Order, Orders, Scenario, Shot, Unit, Vec2, World};
use crate::{duel, thinned, varied_orders};

fn flip(v: Vec2) -> Vec2 {
    Vec2::new(-v.x, v.y)
}

fn is_mirrored(world: &World) -> bool {
    let [red, blue] = &world.teams;
    let units = red.units.iter().map(|&unit| Unit {
        position: flip(unit.position),
        heading: (Angle::HALF_TURN - unit.heading).wrapped(),
        post: flip(unit.post),
        ..unit
    });
    let shots = red.shots.iter().map(|&shot| Shot {
        position: flip(shot.position),
        direction: flip(shot.direction),
        ..shot
    });
    units.eq(blue.units.iter().copied())
        && shots.eq(blue.shots.iter().copied())
        && (&red.rng, red.score) == (&blue.rng, blue.score)
}

#[track_caller]
fn play_mirrored(scenario: &Scenario, ticks: u64, orders: impl Fn(u64) -> Orders) -> World {
    let mut world = World::new(scenario, scenario.units());
    let mut arena = Arena::new(scenario);
    for tick in 0..ticks {
        arena.step(&mut world, &orders(tick));
        assert!(is_mirrored(&world), "the mirror broke at tick {}", world.tick);
    }
    world
}

#[test]
fn teams_stay_mirror_images_for_thousands_of_ticks() {
    let world = play_mirrored(&thinned(4), 3000, varied_orders);
    let score = world.teams[0].score;
    assert!(score.fan_hits.min(score.beam_hits).min(score.shot_hits) > 100, "{score:?}");
    assert!(score.losses > 50, "{score:?}");
}

#[test]
#[ignore = "slow under emulation"]
fn full_teams_stay_mirror_images_for_twenty_thousand_ticks() {
    play_mirrored(&Scenario::built_in(), 20_000, varied_orders);
}

/// Without scatter, friends share a spot, foes tie for nearest and twins meet exactly head on.
#[test]
fn ties_favour_neither_team() {
    let mut scenario = thinned(3);
    scenario.squads.iter_mut().for_each(|squad| squad.scatter = Num::ZERO);
    assert!(play_mirrored(&scenario, 600, varied_orders).teams[0].score.losses > 0);
}

#[test]
fn about_turns_are_mirrored() {
    // The route starts straight behind the unit.
    let scenario = duel("lancer", &[(-40, 0), (-80, 0)]);
    let world = play_mirrored(&scenario, 20, |_| [Order::March; 2]);
    assert!(world.teams[0].units[0].heading >= Angle::from_degrees(45));
}

#[test]
fn foes_on_the_same_spot_are_mirrored() {
    for kind in ["brawler", "lancer", "gunner"] {
        let world = play_mirrored(&duel(kind, &[(0, 5)]), 300, varied_orders);
        assert!(world.teams[0].score.losses > 0, "{kind}");
    }
}

#[test]
fn one_step_or_one_order_breaks_the_mirror() {
    let scenario = thinned(4);
    let mut world = World::new(&scenario, scenario.units());
    assert!(is_mirrored(&world));

    let mut nudged = world.clone();
    nudged.teams[1].units[3].position.x += Num::DELTA;
    assert!(!is_mirrored(&nudged));

    let mut arena = Arena::new(&scenario);
    (0..2).for_each(|_| arena.step(&mut world, &[Order::March, Order::Hold]));
    assert!(!is_mirrored(&world));
}
