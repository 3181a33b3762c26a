//! The batch queries give the battle that asking about one unit at a time gives.

use fixgeo::{Aabb, Capsule, Sector};

use crate::game::{Arena, Num, Scenario, Survey, Unit, Vec2, World};
use crate::{ENGAGE, PINNED, thinned, varied_orders};

#[derive(Default)]
struct OneAtATime(Vec<Vec2>);

impl OneAtATime {
    fn those(&self, test: impl Fn(Vec2) -> bool) -> impl Iterator<Item = u32> {
        (0..self.0.len() as u32).filter(move |&index| test(self.position(index)))
    }
}

impl Survey for OneAtATime {
    fn update(&mut self, units: &[Unit]) {
        self.0 = units.iter().map(|unit| unit.position).collect();
    }

    fn position(&self, index: u32) -> Vec2 {
        self.0[index as usize]
    }

    fn nearest(&self, point: Vec2, range: Num) -> Option<u32> {
        self.those(|other| other.is_within(point, range))
            .min_by_key(|&index| self.position(index).distance_squared(point))
    }

    fn in_sector(&self, sector: Sector<Vec2>, found: &mut Vec<u32>) {
        *found = self.those(|point| sector.contains(point)).collect();
    }

    fn in_capsule(&self, capsule: Capsule<Vec2>, found: &mut Vec<u32>) {
        *found = self.those(|point| capsule.contains(point)).collect();
    }

    fn count_in(&self, area: Aabb<Vec2>) -> usize {
        self.those(|point| area.contains(point)).count()
    }

    fn pairs(&self, range: Num, found: &mut Vec<(u32, u32)>) {
        found.clear();
        for (b, &point) in (0..).zip(&self.0) {
            let earlier = (0..b).filter(|&a| self.position(a).is_within(point, range));
            found.extend(earlier.map(|a| (a, b)));
        }
    }
}

#[test]
fn every_tick_is_the_same_as_with_batches() {
    for scatter in [Num::ZERO, Num::lit("6")] {
        let mut scenario = thinned(3);
        scenario.squads.iter_mut().for_each(|squad| squad.scatter = scatter);
        let mut batched = (Arena::new(&scenario), World::new(&scenario, 60));
        let surveys = <[OneAtATime; 2]>::default();
        let mut single = (Arena::with_surveys(&scenario, surveys), batched.1.clone());
        for tick in 0..350 {
            batched.0.step(&mut batched.1, &varied_orders(tick));
            single.0.step(&mut single.1, &varied_orders(tick));
            let sums = [&batched.1, &single.1].map(|world| fixgeo::checksum(world).unwrap());
            assert_eq!(sums[0], sums[1], "{}", fixgeo::diff(&batched.1, &single.1).unwrap());
        }
        assert!(single.1.teams[0].score.losses > 0);
    }
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "slow under emulation")]
fn the_built_in_battle_ends_at_the_same_pin() {
    let scenario = Scenario::built_in();
    let mut world = World::new(&scenario, scenario.units());
    let mut arena = Arena::with_surveys(&scenario, <[OneAtATime; 2]>::default());
    (0..scenario.ticks).for_each(|_| arena.step(&mut world, &ENGAGE));
    assert_eq!(fixgeo::checksum(&world).unwrap().to_string(), PINNED);
}
