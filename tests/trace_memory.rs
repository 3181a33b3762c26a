//! Traces stream in constant memory. This is a binary of its own because it replaces the allocator.
#![cfg(feature = "trace")]

mod heap;

use std::io::{self, Write};

use fixgeo::fixed::types::I32F32;
use fixgeo::trace::{Error, Reader, Recorder};
use heap::peak_bytes;
use xxhash_rust::xxh3::xxh3_64;

/// Every tick takes the same room, so that any growth is the library's.
fn step(state: &mut [bool], index: &u8) {
    state[usize::from(*index)] ^= true;
}

fn record<W: Write>(sink: W, ticks: u64) -> W {
    let mut state = vec![false; 100];
    let mut recorder = Recorder::new::<I32F32>(sink, &state).unwrap();
    for tick in 1..=ticks {
        let index = (tick % 100) as u8;
        recorder.record(tick, &0u8, &state).unwrap();
        step(&mut state, &index);
        recorder.record(tick, &index, &state).unwrap();
    }
    recorder.finish().unwrap()
}

#[test]
fn verifying_ten_times_the_ticks_takes_no_more_memory() {
    let [short, long] = [1000, 10_000].map(|ticks| {
        let file = record(Vec::new(), ticks);
        peak_bytes(|| {
            let reader = Reader::new::<I32F32>(&file[..]).unwrap();
            let verified = reader.verify(&mut [false; 100][..], step).unwrap();
            assert_eq!(verified.last_tick, ticks);
        })
    });
    assert!(0 < long && long <= short, "{short} bytes, then {long}");
}

#[test]
fn recording_ten_times_the_ticks_takes_no_more_memory() {
    let [short, long] = [1000, 10_000].map(|ticks| peak_bytes(|| _ = record(io::sink(), ticks)));
    assert!(0 < long && long <= short, "{short} bytes, then {long}");
}

#[test]
fn a_length_field_alone_allocates_nothing() {
    let head = [b'H', 0, 0, 0, 0x10];
    let guard = xxh3_64(&head).to_le_bytes();
    let file = [&record(Vec::new(), 0)[..20], &head, &guard[..4]].concat();
    let peak = peak_bytes(|| {
        let outcome = Reader::new::<I32F32>(&file[..]);
        assert!(matches!(outcome, Err(Error::Cut { .. })));
    });
    assert!(peak < 16 << 10, "{peak} bytes for a record that claims 256 MiB");
}
