//! Printing, parsing and the serde forms.

#[macro_use]
mod oracle;

mod printing;
mod rounding;
#[cfg(feature = "serde")]
mod stored;
