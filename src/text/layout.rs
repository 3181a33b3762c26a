//! The names of fixed-point layouts.

use core::marker::PhantomData;

use fixed::traits::Fixed;

/// Returns the name of `F`'s alias in `fixed::types`, such as `I32F32`.
pub(super) const fn layout_name<F: Fixed>() -> &'static str {
    Layout::<F>::NAME
}

struct Layout<F>(PhantomData<F>);

impl<F: Fixed> Layout<F> {
    const SPELLING: &'static Spelling = &Spelling::EMPTY
        .letter(if F::IS_SIGNED { b'I' } else { b'U' })
        .number(F::INT_NBITS)
        .letter(b'F')
        .number(F::FRAC_NBITS);

    const NAME: &'static str = Self::SPELLING.as_str();
}

/// A name built at compile time. The longest are like `I28F100`.
struct Spelling {
    bytes: [u8; 7],
    len: usize,
}

impl Spelling {
    const EMPTY: Self = Self { bytes: [0; 7], len: 0 };

    const fn letter(mut self, letter: u8) -> Self {
        self.bytes[self.len] = letter;
        self.len += 1;
        self
    }

    const fn number(self, number: u32) -> Self {
        let leading = if number < 10 { self } else { self.number(number / 10) };
        leading.letter(b'0' + (number % 10) as u8)
    }

    const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(name) => name,
            Err(_) => panic!("a layout's name is ASCII"),
        }
    }
}
