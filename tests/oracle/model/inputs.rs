//! Arguments that reach the corners: tiny, huge, extreme, aligned to a grid and degenerate.
//!
//! A signature has a letter for each argument: `p` a point, `d` a direction or offset, `q` a
//! quaternion, `l` a length, `t` a factor, `a` an angle, `i` an integer and `n` a count up to five.

use num_bigint::BigInt;

use super::number::HALF_TURN;
use super::{Layout, Operation};

/// A source of choices: given a number of bits up to 128, it returns that many.
pub struct Dice<'a>(pub &'a mut dyn FnMut(u32) -> u128);

impl Dice<'_> {
    pub fn below(&mut self, limit: u32) -> u32 {
        (self.0)(if limit <= 32 { 8 } else { 16 }) as u32 % limit
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == odds - 1
    }

    /// Returns an integer of at most this size.
    pub fn within(&mut self, size: u32) -> i64 {
        i64::from(self.below(2 * size + 1)) - i64::from(size)
    }

    pub fn unsigned(&mut self, bits: u32) -> BigInt {
        if bits == 0 { BigInt::ZERO } else { (self.0)(bits).into() }
    }

    pub fn signed(&mut self, bits: u32) -> BigInt {
        if self.one_in(2) { -self.unsigned(bits) } else { self.unsigned(bits) }
    }

    fn any_size(&mut self, most_bits: u32) -> BigInt {
        let bits = self.below(most_bits + 1);
        self.signed(bits)
    }

    fn extreme(&mut self, layout: Layout) -> BigInt {
        let sign = if self.one_in(2) { -1 } else { 1 };
        let landmark = match self.below(8) {
            0 => return BigInt::ZERO,
            1 => BigInt::ZERO,
            2 => layout.min(),
            3 => layout.max(),
            4 => BigInt::from(sign) << layout.fraction_bits,
            // Where the library changes the width of its integers.
            5 => BigInt::from(sign) << 58.min(layout.value_bits()),
            6 => BigInt::from(sign) << self.below(layout.width),
            _ => self.any_size(layout.value_bits()),
        };
        landmark + self.within(1)
    }

    pub fn angle(&mut self) -> BigInt {
        let landmark = |dice: &mut Self| dice.within(13) * HALF_TURN / 12;
        match self.below(12) {
            0..=2 => landmark(self).into(),
            3 => (landmark(self) + self.within(2)).into(),
            4 => (landmark(self) * 6).into(),
            5 => self.any_size(33),
            6 => self.extreme(Layout::INTEGER),
            7 => self.signed(32),
            _ => self.unsigned(31),
        }
    }
}

/// How the numbers of one case are drawn.
pub enum Scene {
    /// Small multiples of a pitch, where ties, exact touches and flat shapes are common.
    Grid {
        pitch: BigInt,
        reach: u32,
        is_nudged: bool,
    },
    /// Any numbers of this many bits.
    Scattered(u32),
    /// Vectors of unrelated sizes.
    Uneven,
    Extreme,
}

impl Scene {
    pub fn any(layout: Layout, dice: &mut Dice) -> Self {
        let most = layout.value_bits();
        match dice.below(16) {
            0..=5 => Self::Grid {
                pitch: match dice.below(4) {
                    0 => 1.into(),
                    1 => BigInt::from(1) << layout.fraction_bits.min(most - 3),
                    2 => BigInt::from(1) << dice.below(most - 2),
                    _ => BigInt::from(dice.any_size(most - 3).magnitude() + 1u8),
                },
                reach: 1 + dice.below(5),
                is_nudged: dice.one_in(4),
            },
            6 => Self::Scattered((layout.fraction_bits + 10).min(most)),
            7 | 8 => Self::Scattered(1 + dice.below(most)),
            // One-word estimates have few bits to spare here, so every answer is near a tie to them.
            9 | 10 => Self::Scattered((49 + dice.below(12)).min(most)),
            11 => Self::Scattered(most),
            12 | 13 => Self::Uneven,
            _ => Self::Extreme,
        }
    }

    pub fn numbers(&self, count: usize, layout: Layout, dice: &mut Dice) -> Vec<BigInt> {
        let size = dice.below(layout.value_bits() + 1);
        let number = |_| match self {
            Self::Grid { pitch, reach, is_nudged } => {
                let nudge = if *is_nudged && dice.one_in(3) { dice.within(1) } else { 0 };
                pitch * dice.within(*reach) + nudge
            }
            Self::Scattered(bits) => dice.signed(*bits),
            Self::Uneven => dice.signed(size),
            Self::Extreme => dice.extreme(layout),
        };
        (0..count).map(number).collect()
    }
}

