//! Printing, parsing and the serde forms.

mod angle;
mod components;
mod decimal;
mod error;
mod layout;
pub mod number;
mod printed;
#[cfg(feature = "serde")]
mod serde;
mod typed;
mod vector;

pub use error::{ParseError, ParseErrorKind};
