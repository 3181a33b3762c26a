//! The strategy game's command line.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Parser;
use fixgeo::trace::{self, Options, Reader, Recorder};

use crate::files::{about, refuse_repeats};
use crate::film::Film;
use crate::game::{Num, Order, Script, Terrain, World};

/// Plays a strategy game from a list of orders, and prints the checksum of its last tick.
#[derive(Parser)]
#[command(name = "rts")]
pub struct Command {
    /// A tile map to play on in place of the built-in valley
    #[arg(value_name = "MAP.map")]
    map: Option<PathBuf>,
    /// Stop after this many ticks, if no side has won by then
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Write a trace of the match
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Replay a trace and check every tick; give the map that it was recorded on
    #[arg(long, value_name = "FILE", conflicts_with_all = ["record", "ticks"])]
    verify: Option<PathBuf>,
    /// Draw the match as an animation
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Command {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
        refuse_repeats(&[&self.map, &self.verify, &self.record, &self.svg])?;
        let terrain = match &self.map {
            Some(path) => {
                Terrain::from_file(&fs::read(path).map_err(about(path))?).map_err(about(path))?
            }
            None => Terrain::valley(),
        };
        let (mut world, mut script) = (World::new(&terrain), Script::for_both_sides(&terrain));
        script.end = self.ticks.unwrap_or(script.end);
        let mut film = self.svg.is_some().then(|| Film::new(&world));
        let mut step = |world: &mut World, orders: &[Order]| {
            world.step(orders);
            if let Some(film) = &mut film {
                film.follow(world);
            }
        };

        if let Some(path) = &self.verify {
            writeln!(out, "{}", verify(path, &mut world, step).map_err(about(path))?)?;
        } else if let Some(path) = &self.record {
            record(path, &mut world, &script, step).map_err(about(path))?;
        } else {
            while let Some(orders) = script.next_orders(&world) {
                step(&mut world, &orders);
            }
        }
        if let (Some(path), Some(film)) = (&self.svg, film) {
            fs::write(path, film.to_string()).map_err(about(path))?;
        }
        for (name, side) in ["red", "blue"].into_iter().zip(&world.sides) {
            writeln!(
                out,
                "{name} trained {} soldiers, and lost {} units",
                side.trained, side.lost
            )?;
        }
        let verdict =
            world.winner().map_or("no side has won", |side| ["red wins", "blue wins"][side]);
        writeln!(out, "{verdict} after {} ticks", world.tick)?;
        Ok(writeln!(out, "checksum {}", fixgeo::checksum(&world)?)?)
    }
}

fn record(
    path: &Path,
    world: &mut World,
    script: &Script,
    mut step: impl FnMut(&mut World, &[Order]),
) -> Result<(), Box<dyn Error>> {
    let (file, options) =
        (BufWriter::new(File::create(path)?), Options::new().rollback_window(0).label("rts"));
    let mut recorder = Recorder::with_options::<Num>(file, world, options)?;
    while let Some(orders) = script.next_orders(world) {
        step(world, &orders);
        recorder.record(world.tick, &orders, world)?;
    }
    Ok(recorder.finish()?.flush()?)
}

fn verify(
    path: &Path,
    world: &mut World,
    mut step: impl FnMut(&mut World, &[Order]),
) -> Result<trace::Verified, Box<dyn Error>> {
    let reader = Reader::new::<Num>(BufReader::new(File::open(path)?))?;
    match reader.verify(world, |world, orders: &Vec<Order>| step(world, orders)) {
        Err(trace::Error::Diverged(divergence)) if divergence.tick == 0 => {
            Err("it starts from another state. Was it recorded on another map?".into())
        }
        verdict => Ok(verdict?),
    }
}