/// Returns the layout of each number that `operation` takes, its letter, and its place in its vector.
pub fn slots(operation: &Operation) -> Vec<(Layout, char, usize)> {
    let slots_of = |letter| {
        let (count, layout) = match letter {
            'p' | 'd' => (operation.dimensions, operation.layout),
            'q' => (4, operation.layout),
            'l' | 't' => (1, operation.layout),
            _ => (1, Layout::INTEGER),
        };
        (0..count).map(move |axis| (layout, letter, axis))
    };
    operation.signature().chars().flat_map(slots_of).collect()
}

pub fn any(operation: &Operation, dice: &mut Dice) -> Vec<BigInt> {
    let scene = Scene::any(operation.layout, dice);
    let is_special = dice.one_in(2);
    arguments(operation, &scene, is_special, dice)
}

/// Draws arguments. If `is_special`, vectors are often made from earlier ones, and the points may
/// be far from the origin.
pub fn arguments(
    operation: &Operation,
    scene: &Scene,
    is_special: bool,
    dice: &mut Dice,
) -> Vec<BigInt> {
    let (layout, dimensions) = (operation.layout, operation.dimensions);
    let origin = match (is_special && dice.one_in(3), layout.is_signed) {
        (true, _) => Scene::Uneven.numbers(dimensions, layout, dice),
        (false, true) => vec![BigInt::ZERO; dimensions],
        (false, false) => vec![BigInt::from(dice.one_in(2)) << (layout.width - 1); dimensions],
    };
    let (mut all, mut earlier) = (Vec::new(), Vec::<Vec<BigInt>>::new());
    for letter in operation.signature().chars() {
        match letter {
            'p' | 'd' | 'q' => {
                let count = if letter == 'q' { 4 } else { dimensions };
                let mut vector = scene.numbers(count, layout, dice);
                if is_special {
                    relate(&mut vector, &earlier, letter, dice);
                }
                earlier.push(vector.clone());
                if letter == 'p' {
                    vector.iter_mut().zip(&origin).for_each(|(raw, shift)| *raw += shift);
                }
                all.extend(vector);
            }
            't' if dice.one_in(3) => {
                all.push((BigInt::from(dice.within(5)) << layout.fraction_bits) / 4)
            }
            't' if dice.one_in(2) => all.push(dice.signed(layout.fraction_bits)),
            'l' | 't' => {
                let raw = scene.numbers(1, layout, dice).remove(0);
                let keeps_sign = letter == 't' || dice.one_in(8);
                all.push(if keeps_sign { raw } else { raw.magnitude().clone().into() });
            }
            'a' => all.push(dice.angle()),
            'i' if dice.one_in(2) => all.push(dice.within(8).into()),
            'i' => all.push(dice.extreme(Layout::INTEGER)),
            'n' => all.push(dice.below(6).into()),
            _ => panic!("no argument is written {letter}"),
        }
    }
    let fit = |(raw, (layout, ..)): (BigInt, (Layout, char, usize))| {
        layout.saturate(if layout.is_signed { raw } else { raw.magnitude().clone().into() })
    };
    all.into_iter().zip(slots(operation)).map(fit).collect()
}

/// Often makes `vector` zero, or equal, opposite, square to, in line with or aimed at earlier ones.
fn relate(vector: &mut [BigInt], earlier: &[Vec<BigInt>], letter: char, dice: &mut Dice) {
    let peers: Vec<_> = earlier.iter().filter(|peer| peer.len() == vector.len()).collect();
    let choice = dice.below(16);
    if choice < 2 {
        let kept = dice.below(vector.len() as u32 + 1) as usize;
        let dropped = vector.iter_mut().enumerate().filter(|(axis, _)| *axis != kept);
        dropped.for_each(|(_, raw)| *raw = BigInt::ZERO);
    }
    let (Some(last), 2..10) = (peers.last(), choice) else {
        return;
    };
    let [a, b, c] = [(); 3].map(|()| peers[dice.below(peers.len() as u32) as usize]);
    let (factor, is_nudged) = (dice.within(3), dice.one_in(4));
    for (axis, raw) in vector.iter_mut().enumerate() {
        let (a_raw, b_raw, c_raw) = (&a[axis], &b[axis], &c[axis]);
        *raw = match (choice, letter) {
            (2, _) => a_raw.clone(),
            (3, _) => a_raw * factor,
            (4, _) if axis < 2 => &a[1 - axis] * (2 * axis as i8 - 1),
            (5, _) => c_raw + a_raw - b_raw,
            (6, 'd') => a_raw - b_raw,
            (7, 'd') => a_raw + b_raw - 2 * &last[axis],
            (_, 'd') => a_raw + b_raw + c_raw - 3 * &last[axis],
            (6, _) => a_raw + b_raw - &last[axis],
            (7, _) => a_raw + (b_raw - a_raw) * factor,
            _ => (a_raw + b_raw) / 2,
        } + if is_nudged { dice.within(1) } else { 0 };
    }
}
