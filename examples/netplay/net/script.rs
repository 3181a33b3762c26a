//! What the two players press.

use crate::game::Order::{self, Engage, Hold, March};

/// Both players change their order this often. Whoever is ahead has predicted no change, and must
/// roll back.
const FRAMES_PER_ORDER: u64 = 25;

const SCRIPTS: [&[Order]; 2] =
    [&[March, Engage, Hold, Engage], &[Engage, March, Engage, Hold, Engage, March]];

pub fn order(player: usize, frame: u64) -> Order {
    let script = SCRIPTS[player];
    script[(frame / FRAMES_PER_ORDER % script.len() as u64) as usize]
}
