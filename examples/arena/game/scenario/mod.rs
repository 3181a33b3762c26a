//! The rules of a battle, as a designer writes them. `docs/arena.md` lists the fields.

mod check;
mod error;

use std::collections::BTreeMap;

use fixgeo::{Aabb, Angle, Path};
use serde::{Deserialize, Serialize};

pub use self::error::ScenarioError;
use super::{Num, Side, Vec2, Weapon};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub seed: u64,
    /// How long to play. It is no rule, so the checksum leaves it out.
    #[serde(skip_serializing)]
    pub ticks: u64,
    /// The size of the field, whose centre is the origin.
    pub field: Vec2,
    /// How far the strip that the teams contest reaches to each side of x = 0.
    #[serde(with = "fixgeo::number")]
    pub contested: Num,
    #[serde(with = "fixgeo::number")]
    pub unit_radius: Num,
    pub kinds: BTreeMap<String, Kind>,
    pub squads: Vec<Squad>,
}

/// A kind of unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub health: u16,
    #[serde(with = "fixgeo::number")]
    pub speed: Num,
    pub turn_rate: Angle,
    #[serde(with = "fixgeo::number")]
    pub sight: Num,
    #[serde(with = "fixgeo::number")]
    pub range: Num,
    pub damage: u16,
    pub reload: u16,
    pub weapon: Weapon,
}

/// Units of one kind that patrol together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    pub kind: String,
    pub count: u32,
    /// The radius of the formation.
    #[serde(with = "fixgeo::number")]
    pub scatter: Num,
    /// The corners of a loop.
    pub route: Vec<Vec2>,
}

impl Scenario {
    pub const BUILT_IN: &str = include_str!("../../skirmish.toml");
    pub const MOST_UNITS: u32 = 1_000_000;

    pub fn built_in() -> Self {
        Self::parse(Self::BUILT_IN.as_bytes()).expect("the built-in scenario is sound")
    }

    /// Reads a TOML file, and checks that its values make sense.
    pub fn parse(file: &[u8]) -> Result<Self, ScenarioError> {
        let text = str::from_utf8(file).map_err(|error| ScenarioError::not_utf8(file, error))?;
        let scenario: Self =
            toml::from_str(text).map_err(|error| ScenarioError::from_toml(text, &error))?;
        check::scenario(&scenario).map_err(|fault| ScenarioError::from_fault(text, fault))?;
        Ok(scenario)
    }

    /// Returns how many units the squads of both teams hold.
    pub fn units(&self) -> u32 {
        2 * self.squads.iter().map(|squad| squad.count).sum::<u32>()
    }

    pub fn contested_strip(&self) -> Aabb<Vec2> {
        let corner = Vec2::new(self.contested, Num::MAX);
        Aabb::new(-corner, corner)
    }

    pub fn kind_of(&self, squad: &Squad) -> &Kind {
        &self.kinds[&squad.kind]
    }
}

impl Squad {
    /// Returns the route as `side` walks it.
    pub fn path(&self, side: Side) -> Path<Vec2> {
        let corners = self.route.iter().map(|&corner| side.vector(corner));
        Path::closed(corners).expect("the route was checked on loading")
    }
}
