//! One tick of the battle.

use fixgeo::{Angle, Capsule, Nearest, Path};

use super::{BatchSurvey, Kind, Num, Order, Orders, Scenario, Side, Survey};
use super::{Team, Unit, Vec2, Weapon, World};

/// A unit attacks once it faces its target to within this angle.
const AIM: Angle = Angle::from_degrees(2);

/// Steps a [`World`]. It carries nothing from tick to tick, so a rollback need not restore it.
pub struct Arena<'a, S = BatchSurvey> {
    scenario: &'a Scenario,
    /// Red's squads and blue's.
    squads: [Vec<(&'a Kind, Path<Vec2>)>; 2],
    surveys: [S; 2],
    // Buffers, kept so that a tick need not allocate.
    found: Vec<u32>,
    pairs: Vec<(u32, u32)>,
}

impl<'a> Arena<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        Self::with_surveys(scenario, Side::BOTH.map(|_| BatchSurvey::new(scenario)))
    }
}

impl<'a, S: Survey> Arena<'a, S> {
    pub fn with_surveys(scenario: &'a Scenario, surveys: [S; 2]) -> Self {
        let squads = Side::BOTH.map(|side| {
            let squads = scenario.squads.iter();
            squads.map(|squad| (scenario.kind_of(squad), squad.path(side))).collect()
        });
        Self { scenario, squads, surveys, found: Vec::new(), pairs: Vec::new() }
    }

    /// Plays one tick.
    ///
    /// Everyone acts on where the others stood when it began, and nobody falls until it ends, so
    /// moving first is no advantage.
    pub fn step(&mut self, world: &mut World, orders: &Orders) {
        for (survey, team) in self.surveys.iter_mut().zip(&world.teams) {
            survey.update(&team.units);
        }
        let [red, blue] = &mut world.teams;
        self.take_turn(red, blue, orders[0]);
        self.take_turn(blue, red, orders[1]);
        for team in &mut world.teams {
            self.replace_fallen(team);
        }
        world.tick += 1;
    }

    fn take_turn(&mut self, team: &mut Team, foes: &mut Team, order: Order) {
        for index in 0..team.units.len() {
            let survey = &self.surveys[foes.side as usize];
            if self.manoeuvre(&mut team.units[index], team.side, survey, order) {
                self.attack(index, team, foes);
            }
        }
        self.fly_shots(team, foes);
        self.jostle(team);
        let holding = self.surveys[team.side as usize].count_in(self.scenario.contested_strip());
        team.score.ground += holding as u64;
    }

    /// Moves a unit, and returns whether it is ready to attack.
    fn manoeuvre(&self, unit: &mut Unit, side: Side, foes: &S, order: Order) -> bool {
        let (kind, route) = &self.squads[side as usize][unit.squad as usize];
        unit.reload = unit.reload.saturating_sub(1);
        let target = match order {
            Order::Engage => foes.nearest(unit.position, kind.sight),
            Order::Hold => foes.nearest(unit.position, kind.range),
            Order::March => None,
        };
        match target.map(|foe| foes.position(foe)) {
            Some(foe) if unit.position.is_within(foe, kind.range) => {
                return unit.turn_to(foe, kind, side) <= AIM && unit.reload == 0;
            }
            Some(foe) => unit.walk_to(foe, kind, side),
            None if order == Order::Hold => {}
            None => unit.patrol(route, kind, side),
        }
        false
    }

    fn attack(&mut self, index: usize, team: &mut Team, foes: &mut Team) {
        let unit = &mut team.units[index];
        let (kind, _) = self.squads[team.side as usize][unit.squad as usize];
        let survey = &self.surveys[foes.side as usize];
        unit.reload = kind.reload;
        let hits = match kind.weapon {
            Weapon::Fan { half_angle } => {
                survey.in_sector(unit.fan(kind, half_angle), &mut self.found);
                &mut team.score.fan_hits
            }
            Weapon::Beam { width } => {
                // A body touches the beam if its centre is in a beam that much thicker.
                let Capsule { a, b, radius } = unit.beam(kind, width);
                let thick = Capsule::new(a, b, radius + self.scenario.unit_radius);
                survey.in_capsule(thick, &mut self.found);
                &mut team.score.beam_hits
            }
            Weapon::Gun { spread, shot_speed } => {
                let shot = unit.shot(kind, spread, shot_speed, team.side, &mut team.rng);
                return team.shots.push(shot);
            }
        };
        for &foe in &self.found {
            foes.units[foe as usize].wound(kind.damage);
            *hits += 1;
        }
    }

    fn fly_shots(&mut self, team: &mut Team, foes: &mut Team) {
        let survey = &self.surveys[foes.side as usize];
        team.shots.retain_mut(|shot| {
            let struck = shot.fly(survey, self.scenario.unit_radius, &mut self.found);
            if let Some(foe) = struck {
                foes.units[foe as usize].wound(shot.damage);
                team.score.shot_hits += 1;
            }
            struck.is_none() && shot.range > Num::ZERO
        });
    }

    /// Eases overlapping friends apart, each by a quarter of the overlap.
    fn jostle(&mut self, team: &mut Team) {
        let survey = &self.surveys[team.side as usize];
        let touching = self.scenario.unit_radius + self.scenario.unit_radius;
        survey.pairs(touching, &mut self.pairs);
        for &(a, b) in &self.pairs {
            let apart = survey.position(a) - survey.position(b);
            let overlap = touching - apart.length();
            let push = apart.with_length(overlap.mul_nearest(const { Num::lit("0.25") }));
            team.units[a as usize].position += push;
            team.units[b as usize].position -= push;
        }
    }

    /// Sends a fresh unit from the start of the route for each that fell.
    fn replace_fallen(&self, team: &mut Team) {
        for unit in team.units.iter_mut().filter(|unit| unit.health == 0) {
            *unit = Unit::new(self.scenario, team.side, unit.squad, unit.post);
            team.score.losses += 1;
        }
    }
}
