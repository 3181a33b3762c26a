/* fixgeo for C and C++. Its manual is docs/c.md. */

#ifndef FIXGEO_H
#define FIXGEO_H

/* `cargo run -p generate` wrote this file. Change the crate, not this. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FIXGEO_VERSION "0.1.0"
#define FIXGEO_INTERFACE UINT64_C(0x36f27a443c40c1dd)

// How a call ended. A negative status is an error, and `fixgeo_last_error` gives its cause.
enum FixgeoStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The call is done.
    FIXGEO_STATUS_OK = 0,
    // The call is done, and there is no such thing: a ray missed, or an id is not in use.
    FIXGEO_STATUS_NONE = 1,
    // A pointer or a handle is null.
    FIXGEO_STATUS_NULL_POINTER = -1,
    // An argument is not one that the call takes.
    FIXGEO_STATUS_BAD_ARGUMENT = -2,
    // An index, an id or a number is outside its range.
    FIXGEO_STATUS_OUT_OF_RANGE = -3,
    // The list does not fit. `count` has the capacity that it needs.
    FIXGEO_STATUS_SHORT_BUFFER = -4,
    // A divisor is zero.
    FIXGEO_STATUS_DIVIDE_BY_ZERO = -5,
    // Text cannot be parsed.
    FIXGEO_STATUS_BAD_TEXT = -6,
    // Saved bytes are damaged, or are those of another kind of owner.
    FIXGEO_STATUS_BAD_DATA = -7,
    // The handle has been freed, or never was one.
    FIXGEO_STATUS_FREED = -8,
    // One thread is changing an owner that another is using.
    FIXGEO_STATUS_BUSY = -9,
    // The library is at fault. Please report it, and free the owners that the call was changing.
    FIXGEO_STATUS_PANIC = -10,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FixgeoStatus FixgeoStatus;
#else
typedef int32_t FixgeoStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How near two shapes are, with nothing rounded.
enum FixgeoContact
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // They share no point.
    FIXGEO_CONTACT_APART,
    // They share a point, but a move as small as you like would part them.
    FIXGEO_CONTACT_TOUCHING,
    // No move under some length would part them.
    FIXGEO_CONTACT_OVERLAPPING,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FixgeoContact FixgeoContact;
#else
typedef uint32_t FixgeoContact;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What an agent is doing.
enum FixgeoAgentStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It has no order, and steps aside for allies.
    FIXGEO_AGENT_STATUS_IDLE,
    // It holds its position, and is never pushed.
    FIXGEO_AGENT_STATUS_HOLDING,
    // It is on its way, perhaps in a queue, or is getting out of something that it overlaps.
    FIXGEO_AGENT_STATUS_MOVING,
    // It has reached its goal or the group that stands there, or it is in range of its quarry.
    FIXGEO_AGENT_STATUS_ARRIVED,
    // The map, foes or holders keep it from its goal. It goes on by itself when they no longer do.
    FIXGEO_AGENT_STATUS_BLOCKED,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FixgeoAgentStatus FixgeoAgentStatus;
#else
typedef uint32_t FixgeoAgentStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Says which field of a shape's `geometry` holds it.
enum FixgeoKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    FIXGEO_KIND_SPHERE,
    FIXGEO_KIND_CAPSULE,
    FIXGEO_KIND_SEGMENT,
    FIXGEO_KIND_TRIANGLE,
    FIXGEO_KIND_AABB,
    FIXGEO_KIND_OBB,
    FIXGEO_KIND_PLANE,
    FIXGEO_KIND_RAY,
    FIXGEO_KIND_LINE,
    FIXGEO_KIND_SECTOR,
    FIXGEO_KIND_OWNER,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FixgeoKind FixgeoKind;
#else
typedef uint32_t FixgeoKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What an owner is.
enum FixgeoOwnerKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    FIXGEO_OWNER_KIND_HULL2,
    FIXGEO_OWNER_KIND_HULL3,
    FIXGEO_OWNER_KIND_POLYGON2,
    FIXGEO_OWNER_KIND_WALLS2,
    FIXGEO_OWNER_KIND_TILES2,
    FIXGEO_OWNER_KIND_MESH3,
    FIXGEO_OWNER_KIND_SCENE2,
    FIXGEO_OWNER_KIND_SCENE3,
    FIXGEO_OWNER_KIND_NAV_MESH,
    FIXGEO_OWNER_KIND_CROWD,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FixgeoOwnerKind FixgeoOwnerKind;
#else
typedef uint32_t FixgeoOwnerKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The axes of three turns. Where y is up, YXZ is yaw, pitch and roll.
enum FixgeoEulerOrder
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    FIXGEO_EULER_ORDER_XYZ,
    FIXGEO_EULER_ORDER_XZY,
    FIXGEO_EULER_ORDER_YXZ,
    FIXGEO_EULER_ORDER_YZX,
    FIXGEO_EULER_ORDER_ZXY,
    FIXGEO_EULER_ORDER_ZYX,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FixgeoEulerOrder FixgeoEulerOrder;
#else
typedef uint32_t FixgeoEulerOrder;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The Rust type that an integer has in a checksum.
enum FixgeoInteger
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    FIXGEO_INTEGER_BOOL,
    FIXGEO_INTEGER_U8,
    FIXGEO_INTEGER_U16,
    FIXGEO_INTEGER_U32,
    FIXGEO_INTEGER_U64,
    FIXGEO_INTEGER_I8,
    FIXGEO_INTEGER_I16,
    FIXGEO_INTEGER_I32,
    FIXGEO_INTEGER_I64,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FixgeoInteger FixgeoInteger;
#else
typedef uint32_t FixgeoInteger;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A way to hold items in a checksum.
enum FixgeoGroup
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // A struct, a tuple, an array or a list.
    FIXGEO_GROUP_LIST,
    // An `Option`, with one item or none.
    FIXGEO_GROUP_OPTION,
    // A variant of an enum, with one item or none. Put several fields in a list.
    FIXGEO_GROUP_VARIANT,
    // Keys and values in turn. The order of the entries does not count.
    FIXGEO_GROUP_MAP,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FixgeoGroup FixgeoGroup;
#else
typedef uint32_t FixgeoGroup;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A number with 32 whole bits and 32 fraction bits.
typedef struct FixgeoFx {
    // The number times 2^32.
    int64_t bits;
} FixgeoFx;

// A point or a direction in two dimensions.
typedef struct FixgeoVec2 {
    struct FixgeoFx x;
    struct FixgeoFx y;
} FixgeoVec2;

// A handle to a hull, a polygon, a level, a scene, a map or a crowd. Give it to `fixgeo_free` when you are done.
typedef struct FixgeoOwner {
    // Zero is null. The bits differ between runs, so keep them out of a game's state.
    uint64_t handle;
} FixgeoOwner;

// A point or a direction in three dimensions.
typedef struct FixgeoVec3 {
    struct FixgeoFx x;
    struct FixgeoFx y;
    struct FixgeoFx z;
} FixgeoVec3;

// The points between two ends. As a cast it goes from `a` to `b`.
typedef struct FixgeoSegment2 {
    struct FixgeoVec2 a;
    struct FixgeoVec2 b;
} FixgeoSegment2;

// A square of a tile map.
typedef struct FixgeoCell {
    int32_t column;
    int32_t row;
} FixgeoCell;

// A box along the axes, between two corners.
typedef struct FixgeoAabb2 {
    struct FixgeoVec2 min;
    struct FixgeoVec2 max;
} FixgeoAabb2;

// The points within `radius` of a centre.
typedef struct FixgeoSphere2 {
    struct FixgeoVec2 center;
    struct FixgeoFx radius;
} FixgeoSphere2;

// The points within `radius` of a segment.
typedef struct FixgeoCapsule2 {
    struct FixgeoVec2 a;
    struct FixgeoVec2 b;
    struct FixgeoFx radius;
} FixgeoCapsule2;

// A filled triangle.
typedef struct FixgeoTriangle2 {
    struct FixgeoVec2 a;
    struct FixgeoVec2 b;
    struct FixgeoVec2 c;
} FixgeoTriangle2;

// A turned box. Each half axis leads from its centre to the middle of a side.
typedef struct FixgeoObb2 {
    struct FixgeoVec2 center;
    struct FixgeoVec2 half_x;
    struct FixgeoVec2 half_y;
} FixgeoObb2;

// An endless, thin, flat surface.
typedef struct FixgeoPlane2 {
    struct FixgeoVec2 point;
    struct FixgeoVec2 normal;
} FixgeoPlane2;

// Half of a line. Its direction has any length.
typedef struct FixgeoRay2 {
    struct FixgeoVec2 origin;
    struct FixgeoVec2 direction;
} FixgeoRay2;

// A line with no ends. Its direction has any length.
typedef struct FixgeoLine2 {
    struct FixgeoVec2 point;
    struct FixgeoVec2 direction;
} FixgeoLine2;

// An angle. It does not wrap by itself.
typedef struct FixgeoAngle {
    // The angle in ten-millionths of a degree.
    int64_t bits;
} FixgeoAngle;

// A fan or a cone: the points within `range` of an apex, and within a half angle of `forward`.
typedef struct FixgeoSector2 {
    struct FixgeoVec2 apex;
    struct FixgeoVec2 forward;
    struct FixgeoAngle half_angle;
    struct FixgeoFx range;
} FixgeoSector2;

// An owner as a shape. Of a scene it can show only some, and with every flag zero it shows all.
typedef struct FixgeoView {
    struct FixgeoOwner owner;
    // If `has_except` is not zero, the shape with this id is left out.
    uint32_t except;
    // If `has_layers` is not zero, only the shapes on any of these layers are shown.
    uint32_t layers;
    uint8_t has_except;
    uint8_t has_layers;
} FixgeoView;

// The fields of a shape of any kind.
typedef union FixgeoGeometry2 {
    struct FixgeoSphere2 sphere;
    struct FixgeoCapsule2 capsule;
    struct FixgeoSegment2 segment;
    struct FixgeoTriangle2 triangle;
    struct FixgeoAabb2 aabb;
    struct FixgeoObb2 obb;
    struct FixgeoPlane2 plane;
    struct FixgeoRay2 ray;
    struct FixgeoLine2 line;
    struct FixgeoSector2 sector;
    struct FixgeoView owner;
} FixgeoGeometry2;

// Any shape, level or scene.
typedef struct FixgeoShape2 {
    // A `Kind`.
    uint32_t kind;
    union FixgeoGeometry2 geometry;
} FixgeoShape2;

// Names what a query found, or what a move met.
typedef struct FixgeoPart {
    // The shape's id in the scene. A target that is not a scene is 0.
    uint32_t id;
    // The triangle, wall, cell or polygon edge, and otherwise 0.
    uint32_t index;
} FixgeoPart;

// How far a shape could go, and what was in the way.
typedef struct FixgeoMovement2 {
    // What to add to the shape's position.
    struct FixgeoVec2 offset;
    // The outward unit normal of what blocked it, if `is_blocked`.
    struct FixgeoVec2 normal;
    // What that normal belongs to, if `is_blocked`.
    struct FixgeoPart blocker;
    // What a walker ends standing on, if `is_grounded`.
    struct FixgeoPart ground;
    bool is_blocked;
    bool is_grounded;
    // Whether something overhead cut a walker's rise short.
    bool hit_ceiling;
} FixgeoMovement2;

// The settings of a character. Gravity and jumps are part of the motion that you pass.
typedef struct FixgeoWalker2 {
    // It has any length.
    struct FixgeoVec2 up;
    // The steepest slope that it climbs and stands on.
    struct FixgeoAngle max_slope;
    // The tallest stair that it climbs.
    struct FixgeoFx step_height;
    // How far down it follows the ground.
    struct FixgeoFx snap_distance;
} FixgeoWalker2;

// The points within `radius` of a centre.
typedef struct FixgeoSphere3 {
    struct FixgeoVec3 center;
    struct FixgeoFx radius;
} FixgeoSphere3;

// The points within `radius` of a segment.
typedef struct FixgeoCapsule3 {
    struct FixgeoVec3 a;
    struct FixgeoVec3 b;
    struct FixgeoFx radius;
} FixgeoCapsule3;

// The points between two ends. As a cast it goes from `a` to `b`.
typedef struct FixgeoSegment3 {
    struct FixgeoVec3 a;
    struct FixgeoVec3 b;
} FixgeoSegment3;

// A filled triangle.
typedef struct FixgeoTriangle3 {
    struct FixgeoVec3 a;
    struct FixgeoVec3 b;
    struct FixgeoVec3 c;
} FixgeoTriangle3;

// A box along the axes, between two corners.
typedef struct FixgeoAabb3 {
    struct FixgeoVec3 min;
    struct FixgeoVec3 max;
} FixgeoAabb3;

// A turned box. Each half axis leads from its centre to the middle of a face.
typedef struct FixgeoObb3 {
    struct FixgeoVec3 center;
    struct FixgeoVec3 half_x;
    struct FixgeoVec3 half_y;
    struct FixgeoVec3 half_z;
} FixgeoObb3;

// An endless, thin, flat surface.
typedef struct FixgeoPlane3 {
    struct FixgeoVec3 point;
    struct FixgeoVec3 normal;
} FixgeoPlane3;

// Half of a line. Its direction has any length.
typedef struct FixgeoRay3 {
    struct FixgeoVec3 origin;
    struct FixgeoVec3 direction;
} FixgeoRay3;

// A line with no ends. Its direction has any length.
typedef struct FixgeoLine3 {
    struct FixgeoVec3 point;
    struct FixgeoVec3 direction;
} FixgeoLine3;

// A fan or a cone: the points within `range` of an apex, and within a half angle of `forward`.
typedef struct FixgeoSector3 {
    struct FixgeoVec3 apex;
    struct FixgeoVec3 forward;
    struct FixgeoAngle half_angle;
    struct FixgeoFx range;
} FixgeoSector3;

// The fields of a shape of any kind.
typedef union FixgeoGeometry3 {
    struct FixgeoSphere3 sphere;
    struct FixgeoCapsule3 capsule;
    struct FixgeoSegment3 segment;
    struct FixgeoTriangle3 triangle;
    struct FixgeoAabb3 aabb;
    struct FixgeoObb3 obb;
    struct FixgeoPlane3 plane;
    struct FixgeoRay3 ray;
    struct FixgeoLine3 line;
    struct FixgeoSector3 sector;
    struct FixgeoView owner;
} FixgeoGeometry3;

// Any shape, level or scene.
typedef struct FixgeoShape3 {
    // A `Kind`.
    uint32_t kind;
    union FixgeoGeometry3 geometry;
} FixgeoShape3;

// How far a shape could go, and what was in the way.
typedef struct FixgeoMovement3 {
    // What to add to the shape's position.
    struct FixgeoVec3 offset;
    // The outward unit normal of what blocked it, if `is_blocked`.
    struct FixgeoVec3 normal;
    // What that normal belongs to, if `is_blocked`.
    struct FixgeoPart blocker;
    // What a walker ends standing on, if `is_grounded`.
    struct FixgeoPart ground;
    bool is_blocked;
    bool is_grounded;
    // Whether something overhead cut a walker's rise short.
    bool hit_ceiling;
} FixgeoMovement3;

// The settings of a character. Gravity and jumps are part of the motion that you pass.
typedef struct FixgeoWalker3 {
    // It has any length.
    struct FixgeoVec3 up;
    // The steepest slope that it climbs and stands on.
    struct FixgeoAngle max_slope;
    // The tallest stair that it climbs.
    struct FixgeoFx step_height;
    // How far down it follows the ground.
    struct FixgeoFx snap_distance;
} FixgeoWalker3;

// The shortest move that leaves one shape only touching another.
typedef struct FixgeoSeparation2 {
    // The unit vector to move along.
    struct FixgeoVec2 direction;
    // How far to move.
    struct FixgeoFx depth;
} FixgeoSeparation2;

// The shortest move that leaves one shape only touching another.
typedef struct FixgeoSeparation3 {
    // The unit vector to move along.
    struct FixgeoVec3 direction;
    // How far to move.
    struct FixgeoFx depth;
} FixgeoSeparation3;

// Where a ray or a segment first meets something.
typedef struct FixgeoHit2 {
    struct FixgeoPart part;
    // The length from the start to the hit: zero if it starts inside.
    struct FixgeoFx distance;
    struct FixgeoVec2 point;
    // The outward unit normal, or zero if it starts inside.
    struct FixgeoVec2 normal;
} FixgeoHit2;

// Where a moving shape first touches something.
typedef struct FixgeoSweepHit2 {
    struct FixgeoPart part;
    // How far the shape has moved: zero if it starts touching or overlapping.
    struct FixgeoFx distance;
    // Where its centre is then.
    struct FixgeoVec2 center;
    // Where they touch.
    struct FixgeoVec2 point;
    // The target's outward unit normal, or zero if it starts touching or overlapping.
    struct FixgeoVec2 normal;
} FixgeoSweepHit2;

// Something near a point.
typedef struct FixgeoNearby2 {
    struct FixgeoPart part;
    // Its closest point.
    struct FixgeoVec2 point;
    struct FixgeoFx distance;
} FixgeoNearby2;

// Where a ray or a segment first meets something.
typedef struct FixgeoHit3 {
    struct FixgeoPart part;
    // The length from the start to the hit: zero if it starts inside.
    struct FixgeoFx distance;
    struct FixgeoVec3 point;
    // The outward unit normal, or zero if it starts inside.
    struct FixgeoVec3 normal;
} FixgeoHit3;

// Where a moving shape first touches something.
typedef struct FixgeoSweepHit3 {
    struct FixgeoPart part;
    // How far the shape has moved: zero if it starts touching or overlapping.
    struct FixgeoFx distance;
    // Where its centre is then.
    struct FixgeoVec3 center;
    // Where they touch.
    struct FixgeoVec3 point;
    // The target's outward unit normal, or zero if it starts touching or overlapping.
    struct FixgeoVec3 normal;
} FixgeoSweepHit3;

// Something near a point.
typedef struct FixgeoNearby3 {
    struct FixgeoPart part;
    // Its closest point.
    struct FixgeoVec3 point;
    struct FixgeoFx distance;
} FixgeoNearby3;

// Two shapes of a scene that share a point.
typedef struct FixgeoIdPair {
    uint32_t first;
    uint32_t second;
} FixgeoIdPair;

// A rotation, as a quaternion of any length.
typedef struct FixgeoQuat {
    struct FixgeoFx x;
    struct FixgeoFx y;
    struct FixgeoFx z;
    struct FixgeoFx w;
} FixgeoQuat;

// Three turns, each about an axis of the body as the turns before have left it.
typedef struct FixgeoEulerAngles {
    struct FixgeoAngle first;
    struct FixgeoAngle second;
    struct FixgeoAngle third;
} FixgeoEulerAngles;

// The whole state of a random generator. Copy it to save it.
typedef struct FixgeoRng {
    uint64_t s0;
    uint64_t s1;
    uint64_t s2;
    uint64_t s3;
} FixgeoRng;

// How to hit a target.
typedef struct FixgeoShot2 {
    // How long the flight takes.
    struct FixgeoFx time;
    // The velocity to launch with.
    struct FixgeoVec2 velocity;
} FixgeoShot2;

// How to hit a target.
typedef struct FixgeoShot3 {
    // How long the flight takes.
    struct FixgeoFx time;
    // The velocity to launch with.
    struct FixgeoVec3 velocity;
} FixgeoShot3;

// A copy of a crowd's agent, as it is now.
typedef struct FixgeoAgent {
    struct FixgeoVec2 position;
    // Exactly how far it moved in the last tick, by its own will or not.
    struct FixgeoVec2 velocity;
    struct FixgeoFx radius;
    // The most that it moves in a tick.
    struct FixgeoFx speed;
    uint32_t id;
    uint32_t team;
    FixgeoAgentStatus status;
    // Whether it is on its way, or is blocked and about to try again.
    bool is_moving;
} FixgeoAgent;

// What there is to say of a route, beside its points.
typedef struct FixgeoRoute {
    // The sum of the legs' lengths.
    struct FixgeoFx length;
    // Whether it gets to the goal, and not just as near as it can.
    bool is_complete;
} FixgeoRoute;

// A handle to a checksum that is being built. Give it to `fixgeo_builder_free` when you are done.
typedef struct FixgeoBuilder {
    uint64_t handle;
} FixgeoBuilder;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Returns the cause of this thread's last error, in UTF-8. It is valid until the thread's next one.
const char *fixgeo_last_error(void);

// Returns the release, such as "0.1.0".
const char *fixgeo_version(void);

// Returns a hash of the release and of every declaration. Make no other call unless it equals
// `FIXGEO_INTERFACE`.
uint64_t fixgeo_interface(void);

// Returns the latest version of the fingerprint. Every one from 1 to this is known.
uint32_t fixgeo_fingerprint_version(void);

// Computes for a few milliseconds, and gives a checksum of the results. An unknown version has none.
FixgeoStatus fixgeo_fingerprint(uint32_t version, uint64_t *result);

// Gives what `fixgeo_fingerprint` does on a sound machine.
FixgeoStatus fixgeo_expected_fingerprint(uint32_t version, uint64_t *result);

// Makes the smallest convex shape that holds some points.
FixgeoStatus fixgeo_hull2_new(const struct FixgeoVec2 *points, size_t points_length, struct FixgeoOwner *result);

// Makes the smallest convex shape that holds some points.
FixgeoStatus fixgeo_hull3_new(const struct FixgeoVec3 *points, size_t points_length, struct FixgeoOwner *result);

// Makes a level of thin, two-sided triangles. Each is three indices into the corners.
FixgeoStatus fixgeo_mesh3_new(const struct FixgeoVec3 *corners,
                              size_t corners_length,
                              const uint32_t *indices,
                              size_t indices_length,
                              struct FixgeoOwner *result);

// Makes the ground of a height map, with y up. Its rows of `columns` heights run along x.
FixgeoStatus fixgeo_mesh3_from_height_map(const struct FixgeoFx *heights,
                                          size_t heights_length,
                                          size_t columns,
                                          struct FixgeoVec3 origin,
                                          struct FixgeoVec2 cell_size,
                                          struct FixgeoOwner *result);

// Makes a level of thin walls.
FixgeoStatus fixgeo_walls2_new(const struct FixgeoSegment2 *segments,
                               size_t segments_length,
                               struct FixgeoOwner *result);

// Makes a solid polygon, which may be concave.
FixgeoStatus fixgeo_polygon2_new(const struct FixgeoVec2 *corners, size_t corners_length, struct FixgeoOwner *result);

// Makes a grid of square cells, row by row from `origin`. A byte that is not zero is solid.
FixgeoStatus fixgeo_tiles2_new(const uint8_t *solid,
                               size_t solid_length,
                               size_t columns,
                               struct FixgeoVec2 origin,
                               struct FixgeoFx cell_size,
                               struct FixgeoOwner *result);

// Gives whether a cell is solid. All that is off the map is open.
FixgeoStatus fixgeo_tiles2_is_solid(struct FixgeoOwner tiles, struct FixgeoCell cell, bool *result);

// Fills or opens a cell.
FixgeoStatus fixgeo_tiles2_set_solid(struct FixgeoOwner tiles, struct FixgeoCell cell, bool is_solid);

// Gives the cell that holds a point, if it is on the map.
FixgeoStatus fixgeo_tiles2_cell_at(struct FixgeoOwner tiles, struct FixgeoVec2 point, struct FixgeoCell *result);

// Gives the cell that a part names by its index.
FixgeoStatus fixgeo_tiles2_cell(struct FixgeoOwner tiles, uint32_t index, struct FixgeoCell *result);

// Gives the square of a cell.
FixgeoStatus fixgeo_tiles2_cell_box(struct FixgeoOwner tiles, struct FixgeoCell cell, struct FixgeoAabb2 *result);

// Lists the cells that a convex shape covers, without those that it only touches.
FixgeoStatus fixgeo_tiles2_cells_under(struct FixgeoOwner tiles,
                                       const struct FixgeoShape2 *shape,
                                       struct FixgeoCell *results,
                                       size_t capacity,
                                       size_t *count);

// Lists the cells that one cell sees, within `range` cells.
FixgeoStatus fixgeo_tiles2_field_of_view(struct FixgeoOwner tiles,
                                         struct FixgeoCell eye,
                                         uint32_t range,
                                         struct FixgeoCell *results,
                                         size_t capacity,
                                         size_t *count);

// Moves a sphere, a capsule or a box straight, up to the first thing in the way.
FixgeoStatus fixgeo_move_and_collide2(const struct FixgeoShape2 *shape,
                                      struct FixgeoVec2 motion,
                                      const struct FixgeoShape2 *target,
                                      struct FixgeoMovement2 *result);

// Moves it, and spends the rest of the motion along what it meets.
FixgeoStatus fixgeo_move_and_slide2(const struct FixgeoShape2 *shape,
                                    struct FixgeoVec2 motion,
                                    const struct FixgeoShape2 *target,
                                    struct FixgeoMovement2 *result);

// Gives the offset to a free place nearby. There is none if the shape is crushed.
FixgeoStatus fixgeo_push_out2(const struct FixgeoShape2 *shape,
                              const struct FixgeoShape2 *target,
                              struct FixgeoVec2 *result);

// Moves a sphere, a capsule or a box along the axes over slopes and stairs.
FixgeoStatus fixgeo_walk2(const struct FixgeoWalker2 *walker,
                          const struct FixgeoShape2 *body,
                          struct FixgeoVec2 motion,
                          const struct FixgeoShape2 *target,
                          struct FixgeoMovement2 *result);

// Walks among one-way platforms, which have these ids. It can jump up through them, and if
// `is_dropping` it falls through them too.
FixgeoStatus fixgeo_platformer_walk2(const struct FixgeoWalker2 *walker,
                                     const struct FixgeoShape2 *body,
                                     struct FixgeoVec2 motion,
                                     const struct FixgeoShape2 *target,
                                     const uint32_t *one_way,
                                     size_t one_way_length,
                                     bool is_dropping,
                                     bool stops_at_ceilings,
                                     struct FixgeoMovement2 *result);

// Moves a sphere, a capsule or a box straight, up to the first thing in the way.
FixgeoStatus fixgeo_move_and_collide3(const struct FixgeoShape3 *shape,
                                      struct FixgeoVec3 motion,
                                      const struct FixgeoShape3 *target,
                                      struct FixgeoMovement3 *result);

// Moves it, and spends the rest of the motion along what it meets.
FixgeoStatus fixgeo_move_and_slide3(const struct FixgeoShape3 *shape,
                                    struct FixgeoVec3 motion,
                                    const struct FixgeoShape3 *target,
                                    struct FixgeoMovement3 *result);

// Gives the offset to a free place nearby. There is none if the shape is crushed.
FixgeoStatus fixgeo_push_out3(const struct FixgeoShape3 *shape,
                              const struct FixgeoShape3 *target,
                              struct FixgeoVec3 *result);

// Moves a sphere, a capsule or a box along the axes over slopes and stairs.
FixgeoStatus fixgeo_walk3(const struct FixgeoWalker3 *walker,
                          const struct FixgeoShape3 *body,
                          struct FixgeoVec3 motion,
                          const struct FixgeoShape3 *target,
                          struct FixgeoMovement3 *result);

// Walks among one-way platforms, which have these ids. It can jump up through them, and if
// `is_dropping` it falls through them too.
FixgeoStatus fixgeo_platformer_walk3(const struct FixgeoWalker3 *walker,
                                     const struct FixgeoShape3 *body,
                                     struct FixgeoVec3 motion,
                                     const struct FixgeoShape3 *target,
                                     const uint32_t *one_way,
                                     size_t one_way_length,
                                     bool is_dropping,
                                     bool stops_at_ceilings,
                                     struct FixgeoMovement3 *result);

// Gives whether a convex shape, a sector or a polygon shares a point with a target.
FixgeoStatus fixgeo_intersects2(const struct FixgeoShape2 *zone, const struct FixgeoShape2 *target, bool *result);

// Gives how near a convex shape is to another, or to a plane.
FixgeoStatus fixgeo_contact2(const struct FixgeoShape2 *a, const struct FixgeoShape2 *b, FixgeoContact *result);

// Gives the gap between a convex shape and another, or a plane.
FixgeoStatus fixgeo_distance_to2(const struct FixgeoShape2 *a, const struct FixgeoShape2 *b, struct FixgeoFx *result);

// Gives the two ends of that gap, if the shapes are apart.
FixgeoStatus fixgeo_closest_points2(const struct FixgeoShape2 *a,
                                    const struct FixgeoShape2 *b,
                                    struct FixgeoSegment2 *result);

// Gives where the shapes touch, if they meet.
FixgeoStatus fixgeo_contact_point2(const struct FixgeoShape2 *a,
                                   const struct FixgeoShape2 *b,
                                   struct FixgeoVec2 *result);

// Gives the shortest move of `a` that leaves it only touching, if the shapes meet.
FixgeoStatus fixgeo_separation2(const struct FixgeoShape2 *a,
                                const struct FixgeoShape2 *b,
                                struct FixgeoSeparation2 *result);

// Gives an offset of `a` that really frees it. A rounded separation may not.
FixgeoStatus fixgeo_way_out_of2(const struct FixgeoShape2 *a, const struct FixgeoShape2 *b, struct FixgeoVec2 *result);

// Gives whether a convex shape, a sector or a polygon shares a point with a target.
FixgeoStatus fixgeo_intersects3(const struct FixgeoShape3 *zone, const struct FixgeoShape3 *target, bool *result);

// Gives how near a convex shape is to another, or to a plane.
FixgeoStatus fixgeo_contact3(const struct FixgeoShape3 *a, const struct FixgeoShape3 *b, FixgeoContact *result);

// Gives the gap between a convex shape and another, or a plane.
FixgeoStatus fixgeo_distance_to3(const struct FixgeoShape3 *a, const struct FixgeoShape3 *b, struct FixgeoFx *result);

// Gives the two ends of that gap, if the shapes are apart.
FixgeoStatus fixgeo_closest_points3(const struct FixgeoShape3 *a,
                                    const struct FixgeoShape3 *b,
                                    struct FixgeoSegment3 *result);

// Gives where the shapes touch, if they meet.
FixgeoStatus fixgeo_contact_point3(const struct FixgeoShape3 *a,
                                   const struct FixgeoShape3 *b,
                                   struct FixgeoVec3 *result);

// Gives the shortest move of `a` that leaves it only touching, if the shapes meet.
FixgeoStatus fixgeo_separation3(const struct FixgeoShape3 *a,
                                const struct FixgeoShape3 *b,
                                struct FixgeoSeparation3 *result);

// Gives an offset of `a` that really frees it. A rounded separation may not.
FixgeoStatus fixgeo_way_out_of3(const struct FixgeoShape3 *a, const struct FixgeoShape3 *b, struct FixgeoVec3 *result);

// Gives the first hit of a ray or a segment, if there is one. A tie goes to the lowest part.
FixgeoStatus fixgeo_first_hit2(const struct FixgeoShape2 *target,
                               const struct FixgeoShape2 *cast,
                               struct FixgeoHit2 *result);

// Gives whether a ray or a segment hits anything: whether sight is blocked.
FixgeoStatus fixgeo_any_hit2(const struct FixgeoShape2 *target, const struct FixgeoShape2 *cast, bool *result);

// Lists the first hit on each part, the earliest first.
FixgeoStatus fixgeo_all_hits2(const struct FixgeoShape2 *target,
                              const struct FixgeoShape2 *cast,
                              struct FixgeoHit2 *results,
                              size_t capacity,
                              size_t *count);

// Gives what a sphere, a capsule or a box touches first while it moves by `motion`.
FixgeoStatus fixgeo_sweep2(const struct FixgeoShape2 *shape,
                           struct FixgeoVec2 motion,
                           const struct FixgeoShape2 *target,
                           struct FixgeoSweepHit2 *result);

// Lists the parts that share a point with a convex shape, a sector or a polygon, in order.
FixgeoStatus fixgeo_intersecting2(const struct FixgeoShape2 *target,
                                  const struct FixgeoShape2 *zone,
                                  struct FixgeoPart *results,
                                  size_t capacity,
                                  size_t *count);

// Lists the parts that a convex shape overlaps, and does not only touch, in order.
FixgeoStatus fixgeo_overlapping2(const struct FixgeoShape2 *target,
                                 const struct FixgeoShape2 *shape,
                                 struct FixgeoPart *results,
                                 size_t capacity,
                                 size_t *count);

// Gives whether a convex shape overlaps any part, and does not only touch it.
FixgeoStatus fixgeo_overlaps2(const struct FixgeoShape2 *target, const struct FixgeoShape2 *shape, bool *result);

// Gives the nearest part to `point`, if one is at most `range` away.
FixgeoStatus fixgeo_nearest_within2(const struct FixgeoShape2 *target,
                                    struct FixgeoVec2 point,
                                    struct FixgeoFx range,
                                    struct FixgeoNearby2 *result);

// Lists the parts that are at most `range` from `point`, the nearest first.
FixgeoStatus fixgeo_all_within2(const struct FixgeoShape2 *target,
                                struct FixgeoVec2 point,
                                struct FixgeoFx range,
                                struct FixgeoNearby2 *results,
                                size_t capacity,
                                size_t *count);

// Gives the first hit of a ray or a segment, if there is one. A tie goes to the lowest part.
FixgeoStatus fixgeo_first_hit3(const struct FixgeoShape3 *target,
                               const struct FixgeoShape3 *cast,
                               struct FixgeoHit3 *result);

// Gives whether a ray or a segment hits anything: whether sight is blocked.
FixgeoStatus fixgeo_any_hit3(const struct FixgeoShape3 *target, const struct FixgeoShape3 *cast, bool *result);

// Lists the first hit on each part, the earliest first.
FixgeoStatus fixgeo_all_hits3(const struct FixgeoShape3 *target,
                              const struct FixgeoShape3 *cast,
                              struct FixgeoHit3 *results,
                              size_t capacity,
                              size_t *count);

// Gives what a sphere, a capsule or a box touches first while it moves by `motion`.
FixgeoStatus fixgeo_sweep3(const struct FixgeoShape3 *shape,
                           struct FixgeoVec3 motion,
                           const struct FixgeoShape3 *target,
                           struct FixgeoSweepHit3 *result);

// Lists the parts that share a point with a convex shape, a sector or a polygon, in order.
FixgeoStatus fixgeo_intersecting3(const struct FixgeoShape3 *target,
                                  const struct FixgeoShape3 *zone,
                                  struct FixgeoPart *results,
                                  size_t capacity,
                                  size_t *count);

// Lists the parts that a convex shape overlaps, and does not only touch, in order.
FixgeoStatus fixgeo_overlapping3(const struct FixgeoShape3 *target,
                                 const struct FixgeoShape3 *shape,
                                 struct FixgeoPart *results,
                                 size_t capacity,
                                 size_t *count);

// Gives whether a convex shape overlaps any part, and does not only touch it.
FixgeoStatus fixgeo_overlaps3(const struct FixgeoShape3 *target, const struct FixgeoShape3 *shape, bool *result);

// Gives the nearest part to `point`, if one is at most `range` away.
FixgeoStatus fixgeo_nearest_within3(const struct FixgeoShape3 *target,
                                    struct FixgeoVec3 point,
                                    struct FixgeoFx range,
                                    struct FixgeoNearby3 *result);

// Lists the parts that are at most `range` from `point`, the nearest first.
FixgeoStatus fixgeo_all_within3(const struct FixgeoShape3 *target,
                                struct FixgeoVec3 point,
                                struct FixgeoFx range,
                                struct FixgeoNearby3 *results,
                                size_t capacity,
                                size_t *count);

// Gives whether `point` is in the shape or on its surface.
FixgeoStatus fixgeo_contains2(const struct FixgeoShape2 *shape, struct FixgeoVec2 point, bool *result);

// Gives the distance to `point`. That of an empty level or scene is the greatest number.
FixgeoStatus fixgeo_distance2(const struct FixgeoShape2 *shape, struct FixgeoVec2 point, struct FixgeoFx *result);

// Gives whether `point` is at most `range` from the shape.
FixgeoStatus fixgeo_is_within2(const struct FixgeoShape2 *shape,
                               struct FixgeoVec2 point,
                               struct FixgeoFx range,
                               bool *result);

// Gives the shape's closest point to `point`. An empty level or scene has none.
FixgeoStatus fixgeo_closest_point2(const struct FixgeoShape2 *shape,
                                   struct FixgeoVec2 point,
                                   struct FixgeoVec2 *result);

// Gives the smallest box round a sector, or round what a scene could hold. A plane or an empty
// level has none.
FixgeoStatus fixgeo_bounding_box2(const struct FixgeoShape2 *shape, struct FixgeoAabb2 *result);

// Gives whether `point` is in the shape or on its surface.
FixgeoStatus fixgeo_contains3(const struct FixgeoShape3 *shape, struct FixgeoVec3 point, bool *result);

// Gives the distance to `point`. That of an empty level or scene is the greatest number.
FixgeoStatus fixgeo_distance3(const struct FixgeoShape3 *shape, struct FixgeoVec3 point, struct FixgeoFx *result);

// Gives whether `point` is at most `range` from the shape.
FixgeoStatus fixgeo_is_within3(const struct FixgeoShape3 *shape,
                               struct FixgeoVec3 point,
                               struct FixgeoFx range,
                               bool *result);

// Gives the shape's closest point to `point`. An empty level or scene has none.
FixgeoStatus fixgeo_closest_point3(const struct FixgeoShape3 *shape,
                                   struct FixgeoVec3 point,
                                   struct FixgeoVec3 *result);

// Gives the smallest box round a sector, or round what a scene could hold. A plane or an empty
// level has none.
FixgeoStatus fixgeo_bounding_box3(const struct FixgeoShape3 *shape, struct FixgeoAabb3 *result);

// Makes an empty scene: a changing set of shapes under your own ids.
FixgeoStatus fixgeo_scene2_new(struct FixgeoOwner *result);

// Adds a convex shape, a plane, a polygon or a level, or replaces the one with this id. The scene
// keeps its own copy.
FixgeoStatus fixgeo_scene2_insert(struct FixgeoOwner scene, uint32_t id, const struct FixgeoShape2 *shape);

// Removes a shape, and gives whether there was one.
FixgeoStatus fixgeo_scene2_remove(struct FixgeoOwner scene, uint32_t id, bool *result);

// Moves a shape.
FixgeoStatus fixgeo_scene2_move_by(struct FixgeoOwner scene, uint32_t id, struct FixgeoVec2 offset);

// Puts a shape on some of 32 layers, one for each bit that is set. A new shape is on the first alone.
FixgeoStatus fixgeo_scene2_set_layers(struct FixgeoOwner scene, uint32_t id, uint32_t layers);

// Gives the layers of a shape.
FixgeoStatus fixgeo_scene2_layers(struct FixgeoOwner scene, uint32_t id, uint32_t *result);

// Removes every shape.
FixgeoStatus fixgeo_scene2_clear(struct FixgeoOwner scene);

// Gives the number of shapes.
FixgeoStatus fixgeo_scene2_count(struct FixgeoOwner scene, size_t *result);

// Gives whether a shape has this id.
FixgeoStatus fixgeo_scene2_has(struct FixgeoOwner scene, uint32_t id, bool *result);

// Lists the ids, in order.
FixgeoStatus fixgeo_scene2_ids(struct FixgeoOwner scene, uint32_t *results, size_t capacity, size_t *count);

// Lists the shapes that share a point with a convex shape, a sector or a polygon, in order.
FixgeoStatus fixgeo_intersecting_ids2(const struct FixgeoShape2 *scene,
                                      const struct FixgeoShape2 *zone,
                                      uint32_t *results,
                                      size_t capacity,
                                      size_t *count);

// Lists the shapes that a convex shape overlaps, and does not only touch, in order.
FixgeoStatus fixgeo_overlapping_ids2(const struct FixgeoShape2 *scene,
                                     const struct FixgeoShape2 *shape,
                                     uint32_t *results,
                                     size_t capacity,
                                     size_t *count);

// Lists the `k` nearest shapes that are at most `range` from `point`, the nearest first.
FixgeoStatus fixgeo_k_nearest_within2(const struct FixgeoShape2 *scene,
                                      struct FixgeoVec2 point,
                                      struct FixgeoFx range,
                                      size_t k,
                                      struct FixgeoNearby2 *results,
                                      size_t capacity,
                                      size_t *count);

// Lists the shapes that share a point: the lower id first, in order.
FixgeoStatus fixgeo_pairs2(const struct FixgeoShape2 *scene,
                           struct FixgeoIdPair *results,
                           size_t capacity,
                           size_t *count);

// Lists the pairs whose first shape is on any of the `first` layers, and whose second is on any of
// the `second`.
FixgeoStatus fixgeo_pairs_between2(const struct FixgeoShape2 *scene,
                                   uint32_t first,
                                   uint32_t second,
                                   struct FixgeoIdPair *results,
                                   size_t capacity,
                                   size_t *count);

// Makes an empty scene: a changing set of shapes under your own ids.
FixgeoStatus fixgeo_scene3_new(struct FixgeoOwner *result);

// Adds a convex shape, a plane, a polygon or a level, or replaces the one with this id. The scene
// keeps its own copy.
FixgeoStatus fixgeo_scene3_insert(struct FixgeoOwner scene, uint32_t id, const struct FixgeoShape3 *shape);

// Removes a shape, and gives whether there was one.
FixgeoStatus fixgeo_scene3_remove(struct FixgeoOwner scene, uint32_t id, bool *result);

// Moves a shape.
FixgeoStatus fixgeo_scene3_move_by(struct FixgeoOwner scene, uint32_t id, struct FixgeoVec3 offset);

// Puts a shape on some of 32 layers, one for each bit that is set. A new shape is on the first alone.
FixgeoStatus fixgeo_scene3_set_layers(struct FixgeoOwner scene, uint32_t id, uint32_t layers);

// Gives the layers of a shape.
FixgeoStatus fixgeo_scene3_layers(struct FixgeoOwner scene, uint32_t id, uint32_t *result);

// Removes every shape.
FixgeoStatus fixgeo_scene3_clear(struct FixgeoOwner scene);

// Gives the number of shapes.
FixgeoStatus fixgeo_scene3_count(struct FixgeoOwner scene, size_t *result);

// Gives whether a shape has this id.
FixgeoStatus fixgeo_scene3_has(struct FixgeoOwner scene, uint32_t id, bool *result);

// Lists the ids, in order.
FixgeoStatus fixgeo_scene3_ids(struct FixgeoOwner scene, uint32_t *results, size_t capacity, size_t *count);

// Lists the shapes that share a point with a convex shape, a sector or a polygon, in order.
FixgeoStatus fixgeo_intersecting_ids3(const struct FixgeoShape3 *scene,
                                      const struct FixgeoShape3 *zone,
                                      uint32_t *results,
                                      size_t capacity,
                                      size_t *count);

// Lists the shapes that a convex shape overlaps, and does not only touch, in order.
FixgeoStatus fixgeo_overlapping_ids3(const struct FixgeoShape3 *scene,
                                     const struct FixgeoShape3 *shape,
                                     uint32_t *results,
                                     size_t capacity,
                                     size_t *count);

// Lists the `k` nearest shapes that are at most `range` from `point`, the nearest first.
FixgeoStatus fixgeo_k_nearest_within3(const struct FixgeoShape3 *scene,
                                      struct FixgeoVec3 point,
                                      struct FixgeoFx range,
                                      size_t k,
                                      struct FixgeoNearby3 *results,
                                      size_t capacity,
                                      size_t *count);

// Lists the shapes that share a point: the lower id first, in order.
FixgeoStatus fixgeo_pairs3(const struct FixgeoShape3 *scene,
                           struct FixgeoIdPair *results,
                           size_t capacity,
                           size_t *count);

// Lists the pairs whose first shape is on any of the `first` layers, and whose second is on any of
// the `second`.
FixgeoStatus fixgeo_pairs_between3(const struct FixgeoShape3 *scene,
                                   uint32_t first,
                                   uint32_t second,
                                   struct FixgeoIdPair *results,
                                   size_t capacity,
                                   size_t *count);

// Returns a box that is turned about its centre.
struct FixgeoObb2 fixgeo_obb2_new(struct FixgeoVec2 center, struct FixgeoVec2 half_size, struct FixgeoAngle rotation);

// Returns a box that is turned about its centre.
struct FixgeoObb3 fixgeo_obb3_new(struct FixgeoVec3 center, struct FixgeoVec3 half_size, struct FixgeoQuat rotation);

// Returns the angle of so many degrees.
struct FixgeoAngle fixgeo_angle_from_degrees(struct FixgeoFx degrees);

// Returns the angle of so many radians.
struct FixgeoAngle fixgeo_angle_from_radians(struct FixgeoFx radians);

// Returns the angle in degrees.
struct FixgeoFx fixgeo_angle_to_degrees(struct FixgeoAngle angle);

// Returns the angle in radians.
struct FixgeoFx fixgeo_angle_to_radians(struct FixgeoAngle angle);

// Returns `a + b`.
struct FixgeoAngle fixgeo_angle_add(struct FixgeoAngle a, struct FixgeoAngle b);

// Returns `a - b`.
struct FixgeoAngle fixgeo_angle_sub(struct FixgeoAngle a, struct FixgeoAngle b);

// Returns `angle * factor`.
struct FixgeoAngle fixgeo_angle_scale(struct FixgeoAngle angle, struct FixgeoFx factor);

// Returns the same heading, within a half turn of zero.
struct FixgeoAngle fixgeo_angle_wrapped(struct FixgeoAngle angle);

// Returns the same heading, from zero up to a full turn.
struct FixgeoAngle fixgeo_angle_wrapped_positive(struct FixgeoAngle angle);

// Returns the shortest turn from one heading to another.
struct FixgeoAngle fixgeo_angle_to(struct FixgeoAngle angle, struct FixgeoAngle target);

// Turns the short way toward `target`, by at most `max_angle`.
struct FixgeoAngle fixgeo_angle_rotate_towards(struct FixgeoAngle angle,
                                               struct FixgeoAngle target,
                                               struct FixgeoAngle max_angle);

// Returns the sine.
struct FixgeoFx fixgeo_angle_sin(struct FixgeoAngle angle);

// Returns the cosine.
struct FixgeoFx fixgeo_angle_cos(struct FixgeoAngle angle);

// Returns the tangent.
struct FixgeoFx fixgeo_angle_tan(struct FixgeoAngle angle);

// Returns the angle of the point (x, y).
struct FixgeoAngle fixgeo_angle_atan2(struct FixgeoFx y, struct FixgeoFx x);

// Returns the angle with this sine, which is clamped to [-1, 1].
struct FixgeoAngle fixgeo_angle_asin(struct FixgeoFx sine);

// Returns the angle with this cosine, which is clamped to [-1, 1].
struct FixgeoAngle fixgeo_angle_acos(struct FixgeoFx cosine);

// Gives `angle / divisor`.
FixgeoStatus fixgeo_angle_div(struct FixgeoAngle angle, int32_t divisor, struct FixgeoAngle *result);

// Returns a whole number, exactly.
struct FixgeoFx fixgeo_fx_from_int(int32_t value);

// Returns the nearest whole number.
int32_t fixgeo_fx_to_int(struct FixgeoFx x);

// Returns the greatest whole number that is not above `x`.
int32_t fixgeo_fx_floor_to_int(struct FixgeoFx x);

// Returns the nearest float, for drawing.
double fixgeo_fx_to_double(struct FixgeoFx x);

// Returns `a + b`.
struct FixgeoFx fixgeo_fx_add(struct FixgeoFx a, struct FixgeoFx b);

// Returns `a - b`.
struct FixgeoFx fixgeo_fx_sub(struct FixgeoFx a, struct FixgeoFx b);

// Returns `a * b`.
struct FixgeoFx fixgeo_fx_mul(struct FixgeoFx a, struct FixgeoFx b);

// Returns `a * b + c`, rounded once.
struct FixgeoFx fixgeo_fx_mul_add(struct FixgeoFx a, struct FixgeoFx b, struct FixgeoFx c);

// Returns the size of `x`.
struct FixgeoFx fixgeo_fx_abs(struct FixgeoFx x);

// Rounds down to a whole number.
struct FixgeoFx fixgeo_fx_floor(struct FixgeoFx x);

// Rounds up to a whole number.
struct FixgeoFx fixgeo_fx_ceil(struct FixgeoFx x);

// Rounds to the nearest whole number, and a tie to the even one.
struct FixgeoFx fixgeo_fx_round(struct FixgeoFx x);

// Returns the square root, or zero for a negative number.
struct FixgeoFx fixgeo_fx_sqrt(struct FixgeoFx x);

// Returns e to the power `x`.
struct FixgeoFx fixgeo_fx_exp(struct FixgeoFx x);

// Returns 2 to the power `x`.
struct FixgeoFx fixgeo_fx_exp2(struct FixgeoFx x);

// Returns the natural logarithm.
struct FixgeoFx fixgeo_fx_ln(struct FixgeoFx x);

// Returns the logarithm in base 2.
struct FixgeoFx fixgeo_fx_log2(struct FixgeoFx x);

// Returns `x` to a power.
struct FixgeoFx fixgeo_fx_pow(struct FixgeoFx x, struct FixgeoFx exponent);

// Returns the number a share `t` of the way from `a` to `b`. It does not clamp `t`.
struct FixgeoFx fixgeo_fx_lerp(struct FixgeoFx a, struct FixgeoFx b, struct FixgeoFx t);

// Returns the share of the way from `a` to `b` at which `value` lies.
struct FixgeoFx fixgeo_fx_inverse_lerp(struct FixgeoFx a, struct FixgeoFx b, struct FixgeoFx value);

// Goes from `x` toward `target` by at most `step`.
struct FixgeoFx fixgeo_fx_move_towards(struct FixgeoFx x, struct FixgeoFx target, struct FixgeoFx step);

// Gives `a / b`.
FixgeoStatus fixgeo_fx_div(struct FixgeoFx a, struct FixgeoFx b, struct FixgeoFx *result);

// Gives the remainder of `a / b`, with the sign of `a`.
FixgeoStatus fixgeo_fx_rem(struct FixgeoFx a, struct FixgeoFx b, struct FixgeoFx *result);

// Gives `a * b / divisor`, rounded once.
FixgeoStatus fixgeo_fx_mul_div(struct FixgeoFx a, struct FixgeoFx b, struct FixgeoFx divisor, struct FixgeoFx *result);

// Gives the nearest number to a float. It refuses one that is out of range or is not a number.
FixgeoStatus fixgeo_fx_from_double(double value, struct FixgeoFx *result);

// Returns the rotation by `angle` about `axis`.
struct FixgeoQuat fixgeo_quat_from_axis_angle(struct FixgeoVec3 axis, struct FixgeoAngle angle);

// Returns the least rotation that takes the direction `a` to `b`.
struct FixgeoQuat fixgeo_quat_from_rotation_arc(struct FixgeoVec3 a, struct FixgeoVec3 b);

// Returns the rotation that takes z to `forward`, and y as near to `up` as it can.
struct FixgeoQuat fixgeo_quat_look_to(struct FixgeoVec3 forward, struct FixgeoVec3 up);

// Returns the rotation by `b` and then by `a`.
struct FixgeoQuat fixgeo_quat_mul(struct FixgeoQuat a, struct FixgeoQuat b);

// Turns a vector.
struct FixgeoVec3 fixgeo_quat_rotate(struct FixgeoQuat q, struct FixgeoVec3 v);

// Returns the rotation that undoes `q`.
struct FixgeoQuat fixgeo_quat_inverse(struct FixgeoQuat q);

// Returns the same rotation with length one.
struct FixgeoQuat fixgeo_quat_normalize(struct FixgeoQuat q);

// Returns the angle of the least rotation from one to the other.
struct FixgeoAngle fixgeo_quat_angle_between(struct FixgeoQuat a, struct FixgeoQuat b);

// Returns the rotation a share `t` of the way from `a` to `b`, at a steady rate.
struct FixgeoQuat fixgeo_quat_slerp(struct FixgeoQuat a, struct FixgeoQuat b, struct FixgeoFx t);

// Turns toward `target` by at most `max_angle`.
struct FixgeoQuat fixgeo_quat_rotate_towards(struct FixgeoQuat q,
                                             struct FixgeoQuat target,
                                             struct FixgeoAngle max_angle);

// Gives the rotation of three turns. `order` is an `EulerOrder`.
FixgeoStatus fixgeo_quat_from_euler(uint32_t order,
                                    struct FixgeoAngle first,
                                    struct FixgeoAngle second,
                                    struct FixgeoAngle third,
                                    struct FixgeoQuat *result);

// Gives the three turns that make a rotation. `order` is an `EulerOrder`.
FixgeoStatus fixgeo_quat_to_euler(struct FixgeoQuat q, uint32_t order, struct FixgeoEulerAngles *result);

// Returns the generator of a seed.
struct FixgeoRng fixgeo_rng_new(uint64_t seed);

// Draws 64 bits.
FixgeoStatus fixgeo_rng_next(struct FixgeoRng *rng, uint64_t *result);

// Draws an integer from `start` up to, but without, `end`. An empty range gives its start.
FixgeoStatus fixgeo_rng_integer(struct FixgeoRng *rng, int32_t start, int32_t end, int32_t *result);

// Draws a number from `start` up to, but without, `end`.
FixgeoStatus fixgeo_rng_number(struct FixgeoRng *rng,
                               struct FixgeoFx start,
                               struct FixgeoFx end,
                               struct FixgeoFx *result);

// Draws an angle from `start` up to, but without, `end`.
FixgeoStatus fixgeo_rng_angle(struct FixgeoRng *rng,
                              struct FixgeoAngle start,
                              struct FixgeoAngle end,
                              struct FixgeoAngle *result);

// Gives true with exactly this probability.
FixgeoStatus fixgeo_rng_chance(struct FixgeoRng *rng, struct FixgeoFx probability, bool *result);

// Draws a unit vector.
FixgeoStatus fixgeo_rng_direction2(struct FixgeoRng *rng, struct FixgeoVec2 *result);

// Draws a unit vector within `half_angle` of `forward`.
FixgeoStatus fixgeo_rng_spread_direction2(struct FixgeoRng *rng,
                                          struct FixgeoVec2 forward,
                                          struct FixgeoAngle half_angle,
                                          struct FixgeoVec2 *result);

// Draws an offset of at most `radius`, at right angles to `forward`.
FixgeoStatus fixgeo_rng_spread_offset2(struct FixgeoRng *rng,
                                       struct FixgeoVec2 forward,
                                       struct FixgeoFx radius,
                                       struct FixgeoVec2 *result);

// Draws a point in a sphere or a box.
FixgeoStatus fixgeo_rng_point_in2(struct FixgeoRng *rng, const struct FixgeoShape2 *shape, struct FixgeoVec2 *result);

// Draws a unit vector.
FixgeoStatus fixgeo_rng_direction3(struct FixgeoRng *rng, struct FixgeoVec3 *result);

// Draws a unit vector within `half_angle` of `forward`.
FixgeoStatus fixgeo_rng_spread_direction3(struct FixgeoRng *rng,
                                          struct FixgeoVec3 forward,
                                          struct FixgeoAngle half_angle,
                                          struct FixgeoVec3 *result);

// Draws an offset of at most `radius`, at right angles to `forward`.
FixgeoStatus fixgeo_rng_spread_offset3(struct FixgeoRng *rng,
                                       struct FixgeoVec3 forward,
                                       struct FixgeoFx radius,
                                       struct FixgeoVec3 *result);

// Draws a point in a sphere or a box.
FixgeoStatus fixgeo_rng_point_in3(struct FixgeoRng *rng, const struct FixgeoShape3 *shape, struct FixgeoVec3 *result);

// Gives the nearest value to what the text says.
FixgeoStatus fixgeo_fx_parse(const char *text, size_t text_length, struct FixgeoFx *result);

// Prints to so many places, or if that is negative, in the fewest that parse back to the same
// bits. The count includes a closing zero.
FixgeoStatus fixgeo_fx_print(struct FixgeoFx value, int32_t places, char *results, size_t capacity, size_t *count);

// Gives the nearest value to what the text says.
FixgeoStatus fixgeo_angle_parse(const char *text, size_t text_length, struct FixgeoAngle *result);

// Prints to so many places, or if that is negative, in the fewest that parse back to the same
// bits. The count includes a closing zero.
FixgeoStatus fixgeo_angle_print(struct FixgeoAngle value,
                                int32_t places,
                                char *results,
                                size_t capacity,
                                size_t *count);

// Gives the nearest value to what the text says.
FixgeoStatus fixgeo_vec2_parse(const char *text, size_t text_length, struct FixgeoVec2 *result);

// Prints to so many places, or if that is negative, in the fewest that parse back to the same
// bits. The count includes a closing zero.
FixgeoStatus fixgeo_vec2_print(struct FixgeoVec2 value, int32_t places, char *results, size_t capacity, size_t *count);

// Gives the nearest value to what the text says.
FixgeoStatus fixgeo_vec3_parse(const char *text, size_t text_length, struct FixgeoVec3 *result);

// Prints to so many places, or if that is negative, in the fewest that parse back to the same
// bits. The count includes a closing zero.
FixgeoStatus fixgeo_vec3_print(struct FixgeoVec3 value, int32_t places, char *results, size_t capacity, size_t *count);

// Gives the nearest value to what the text says.
FixgeoStatus fixgeo_quat_parse(const char *text, size_t text_length, struct FixgeoQuat *result);

// Prints to so many places, or if that is negative, in the fewest that parse back to the same
// bits. The count includes a closing zero.
FixgeoStatus fixgeo_quat_print(struct FixgeoQuat value, int32_t places, char *results, size_t capacity, size_t *count);

// Returns `a + b`.
struct FixgeoVec2 fixgeo_vec2_add(struct FixgeoVec2 a, struct FixgeoVec2 b);

// Returns `a - b`.
struct FixgeoVec2 fixgeo_vec2_sub(struct FixgeoVec2 a, struct FixgeoVec2 b);

// Returns `v * factor`.
struct FixgeoVec2 fixgeo_vec2_mul(struct FixgeoVec2 v, struct FixgeoFx factor);

// Multiplies the components in pairs.
struct FixgeoVec2 fixgeo_vec2_mul_elements(struct FixgeoVec2 a, struct FixgeoVec2 b);

// Returns `v + step * t`, rounded once.
struct FixgeoVec2 fixgeo_vec2_add_scaled(struct FixgeoVec2 v, struct FixgeoVec2 step, struct FixgeoFx t);

// Returns `v * factor`, rounded toward zero so that friction brings a velocity to rest.
struct FixgeoVec2 fixgeo_vec2_damp(struct FixgeoVec2 v, struct FixgeoFx factor);

// Returns the dot product.
struct FixgeoFx fixgeo_vec2_dot(struct FixgeoVec2 a, struct FixgeoVec2 b);

// Returns the length.
struct FixgeoFx fixgeo_vec2_length(struct FixgeoVec2 v);

// Returns the distance between two points.
struct FixgeoFx fixgeo_vec2_distance(struct FixgeoVec2 a, struct FixgeoVec2 b);

// Returns whether two points are at most `range` apart.
bool fixgeo_vec2_is_within(struct FixgeoVec2 a, struct FixgeoVec2 b, struct FixgeoFx range);

// Returns -1 if `a` is nearer to `point` than `b` is, 1 if it is farther, and 0 for an exact tie.
int32_t fixgeo_vec2_compare_distances(struct FixgeoVec2 point, struct FixgeoVec2 a, struct FixgeoVec2 b);

// Returns the unit vector along `v`, or zero for zero.
struct FixgeoVec2 fixgeo_vec2_normalize(struct FixgeoVec2 v);

// Returns the unit vector from one point toward another.
struct FixgeoVec2 fixgeo_vec2_direction_to(struct FixgeoVec2 point, struct FixgeoVec2 target);

// Returns the vector of this length along `v`.
struct FixgeoVec2 fixgeo_vec2_with_length(struct FixgeoVec2 v, struct FixgeoFx length);

// Shortens `v` if it is longer than `length`.
struct FixgeoVec2 fixgeo_vec2_clamp_length_max(struct FixgeoVec2 v, struct FixgeoFx length);

// Goes from `point` toward `target` by at most `step`.
struct FixgeoVec2 fixgeo_vec2_move_towards(struct FixgeoVec2 point, struct FixgeoVec2 target, struct FixgeoFx step);

// Returns the point a share `t` of the way from `a` to `b`. It does not clamp `t`.
struct FixgeoVec2 fixgeo_vec2_lerp(struct FixgeoVec2 a, struct FixgeoVec2 b, struct FixgeoFx t);

// Blends the directions and the lengths of two vectors.
struct FixgeoVec2 fixgeo_vec2_slerp(struct FixgeoVec2 a, struct FixgeoVec2 b, struct FixgeoFx t);

// Returns the part of `v` that is along `onto`.
struct FixgeoVec2 fixgeo_vec2_project_onto(struct FixgeoVec2 v, struct FixgeoVec2 onto);

// Returns the part of `v` that is at right angles to `normal`.
struct FixgeoVec2 fixgeo_vec2_reject_from(struct FixgeoVec2 v, struct FixgeoVec2 normal);

// Bounces `v` off a surface with this normal.
struct FixgeoVec2 fixgeo_vec2_reflect(struct FixgeoVec2 v, struct FixgeoVec2 normal);

// Returns the angle between two directions, from zero to a half turn.
struct FixgeoAngle fixgeo_vec2_angle_between(struct FixgeoVec2 a, struct FixgeoVec2 b);

// Turns `v` toward the direction `target`, by at most `max_angle`.
struct FixgeoVec2 fixgeo_vec2_rotate_towards(struct FixgeoVec2 v,
                                             struct FixgeoVec2 target,
                                             struct FixgeoAngle max_angle);

// Gives `v / divisor`.
FixgeoStatus fixgeo_vec2_div(struct FixgeoVec2 v, struct FixgeoFx divisor, struct FixgeoVec2 *result);

// Gives the mean of some points, if there are any.
FixgeoStatus fixgeo_vec2_centroid(const struct FixgeoVec2 *points, size_t points_length, struct FixgeoVec2 *result);

// Gives the earliest straight shot at `speed` that meets a target with a steady `velocity`.
FixgeoStatus fixgeo_intercept2(struct FixgeoVec2 shooter,
                               struct FixgeoVec2 target,
                               struct FixgeoVec2 velocity,
                               struct FixgeoFx speed,
                               struct FixgeoShot2 *result);

// Gives the quick or the slow arc at `speed` that reaches `target` under `gravity`.
FixgeoStatus fixgeo_ballistic2(struct FixgeoVec2 shooter,
                               struct FixgeoVec2 target,
                               struct FixgeoVec2 gravity,
                               struct FixgeoFx speed,
                               bool is_slow,
                               struct FixgeoShot2 *result);

// Returns `a + b`.
struct FixgeoVec3 fixgeo_vec3_add(struct FixgeoVec3 a, struct FixgeoVec3 b);

// Returns `a - b`.
struct FixgeoVec3 fixgeo_vec3_sub(struct FixgeoVec3 a, struct FixgeoVec3 b);

// Returns `v * factor`.
struct FixgeoVec3 fixgeo_vec3_mul(struct FixgeoVec3 v, struct FixgeoFx factor);

// Multiplies the components in pairs.
struct FixgeoVec3 fixgeo_vec3_mul_elements(struct FixgeoVec3 a, struct FixgeoVec3 b);

// Returns `v + step * t`, rounded once.
struct FixgeoVec3 fixgeo_vec3_add_scaled(struct FixgeoVec3 v, struct FixgeoVec3 step, struct FixgeoFx t);

// Returns `v * factor`, rounded toward zero so that friction brings a velocity to rest.
struct FixgeoVec3 fixgeo_vec3_damp(struct FixgeoVec3 v, struct FixgeoFx factor);

// Returns the dot product.
struct FixgeoFx fixgeo_vec3_dot(struct FixgeoVec3 a, struct FixgeoVec3 b);

// Returns the length.
struct FixgeoFx fixgeo_vec3_length(struct FixgeoVec3 v);

// Returns the distance between two points.
struct FixgeoFx fixgeo_vec3_distance(struct FixgeoVec3 a, struct FixgeoVec3 b);

// Returns whether two points are at most `range` apart.
bool fixgeo_vec3_is_within(struct FixgeoVec3 a, struct FixgeoVec3 b, struct FixgeoFx range);

// Returns -1 if `a` is nearer to `point` than `b` is, 1 if it is farther, and 0 for an exact tie.
int32_t fixgeo_vec3_compare_distances(struct FixgeoVec3 point, struct FixgeoVec3 a, struct FixgeoVec3 b);

// Returns the unit vector along `v`, or zero for zero.
struct FixgeoVec3 fixgeo_vec3_normalize(struct FixgeoVec3 v);

// Returns the unit vector from one point toward another.
struct FixgeoVec3 fixgeo_vec3_direction_to(struct FixgeoVec3 point, struct FixgeoVec3 target);

// Returns the vector of this length along `v`.
struct FixgeoVec3 fixgeo_vec3_with_length(struct FixgeoVec3 v, struct FixgeoFx length);

// Shortens `v` if it is longer than `length`.
struct FixgeoVec3 fixgeo_vec3_clamp_length_max(struct FixgeoVec3 v, struct FixgeoFx length);

// Goes from `point` toward `target` by at most `step`.
struct FixgeoVec3 fixgeo_vec3_move_towards(struct FixgeoVec3 point, struct FixgeoVec3 target, struct FixgeoFx step);

// Returns the point a share `t` of the way from `a` to `b`. It does not clamp `t`.
struct FixgeoVec3 fixgeo_vec3_lerp(struct FixgeoVec3 a, struct FixgeoVec3 b, struct FixgeoFx t);

// Blends the directions and the lengths of two vectors.
struct FixgeoVec3 fixgeo_vec3_slerp(struct FixgeoVec3 a, struct FixgeoVec3 b, struct FixgeoFx t);

// Returns the part of `v` that is along `onto`.
struct FixgeoVec3 fixgeo_vec3_project_onto(struct FixgeoVec3 v, struct FixgeoVec3 onto);

// Returns the part of `v` that is at right angles to `normal`.
struct FixgeoVec3 fixgeo_vec3_reject_from(struct FixgeoVec3 v, struct FixgeoVec3 normal);

// Bounces `v` off a surface with this normal.
struct FixgeoVec3 fixgeo_vec3_reflect(struct FixgeoVec3 v, struct FixgeoVec3 normal);

// Returns the angle between two directions, from zero to a half turn.
struct FixgeoAngle fixgeo_vec3_angle_between(struct FixgeoVec3 a, struct FixgeoVec3 b);

// Turns `v` toward the direction `target`, by at most `max_angle`.
struct FixgeoVec3 fixgeo_vec3_rotate_towards(struct FixgeoVec3 v,
                                             struct FixgeoVec3 target,
                                             struct FixgeoAngle max_angle);

// Gives `v / divisor`.
FixgeoStatus fixgeo_vec3_div(struct FixgeoVec3 v, struct FixgeoFx divisor, struct FixgeoVec3 *result);

// Gives the mean of some points, if there are any.
FixgeoStatus fixgeo_vec3_centroid(const struct FixgeoVec3 *points, size_t points_length, struct FixgeoVec3 *result);

// Gives the earliest straight shot at `speed` that meets a target with a steady `velocity`.
FixgeoStatus fixgeo_intercept3(struct FixgeoVec3 shooter,
                               struct FixgeoVec3 target,
                               struct FixgeoVec3 velocity,
                               struct FixgeoFx speed,
                               struct FixgeoShot3 *result);

// Gives the quick or the slow arc at `speed` that reaches `target` under `gravity`.
FixgeoStatus fixgeo_ballistic3(struct FixgeoVec3 shooter,
                               struct FixgeoVec3 target,
                               struct FixgeoVec3 gravity,
                               struct FixgeoFx speed,
                               bool is_slow,
                               struct FixgeoShot3 *result);

// Returns `a.x * b.y - a.y * b.x`.
struct FixgeoFx fixgeo_vec2_perp_dot(struct FixgeoVec2 a, struct FixgeoVec2 b);

// Returns the unit vector at this angle from the x axis.
struct FixgeoVec2 fixgeo_vec2_from_angle(struct FixgeoAngle angle);

// Returns the turn from one direction to another. It is positive from x toward y.
struct FixgeoAngle fixgeo_vec2_angle_to(struct FixgeoVec2 a, struct FixgeoVec2 b);

// Turns `v` from x toward y.
struct FixgeoVec2 fixgeo_vec2_rotate(struct FixgeoVec2 v, struct FixgeoAngle angle);

// Returns 1 if `point` is left of the line from `a` to `b`, -1 if it is right, and 0 if it is on it.
int32_t fixgeo_vec2_side(struct FixgeoVec2 a, struct FixgeoVec2 b, struct FixgeoVec2 point);

// Returns the cross product.
struct FixgeoVec3 fixgeo_vec3_cross(struct FixgeoVec3 a, struct FixgeoVec3 b);

// Returns the angle between two directions, with the sign of the turn about `axis`.
struct FixgeoAngle fixgeo_vec3_signed_angle(struct FixgeoVec3 a, struct FixgeoVec3 b, struct FixgeoVec3 axis);

// Turns `v` about an axis.
struct FixgeoVec3 fixgeo_vec3_rotate_axis(struct FixgeoVec3 v, struct FixgeoVec3 axis, struct FixgeoAngle angle);

// Makes an empty crowd: round agents under your own ids, which find their way and never overlap. As a
// shape it is a scene of their discs, each on the layer `1 << (team % 32)`.
FixgeoStatus fixgeo_crowd_new(struct FixgeoOwner *result);

// Adds an idle agent, or replaces the one with this id. `speed` is the most that it moves in a tick.
// Those of one team give way to each other, and to no others.
FixgeoStatus fixgeo_crowd_insert(struct FixgeoOwner crowd,
                                 uint32_t id,
                                 struct FixgeoVec2 position,
                                 struct FixgeoFx radius,
                                 struct FixgeoFx speed,
                                 uint32_t team);

// Removes an agent, and gives whether there was one. Those that chased it stop.
FixgeoStatus fixgeo_crowd_remove(struct FixgeoOwner crowd, uint32_t id, bool *result);

// Sends a group to `goal`, or as near as it can get, and gives how many of the ids it found.
FixgeoStatus fixgeo_crowd_send(struct FixgeoOwner crowd,
                               const uint32_t *ids,
                               size_t ids_length,
                               struct FixgeoVec2 goal,
                               size_t *result);

// Drops an agent's order, and gives whether there is such an agent.
FixgeoStatus fixgeo_crowd_stop(struct FixgeoOwner crowd, uint32_t id, bool *result);

// Makes an agent stay where it is, so that others go round, and gives whether there is such an agent.
FixgeoStatus fixgeo_crowd_hold(struct FixgeoOwner crowd, uint32_t id, bool *result);

// Makes an agent follow another, whenever the gap between their rims is more than `range`. It gives
// false, and changes nothing, unless both are there and they are two.
FixgeoStatus fixgeo_crowd_chase(struct FixgeoOwner crowd,
                                uint32_t id,
                                uint32_t quarry,
                                struct FixgeoFx range,
                                bool *result);

// Moves an agent by `velocity` on every tick until its next order, as far as its speed allows. It gives
// whether there is such an agent.
FixgeoStatus fixgeo_crowd_steer(struct FixgeoOwner crowd, uint32_t id, struct FixgeoVec2 velocity, bool *result);

// Puts an agent at a position at once, and gives whether there is such an agent. It keeps its order.
FixgeoStatus fixgeo_crowd_teleport(struct FixgeoOwner crowd, uint32_t id, struct FixgeoVec2 position, bool *result);

// Changes an agent's speed, and gives whether there is such an agent. It keeps its order.
FixgeoStatus fixgeo_crowd_set_speed(struct FixgeoOwner crowd, uint32_t id, struct FixgeoFx speed, bool *result);

// Runs one tick. The map may have changed since the last.
FixgeoStatus fixgeo_crowd_step(struct FixgeoOwner crowd, struct FixgeoOwner map);

// Gives the agent with this id, if there is one.
FixgeoStatus fixgeo_crowd_get(struct FixgeoOwner crowd, uint32_t id, struct FixgeoAgent *result);

// Gives the number of agents.
FixgeoStatus fixgeo_crowd_count(struct FixgeoOwner crowd, size_t *result);

// Lists the agents, in the order of their ids.
FixgeoStatus fixgeo_crowd_agents(struct FixgeoOwner crowd, struct FixgeoAgent *results, size_t capacity, size_t *count);

// Makes a map of open ground, on which discs of any size find routes. It is a target for moves too,
// which give its bounds and its own tiles the greatest id.
FixgeoStatus fixgeo_navmesh_new(struct FixgeoAabb2 bounds, struct FixgeoOwner *result);

// Makes a map of square cells, row by row from `origin`. A byte that is not zero is blocked.
FixgeoStatus fixgeo_navmesh_from_tiles(const uint8_t *blocked,
                                       size_t blocked_length,
                                       size_t columns,
                                       struct FixgeoVec2 origin,
                                       struct FixgeoFx cell_size,
                                       struct FixgeoOwner *result);

// Adds an obstacle, or replaces the one with this id. It is anything that a scene holds but a plane.
FixgeoStatus fixgeo_navmesh_insert(struct FixgeoOwner map, uint32_t id, const struct FixgeoShape2 *obstacle);

// Removes an obstacle, and gives whether there was one.
FixgeoStatus fixgeo_navmesh_remove(struct FixgeoOwner map, uint32_t id, bool *result);

// Shuts or opens a cell of a map that was made from tiles.
FixgeoStatus fixgeo_navmesh_set_solid(struct FixgeoOwner map, struct FixgeoCell cell, bool is_solid);

// Shuts or opens a cell of the tiles that are the obstacle with this id.
FixgeoStatus fixgeo_navmesh_set_solid_in(struct FixgeoOwner map, uint32_t id, struct FixgeoCell cell, bool is_solid);

// Gives a hash of what the map holds, at no cost. While it stays the same, so do all routes.
FixgeoStatus fixgeo_navmesh_stamp(struct FixgeoOwner map, uint64_t *result);

// Gives whether a disc is inside the bounds and overlaps nothing.
FixgeoStatus fixgeo_navmesh_is_free(struct FixgeoOwner map, struct FixgeoSphere2 disc, bool *result);

// Gives whether a convex shape overlaps an obstacle or leaves the bounds. Touching does not count.
FixgeoStatus fixgeo_navmesh_overlaps(struct FixgeoOwner map, const struct FixgeoShape2 *shape, bool *result);

// Lists the points of a short route, from the disc's centre to the goal or as near as it can get.
FixgeoStatus fixgeo_navmesh_find_path(struct FixgeoOwner map,
                                      struct FixgeoSphere2 disc,
                                      struct FixgeoVec2 goal,
                                      struct FixgeoRoute *route,
                                      struct FixgeoVec2 *results,
                                      size_t capacity,
                                      size_t *count);

// Lists the points of a short route to where the disc's rim is within `range` of a convex shape.
FixgeoStatus fixgeo_navmesh_find_path_near(struct FixgeoOwner map,
                                           struct FixgeoSphere2 disc,
                                           const struct FixgeoShape2 *target,
                                           struct FixgeoFx range,
                                           struct FixgeoRoute *route,
                                           struct FixgeoVec2 *results,
                                           size_t capacity,
                                           size_t *count);

// Gives whether the route to `goal` would be complete.
FixgeoStatus fixgeo_navmesh_can_reach(struct FixgeoOwner map,
                                      struct FixgeoSphere2 disc,
                                      struct FixgeoVec2 goal,
                                      bool *result);

// Gives where the route to `goal` would end.
FixgeoStatus fixgeo_navmesh_nearest_reachable(struct FixgeoOwner map,
                                              struct FixgeoSphere2 disc,
                                              struct FixgeoVec2 goal,
                                              struct FixgeoVec2 *result);

// Gives the nearest place where the disc is free, whatever lies between, if there is one.
FixgeoStatus fixgeo_navmesh_nearest_free(struct FixgeoOwner map, struct FixgeoSphere2 disc, struct FixgeoVec2 *result);

// Gives whether a disc is free all the way from its centre through each point in turn.
FixgeoStatus fixgeo_navmesh_is_route_free(struct FixgeoOwner map,
                                          struct FixgeoSphere2 disc,
                                          const struct FixgeoVec2 *points,
                                          size_t points_length,
                                          bool *result);

// Gives whether the disc can reach `goal` now, but could not with one more obstacle.
FixgeoStatus fixgeo_navmesh_would_block(struct FixgeoOwner map,
                                        const struct FixgeoShape2 *obstacle,
                                        struct FixgeoSphere2 disc,
                                        struct FixgeoVec2 goal,
                                        bool *result);

// Makes a builder. What you add to it are the fields of one struct.
FixgeoStatus fixgeo_builder_new(struct FixgeoBuilder *result);

// Frees a builder. A null handle is left alone.
FixgeoStatus fixgeo_builder_free(struct FixgeoBuilder builder);

// Adds an integer of the type that `kind`, an `Integer`, names. The bits of a number or an angle
// are an I64.
FixgeoStatus fixgeo_builder_add_integer(struct FixgeoBuilder builder, uint32_t kind, int64_t value);

// Adds a list of numbers, which is also what a vector or a quaternion is.
FixgeoStatus fixgeo_builder_add_numbers(struct FixgeoBuilder builder,
                                        const struct FixgeoFx *numbers,
                                        size_t numbers_length);

// Adds a string.
FixgeoStatus fixgeo_builder_add_text(struct FixgeoBuilder builder, const char *text, size_t text_length);

// Adds a random generator.
FixgeoStatus fixgeo_builder_add_rng(struct FixgeoBuilder builder, const struct FixgeoRng *rng);

// Adds all that an owner holds now.
FixgeoStatus fixgeo_builder_add_owner(struct FixgeoBuilder builder, struct FixgeoOwner owner);

// Opens a `Group`. `variant` is the index of a variant, and otherwise is not used.
FixgeoStatus fixgeo_builder_begin(struct FixgeoBuilder builder, uint32_t group, uint32_t variant);

// Closes the group that was opened last.
FixgeoStatus fixgeo_builder_end(struct FixgeoBuilder builder);

// Gives the checksum of all that was added, and empties the builder for the next one.
FixgeoStatus fixgeo_builder_finish(struct FixgeoBuilder builder, uint64_t *result);

// Adds a shape that is a plain value.
FixgeoStatus fixgeo_builder_add_shape2(struct FixgeoBuilder builder, const struct FixgeoShape2 *shape);

// Adds a shape that is a plain value.
FixgeoStatus fixgeo_builder_add_shape3(struct FixgeoBuilder builder, const struct FixgeoShape3 *shape);

// Returns how many owners and checksum builders have not been freed, to find a leak.
size_t fixgeo_handle_count(void);

// Frees an owner. A null handle is left alone.
FixgeoStatus fixgeo_free(struct FixgeoOwner owner);

// Makes a copy. Copies share their memory where they can, so this is the quick way to roll back.
FixgeoStatus fixgeo_clone(struct FixgeoOwner owner, struct FixgeoOwner *result);

// Makes `owner` equal to another of the same kind.
FixgeoStatus fixgeo_copy_from(struct FixgeoOwner owner, struct FixgeoOwner source);

// Gives the checksum of what an owner holds.
FixgeoStatus fixgeo_checksum(struct FixgeoOwner owner, uint64_t *result);

// Gives an owner as bytes, which are the same on every machine.
FixgeoStatus fixgeo_save(struct FixgeoOwner owner, uint8_t *results, size_t capacity, size_t *count);

// Makes an owner from saved bytes. `kind` is the `OwnerKind` that they must be.
FixgeoStatus fixgeo_load(uint32_t kind, const uint8_t *bytes, size_t bytes_length, struct FixgeoOwner *result);

// Replaces what an owner holds with what was saved from one of its kind. An error leaves it as it was.
FixgeoStatus fixgeo_restore(struct FixgeoOwner owner, const uint8_t *bytes, size_t bytes_length);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* FIXGEO_H */
