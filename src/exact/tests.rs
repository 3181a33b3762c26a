//! Every operation keeps its error bound true, wherever in their own bounds the operands lie.

use core::cmp::Ordering;

use fixed::types::{I16F16, I32F32};
use num_bigint::BigInt;
use ruint::Uint;

use super::series::PI;
use super::testing::{Bounded, Draw, Reference};
use super::{
    Approximate, Fine, Finest, Int, Lift, Quick, Real, Xyz, sign_of_roots, tuned_root, tuned_unit,
};

const ROUNDS: usize = 3000;

fn quick(draw: &mut Draw) -> Quick {
    let radius = draw.size::<1, 1>(12).limb(0) - 1;
    let size = (draw.word() >> (2 + draw.below(2) * draw.below(30))).min((1 << 62) - radius);
    let value = Quick::new(size as i64, radius, draw.below(80) as i64 - 40);
    if draw.below(2) == 0 { value } else { -value }
}

fn fine(draw: &mut Draw) -> Fine {
    let radius = Uint::from(draw.size::<1, 1>(12).limb(0) - 1);
    let value = Fine::of(draw.size::<3, 1>(150).shift_left(30));
    Fine { radius, negative: draw.below(2) == 0, ..value }.scaled(draw.below(400) as i64 - 200)
}

fn check_arithmetic<R: Bounded + core::fmt::Debug>(number: fn(&mut Draw) -> R) {
    let mut draw = Draw(1);
    for _ in 0..ROUNDS {
        let (a, b) = (number(&mut draw), number(&mut draw));
        for x in a.ends() {
            for y in b.ends() {
                assert!((a + b).holds(x + y), "{a:?} + {b:?}");
                assert!((a - b).holds(x - y), "{a:?} - {b:?}");
                assert!((a * b).holds(x * y), "{a:?} * {b:?}");
                assert!((a / b.divisor()).holds(x / y), "{a:?} / {b:?}");
            }
            assert!(a.sign().is_none_or(|sign| x.sign() == Some(sign)), "{a:?}");
            if a.sign() == Some(Ordering::Greater) {
                assert!(a.sqrt().holds(x.sqrt()), "{a:?}");
                assert!(a.inv_sqrt().holds(x.inv_sqrt()), "{a:?}");
            }
        }
    }
}

#[test]
fn quick_arithmetic_keeps_its_bounds() {
    check_arithmetic(quick);
}

#[test]
fn fine_arithmetic_keeps_its_bounds() {
    check_arithmetic(fine);
}

fn check_integers<R: Bounded, const K: usize, const DEGREE: usize>(bits: u32) {
    let mut draw = Draw(2);
    for _ in 0..ROUNDS {
        let size = draw.size::<K, DEGREE>(bits);
        let (value, truth) = (size.negate_if(draw.below(2) == 0), Reference::of(size));
        assert!(R::of(value).holds(Reference::of(value)), "{value:?}");
        assert!(R::root(size).holds(truth.sqrt()), "{size:?}");
        assert!(R::inverse_root(size).holds(truth.inv_sqrt()), "{size:?}");
        let quotient = R::small(1) / R::by(value);
        assert!(quotient.holds(Reference::small(1) / Reference::of(value)), "{value:?}");

        let v = Xyz::new(value, draw.size(bits), -draw.size(bits));
        let holds = R::vector(v).zip(v, |part, truth| part.holds(Reference::of(truth)));
        assert_eq!(holds, Xyz::new(true, true, true), "{v:?}");
    }
    assert!(R::root(Int::<K, DEGREE>::ZERO).holds(Reference::small(0)));
    assert!(R::pi().holds(Reference::pi()));
}

#[test]
fn integers_convert_within_their_bounds() {
    check_integers::<Quick, 1, 1>(59);
    check_integers::<Quick, 1, 2>(122);
    check_integers::<Quick, 1, 6>(370);
    check_integers::<Fine, 3, 3>(500);
}

/// Just over a power of two the functions are steepest, so the bounds have the least to spare.
#[test]
fn reciprocals_and_roots_keep_their_bounds_where_they_are_steepest() {
    let mut draw = Draw(6);
    for _ in 0..ROUNDS {
        let size = draw.size::<1, 2>(122);
        assert!(Quick::by(size).0.holds(Reference::small(1) / Reference::of(size)), "{size:?}");

        let top = 40 + draw.below(22);
        let radius = draw.below(1 << (top - 32)) >> draw.below(30);
        let mid = (1 << top) + (draw.word() >> (68 - top) >> draw.below(50));
        let a = Quick::new(mid as i64, radius, draw.below(2) as i64);
        for x in a.ends() {
            assert!(a.divisor().0.holds(Reference::small(1) / x), "{a:?}");
            assert!(a.sqrt().holds(x.sqrt()) && a.inv_sqrt().holds(x.inv_sqrt()), "{a:?}");
        }
    }
}

#[test]
fn a_number_that_is_barely_known_has_no_reciprocal() {
    let vague = Quick::new(1 << 20, (1 << 20) - 1, 0);
    assert!(vague.ends().iter().all(|&x| vague.divisor().0.holds(Reference::small(1) / x)));
}

#[test]
fn a_sign_is_told_only_when_zero_is_outside_the_bound() {
    let signs = [6, 5, -5, -6].map(|mid| Quick::new(mid, 5, 0).sign());
    assert_eq!(signs, [Some(Ordering::Greater), None, None, Some(Ordering::Less)]);
    assert_eq!((Fine::pi() - Fine::pi()).sign(), None);
    assert_eq!((Fine::small(3) - Fine::small(3)).sign(), Some(Ordering::Equal));
}

