//! The game behind the protocol. A command that fails changes nothing.

use tic_rules::bot::{self, mix};
use tic_rules::swap2::{self, Choice, Swap2};
use tic_rules::{Board, Level, Mark, Rule, Shape};

const WIN_LENGTH: u8 = 5;
const OWN: Mark = Mark::X;
const OPPONENT: Mark = Mark::O;

/// The protocol's coordinates: the column, then the row.
pub type Point = [u16; 2];

#[derive(Clone)]
pub struct Engine {
    level: Level,
    seed: u64,
    games: u32,
    rule: Result<Rule, String>,
    shape: Option<Shape>,
    cells: Vec<u8>,
}

impl Engine {
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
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
    pub fn set_rule(&mut self, rule: &str) {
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
            self.play(mark, |level, board, seed| {
                bot::opening_stone(level, board, OWN, seed)
            })
        };
        [OWN, OPPONENT, OWN].into_iter().map(place_next).collect()
    }

    fn choose_side(&mut self, stones: &[Point]) -> Result<Vec<Point>, String> {
        for (&point, &mark) in stones.iter().zip([OPPONENT, OWN].iter().cycle()) {
            self.place(point, mark)?;
        }
        let (level, seed, board) = self.turn_to_play()?;
        if bot::choose_side(level, &board, OPPONENT, seed) == Choice::X {
            self.board()?.swap_marks();
            return Ok(Vec::new());
        }
        Ok(vec![self.reply()?])
    }

    fn all_or_nothing<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> Result<T, String> {
        let mut next = self.clone();
        let answer = change(&mut next)?;
        *self = next;
        Ok(answer)
    }

    fn reply_after(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), String>,
    ) -> Result<Point, String> {
        self.all_or_nothing(|next| change(next).and_then(|()| next.reply()))
    }

    fn reply(&mut self) -> Result<Point, String> {
        self.play(OWN, |level, board, seed| {
            bot::choose(level, board, OWN, seed)
        })
    }

    fn play(
        &mut self,
        mark: Mark,
        choose: impl FnOnce(Level, &Board, u64) -> Option<u16>,
    ) -> Result<Point, String> {
        let (level, seed, board) = self.turn_to_play()?;
        let cell = choose(level, &board, seed).ok_or("the board is full")?;
        let (y, x) = board.shape().row_column(cell);
        self.place([x, y], mark)?;
        Ok([x, y])
    }

    /// What a bot decides from: the level, this turn's seed, and the board under its rule.
    fn turn_to_play(&mut self) -> Result<(Level, u64, Board<'_>), String> {
        let (level, rule, seed) = (self.level, self.rule.clone()?, mix(self.seed, self.games));
        let board = self.board()?.with_rule(rule);
        Ok((level, mix(seed, board.free_cells() as u32), board))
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
