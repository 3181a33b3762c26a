//! Refusing values that load but make no sense.

use fixgeo::{Aabb, Angle, Path};

use super::{Kind, Scenario, Squad};
use crate::game::{Num, Weapon};

/// With no length above this, even the most units, one to a field, stay within `Num`'s range.
const LONGEST: Num = Num::lit("2000");

/// A field, named as in `squads[2].count`, and what is wrong with it.
pub struct Fault {
    pub field: String,
    pub problem: String,
}

type Checked = Result<(), Fault>;

impl Fault {
    fn within(self, table: &str) -> Self {
        let field = format!("{table}.{}", self.field);
        Self { field, ..self }
    }
}

pub fn scenario(scenario: &Scenario) -> Checked {
    positive("field", scenario.field.min_element())?;
    positive("field", scenario.field.max_element())?;
    not_negative("contested", scenario.contested)?;
    positive("unit_radius", scenario.unit_radius)?;
    for (name, each) in &scenario.kinds {
        kind(each).map_err(|fault| fault.within(&format!("kinds.{name}")))?;
    }
    require("squads", !scenario.squads.is_empty(), "must hold a squad")?;
    let mut room = Scenario::MOST_UNITS / 2;
    for (index, each) in scenario.squads.iter().enumerate() {
        squad(each, scenario, room).map_err(|fault| fault.within(&format!("squads[{index}]")))?;
        room -= each.count;
    }
    Ok(())
}

fn kind(kind: &Kind) -> Checked {
    at_least_one("health", kind.health)?;
    not_negative("speed", kind.speed)?;
    up_to_half_turn("turn_rate", kind.turn_rate)?;
    positive("sight", kind.sight)?;
    positive("range", kind.range)?;
    at_least_one("reload", kind.reload)?;
    match kind.weapon {
        Weapon::Fan { half_angle } => up_to_half_turn("weapon.fan.half_angle", half_angle),
        Weapon::Beam { width } => not_negative("weapon.beam.width", width),
        Weapon::Gun { spread, shot_speed } => {
            up_to_half_turn("weapon.gun.spread", spread)?;
            positive("weapon.gun.shot_speed", shot_speed)
        }
    }
}

/// Checks a squad of a team that has `room` for that many more units.
fn squad(squad: &Squad, scenario: &Scenario, room: u32) -> Checked {
    let kinds: Vec<_> = scenario.kinds.keys().collect();
    let unknown = format!("{:?} is not one of the kinds {kinds:?}", squad.kind);
    require("kind", scenario.kinds.contains_key(&squad.kind), unknown)?;

    at_least_one("count", squad.count)?;
    let crowded = format!("takes the battle past {} units", Scenario::MOST_UNITS);
    require("count", squad.count <= room, crowded)?;
    not_negative("scatter", squad.scatter)?;

    let corner = scenario.field.div_int(2);
    let field = Aabb::new(-corner, corner);
    for (index, &point) in squad.route.iter().enumerate() {
        let outside = format!("{point} is outside the field, {} to {corner}", -corner);
        require(&format!("route[{index}]"), field.contains(point), outside)?;
    }
    match Path::closed(squad.route.iter().copied()) {
        Ok(_) => Ok(()),
        Err(error) => require("route", false, error.to_string()),
    }
}

fn at_least_one(field: &str, count: impl Into<u32>) -> Checked {
    require(field, count.into() >= 1, "must be at least 1")
}

fn positive(field: &str, length: Num) -> Checked {
    let problem = format!("must be above 0 and at most {LONGEST}");
    require(field, Num::ZERO < length && length <= LONGEST, problem)
}

fn not_negative(field: &str, length: Num) -> Checked {
    let problem = format!("must be from 0 to {LONGEST}");
    require(field, (Num::ZERO..=LONGEST).contains(&length), problem)
}

fn up_to_half_turn(field: &str, angle: Angle) -> Checked {
    let holds = (Angle::ZERO..=Angle::HALF_TURN).contains(&angle);
    require(field, holds, "must be from 0° to 180°")
}

fn require(field: &str, holds: bool, problem: impl Into<String>) -> Checked {
    if holds {
        return Ok(());
    }
    let (field, problem) = (field.into(), problem.into());
    Err(Fault { field, problem })
}
