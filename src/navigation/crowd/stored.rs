//! The serde form of a crowd, which is all that its next ticks depend on.

use alloc::vec::Vec;

use fixed::traits::{Fixed, FixedSigned};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fine::FARTHEST;
use super::group::SharedRoute;
use super::member::{Member, Order, Phase};
use super::planning::MOST_ROUTES;
use super::simulation::{RADII, Simulation};
use super::{Crowd, point, spot};
use crate::exact::Lift;
use crate::scalar::Fx;
use crate::sync::Checksum;
use crate::vector::Vec2;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Crowd", deny_unknown_fields)]
#[serde(bound(serialize = "Id: Serialize", deserialize = "Id: Deserialize<'de>"))]
struct Stored<F: Fixed, Id> {
    agents: Vec<StoredAgent<Fx<F>, Id>>,
    routes: Vec<StoredRoute<F>>,
    map_stamp: Checksum,
    replan_in: u8,
    is_stirred: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredAgent<N, Id> {
    id: Id,
    quarry: Option<Id>,
    state: Member<N>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
struct StoredRoute<F: Fixed> {
    goal: Vec2<F>,
    radius: Fx<F>,
    spare: i64,
    ceiling: i64,
    points: Vec<Vec2<F>>,
}

impl<F: Fixed, Id: Copy + Ord + Serialize> Serialize for Crowd<F, Id> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (core, number) = (&self.core, |bits: i128| Fx(F::from_raw(bits)));
        let agents = self.entries().map(|(id, quarry, member)| StoredAgent {
            id,
            quarry,
            state: member.map(number),
        });
        let routes = core.routes().map(|(goal, route)| StoredRoute {
            goal: point(goal),
            radius: number(route.radius),
            spare: route.spare,
            ceiling: route.ceiling,
            points: route.points.iter().copied().map(point).collect(),
        });
        Stored {
            agents: agents.collect(),
            routes: routes.collect(),
            map_stamp: Checksum::from_bits(core.stamp),
            replan_in: core.replan_in,
            is_stirred: core.is_stirred,
        }
        .serialize(serializer)
    }
}

impl<'de, F: FixedSigned, Id: Copy + Ord + Deserialize<'de>> Deserialize<'de> for Crowd<F, Id> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored::<F, Id> { agents, routes, map_stamp, replan_in, is_stirred } =
            Stored::deserialize(deserializer)?;
        let refusal = |what: &str, index: usize, cause: &dyn core::fmt::Display| {
            D::Error::custom(format_args!("{what} {index} of the crowd, counted from 0: {cause}"))
        };
        let mut crowd = Self::new();
        for (index, StoredAgent { id, quarry, state }) in agents.into_iter().enumerate() {
            if crowd.slot(id).is_some() {
                return Err(refusal("agent", index, &"an earlier one has the same id"));
            }
            crowd
                .put(id, state.map(|number| number.0.erased()))
                .map_err(|cause| refusal("agent", index, &cause))?;
            crowd.quarries.extend(quarry.map(|quarry| (id, quarry)));
        }
        let core = &mut crowd.core;
        for (index, StoredRoute { goal, radius, spare, ceiling, points }) in
            routes.into_iter().enumerate()
        {
            let group =
                core.groups.get_mut(&spot(goal)).filter(|group| group.routes.len() < MOST_ROUTES);
            let group = group.ok_or_else(|| {
                refusal("route", index, &"no agent has its goal, or too many routes have")
            })?;
            let points = points.into_iter().map(spot).collect();
            let mut route = SharedRoute::new(radius.0.erased(), points, core.scale);
            (route.spare, route.ceiling) = (spare, ceiling);
            if !RADII.contains(&core.scale.length(route.radius))
                || [spare, ceiling].iter().any(|width| !(0..FARTHEST).contains(width))
            {
                return Err(refusal("route", index, &"its width is out of range"));
            }
            if ceiling > 0 && route.points.last() != Some(&spot(goal)) {
                return Err(refusal("route", index, &"it has a ceiling, but misses its goal"));
            }
            group.routes.push(route);
        }
        if let Some(index) = core.members.iter().position(|member| !core.could_have_made(member)) {
            return Err(refusal("agent", index, &"its progress does not fit its order"));
        }
        (core.stamp, core.replan_in, core.is_stirred) =
            (map_stamp.to_bits(), replan_in, is_stirred);
        Ok(crowd)
    }
}

impl Simulation {
    fn could_have_made(&self, member: &Member) -> bool {
        let route = |goal, index: u8| self.groups[goal].routes.get(usize::from(index));
        member.is_plausible()
            && match (&member.order, member.progress.route) {
                (Order::Go(goal), Some((index, along))) => {
                    route(goal, index).is_some_and(|route| {
                        !route.points.is_empty() && (0..=route.length()).contains(&along)
                    })
                }
                (_, Some(_)) => false,
                (Order::Stop | Order::Hold, None) => member.progress.phase == Phase::Settled,
                (Order::Steer(velocity), None) => self.is_within_speed(member, *velocity),
                _ => true,
            }
    }
}
