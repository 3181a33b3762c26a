//! Loading scenario files.

use crate::game::{Arena, Scenario, World};

/// Returns the built-in file with its first `old` replaced, and the line that was on.
#[track_caller]
fn edit(old: &str, new: &str) -> (String, usize) {
    let (before, after) = Scenario::BUILT_IN.split_once(old).expect("the text to replace");
    (format!("{before}{new}{after}"), 1 + before.matches('\n').count())
}

fn as_windows_saves(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

#[track_caller]
fn assert_refused(text: &str, line: usize, field: &str, problem: &str) {
    for text in [text, &as_windows_saves(text)] {
        let message = Scenario::parse(text.as_bytes()).unwrap_err().to_string();
        let field = if field.is_empty() { String::new() } else { format!("{field}: ") };
        let rest = message.strip_prefix(&format!("line {line}: {field}"));
        assert!(
            rest.is_some_and(|rest| rest.contains(problem)),
            "{line} {field}{problem}\n{message}"
        );
    }
}

/// Each case is the old text, the new text, the field to name and part of the message.
#[track_caller]
fn assert_edits_refused(cases: &[[&str; 4]]) {
    for [old, new, field, problem] in cases {
        let (text, line) = edit(old, new);
        assert_refused(&text, line, field, problem);
    }
}

#[test]
fn a_bom_and_crlf_change_nothing() {
    let text = as_windows_saves(Scenario::BUILT_IN);
    assert_eq!(Scenario::parse(text.as_bytes()).unwrap(), Scenario::built_in());
}

#[test]
fn bare_carriage_returns_and_no_break_spaces_change_nothing() {
    let text = Scenario::BUILT_IN.replace('\n', "\r").replace(' ', "\u{a0}");
    assert_eq!(Scenario::parse(text.as_bytes()).unwrap(), Scenario::built_in());
}

#[test]
fn a_long_seed_keeps_every_digit() {
    let text = edit("2718", "9223372036854775805").0;
    assert_eq!(Scenario::parse(text.as_bytes()).unwrap().seed, (1 << 63) - 3);
}

#[test]
fn numbers_load_as_designers_type_them() {
    for (old, new) in [
        ("speed = 0.35", "speed = ' .35 '"),
        ("speed = 0.35", "speed = '0.35f'"),
        ("speed = 0.35", "speed = 35e-2"),
        ("damage = 14", "damage = '14'"),
        ("count = 24", "count = 24.0"),
        ("sight = 16", "sight = 16.0"),
        ("sight = 16", "sight = '１６'"),
        ("\"4.5°\"", "4.5"),
        ("\"4.5°\"", "'4.5 deg'"),
        ("[170, 96]", "{ x = 170, Y = 96 }"),
        ("[-62, 24]", "'(−62.00, +24.00)'"),
    ] {
        let scenario = Scenario::parse(edit(old, new).0.as_bytes());
        assert_eq!(scenario.unwrap(), Scenario::built_in(), "{new}");
    }
}

#[test]
#[rustfmt::skip]
fn bad_syntax_and_types_name_the_line_and_field() {
    assert_edits_refused(&[
        ["speed = 0.35", "speed = 0,35", "kinds.lancer.speed", "expected"],
        ["speed = 0.35", "speed =", "kinds.lancer.speed", ""],
        ["\"4.5°\"", "4.5°", "kinds.lancer.turn_rate", ""],
        ["\"4.5°\"", "\"4.5°", "kinds.lancer.turn_rate", "string"],
        ["speed = 0.35", "speed = '0,35'", "kinds.lancer.speed", "comma"],
        ["speed = 0.35", "speed = nan", "kinds.lancer.speed", "NaN"],
        ["speed = 0.35", "speed = 1e30", "kinds.lancer.speed", "range"],
        ["speed = 0.35", "speed = [2]", "kinds.lancer.speed", "a number"],
        ["speed = 0.35", "sped = 0.35", "kinds.lancer.sped", "unknown field `sped`"],
        ["speed = 0.35", "health = 1", "health", "duplicate key"],
        ["health = 70", "health = -70", "kinds.lancer.health", "whole number from 0 to 65535"],
        ["health = 70", "health = 70.5", "kinds.lancer.health", "whole number"],
        ["health = 70", "health = 65536", "kinds.lancer.health", "whole number"],
        ["weapon.beam", "weapon.laser", "kinds.lancer.weapon.laser", "`fan`, `beam`, `gun`"],
        ["width = 0.3", "width = 0.3, hue = 1", "kinds.lancer.weapon.beam.hue", "hue"],
        ["width = 0.3", "", "kinds.lancer.weapon.beam", "missing field `width`"],
        ["[-36, 8]", "[-36]", "squads[2].route[1]", "missing component"],
        ["[-36, 8]", "[-36, 8, 0]", "squads[2].route[1]", "component"],
    ]);
}

#[test]
#[rustfmt::skip]
fn senseless_values_name_the_line_and_field() {
    assert_edits_refused(&[
        ["[170, 96]", "[170, 0]", "field", "above 0"],
        ["[170, 96]", "[2001, 96]", "field", "at most 2000"],
        ["contested = 15", "contested = -1", "contested", "from 0"],
        ["radius = 0.8", "radius = 1e-12", "unit_radius", "above 0"],
        ["health = 70", "health = 0", "kinds.lancer.health", "at least 1"],
        ["speed = 0.35", "speed = -0.35", "kinds.lancer.speed", "from 0"],
        ["\"4.5°\"", "-1", "kinds.lancer.turn_rate", "0° to 180°"],
        ["sight = 26", "sight = 0", "kinds.lancer.sight", "above 0"],
        ["range = 22", "range = 1e9", "kinds.lancer.range", "at most 2000"],
        ["reload = 45", "reload = 0", "kinds.lancer.reload", "at least 1"],
        ["\"50°\"", "181", "kinds.brawler.weapon.fan.half_angle", "0° to 180°"],
        ["width = 0.3", "width = -1", "kinds.lancer.weapon.beam.width", "from 0"],
        ["\"7°\"", "-7", "kinds.gunner.weapon.gun.spread", "0° to 180°"],
        ["speed = 2.5", "speed = 0", "kinds.gunner.weapon.gun.shot_speed", "above 0"],
        ["\"gunner\"", "\"archer\"", "squads[2].kind", "\"archer\" is not one of"],
        ["count = 22", "count = 0", "squads[2].count", "at least 1"],
        ["count = 22", "count = 499_961", "squads[2].count", "past 1000000 units"],
        ["scatter = 10", "scatter = -1", "squads[2].scatter", "from 0"],
        ["[-36, 8]", "[-36, 48.1]", "squads[2].route[1]", "outside the field"],
        ["[[-70, 2], [-36, 8], [8, 0], [-36, -6]]", "[]", "squads[2].route", "one point"],
    ]);
}

#[test]
fn a_missing_field_is_named_at_the_head_of_its_table() {
    let header = edit("[kinds.lancer]", "").1;
    assert_refused(&edit("sight = 26", "").0, header, "kinds.lancer", "missing field `sight`");
    let header = edit("[[squads]]\nkind = \"gunner\"", "").1;
    assert_refused(&edit("count = 22", "").0, header, "squads[2]", "missing field `count`");
    assert_refused(&edit("seed = 2718", "").0, 1, "", "missing field `seed`");
    assert_refused("", 1, "", "missing field `seed`");
}

#[test]
fn a_battle_needs_a_squad() {
    let (text, line) = edit("seed = ", "squads = []\nseed = ");
    let (without_squads, _) = text.split_once("[[squads]]").unwrap();
    assert_refused(without_squads, line, "squads", "must hold a squad");
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let latin1: Vec<u8> = Scenario::BUILT_IN.chars().map(|c| c as u8).collect();
    let error = Scenario::parse(&latin1).unwrap_err();
    assert_eq!(error.line, edit("°", "").1);
    assert!(error.problem.contains("UTF-8"));
}

#[test]
fn the_largest_and_smallest_values_play() {
    for length in ["2000", "3e-10"] {
        let text = Scenario::BUILT_IN.lines().map(|line| match line.split_once(" = ") {
            Some((key @ ("unit_radius" | "speed" | "sight" | "range" | "scatter"), _)) => {
                format!("{key} = {length}\n")
            }
            _ => format!("{}\n", line.replace("= 2.5", &format!("= {length}"))),
        });
        let scenario = Scenario::parse(text.collect::<String>().as_bytes()).unwrap();
        let (mut arena, mut world) = (Arena::new(&scenario), World::new(&scenario, 130));
        (0..20).for_each(|_| arena.step(&mut world, &crate::ENGAGE));
        assert_eq!(world.teams[0].score, world.teams[1].score);
    }
}
