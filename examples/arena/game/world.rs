//! The state: all that is checksummed, recorded and rolled back.

use fixgeo::random::Rng;
use fixgeo::{Checksum, Sphere};
use serde::Serialize;

use super::{Scenario, Shot, Side, Unit, Vec2};

#[derive(Clone, Debug, Serialize)]
pub struct World {
    /// The scenario's checksum, so that games with other rules differ from tick 0.
    pub scenario: Checksum,
    pub tick: u64,
    /// Red, then blue.
    pub teams: [Team; 2],
}

/// Each team has its own indices and its own random stream. Shared ones would favour the team that
/// comes first.
#[derive(Clone, Debug, Serialize)]
pub struct Team {
    pub side: Side,
    pub units: Vec<Unit>,
    pub shots: Vec<Shot>,
    pub rng: Rng,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub fan_hits: u64,
    pub beam_hits: u64,
    pub shot_hits: u64,
    pub losses: u64,
    /// A point for each tick that each unit spends in the contested strip.
    pub ground: u64,
}

impl World {
    /// Returns tick 0, with half of `units` in each team.
    pub fn new(scenario: &Scenario, units: u32) -> Self {
        Self {
            scenario: fixgeo::checksum(scenario).expect("a scenario holds no floats"),
            tick: 0,
            teams: Side::BOTH.map(|side| Team::new(scenario, side, units / 2)),
        }
    }
}

impl Team {
    /// Musters the squads in order. For more units than they hold, it goes on to the next field.
    fn new(scenario: &Scenario, side: Side, size: u32) -> Self {
        let mut rng = Rng::new(scenario.seed);
        let roster = (0..).zip(&scenario.squads);
        let roster =
            roster.flat_map(|(index, squad)| (0..squad.count).map(move |_| (index, squad)));
        let fields = scenario.field_centers();
        let recruits = fields.flat_map(|field| roster.clone().map(move |squad| (field, squad)));

        let mut units = Vec::with_capacity(size as usize);
        for (field, (index, squad)) in recruits.take(size as usize) {
            let post =
                side.vector(field + rng.point_in_sphere(Sphere::new(Vec2::ZERO, squad.scatter)));
            units.push(Unit::new(scenario, side, index, post));
        }
        Self { side, units, shots: Vec::new(), rng, score: Score::default() }
    }
}
