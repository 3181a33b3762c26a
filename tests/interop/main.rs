//! Conversions to and from floats and the types of other crates.

#[macro_use]
#[allow(dead_code, reason = "shared with the text tests, which use all of it")]
#[path = "../text/oracle.rs"]
mod oracle;

mod engines;
mod float_angles;
mod floats;
#[cfg(feature = "proptest")]
mod strategies;
