//! How one tick of the arena scales from 10,000 to 100,000 units at equal density.

#[path = "../../examples/arena/game/mod.rs"]
#[expect(dead_code, reason = "the examples use the rest")]
mod game;
#[path = "../../tests/heap/mod.rs"]
mod heap;

use std::time::{Duration, Instant};

use game::{Arena, Order, Orders, Scenario, World};

const ORDERS: Orders = [Order::Engage; 2];
/// The teams have met by this tick, and every weapon is in use.
const MID_BATTLE: u32 = 200;
/// Guns fire in volleys, so time a whole reload.
const TICKS: usize = 14;
const ROUNDS: u32 = 10;

struct Battle<'a> {
    arena: Arena<'a>,
    start: World,
    peak_bytes: isize,
    /// Each tick's fastest time counts, since other processes only ever add time.
    fastest: [Duration; TICKS],
}

impl<'a> Battle<'a> {
    fn new(scenario: &'a Scenario, units: u32) -> Self {
        let mut battle = None;
        let peak_bytes = heap::peak_bytes(|| {
            let (mut arena, mut world) = (Arena::new(scenario), World::new(scenario, units));
            (0..MID_BATTLE).for_each(|_| arena.step(&mut world, &ORDERS));
            battle = Some((arena, world));
        });
        let (arena, start) = battle.expect("the work was run");
        Self { arena, start, peak_bytes, fastest: [Duration::MAX; TICKS] }
    }

    /// Times each tick as its mean over `repeats` plays.
    fn time(&mut self, repeats: u32) {
        let mut totals = [Duration::ZERO; TICKS];
        for _ in 0..repeats {
            let mut world = self.start.clone();
            for total in &mut totals {
                let began = Instant::now();
                self.arena.step(&mut world, &ORDERS);
                *total += began.elapsed();
            }
        }
        for (fastest, total) in self.fastest.iter_mut().zip(totals) {
            *fastest = (total / repeats).min(*fastest);
        }
    }

    fn milliseconds(&self) -> f64 {
        self.fastest.iter().sum::<Duration>().as_secs_f64() * 1e3 / TICKS as f64
    }

    fn megabytes(&self) -> f64 {
        self.peak_bytes as f64 / 1e6
    }
}

/// `cargo test` passes no `--bench`, and `cargo bench WORD` may be asking for another benchmark.
fn is_wanted() -> bool {
    let (flags, words): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with('-'));
    flags.iter().any(|flag| flag == "--bench") && words.iter().all(|word| "arena".contains(word))
}

fn main() {
    if !is_wanted() {
        return;
    }
    let scenario = Scenario::built_in();
    let [mut small, mut large] = [10_000, 100_000].map(|units| Battle::new(&scenario, units));
    for _ in 0..ROUNDS {
        // Samples of equal length are equally likely to be interrupted.
        small.time(10);
        large.time(1);
    }

    println!("| One arena tick | 10,000 units | 100,000 units | Ratio | At most |");
    println!("|---|---|---|---|---|");
    for (what, small, large, limit) in [
        ("Time, ms", small.milliseconds(), large.milliseconds(), 13),
        ("Peak heap, MB", small.megabytes(), large.megabytes(), 11),
    ] {
        let ratio = large / small;
        println!("| {what} | {small:.2} | {large:.2} | {ratio:.2}x | {limit}x |");
    }
}
