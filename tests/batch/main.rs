//! `Points` and `Grid` against asking one point at a time.
#![cfg(feature = "alloc")]

mod editing;
mod grid;
mod points;
mod scene;
#[cfg(all(feature = "rayon", not(target_family = "wasm")))]
mod threads;
