//! A projectile in flight.

use fixgeo::{Capsule, Segment, Sphere};
use serde::Serialize;

use super::{Num, Survey, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Shot {
    pub position: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    #[serde(with = "fixgeo::number")]
    pub speed: Num,
    /// How much further it can fly.
    #[serde(with = "fixgeo::number")]
    pub range: Num,
    pub damage: u16,
}

impl Shot {
    /// Flies for one tick, and returns the first foe in the way.
    ///
    /// The whole flight is tested, so no speed lets it skip through a body of this `radius`.
    pub fn fly(&mut self, foes: &impl Survey, radius: Num, near: &mut Vec<u32>) -> Option<u32> {
        let distance = self.speed.min(self.range);
        let end = self.position.add_scaled(self.direction, distance);
        let flight = Segment::new(self.position, end);
        self.position = end;
        self.range -= distance;

        foes.in_capsule(Capsule::new(flight.a, flight.b, radius), near);
        let hits = near.iter().filter_map(|&foe| {
            let hit = flight.cast(&Sphere::new(foes.position(foe), radius))?;
            Some((hit.distance, foe))
        });
        hits.min().map(|(_, foe)| foe)
    }
}
