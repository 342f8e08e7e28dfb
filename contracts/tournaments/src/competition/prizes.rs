//! Sharing out the pot.

use super::ordered_by;
use alloc::{vec, vec::Vec};

/// Each player's prize, by seed. `ranks` has `None` for those who do not qualify. If anybody does,
/// the prizes add up to `pot`.
pub fn share(pot: u64, percentages: &[u8], ranks: &[Option<u8>]) -> Vec<u64> {
    let qualified = (0..ranks.len()).filter(|&player| ranks[player].is_some());
    let order = ordered_by(qualified, |player| ranks[player]);
    let mut places = percentages.iter().map(|&percent| u64::from(percent));
    let filled: u64 = places.clone().take(order.len()).sum();

    let mut prizes = vec![0; ranks.len()];
    for level in order.chunk_by(|&one, &other| ranks[one] == ranks[other]) {
        let parts: u64 = places.by_ref().take(level.len()).sum();
        let whole = filled * level.len() as u64;
        // `pot * parts` could overflow.
        let each = pot / whole * parts + pot % whole * parts / whole;
        level.iter().for_each(|&player| prizes[player] = each);
    }
    if let Some(&first) = order.first() {
        prizes[first] += pot - prizes.iter().sum::<u64>();
    }
    prizes
}
