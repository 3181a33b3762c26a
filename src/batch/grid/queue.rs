//! Gathers the entries of many short runs, so that they are sifted in one loop.
//!
//! A loop for each run would end at a point that the processor cannot predict, and that costs more
//! than looking at the entries does.

use core::ops::Range;

const CAPACITY: usize = 48;

/// This many candidates are written at a time, needed or not.
const BURST: u32 = 4;

/// An entry's position in the table, and the number of the run that met it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub position: u32,
    pub run: u32,
}

pub(super) struct Queue {
    candidates: [Candidate; CAPACITY],
    len: usize,
}

impl Queue {
    #[inline]
    pub fn new() -> Self {
        Self { candidates: [Candidate { position: 0, run: 0 }; CAPACITY], len: 0 }
    }

    /// Adds the positions in `span`, and calls `empty` whenever it needs the room.
    #[inline]
    pub fn add(&mut self, mut span: Range<u32>, run: u32, empty: &mut impl FnMut(&mut Self)) {
        loop {
            if self.len > CAPACITY - BURST as usize {
                empty(self);
            }
            for (slot, step) in self.candidates[self.len..][..BURST as usize].iter_mut().zip(0..) {
                *slot = Candidate { position: span.start.wrapping_add(step), run };
            }
            let added = BURST.min(span.end - span.start);
            self.len += added as usize;
            span.start += added;
            if span.is_empty() {
                return;
            }
        }
    }

    /// Empties the queue, and returns the positions of the candidates that were wanted.
    #[inline]
    pub fn take(&mut self, is_wanted: impl Fn(Candidate) -> bool) -> impl Iterator<Item = u32> {
        let mut kept = 0;
        for index in 0..core::mem::take(&mut self.len) {
            self.candidates[kept] = self.candidates[index];
            kept += usize::from(is_wanted(self.candidates[index]));
        }
        self.candidates[..kept].iter().map(|candidate| candidate.position)
    }
}
