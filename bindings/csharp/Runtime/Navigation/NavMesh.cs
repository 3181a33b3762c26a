using System;
using static Fixgeo.Native;

namespace Fixgeo
{
    /// <summary>A map of the ground, on which discs of any size find routes.</summary>
    public sealed unsafe class NavMesh : Owner<NavMesh>, IMoveTarget2
    {
        /// <summary>The id that a move gives to the bounds, and to the tiles of <see cref="FromTiles"/>.</summary>
        public const uint NoId = uint.MaxValue;

        /// <summary>Makes open ground.</summary>
        public NavMesh(Aabb2 bounds) : base(Result(fixgeo_navmesh_new(bounds, out var made), made)) { }

        NavMesh(OwnerHandle handle) : base(handle) { }

        /// <summary>The cells go row by row from <paramref name="origin"/>.</summary>
        public static NavMesh FromTiles(ReadOnlySpan<bool> blocked, int columns, Vec2 origin, Fx cellSize)
        {
            nuint length = (nuint)blocked.Length, width = Size(columns, nameof(columns));
            fixed (bool* start = blocked)
                return new NavMesh(Result(fixgeo_navmesh_from_tiles((byte*)start, length, width, origin, cellSize, out var made), made));
        }

        /// <summary>Makes one from the bytes that another saved.</summary>
        public static NavMesh Load(ReadOnlySpan<byte> saved) => new NavMesh(Load(OwnerKind.NavMesh, saved));

        /// <summary>A hash of what it holds, at no cost. While it stays the same, so do all routes.</summary>
        public ulong Stamp => Result(fixgeo_navmesh_stamp(Handle, out var stamp), stamp);

        /// <summary>Adds an obstacle, or replaces the one with this id. It cannot be a plane.</summary>
        public void Insert<T>(uint id, T obstacle) where T : ICollider2 =>
            Check(fixgeo_navmesh_insert(Handle, id, Shape2.Of(ref obstacle, nameof(obstacle))));

        /// <summary>Returns whether there was an obstacle with this id.</summary>
        public bool Remove(uint id) => Result(fixgeo_navmesh_remove(Handle, id, out var yes), yes);

        /// <summary>Shuts or opens a cell of a map that was made from tiles.</summary>
        public void SetSolid(Cell cell, bool isSolid) => Check(fixgeo_navmesh_set_solid(Handle, cell, isSolid));

        /// <summary>Shuts or opens a cell of the tiles that are the obstacle with this id.</summary>
        public void SetSolidIn(uint id, Cell cell, bool isSolid) => Check(fixgeo_navmesh_set_solid_in(Handle, id, cell, isSolid));

        /// <summary>Returns whether a disc is inside the bounds and overlaps nothing.</summary>
        public bool IsFree(Sphere2 disc) => Result(fixgeo_navmesh_is_free(Handle, disc, out var yes), yes);

        /// <summary>Returns whether a shape overlaps an obstacle or leaves the bounds. Touching does not count.</summary>
        public bool Overlaps<T>(T shape) where T : IConvex2 =>
            Result(fixgeo_navmesh_overlaps(Handle, Shape2.Of(ref shape, nameof(shape)), out var yes), yes);

        /// <summary>Lists a short route, from the disc's centre to the goal or as near as it can get, and returns its count of points.</summary>
        public int FindPath(Sphere2 disc, Vec2 goal, Span<Vec2> points, out Route route)
        {
            fixed (Vec2* start = points)
                return Listed(fixgeo_navmesh_find_path(Handle, disc, goal, out route, start, (nuint)points.Length, out var count), count);
        }

        /// <summary>Lists a short route to where the disc's rim is in range of a shape, and returns its count of points.</summary>
        public int FindPathNear<T>(Sphere2 disc, T target, Fx range, Span<Vec2> points, out Route route) where T : IConvex2
        {
            var shape = Shape2.Of(ref target, nameof(target));
            fixed (Vec2* start = points)
                return Listed(fixgeo_navmesh_find_path_near(Handle, disc, shape, range, out route, start, (nuint)points.Length, out var count), count);
        }

        public bool CanReach(Sphere2 disc, Vec2 goal) => Result(fixgeo_navmesh_can_reach(Handle, disc, goal, out var yes), yes);

        /// <summary>Returns where the route to a goal would end.</summary>
        public Vec2 NearestReachable(Sphere2 disc, Vec2 goal) => Result(fixgeo_navmesh_nearest_reachable(Handle, disc, goal, out var end), end);

        /// <summary>Finds the nearest place where the disc is free, whatever lies between.</summary>
        public bool NearestFree(Sphere2 disc, out Vec2 place) => Found(fixgeo_navmesh_nearest_free(Handle, disc, out place));

        /// <summary>Returns whether a disc is free all the way from its centre through each point in turn.</summary>
        public bool IsRouteFree(Sphere2 disc, ReadOnlySpan<Vec2> points)
        {
            fixed (Vec2* start = points) return Result(fixgeo_navmesh_is_route_free(Handle, disc, start, (nuint)points.Length, out var yes), yes);
        }

        /// <summary>Returns whether the disc can reach the goal now, but could not with one more obstacle.</summary>
        public bool WouldBlock<T>(T obstacle, Sphere2 disc, Vec2 goal) where T : ICollider2 =>
            Result(fixgeo_navmesh_would_block(Handle, Shape2.Of(ref obstacle, nameof(obstacle)), disc, goal, out var yes), yes);

        void IShape2.WriteTo(ref Shape2 shape) => shape.Show(Handle);
    }
}
