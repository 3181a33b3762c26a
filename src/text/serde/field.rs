//! The fields that `#[serde(with = "fixgeo::number")]` serves.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use fixed::traits::Fixed;
use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::csv::is_csv;
use super::scalar::{Number, read_typed};
use crate::text::number;
use crate::text::typed::trim;

/// Writes each number in `field` as a decimal string in text formats, and raw bits in binary ones.
///
/// `T` is any `F: Fixed`, or an `Option`, `Vec` or array of such a `T`. `Nesting` is inferred.
///
/// # Errors
///
/// Fails only if the serializer does.
#[inline]
pub fn serialize<T: Field<Nesting>, Nesting, S: Serializer>(
    field: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    field.write(serializer)
}

/// Reads what [`serialize`] writes, and in text formats any bare or quoted number.
///
/// # Errors
///
/// Refuses what [`parse`](number::parse) refuses, except that blank text is `None` to an `Option`.
pub fn deserialize<'de, T: Field<Nesting>, Nesting, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::read(deserializer)
}

/// A number, or containers of numbers. Users cannot name this trait, which seals it.
///
/// `Nesting` is `()` for a number and `[Inner; 1]` for a container. It keeps the impls apart, as
/// the compiler must allow that `fixed` could implement `Fixed` for an `Option`.
#[diagnostic::on_unimplemented(
    message = "`fixgeo::number` serves fixed-point numbers and `Option`s, `Vec`s and arrays of them, not `{Self}`",
    note = "vectors, quaternions and angles need no `#[serde(with)]`"
)]
pub trait Field<Nesting>: Sized {
    /// Writes the field.
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;

    /// Reads the field.
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>;

    /// Reads what a format takes for a `Some`.
    fn read_some<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Self>, D::Error> {
        Self::read(deserializer).map(Some)
    }
}

impl<F: Fixed> Field<()> for F {
    #[inline]
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Number(*self).serialize(serializer)
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Number::deserialize(deserializer).map(|Number(value)| value)
    }

    /// A CSV cell of spaces arrives here, and so does an empty one of a flattened struct.
    fn read_some<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Self>, D::Error> {
        if !deserializer.is_human_readable() {
            return Self::read(deserializer).map(Some);
        }
        read_typed(deserializer, "a number", |text| match trim(text) {
            "" => Ok(None),
            text => number::parse(text).map(Some),
        })
    }
}

impl<T: Field<Inner>, Inner> Field<[Inner; 1]> for Option<T> {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_ref().map(Written::new).serialize(serializer)
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let present = Option::<ReadSome<T, Inner>>::deserialize(deserializer)?;
        Ok(present.and_then(|present| present.0))
    }
}

impl<T: Field<Inner>, Inner> Field<[Inner; 1]> for Vec<T> {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Written::new))
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let items = Vec::<Read<T, Inner>>::deserialize(deserializer)?;
        Ok(items.into_iter().map(|item| item.0).collect())
    }
}

impl<T: Field<Inner>, Inner, const N: usize> Field<[Inner; 1]> for [T; N] {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(N)?;
        for item in self {
            tuple.serialize_element(&Written::new(item))?;
        }
        tuple.end()
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let visitor = ArrayVisitor { has_own_end: !is_csv::<D>(), item: PhantomData };
        deserializer.deserialize_tuple(N, visitor)
    }
}

struct Written<'a, T, Nesting>(&'a T, PhantomData<Nesting>);

impl<'a, T, Nesting> Written<'a, T, Nesting> {
    fn new(field: &'a T) -> Self {
        Self(field, PhantomData)
    }
}

impl<T: Field<Nesting>, Nesting> Serialize for Written<'_, T, Nesting> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write(serializer)
    }
}

struct Read<T, Nesting>(T, PhantomData<Nesting>);

impl<'de, T: Field<Nesting>, Nesting> Deserialize<'de> for Read<T, Nesting> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(T::read(deserializer)?, PhantomData))
    }
}

struct ReadSome<T, Nesting>(Option<T>, PhantomData<Nesting>);

impl<'de, T: Field<Nesting>, Nesting> Deserialize<'de> for ReadSome<T, Nesting> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(T::read_some(deserializer)?, PhantomData))
    }
}

struct ArrayVisitor<T, Nesting, const N: usize> {
    /// False in CSV, where the cells after the array belong to other fields.
    has_own_end: bool,
    item: PhantomData<(T, Nesting)>,
}

impl<'de, T: Field<Nesting>, Nesting, const N: usize> Visitor<'de> for ArrayVisitor<T, Nesting, N> {
    type Value = [T; N];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an array of length {N}")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<[T; N], A::Error> {
        let mut items = Vec::with_capacity(N);
        while items.len() < N
            && let Some(Read::<T, Nesting>(item, _)) = seq.next_element()?
        {
            items.push(item);
        }
        let mut found = items.len();
        while found >= N && self.has_own_end && seq.next_element::<IgnoredAny>()?.is_some() {
            found += 1;
        }
        let array = items.try_into().ok().filter(|_| found == N);
        array.ok_or_else(|| de::Error::invalid_length(found, &self))
    }
}
