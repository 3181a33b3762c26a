//! Printing, parsing and the serde forms.
