//! A crowd as stored state.

use fixgeo::fixed::traits::FixedSigned;
use fixgeo::fixed::types::{I8F8, I64F64};
use fixgeo::{Aabb, Agent, AgentStatus, Crowd, NavMesh, Vec2, checksum};
use serde_json::{Value, json};

use super::courses;
use crate::{Map, Num, block, field};

const FORMATS: u32 = 7;
const FOOTINGS: [&str; 5] = ["Free", "Unchecked", "OnAnAgent", "InAnObstacle", "Stuck"];
const PHASES: [&str; 6] = ["Planning", "Going", "Settled", "Blocked", "Waiting", "Retrying"];

/// Returns a save that has every kind of order, and its map. Every release must open it.
fn sample() -> (Value, Map) {
    (serde_json::from_str(include_str!("saved.json")).unwrap(), field(&[[18.0, 0.0, 22.0, 14.0]]))
}

fn load_with(saved: &Value, field: &str, value: Value) -> serde_json::Result<Crowd<Num>> {
    let mut saved = saved.clone();
    *saved.pointer_mut(field).unwrap() = value;
    serde_json::from_value(saved)
}

/// Returns the pointer to each number and name in a save.
fn leaves(value: &Value, pointer: String) -> Vec<String> {
    let within = |key: &dyn std::fmt::Display, inner| leaves(inner, format!("{pointer}/{key}"));
    match value {
        Value::Array(items) => items.iter().zip(0..).flat_map(|(it, at)| within(&at, it)).collect(),
        Value::Object(fields) => fields.iter().flat_map(|(key, it)| within(key, it)).collect(),
        _ => vec![pointer],
    }
}

/// Returns it after a trip through one of the formats.
pub fn reloaded<F: FixedSigned>(crowd: &Crowd<F>, format: u32) -> Crowd<F> {
    match format % FORMATS {
        0 => postcard::from_bytes(&postcard::to_allocvec(crowd).unwrap()).unwrap(),
        1 => serde_json::from_str(&serde_json::to_string(crowd).unwrap()).unwrap(),
        2 => rmp_serde::from_slice(&rmp_serde::to_vec(crowd).unwrap()).unwrap(),
        3 => ron::from_str(&ron::to_string(crowd).unwrap()).unwrap(),
        4 => toml::from_str(&toml::to_string(crowd).unwrap()).unwrap(),
        5 => serde_yaml_ng::from_str(&serde_yaml_ng::to_string(crowd).unwrap()).unwrap(),
        _ => {
            let mut bytes = Vec::new();
            ciborium::into_writer(crowd, &mut bytes).unwrap();
            ciborium::from_reader(&bytes[..]).unwrap()
        }
    }
}

#[test]
fn an_army_that_is_loaded_in_mid_march_goes_on_alike() {
    let courses::Course { map, mut crowd, .. } = courses::winding_lane::<Num>(1);
    let mut twin = crowd.clone();
    for tick in 0..1400 {
        // The first ticks are those in which the route is being found.
        if tick < FORMATS || tick % 100 == 0 {
            twin = reloaded(&twin, tick);
            assert_eq!(checksum(&twin).unwrap(), checksum(&crowd).unwrap());
        }
        crowd.step(&map);
        twin.step(&map);
    }
    assert!(crowd == twin && crowd.get(0).unwrap().position() != crowd.get(1).unwrap().position());
}

#[test]
fn the_stored_form_is_pinned() {
    let (saved, map) = sample();
    let mut crowd: Crowd<Num> = serde_json::from_value(saved.clone()).unwrap();
    assert_eq!(serde_json::to_value(&crowd).unwrap(), saved);

    // Binary formats and checksums store a variant's place, and text formats its name.
    let footings = FOOTINGS.map(|name| load_with(&saved, "/agents/0/state/footing", json!(name)));
    let phases =
        PHASES.map(|name| load_with(&saved, "/agents/0/state/progress/phase", json!(name)));
    let variants: Vec<_> = footings.into_iter().chain(phases).map(Result::unwrap).collect();
    assert_eq!(checksum(&variants).unwrap().to_string(), "eff1de40d614fa0f");

    (0..600).for_each(|_| crowd.step(&map));
    let statuses: Vec<_> = crowd.iter().map(|(_, agent)| agent.status()).collect();
    assert_eq!(statuses[..4], [AgentStatus::Arrived; 4]);
    assert_eq!(statuses[4..], [AgentStatus::Holding, AgentStatus::Blocked, AgentStatus::Idle]);
}

