//! The serde forms. What is written here is a stored format and must not change.
//!
//! | Value | Text formats | Binary formats |
//! |---|---|---|
//! | number | a decimal string | a newtype named for its layout, of its raw bits |
//! | angle | a string of decimal degrees | the newtype `Angle`, of its count |
//! | vector, quaternion | a tuple of numbers | a tuple struct of numbers |
//!
//! Nothing calls the serde impls of `fixed`'s own types, which change with its `serde-str` feature.

mod csv;
pub(super) mod field;
mod json;
mod readable;
mod scalar;
pub(crate) mod source;
mod vector;

use serde::de;

use super::ParseError;

/// Returns `error` for a format to report, with the start of the text that caused it.
fn refusal<E: de::Error>(text: &str, error: &ParseError) -> E {
    const SHOWN: usize = 48;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => E::custom(format_args!("cannot read {:?}...: {error}", &text[..end])),
        None => E::custom(format_args!("cannot read {text:?}: {error}")),
    }
}
