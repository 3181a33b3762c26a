//! Recording a battle, and checking a replay against the record.

use std::io::{Read, Write};

use fixgeo::trace::{Error, Options, Reader, Recorder, Verified};

use super::{Arena, Num, Orders, World};

/// Plays a tick for each of `orders`, and writes the trace to `sink`.
pub fn record<W: Write>(
    arena: &mut Arena,
    world: &mut World,
    orders: impl IntoIterator<Item = Orders>,
    sink: W,
) -> Result<W, Error> {
    let options = Options::new().rollback_window(0).label("arena");
    let mut recorder = Recorder::with_options::<Num>(sink, world, options)?;
    for orders in orders {
        arena.step(world, &orders);
        recorder.record(world.tick, &orders, world)?;
    }
    recorder.finish()
}

/// Plays the orders in a trace from `world`, and checks every tick against it.
pub fn verify(arena: &mut Arena, world: &mut World, trace: impl Read) -> Result<Verified, Error> {
    Reader::new::<Num>(trace)?.verify(world, |world, orders| arena.step(world, orders))
}
