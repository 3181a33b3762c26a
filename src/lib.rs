//! Deterministic fixed-point geometry.
#![no_std]
#![deny(clippy::float_arithmetic)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod angle;
mod interop;
#[cfg(feature = "serde")]
mod sync;
mod text;
mod vector;

pub use angle::Angle;
pub use fixed;
pub use interop::*;
#[cfg(feature = "serde")]
pub use sync::*;
pub use text::*;
pub use vector::{Quat, Vec2, Vec3};
