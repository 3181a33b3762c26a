//! The queries of a scene, on all of it or on some.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::nearby::{self, Candidate, Nearby};
use super::queries::{Labelled, part_queries};
use super::scene::Scene;
use crate::convex::parts::{Part, Parts, Scope, Way, any_meets};
use crate::convex::proxy::{Core, Proxy};
use crate::convex::traits::Convex;
use crate::vector::Vector;

/// Some of a [`Scene`], from [`Scene::filtered`]. It is a target and has every query, as a scene does.
#[derive(Clone, Copy)]
pub struct Filtered<'a, V: Vector, Id, Accept> {
    scene: &'a Scene<V, Id>,
    accept: Accept,
}

impl<V: Vector, Id: Copy + Ord> Scene<V, Id> {
    /// Returns the shapes whose ids `accept` takes, to leave out the shooter, a team or a layer.
    ///
    /// A query asks it only about nearby shapes, in no set order, so it should change nothing.
    ///
    /// ```
    /// use fixgeo::{Ray, Scene, Sphere, Vec2, fixed::types::I32F32};
    ///
    /// let player = |x| Sphere::new(Vec2::<I32F32>::from_ints(x, 0), I32F32::ONE);
    /// let scene: Scene<_, &str> = [("shooter", player(0)), ("victim", player(9))].into_iter().collect();
    /// let shot = Ray::new(Vec2::ZERO, Vec2::X);
    /// let (part, hit) = scene.filtered(|id| id != "shooter").first_hit(shot).unwrap();
    /// assert_eq!((part.id, hit.distance), ("victim", I32F32::from_num(8)));
    /// ```
    pub fn filtered<Accept: Fn(Id) -> bool>(&self, accept: Accept) -> Filtered<'_, V, Id, Accept> {
        Filtered { scene: self, accept }
    }

    /// Replaces the contents of `ids` with those of the shapes that share a point with `shape`, in
    /// ascending order.
    pub fn intersecting_ids(&self, shape: &impl Convex<V>, ids: &mut Vec<Id>) {
        self.filtered(|_| true).intersecting_ids(shape, ids);
    }

    /// Replaces the contents of `found` with the `count` shapes nearest to `point`, nearest first.
    ///
    /// A level is one shape. Of those exactly as near, the lowest id comes first.
    pub fn k_nearest(&self, point: V, count: usize, found: &mut Vec<Nearby<V, Part<Id>>>) {
        self.filtered(|_| true).k_nearest(point, count, found);
    }

    /// Replaces the contents of `pairs` with the shapes that share a point: lower id first, ascending.
    pub fn pairs(&self, pairs: &mut Vec<(Id, Id)>) {
        self.pairs_among(|_| true, pairs);
    }
}

impl<V: Vector, Id: Copy + Ord, Accept: Fn(Id) -> bool> Filtered<'_, V, Id, Accept> {
    /// As [`Scene::intersecting_ids`].
    pub fn intersecting_ids(&self, shape: &impl Convex<V>, ids: &mut Vec<Id>) {
        let shape = &shape.proxy();
        ids.clear();
        let _ = self.scene.visit_shapes(&Scope::new(shape, Way::AtRest), |id, other| {
            ids.extend(((self.accept)(id) && any_meets(other, shape)).then_some(id));
            Continue(())
        });
        ids.sort_unstable();
    }

    /// As [`Scene::k_nearest`].
    pub fn k_nearest(&self, point: V, count: usize, found: &mut Vec<Nearby<V, Part<Id>>>) {
        found.clear();
        if count == 0 {
            return;
        }
        let candidate = |near: &Nearby<V, Part<Id>>| Candidate {
            label: near.part,
            part: self.part(near.part),
            distance: near.distance,
        };
        let keep_nearest = |found: &mut Vec<Nearby<V, _>>| {
            found.sort_unstable_by(|a, b| {
                a.distance.cmp(&b.distance).then_with(|| candidate(a).compare(&candidate(b), point))
            });
            found.truncate(count);
        };
        let from = Proxy::sharp(Core::Point(point));
        let scope = Scope::new(&from, Way::Outward);
        let _ = self.scene.visit_shapes(&scope, |id, shape| {
            if let Some(best) = (self.accept)(id).then(|| nearby::nearest(shape, point)).flatten() {
                let Nearby { part: index, point, distance } = best.finish(point);
                found.push(Nearby { part: Part { id, index }, point, distance });
                // Sorting once for each `count` that are found keeps the time to n log n.
                if found.len().is_multiple_of(count) {
                    keep_nearest(found);
                    scope.limit.set(nearby::beyond(found[count - 1].distance));
                }
            }
            Continue(())
        });
        keep_nearest(found);
    }

    /// As [`Scene::pairs`].
    pub fn pairs(&self, pairs: &mut Vec<(Id, Id)>) {
        self.scene.pairs_among(&self.accept, pairs);
    }
}

impl<V: Vector, Id: Copy + Ord, Accept> core::fmt::Debug for Filtered<'_, V, Id, Accept> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Filtered").finish_non_exhaustive()
    }
}

#[inline]
fn visit_accepted<'a, V: Vector, Id: Copy + Ord>(
    scene: &'a Scene<V, Id>,
    accept: impl Fn(Id) -> bool,
    scope: &Scope<'_, V>,
    mut visit: impl FnMut(Part<Id>, &Proxy<'a, V>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    scene.visit_shapes(scope, |id, shape| match accept(id) {
        true => shape.visit_parts(scope, |index, part| visit(Part { id, index }, part)),
        false => Continue(()),
    })
}

impl<V: Vector, Id: Copy + Ord> Parts<V> for Scene<V, Id> {
    type Label = Part<Id>;

    #[inline]
    fn visit_parts<'a>(
        &'a self,
        scope: &Scope<'_, V>,
        visit: impl FnMut(Part<Id>, &Proxy<'a, V>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit_accepted(self, |_| true, scope, visit)
    }
}

impl<V: Vector, Id: Copy + Ord, Accept: Fn(Id) -> bool> Parts<V> for Filtered<'_, V, Id, Accept> {
    type Label = Part<Id>;

    #[inline]
    fn visit_parts<'a>(
        &'a self,
        scope: &Scope<'_, V>,
        visit: impl FnMut(Part<Id>, &Proxy<'a, V>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit_accepted(self.scene, &self.accept, scope, visit)
    }
}

impl<V: Vector, Id: Copy + Ord> Labelled<V> for Scene<V, Id> {
    fn part(&self, Part { id, index }: Part<Id>) -> Proxy<'_, V> {
        self.get(id).expect("a search finds only what is there").part(index)
    }
}

impl<V: Vector, Id: Copy + Ord, Accept: Fn(Id) -> bool> Labelled<V>
    for Filtered<'_, V, Id, Accept>
{
    fn part(&self, label: Part<Id>) -> Proxy<'_, V> {
        self.scene.part(label)
    }
}

part_queries!([V: Vector, Id: Copy + Ord] Scene<V, Id>, Part<Id>);
part_queries!([V: Vector, Id: Copy + Ord, Accept: Fn(Id) -> bool] Filtered<'_, V, Id, Accept>, Part<Id>);
