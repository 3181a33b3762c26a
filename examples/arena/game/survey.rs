//! Asking where a team's units are.

use fixgeo::{Aabb, Capsule, Grid, Points, Sector};

use super::{Num, Scenario, Unit, Vec2};

/// Where one team's units stood when the tick began. A query replaces the contents of `found`.
///
/// It is a trait so that a test can answer one unit at a time, and show that no bit changes.
pub trait Survey {
    fn update(&mut self, units: &[Unit]);
    fn position(&self, index: u32) -> Vec2;
    /// Returns the nearest unit within `range`, the lowest index on a tie.
    fn nearest(&self, point: Vec2, range: Num) -> Option<u32>;
    fn in_sector(&self, sector: Sector<Vec2>, found: &mut Vec<u32>);
    fn in_capsule(&self, capsule: Capsule<Vec2>, found: &mut Vec<u32>);
    fn count_in(&self, area: Aabb<Vec2>) -> usize;
    fn pairs(&self, range: Num, found: &mut Vec<(u32, u32)>);
}

/// A `Grid` suits the many small queries, and `Points` the one that spans the world.
pub struct BatchSurvey {
    grid: Grid<Vec2>,
    points: Points<Vec2>,
}

impl BatchSurvey {
    pub fn new(scenario: &Scenario) -> Self {
        let shortest_sight = scenario.kinds.values().map(|kind| kind.sight).min();
        let cell_size = shortest_sight.expect("a scenario has a kind");
        Self { grid: Grid::new(cell_size).expect("sight is above zero"), points: Points::new() }
    }
}

impl Survey for BatchSurvey {
    fn update(&mut self, units: &[Unit]) {
        self.points.clear();
        self.points.extend(units.iter().map(|unit| unit.position));
        self.grid.rebuild(self.points.iter().copied());
    }

    fn position(&self, index: u32) -> Vec2 {
        self.grid.as_slice()[index as usize]
    }

    fn nearest(&self, point: Vec2, range: Num) -> Option<u32> {
        self.grid.nearest_within(point, range)
    }

    fn in_sector(&self, sector: Sector<Vec2>, found: &mut Vec<u32>) {
        self.grid.inside(&sector, found);
    }

    fn in_capsule(&self, capsule: Capsule<Vec2>, found: &mut Vec<u32>) {
        self.grid.inside(&capsule, found);
    }

    fn count_in(&self, area: Aabb<Vec2>) -> usize {
        self.points.count_inside(&area)
    }

    fn pairs(&self, range: Num, found: &mut Vec<(u32, u32)>) {
        self.grid.pairs_within(range, found);
    }
}
