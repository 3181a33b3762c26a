//! Exact sums of square roots, of the few kinds that can add up to a tie.
//!
//! Every step is an identity, so a form is either right or given up. A method that returns `None`
//! has given up: the result has no such form, or no room.

use core::cmp::Ordering;

use super::ball::Ball;
use super::real::Real;
use super::shelf::{Shelf, Whole};

/// A term's index has a bit for each root that it is a multiple of.
const ROOT_2: usize = 1;
const ROOT_3: usize = 2;
const ROOT_RADICAND: usize = 4;
const TERMS: usize = 8;

const DENOMINATOR: usize = TERMS;
const RADICAND: usize = TERMS + 1;

/// The square of each product of √2 and √3, by its index.
static SMALL_SQUARES: [[u64; 1]; 4] = [[1], [2], [3], [6]];

/// A sum of whole multiples of 1, √2, √3 and √6, and of those times one more root, over a
/// denominator. That takes in the sines of the multiples of 15°, and the root of a quadratic.
#[derive(Clone, Copy, Debug)]
pub(super) struct ClosedForm {
    parts: Shelf<{ TERMS + 2 }>,
    /// A bit for each term that is not zero. With none, the other parts mean nothing.
    terms: u8,
}

/// Returns the indices of the bits that are set.
fn indices(mut bits: u8) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

fn small_square(term: usize) -> Whole<'static> {
    Whole { is_negative: false, limbs: &SMALL_SQUARES[term % ROOT_RADICAND] }
}

/// Each `set_` method writes a result to a form that is zero, which saves copying it.
impl ClosedForm {
    pub const ZERO: Self = Self { parts: Shelf::EMPTY, terms: 0 };

    pub fn is_zero(&self) -> bool {
        self.terms == 0
    }

    /// Compares a form of at most one term with zero.
    pub fn sign(&self) -> Option<Ordering> {
        if self.is_zero() {
            return Some(Ordering::Equal);
        }
        let top = self.parts.get(self.only_term()?);
        let is_negative = top.is_negative != self.denominator().is_negative;
        Some(if is_negative { Ordering::Less } else { Ordering::Greater })
    }

    pub fn negate(&mut self) {
        self.parts.negate(DENOMINATOR);
    }

    pub fn set_whole(&mut self, value: Whole) -> Option<()> {
        self.terms = (!value.is_zero()).into();
        self.parts.put(0, value)?;
        self.parts.put(DENOMINATOR, Whole::ONE)
    }

    /// Sets `a` times two to the power `exponent`.
    pub fn set_scaled(&mut self, a: &Self, exponent: i64) -> Option<()> {
        let (mut limbs, bits) = ([0; 8], exponent.unsigned_abs());
        *limbs.get_mut(usize::try_from(bits / 64).ok()?)? = 1 << (bits % 64);
        let power = Whole::new(false, &limbs);
        let [top, bottom] = if exponent < 0 { [Whole::ONE, power] } else { [power, Whole::ONE] };
        self.set_multiple(a, top, bottom)
    }

    fn set_multiple(&mut self, a: &Self, top: Whole, bottom: Whole) -> Option<()> {
        for term in indices(a.terms) {
            self.put_term(term, &[[a.parts.get(term), top]])?;
        }
        self.parts.put_products(DENOMINATOR, &[[a.denominator(), bottom]])?;
        self.put_radicand(a.radicand())
    }

    pub fn set_sum(&mut self, a: &Self, b: &Self) -> Option<()> {
        if a.is_zero() || b.is_zero() {
            *self = if a.is_zero() { *b } else { *a };
            return Some(());
        }
        if a.has_another_root_than(b) {
            return self.set_over_one_root(a, b, Self::set_sum);
        }
        let (under_a, under_b) = (a.denominator(), b.denominator());
        let [for_a, for_b] = if under_a.limbs == under_b.limbs {
            [under_b, under_a].map(|under| Whole { limbs: Whole::ONE.limbs, ..under })
        } else {
            [under_b, under_a]
        };
        for term in indices(a.terms | b.terms) {
            self.put_term(term, &[[a.parts.get(term), for_a], [b.parts.get(term), for_b]])?;
        }
        self.parts.put_products(DENOMINATOR, &[[under_a, for_a]])?;
        self.put_radicand(a.radicand().or(b.radicand()))
    }

