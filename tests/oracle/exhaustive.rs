//! Every input of the 8-bit types, where there are few enough.

use num_bigint::BigInt;

use crate::model::{Operation, inputs};
use crate::runner::for_operations;

/// Checks every input of an operation, if it takes `count` numbers of eight bits and nothing else.
fn check_all(operation: &Operation, count: usize) -> Result<(), String> {
    let slots = inputs::slots(operation);
    if slots.len() != count || slots.iter().any(|(layout, ..)| layout.width != 8) {
        return Ok(());
    }
    (0..1u32 << (8 * count)).try_for_each(|index| {
        let bytes = &index.to_le_bytes()[..count];
        let arguments: Vec<BigInt> =
            bytes.iter().map(|byte| operation.layout.min() + byte).collect();
        operation.check(&arguments)
    })
}

#[test]
fn every_single_number() {
    for_operations(|operation| check_all(operation, 1));
}

#[test]
fn every_product_and_quotient() {
    for name in ["mul_nearest", "div_nearest/prepared"] {
        check_all(Operation::find(name, "I4F4", 1), 2).unwrap();
    }
}

#[test]
#[ignore = "takes a minute"]
fn every_pair_of_numbers() {
    for_operations(|operation| check_all(operation, 2));
}
