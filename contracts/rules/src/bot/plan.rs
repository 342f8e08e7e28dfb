//! How `Easy`, `Medium` and `Hard` decide: win, block, force a win, or else play
//! the best-looking cell that lets the opponent force none.

use super::field::MAX_CELLS;
use super::ranking::{Ranking, worth};
use super::search::{Reach, Search, fours, threes};
use super::{Decision, Level, mix};
use crate::{Board, Mark};

/// Cheapest first. The last reach takes in every series of five fours, because the first
/// and the last four of a shortest series are never jumps.
const SHORT_WINS: [Reach; 6] = [
    fours(1, 0),
    fours(2, 0),
    fours(5, 0),
    fours(4, 2),
    fours(5, 1),
    fours(5, 3),
];

/// Longer chains of fours, then more and more threes.
const DEEP_WINS: [Reach; 6] = [
    fours(1, 0),
    fours(10, 1),
    threes(3, 1),
    threes(4, 2),
    threes(5, 3),
    threes(7, 5),
];

const STEPS_FOR_SHORT_WINS: usize = 500_000;
const STEPS_FOR_DEEP_WINS: usize = 80_000;
const STEPS_FOR_ONE_CELL: usize = 50_000;
/// No further cell is tried once the cells so far have taken this many steps.
const STEPS_FOR_ALL_CELLS: usize = 120_000;
/// Searches run over their allowance while they back out of the line that they are in.
const STEPS_OF_OVERRUN: usize = 50_000;

/// The allowances of one decision by `Hard` added up, with a margin that the tests hold every
/// level to. `Master`'s own search takes about a third of it.
pub const MAX_STEPS: usize = STEPS_FOR_SHORT_WINS
    + STEPS_FOR_DEEP_WINS
    + STEPS_FOR_ALL_CELLS
    + STEPS_FOR_ONE_CELL
    + STEPS_OF_OVERRUN;

/// Decides on a board with a free cell. All that is left to chance follows from `dice`.
#[inline(never)] // Callers that do not get here need no stack for the search.
pub fn plan(level: Level, board: &Board, mark: Mark, dice: u64) -> Decision {
    let mut search = Search::new();
    search.field.load(board);
    Decision {
        cell: best_cell(&mut search, level, board.cells().len(), mark, dice) as u16,
        steps: search.field.steps,
    }
}

fn best_cell(
    search: &mut Search<false>,
    level: Level,
    cells: usize,
    mark: Mark,
    dice: u64,
) -> usize {
    // What the level looks for, and how well it judges: `Hard` overrates
    // a cell by up to a sixteenth, for variety, and the others by up to eight times.
    let (short_wins, deep_wins, precision) = match level {
        Level::Hard | Level::Master => (SHORT_WINS.len(), DEEP_WINS.len(), 28),
        Level::Medium => (0, 1, 21),
        Level::Easy | Level::Random => (0, 0, 21),
    };
    let (short_wins, deep_wins) = (&SHORT_WINS[..short_wins], &DEEP_WINS[..deep_wins]);
    let roll = |salt: usize| mix(dice, salt as u32) as u32;

    if let Some(cell) = search.field.winning_cell(mark) {
        return cell;
    }
    let threat = search.field.winning_cell(mark.other());
    if let Some(cell) = threat
        && (level != Level::Easy || roll(cell) % 4 > 0)
    {
        return cell;
    }
    if search
        .deepen(mark, short_wins, STEPS_FOR_SHORT_WINS)
        .is_some()
        || search
            .deepen(mark, deep_wins, STEPS_FOR_DEEP_WINS)
            .is_some()
    {
        return search.first_move();
    }

    let mut ranking = Ranking::EMPTY;
    for cell in 0..cells {
        if search.field.is_free(cell) {
            // A threat that has been overlooked comes last, or it would be blocked by chance.
            let bias = if threat == Some(cell) {
                0
            } else {
                256 + (roll(cell) >> precision)
            };
            ranking.add(cell, worth(&search.field, cell).saturating_mul(bias));
        }
    }

    // When every cell loses, the one whose loss is the hardest to find.
    let (mut toughest, mut toughness) = (0, 0);
    let step_limit = search.field.steps + STEPS_FOR_ALL_CELLS;
    while search.field.steps < step_limit
        && let Some(cell) = ranking.pop()
    {
        search.field.spend(MAX_CELLS);
        let before = search.field.lists.now;
        search.field.put(cell, mark);
        let Some(depth) = search.deepen(mark.other(), deep_wins, STEPS_FOR_ONE_CELL) else {
            return cell;
        };
        search.field.lift(cell, before);
        if depth >= toughness {
            (toughest, toughness) = (cell, depth + 1);
        }
    }
    toughest
}