    pub fn set_product(&mut self, a: &Self, b: &Self) -> Option<()> {
        if a.has_another_root_than(b) {
            return self.set_product_of_roots(a, b);
        }
        if (a.terms == 1) | (b.terms == 1) {
            let (rational, other) = if a.terms == 1 { (a, b) } else { (b, a) };
            return self.set_multiple(other, rational.parts.get(0), rational.denominator());
        }
        let pairs = indices(a.terms).flat_map(|i| indices(b.terms).map(move |j| i ^ j));
        for term in indices(pairs.fold(0, |terms, term| terms | 1 << term)) {
            self.put_product_term(term, a, b)?;
        }
        self.parts.put_products(DENOMINATOR, &[[a.denominator(), b.denominator()]])?;
        self.put_radicand(a.radicand().or(b.radicand()))
    }

    /// Sets one over a single term: d / (c√m) is d√m / (c·m).
    pub fn set_reciprocal(&mut self, a: &Self) -> Option<()> {
        let term = a.only_term()?;
        self.put_term(term, &[[a.denominator(), Whole::ONE]])?;
        let mut square = Shelf::<1>::EMPTY;
        square.put_products(0, &[[small_square(term), a.radicand().unwrap_or(Whole::ONE)]])?;
        self.parts.put_products(DENOMINATOR, &[[a.parts.get(term), square.get(0)]])?;
        self.put_radicand(a.radicand())
    }

    /// Sets the root of a rational that is not negative: √(n/d) is √(n·d) / d.
    pub fn set_root(&mut self, a: &Self) -> Option<()> {
        match a.terms {
            0 => Some(()),
            1 => self.set_root_of_product([a.parts.get(0), a.denominator()], a.denominator()),
            _ => None,
        }
    }

    /// Sets the root of the product of two integers, over the size of a third. None is zero.
    fn set_root_of_product(&mut self, factors: [Whole; 2], under: Whole) -> Option<()> {
        let (mut work, under) = (Shelf::<1>::EMPTY, Whole { is_negative: false, ..under });
        work.put_products(0, &[factors])?;
        let square = work.get(0);
        if let Some(term) = likely_term(square.limbs) {
            // √n is √(k·n)·√k / k.
            let mut root = Shelf::<1>::EMPTY;
            if put_whole_root(&mut root, [square, small_square(term)]).is_some() {
                self.put_term(term, &[[root.get(0), Whole::ONE]])?;
                return self.parts.put_products(DENOMINATOR, &[[under, small_square(term)]]);
            }
        }
        self.put_term(ROOT_RADICAND, &[[Whole::ONE; 2]])?;
        self.parts.put(DENOMINATOR, under)?;
        self.put_radicand(Some(square))
    }

    /// Multiplies forms with different radicands.
    #[cold]
    #[inline(never)]
    fn set_product_of_roots(&mut self, a: &Self, b: &Self) -> Option<()> {
        if !(a.is_multiple_of_root() && b.is_multiple_of_root()) {
            return self.set_over_one_root(a, b, Self::set_product);
        }
        let (mut factors, mut root) = (Self::ZERO, Self::ZERO);
        root.set_root_of_product([a.radicand()?, b.radicand()?], Whole::ONE)?;
        factors.set_product(&a.over_root(), &b.over_root())?;
        self.set_product(&factors, &root)
    }

    /// Applies a symmetric operation to forms with different radicands, if one is a multiple of its
    /// root and can be written with the other's: y√s is y·√(r·s)/r·√r.
    #[cold]
    #[inline(never)]
    fn set_over_one_root(
        &mut self,
        a: &Self,
        b: &Self,
        operation: fn(&mut Self, &Self, &Self) -> Option<()>,
    ) -> Option<()> {
        let (kept, moved) = if b.is_multiple_of_root() { (a, b) } else { (b, a) };
        let (radicand, mut ratio, mut rewritten) = (kept.radicand()?, Self::ZERO, Self::ZERO);
        ratio.set_root_of_product([radicand, moved.radicand()?], radicand)?;
        if !moved.is_multiple_of_root() || ratio.radicand().is_some() {
            return None;
        }
        ratio.terms <<= ROOT_RADICAND;
        ratio.parts.swap_halves(ROOT_RADICAND);
        ratio.put_radicand(Some(radicand))?;
        rewritten.set_product(&moved.over_root(), &ratio)?;
        operation(self, kept, &rewritten)
    }

    /// Writes one term of a product. A root that both factors have comes out whole.
    fn put_product_term(&mut self, term: usize, a: &Self, b: &Self) -> Option<()> {
        let sources = || indices(a.terms).filter(|i| b.terms >> (i ^ term) & 1 == 1);
        let (mut work, mut count) = (Shelf::<{ 2 * TERMS }>::EMPTY, 0);
        for i in sources() {
            let shared = i & !term;
            let large = if shared < ROOT_RADICAND { Whole::ONE } else { a.radicand()? };
            work.put_products(i, &[[a.parts.get(i), small_square(shared)]])?;
            work.put_products(TERMS + i, &[[b.parts.get(i ^ term), large]])?;
        }
        let mut products = [[Whole::ONE; 2]; TERMS];
        for i in sources() {
            (products[count], count) = ([work.get(i), work.get(TERMS + i)], count + 1);
        }
        self.put_term(term, &products[..count])
    }

