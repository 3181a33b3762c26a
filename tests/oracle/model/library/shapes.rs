//! Shapes, casts, polygons and paths.

use fixgeo::fixed::traits::Fixed;
use fixgeo::{
    Aabb, Capsule, CastTarget, Hit, Line, Path, Plane, Polygon, Ray, Sector, Segment, Separation,
    Sphere, SweepTarget, Triangle, Tube, Vec2, Vec3, Vector,
};

use super::{
    Actual, Answer, Arguments, Operation, Table, bounds, count, flag, maybe, scalar, squared,
    vector,
};

fn line<V: Vector>(c: &Arguments) -> Line<V> {
    Line::new(c.v(), c.v())
}

fn ray<V: Vector>(c: &Arguments) -> Ray<V> {
    Ray::new(c.v(), c.v())
}

fn segment<V: Vector>(c: &Arguments) -> Segment<V> {
    Segment::new(c.v(), c.v())
}

fn plane<V: Vector>(c: &Arguments) -> Plane<V> {
    Plane::new(c.v(), c.v())
}

fn aabb<V: Vector>(c: &Arguments) -> Aabb<V> {
    Aabb::new(c.v(), c.v())
}

fn triangle<V: Vector>(c: &Arguments) -> Triangle<V> {
    Triangle::new(c.v(), c.v(), c.v())
}

fn sphere<V: Vector>(c: &Arguments) -> Sphere<V> {
    Sphere::new(c.v(), c.s())
}

fn capsule<V: Vector>(c: &Arguments) -> Capsule<V> {
    Capsule::new(c.v(), c.v(), c.s())
}

fn tube<V: Vector>(c: &Arguments) -> Tube<V> {
    Tube::new(line(c), c.s())
}

fn sector<V: Vector>(c: &Arguments) -> Sector<V> {
    Sector::new(c.v(), c.v(), c.a(), c.s())
}

pub fn add<F: Fixed>(all: &mut Vec<Operation>) {
    let mut table = Table::new::<F>(all, 2);
    shared::<Vec2<F>>(&mut table);
    planar::<F>(&mut table);
    shared::<Vec3<F>>(&mut Table::new::<F>(all, 3));
}

fn shared<V: Vector>(table: &mut Table) {
    point_queries::<V>(table);
    pairs::<V>(table);
    casts::<V>(table);
    paths::<V>(table);
}

/// Runs the statements for each shape, with `$read` as its reader and `$name` naming its queries.
macro_rules! for_shapes {
    ([$($shape:ident),+], |$read:ident, $name:ident| $body:block) => {$({
        use $shape as $read;
        let $name = |pattern: &str| pattern.replace('*', stringify!($shape));
        $body
    })+};
}

fn point_queries<V: Vector>(t: &mut Table) {
    for_shapes!(
        [line, ray, segment, plane, aabb, triangle, sphere, capsule, tube, sector],
        |read, name| {
            t.add(&name("*.contains"), |c| flag(read::<V>(c).contains(c.v())));
            t.add(&name("*.is_within"), |c| flag(read::<V>(c).is_within(c.v(), c.s())));
            t.add(&name("*.distance"), |c| scalar(read::<V>(c).distance(c.v())));
            t.add(&name("*.closest_point"), |c| vector(read::<V>(c).closest_point(c.v())));
        }
    );
    for_shapes!([line, ray, segment, plane, aabb, triangle], |read, name| {
        t.add(&name("*.distance_squared"), |c| {
            squared::<V>(read::<V>(c).distance_squared(c.v()), c)
        });
    });
    for_shapes!([segment, aabb, triangle, sphere, capsule, sector], |read, name| {
        t.add(&name("*.bounding_box"), |c| bounds(read::<V>(c).bounding_box()));
    });
    t.add("checked_line.through", |c| {
        maybe(Line::<V>::through(c.v(), c.v()), |line| {
            vector(line.point()) + vector(line.direction())
        })
    });
    t.add("segment.length", |c| scalar(segment::<V>(c).length()));
    t.add("ray.point_at", |c| vector(ray::<V>(c).point_at(c.s())));
    t.add("plane.side", |c| count(plane::<V>(c).side(c.v()) as i64));
    t.add("plane.signed_distance", |c| scalar(plane::<V>(c).signed_distance(c.v())));
    t.add("aabb.from_points", |c| maybe(Aabb::<V>::from_points(c.list()), bounds));
    t.add("aabb.center", |c| vector(aabb::<V>(c).center()));
    t.add("aabb.size", |c| vector(aabb::<V>(c).size()));
    t.add("aabb.grow", |c| bounds(aabb::<V>(c).grow(c.s())));
}

fn separation<V: Vector>(separation: Option<Separation<V>>) -> Actual {
    maybe(separation, |it| vector(it.direction) + scalar(it.depth))
}

