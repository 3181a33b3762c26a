//! Random numbers, points and bullet spread that are the same on every machine, for good.
//!
//! Keep an [`Rng`] in the game's state, so that it is saved, rolled back and checksummed with the
//! rest. Each sampler's doc gives its recipe, which no later release changes.
//!
//! ```
//! use fixgeo::{Angle, Vec3, fixed::types::I32F32, random::Rng};
//!
//! let mut rng = Rng::new(7);
//! let damage = rng.integer(10..=20);
//! let is_critical = rng.chance(I32F32::lit("0.25"));
//! let shot = rng.spread_direction(Vec3::<I32F32>::X, Angle::from_degrees(2));
//!
//! assert_eq!((damage, is_critical), (10, true));
//! assert!(shot.angle_between(Vec3::X) <= Angle::from_degrees(2));
//! ```
//!
//! # Mirrored teams
//!
//! Give each team a generator with the same seed. Negating a component of the line of fire then
//! negates that component of [`spread_direction`](Rng::spread_direction) and
//! [`spread_offset`](Rng::spread_offset), to the bit.
//!
//! The exception is a component that is zero, since a shot parallel to the mirror is its own
//! image. To cover that too, or to mirror any other sampler, draw in the team's own frame:
//!
//! ```
//! use fixgeo::{Angle, Vec2, fixed::types::I32F32, random::Rng};
//!
//! // `frame` is (1, 1) for one team and (-1, 1) for the other.
//! fn fire(rng: &mut Rng, frame: Vec2<I32F32>, aim: Vec2<I32F32>) -> Vec2<I32F32> {
//!     rng.spread_direction(aim.mul_elements(frame), Angle::from_degrees(5))
//!         .mul_elements(frame)
//! }
//!
//! let west = fire(&mut Rng::new(1), Vec2::from_ints(1, 1), Vec2::Y);
//! let east = fire(&mut Rng::new(1), Vec2::from_ints(-1, 1), Vec2::Y);
//! assert_eq!(east, Vec2::new(-west.x, west.y));
//! ```

mod points;
mod ranges;
mod spread;
#[cfg(feature = "serde")]
mod stored;

use core::fmt;
use core::hash::{Hash, Hasher};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// A seeded generator: xoshiro256++, by Blackman and Vigna. It is not for secrets.
///
/// No sampler panics. Those that draw again after a miss expect fewer than four tries. Directions
/// and offsets saturate like any result, so they need a signed type, and directions one that holds 1.
///
/// With `serde`, text formats hold one string: the four words of [`state`](Self::state) in order,
/// as 16 hexadecimal digits each. Binary formats hold the newtype `Rng` of a tuple of the words.
///
/// ```
/// use fixgeo::random::Rng;
///
/// let mut rng = Rng::new(2024);
/// let mut rolled_back = rng.clone();
/// assert_eq!(rng.integer(1..=6), rolled_back.integer(1..=6));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// Returns the generator whose state is the first four outputs of SplitMix64 from `seed`.
    ///
    /// Any seed will do, and neighbouring seeds give unrelated streams.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns the generator with this [`state`](Self::state), or `None` if it is all zeros.
    pub fn from_state(state: [u64; 4]) -> Option<Self> {
        let words = state.map(u64::to_le_bytes);
        let bytes = core::array::from_fn(|at| words[at / 8][at % 8]);
        (state != [0; 4]).then(|| Self(Xoshiro256PlusPlus::from_seed(bytes)))
    }

    /// Returns the four words that decide all that follows. They are never all zero.
    pub fn state(&self) -> [u64; 4] {
        let bytes = self.0.state();
        let (words, _) = bytes.as_chunks();
        core::array::from_fn(|at| u64::from_le_bytes(words[at]))
    }

    /// Returns the next word of the stream, from which every sampler draws.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Returns the state as hexadecimal digits.
    fn digits(&self) -> impl fmt::Display {
        let [a, b, c, d] = self.state();
        fmt::from_fn(move |f| write!(f, "{a:016x}{b:016x}{c:016x}{d:016x}"))
    }
}

impl fmt::Debug for Rng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rng({})", self.digits())
    }
}

impl Hash for Rng {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state().hash(hasher);
    }
}
