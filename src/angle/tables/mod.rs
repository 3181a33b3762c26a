//! The trigonometric tables. `make` computes the checked-in files, and tests that they are current.

#[cfg(test)]
mod make;

/// A step of the sine table is a quarter of a degree.
pub(super) const STEPS_IN_QUARTER: usize = 360;

/// The sine at each step of five quarter turns, so that a cosine is a quarter turn further on.
/// Each is the nearest number with 62 fraction bits.
pub(super) static SINES: [i64; 5 * STEPS_IN_QUARTER + 1] = {
    let first_quarter: [i64; STEPS_IN_QUARTER + 1] = include!("sines.in");
    let mut table = [0; 5 * STEPS_IN_QUARTER + 1];
    let mut step = 0;
    while step < table.len() {
        let (quarter, past) = (step / STEPS_IN_QUARTER, step % STEPS_IN_QUARTER);
        let size = first_quarter[if quarter % 2 == 0 { past } else { STEPS_IN_QUARTER - past }];
        table[step] = if quarter % 4 < 2 { size } else { -size };
        step += 1;
    }
    table
};

/// The arctangent table steps through slopes from zero to one in this many parts.
pub(super) const SLOPES: usize = 128;
pub(super) const FINE_BITS: u32 = 30;

/// The angle of each slope, in counts with [`FINE_BITS`] fraction bits, good to 2⁻⁴⁵ radians.
pub(super) static ARCTANGENTS: [i64; SLOPES + 1] = include!("arctangents.in");
