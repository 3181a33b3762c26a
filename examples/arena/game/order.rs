//! The players' inputs.

use serde::{Deserialize, Serialize};

/// What a player tells a whole team to do for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Patrol, and close with any foe in sight.
    #[default]
    Engage,
    /// Stand, and attack any foe in range.
    Hold,
    /// Patrol, and ignore the foe.
    March,
}

/// Red's order, then blue's.
pub type Orders = [Order; 2];
