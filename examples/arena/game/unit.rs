//! One soldier, and how it moves.

use fixgeo::{Angle, Path};
use serde::Serialize;

use super::{Kind, Num, Scenario, Side, Vec2};

/// A unit turns on the spot until its goal is within this angle, so that it never circles it.
const WALKING_ARC: Angle = Angle::from_degrees(60);

/// How many strides a patrolling unit's waypoint keeps ahead of it.
const LEAD: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Unit {
    pub position: Vec2,
    pub heading: Angle,
    /// Its place in the formation: it patrols its squad's route, moved by this much.
    pub post: Vec2,
    /// How far along the route its waypoint is.
    #[serde(with = "fixgeo::number")]
    pub along: Num,
    pub squad: u32,
    pub health: u16,
    /// The ticks until it can attack again.
    pub reload: u16,
}

impl Unit {
    /// Returns a fresh unit at the start of its route, facing the other side.
    pub fn new(scenario: &Scenario, side: Side, squad: u32, post: Vec2) -> Self {
        let plan = &scenario.squads[squad as usize];
        Self {
            position: side.vector(plan.route[0]) + post,
            heading: side.vector(Vec2::X).to_angle(),
            post,
            along: Num::ZERO,
            squad,
            health: scenario.kind_of(plan).health,
            reload: 0,
        }
    }

    pub fn facing(&self) -> Vec2 {
        Vec2::from_angle(self.heading)
    }

    /// Turns toward `goal` as far as one tick allows, and returns the angle still to go.
    pub fn turn_to(&mut self, goal: Vec2, kind: &Kind, side: Side) -> Angle {
        // A zero vector's angle is 0° for both sides, which is no mirror image.
        if goal == self.position {
            return Angle::ZERO;
        }
        let wanted = match self.heading.angle_to((goal - self.position).to_angle()) {
            // Nor is +180°, so an about-turn goes left for red and right for blue.
            Angle::HALF_TURN => side.turn(Angle::HALF_TURN),
            turn => turn,
        };
        let turn = wanted.clamp(-kind.turn_rate, kind.turn_rate);
        self.heading = (self.heading + turn).wrapped();
        (wanted - turn).abs()
    }

    pub fn walk_to(&mut self, goal: Vec2, kind: &Kind, side: Side) {
        if self.turn_to(goal, kind, side) <= WALKING_ARC {
            let stride = self.position.distance(goal).min(kind.speed);
            self.position = self.position.add_scaled(self.facing(), stride);
        }
    }

    /// Follows a waypoint round `route`. The waypoint waits for a unit that has strayed.
    pub fn patrol(&mut self, route: &Path<Vec2>, kind: &Kind, side: Side) {
        let waypoint = route.point_at(self.along) + self.post;
        if self.position.is_within(waypoint, kind.speed.saturating_mul_int(LEAD.into())) {
            self.along = route.advance(self.along, kind.speed);
        }
        self.walk_to(waypoint, kind, side);
    }

    pub fn wound(&mut self, damage: u16) {
        self.health = self.health.saturating_sub(damage);
    }
}
