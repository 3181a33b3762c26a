//! Recording and verifying.

use std::{env, fs};

use fixgeo::Checksum;
use fixgeo::trace::{Error, Verified};

use crate::game::{Arena, Num, Scenario, World, replay};
use crate::{thinned, varied_orders};

const TICKS: u64 = 300;

fn record(scenario: &Scenario) -> (Vec<u8>, Checksum) {
    let mut world = World::new(scenario, scenario.units());
    let orders = (0..TICKS).map(varied_orders);
    let trace = replay::record(&mut Arena::new(scenario), &mut world, orders, Vec::new());
    (trace.unwrap(), fixgeo::checksum(&world).unwrap())
}

fn verify(scenario: &Scenario, trace: &[u8]) -> Result<Verified, Error> {
    let mut world = World::new(scenario, scenario.units());
    replay::verify(&mut Arena::new(scenario), &mut world, trace)
}

#[test]
fn a_trace_verifies_only_while_it_is_whole() {
    let scenario = thinned(3);
    let (mut trace, checksum) = record(&scenario);
    let verified = verify(&scenario, &trace).unwrap();
    assert_eq!((verified.last_tick, verified.checksum), (TICKS, checksum));

    let middle = trace.len() / 2;
    assert!(matches!(verify(&scenario, &trace[..middle]), Err(Error::Cut { .. })));
    trace[middle] ^= 1;
    assert!(matches!(verify(&scenario, &trace), Err(Error::Damaged { .. })));
}

#[test]
fn other_rules_differ_from_the_first_tick() {
    let mut scenario = thinned(1);
    let (trace, _) = record(&scenario);
    scenario.kinds.get_mut("lancer").unwrap().range += Num::DELTA;
    let error = verify(&scenario, &trace).unwrap_err().to_string();
    assert!(error.contains("differs at tick 0") && error.contains("scenario: "), "{error}");
}

fn trace_file() -> std::ffi::OsString {
    env::var_os("FIXGEO_TRACE").expect("FIXGEO_TRACE names the trace file")
}

#[test]
#[ignore = "writes the file that FIXGEO_TRACE names, for another machine to verify"]
fn records_trace_file() {
    fs::write(trace_file(), record(&Scenario::built_in()).0).unwrap();
}

#[test]
#[ignore = "reads the file that FIXGEO_TRACE names, which another machine recorded"]
fn verifies_trace_file() {
    let verified = verify(&Scenario::built_in(), &fs::read(trace_file()).unwrap()).unwrap();
    assert_eq!((verified.first_tick, verified.last_tick), (0, TICKS));
}
