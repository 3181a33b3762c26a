//! What a `Crowd` is to the core, and the edits that a game makes to it.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::agent::{AgentStatus, CrowdError};
use super::arrival::Meeting;
use super::fine::{FARTHEST, Fine, Scale, Spot, xyz};
use super::group::{Group, SharedRoute};
use super::member::{Footing, Member, Order, Phase, Progress};
use super::surroundings::Surroundings;
use crate::exact::Format;
use crate::query::support::Proxy;

/// The radii that an agent may have, and the speeds beside zero, in fine units.
pub(super) const RADII: RangeInclusive<i64> = 1 << 10..=4096 << 20;
const SPEEDS: RangeInclusive<i64> = 1 << 4..=4096 << 20;

/// An agent in fine units, and what it does in this tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Body {
    pub center: Fine,
    pub radius: i64,
    pub speed: i64,
    pub team: u32,
    /// Its place in the order of the ids, which breaks every tie.
    pub seniority: u32,
    pub role: Role,
    /// The way that it wants to go, or zero.
    pub course: Fine,
    /// How far its aim is.
    pub distance: i64,
    pub has_had_its_turn: bool,
    /// The least drought among the allies that it gave way to, or had to wait for.
    pub yielded_to: Option<i32>,
    pub meeting: Meeting,
}

impl Body {
    pub fn yield_to(&mut self, drought: i32) {
        self.yielded_to = Some(self.yielded_to.map_or(drought, |least| least.min(drought)));
    }

    /// Returns how long it takes to go a length, up to a million ticks.
    pub fn ticks_for(&self, length: i64) -> i32 {
        length.checked_div(self.speed).map_or(0, |ticks| ticks.min(1 << 20) as i32)
    }
}

/// What an agent is to those that meet it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Role {
    #[default]
    Resting,
    Moving,
    Holding,
    /// It is in range of its quarry, so other chasers go round it.
    Engaged,
}

/// Slots are numbered as in the crowd's scene. No result depends on those numbers.
#[derive(Clone)]
pub(super) struct Simulation {
    pub scale: Scale,
    pub members: Vec<Member>,
    pub bodies: Vec<Body>,
    pub groups: BTreeMap<Spot, Group>,
    /// That of the map which the routes are for.
    pub stamp: u64,
    /// The ticks until all look for shorter routes, or zero.
    pub replan_in: u8,
    /// Whether something has happened that may have freed a blocked agent.
    pub is_stirred: bool,
    /// Whether a tick is known to change nothing.
    pub is_asleep: bool,
    pub surroundings: Surroundings,
    /// The slots that moved in the last tick.
    pub moved: Vec<u32>,
}

impl Simulation {
    pub fn new(format: &'static Format) -> Self {
        Self {
            scale: Scale::new(format),
            members: Vec::new(),
            bodies: Vec::new(),
            groups: BTreeMap::new(),
            stamp: 0,
            replan_in: 0,
            is_stirred: false,
            is_asleep: false,
            surroundings: Surroundings::default(),
            moved: Vec::new(),
        }
    }

    /// Puts a member in a slot that is in use, or in the next.
    pub fn set(&mut self, slot: usize, member: Member) {
        let scale = self.scale;
        let body = Body {
            center: scale.point(member.position),
            radius: scale.length(member.radius),
            speed: scale.length(member.speed),
            team: member.team,
            ..Body::default()
        };
        let measures = |body: &Body| (body.center, body.radius, body.speed);
        if self.bodies.get(slot).map(measures) != Some(measures(&body)) {
            self.surroundings.set(slot, &body);
        }
        self.count_in(&member, 1);
        if slot < self.members.len() {
            let old = core::mem::replace(&mut self.members[slot], member);
            self.count_in(&old, -1);
            self.bodies[slot] = body;
        } else {
            self.members.push(member);
            self.bodies.push(body);
        }
        self.stir();
    }

    /// Empties a slot, and moves the last member there.
    pub fn swap_remove(&mut self, slot: usize) {
        let old = self.members.swap_remove(slot);
        self.count_in(&old, -1);
        self.bodies.swap_remove(slot);
        self.surroundings.swap_remove(slot);
        self.stir();
    }

    /// An order that it already has changes nothing, unless it has given that up.
    pub fn give(&mut self, slot: usize, order: Order) {
        let old = &self.members[slot];
        if old.order != order || self.status(slot) == AgentStatus::Blocked {
            let phase = Phase::at_the_start_of(order);
            self.set(slot, Member { order, progress: Progress::new(phase, old.position), ..*old });
        }
    }

