//! Deterministic fixed-point geometry.
#![no_std]
#![deny(clippy::float_arithmetic)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod angle;
#[cfg(feature = "alloc")]
mod batch;
mod cache;
mod divisor;
mod exact;
#[cfg(feature = "gizmos")]
pub mod gizmos;
mod interop;
#[cfg(feature = "random")]
pub mod random;
mod rotation;
mod scalar;
mod shape;
#[cfg(feature = "serde")]
mod sync;
mod text;
mod vector;

pub use angle::Angle;
pub use divisor::Divisor;
pub use fixed;
pub use interop::*;
pub use rotation::{EulerRot, Quat, Transform};
pub use scalar::Nearest;
pub use shape::*;
#[cfg(feature = "serde")]
pub use sync::*;
pub use text::*;
pub use vector::{Squared, Vec2, Vec3, Vector};

mod sealed {
    /// Keeps a public trait to this crate's own types, so that it can grow.
    pub trait Sealed {}
}
