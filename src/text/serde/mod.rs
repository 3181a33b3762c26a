//! The serde forms, version 1. What is written here is a stored format and must not change.
//!
//! | Value | Text formats | Binary formats |
//! |---|---|---|
//! | number | a decimal string | a newtype named for its layout, of its raw bits |
//! | angle | a string of decimal degrees | the newtype `Angle`, of its count |
//! | vector, quaternion | a tuple of numbers | a tuple struct of numbers |
//!
//! Nothing calls the serde impls of `fixed`'s own types, which change with its `serde-str` feature.

pub(super) mod field;
mod scalar;
mod vector;
