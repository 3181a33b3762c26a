//! The generator's serde forms. They are a stored format and must not change.

use core::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Rng;
use crate::text::serde::source::is_buffer;

const NAME: &str = "Rng";
const DIGITS_IN_WORD: usize = 16;

/// Writes a string in text formats, as JavaScript would round 64-bit numbers.
impl Serialize for Rng {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&self.digits())
        } else {
            serializer.serialize_newtype_struct(NAME, &self.state())
        }
    }
}

/// Refuses a state of all zeros, which no generator has.
impl<'de> Deserialize<'de> for Rng {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let state = if is_buffer::<D>() {
            deserializer.deserialize_any(StateVisitor)
        } else if deserializer.is_human_readable() {
            deserializer.deserialize_str(StateVisitor)
        } else {
            deserializer.deserialize_newtype_struct(NAME, StateVisitor)
        }?;
        Self::from_state(state).ok_or_else(|| {
            de::Error::custom("a generator's state cannot be all zeros; make one with `Rng::new`")
        })
    }
}

struct StateVisitor;

impl<'de> Visitor<'de> for StateVisitor {
    type Value = [u64; 4];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a generator's state, which in text is a string of 64 hexadecimal digits")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<[u64; 4], E> {
        let mut state = [0; 4];
        let length = text.chars().count();
        if length != state.len() * DIGITS_IN_WORD {
            return Err(E::invalid_length(length, &self));
        }
        for (at, character) in text.chars().enumerate() {
            let digit = character
                .to_digit(16)
                .ok_or_else(|| E::invalid_value(de::Unexpected::Char(character), &self))?;
            let word = &mut state[at / DIGITS_IN_WORD];
            *word = *word << 4 | u64::from(digit);
        }
        Ok(state)
    }

    /// Serde's buffer has dropped the newtype around the binary form.
    fn visit_seq<A: SeqAccess<'de>>(self, words: A) -> Result<[u64; 4], A::Error> {
        Deserialize::deserialize(de::value::SeqAccessDeserializer::new(words))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, words: D) -> Result<[u64; 4], D::Error> {
        Deserialize::deserialize(words)
    }
}
