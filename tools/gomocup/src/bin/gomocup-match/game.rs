//! One game, judged by the rules crate. Players are 0 for the first engine and 1 for the second.

use anyhow::Result;
use gomocup::{Point, Swap2Reply, Terms};
use tic_rules::bot::mix;
use tic_rules::{Board, Mark, Placed, Rule, Shape};

use crate::player::Player;

const WIN_LENGTH: u8 = 5;
const OPENING_STONES: usize = 4;
/// Random stones fall in a square of this side, in the middle of the board.
const OPENING_SIDE: u8 = 9;

/// Opening `number` of those that `seed` stands for.
pub fn random_opening(size: u8, seed: u64, number: u32) -> Vec<Point> {
    let side = OPENING_SIDE.min(size);
    let coordinate = |roll: u64| (size - side) / 2 + (roll % u64::from(side)) as u8;
    let mut rolls = (0..).map(|salt| mix(mix(seed, number), salt));
    let mut stones = Vec::new();
    while stones.len() < OPENING_STONES
        && let Some(roll) = rolls.next()
    {
        let (x, y) = (coordinate(roll), coordinate(roll >> 32));
        if !stones.contains(&Point { x, y }) {
            stones.push(Point { x, y });
        }
    }
    stones
}

pub struct Game {
    shape: Shape,
    rule: Rule,
    cells: Vec<u8>,
    stones: Vec<Point>,
    x_holder: usize,
}

impl Game {
    pub fn new(terms: Terms, opener: usize, stones: &[Point]) -> Self {
        let shape = Shape::new(terms.size, WIN_LENGTH).expect("the options limit the size");
        let mut game = Self {
            shape,
            rule: if terms.exact {
                Rule::Exact
            } else {
                Rule::Freestyle
            },
            cells: vec![0; shape.cells()],
            stones: Vec::new(),
            x_holder: opener,
        };
        game.place_opening(stones);
        game
    }

    pub fn stones(&self) -> &[Point] {
        &self.stones
    }

    pub fn x_holder(&self) -> usize {
        self.x_holder
    }

    /// Plays to the end, and returns the winner.
    pub fn play(&mut self, players: &mut [Player; 2], swap2: bool) -> Result<Option<usize>> {
        players.iter_mut().try_for_each(Player::restart)?;
        if swap2 {
            self.open_by_swap2(players)?;
        }
        loop {
            let mover = (self.x_holder + self.stones.len()) % 2;
            let stone = players[mover].play(&self.stones)?;
            match self.place(stone) {
                Placed::Line => return Ok(Some(mover)),
                Placed::Full => return Ok(None),
                Placed::Open => {}
            }
        }
    }

    /// The two answer in turn, from the opener, until one takes X or plays a single O.
    fn open_by_swap2(&mut self, players: &mut [Player; 2]) -> Result<()> {
        let mut asked = self.x_holder;
        loop {
            let Swap2Reply::Stones(stones) = players[asked].swap2(&self.stones)? else {
                self.x_holder = asked;
                return Ok(());
            };
            self.place_opening(&stones);
            asked = 1 - asked;
            if stones.len() == 1 {
                self.x_holder = asked;
                return Ok(());
            }
        }
    }

    /// No opening has stones enough for a line.
    fn place_opening(&mut self, stones: &[Point]) {
        for &stone in stones {
            self.place(stone);
        }
    }

    fn place(&mut self, stone: Point) -> Placed {
        let mark = [Mark::X, Mark::O][self.stones.len() % 2];
        self.stones.push(stone);
        let cell = self.shape.cell(stone.y.into(), stone.x.into());
        let board = Board::new(self.shape, &mut self.cells).expect("the cells fit the shape");
        let placed = cell.map(|cell| board.with_rule(self.rule).place(cell, mark));
        let placed = placed.expect("the driver refuses a stone off the board");
        placed.expect("the driver refuses a stone on a taken cell")
    }
}
