//! What may be started: the pause, and the limits on games and oracle requests.

use super::{Budget, exceeds, exceeds_share};
use crate::engine::Purpose;
use crate::error::{Error, Result};
use crate::rows::{Config, PlayerRow};
use tic_core::ensure;

impl Budget<'_> {
    pub fn charge(&mut self, payer: &mut PlayerRow<'_>, requests: u8, purpose: Purpose) -> Result {
        let (now, requests) = (self.now, u32::from(requests));
        ensure(
            purpose != Purpose::NewRound || !self.config.paused.is_set(),
            Error::Paused,
        )?;
        let own = payer.player.today.roll(now);
        self.check_requests(own.requests_today, requests, purpose)?;
        own.requests_today += requests;
        self.ledger.today.requests_today += requests;
        if let Some(guards) = &mut self.guests {
            guards.today.requests_today += requests;
            if let Some(standing) = &mut payer.standing.0 {
                standing.roll(now).guest_requests += requests;
            }
        }
        Ok(())
    }

    /// Whether today has room for `more` requests from a player who has had `own`.
    pub fn check_requests(&mut self, own: u32, more: u32, purpose: Purpose) -> Result {
        let (config, all) = (self.config, self.ledger.today.roll(self.now).requests_today);
        if more != 0 && purpose != Purpose::EarlyRetry {
            ensure(
                !exceeds(own + more, config.requests_per_player),
                Error::PlayerRequestLimit,
            )?;
            ensure(
                !exceeds(all + more, config.requests_per_day),
                Error::DailyRequestLimit,
            )?;
        }
        let Some(guards) = &mut self.guests else {
            return Ok(());
        };
        let used = guards.today.roll(self.now).requests_today + more;
        ensure(
            more == 0 || !exceeds_share(used, config.requests_per_day, guards),
            Error::GuestRequestLimit,
        )
    }

    /// Gives back requests that were charged and never sent. Pass the guards whoever `payer` is by
    /// now: their record says how much of it was charged to the guests.
    pub fn refund(&mut self, payer: &mut PlayerRow<'_>, requests: u8) {
        let own = payer.player.today.roll(self.now);
        let requests = own.requests_today.min(requests.into());
        own.requests_today -= requests;
        let all = self.ledger.today.roll(self.now);
        all.requests_today = all.requests_today.saturating_sub(requests);
        if let (Some(guards), Some(standing)) = (&mut self.guests, &mut payer.standing.0) {
            let as_guest = requests.min(standing.roll(self.now).guest_requests);
            standing.guest_requests -= as_guest;
            let guests = guards.today.roll(self.now);
            guests.requests_today = guests.requests_today.saturating_sub(as_guest);
        }
    }

    pub fn count_game(&mut self) {
        self.ledger.games += 1;
        self.ledger.next_id += 1;
    }

    /// Whether there is room for the game just counted, whose host has `hosted` others.
    pub fn check_games(&self, hosted: u32) -> Result {
        ensure(
            !exceeds(hosted + 1, self.config.games_per_host),
            Error::HostLimit,
        )?;
        ensure(
            !exceeds(self.ledger.games, self.config.games_in_all),
            Error::TableFull,
        )
    }
}

/// Whether taking an open seat may leave a player with this many rounds open.
pub fn allows_open_rounds(config: &Config, open_rounds: u32) -> bool {
    !exceeds(open_rounds, config.games_per_host)
}
