//! Conversions to and from floats and the types of other crates.
