//! The bot's open seat. `seek` takes only a fresh seat, so the bot offers its own anew before that
//! grows stale, and closes its finished games, which would soon be as many as a host may have.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tic_core::{Name, Seconds};
use tic_view::{
    Phase, Round, Seat,
    terms::{PairTerms, SEEK_SECONDS},
};

use super::{
    game::Game,
    step::{Player, RESEND_AFTER},
};
use crate::{
    chain::{Call, Level},
    text::terminal::{note, say},
};

/// Leaves a player's wallet time to approve.
const RENEW_AFTER_SECONDS: u32 = SEEK_SECONDS * 3 / 4;
/// How long an opponent has to ask for a rematch, once the row could be closed.
const REMATCH_SECONDS: u32 = 60;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);
const MOST_CLOSED_AT_ONCE: usize = 10;

#[derive(Clone, Copy)]
pub struct SeatTerms {
    pub terms: PairTerms,
    pub starter: Name,
}

pub struct OpenSeat {
    terms: SeatTerms,
    pause_until: Option<Instant>,
    last_warning: String,
}

/// One transaction.
pub struct Errand {
    close: Vec<u64>,
    seek: bool,
    is_renewal: bool,
}

impl OpenSeat {
    pub fn new(terms: SeatTerms) -> Self {
        Self {
            terms,
            pause_until: None,
            last_warning: String::new(),
        }
    }

    pub fn due(&self, games: &[Game], me: Name, now: Seconds, has_room: bool) -> Option<Errand> {
        let hosted = games
            .iter()
            .map(|game| &game.round)
            .filter(|round| is_hosted(round, me));
        let (seats, others): (Vec<_>, Vec<_>) = hosted.partition(|round| is_open(round));
        let is_stale = |round: &&&Round| now.0 >= round.clock.since.0 + RENEW_AFTER_SECONDS;
        let is_done =
            |round: &&&Round| round.is_over() && now.0 >= round.closable_from().0 + REMATCH_SECONDS;
        let close = seats
            .iter()
            .filter(is_stale)
            .chain(others.iter().filter(is_done));
        let errand = Errand {
            close: close
                .take(MOST_CLOSED_AT_ONCE)
                .map(|round| round.game_id)
                .collect(),
            seek: has_room && seats.iter().all(|round| is_stale(&round)),
            is_renewal: !seats.is_empty(),
        };
        let is_due =
            self.pause_until < Some(Instant::now()) && (errand.seek || !errand.close.is_empty());
        is_due.then_some(errand)
    }

    /// Returns the ids of the rows that it has changed.
    pub fn run(&mut self, player: &Player<'_>, errand: Errand) -> Vec<u64> {
        let (pause, found) = match self.send(player, &errand) {
            Ok(found) => {
                self.last_warning.clear();
                (RESEND_AFTER, found)
            }
            Err(error) => {
                let warning = format!("warning: cannot keep a seat open: {error:#}; trying again");
                if warning != self.last_warning {
                    note(&warning);
                    self.last_warning = warning;
                }
                (PAUSE_AFTER_FAILURE, None)
            }
        };
        self.pause_until = Some(Instant::now() + pause);
        match found {
            Some(round) if !is_hosted(&round, player.level.actor) => {
                say(&format!(
                    "game {} against {}: took the open seat",
                    round.game_id,
                    round.players[Seat::Host]
                ));
            }
            Some(round) if !errand.is_renewal => {
                say(&format!("game {}: a seat is open", round.game_id))
            }
            _ => {}
        }
        errand
            .close
            .into_iter()
            .chain(found.map(|round| round.game_id))
            .collect()
    }

    /// Nobody should take the seat of a bot that has gone.
    pub fn withdraw(&self, player: &Player<'_>) -> Result<()> {
        let seats = player.deployment.open_seats()?.into_iter();
        let close: Vec<_> = seats
            .filter(|seat| is_hosted(&seat.round, player.level.actor))
            .map(|seat| seat.id())
            .collect();
        if !close.is_empty() {
            let errand = Errand {
                close,
                seek: false,
                is_renewal: false,
            };
            self.send(player, &errand)
                .context("cannot withdraw the open seat")?;
        }
        Ok(())
    }

    /// Returns the game that `seek` has offered or accepted, as the table shows it.
    fn send(&self, player: &Player<'_>, errand: &Errand) -> Result<Option<Round>> {
        let (deployment, Level { actor, permission }) = (player.deployment, player.level);
        let (next_id, now) = (deployment.ledger()?.next_id, deployment.chain.now()?);
        let mut seats = deployment.open_seats()?;
        seats.retain(|seat| {
            now.0 <= seat.round.clock.since.0 + SEEK_SECONDS && !errand.close.contains(&seat.id())
        });
        let is_sought = |round: &Round| {
            let was_free =
                round.game_id >= next_id || seats.iter().any(|seat| seat.id() == round.game_id);
            was_free && round.open_seat && round.is_match() && round.seat_of(actor).is_ok()
        };
        let shows = || {
            for &id in &errand.close {
                if deployment.find_game(id)?.is_some() {
                    return Ok(None);
                }
            }
            if !errand.seek {
                return Ok(Some(None));
            }
            let since =
                deployment.games_in(seats.first().map_or(next_id, |seat| seat.id()), u64::MAX)?;
            Ok(since
                .into_iter()
                .map(|game| game.round)
                .find(is_sought)
                .map(Some))
        };
        let close = errand
            .close
            .iter()
            .map(|id| ("close", json!({"game_id": id})));
        let actions = close.chain(errand.seek.then(|| ("seek", self.terms.to_json(actor))));
        let call = Call::actions(deployment.game, actor, actions).under(permission);
        Ok(player.wallet.send(&call, shows)?.1)
    }
}

impl SeatTerms {
    fn to_json(self, by: Name) -> Value {
        let PairTerms {
            size,
            win_length,
            rule,
            opening,
            clock_seconds,
            increment_seconds,
            move_seconds,
            rated,
        } = self.terms;
        json!({
            "by": by.to_string(), "size": size, "win_length": win_length,
            "rule": rule.to_string(), "opening": opening.to_string(), "starter": self.starter.to_string(),
            "clock_seconds": clock_seconds, "increment_seconds": increment_seconds,
            "move_seconds": move_seconds, "rated": rated.is_set(),
        })
    }
}

/// A paired match is its pairer's to close.
fn is_hosted(round: &Round, me: Name) -> bool {
    round.players[Seat::Host] == me && round.is_match() && round.pairing.is_none()
}

fn is_open(round: &Round) -> bool {
    round.phase == Phase::Offered && round.players[Seat::Challenger] == Name::EMPTY
}
