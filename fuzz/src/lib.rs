//! The test suite's oracle, with its choices made by a fuzzer's bytes.

#[path = "../../tests/oracle/model/mod.rs"]
pub mod model;

use model::inputs::Dice;

/// Runs `trial` with dice that read `bytes`, and then throw zeros.
pub fn with_dice(bytes: &[u8], trial: impl FnOnce(&mut Dice)) {
    let mut bytes = bytes.iter();
    let mut throw = |bits: u32| {
        let taken = bytes.by_ref().take(bits.div_ceil(8) as usize);
        taken.fold(0, |value, &byte| value << 8 | u128::from(byte)) & u128::MAX >> (128 - bits)
    };
    trial(&mut Dice(&mut throw));
}
