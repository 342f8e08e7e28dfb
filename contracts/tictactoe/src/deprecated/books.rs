//! The bookkeeping of a [`round`](crate::round) step's events, with no guards set. It gives no
//! unsent oracle requests back, since events do not count them: [`contract`](crate::contract) does.

pub use crate::accounting::rewards::{Treasury, claim};

use crate::accounting::{Budget, records};
use crate::engine::Settlement;
use crate::error::{Error, Result};
use crate::round::{Ending, Events, RowFate};
use crate::rows::words::{Word, outcome};
use crate::rows::{Config, Game, Ledger, Phase, Player, PlayerRow};
use tic_core::{Asset, Extension, Name, Seconds};
use tic_rules::Mark;
use tic_view::{BySeat, Outcome, Seat};

/// The rows and facts that a step's [`Events`] are posted to.
pub struct Books<'a> {
    pub config: &'a Config,
    pub ledger: &'a mut Ledger,
    /// The records of [`Books::owners`], if the events concern players and the records exist. The
    /// caller makes one for an entrant who has none.
    pub players: [Option<&'a mut Player>; 2],
    /// Given only if the winner signed: paying notifies them, and they might refuse in order to
    /// block somebody else's action.
    pub treasury: Option<Treasury>,
    /// For a new game: how many its host has already, counted up to the limit.
    pub hosted: u32,
    pub now: Seconds,
}

impl Books<'_> {
    /// Host and challenger of the round that the events are about.
    pub fn owners(game: &Game<'_>, events: &Events) -> [Name; 2] {
        let ended = events
            .ending
            .as_ref()
            .map(|ending| ending.result.challenger);
        [game.head.host, ended.unwrap_or(game.head.challenger)]
    }

    /// Only the start of something can be refused here, never an ending. A reward that ends up
    /// `paid` is the caller's to transfer.
    pub fn post(&mut self, game: &mut Game<'_>, events: &mut Events) -> Result {
        let (config, now) = (self.config, self.now);
        let mut budget = Budget {
            config,
            ledger: self.ledger,
            guests: None,
            now,
        };
        let mut players = BySeat(self.players.each_mut().map(|player| {
            let (player, standing) = (player.as_deref_mut()?, Extension(None));
            Some(PlayerRow { player, standing })
        }));
        if let Some(ending) = &mut events.ending {
            records::settle(&mut players, &settlement(ending), now);
            if let Some(winner) = ending
                .winner
                .and_then(|side| players.0[seat(side)].as_mut())
            {
                let prize = budget.reward(winner.player, false, self.treasury);
                ending.result.reward = Asset::new(prize.amount, config.reward.symbol);
                ending.result.payout = Word::name_or_empty(prize.payout);
            }
            if game.phase() == Phase::Over {
                game.state.reward = ending.result.reward;
                game.state.payout = ending.result.payout;
            }
        }
        if let Some(entrant) = events
            .entrant
            .and_then(|side| players.0[seat(side)].as_mut())
        {
            records::enter(entrant.player, now);
        }
        if let Some(charge) = events.charge {
            let payer = players.0[seat(charge.side)]
                .as_mut()
                .ok_or(Error::NoRecord)?;
            budget.charge(payer, charge.requests, charge.purpose)?;
        }
        match events.row {
            RowFate::Created => {
                budget.count_game();
                budget.check_games(self.hosted)?;
            }
            RowFate::Removed => budget.ledger.games -= 1,
            _ => {}
        }
        budget.ledger.requests += u64::from(events.request);
        Ok(())
    }
}

fn settlement(ending: &Ending) -> Settlement {
    Settlement {
        outcome: match ending.winner {
            Some(side) => Outcome::Win(Seat::BOTH[seat(side)]),
            None if ending.result.outcome == outcome::ABORTED => Outcome::Aborted,
            None => Outcome::Draw,
        },
        released: BySeat(ending.released),
        // The bot has no record, so only games between people come to be rated.
        rated: true,
        on_ladder: false,
        unsent_requests: 0,
    }
}

/// A side's place in [`Books::players`].
pub const fn seat(side: Mark) -> usize {
    match side {
        Mark::X => 0,
        Mark::O => 1,
    }
}
