//! The guarantees of movement, on random worlds and motions.

use fixgeo::fixed::types::{I8F8, I16F16, I32F32, I64F64};
use fixgeo::{Aabb, Hull, Mesh, Vec2, Vec3};

use crate::convex::Blame;
use crate::convex::any_shape::Space;
use crate::convex::recipes::{Kind, Recipe, Scale};
use crate::model::moves::{Move, Start, check_a_journey};
use crate::model::world::{Entry, Piece, World};
use crate::trials::{Tally, trials};

fn journeys<V: Space>(cases: u32) -> Tally<(Start, bool)> {
    trials(cases, |turn, dice| check_a_journey::<V>(Scale::ALL[turn % 6], dice)[turn / 6 % 4])
}

#[test]
#[ignore = "a long sweep"]
fn moves_in_three_dimensions_keep_them() {
    let shares =
        [((Start::Clear, true), 15), ((Start::Clear, false), 10), ((Start::Inside, true), 3)];
    journeys::<Vec3<I32F32>>(240).demand(shares);
}

#[test]
fn moves_in_two_dimensions_keep_them() {
    let shares =
        [((Start::Clear, true), 15), ((Start::Touching, true), 1), ((Start::Inside, false), 2)];
    journeys::<Vec2<I16F16>>(600).demand(shares);
}

#[test]
fn moves_in_other_layouts_keep_them() {
    journeys::<Vec3<I8F8>>(60).demand([((Start::Clear, true), 10)]);
    journeys::<Vec2<I64F64>>(60).demand([((Start::Clear, true), 10)]);
}

/// Nothing may leave a closed room, and what is pushed one way for long enough must come to rest.
#[test]
fn a_mover_pushed_into_a_corner_of_a_closed_room_rests_there() {
    type V = Vec3<I32F32>;
    let tally = trials(120, |turn, dice| {
        let scale = Scale::ALL[turn % 4];
        let mut push = Move::<V>::throw(scale, 0, dice);
        let least = if scale == Scale::Steps { I32F32::DELTA } else { I32F32::ONE } * 40;
        let cube = Aabb::new(V::splat(-least), V::splat(least));
        let corners = (0..8).map(|at| {
            V::new(
                [cube.min().x, cube.max().x][at & 1],
                [-least, least][at >> 1 & 1],
                [-least, least][at >> 2],
            )
        });
        let room =
            Hull::new(corners.map(|corner| corner + scale.vector::<V>(dice).mul_int(2))).unwrap();
        let walls = Mesh::new(room.corners().to_vec(), room.triangles().to_vec()).unwrap();
        let triangles = (0..).map_while(|index| walls.triangle(index));
        let pieces = triangles.map(|it| {
            Piece::Convex(Recipe {
                kind: Kind::Triangle,
                vectors: vec![it.a, it.b, it.c],
                radius: I32F32::ZERO,
            })
        });
        let world = World::of([(0, Entry { pieces: pieces.collect(), is_level: true })].into());
        push.motion = push.motion.mul_int(1 + dice.below(30) as i32);
        let _blame = Blame((&room, format!("{push:?}")));
        for _ in 0..3000 {
            let moved = push.make(&world);
            if moved.offset == V::ZERO {
                assert_ne!(push.check(&world).0, Start::Inside);
                return moved.normal.is_some();
            }
            push.mover = push.mover.moved(moved.offset);
            assert!(room.contains(push.mover.vectors[0]), "it escaped");
        }
        panic!("it never rests");
    });
    tally.demand([(true, 90)]);
}
