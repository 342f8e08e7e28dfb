//! The bots' part in a Swap2 opening.

use super::{Level, choose, master};
use crate::board::EMPTY;
use crate::swap2::Choice;
use crate::{Board, Mark};

/// X, O and X, each as a row and a column from a corner, in a hexadecimal digit each. In
/// `deep`'s self-play of exactly five on 15x15, neither side is much better off after any of them.
/// From 11x11 they keep off the two outer lines, where `master` judges poorly.
/// Those with the same first stone stand apart, or the earlier would hide the later.
const BOOK: [[u8; 3]; 32] = [
    [0x48, 0x26, 0x33],
    [0x24, 0x62, 0x85],
    [0x52, 0x82, 0x37],
    [0x66, 0x74, 0x72],
    [0x53, 0x55, 0x22],
    [0x62, 0x33, 0x24],
    [0x24, 0x44, 0x66],
    [0x36, 0x55, 0x42],
    [0x64, 0x78, 0x88],
    [0x23, 0x63, 0x55],
    [0x54, 0x74, 0x37],
    [0x24, 0x23, 0x22],
    [0x52, 0x34, 0x22],
    [0x26, 0x54, 0x53],
    [0x43, 0x63, 0x37],
    [0x35, 0x66, 0x84],
    [0x64, 0x73, 0x68],
    [0x42, 0x73, 0x83],
    [0x85, 0x45, 0x36],
    [0x23, 0x33, 0x75],
    [0x62, 0x23, 0x22],
    [0x55, 0x67, 0x27],
    [0x42, 0x83, 0x73],
    [0x25, 0x35, 0x28],
    [0x84, 0x63, 0x47],
    [0x35, 0x47, 0x77],
    [0x82, 0x65, 0x55],
    [0x87, 0x28, 0x27],
    [0x24, 0x76, 0x73],
    [0x43, 0x57, 0x66],
    [0x32, 0x55, 0x56],
    [0x82, 0x67, 0x44],
];
/// The search flatters the side to move, and says little of an opening that is nearly even. In
/// self-play from such openings, O is the better bet only from about this value.
const VALUE_FOR_O: i32 = 2400;
/// The ways to turn and mirror a square.
const SYMMETRIES: usize = 8;

/// The next stone of a Swap2 opening whose sides are not yet decided, or `None` on a full board.
/// `first` is the mark that the first stone has on this board.
///
/// Every level opens from a book of balanced openings, without a search, and the seed may differ
/// from stone to stone. After stones that are not from the book, this is an ordinary move.
pub fn opening_stone(level: Level, board: &Board, first: Mark, seed: u64) -> Option<u16> {
    let (cells, size) = (board.cells(), usize::from(board.shape().size()));
    let stones = cells.len() - board.free_cells();
    for attempt in 0..BOOK.len() * SYMMETRIES {
        let variant = usize::from(seed as u16) + attempt;
        let mut mark = first;
        for (number, &stone) in BOOK[variant / SYMMETRIES % BOOK.len()].iter().enumerate() {
            let cell = turned(stone, variant % SYMMETRIES, size);
            match cells.get(cell) {
                Some(&EMPTY) if number == stones => return Some(cell as u16),
                Some(&byte) if byte == mark as u8 => mark = mark.other(),
                _ => break,
            }
        }
    }
    let mark = if stones % 2 == 1 {
        first.other()
    } else {
        first
    };
    choose(level, board, mark, seed)
}

/// The cell of a stone from the book. On a board too small for it, any number.
fn turned(stone: u8, symmetry: usize, size: usize) -> usize {
    let stone = if symmetry & 4 == 0 {
        stone
    } else {
        stone.rotate_left(4)
    };
    let along = |digit: u8, is_mirrored: bool| match is_mirrored {
        true => (size - 1).wrapping_sub(digit.into()),
        false => digit.into(),
    };
    let (row, column) = (
        along(stone >> 4, symmetry & 1 != 0),
        along(stone & 0xf, symmetry & 2 != 0),
    );
    row.wrapping_mul(size).wrapping_add(column)
}

/// The side that the bot takes with three or five stones on the board. It never adds stones.
/// `first` is the mark that the first stone has on this board.
///
/// `Random` and `Easy` toss for it. The others take X unless `master`'s search clearly prefers O.
pub fn choose_side(level: Level, board: &Board, first: Mark, seed: u64) -> Choice {
    let prefers_x = match level {
        Level::Random | Level::Easy => seed % 2 == 1,
        _ => master::think(board, first.other(), seed).value < VALUE_FOR_O,
    };
    if prefers_x { Choice::X } else { Choice::O }
}
