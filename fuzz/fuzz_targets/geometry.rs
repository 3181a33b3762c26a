//! Every operation, in every layout that the oracle has, gives the exact answer's nearest value.
#![no_main]

use fixgeo_fuzz::model::{OPERATIONS, inputs};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fixgeo_fuzz::with_dice(bytes, |dice| {
        let operation = &OPERATIONS[dice.below(OPERATIONS.len() as u32) as usize];
        operation.check(&inputs::any(operation, dice)).unwrap();
    });
});
