//! Finding out whether, and where, two games differ.
