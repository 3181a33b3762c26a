using System;
using static Fixgeo.Tests.Expect;

namespace Fixgeo.Tests
{
    static class RouteTests
    {
        static readonly Vec2[] Points = new Vec2[64];
        internal static readonly Aabb2 Gate = new Aabb2(V(18, 9), V(22, 11));

        // A wall across the field, with a gate that is 2 wide.
        internal static NavMesh Field()
        {
            var map = new NavMesh(new Aabb2(Vec2.Zero, V(40, 20)));
            map.Insert(1, new Aabb2(V(18, 0), V(22, 9)));
            map.Insert(2, new Aabb2(V(18, 11), V(22, 20)));
            return map;
        }

        public static void OnlyWhatFitsGoesThroughAGate()
        {
            using var map = Field();
            var (scout, tank, goal) = (new Sphere2(V(5, 10), 1), new Sphere2(V(5, 10), 2), V(35, 10));
            Lists("(5, 10) (35, 10)", Points, map.FindPath(scout, goal, Points, out var route), point => point);
            True(route.isComplete && route.length == 30 && map.CanReach(scout, goal) && map.IsRouteFree(scout, Points.AsSpan(0, 2)));
            True(!map.CanReach(tank, goal) && !map.IsRouteFree(tank, Points.AsSpan(0, 2)));
            int count = map.FindPath(tank, goal, Points, out route);
            True(!route.isComplete && Points[count - 1] == map.NearestReachable(tank, goal));
            count = map.FindPathNear(scout, new Sphere2(goal, 1), 3, Points, out route);
            Prints("(30, 10)", Points[count - 1].ToString(0));
        }

        public static void AMapIsEdited()
        {
            using var map = Field();
            var (scout, goal, stamp) = (new Sphere2(V(5, 10), 1), V(35, 10), map.Stamp);
            True(map.WouldBlock(Gate, scout, goal) && !map.WouldBlock(Gate.Translated(V(5, 5)), scout, goal));
            True(!map.Overlaps(Gate) && map.Overlaps(Gate.Translated(V(0, 1))) && map.Overlaps(Gate.Translated(V(19, 0))));
            map.Insert(3, Gate);
            True(map.Stamp != stamp && !map.CanReach(scout, goal));
            Equal((3u, NavMesh.NoId), (scout.MoveAndCollide(V(30, 0), map).blocker.id, scout.MoveAndSlide(V(-30, 0), map).blocker.id));
            True(map.Remove(3) && !map.Remove(3) && map.Stamp == stamp);
            var sunk = new Sphere2(V(18, 4), 1);
            True(!map.IsFree(sunk) && sunk.Intersects(map) && map.NearestFree(sunk, out var place) && place == V(17, 4));
        }

        public static void Tiles()
        {
            using var map = NavMesh.FromTiles(new[] { false, true, false }, 3, V(10, 0), 2);
            var unit = new Sphere2(V(11, 1), 1);
            True(map.IsFree(unit) && !map.CanReach(unit, V(15, 1)));
            map.SetSolid(new Cell(1, 0), false);
            True(map.CanReach(unit, V(15, 1)));
            using var door = new Tiles2(new[] { false }, 1, V(12, 0), 2);
            map.Insert(4, door);
            map.SetSolidIn(4, new Cell(0, 0), true);
            True(!map.CanReach(unit, V(15, 1)));
            Throws<ArgumentOutOfRangeException>("id 4 have the cell (1, 0)", () => map.SetSolidIn(4, new Cell(1, 0), true));
        }

        public static void AMapRollsBack() =>
            StateTests.RollsBack(n => StateTests.With(Field(), map => map.Insert(3, Gate.Translated(V(n, 0)))), NavMesh.Load);

        public static void Misuse()
        {
            using var map = Field();
            Throws<ArgumentException>("2 items, but there is room for 1", () => map.FindPath(new Sphere2(V(5, 5), 1), V(6, 6), new Vec2[1], out _));
            Throws<ArgumentException>("plane", () => map.Insert(3, new Plane2(Vec2.Zero, Vec2.Up)));
            Throws<ArgumentOutOfRangeException>("bounds", () => map.Insert(NavMesh.NoId, Gate));
            Throws<ArgumentOutOfRangeException>("not on the map", () => map.SetSolid(default, true));
            Throws<ArgumentException>("row", () => NavMesh.FromTiles(new bool[3], 2, Vec2.Zero, 1));
        }
    }
}
