//! A round's boards and their results.

use crate::competition::{Meeting, POINT, Round};
use crate::terms::Terms;
use alloc::{vec, vec::Vec};
use tic_core::{Unaligned, encode, fixed, record};

record! {
    /// Players are seeds, from 1. The lists have room for a full field, and are zero where unused.
    pub struct RoundRow<'a> {
        pub head: &'a mut Head,
        /// For each board, who opens its first game and who does not.
        pub firsts: &'a mut [Unaligned<u8>],
        pub seconds: &'a mut [Unaligned<u8>],
        /// A [`GameResult`] for each game: all of the first board's, then all of the next one's.
        pub results: &'a mut [Unaligned<u8>],
        /// In the same order; 0 if the game has not started, or never will.
        pub game_ids: &'a mut [Unaligned<u64>],
    }
}

fixed! {
    pub struct Head {
        pub number: u8,
        /// 0 until the round is paired.
        pub boards: u8,
        pub bye: u8,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pending,
    FirstWon,
    SecondWon,
    Draw,
    FirstWonByForfeit,
    SecondWonByForfeit,
    BothAbsent,
    /// The game's row was gone.
    Lost,
}

/// A [`Verdict`] in the low three bits, plus 8 if the first player has played, 16 if the second
/// has, and 32 if it was forfeited by resigning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult(pub u8);

impl GameResult {
    pub fn new(verdict: Verdict, played: [bool; 2]) -> Self {
        Self(verdict as u8 | u8::from(played[0]) << 3 | u8::from(played[1]) << 4)
    }

    pub fn with_resignation(self, was_resigned: bool) -> Self {
        Self(self.0 | u8::from(was_resigned) << 5)
    }

    pub fn was_resigned(self) -> bool {
        self.0 & 32 != 0
    }

    pub fn verdict(self) -> Verdict {
        match self.0 & 7 {
            0 => Verdict::Pending,
            1 => Verdict::FirstWon,
            2 => Verdict::SecondWon,
            3 => Verdict::Draw,
            4 => Verdict::FirstWonByForfeit,
            5 => Verdict::SecondWonByForfeit,
            6 => Verdict::BothAbsent,
            _ => Verdict::Lost,
        }
    }

    pub fn has_played(self, side: usize) -> bool {
        self.0 & 8 << side != 0
    }
}

impl RoundRow<'_> {
    pub fn blank(terms: &Terms, number: u8) -> Vec<u8> {
        let boards = usize::from(terms.boards());
        let games = boards * usize::from(terms.games);
        encode(&RoundRow {
            head: &mut Head {
                number,
                ..Head::default()
            },
            firsts: &mut vec![Unaligned(0); boards],
            seconds: &mut vec![Unaligned(0); boards],
            results: &mut vec![Unaligned(0); games],
            game_ids: &mut vec![Unaligned(0); games],
        })
    }

    pub fn boards(&self) -> core::ops::Range<usize> {
        0..self.head.boards.into()
    }

    /// A board's seeds, counted from 0.
    pub fn players(&self, board: usize) -> [usize; 2] {
        [self.firsts[board], self.seconds[board]].map(|seed| usize::from(seed.0) - 1)
    }

    /// Where a board's game is in `results` and `game_ids`.
    pub fn slot(&self, board: usize, game: usize) -> usize {
        board * (self.results.len() / self.firsts.len()) + game
    }

    pub fn result(&self, board: usize, game: usize) -> GameResult {
        GameResult(self.results[self.slot(board, game)].0)
    }

    /// The ids of the games of one set that have started and have no result here yet.
    pub fn games_in_play(&self, game: usize) -> impl Iterator<Item = u64> {
        let pending = (self.boards()).filter(move |&board| self.is_pending(board, game));
        let ids = pending.map(move |board| self.game_ids[self.slot(board, game)].0);
        ids.filter(|&id| id != 0)
    }

    pub fn is_pending(&self, board: usize, game: usize) -> bool {
        self.result(board, game).verdict() == Verdict::Pending
    }

    /// The round with only the first `games` of each board.
    pub fn counted(&self, games: usize) -> Round {
        let meeting = |board| {
            let mut meeting = Meeting {
                players: self.players(board),
                ..Meeting::default()
            };
            for game in 0..games {
                let verdict = self.result(board, game).verdict();
                let [first, second] = match verdict {
                    Verdict::FirstWon | Verdict::FirstWonByForfeit => [POINT, 0],
                    Verdict::SecondWon | Verdict::SecondWonByForfeit => [0, POINT],
                    Verdict::Draw => [POINT / 2; 2],
                    Verdict::Pending | Verdict::BothAbsent | Verdict::Lost => [0, 0],
                };
                meeting.game_points[0] += first;
                meeting.game_points[1] += second;
                if let Verdict::FirstWon | Verdict::SecondWon | Verdict::Draw = verdict {
                    meeting.opened[game % 2] += 1;
                }
            }
            meeting
        };
        Round {
            meetings: self.boards().map(meeting).collect(),
            bye: usize::from(self.head.bye).checked_sub(1),
            games: games as u16,
        }
    }
}
