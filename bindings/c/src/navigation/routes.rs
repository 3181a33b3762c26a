//! The navigation mesh, and routes on it.

use super::NavMesh;
use crate::F;
use crate::boundary::{Error, each};
use crate::geometry::{Aabb2, Cell, Part, Shape2, Sphere2, flags, off_the_map};
use crate::maths::{Fx, Vec2};
use crate::state::{Owned, Owner};

/// What a move gives as the id of a map's bounds and of its own tiles.
const NO_ID: u32 = u32::MAX;

impl From<fixgeo::Part<Option<u32>>> for Part {
    fn from(part: fixgeo::Part<Option<u32>>) -> Self {
        Self { id: part.id.unwrap_or(NO_ID), index: part.index }
    }
}

value! {
    /// What there is to say of a route, beside its points.
    struct Route {
        /// The sum of the legs' lengths.
        length: Fx,
        /// Whether it gets to the goal, and not just as near as it can.
        is_complete: bool,
    }
}

impl Route {
    /// Describes a route, and returns its points.
    fn take(&mut self, found: fixgeo::Route<F>) -> Vec<fixgeo::Vec2<F>> {
        *self = Self { length: found.length.into(), is_complete: found.is_complete };
        found.points
    }
}

checked! {
    /// Makes a map of open ground, on which discs of any size find routes. It is a target for moves too,
    /// which give its bounds and its own tiles the greatest id.
    fn [navmesh_new](bounds: Aabb2) -> Owner { Owned::NavMesh(NavMesh::new(bounds)).adopt()? }
    /// Makes a map of square cells, row by row from `origin`. A byte that is not zero is blocked.
    fn [navmesh_from_tiles](blocked: [u8], columns: usize, origin: Vec2, cell_size: Fx) -> Owner {
        let map = NavMesh::from_tiles(&flags(blocked), columns, origin, cell_size);
        Owned::NavMesh(map.map_err(Error::argument)?).adopt()?
    }
    /// Adds an obstacle, or replaces the one with this id. It is anything that a scene holds but a plane.
    fn [navmesh_insert](map: Owner, id: u32, obstacle: &Shape2) {
        if id == NO_ID {
            return Err(Error::range(format_args!("the id {NO_ID} is that of the map's bounds")));
        }
        let collider = obstacle.collider()?;
        map.edit(|map: &mut NavMesh| map.insert(id, collider))?.map_err(Error::argument)?;
    }
    /// Removes an obstacle, and gives whether there was one.
    fn [navmesh_remove](map: Owner, id: u32) -> bool { map.edit(|map: &mut NavMesh| map.remove(id))?.is_some() }
    /// Shuts or opens a cell of a map that was made from tiles.
    fn [navmesh_set_solid](map: Owner, cell: Cell, is_solid: bool) {
        map.edit(|map: &mut NavMesh| map.set_solid(cell, is_solid))?.ok_or_else(|| off_the_map(cell))?;
    }
    /// Shuts or opens a cell of the tiles that are the obstacle with this id.
    fn [navmesh_set_solid_in](map: Owner, id: u32, cell: Cell, is_solid: bool) {
        let refusal = || Error::range(format_args!("no tiles with the id {id} have the cell ({}, {})", cell[0], cell[1]));
        map.edit(|map: &mut NavMesh| map.set_solid_in(id, cell, is_solid))?.ok_or_else(refusal)?;
    }
    /// Gives a hash of what the map holds, at no cost. While it stays the same, so do all routes.
    fn [navmesh_stamp](map: Owner) -> u64 { map.ask(NavMesh::stamp)? }
    /// Gives whether a disc is inside the bounds and overlaps nothing.
    fn [navmesh_is_free](map: Owner, disc: Sphere2) -> bool { map.ask(|map: &NavMesh| map.is_free(disc))? }
    /// Gives whether a convex shape overlaps an obstacle or leaves the bounds. Touching does not count.
    fn [navmesh_overlaps](map: Owner, shape: &Shape2) -> bool {
        with_convex!(shape, |convex| map.ask(|map: &NavMesh| map.overlaps(convex))?)
    }
    /// Lists the points of a short route, from the disc's centre to the goal or as near as it can get.
    fn [navmesh_find_path](map: Owner, disc: Sphere2, goal: Vec2, route: &mut Route) -> [Vec2] {
        route.take(map.ask(|map: &NavMesh| map.find_path(disc, goal))?)
    }
    /// Lists the points of a short route to where the disc's rim is within `range` of a convex shape.
    fn [navmesh_find_path_near](map: Owner, disc: Sphere2, target: &Shape2, range: Fx, route: &mut Route) -> [Vec2] {
        route.take(with_convex!(target, |convex| map.ask(|map: &NavMesh| map.find_path_near(disc, convex, range))?))
    }
    /// Gives whether the route to `goal` would be complete.
    fn [navmesh_can_reach](map: Owner, disc: Sphere2, goal: Vec2) -> bool { map.ask(|map: &NavMesh| map.can_reach(disc, goal))? }
    /// Gives where the route to `goal` would end.
    fn [navmesh_nearest_reachable](map: Owner, disc: Sphere2, goal: Vec2) -> Vec2 {
        map.ask(|map: &NavMesh| map.nearest_reachable(disc, goal))?
    }
    /// Gives the nearest place where the disc is free, whatever lies between, if there is one.
    fn [navmesh_nearest_free](map: Owner, disc: Sphere2) -> Option<Vec2> { map.ask(|map: &NavMesh| map.nearest_free(disc))? }
    /// Gives whether a disc is free all the way from its centre through each point in turn.
    fn [navmesh_is_route_free](map: Owner, disc: Sphere2, points: [Vec2]) -> bool {
        map.ask(|map: &NavMesh| map.is_route_free(disc, &Vec::from_iter(each(points))))?
    }
    /// Gives whether the disc can reach `goal` now, but could not with one more obstacle.
    fn [navmesh_would_block](map: Owner, obstacle: &Shape2, disc: Sphere2, goal: Vec2) -> bool {
        let collider = obstacle.collider()?;
        map.ask(|map: &NavMesh| map.would_block(collider, disc, goal))?.map_err(Error::argument)?
    }
}