/// A wider bound would still be true, but the precision that the manual states would not.
#[test]
fn each_precision_keeps_nearly_all_its_bits() {
    fn formula<R: Real>() -> R {
        let wide = R::of(Int::<3, 3>::new(7).shift_left(400) + Int::new(1)).scaled(-400);
        (R::small(2).sqrt() + R::pi() * wide).sqrt() / R::small(3).inv_sqrt().divisor()
    }
    let (quick, fine, finest) = (formula::<Quick>(), formula::<Fine>(), formula::<Finest>());
    assert!(quick.mid.ilog2() - quick.radius.ilog2() >= 50, "{quick:?}");
    assert!(fine.mid.bit_len() - fine.radius.bit_len() >= 180, "{fine:?}");
    assert!(finest.mid.bit_len() - finest.radius.bit_len() >= 3060);
}

#[test]
fn what_is_cut_from_a_long_integer_is_in_its_bound() {
    let long = Int::<3, 4>::new(1).shift_left(700);
    assert!(Fine::of(long).radius.is_zero());
    assert!(Fine::of(long + Int::new(1)).holds(Reference::of(long + Int::new(1))));
}

#[test]
fn a_result_too_large_for_any_type_saturates_with_its_sign() {
    for bits in 64..180 {
        let huge = Int::<1, 3>::new(1).shift_left(bits) + Int::new(5);
        let ends = [huge, -huge].map(|value| value.rounded::<1>().scalar::<I32F32>());
        assert_eq!(ends, [I32F32::MAX, I32F32::MIN], "{bits}");
    }
}

#[test]
fn a_vague_number_is_not_rounded_however_large_its_bound() {
    for exponent in [0, 129, 131, 132, 250, 400, 1 << 40] {
        let vague = Fine { negative: false, mid: Uint::ONE, radius: Uint::ONE, exponent };
        assert_eq!(Approximate::<3>::nearest(vague), None, "{exponent}");
    }
}

/// A path that always handed over would still give right answers.
#[test]
fn the_one_word_paths_decide_ordinary_inputs() {
    assert_eq!(
        [I32F32::from_num(67_000_000), I32F32::from_num(-67_000_000)].map(Lift::spill),
        [0; 2]
    );
    assert_eq!(I16F16::MIN.spill(), 0);
    assert_eq!((tuned_root(25), tuned_root(25 << 80)), (Some(5), Some(5 << 40)));
    assert_eq!(tuned_unit(Xyz::new(0, -7 << 40, 0), 32), Some(Xyz::new(0, -1 << 32, 0)));
    assert_eq!(Quick::new(11 << 20, 3, -21).floor_of_tie(), Some(5));
    assert_eq!(Quick::new(11 << 20, 1 << 20, -21).floor_of_tie(), None);
}

fn check_rounding<R>(number: fn(&mut Draw) -> R, to_whole_bits: fn(R, i64) -> R)
where
    R: Bounded + Approximate<3, Nearest = Int<3, 2>> + core::fmt::Debug,
{
    let (mut draw, mut undecided) = (Draw(3), 0);
    for _ in 0..ROUNDS {
        let value = to_whole_bits(number(&mut draw), draw.below(70) as i64 - 4);
        let ends = value.ends().map(Approximate::<3>::nearest);
        match value.nearest() {
            Some(nearest) => assert_eq!(ends, [Some(nearest); 2], "{value:?}"),
            None => undecided += 1,
        }
    }
    assert!((ROUNDS / 50..ROUNDS / 2).contains(&undecided), "{undecided} undecided");
}

#[test]
fn a_rounding_holds_for_the_whole_bound() {
    check_rounding(quick, |value, bits| Quick { exponent: -bits, ..value });
    check_rounding(fine, |value, bits| Fine { mid: value.mid >> 60, exponent: -bits, ..value });
}

#[test]
fn a_tie_goes_to_even_once_it_is_exact_or_nothing_finer_is_left() {
    fn halves<R: Real + Approximate<1>>(count: i64, square: i64) -> Option<R::Nearest> {
        let root = R::small(square).sqrt();
        (R::small(count) * root / root.divisor()).scaled(-1).nearest()
    }
    for (count, even) in [(1, 0), (3, 2), (5, 2), (-1, 0), (-7, -4)] {
        assert_eq!(halves::<Quick>(count, 9), None);
        assert_eq!(halves::<Fine>(count, 9), Some(Int::new(even)));
        assert_eq!(halves::<Fine>(count, 2), None);
        assert_eq!(halves::<Finest>(count, 2), Some(Int::new(even)));
    }
}

#[test]
fn a_sum_of_three_roots_has_its_exact_sign() {
    let squares = || (-9..=9).chain([-18, 18, -12, 12, -27, 27]);
    let root =
        |square: i64| Reference::small(square.abs()).sqrt() * Reference::small(square.signum());
    for (a, b, c) in
        squares().flat_map(|a| squares().flat_map(move |b| squares().map(move |c| (a, b, c))))
    {
        let expected = (root(a) + root(b) + root(c)).sign().unwrap_or(Ordering::Equal);
        assert_eq!(
            sign_of_roots::<1>([a, b, c].map(|n| Int::new(n.into()))),
            expected,
            "{a} {b} {c}"
        );
    }
}

#[test]
fn pi_is_what_machins_formula_gives() {
    let arccotangent = |n: i32| {
        let (mut term, mut sum, mut odd) = ((BigInt::from(1) << 3134u32) / n, BigInt::ZERO, 1);
        while term != BigInt::ZERO {
            sum += &term / odd;
            term /= -n * n;
            odd += 2;
        }
        sum
    };
    let pi: BigInt = (16 * arccotangent(5) - 4 * arccotangent(239)) >> 64;
    assert!(pi.iter_u64_digits().rev().eq(PI));
}
