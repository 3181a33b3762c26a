//! The cells of a list of points, laid out for SIMD and kept in step with the list.

use alloc::vec::Vec;

use super::frame::POINTS_PER_OUTLIER;
use super::{BLOCK, Filter, Frame, Marks, Row, SimdLevel};
use crate::Vector;

/// The frame is fitted again after each point has been written about this many times, in case the
/// points have drawn together.
const WRITES_PER_FIT: u64 = 64;

/// Each method that takes `points` takes the list as it is after the change.
pub(in crate::batch) struct Planes<V> {
    frame: Frame<V>,
    /// For each block of points, a row for each axis.
    rows: Vec<Row>,
    /// For each block, a bit for each point that the frame leaves out. Those are never decided.
    outliers: Vec<u64>,
    outlier_count: usize,
    writes_since_fit: u64,
}

impl<V: Vector> Planes<V> {
    pub const fn new() -> Self {
        Self {
            frame: Frame::EMPTY,
            rows: Vec::new(),
            outliers: Vec::new(),
            outlier_count: 0,
            writes_since_fit: 0,
        }
    }

    pub fn copy_from(&mut self, source: &Self) {
        self.frame = source.frame;
        self.rows.clone_from(&source.rows);
        self.outliers.clone_from(&source.outliers);
        self.outlier_count = source.outlier_count;
        self.writes_since_fit = source.writes_since_fit;
    }

    pub fn frame(&self) -> &Frame<V> {
        &self.frame
    }

    /// Makes room for `len` points in all.
    pub fn reserve(&mut self, len: usize) {
        let more = len.div_ceil(BLOCK).saturating_sub(self.outliers.len());
        self.rows.reserve(more * V::DIM);
        self.outliers.reserve(more);
    }

    /// Follows a change to the point at `index`, which may be new.
    #[inline]
    pub fn update_one(&mut self, points: &[V], index: usize) {
        if index / BLOCK == self.outliers.len() {
            self.resize(points.len());
        }
        let cell = self.frame.admit(points[index]);
        let rows = &mut self.rows[index / BLOCK * V::DIM..][..V::DIM];
        for (row, cell) in rows.iter_mut().zip(cell.unwrap_or_default()) {
            row.0[index % BLOCK] = cell;
        }
        self.set_outlier(index, cell.is_none());
        self.refit_if_due(points, 1);
    }

    /// Follows a `swap_remove` at `index`.
    pub fn swap_remove(&mut self, points: &[V], index: usize) {
        self.set_outlier(points.len(), false);
        self.resize(points.len());
        if index < points.len() {
            self.update_one(points, index);
        } else {
            self.refit_if_due(points, 1);
        }
    }

    /// Follows a change to all the points from `start` on, and to their number.
    pub fn update_from(&mut self, points: &[V], start: usize) {
        self.write_from(points, start / BLOCK);
        self.refit_if_due(points, points.len() - start);
    }

    /// Follows a change that `change` makes to each run of points, given where the run starts.
    #[cfg(feature = "rayon")]
    pub fn par_update(&mut self, points: &mut [V], change: impl Fn(usize, &mut [V]) + Sync)
    where
        V: Send + Sync,
    {
        use rayon::prelude::*;
        const BLOCKS: usize = 128;
        self.frame.reach = 0;
        let frame = self.frame;
        let reach = points
            .par_chunks_mut(BLOCKS * BLOCK)
            .zip(self.rows.par_chunks_mut(BLOCKS * V::DIM))
            .zip(self.outliers.par_chunks_mut(BLOCKS))
            .enumerate()
            .map(|(task, ((points, rows), outliers))| {
                change(task * BLOCKS * BLOCK, points);
                write_blocks(frame, points, rows, outliers)
            })
            .max();
        self.frame.reach = reach.unwrap_or(0);
        self.outlier_count = count_bits(&self.outliers);
        self.refit_if_due(points, points.len());
    }

    /// Sorts the points of the blocks from `first` on, one block for each of `marks`.
    ///
    /// The marks of the lanes past the last point mean nothing.
    pub fn mark(&self, level: SimdLevel, filter: &Filter, first: usize, marks: &mut [Marks]) {
        filter.mark(level, V::DIM, &self.rows[first * V::DIM..], marks);
        if self.outlier_count > 0 {
            for (marks, outliers) in marks.iter_mut().zip(&self.outliers[first..]) {
                marks.inside &= !outliers;
                marks.undecided |= outliers;
            }
        }
    }

    #[inline]
    fn set_outlier(&mut self, index: usize, is_outlier: bool) {
        let (word, bit) = (&mut self.outliers[index / BLOCK], 1 << (index % BLOCK));
        if (*word & bit != 0) != is_outlier {
            *word ^= bit;
            self.outlier_count = self.outlier_count + 2 * usize::from(is_outlier) - 1;
        }
    }

    fn resize(&mut self, len: usize) {
        let blocks = len.div_ceil(BLOCK);
        self.rows.resize(blocks * V::DIM, Row([0; BLOCK]));
        self.outliers.resize(blocks, 0);
    }

    fn write_from(&mut self, points: &[V], block: usize) {
        self.outlier_count -= count_bits(&self.outliers[block..]);
        self.resize(points.len());
        if block == 0 {
            self.frame.reach = 0;
        }
        let (rows, outliers) = (
            &mut self.rows[block * V::DIM..],
            &mut self.outliers[block..],
        );
        self.frame.reach = write_blocks(self.frame, &points[block * BLOCK..], rows, outliers);
        self.outlier_count += count_bits(outliers);
    }

    /// A fit leaves at most half the outliers that call for the next, so fits cost a write no more
    /// than a constant on average.
    #[inline]
    fn refit_if_due(&mut self, points: &[V], writes: usize) {
        self.writes_since_fit += writes as u64;
        if self.outlier_count > points.len() / (POINTS_PER_OUTLIER / 2)
            || self.writes_since_fit > points.len() as u64 * WRITES_PER_FIT
        {
            self.refit(points);
        }
    }

    #[cold]
    pub fn refit(&mut self, points: &[V]) {
        self.frame = Frame::fit(points);
        self.writes_since_fit = 0;
        self.write_from(points, 0);
    }
}

/// Returns the frame's reach after it has admitted `points`.
fn write_blocks<V: Vector>(
    mut frame: Frame<V>,
    points: &[V],
    rows: &mut [Row],
    outliers: &mut [u64],
) -> u32 {
    let blocks = points.chunks(BLOCK).zip(rows.chunks_exact_mut(V::DIM));
    for ((points, rows), outliers) in blocks.zip(outliers) {
        *outliers = 0;
        for (lane, &point) in (0..BLOCK).zip(points) {
            match frame.admit(point) {
                Some(cell) => (0..V::DIM).for_each(|axis| rows[axis].0[lane] = cell[axis]),
                None => *outliers |= 1 << lane,
            }
        }
    }
    frame.reach
}

fn count_bits(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}
