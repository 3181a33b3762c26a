//! Sine and cosine of consecutive angles, against a 128-bit rotation that is cheap to step.

use std::ops::RangeInclusive;

use az::WrappingCast;
use fixgeo::Angle;
use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::{I8F56, I14F18, I14F50, I16F16, I32F32};

use crate::model::number::{self, Arithmetic, HALF_TURN, int};

const OCTANT: i64 = HALF_TURN / 4;
/// How many steps are taken from one exact start.
const RUN: i64 = 1 << 12;
/// In units of 2⁻¹²⁷. A step drops under 6 in each product, and its own constants are off by 1.
const DRIFT: u128 = 32 * RUN as u128;

/// Returns the sine and cosine with 127 fraction bits.
fn exact(count: i64) -> (u128, u128) {
    number::begin(Arithmetic::Big(384));
    let (sin, cos) = int(count).sin_cos();
    let fix = |value: number::Real| value.big().in_units(-127).try_into().unwrap();
    (fix(sin), fix(cos))
}

fn times(a: u128, b: u128) -> u128 {
    let halves = |value: u128| (value >> 64, u128::from(value as u64));
    let ((a_high, a_low), (b_high, b_low)) = (halves(a), halves(b));
    2 * (a_high * b_high + ((a_high * b_low) >> 64) + ((a_low * b_high) >> 64))
}

fn check<F: Fixed>(count: i64, sin: u128, cos: u128) {
    let actual = Angle::from_bits(count).sin_cos::<F>();
    let shift = 127 - F::FRAC_NBITS;
    for (actual, reference) in [(actual.0, sin), (actual.1, cos)] {
        let raised = reference + (1 << (shift - 1));
        let nearest = (raised - DRIFT) >> shift;
        assert_eq!(nearest, (raised + DRIFT) >> shift, "the reference is too coarse at {count}");
        let actual: u128 = actual.to_bits().wrapping_cast();
        assert_eq!(actual, nearest, "{count} at {} fraction bits", F::FRAC_NBITS);
    }
}

fn scan(counts: RangeInclusive<i64>) {
    let (step_sin, step_cos) = exact(1);
    for start in counts.clone().step_by(RUN as usize) {
        let (mut sin, mut cos) = exact(start);
        for count in start..(start + RUN).min(counts.end() + 1) {
            check::<I16F16>(count, sin, cos);
            check::<I14F18>(count, sin, cos);
            check::<I32F32>(count, sin, cos);
            check::<I14F50>(count, sin, cos);
            if count % 64 == 0 {
                check::<I8F56>(count, sin, cos);
            }
            (sin, cos) = (
                times(sin, step_cos) + times(cos, step_sin),
                times(cos, step_cos) - times(sin, step_sin),
            );
        }
    }
}

/// At 16 fraction bits a run of this length passes through a tie, so it meets the angles on either
/// side of one.
#[test]
fn runs_of_angles_across_an_octant() {
    for start in (0..OCTANT).step_by(9_876_543) {
        scan(start..=start + 3 * RUN);
    }
}

#[test]
#[ignore = "450 million angles: run it in release"]
fn every_angle_of_an_octant() {
    scan(0..=OCTANT);
}
