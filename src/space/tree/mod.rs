//! One bounding-volume tree, for levels and scenes.
//!
//! It only ever offers parts to an exact test, so its layout shows in no result.

mod bounds;
mod node;
mod probe;
mod split;
mod store;
#[cfg(test)]
mod tests;
mod walk;

pub(super) use bounds::Bounds;
pub(super) use store::Tree;
