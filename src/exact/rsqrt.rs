//! A 59-bit reciprocal square root with no division.

/// The table has a node at each multiple of 1/1024 from a quarter to one.
const FIRST_NODE: usize = 256;
const NODES: usize = 769;

/// 1/√x at each node, with 30 fraction bits.
static TABLE: [u32; NODES] = {
    let mut table = [0; NODES];
    let mut index = 0;
    while index < NODES {
        let node = (FIRST_NODE + index) as u128;
        let value = ((1 << 70) / node).isqrt();
        // A chord lies above the curve by up to 3/(32 node²) of it; lowering it halves the error.
        table[index] = (value - 3 * value / (64 * node * node)) as u32;
        index += 1;
    }
    table
};

/// Returns 1/√x with 62 fraction bits, for `x` from a quarter up to one with 64 fraction bits.
///
/// The relative error is under 2⁻⁵⁹: interpolation leaves e = 1 − x·y² under 2⁻¹⁹·³, the series
/// 1 + e/2 + 3e²/8 leaves 5e³/16, which is under 2⁻⁵⁹·⁵, and truncation adds under 2⁻⁶¹.
#[inline]
pub(super) fn rsqrt(x: u64) -> u64 {
    let index = ((x >> 54) as usize).wrapping_sub(FIRST_NODE).min(NODES - 2);
    let (left, right) = (u64::from(TABLE[index]), u64::from(TABLE[index + 1]));
    let seed = left - (((left - right) * u64::from((x >> 22) as u32)) >> 32);

    let error = (((u128::from(x) * u128::from(seed * seed)) >> 60) as i64).wrapping_neg();
    let correction = (error >> 1) + ((3 * (error >> 16) * (error >> 16)) >> 35);
    let step = (i128::from((seed << 31) as i64) * i128::from(2 * correction)) >> 64;
    (seed << 32).wrapping_add(step as u64)
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;

    #[test]
    fn keeps_its_bound_across_every_interval() {
        for node in FIRST_NODE as u64..1024 {
            // The error peaks at the ends and the middle of an interval.
            let offsets = (0..16).map(|step| (step << 50) + step * 0x9e37_79b9_7f4a);
            for x in offsets
                .chain([(1 << 54) - 1])
                .map(|offset| node << 54 | offset)
            {
                let exact = ((BigUint::from(1u8) << 188u32) / x).sqrt();
                let exact = u64::try_from(exact).unwrap();
                assert!(rsqrt(x).abs_diff(exact) < exact >> 59, "{x:#x}");
            }
        }
    }
}