#[test]
fn a_save_with_any_one_field_damaged_is_refused_or_plays_on() {
    let (mut saved, map) = sample();
    // The route is then still being widened.
    saved["routes"][0]["ceiling"] = json!(1 << 21);
    let mut edited = map.clone();
    edited.insert(1, block([10.0, 10.0, 12.0, 16.0])).unwrap();

    let numbers = ["0", "0.0000000002", "-1", "4096", "-2147483648", "2147483647"];
    let texts: Vec<_> =
        numbers.iter().chain(&FOOTINGS).chain(&PHASES).map(|it| json!(it)).collect();
    let counts =
        [0, 7, 8, 31, 44, 60].map(|bits| [(1i64 << bits) - 1, -1 << bits].map(Value::from));
    let (mut refused, mut played) = (0, 0);
    for field in leaves(&saved, String::new()) {
        let is_text = saved.pointer(&field).unwrap().is_string();
        for value in if is_text { &texts[..] } else { counts.as_flattened() } {
            let Ok(mut crowd) = load_with(&saved, &field, value.clone()) else {
                refused += 1;
                continue;
            };
            println!("{field} = {value}");
            for map in [&map, &edited].into_iter().flat_map(|map| [map; 6]) {
                crowd.step(map);
                assert!(crowd.iter().all(|(_, it)| it.velocity().length() <= it.speed()));
            }
            played += 1;
        }
    }
    assert!(refused > 500 && played > 500, "{refused} {played}");
}

#[test]
fn a_damaged_save_is_refused_with_the_cause() {
    let courses::Course { map, mut crowd, .. } = courses::needle::<Num>(0);
    (0..40).for_each(|_| crowd.step(&map));
    let saved = serde_json::to_value(&crowd).unwrap();
    for (field, value, cause) in [
        (
            "/agents/1/id",
            json!(0),
            "agent 1 of the crowd, counted from 0: an earlier one has the same id",
        ),
        ("/agents/2/state/radius", json!("-1"), "radius must be from 1/1024 to 4096"),
        ("/agents/2/state/progress/route", json!([9, 0]), "its progress does not fit its order"),
        ("/agents/2/state/progress/best", json!(-1), "its progress does not fit its order"),
        ("/routes/0/goal", json!(["1", "1"]), "no agent has its goal"),
        ("/routes/0/points", json!([["1", "1"]]), "misses its goal"),
        ("/routes/0/spare", json!(-1), "its width is out of range"),
        ("/routes/0/radius", json!("0.0000000002"), "its width is out of range"),
    ] {
        let error = load_with(&saved, field, value).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_narrowest_and_the_widest_numbers_serve() {
    fn cross<F: FixedSigned>() {
        let mut map = NavMesh::<F>::new(Aabb::new(Vec2::from_ints(0, 0), Vec2::from_ints(40, 20)));
        map.insert(0, Aabb::new(Vec2::from_ints(18, 0), Vec2::from_ints(22, 16))).unwrap();
        let mut crowd = Crowd::<F>::new();
        for id in 0..6 {
            let agent = Agent::new(
                Vec2::from_ints(2 + 2 * id as i32, 5),
                F::from_num(0.5),
                F::from_num(0.25),
            );
            crowd.insert(id, agent).unwrap();
        }
        crowd.send(0..6, Vec2::from_ints(34, 6));
        (0..50).for_each(|_| crowd.step(&map));
        crowd = postcard::from_bytes(&postcard::to_allocvec(&crowd).unwrap()).unwrap();
        (0..400).for_each(|_| crowd.step(&map));
        assert!(crowd.iter().all(|(_, agent)| agent.status() == AgentStatus::Arrived), "{crowd:?}");
    }
    cross::<I8F8>();
    cross::<I64F64>();
}
