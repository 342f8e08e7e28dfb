//! The present set's games: starting, timing out, recording and closing them.

use super::{Effect, Step};
use crate::rows::{GameResult, Verdict, presence};
use tic_view::{Phase, Reason, Round, Seat};

/// How long a finished game stays for its players to see. No break is shorter.
const SHOWN_SECONDS: u32 = 60;

/// What a look at the present set's games found.
#[derive(Default)]
pub(super) struct Tally {
    /// Rows that the game will still hold after this step.
    pub stored: u8,
    pub recorded: u8,
    pub is_lost: bool,
    pub lacks_permission: bool,
}

impl Step<'_> {
    /// Starts the boards that wait. False if some must wait for another step.
    pub(super) fn start_games(&mut self) -> bool {
        let Some((number, game)) = self.state.present_set(self.terms.games) else {
            return true;
        };
        let mut next_id = self.world.next_game_id();
        for board in self.rounds[number].boards() {
            let round = &self.rounds[number];
            let slot = round.slot(board, game);
            if !round.is_pending(board, game) || round.game_ids[slot].0 != 0 {
                continue;
            }
            let players = round.players(board).map(|seed| self.entries[seed].player);
            let (host, challenger) = (players[game % 2], players[1 - game % 2]);
            if !self.attempt(Effect::Pair { host, challenger }) {
                return false;
            }
            self.rounds[number].game_ids[slot].0 = next_id;
            next_id += 1;
            self.state.reserved = self.state.reserved.saturating_sub(1);
        }
        true
    }

    /// This goes on after the end, until the last row is closed.
    pub(super) fn tend_games(&mut self) -> Tally {
        let mut tally = Tally::default();
        let Some((number, game)) = self.state.present_set(self.terms.games) else {
            return tally;
        };
        let may_call_game = self.world.may_call_game();
        for board in self.rounds[number].boards() {
            let round = &self.rounds[number];
            let slot = round.slot(board, game);
            let id = round.game_ids[slot].0;
            if id == 0 {
                continue;
            }
            let row = self.world.game(id);
            if round.is_pending(board, game) && row.is_none_or(|row| row.is_over()) {
                let result = match &row {
                    Some(row) => self.record(row, game),
                    None => GameResult::new(Verdict::Lost, [false; 2]),
                };
                self.rounds[number].results[slot].0 = result.0;
                tally.recorded += 1;
                tally.is_lost |= row.is_none();
            }
            let Some(row) = row else { continue };
            tally.stored += 1;
            let Some((chore, due)) = self.chore(&row) else {
                continue;
            };
            if self.now < due || !may_call_game {
                tally.lacks_permission |= self.now >= due;
                self.wake_at(due);
            } else if self.attempt(chore) {
                if row.is_over() {
                    tally.stored -= 1;
                    self.state.reserved += u8::from(!self.state.has_ended());
                } else {
                    // A timeout's result is there to read only after this action.
                    self.wake_at(self.now);
                }
            }
        }
        tally
    }

    /// What the game must be sent for this row, and from when. A deadline moves, so a timeout is
    /// planned only once it has passed.
    fn chore(&self, row: &Round) -> Option<(Effect, u32)> {
        if let Some(ended) = row.ended_at() {
            let closes = row.closable_from().0.max(ended.0 + SHOWN_SECONDS);
            return Some((Effect::Close(row.game_id), closes));
        }
        let is_late = row.clock.is_overdue(self.world.now());
        is_late.then_some((Effect::Timeout(row.game_id), row.clock.deadline.0 + 1))
    }

    /// `row` is over, and is a board's game number `game`.
    fn record(&mut self, row: &Round, game: usize) -> GameResult {
        let ended = row.ended_at().unwrap_or_default();
        self.state.last_result.0 = ended.0.max(self.state.last_result.0);
        let forfeiter = row.forfeiter();
        let was_late = matches!(row.phase, Phase::Over(_, Reason::Expired));
        if let Some(seat) = forfeiter.filter(|_| was_late)
            && let Some(seed) = self.seed_of(row.players[seat])
            && self.entries[seed].is_present()
        {
            self.entries[seed].presence = presence::ABSENT;
        }

        let first = Seat::BOTH[game % 2];
        let verdict = match (row.score().unwrap_or_default()[first], forfeiter) {
            (2, None) => Verdict::FirstWon,
            (2, Some(_)) => Verdict::FirstWonByForfeit,
            (0, None) => Verdict::SecondWon,
            (0, Some(_)) => Verdict::SecondWonByForfeit,
            _ => Verdict::Draw,
        };
        GameResult::new(verdict, [first, first.other()].map(|it| row.has_played(it)))
            .with_resignation(forfeiter.is_some() && !was_late)
    }
}
