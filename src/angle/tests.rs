//! The estimates keep their stated error bounds, and the special angles are exact.

use core::cmp::Ordering;

use super::arctangent::{ESTIMATE_ERROR, estimate};
use super::sine::{SHORT_ERROR, short_sin_cos};
use super::tables::FINE_BITS;
use super::{Angle, Phase, Trig, compare_turned};
use crate::exact::testing::{Bounded, Draw, Reference};
use crate::exact::{Fine, Int, Quick, Real};

#[test]
fn sines_and_cosines_keep_their_bounds() {
    let mut draw = Draw(4);
    let half_step = Angle::from_millidegrees(125);
    for step in 0..1440 {
        // The error peaks halfway between two steps of the table.
        let worst = half_step * (2 * step + 1) - Angle::from_bits(draw.below(2) as i64);
        let anywhere = Angle::from_bits(draw.word() as i64);
        for phase in [Phase::of(worst), Phase::of(half_step * 2 * step), Phase::half_of(anywhere)] {
            let (sin, cos) = Reference::sin_cos(phase);
            let short = |value| Quick::new(value, SHORT_ERROR as u64, -62);
            let (quick, fine, tuned) =
                (Quick::sin_cos(phase), Fine::sin_cos(phase), short_sin_cos(phase));
            assert!(quick.0.holds(sin) && quick.1.holds(cos), "{phase:?}");
            assert!(fine.0.holds(sin) && fine.1.holds(cos), "{phase:?}");
            assert!(short(tuned.0).holds(sin) && short(tuned.1).holds(cos), "{phase:?}");
        }
    }
}

#[test]
fn the_arctangent_estimate_keeps_its_bound() {
    let mut draw = Draw(5);
    let half_turn = Reference::small(Angle::HALF_TURN.to_bits()).scaled(FINE_BITS.into());
    for _ in 0..5000 {
        let shift = 4 + draw.below(50);
        let (y, x) = ((draw.word() >> shift >> 1) as i64, draw.word() as i64 >> shift);
        // Turned back by the whole counts, the point is at so small an angle that it is its tangent.
        let fine = estimate(y, x);
        let whole = fine >> FINE_BITS;
        let (sin, cos) = Reference::sin_cos(Phase::of(Angle::from_bits(whole)));
        let (height, width) = (Reference::small(y), Reference::small(x));
        let rest = (height * cos - width * sin) / (width * cos + height * sin);
        let claimed = Quick::new(fine - (whole << FINE_BITS), ESTIMATE_ERROR as u64, 0);
        assert!(claimed.holds(rest * half_turn / Reference::pi()), "({x}, {y})");
    }
}

#[test]
fn a_sine_of_one_half_is_exact() {
    for degrees in [30, 150, 210, 330] {
        let sin = Fine::sin_cos(Phase::of(Angle::from_degrees(degrees))).0;
        let cos = Fine::sin_cos(Phase::of(Angle::from_degrees(degrees + 90))).1;
        for half in [sin, cos] {
            let excess = (half * half).scaled(2) - Fine::small(1);
            assert_eq!(excess.sign(), Some(Ordering::Equal), "{degrees}");
        }
    }
}

#[test]
fn a_turned_point_compares_exactly_with_a_limit() {
    let root =
        |square: i64| Reference::small(square.abs()).sqrt() * Reference::small(square.signum());
    let mut draw = Draw(7);
    for step in 0..=24 {
        let angle = Angle::from_millidegrees(7_500) * step;
        let (sin, cos) = Reference::sin_cos(Phase::of(angle));
        for _ in 0..if step % 2 == 0 { 60 } else { 6 } {
            let [x, y, limit] = [(); 3].map(|()| draw.below(9) as i64 - 4);
            let excess = root(x) * cos + root(y) * sin - root(limit);
            let found = compare_turned::<1>([x, y, limit].map(|n| Int::new(n.into())), angle);
            assert_eq!(found, excess.sign().unwrap_or(Ordering::Equal), "{x} {y} {limit} {angle}");
        }
    }
}
