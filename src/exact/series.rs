//! Pi, and the long series for sine and cosine.

use ruint::Uint;

use super::Ball;

/// The first 3,072 bits of pi, highest first, of which two are before the point.
#[rustfmt::skip]
pub(super) const PI: [u64; 48] = [
    0xc90fdaa22168c234, 0xc4c6628b80dc1cd1, 0x29024e088a67cc74, 0x020bbea63b139b22,
    0x514a08798e3404dd, 0xef9519b3cd3a431b, 0x302b0a6df25f1437, 0x4fe1356d6d51c245,
    0xe485b576625e7ec6, 0xf44c42e9a637ed6b, 0x0bff5cb6f406b7ed, 0xee386bfb5a899fa5,
    0xae9f24117c4b1fe6, 0x49286651ece45b3d, 0xc2007cb8a163bf05, 0x98da48361c55d39a,
    0x69163fa8fd24cf5f, 0x83655d23dca3ad96, 0x1c62f356208552bb, 0x9ed529077096966d,
    0x670c354e4abc9804, 0xf1746c08ca18217c, 0x32905e462e36ce3b, 0xe39e772c180e8603,
    0x9b2783a2ec07a28f, 0xb5c55df06f4c52c9, 0xde2bcbf695581718, 0x3995497cea956ae5,
    0x15d2261898fa0510, 0x15728e5a8aaac42d, 0xad33170d04507a33, 0xa85521abdf1cba64,
    0xecfb850458dbef0a, 0x8aea71575d060c7d, 0xb3970f85a6e1e4c7, 0xabf5ae8cdb0933d7,
    0x1e8c94e04a25619d, 0xcee3d2261ad2ee6b, 0xf12ffa06d98a0864, 0xd87602733ec86a64,
    0x521f2b18177b200c, 0xbbe117577a615d6c, 0x770988c0bad946e2, 0x08e24fa074e5ab31,
    0x43db5bfce0fd108e, 0x4b82d120a9210801, 0x1a723c12a787e6d7, 0x88719a10bdba5b26,
];

impl<const BITS: usize, const LIMBS: usize> Ball<BITS, LIMBS> {
    /// Returns the sine and cosine of a number of radians from zero to pi over four.
    #[inline(never)]
    pub fn sin_cos_series(self) -> (Self, Self) {
        let precision = Self::PRECISION as usize;
        let angle = self.at_exponent(-Self::PRECISION);
        let (mut sin, mut cos) = (Uint::ZERO, Uint::ZERO);
        let (mut term, mut power) = (Uint::ONE << precision, 0u64);
        while !term.is_zero() {
            match power % 4 {
                0 => cos += term,
                1 => sin += term,
                2 => cos -= term,
                _ => sin -= term,
            }
            power += 1;
            term = ((term * angle.mid) >> precision) / Uint::from(power);
        }
        // Each term is low by under 3 units, and so is the first one left out, which bounds the
        // rest. Neither function moves faster than its argument.
        let radius = angle.radius + Uint::from(3 * (power + 1));
        let within = |mid| Self { negative: false, mid, radius, exponent: angle.exponent };
        (within(sin), within(cos))
    }
}
