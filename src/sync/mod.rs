
mod capture;
mod checksum;
mod error;
mod number;
mod value;

pub use checksum::{Checksum, ParseChecksumError, checksum};
pub use error::StateError;
