//! Lists of components as text.

use core::fmt;

use fixed::traits::Fixed;

use super::error::{Cause, ParseError};
use super::number;
use super::printed::Printed;
use super::typed::{after, is_digit, plain, trim};

/// The components' names, in their written order.
pub(super) const AXES: [&str; 4] = ["x", "y", "z", "w"];

/// What a type of `N` components is called.
#[derive(Clone, Copy)]
pub(super) struct Names<const N: usize> {
    pub(super) own: &'static str,
    /// Its name in Unity and Godot, from which text is often pasted.
    engine: &'static str,
}

pub(super) const VEC2: Names<2> = Names { own: "Vec2", engine: "Vector2" };
pub(super) const VEC3: Names<3> = Names { own: "Vec3", engine: "Vector3" };
pub(super) const QUAT: Names<4> = Names { own: "Quat", engine: "Quaternion" };

/// Prints `(1.5, -2, 0.1)`, applying the formatter's options to each component.
pub(super) fn write<F: Fixed>(components: &[F], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (index, &component) in components.iter().enumerate() {
        f.write_str(if index == 0 { "(" } else { ", " })?;
        fmt::Display::fmt(&Printed::number(component), f)?;
    }
    f.write_str(")")
}

/// Reads `N` numbers, separated by commas, by semicolons or by spaces.
pub(super) fn parse<F: Fixed, const N: usize>(
    text: &str,
    names: Names<N>,
) -> Result<[F; N], ParseError> {
    let parts = unwrap(text, names).and_then(split::<N>).map_err(Cause::error)?;
    let mut components = [F::ZERO; N];
    for ((component, part), axis) in components.iter_mut().zip(parts).zip(AXES) {
        *component = number::parse(part).map_err(|error| error.in_component(axis))?;
    }
    Ok(components)
}

/// Returns the list without its brackets, or a constructor's name before them.
fn unwrap<const N: usize>(text: &str, names: Names<N>) -> Result<&str, Cause> {
    let text = trim(text);
    let call = after(text, "new ").map_or(text, trim);
    let arguments = after(call, names.engine).or(after(call, names.own));
    let mut inside = arguments.map_or(text, trim).chars();
    let close = match inside.next().map(plain) {
        Some('(') => ')',
        Some('[') => ']',
        Some('<') => '>',
        _ => return Ok(text),
    };
    if inside.next_back().map(plain) == Some(close) {
        Ok(trim(inside.as_str()))
    } else {
        Err(Cause::Unclosed(close))
    }
}

fn split<const N: usize>(list: &str) -> Result<[&str; N], Cause> {
    if list.is_empty() {
        return Err(Cause::Empty);
    }
    if may_have_decimal_comma(list) {
        return Err(Cause::MixedCommas);
    }
    let separator = [';', ','].into_iter().find(|&mark| list.contains(|c| plain(c) == mark));
    match separator {
        Some(mark) => exactly(list.split(|c| plain(c) == mark)),
        None => exactly(list.split_ascii_whitespace()),
    }
}

/// Returns whether a comma joins two runs of digits while spaces or semicolons part others.
///
/// `1,5, 2` would otherwise pass for three components, and `1,000, 2` too.
fn may_have_decimal_comma(list: &str) -> bool {
    let is_gap = |c: char| c.is_whitespace() || plain(c) == ';';
    let joins_digits = |word: &str| {
        let pieces = word.split(|c| plain(c) == ',');
        pieces.clone().zip(pieces.skip(1)).any(|(left, right)| {
            let has_point = left.contains(|c| plain(c) == '.');
            !has_point && left.ends_with(is_digit) && right.starts_with(is_digit)
        })
    };
    list.contains(is_gap) && list.split(is_gap).any(joins_digits)
}

fn exactly<'a, const N: usize>(
    mut parts: impl Iterator<Item = &'a str> + Clone,
) -> Result<[&'a str; N], Cause> {
    let found = parts.clone().count();
    if found == N {
        Ok(core::array::from_fn(|_| parts.next().unwrap_or_default()))
    } else {
        Err(Cause::ComponentCount { expected: N, found })
    }
}
