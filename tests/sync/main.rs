//! Checksums, diffs, traces and the program. All of it passes with `fixed/serde-str` on, too.
#![cfg(feature = "serde")]

mod checksum;
mod diff;
mod game;
