//! Version 1 of the shapes' written forms. Saved games hold these: never change an expected value.

use std::fmt::Debug;

use fixgeo::fixed::types::I8F8;
use fixgeo::{
    Aabb, Angle, Capsule, Line, Path, Plane, PlaneSide, Quat, Ray, Sector, Segment, Side, Sphere,
    Transform, Triangle, Tube, Vec2, Vec3,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

type V = Vec2<I8F8>;

/// In postcard a raw 256 is the bytes 128 and 4.
const ONE: &[u8] = &[128, 4];
const X: &[u8] = &[128, 4, 0];
const Y: &[u8] = &[0, 128, 4];
const ZERO: &[u8] = &[0, 0];

/// Checks both forms both ways. In `json`, `X`, `Y` and `O` stand for those vectors.
#[track_caller]
fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    json: &str,
    bytes: &[&[u8]],
) {
    let json = json.replace('X', "['1','0']").replace('Y', "['0','1']").replace(":O", ":['0','0']");
    let (json, bytes) = (json.replace('\'', "\""), bytes.concat());
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

#[test]
fn shapes_keep_their_forms() {
    let (x, y, one) = (V::X, V::Y, I8F8::ONE);
    check(Segment::new(x, y), "{'a':X,'b':Y}", &[X, Y]);
    check(Line::new(x, y), "{'point':X,'direction':Y}", &[X, Y]);
    check(Ray::new(x, y), "{'origin':X,'direction':Y}", &[X, Y]);
    check(Plane::new(x, y), "{'point':X,'normal':Y}", &[X, Y]);
    check(Triangle::new(x, y, V::ZERO), "{'a':X,'b':Y,'c':O}", &[X, Y, ZERO]);
    check(Aabb::new(x, V::ZERO), "{'min':O,'max':X}", &[ZERO, X]);
    check(Sphere::new(x, one), "{'center':X,'radius':'1'}", &[X, ONE]);
    check(Capsule::new(x, y, one), "{'a':X,'b':Y,'radius':'1'}", &[X, Y, ONE]);
    check(
        Tube::new(Line::new(x, y), one),
        "{'line':{'point':X,'direction':Y},'radius':'1'}",
        &[X, Y, ONE],
    );
    check(
        Sector::new(x, y, Angle::DELTA, one),
        "{'apex':X,'forward':Y,'half_angle':'0.0000001','range':'1'}",
        &[X, Y, &[2], ONE],
    );
    check(Path::closed([x, y]).unwrap(), "{'points':[X,Y],'closed':true}", &[&[2], X, Y, &[1]]);
    check(
        Transform::<I8F8>::new(Quat::IDENTITY, Vec3::X),
        "{'rotation':['0','0','0','1'],'translation':['1','0','0']}",
        &[ZERO, Y, X, &[0]],
    );
}

#[test]
fn results_keep_their_forms() {
    let (ball, floor) = (Sphere::new(V::Y.mul_int(2), I8F8::ONE), Plane::new(V::ZERO, V::Y));
    let hit = Ray::new(V::Y, V::NEG_Y).cast(&floor).unwrap();
    check(hit, "{'distance':'1','point':O,'normal':Y}", &[ONE, ZERO, Y]);
    let sweep = ball.sweep(V::NEG_Y, &floor).unwrap();
    check(sweep, "{'distance':'1','center':Y,'point':O,'normal':Y}", &[ONE, Y, ZERO, Y]);
    let separation = ball.separation(&Sphere::new(V::Y, I8F8::ONE)).unwrap();
    check(separation, "{'direction':Y,'depth':'1'}", &[Y, ONE]);
    let place = Path::open([V::ZERO, V::Y]).unwrap().locate(V::Y);
    check(place, "{'point':Y,'along':'1','leg':{'a':O,'b':Y}}", &[Y, ONE, ZERO, Y]);
    check([Side::Right, Side::On, Side::Left], "['Right','On','Left']", &[&[0, 1, 2]]);
    check(
        [PlaneSide::Back, PlaneSide::On, PlaneSide::Front],
        "['Back','On','Front']",
        &[&[0, 1, 2]],
    );
}

#[test]
fn a_loaded_shape_goes_through_its_constructor() {
    let aabb: Aabb<V> = toml::from_str("min = [3, 0]\nmax = [1, 2]").unwrap();
    assert_eq!((aabb.min(), aabb.max()), (V::from_ints(1, 0), V::from_ints(3, 2)));

    let fan = "apex = [0, 0]\nforward = [1, 0]\nhalf_angle = 45\nrange = 9.5";
    assert!(toml::from_str::<Sector<V>>(fan).unwrap().contains(V::from_ints(3, 3)));

    let line: Line<V> = toml::from_str("point = [0, 0]\ndirection = [3, 4]").unwrap();
    assert_eq!(line.distance(V::from_ints(5, 0)), 4);

    let path: Path<V> = toml::from_str("points = [[0, 0], [3, 4]]\nclosed = true").unwrap();
    assert_eq!(path.length(), 10);
}

#[test]
fn a_bad_shape_is_refused_with_its_cause() {
    let path_error = |text| toml::from_str::<Path<V>>(text).unwrap_err().to_string();
    assert!(path_error("points = []\nclosed = false").contains("at least one point"));
    assert!(path_error("points = [[-100, 0], [100, 0]]\nclosed = false").contains("out of range"));

    let misspelt = toml::from_str::<Sphere<V>>("centre = [0, 0]\nradius = 1").unwrap_err();
    assert!(misspelt.to_string().contains("unknown field `centre`"));
}
