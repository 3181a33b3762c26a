//! The few operations that the kernels need, on a SIMD vector or on a plain integer.

use core::array;
use core::ops::{Add, Mul, Shr, Sub};

/// Some 32-bit integers side by side.
///
/// Everything that uses these is `inline(always)`: only code inlined into the function that
/// [`SimdLevel::run`](super::SimdLevel) enters is compiled for that level's instructions.
pub(super) trait Lanes:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Shr<u32, Output = Self>
{
    /// The proof that the processor has the instructions.
    type Token: Copy;
    const COUNT: usize;

    fn splat(token: Self::Token, value: i32) -> Self;
    fn load(token: Self::Token, values: &[i32]) -> Self;
    fn least(self, other: Self) -> Self;
    fn greatest(self, other: Self) -> Self;
    fn magnitude(self) -> Self;
    /// Returns a bit for each lane that is less than that of `bound`.
    fn bits_below(self, bound: Self) -> u64;
}

/// Work that can be done on any lanes.
pub(super) trait Job {
    fn run<L: Lanes>(self, token: L::Token);
}

/// Plain integers, a few at a time: one at a time, the compiler turns each clamp into a branch.
#[derive(Clone, Copy)]
pub(super) struct Portable([i32; 4]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, each: impl Fn(i32, i32) -> i32) -> Self {
        Self(array::from_fn(|lane| each(self.0[lane], other.0[lane])))
    }
}

impl Lanes for Portable {
    type Token = ();
    const COUNT: usize = 4;

    #[inline(always)]
    fn splat((): (), value: i32) -> Self {
        Self([value; Self::COUNT])
    }

    #[inline(always)]
    fn load((): (), values: &[i32]) -> Self {
        Self(array::from_fn(|lane| values[lane]))
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        self.zip(other, i32::min)
    }

    #[inline(always)]
    fn greatest(self, other: Self) -> Self {
        self.zip(other, i32::max)
    }

    #[inline(always)]
    fn magnitude(self) -> Self {
        Self(self.0.map(i32::abs))
    }

    #[inline(always)]
    fn bits_below(self, bound: Self) -> u64 {
        (0..Self::COUNT)
            .fold(0, |bits, lane| bits | u32::from(self.0[lane] < bound.0[lane]) << lane)
            .into()
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident::$method:ident),+) => {$(
        impl $operator for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, i32::$method)
            }
        }
    )+};
}

lane_by_lane!(Add::add, Sub::sub, Mul::mul);

impl Shr<u32> for Portable {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0.map(|lane| lane >> bits))
    }
}

#[cfg(feature = "simd")]
pub(super) use vector::run_on;

#[cfg(feature = "simd")]
mod vector {
    use core::ops::{Add, Mul, Shr, Sub};

    use fearless_simd::prelude::*;

    use super::{Job, Lanes};

    /// Runs `job` on the widest vectors that `simd` has.
    #[allow(dead_code, reason = "some targets have no vector instructions")]
    pub fn run_on<S: Simd>(simd: S, job: impl Job) {
        simd.vectorize(
            #[inline(always)]
            || job.run::<Native<S>>(simd),
        );
    }

    #[derive(Clone, Copy)]
    struct Native<S: Simd>(S::i32s);

    impl<S: Simd> Lanes for Native<S> {
        type Token = S;
        const COUNT: usize = S::i32s::LEN;

        #[inline(always)]
        fn splat(simd: S, value: i32) -> Self {
            Self(S::i32s::splat(simd, value))
        }

        #[inline(always)]
        fn load(simd: S, values: &[i32]) -> Self {
            Self(S::i32s::from_slice(simd, &values[..Self::COUNT]))
        }

        #[inline(always)]
        fn least(self, other: Self) -> Self {
            Self(self.0.min(other.0))
        }

        #[inline(always)]
        fn greatest(self, other: Self) -> Self {
            Self(self.0.max(other.0))
        }

        #[inline(always)]
        fn magnitude(self) -> Self {
            Self(self.0.abs())
        }

        #[inline(always)]
        fn bits_below(self, bound: Self) -> u64 {
            self.0.simd_lt(bound.0).to_bitmask()
        }
    }

    impl<S: Simd> Add for Native<S> {
        type Output = Self;

        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self(self.0 + other.0)
        }
    }

    impl<S: Simd> Sub for Native<S> {
        type Output = Self;

        #[inline(always)]
        fn sub(self, other: Self) -> Self {
            Self(self.0 - other.0)
        }
    }

    impl<S: Simd> Mul for Native<S> {
        type Output = Self;

        #[inline(always)]
        fn mul(self, other: Self) -> Self {
            Self(self.0 * other.0)
        }
    }

    impl<S: Simd> Shr<u32> for Native<S> {
        type Output = Self;

        #[inline(always)]
        fn shr(self, bits: u32) -> Self {
            Self(self.0 >> bits)
        }
    }
}
