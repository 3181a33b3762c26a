//! Saying where in a scenario file a mistake is.

use std::fmt;
use std::ops::Range;
use std::str::Utf8Error;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::check::Fault;

#[derive(Debug)]
pub struct ScenarioError {
    /// Counted from 1.
    pub line: usize,
    /// Such as `squads[2].count`, or empty if the mistake is in no field.
    pub field: String,
    pub problem: String,
}

impl ScenarioError {
    pub(super) fn not_utf8(file: &[u8], error: Utf8Error) -> Self {
        Self {
            line: line_at(file, error.valid_up_to()),
            field: String::new(),
            problem: "this is not UTF-8; save the file in that encoding".into(),
        }
    }

    /// TOML's errors have a place, so look up the field that is there.
    pub(super) fn from_toml(text: &str, error: &toml::de::Error) -> Self {
        let place = error.span().unwrap_or(0..0);
        Self {
            line: line_at(text.as_bytes(), place.start),
            field: field_at(text, place),
            problem: error.message().into(),
        }
    }

    /// Our own faults have a field, so look up its place.
    pub(super) fn from_fault(text: &str, Fault { field, problem }: Fault) -> Self {
        let found = fields(text).into_iter().find(|(name, _)| *name == field);
        let line = line_at(text.as_bytes(), found.map_or(0, |(_, span)| span.start));
        Self { line, field, problem }
    }
}

impl fmt::Display for ScenarioError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line)?;
        if !self.field.is_empty() {
            write!(f, "{}: ", self.field.escape_debug())?;
        }
        f.write_str(&self.problem)
    }
}

impl std::error::Error for ScenarioError {}

fn line_at(file: &[u8], offset: usize) -> usize {
    1 + file.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// Returns the innermost field around `place`, or else the last one before it on its line.
fn field_at(text: &str, place: Range<usize>) -> String {
    // This is how TOML points at the file as a whole.
    if place == (0..0) {
        return String::new();
    }
    let line_start =
        text[..text.floor_char_boundary(place.start)].rfind('\n').map_or(0, |at| at + 1);
    let fields = fields(text);
    let around = fields
        .iter()
        .filter(|(_, span)| span.start <= place.start && place.end <= span.end)
        .min_by_key(|(_, span)| span.len());
    let before = fields
        .iter()
        .filter(|(_, span)| (line_start..place.start).contains(&span.start))
        .max_by_key(|(_, span)| span.end);
    if let Some((name, _)) = around.or(before) {
        return name.clone();
    }
    // A repeated key is left out of the tree.
    let line = text[line_start..].lines().next().unwrap_or_default();
    line.split_once('=').map_or("", |(key, _)| key.trim()).into()
}

/// Fields by their full names, each with the bytes that its key and value take up.
type Fields = Vec<(String, Range<usize>)>;

fn fields(text: &str) -> Fields {
    let (document, _) = DeTable::parse_recoverable(text);
    let mut fields = Vec::new();
    list_table(document.get_ref(), "", &mut fields);
    fields
}

fn list_table(table: &DeTable, prefix: &str, fields: &mut Fields) {
    for (key, value) in table {
        let start = key.span().start.min(value.span().start);
        list_value(format!("{prefix}{}", key.get_ref()), start, value, fields);
    }
}

/// Lists what is inside a value before the value itself, so that the inner name wins a tie.
fn list_value(name: String, start: usize, value: &Spanned<DeValue>, fields: &mut Fields) {
    match value.get_ref() {
        DeValue::Table(table) => list_table(table, &format!("{name}."), fields),
        DeValue::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                list_value(format!("{name}[{index}]"), item.span().start, item, fields);
            }
        }
        _ => {}
    }
    fields.push((name, start..value.span().end));
}
