//! The bots and their sparring partners, and games between them.

use tic_rules::{Level, Mark, Placed, Rule, bot::mix};

use crate::position::Position;

pub const LEVELS: [Level; 5] = [
    Level::Random,
    Level::Easy,
    Level::Medium,
    Level::Hard,
    Level::Master,
];
pub const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Exact];

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Bot(Level),
    /// Wins, blocks, or takes the cell with the best open lines through it, for either side.
    OnePly,
    /// Wins, blocks a line that is about to be completed, or else extends its own best
    /// line. It never looks ahead and sees no other threat.
    Child,
}

impl Player {
    pub fn choice(self, position: &Position, seed: u64) -> u16 {
        // What a window is worth by the marks that it lacks: the player's own, the opponent's.
        let weights: [[u64; 5]; 2] = match self {
            Self::Bot(level) => return position.choice(level, seed),
            Self::OnePly => [[1 << 40, 1000, 100, 10, 1], [1 << 30, 900, 90, 9, 0]],
            Self::Child => [[1 << 40, 1000, 100, 10, 1], [1 << 30, 0, 0, 0, 0]],
        };
        let mut scores = vec![0; position.cells.len()];
        for (mark, weights) in [position.turn, position.turn.other()]
            .into_iter()
            .zip(weights)
        {
            for (window, lacking) in position.open_windows(mark) {
                for &cell in window {
                    scores[usize::from(cell)] += weights[lacking.min(5) - 1];
                }
            }
        }
        let rank = |&cell: &u16| (scores[usize::from(cell)], mix(seed, cell.into()));
        position.free().into_iter().max_by_key(rank).unwrap()
    }
}

/// Plays a game out, showing `watch` each position before its move. Returns the winner.
pub fn play_out(
    mut position: Position,
    [x, o]: [Player; 2],
    seed: u64,
    mut watch: impl FnMut(&Position),
) -> Option<Mark> {
    let mut moves = 0;
    loop {
        watch(&position);
        let mark = position.turn;
        let player = if mark == Mark::X { x } else { o };
        match position.play(player.choice(&position, mix(seed, moves))) {
            Placed::Line => return Some(mark),
            Placed::Full => return None,
            Placed::Open => moves += 1,
        }
    }
}

/// Every position of some seeded games.
pub fn positions_of(start: &Position, players: [Player; 2], games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..games {
        play_out(start.clone(), players, seed, |position| {
            positions.push(position.clone())
        });
    }
    positions
}

/// Every shape that the game allows, as an empty board.
pub fn every_shape() -> impl Iterator<Item = Position> {
    (3..=20).flat_map(|size| (3..=size).map(move |win_length| Position::new(size, win_length)))
}
