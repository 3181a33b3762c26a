//! Vectors and rotations.

use fixed::traits::Fixed;

/// A value with components x, y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Vec2<F: Fixed> {
    /// The x component.
    pub x: F,
    /// The y component.
    pub y: F,
}

impl<F: Fixed> Vec2<F> {
    /// Returns the value with these components.
    pub const fn new(x: F, y: F) -> Self {
        Self { x, y }
    }
}

/// A value with components x, y, z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Vec3<F: Fixed> {
    /// The x component.
    pub x: F,
    /// The y component.
    pub y: F,
    /// The z component.
    pub z: F,
}

impl<F: Fixed> Vec3<F> {
    /// Returns the value with these components.
    pub const fn new(x: F, y: F, z: F) -> Self {
        Self { x, y, z }
    }
}

/// A value with components x, y, z, w.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Quat<F: Fixed> {
    /// The x component.
    pub x: F,
    /// The y component.
    pub y: F,
    /// The z component.
    pub z: F,
    /// The w component.
    pub w: F,
}

impl<F: Fixed> Quat<F> {
    /// Returns the value with these components.
    pub const fn from_xyzw(x: F, y: F, z: F, w: F) -> Self {
        Self { x, y, z, w }
    }
}
