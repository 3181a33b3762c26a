//! Arithmetic that loses nothing, and the rounding that ends it. It knows no geometry.
//!
//! An operation lifts its inputs with [`exactly!`], works on integers that cannot overflow, and
//! rounds once: by a shift, by a [`Denominator`], or, where roots or trigonometry make the answer
//! irrational, with [`nearest!`].

mod ball;
mod fit;
mod int;
mod quick;
mod ratio;
mod real;
mod rsqrt;
mod series;
mod xyz;

pub(crate) use ball::{Ball, Fine, Finest};
pub(crate) use fit::{Fit, Lift, cold, exactly};
pub(crate) use int::{Int, Rounded};
pub(crate) use quick::{Quick, nearest_if_clear};
pub(crate) use ratio::Denominator;
pub(crate) use real::{Approximate, Real, nearest, sign, sign_of_roots};
pub(crate) use xyz::{Point, Xyz};
