//! The simulation, shared by the `arena` and `netplay` examples, their tests and a benchmark.
//!
//! A [`Scenario`] holds the rules, a [`World`] holds all that changes, and an [`Arena`] steps the
//! one by the other. Both teams run the same code in the same coordinates, so they stay mirror
//! images only because every result is exact.

mod arena;
mod order;
pub mod replay;
mod scenario;
mod shot;
mod side;
mod survey;
mod unit;
mod weapon;
mod world;

pub use self::{arena::*, order::*, scenario::*, shot::*, side::*};
pub use self::{survey::*, unit::*, weapon::*, world::*};

/// The number that the game computes in.
pub type Num = fixgeo::fixed::types::I32F32;

/// A place or a displacement on the field.
pub type Vec2 = fixgeo::Vec2<Num>;
