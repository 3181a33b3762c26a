//! Saving a generator and loading it again.

use fixgeo::checksum;
use fixgeo::random::Rng;
use serde::{Deserialize, Serialize};

const DIGITS: &str = "9f6d8fecf88eecd518e430bb1511f2d24c6f7cbf58dba57f1dbe69e0ae9bb859";

#[derive(Serialize, Deserialize, PartialEq, Debug)]
struct Game {
    rng: Rng,
}

#[test]
fn the_forms_are_as_documented() {
    let rng = Rng::new(2024);
    assert_eq!(serde_json::to_value(&rng).unwrap(), DIGITS);
    let small = Rng::from_state([1, 2, 3, 4]).unwrap();
    assert_eq!(postcard::to_allocvec(&small).unwrap(), [1, 2, 3, 4]);
    assert_eq!(checksum(&small).unwrap(), checksum(&[1u64, 2, 3, 4]).unwrap());
}

#[test]
fn every_format_gives_the_generator_back() {
    // The second is written with decimal digits alone, which must not be taken for a number.
    for rng in [Rng::new(2024), Rng::from_state([0, 0, 0, 1]).unwrap()] {
        let game = Game { rng };
        let loaded: [Game; 5] = [
            serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap(),
            ron::from_str(&ron::to_string(&game).unwrap()).unwrap(),
            toml::from_str(&toml::to_string(&game).unwrap()).unwrap(),
            serde_yaml_ng::from_str(&serde_yaml_ng::to_string(&game).unwrap()).unwrap(),
            postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()).unwrap(),
        ];
        loaded.iter().for_each(|loaded| assert_eq!(loaded, &game));
    }
}

#[test]
fn a_loaded_generator_goes_on_where_it_stopped() {
    let mut rng = Rng::new(5);
    rng.next_u64();
    let mut loaded: Rng = serde_json::from_value(serde_json::to_value(&rng).unwrap()).unwrap();
    assert_eq!(loaded.next_u64(), rng.next_u64());
}

#[cfg(feature = "trace")]
#[test]
fn a_trace_gives_the_generator_back() {
    use fixgeo::fixed::types::I32F32;
    use fixgeo::trace::{Reader, Recorder};

    let rng = Rng::new(2024);
    let mut recorder = Recorder::new::<I32F32>(Vec::new(), &()).unwrap();
    recorder.record(1, &rng, &()).unwrap();
    let file = recorder.finish().unwrap();
    let tick = Reader::new::<I32F32>(file.as_slice()).unwrap().last().unwrap().unwrap();
    assert_eq!(tick.inputs().unwrap().read::<Rng>().unwrap(), rng);
}

#[test]
fn a_bad_state_is_refused_with_its_cause() {
    for (json, cause) in [
        (format!("{:?}", "0".repeat(64)), "all zeros"),
        (format!("{:?}", &DIGITS[1..]), "length 63"),
        (format!("\"+{}\"", &DIGITS[1..]), "`+`"),
        (format!("\"é{}\"", &DIGITS[1..]), "`é`"),
        ("2024".into(), "64 hexadecimal digits"),
    ] {
        let error = serde_json::from_str::<Rng>(&json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(postcard::from_bytes::<Rng>(&[0; 4]).is_err());
}
