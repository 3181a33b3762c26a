//! Checksums, diffs, traces and the program. All of it passes with `fixed/serde-str` on, too.
#![cfg(feature = "serde")]

mod checksum;
mod diff;
#[cfg_attr(not(feature = "trace"), allow(dead_code))]
mod game;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
mod program;
#[cfg(feature = "trace")]
mod trace;
#[cfg(feature = "trace")]
mod trace_faults;
#[cfg(feature = "trace")]
mod trace_values;
