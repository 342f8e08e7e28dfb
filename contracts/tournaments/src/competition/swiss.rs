//! Swiss pairing: neighbours in the standings meet, and nobody twice if that can be avoided.

use super::matching::{self, Leftovers};
use super::ranking::{self, Score};
use super::{Format, MAX_PLAYERS, Pairing, Round, ordered_by};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

/// Up to this size, the pairing is one that players can check by eye.
pub const SMALL_FIELD: usize = 16;

/// The round that follows `history`. `present` lists who takes part, by seed.
pub fn pair(present: &[usize], history: &[Round]) -> Pairing {
    let past = Past::of(history);
    let order = ordered_by(present.iter().copied(), |player| {
        Reverse(past.scores[player].points)
    });
    let mut pairing = if history.is_empty() {
        by_halves(&order)
    } else {
        let without_repeats = Rule {
            may_meet: &|one, other| !past.have_met(one, other),
            most_barred: history.len(),
        };
        let with_repeats = Rule {
            may_meet: &|_, _| true,
            most_barred: 0,
        };
        (without_repeats.pair_neighbours(order.clone(), &past))
            .or_else(|| with_repeats.pair_neighbours(order, &past))
            .unwrap_or_default()
    };
    let claim_to_open = |player: usize| (past.opened[player], player);
    for board in &mut pairing.boards {
        if claim_to_open(board[1]) < claim_to_open(board[0]) {
            board.reverse();
        }
    }
    pairing
}

fn by_halves(order: &[usize]) -> Pairing {
    let half = order.len() / 2;
    Pairing {
        boards: (0..half).map(|at| [order[at], order[half + at]]).collect(),
        bye: order.get(2 * half).copied(),
    }
}

struct Past {
    scores: Vec<Score>,
    /// A square of [`MAX_PLAYERS`].
    met: Vec<bool>,
    byes: Vec<u8>,
    opened: Vec<u8>,
}

impl Past {
    fn of(history: &[Round]) -> Self {
        let mut past = Self {
            scores: ranking::totals(Format::Swiss, MAX_PLAYERS, history),
            met: vec![false; MAX_PLAYERS * MAX_PLAYERS],
            byes: vec![0; MAX_PLAYERS],
            opened: vec![0; MAX_PLAYERS],
        };
        for round in history {
            if let Some(player) = round.bye {
                past.byes[player] += 1;
            }
            for meeting in &round.meetings {
                for (side, &player) in meeting.players.iter().enumerate() {
                    past.met[player * MAX_PLAYERS + meeting.players[1 - side]] = true;
                    past.opened[player] += meeting.opened[side];
                }
            }
        }
        past
    }

    fn have_met(&self, one: usize, other: usize) -> bool {
        self.met[one * MAX_PLAYERS + other]
    }
}

/// Who may meet whom.
struct Rule<'a> {
    may_meet: &'a dyn Fn(usize, usize) -> bool,
    /// Nobody is kept from more than this many others.
    most_barred: usize,
}

impl Rule<'_> {
    /// `None` if it allows no complete pairing.
    fn pair_neighbours(&self, mut unpaired: Vec<usize>, past: &Past) -> Option<Pairing> {
        let minds_groups = unpaired.len() > SMALL_FIELD;
        let mut pairing = Pairing::default();
        if unpaired.len() % 2 == 1 {
            let spare = self.spare_of_all(&unpaired)?;
            let from_lowest = (0..unpaired.len()).rev().filter(|&at| spare[at]);
            let at = from_lowest.min_by_key(|&at| past.byes[unpaired[at]])?;
            pairing.bye = Some(unpaired.remove(at));
        }
        while !unpaired.is_empty() {
            let first = unpaired.remove(0);
            let spare = self.spare_of_all(&unpaired)?;
            let fits = |&at: &usize| spare[at] && (self.may_meet)(first, unpaired[at]);
            let mut at = (0..unpaired.len()).find(fits)?;
            if minds_groups {
                // Or else two who have met may be left at the group's end, and both drop to the next.
                let points = |player: usize| past.scores[player].points;
                let wanted = points(unpaired[at]);
                let start = unpaired.partition_point(|&it| points(it) > wanted);
                let end = unpaired.partition_point(|&it| points(it) >= wanted);
                let spare = self.leftovers(&unpaired[start..end]).can_be;
                let harmless = (at..end).filter(fits).find(|&it| spare[it - start]);
                at = harmless.unwrap_or(at);
            }
            pairing.boards.push([first, unpaired.remove(at)]);
        }
        Some(pairing)
    }

    /// For each of an odd number of players, whether the others have a complete pairing.
    fn spare_of_all(&self, players: &[usize]) -> Option<Vec<bool>> {
        let leftovers = self.leftovers(players);
        (leftovers.count == 1).then_some(leftovers.can_be)
    }

    fn leftovers(&self, players: &[usize]) -> Leftovers {
        // An even number who may each meet half of them have a complete pairing (Dirac's theorem).
        // So with 15 rounds, no more than 29 players are ever searched.
        if players.len() >= 2 * (self.most_barred + 1) {
            let count = players.len() % 2;
            let can_be = vec![count == 1; players.len()];
            return Leftovers { count, can_be };
        }
        let partners = |&one: &usize| players.iter().map(|&it| (self.may_meet)(one, it)).collect();
        matching::leftovers(&players.iter().map(partners).collect::<Vec<_>>())
    }
}
