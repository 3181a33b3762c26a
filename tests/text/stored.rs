//! Version 1 of the written forms. Saved games hold these bytes: never change an expected value.

use std::fmt::Debug;

use fixgeo::fixed::traits::Fixed;
use fixgeo::fixed::types::*;
use fixgeo::{Angle, Quat, Vec2, Vec3};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Save {
    flat: Vec2<I16F16>,
    position: Vec3<I32F32>,
    facing: Quat<I2F6>,
    heading: Angle,
    #[serde(with = "fixgeo::number")]
    speed: U8F8,
    #[serde(with = "fixgeo::number")]
    range: Option<I16F16>,
    #[serde(with = "fixgeo::number")]
    steps: Vec<I16F16>,
    #[serde(with = "fixgeo::number")]
    limits: [I4F4; 2],
}

fn save() -> Save {
    Save {
        flat: Vec2::new(I16F16::DELTA, I16F16::MIN),
        position: Vec3::new(I32F32::lit("1.5"), I32F32::lit("-2"), I32F32::lit("0.1")),
        facing: Quat::from_xyzw(I2F6::ZERO, I2F6::lit("0.5"), I2F6::lit("-0.25"), I2F6::ONE),
        heading: Angle::from_bits(-225_000_000),
        speed: U8F8::MAX,
        range: Some(I16F16::ONE),
        steps: vec![I16F16::lit("0.25")],
        limits: [I4F4::MIN, I4F4::MAX],
    }
}

#[test]
fn json() {
    let text = concat!(
        r#"{"flat":["0.00002","-32768"],"position":["1.5","-2","0.1"],"#,
        r#""facing":["0","0.5","-0.25","1"],"heading":"-22.5","speed":"255.996","#,
        r#""range":"1","steps":["0.25"],"limits":["-8","7.94"]}"#,
    );
    assert_eq!(serde_json::to_string(&save()).unwrap(), text);
    assert_eq!(serde_json::from_str::<Save>(text).unwrap(), save());
}

#[test]
fn ron() {
    let text = concat!(
        r#"(flat:("0.00002","-32768"),position:("1.5","-2","0.1"),"#,
        r#"facing:("0","0.5","-0.25","1"),heading:"-22.5",speed:"255.996","#,
        r#"range:Some("1"),steps:["0.25"],limits:("-8","7.94"))"#,
    );
    assert_eq!(ron::to_string(&save()).unwrap(), text);
    assert_eq!(ron::from_str::<Save>(text).unwrap(), save());
}

#[test]
fn postcard() {
    let fields: [&[u8]; 8] = [
        &[0x02, 0xff, 0xff, 0xff, 0xff, 0x0f],
        &[0x80, 0x80, 0x80, 0x80, 0x30, 0xff, 0xff, 0xff, 0xff, 0x3f, 0xb4, 0xe6, 0xcc, 0x99, 0x03],
        &[0x00, 0x20, 0xf0, 0x40],
        &[0xff, 0xe8, 0xc9, 0xd6, 0x01],
        &[0xff, 0xff, 0x03],
        &[0x01, 0x80, 0x80, 0x08],
        &[0x01, 0x80, 0x80, 0x02],
        &[0x80, 0x7f],
    ];
    let bytes = fields.concat();
    assert_eq!(postcard::to_allocvec(&save()).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<Save>(&bytes).unwrap(), save());
}

#[test]
fn toml_and_yaml_read_what_they_wrote() {
    let (toml, yaml) = (toml::to_string(&save()), serde_yaml_ng::to_string(&save()));
    assert_eq!(toml::from_str::<Save>(&toml.unwrap()).unwrap(), save());
    assert_eq!(serde_yaml_ng::from_str::<Save>(&yaml.unwrap()).unwrap(), save());
}

fn assert_stored<T: Debug + PartialEq + Serialize + DeserializeOwned>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    let bytes = postcard::to_allocvec(&value).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

#[test]
fn extremes() {
    fn ends<F: Fixed>() -> Vec3<F> {
        Vec3::new(F::MIN, F::DELTA, F::MAX)
    }
    assert_stored(ends::<I0F8>(), r#"["-0.5","0.004","0.496"]"#);
    assert_stored(ends::<I32F32>(), r#"["-2147483648","0.0000000002","2147483647.9999999998"]"#);
    assert_stored(
        ends::<I128F0>(),
        r#"["-170141183460469231731687303715884105728","1","170141183460469231731687303715884105727"]"#,
    );
    assert_stored(
        ends::<U0F128>(),
        r#"["0","0.000000000000000000000000000000000000003","0.999999999999999999999999999999999999997"]"#,
    );
    assert_stored(
        [i64::MIN, -1, 0, 900_000_000, i64::MAX].map(Angle::from_bits),
        r#"["-922337203685.4775808","-0.0000001","0","90","922337203685.4775807"]"#,
    );
}