fn pairs<V: Vector>(t: &mut Table) {
    for_shapes!([sphere, capsule, aabb], |read, name| {
        t.add(&name("*.intersects_sphere"), |c| flag(read::<V>(c).intersects(&sphere::<V>(c))));
        t.add(&name("*.intersects_capsule"), |c| flag(read::<V>(c).intersects(&capsule::<V>(c))));
        t.add(&name("*.intersects_aabb"), |c| flag(read::<V>(c).intersects(&aabb::<V>(c))));
    });
    for_shapes!([sphere, capsule], |read, name| {
        t.add(&name("*.separation_sphere"), |c| separation(read::<V>(c).separation(&sphere(c))));
        t.add(&name("*.separation_capsule"), |c| separation(read::<V>(c).separation(&capsule(c))));
    });
    t.add("sector.is_within/intersects", |c| flag(sector::<V>(c).intersects(&sphere::<V>(c))));
    t.add("sector.is_within/intersected", |c| {
        let sector = sector::<V>(c);
        flag(sphere::<V>(c).intersects(&sector))
    });
    t.add("segment.distance_to_segment", |c| {
        scalar(segment::<V>(c).distance_to_segment(segment(c)))
    });
    t.add("segment.intersection", |c| maybe(segment::<V>(c).intersection(segment(c)), vector));
    t.add("aabb.union", |c| bounds(aabb::<V>(c).union(aabb(c))));
    t.add("aabb.intersection", |c| maybe(aabb::<V>(c).intersection(aabb(c)), bounds));
}

fn hit<V: Vector>(hit: Option<Hit<V>>) -> Actual {
    maybe(hit, |hit| scalar(hit.distance) + vector(hit.point) + vector(hit.normal))
}

// The target comes first, so that the generator can aim at it.
fn cast_ray<V: Vector>(target: impl CastTarget<V>, c: &Arguments) -> Actual {
    hit(ray(c).cast(&target))
}

fn cast_segment<V: Vector>(target: impl CastTarget<V>, c: &Arguments) -> Actual {
    hit(segment(c).cast(&target))
}

fn sweep<V: Vector>(target: impl SweepTarget<V>, c: &Arguments) -> Actual {
    maybe(sphere(c).sweep(c.v(), &target), |hit| {
        scalar(hit.distance) + vector(hit.center) + vector(hit.point) + vector(hit.normal)
    })
}

fn casts<V: Vector>(t: &mut Table) {
    for_shapes!([sphere, capsule, segment, plane, aabb, triangle], |read, name| {
        t.add(&name("ray.cast_*"), |c| cast_ray(read::<V>(c), c));
        t.add(&name("segment.cast_*"), |c| cast_segment(read::<V>(c), c));
    });
    for_shapes!([sphere, capsule, segment, plane], |read, name| {
        t.add(&name("sphere.sweep_*"), |c| sweep(read::<V>(c), c));
    });
}

#[inline(never)]
fn on_path<V: Vector>(c: &Arguments, query: fn(&Path<V>, &Arguments) -> Actual) -> Actual {
    let path = if c.n() % 2 == 1 { Path::closed(c.list()) } else { Path::open(c.list()) };
    path.map_or(Answer::None, |path| query(&path, c))
}

fn paths<V: Vector>(t: &mut Table) {
    t.add("path.length", |c| on_path::<V>(c, |path, _| scalar(path.length())));
    t.add("path.advance", |c| on_path::<V>(c, |path, c| scalar(path.advance(c.s(), c.s()))));
    t.add("path.point_at", |c| on_path::<V>(c, |path, c| vector(path.point_at(c.s()))));
    t.add("path.direction_at", |c| on_path::<V>(c, |path, c| vector(path.direction_at(c.s()))));
    t.add("path.contains", |c| on_path::<V>(c, |path, c| flag(path.contains(c.v()))));
    t.add("path.is_within", |c| on_path::<V>(c, |path, c| flag(path.is_within(c.v(), c.s()))));
    t.add("path.distance", |c| on_path::<V>(c, |path, c| scalar(path.distance(c.v()))));
    t.add("path.closest_point", |c| on_path::<V>(c, |path, c| vector(path.closest_point(c.v()))));
    t.add("path.bounding_box", |c| on_path::<V>(c, |path, _| bounds(path.bounding_box())));
    t.add("path.distance_squared", |c| {
        on_path::<V>(c, |path, c| squared::<V>(path.distance_squared(c.v()), c))
    });
    t.add("path.locate", |c| {
        on_path::<V>(c, |path, c| {
            let found = path.locate(c.v());
            vector(found.point) + scalar(found.along) + vector(found.leg.a) + vector(found.leg.b)
        })
    });
}

fn planar<F: Fixed>(t: &mut Table) {
    for_shapes!([line, ray, segment], |read, name| {
        t.add(&name("*.side"), |c| count(read::<Vec2<F>>(c).side(c.v()) as i64));
    });
    t.add("line.intersection", |c| maybe(line::<Vec2<F>>(c).intersection(line(c)), vector));
    t.add("path.side", |c| on_path::<Vec2<F>>(c, |path, c| count(path.side(c.v()) as i64)));
    t.add("polygon.contains", |c| on_polygon::<F>(c, |it, c| flag(it.contains(c.v()))));
    t.add("polygon.is_within", |c| on_polygon::<F>(c, |it, c| flag(it.is_within(c.v(), c.s()))));
    t.add("polygon.distance", |c| on_polygon::<F>(c, |it, c| scalar(it.distance(c.v()))));
    t.add("polygon.distance_squared", |c| {
        on_polygon::<F>(c, |it, c| squared::<Vec2<F>>(it.distance_squared(c.v()), c))
    });
    t.add("polygon.closest_point", |c| on_polygon::<F>(c, |it, c| vector(it.closest_point(c.v()))));
    t.add("polygon.bounding_box", |c| on_polygon::<F>(c, |it, _| bounds(it.bounding_box())));
}

fn on_polygon<F: Fixed>(
    c: &Arguments,
    query: fn(Polygon<Vec2<F>>, &Arguments) -> Actual,
) -> Actual {
    Polygon::new(&c.list()).map_or(Answer::None, |polygon| query(polygon, c))
}
