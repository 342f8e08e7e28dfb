//! One game as the page describes it: X has the first stone, and the marks alternate.

use tic_rules::deep::Deep;
use tic_rules::swap2::{Choice, Due, Role, Swap2};
use tic_rules::{Board, Level, Mark, Placed, Rule, Shape, bot};

pub enum Step {
    Stone(u16),
    Choice(Choice),
}

pub struct Game {
    shape: Shape,
    rule: Rule,
    /// `None` in a free opening.
    swap2: Option<Swap2>,
    cells: Vec<u8>,
    stones: u16,
}

impl Game {
    pub fn new(shape: Shape, rule: Rule, swap2: bool) -> Option<Self> {
        (!swap2 || Swap2::fits(shape)).then(|| Self {
            shape,
            rule,
            swap2: swap2.then(Swap2::default),
            cells: vec![0; shape.cells()],
            stones: 0,
        })
    }

    pub fn due(&self) -> Due {
        match (self.swap2, self.next_mark()) {
            (Some(swap2), _) => swap2.due(self.stones),
            (None, Mark::X) => Due::Stone(Role::Opener),
            (None, Mark::O) => Due::Stone(Role::Responder),
        }
    }

    pub fn x_holder(&self) -> Role {
        self.swap2.map_or(Role::Opener, Swap2::x_holder)
    }

    pub fn place(&mut self, cell: u16) -> Option<Placed> {
        if matches!(self.due(), Due::Choice(_)) {
            return None;
        }
        let mark = self.next_mark();
        let placed = self.board().place(cell, mark).ok()?;
        self.stones += 1;
        Some(placed)
    }

    pub fn choose(&mut self, choice: Choice) -> Option<()> {
        self.swap2.as_mut()?.choose(self.stones, choice).ok()
    }

    /// What a bot would do for whoever must act. `None` on a full board.
    pub fn bot_step(&mut self, level: Level, seed: u64) -> Option<Step> {
        let (due, mark) = (self.due(), self.next_mark());
        let in_opening = self.swap2.is_some_and(|swap2| !swap2.is_settled());
        let board = self.board();
        match due {
            Due::Choice(_) => Some(Step::Choice(bot::choose_side(level, &board, Mark::X, seed))),
            Due::Stone(_) if in_opening => {
                bot::opening_stone(level, &board, Mark::X, seed).map(Step::Stone)
            }
            Due::Stone(_) => bot::choose(level, &board, mark, seed).map(Step::Stone),
        }
    }

    /// Turns `deep` to this position.
    pub fn show_to(&mut self, deep: &mut Option<Deep>) {
        let (mark, board) = (self.next_mark(), self.board());
        match deep {
            Some(deep) => deep.set_position(&board, mark),
            None => *deep = Some(Deep::new(&board, mark)),
        }
    }

    fn next_mark(&self) -> Mark {
        if self.stones.is_multiple_of(2) {
            Mark::X
        } else {
            Mark::O
        }
    }

    fn board(&mut self) -> Board<'_> {
        Board::new(self.shape, &mut self.cells)
            .expect("the cells were made for this shape")
            .with_rule(self.rule)
    }
}
