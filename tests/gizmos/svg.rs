//! The SVG document.

use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::{I0F128, I4F4, I16F16, I32F32 as F, I128F0, U128F0};
use fixgeo::gizmos::{Axis, Color, Gizmos};
use fixgeo::{Angle, Capsule, Line, Plane, Ray, Sector, Segment, Sphere, Tube, Vec2, Vec3};

use crate::drawing;

fn between<'a>(svg: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let pieces = svg.split(start).skip(1);
    pieces.map(|rest| rest.split_once(end).unwrap().0).collect()
}

fn paths(svg: &str) -> Vec<&str> {
    between(svg, " d=\"", "\"")
}

#[test]
fn each_view_is_right_handed_and_framed() {
    let gizmos = drawing(&Segment::new(Vec3::<F>::ZERO, Vec3::from_ints(8, 4, 2)));
    for (along, view_box, path, caption) in [
        (Axis::X, "0 0 912 512", "M56 456L856 56", "→ y 0 to 4   ↑ z 0 to 2"),
        (Axis::Y, "0 0 912 312", "M56 56L856 256", "→ x 0 to 8   ↓ z 0 to 2"),
        (Axis::Z, "0 0 912 512", "M56 456L856 56", "→ x 0 to 8   ↑ y 0 to 4"),
    ] {
        let svg = gizmos.to_svg(along);
        assert_eq!(between(&svg, "viewBox=\"", "\""), [view_box]);
        assert_eq!(paths(&svg), [path]);
        assert!(svg.contains(caption) && svg.contains("stroke=\"#d22828\""), "{svg}");
    }
}

#[test]
fn a_circle_looks_the_same_at_any_size_and_place() {
    fn picture<F: Fixed>(center: F, radius: F) -> Vec<String> {
        let svg = drawing(&Sphere::new(Vec3::splat(center), radius)).to_svg(Axis::Z);
        paths(&svg).into_iter().map(String::from).collect()
    }
    let ordinary = picture(F::ZERO, F::ONE);
    assert_eq!(ordinary.concat().matches('L').count(), 48);
    assert_eq!(picture(F::MAX, F::DELTA), ordinary);
    assert_eq!(picture(I16F16::MIN, I16F16::MAX), ordinary);
    assert_eq!(picture(U128F0::MAX, U128F0::MAX), ordinary);
    assert_eq!(picture(I0F128::ZERO, I0F128::DELTA), ordinary);
}

#[test]
fn extreme_shapes_stay_near_the_picture() {
    fn check<F: Fixed>() {
        let extremes = [F::MIN, F::ZERO, F::DELTA, F::MAX];
        for number in 0..64 {
            let [x, y, radius] = [0, 2, 4].map(|shift| extremes[number >> shift & 3]);
            let (a, b) = (Vec3::new(x, y, x), Vec3::new(y, x, radius));
            let mut gizmos = drawing(&Capsule::new(a, b, radius));
            gizmos.shape(&Tube::new(Line::new(a, b), radius), Color::RED);
            gizmos.shape(&Sector::new(a, b, Angle::from_degrees(10), radius), Color::RED);
            gizmos.shape(&Plane::new(a, b), Color::RED);
            gizmos.shape(&Ray::new(b, a), Color::RED);
            assert!(gizmos.segments().count() > 0);
            let svg = gizmos.to_svg([Axis::X, Axis::Y, Axis::Z][number % 3]);
            for number in paths(&svg).concat().split(['M', 'L', ' ']).skip(1) {
                assert!(number.parse::<f64>().unwrap().abs() < 4_000.0, "{svg}");
            }
        }
    }
    check::<I4F4>();
    check::<I128F0>();
    check::<U128F0>();
    check::<I0F128>();
}

#[test]
fn an_empty_drawing_is_a_blank_picture() {
    let svg = Gizmos::<Vec2<F>>::new().to_svg(Axis::Z);
    assert_eq!(between(&svg, "viewBox=\"", "\""), ["0 0 112 112"]);
    assert!(paths(&svg).is_empty() && !svg.contains("<text") && svg.ends_with("</svg>\n"));
}

#[test]
fn a_long_outline_is_split_and_loses_no_side() {
    let mut gizmos = Gizmos::new();
    for x in 0..20 {
        gizmos.shape(&Sphere::new(Vec2::from_ints(x, 0), F::ONE), Color::RED);
    }
    let svg = gizmos.to_svg(Axis::Z);
    assert!(paths(&svg).len() > 1);
    assert_eq!(paths(&svg).concat().matches('L').count(), 20 * 48);
}

#[test]
fn labels_stay_text() {
    for (label, written) in [
        ("</text><b>", "&lt;/text&gt;&lt;b&gt;"),
        ("&amp; ]]> <!--", "&amp;amp; ]]&gt; &lt;!--"),
        ("\"é\" '敵' 🙂", "\"é\" '敵' 🙂"),
        ("a\0\n\x1b", "a&#x2400;&#x240a;&#x241b;"),
        ("\x7f\u{85}\u{fffe}\u{ffff}", "����"),
    ] {
        let mut gizmos = Gizmos::<Vec2<F>>::new();
        gizmos.label(Vec2::ZERO, label, Color::BLACK);
        assert_eq!(between(&gizmos.to_svg(Axis::Z), "#000000\">", "</text>"), [written]);
        assert_eq!(gizmos.labels().next().unwrap().1, label);
    }
}

#[test]
fn the_picture_widens_for_a_label_within_a_limit() {
    for (length, view_box) in [(1, "0 0 912 112"), (50, "0 0 1268 112"), (9_000, "0 0 1600 112")] {
        let mut gizmos = drawing(&Segment::new(Vec2::<F>::ZERO, Vec2::X));
        gizmos.label(Vec2::X, "m".repeat(length), Color::BLACK);
        assert_eq!(between(&gizmos.to_svg(Axis::Z), "viewBox=\"", "\""), [view_box]);
    }
}