    /// A velocity that is over the agent's speed is cut to that.
    pub fn steer(&mut self, slot: usize, mut velocity: Spot) {
        let scale = self.scale;
        if !self.is_within_speed(&self.members[slot], velocity) {
            velocity =
                scale.moved([0; 2], scale.point(velocity).split().0.times(self.bodies[slot].speed));
        }
        self.give(slot, if velocity == [0; 2] { Order::Stop } else { Order::Steer(velocity) });
    }

    pub fn is_within_speed(&self, member: &Member, velocity: Spot) -> bool {
        let disc =
            |center: Spot, radius: i128| Proxy::sphere(xyz(center), radius, self.scale.format);
        disc([0; 2], member.speed).intersects(&disc(velocity, 0))
    }

    pub fn check(&self, member: &Member) -> Result<(), CrowdError> {
        let length = |bits: i128| self.scale.length(bits);
        if !RADII.contains(&length(member.radius)) {
            Err(CrowdError::Radius)
        } else if member.speed != 0 && !SPEEDS.contains(&length(member.speed)) {
            Err(CrowdError::Speed)
        } else if member.position.iter().any(|&part| length(part).abs() > FARTHEST / 2) {
            Err(CrowdError::Position)
        } else {
            Ok(())
        }
    }

    /// It starts on its order afresh.
    pub fn teleport(&mut self, slot: usize, position: Spot) -> Result<(), CrowdError> {
        let old = &self.members[slot];
        let progress = Progress::new(Phase::at_the_start_of(old.order), position);
        let member = Member { position, footing: Footing::Unchecked, progress, ..*old };
        self.check(&member).map(|()| self.set(slot, member))
    }

    pub fn set_speed(&mut self, slot: usize, speed: i128) -> Result<(), CrowdError> {
        let member = Member { speed, footing: Footing::Unchecked, ..self.members[slot].clone() };
        self.check(&member).map(|()| self.set(slot, member))?;
        if let Order::Steer(velocity) = self.members[slot].order {
            self.steer(slot, velocity);
        }
        Ok(())
    }

    /// Returns each route with its goal.
    pub fn routes(&self) -> impl Iterator<Item = (Spot, &SharedRoute)> {
        let groups = self.groups.iter();
        groups.flat_map(|(&goal, group)| group.routes.iter().map(move |route| (goal, route)))
    }

    pub fn shares_all_but_members_with(&self, other: &Self) -> bool {
        let counts = |crowd: &Self| (crowd.stamp, crowd.replan_in, crowd.is_stirred);
        counts(self) == counts(other) && self.routes().eq(other.routes())
    }

    pub fn status(&self, slot: usize) -> AgentStatus {
        let Member { order, progress: Progress { phase, hub, .. }, footing, .. } =
            self.members[slot];
        let is_short_of = |goal: Spot| {
            !(self.scale.point(goal) - self.scale.point(hub))
                .is_within(2 * self.bodies[slot].radius)
        };
        match (order, phase) {
            _ if matches!(footing, Footing::OnAnAgent | Footing::InAnObstacle) => {
                AgentStatus::Moving
            }
            _ if footing == Footing::Stuck => AgentStatus::Blocked,
            (Order::Stop, _) => AgentStatus::Idle,
            (Order::Hold, _) => AgentStatus::Holding,
            (_, Phase::Planning | Phase::Going) => AgentStatus::Moving,
            (Order::Go(goal), Phase::Settled) if is_short_of(goal) => AgentStatus::Blocked,
            (_, Phase::Settled) => AgentStatus::Arrived,
            _ => AgentStatus::Blocked,
        }
    }

    pub fn is_moving(&self, slot: usize) -> bool {
        match self.members[slot].progress.phase {
            _ if self.members[slot].footing == Footing::Stuck => self.is_stirred,
            Phase::Waiting | Phase::Retrying => true,
            Phase::Blocked if self.is_stirred => true,
            _ => self.status(slot) == AgentStatus::Moving,
        }
    }

    pub fn stir(&mut self) {
        (self.is_stirred, self.is_asleep) = (true, false);
    }

    /// Adds a member to its group's sums, or takes it out.
    fn count_in(&mut self, member: &Member, sign: i32) {
        if let Order::Go(goal) = member.order {
            let group = self.groups.entry(goal).or_default();
            group.add(self.scale.length(member.radius), member.progress.place.is_some(), sign);
            if group.all.count == 0 {
                self.groups.remove(&goal);
            }
        }
    }
}
