//! Rewards: earned within the daily limits, then paid at once or owed.

use super::{Budget, exceeds, exceeds_share};
use crate::engine::Prize;
use crate::error::{Error, Result};
use crate::rows::{Config, Ledger, Player};
use tic_core::{Asset, Flag, ensure};
use tic_view::Payout;

/// What the token contract's tables say about a payment.
#[derive(Clone, Copy, Debug)]
pub struct Treasury {
    /// The game's balance in the reward's symbol.
    pub balance: i64,
    pub payee_has_row: bool,
}

impl Budget<'_> {
    /// `treasury` is given only if a transfer is safe to send. A prize that is `Paid` is the
    /// caller's to transfer.
    pub fn reward(
        &mut self,
        winner: &mut Player,
        is_blocked: bool,
        treasury: Option<Treasury>,
    ) -> Prize {
        let Asset { amount, symbol } = self.config.reward;
        if amount == 0 {
            return Prize::default();
        }
        let counted = if is_blocked {
            Err(Payout::Blocked)
        } else {
            self.count_win(winner)
        };
        if let Err(refusal) = counted {
            return Prize {
                amount: 0,
                payout: Some(refusal),
            };
        }
        winner.owed = Asset::new(winner.owed.amount + amount, symbol);
        self.ledger.owed.amount += amount;
        // Debts come first: a new reward is paid only out of what they leave.
        let is_paid = treasury.is_some_and(|treasury| {
            treasury.balance >= self.ledger.owed.amount
                && pay(self.config, self.ledger, winner, treasury, amount).is_ok()
        });
        Prize {
            amount,
            payout: Some(if is_paid { Payout::Paid } else { Payout::Owed }),
        }
    }

    fn count_win(&mut self, winner: &mut Player) -> core::result::Result<(), Payout> {
        let (config, now) = (self.config, self.now);
        let (own, all) = (winner.today.roll(now), self.ledger.today.roll(now));
        ensure(
            !exceeds(own.wins_today + 1, config.wins_per_player),
            Payout::PlayerLimit,
        )?;
        ensure(
            !exceeds(all.wins_today + 1, config.wins_per_day),
            Payout::DailyLimit,
        )?;
        if let Some(guards) = &mut self.guests {
            let wins = guards.today.roll(now).wins_today + 1;
            ensure(
                !exceeds_share(wins, config.wins_per_day, guards),
                Payout::DailyLimit,
            )?;
            guards.today.wins_today = wins;
        }
        own.wins_today += 1;
        all.wins_today += 1;
        Ok(())
    }
}

/// Pays what is owed to `player`, as far as the treasury reaches. Returns the sum to transfer.
pub fn claim(
    config: &Config,
    ledger: &mut Ledger,
    player: &mut Player,
    treasury: Treasury,
) -> Result<Asset> {
    ensure(player.owed.amount > 0, Error::NothingOwed)?;
    ensure(treasury.balance > 0, Error::TreasuryEmpty)?;
    let amount = treasury.balance.min(player.owed.amount);
    pay(config, ledger, player, treasury, amount)?;
    Ok(Asset::new(amount, config.reward.symbol))
}

/// Moves `amount` from owed to paid, or changes nothing.
fn pay(
    config: &Config,
    ledger: &mut Ledger,
    player: &mut Player,
    treasury: Treasury,
    amount: i64,
) -> Result {
    if !treasury.payee_has_row {
        // Once a record, or a player who kept closing their balance would use up everybody's share.
        let fundable = !player.row_funded.is_set() && ledger.rows_funded < config.funded_rows;
        ensure(fundable, Error::NoBalanceRow)?;
        player.row_funded = Flag::YES;
        ledger.rows_funded += 1;
    }
    player.owed.amount -= amount;
    ledger.owed.amount -= amount;
    ledger.paid.amount += amount;
    Ok(())
}
