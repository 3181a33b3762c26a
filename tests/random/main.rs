//! The generator and its samplers.
#![cfg(feature = "random")]

mod edges;
mod golden;
#[cfg(feature = "serde")]
mod stored;
mod uniform;