    #[inline]
    fn put_term(&mut self, term: usize, products: &[[Whole; 2]]) -> Option<()> {
        self.parts.put_products(term, products)?;
        self.terms |= u8::from(!self.parts.get(term).is_zero()) << term;
        Some(())
    }

    /// Comes after the terms, since a radicand that none of them needs is left out.
    fn put_radicand(&mut self, radicand: Option<Whole>) -> Option<()> {
        if self.terms >> ROOT_RADICAND == 0 {
            Some(())
        } else {
            self.parts.put(RADICAND, radicand?)
        }
    }

    fn denominator(&self) -> Whole<'_> {
        self.parts.get(DENOMINATOR)
    }

    fn radicand(&self) -> Option<Whole<'_>> {
        (self.terms >> ROOT_RADICAND != 0).then(|| self.parts.get(RADICAND))
    }

    fn only_term(&self) -> Option<usize> {
        self.terms.is_power_of_two().then(|| self.terms.trailing_zeros() as usize)
    }

    fn has_another_root_than(&self, other: &Self) -> bool {
        self.radicand().zip(other.radicand()).is_some_and(|(a, b)| a != b)
    }

    fn is_multiple_of_root(&self) -> bool {
        self.terms.trailing_zeros() as usize >= ROOT_RADICAND
    }

    /// Returns a multiple of the radicand's root, divided by that root.
    fn over_root(&self) -> Self {
        let mut quotient = Self { terms: self.terms >> ROOT_RADICAND, ..*self };
        quotient.parts.swap_halves(ROOT_RADICAND);
        quotient
    }
}

#[cfg(test)]
impl ClosedForm {
    pub fn value(&self) -> super::testing::Reference {
        use super::testing::Reference;
        let number = |whole: Whole| {
            let size =
                whole.limbs.iter().rfold(num_bigint::BigInt::ZERO, |high, low| (high << 64) + low);
            Reference::new(if whole.is_negative { -size } else { size }, 0)
        };
        indices(self.terms).fold(Reference::small(0), |sum, term| {
            let large = if term < ROOT_RADICAND { Whole::ONE } else { self.parts.get(RADICAND) };
            let root = (number(small_square(term)) * number(large)).sqrt();
            sum + number(self.parts.get(term)) * root / number(self.denominator())
        })
    }
}

/// Returns the only one of 1, √2, √3 and √6 that the root of `square` could be a multiple of.
///
/// An odd square leaves 1 when divided by 8, and three times one leaves 3.
fn likely_term(square: &[u64]) -> Option<usize> {
    let lowest = square.iter().position(|&limb| limb != 0)?;
    let next = square.get(lowest + 1).copied().unwrap_or(0);
    let zeros = square[lowest].trailing_zeros();
    let twos = if zeros % 2 == 1 { ROOT_2 } else { 0 };
    match ((u128::from(next) << 64 | u128::from(square[lowest])) >> zeros) % 8 {
        1 => Some(twos),
        3 => Some(twos | ROOT_3),
        _ => None,
    }
}

/// Writes the root of a product, if it is whole. It is guessed, and then squared to make sure.
fn put_whole_root(root: &mut Shelf<1>, factors: [Whole; 2]) -> Option<()> {
    fn put_guess<const N: usize>(root: &mut Shelf<1>, square: Whole) -> Option<()> {
        let [low, _] = Ball::<N>::from_size(square.limbs).sqrt().candidates()?;
        root.put(0, Whole::new(false, low.limbs()))
    }
    let mut work = Shelf::<2>::EMPTY;
    work.put_products(0, &[factors])?;
    match work.get(0).limbs.len() {
        ..=3 => put_guess::<2>(root, work.get(0)),
        4..=6 => put_guess::<4>(root, work.get(0)),
        _ => put_guess::<7>(root, work.get(0)),
    }?;
    work.put_products(1, &[[root.get(0); 2]])?;
    (work.get(0) == work.get(1)).then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_names_its_root_wherever_its_lowest_bits_fall() {
        for (factor, term) in [(1, 0), (2, ROOT_2), (3, ROOT_3), (6, ROOT_2 | ROOT_3)] {
            for zeros in (0..100).step_by(2) {
                let square: u128 = (factor * 49) << zeros;
                assert_eq!(likely_term(&[square as u64, (square >> 64) as u64]), Some(term));
            }
        }
    }
}
