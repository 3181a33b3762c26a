//! The tuned paths of `I32F32` give the same bits as the definitions, which `I96F32` takes.
#![no_main]

use std::sync::LazyLock;

use fixgeo_fuzz::model::{OPERATIONS, Operation, inputs};

static PAIRS: LazyLock<Vec<(&Operation, &Operation)>> = LazyLock::new(|| {
    let pair = |narrow: &'static Operation| Some((narrow, narrow.widened()?));
    OPERATIONS.iter().filter_map(pair).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fixgeo_fuzz::with_dice(bytes, |dice| {
        let (narrow, wide) = PAIRS[dice.below(PAIRS.len() as u32) as usize];
        let arguments = inputs::any(narrow, dice);
        if !narrow.is_undefined(&arguments) {
            narrow.check_against(wide, &arguments).unwrap();
        }
    });
});
