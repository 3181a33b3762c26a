//! The three weapons, and what each does when it is used.

use fixgeo::random::Rng;
use fixgeo::{Angle, Capsule, Nearest, Sector};
use serde::{Deserialize, Serialize};

use super::{Kind, Num, Shot, Side, Unit, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Weapon {
    /// Strikes every foe whose centre is in a sector.
    Fan { half_angle: Angle },
    /// Pierces every foe that it touches.
    Beam {
        #[serde(with = "fixgeo::number")]
        width: Num,
    },
    /// Fires a shot that strays up to `spread` either way, and stops at the first foe.
    Gun {
        spread: Angle,
        #[serde(with = "fixgeo::number")]
        shot_speed: Num,
    },
}

impl Unit {
    pub fn fan(&self, kind: &Kind, half_angle: Angle) -> Sector<Vec2> {
        Sector::new(self.position, self.facing(), half_angle, kind.range)
    }

    pub fn beam(&self, kind: &Kind, width: Num) -> Capsule<Vec2> {
        let tip = self.position.add_scaled(self.facing(), kind.range);
        Capsule::new(self.position, tip, width.mul_nearest(const { Num::lit("0.5") }))
    }

    pub fn shot(&self, kind: &Kind, spread: Angle, speed: Num, side: Side, rng: &mut Rng) -> Shot {
        let stray = side.turn(rng.angle(-spread..=spread));
        Shot {
            position: self.position,
            direction: Vec2::from_angle(self.heading + stray),
            range: kind.range,
            speed,
            damage: kind.damage,
        }
    }
}
