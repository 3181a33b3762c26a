//! Finding out whether, and where, two games differ.

mod capture;
mod checksum;
mod diff;
mod error;
mod fingerprint;
mod number;
#[cfg(feature = "trace")]
pub mod trace;
mod value;

pub use checksum::{Checksum, ParseChecksumError, checksum};
pub use diff::{Diff, Difference, diff};
pub use error::StateError;
pub use fingerprint::{FINGERPRINT_VERSION, expected_fingerprint, fingerprint};
