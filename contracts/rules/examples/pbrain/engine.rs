//! The game behind the protocol. A command that fails changes nothing.

use tic_rules::bot::{self, mix};
use tic_rules::swap2::{self, Choice, Swap2};
use tic_rules::{Board, Level, Mark, Rule, Shape};

use crate::player::{Limits, Player, Turn};

const WIN_LENGTH: u8 = 5;
const OWN: Mark = Mark::X;
const OPPONENT: Mark = Mark::O;

/// The protocol's coordinates: the column, then the row.
pub type Point = [u16; 2];

pub struct Engine {
    player: Player,
    limits: Limits,
    seed: u64,
    games: u32,
    rule: Result<Rule, String>,
    shape: Option<Shape>,
    cells: Vec<u8>,
}

impl Engine {
    pub fn new(player: Player, seed: u64) -> Self {
        Self {
            player,
            limits: Limits::default(),
            seed,
            games: 0,
            rule: Ok(Rule::Freestyle),
            shape: None,
            cells: Vec::new(),
        }
    }

    pub fn start(&mut self, size: u16) -> Result<(), String> {
        let shape = u8::try_from(size)
            .ok()
            .and_then(|size| Shape::new(size, WIN_LENGTH).ok());
        let range = format!("{WIN_LENGTH} to {}", Shape::MAX_SIZE);
        self.shape = Some(shape.ok_or(format!("the size must be {range}, not {size}"))?);
        self.restart()
    }

    pub fn restart(&mut self) -> Result<(), String> {
        self.cells = vec![0; self.shape()?.cells()];
        self.games = self.games.wrapping_add(1);
        Ok(())
    }

    /// The manager reads no answer to `INFO`, so a refusal waits for the next move.
    pub fn set(&mut self, key: &str, value: &str) {
        match key {
            "rule" => self.set_rule(value),
            _ => self.limits.set(key, value),
        }
    }

    fn set_rule(&mut self, rule: &str) {
        self.rule = match rule.parse::<u32>() {
            Ok(0) => Ok(Rule::Freestyle),
            Ok(1) => Ok(Rule::Exact),
            Ok(other) => Err(format!(
                "the rule must be 0 (five or more) or 1 (exactly five), not {other}"
            )),
            Err(_) => Err(format!("the rule `{rule}` is not a number")),
        };
    }

    pub fn begin(&mut self) -> Result<Point, String> {
        if self.cells.iter().any(|&byte| byte != 0) {
            return Err("the game has begun: send RESTART first".into());
        }
        self.reply()
    }

    pub fn turn(&mut self, point: Point) -> Result<Point, String> {
        self.reply_after(|next| next.place(point, OPPONENT))
    }

    /// Replaces the position. Each stone is `[x, y, owner]`.
    pub fn set_board(&mut self, stones: &[[u16; 3]]) -> Result<Point, String> {
        self.reply_after(|next| {
            next.cells.fill(0);
            stones.iter().try_for_each(|&[x, y, owner]| match owner {
                1 => next.place([x, y], OWN),
                2 => next.place([x, y], OPPONENT),
                _ => Err(format!("the stone on {x},{y} must be 1 or 2, not {owner}")),
            })
        })
    }

    pub fn take_back(&mut self, point @ [x, y]: Point) -> Result<(), String> {
        let cell = usize::from(self.cell(point)?);
        match std::mem::take(&mut self.cells[cell]) {
            0 => Err(format!("{x},{y} is empty")),
            _ => Ok(()),
        }
    }

    /// Takes its part in a Swap2 opening that has these stones, in the order of play. Returns
    /// the stones that it places: none if it takes the first stone's side.
    pub fn swap2(&mut self, stones: &[Point]) -> Result<Vec<Point>, String> {
        if !Swap2::fits(self.shape()?) {
            return Err(format!("Swap2 needs a size of {} or more", swap2::MIN_SIZE));
        }
        self.all_or_nothing(|next| {
            next.cells.fill(0);
            match stones.len() {
                0 => next.open(),
                3 | 5 => next.choose_side(stones),
                count => Err(format!("Swap2 has 0, 3 or 5 stones, not {count}")),
            }
        })
    }

    /// The manager sends the whole board once the sides are known.
    fn open(&mut self) -> Result<Vec<Point>, String> {
        let place_next = |mark| {
            // Every level has the same book.
            let cell = self.ask(|_, turn| {
                Ok(bot::opening_stone(
                    Level::Master,
                    &turn.board,
                    OWN,
                    turn.seed,
                ))
            })?;
            self.play(cell, mark)
        };
        [OWN, OPPONENT, OWN].into_iter().map(place_next).collect()
    }

    fn choose_side(&mut self, stones: &[Point]) -> Result<Vec<Point>, String> {
        for (&point, &mark) in stones.iter().zip([OPPONENT, OWN].iter().cycle()) {
            self.place(point, mark)?;
        }
        match self.ask(Player::choose_side)? {
            (Choice::O, cell) => Ok(vec![self.play(cell, OWN)?]),
            _ => {
                self.board()?.swap_marks();
                Ok(Vec::new())
            }
        }
    }

    fn all_or_nothing<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> Result<T, String> {
        let cells = self.cells.clone();
        change(self).inspect_err(|_| self.cells = cells)
    }

    fn reply_after(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), String>,
    ) -> Result<Point, String> {
        self.all_or_nothing(|next| change(next).and_then(|()| next.reply()))
    }

    fn reply(&mut self) -> Result<Point, String> {
        let cell = self.ask(Player::choose)?;
        self.play(cell, OWN)
    }

    fn ask<T>(
        &mut self,
        question: fn(&mut Player, &Turn) -> Result<T, String>,
    ) -> Result<T, String> {
        let (rule, mut cells) = (self.rule.clone()?, self.cells.clone());
        let board =
            Board::new(self.shape()?, &mut cells).expect("the cells were made for the shape");
        let turn = Turn {
            seed: mix(mix(self.seed, self.games), board.free_cells() as u32),
            board: board.with_rule(rule),
            mark: OWN,
            limits: &self.limits,
        };
        question(&mut self.player, &turn)
    }

    fn play(&mut self, cell: Option<u16>, mark: Mark) -> Result<Point, String> {
        let (y, x) = self.shape()?.row_column(cell.ok_or("the board is full")?);
        self.place([x, y], mark)?;
        Ok([x, y])
    }

    /// Whether the stone ends the game is the manager's business.
    fn place(&mut self, point @ [x, y]: Point, mark: Mark) -> Result<(), String> {
        let cell = self.cell(point)?;
        match self.board()?.place(cell, mark) {
            Ok(_) => Ok(()),
            Err(_) => Err(format!("{x},{y} is taken")),
        }
    }

    fn cell(&self, [x, y]: Point) -> Result<u16, String> {
        let shape = self.shape()?;
        let size = shape.size();
        shape
            .cell(y, x)
            .map_err(|_| format!("{x},{y} is off the {size}x{size} board"))
    }

    fn board(&mut self) -> Result<Board<'_>, String> {
        let board = Board::new(self.shape()?, &mut self.cells);
        Ok(board.expect("the cells were made for the shape"))
    }

    fn shape(&self) -> Result<Shape, String> {
        self.shape
            .ok_or("there is no board: send START first".into())
    }
}
