//! Runs a check on many operations, and reports each that fails.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};

use num_bigint::BigInt;
use proptest::prelude::{RngExt, any};
use proptest::test_runner::{
    Config, RngAlgorithm, RngSeed, TestCaseError, TestError, TestRng, TestRunner,
};

use crate::model::inputs::{self, Dice};
use crate::model::{OPERATIONS, Operation};

const USUAL_CASES: u32 = 24;

/// Returns `usual`, grown in step with `PROPTEST_CASES`.
pub fn scaled(usual: u32) -> u32 {
    let asked = env::var("PROPTEST_CASES").map_or(USUAL_CASES, |cases| cases.parse().unwrap());
    (u64::from(usual) * u64::from(asked)).div_ceil(USUAL_CASES.into()) as u32
}

/// Runs `trial` on `cases` throws of the dice, which depend on `label`, until one fails.
pub fn trials(
    label: &str,
    cases: u32,
    trial: impl FnMut(&mut Dice) -> Result<(), String>,
) -> Result<(), String> {
    let config =
        Config { cases, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    let chosen = if let RngSeed::Fixed(seed) = config.rng_seed { seed } else { 0 };
    let seed =
        label.bytes().fold(chosen, |seed, byte| seed.wrapping_mul(257).wrapping_add(byte.into()));
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..config });
    let trial = RefCell::new(trial);
    let outcome = runner.run(&any::<u128>(), |seed| {
        let mut rng = TestRng::from_seed(RngAlgorithm::XorShift, &seed.to_le_bytes());
        let mut throw = |bits: u32| rng.random::<u128>() >> (128 - bits);
        trial.borrow_mut()(&mut Dice(&mut throw)).map_err(TestCaseError::fail)
    });
    outcome.map_err(|(TestError::Fail(reason, _) | TestError::Abort(reason))| reason.to_string())
}

/// Runs `check` on every operation, and fails with the two shortest faults under each name.
pub fn for_operations(mut check: impl FnMut(&'static Operation) -> Result<(), String>) {
    let only = env::var("ORACLE_ONLY").unwrap_or_default();
    let mut faults = BTreeMap::<_, Vec<String>>::new();
    for operation in OPERATIONS.iter().filter(|op| op.to_string().contains(&only)) {
        if let Err(fault) = check(operation) {
            faults.entry((&operation.name, operation.dimensions)).or_default().push(fault);
        }
    }
    let mut report = String::new();
    for faults in faults.values_mut() {
        faults.sort_by_key(String::len);
        report.extend(faults.iter().take(2).flat_map(|fault| ["\n", fault]));
    }
    assert!(report.is_empty(), "{report}");
}

/// Runs `check` on generated arguments, and names those that make it panic.
pub fn for_arguments(
    operation: &Operation,
    usual_cases: u32,
    mut check: impl FnMut(&[BigInt]) -> Result<(), String>,
) -> Result<(), String> {
    trials(&format!("{operation} {usual_cases}"), scaled(usual_cases), |dice| {
        let arguments = inputs::any(operation, dice);
        catch_unwind(AssertUnwindSafe(|| check(&arguments)))
            .unwrap_or_else(|_| Err(format!("{} panics", operation.case(&arguments))))
    })
}
