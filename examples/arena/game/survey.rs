//! Asking where a team's units are.

use fixgeo::{Aabb, Capsule, Sector};

use super::{Num, Scenario, Unit, Vec2};

/// Where one team's units stood when the tick began. Each query replaces the contents of `found`.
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

pub struct GridSurvey(Vec<Vec2>);

impl GridSurvey {
    pub fn new(_: &Scenario) -> Self {
        Self(Vec::new())
    }

    fn those(&self, test: impl Fn(Vec2) -> bool) -> impl Iterator<Item = u32> {
        (0..self.0.len() as u32).filter(move |&index| test(self.position(index)))
    }
}

impl Survey for GridSurvey {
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
