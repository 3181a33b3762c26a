//! Rotations and rigid transforms in three dimensions.

mod between;
mod construct;
mod exact_quat;
mod quat;
mod rotate;
mod transform;

pub use construct::EulerRot;
pub use quat::Quat;
pub use transform::Transform;
