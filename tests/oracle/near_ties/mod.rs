//! Inputs whose exact answers are very near a rounding tie or a boundary, on both sides.
//!
//! A fast path is right only if it hands these over, so they are what tests its error bound.

mod boundaries;
mod constructed;
mod search;

use num_bigint::BigInt;

use crate::model::Operation;

/// Returns how far past the nearest tie one number of the answer is, in units of 2⁻¹²⁸ steps.
///
/// It is `None` if there is no such number, or it is out of range.
fn past_tie(operation: &Operation, arguments: &[BigInt], index: usize) -> Option<i128> {
    let fine = fine_value(operation, arguments, index)?;
    Some(fraction(&fine) ^ i128::MIN)
}

/// Returns one number of the answer with 128 more fraction bits, if it is in range.
fn fine_value(operation: &Operation, arguments: &[BigInt], index: usize) -> Option<BigInt> {
    let answer = operation.unrounded(arguments);
    let part = answer.parts().get(index)?;
    let fine = part.raw.big().in_units(-128);
    (part.layout.min()..part.layout.max()).contains(&(&fine >> 128)).then_some(fine)
}

fn fraction(fine: &BigInt) -> i128 {
    u128::try_from(fine & BigInt::from(u128::MAX)).unwrap() as i128
}

/// Returns whether a distance from [`past_tie`] is within `2^-bits` steps.
fn is_within(past_tie: i128, bits: u32) -> bool {
    past_tie.unsigned_abs() <= 1 << (128 - bits.min(128))
}
