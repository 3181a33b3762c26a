//! The `arena` command.

use std::fs;

use clap::Parser;

use crate::PINNED;
use crate::command::Command;
use crate::game::Scenario;

pub fn arena(args: &[&str]) -> Result<String, String> {
    let command =
        Command::try_parse_from([&["arena"], args].concat()).map_err(|e| e.to_string())?;
    let mut out = Vec::new();
    command.run(&mut out).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(out).unwrap())
}

/// Returns a folder that is deleted on drop, and the path of each of `names` in it.
pub fn scratch<const N: usize>(names: [&str; N]) -> (tempfile::TempDir, [String; N]) {
    let folder = tempfile::tempdir().unwrap();
    let paths = names.map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    (folder, paths)
}

#[test]
fn with_no_arguments_it_ends_with_the_pinned_checksum() {
    let out = arena(&[]).unwrap();
    assert!(out.starts_with("240 units, 600 ticks\n"), "{out}");
    assert!(out.ends_with(&format!("\nchecksum {PINNED}\n")), "{out}");
}

#[test]
fn it_verifies_what_it_recorded() {
    let (_folder, [trace]) = scratch(["battle.trace"]);
    let recorded = arena(&["--units=20", "--ticks=70", "--record", &trace]).unwrap();
    assert_eq!(recorded, arena(&["--units=20", "--ticks=70"]).unwrap());

    let verified = arena(&["--units=20", "--verify", &trace]).unwrap();
    assert_eq!(verified, format!("verified ticks 0 to 70\n{recorded}"));
    let error = arena(&["--verify", &trace]).unwrap_err();
    assert!(error.contains("another scenario or --units"), "{error}");
}

#[test]
fn errors_name_the_file() {
    let (_folder, [bad, absent]) = scratch(["bad.toml", "absent/file"]);
    fs::write(&bad, "seed = 1\nticks = -1").unwrap();
    assert!(arena(&[&bad]).unwrap_err().starts_with(&format!("{bad}: line 2: ticks: ")));
    assert!(arena(&["--verify", &bad]).unwrap_err().starts_with(&bad));
    assert!(arena(&[&absent]).unwrap_err().starts_with(&absent));
    for flag in ["--record", "--verify", "--svg"] {
        assert!(arena(&["--units=2", flag, &absent]).unwrap_err().starts_with(&absent));
    }
}

#[test]
fn it_never_writes_over_its_input() {
    let (_folder, [path, alias]) = scratch(["mine.toml", "./mine.toml"]);
    fs::write(&path, Scenario::BUILT_IN).unwrap();
    for flag in ["--record", "--svg"] {
        assert!(arena(&[&path, flag, &alias]).unwrap_err().contains("two purposes"));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), Scenario::BUILT_IN);
}

#[test]
fn the_teams_must_be_equal_and_within_bounds() {
    for units in ["0", "7", "1000002", "many"] {
        assert!(arena(&["--units", units]).unwrap_err().contains("an even number from 2"));
    }
}

#[test]
fn the_picture_shows_every_unit_and_a_legend() {
    let (_folder, [path]) = scratch(["tick.svg"]);
    arena(&["--units=30", "--ticks=5", "--svg", &path]).unwrap();
    let svg = fs::read_to_string(&path).unwrap();
    // The legend has a unit of each team.
    assert_eq!(svg.matches("<circle").count(), 30 + 2);
    assert!(svg.contains(">beam</text>") && svg.contains(">tick 5</text>"));
}
