//! What the tests of error bounds share.

use super::{Ball, Int, Quick, Real};

/// Far finer than what it checks, and quicker than the finest.
pub type Reference = Ball<1024, 16>;

/// A seeded source of test inputs.
pub struct Draw(pub u64);

impl Draw {
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
        self.0 ^ self.0 >> 32
    }

    pub fn below(&mut self, limit: u64) -> u64 {
        self.word() % limit
    }

    /// Returns a positive integer of any length up to `bits`, often next to a power of two.
    pub fn size<const K: usize, const DEGREE: usize>(&mut self, bits: u32) -> Int<K, DEGREE> {
        let length = 1 + self.below(bits.into()) as u32;
        let power = Int::new(1).shift_left(length - 1);
        let noise = Int::from_limbs(|_| self.word()).size_bits();
        match self.below(8) {
            0 => power,
            1 => power + power - Int::new(1),
            _ => power + noise.shift_right(64 * (K * DEGREE) as u32 - length),
        }
    }
}

/// A number with an error bound.
pub trait Bounded: Real {
    /// Returns the lowest and the highest that the true value could be.
    fn ends(self) -> [Reference; 2];

    fn holds(self, truth: Reference) -> bool {
        let [low, high] = self.ends();
        let is_ordered =
            |a: Reference, b: Reference| (b - a).sign().is_none_or(|sign| sign.is_ge());
        is_ordered(low, truth) && is_ordered(truth, high)
    }
}

impl Bounded for Quick {
    fn ends(self) -> [Reference; 2] {
        let end = |mid: i128| Reference::of(Int::<3, 1>::new(mid)).scaled(self.exponent);
        let (mid, radius) = (i128::from(self.mid), i128::from(self.radius));
        [end(mid - radius), end(mid + radius)]
    }
}

impl Bounded for super::Fine {
    fn ends(self) -> [Reference; 2] {
        let widen = |negative, size: ruint::Uint<384, 6>| Reference {
            negative,
            mid: size.to(),
            radius: ruint::Uint::ZERO,
            exponent: self.exponent,
        };
        let (mid, radius) = (widen(self.negative, self.mid), widen(false, self.radius));
        [mid - radius, mid + radius]
    }
}
