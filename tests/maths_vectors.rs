//! The cases in `vectors/maths.txt`, bit for bit. Their form is that of `conformance.rs`.

mod layouts;

use fixgeo::aim::{self, Shot};
use fixgeo::fixed::traits::Fixed;
use fixgeo::{EulerRot, Nearest, Quat, Vec3};

use crate::layouts::in_layout;

fn shots<F: Fixed>(shots: &[Shot<Vec3<F>>]) -> Vec<F> {
    shots.iter().flat_map(|Shot { time, velocity: v }| [*time, v.x, v.y, v.z]).collect()
}

fn order(name: &str) -> EulerRot {
    use EulerRot::*;
    let mut orders = [XYZ, XZY, YXZ, YZX, ZXY, ZYX].into_iter();
    let found = orders.find(|order| name == format!("to_euler_{order:?}"));
    found.unwrap_or_else(|| panic!("no case is named {name}"))
}

fn answer<F: Fixed>(name: &str, words: &[&str]) -> String {
    let numbers = Vec::from_iter(words.iter().map(|word| F::from_bits(word.parse().unwrap())));
    let vector = |at: usize| Vec3::new(numbers[at], numbers[at + 1], numbers[at + 2]);
    let results = match (name, &numbers[..]) {
        ("exp", &[x]) => vec![x.exp_nearest()],
        ("exp2", &[x]) => vec![x.exp2_nearest()],
        ("ln", &[x]) => vec![x.ln_nearest()],
        ("log2", &[x]) => vec![x.log2_nearest()],
        ("pow", &[x, y]) => vec![x.pow_nearest(y)],
        ("intercept3", &[_, _, _, _, _, _, _, _, _, speed]) => {
            shots(aim::intercept(vector(0), vector(3), vector(6), speed).as_slice())
        }
        ("ballistic3", &[_, _, _, _, _, _, _, _, _, speed]) => {
            shots(aim::ballistic(vector(0), vector(3), vector(6), speed).as_slice().as_flattened())
        }
        (_, &[x, y, z, w]) => {
            let (first, second, third) = Quat::from_xyzw(x, y, z, w).to_euler(order(name));
            return format!("{} {} {}", first.to_bits(), second.to_bits(), third.to_bits());
        }
        _ => panic!("no case is named {name} and takes {} numbers", numbers.len()),
    };
    let results = Vec::from_iter(results.iter().map(|result| result.to_bits().to_string()));
    if results.is_empty() { "none".into() } else { results.join(" ") }
}

#[test]
fn powers_angles_and_shots() {
    let cases = include_str!("vectors/maths.txt").lines();
    let mut wrong = Vec::new();
    for case in cases.clone() {
        let (question, expected) = case.split_once(" = ").unwrap();
        let words = Vec::from_iter(question.split_whitespace());
        let answer = in_layout!(words[1], answer)(words[0], &words[2..]);
        if answer != expected {
            wrong.push(format!("{case}\n    gave {answer}"));
        }
    }
    assert_ne!(cases.count(), 0);
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n"));
}
