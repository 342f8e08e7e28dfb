//! Swiss pairing: neighbours in the standings meet, and nobody twice if that can be avoided.

use super::{Format, MAX_PLAYERS, Pairing, Round, matching, ordered_by, ranking};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

/// The round that follows `history`. `present` lists who takes part, by seed.
pub fn pair(present: &[usize], history: &[Round]) -> Pairing {
    let past = Past::of(history);
    let scores = ranking::totals(Format::Swiss, MAX_PLAYERS, history);
    let order = ordered_by(present.iter().copied(), |player| {
        Reverse(scores[player].points)
    });
    let mut pairing = if history.is_empty() {
        by_halves(&order)
    } else {
        let unmet = |one, other| !past.have_met(one, other);
        let without_repeats = past.by_neighbours(order.clone(), &unmet, history.len());
        without_repeats
            .or_else(|| past.by_neighbours(order, &|_, _| true, 0))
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

type MayMeet<'a> = &'a dyn Fn(usize, usize) -> bool;

struct Past {
    /// A square of [`MAX_PLAYERS`].
    met: Vec<bool>,
    byes: Vec<u8>,
    opened: Vec<u8>,
}

impl Past {
    fn of(history: &[Round]) -> Self {
        let mut past = Self {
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

    /// `None` if no complete pairing respects `may_meet`, which bars nobody from more than
    /// `most_barred` others.
    fn by_neighbours(
        &self,
        mut unpaired: Vec<usize>,
        may_meet: MayMeet<'_>,
        most_barred: usize,
    ) -> Option<Pairing> {
        let mut pairing = Pairing::default();
        if unpaired.len() % 2 == 1 {
            let can_go = dispensable(&unpaired, may_meet, most_barred);
            let from_lowest = (0..unpaired.len()).rev().filter(|&at| can_go[at]);
            let at = from_lowest.min_by_key(|&at| self.byes[unpaired[at]])?;
            pairing.bye = Some(unpaired.remove(at));
        }
        while !unpaired.is_empty() {
            let first = unpaired.remove(0);
            let can_go = dispensable(&unpaired, may_meet, most_barred);
            let at = (0..unpaired.len()).find(|&at| can_go[at] && may_meet(first, unpaired[at]))?;
            pairing.boards.push([first, unpaired.remove(at)]);
        }
        Some(pairing)
    }
}

/// For each of an odd number of players, whether the others have a complete pairing.
fn dispensable(players: &[usize], may_meet: MayMeet<'_>, most_barred: usize) -> Vec<bool> {
    // If everybody may meet half of the group, it has one (Dirac's theorem). So with 15 rounds, no
    // more than 29 players are ever searched.
    if players.len() > 2 * (most_barred + 1) {
        return vec![true; players.len()];
    }
    let partners = |&one: &usize| players.iter().map(|&other| may_meet(one, other)).collect();
    matching::dispensable(&players.iter().map(partners).collect::<Vec<_>>())
}
