//! What the contract reads of the game and the token.

use super::{Contract, Host};
use crate::engine::Surroundings;
use crate::error::{Error, Result};
use tic_core::store::Store;
use tic_core::token::TRANSFER;
use tic_core::{Millis, Name, ensure};
use tic_rules::rating;
use tic_view::actions::{CLOSE, PAIR, TIMEOUT};
use tic_view::terms::is_reserved;
use tic_view::{GameTables, Round};

impl<H: Host> Contract<H> {
    pub(super) fn game_tables(&self) -> GameTables<impl Store> {
        GameTables(self.host.tables_of(self.config.game))
    }

    /// The contract could not pay itself.
    pub(super) fn check_welcome(&self, account: Name) -> Result {
        let is_taken = is_reserved(account, self.config.game) || account == self.host.account();
        ensure(!is_taken, Error::ReservedName)?;
        ensure(!self.game_tables().is_blocked(account), Error::Blocked)
    }

    pub(super) fn is_member(&self, account: Name) -> bool {
        self.game_tables().is_member(account, |account, least| {
            self.host.has_stake(account, least)
        })
    }

    pub(super) fn balance(&self, owner: Name) -> Option<i64> {
        let symbol = self.config.max_fee.symbol;
        self.host.balance(self.config.token_account, owner, symbol)
    }
}

impl<H: Host> Surroundings for Contract<H> {
    fn now(&self) -> Millis {
        self.host.now()
    }

    fn game(&self, id: u64) -> Option<Round> {
        let round = self.game_tables().round(id)?;
        round.is_paired_by(self.host.account()).then_some(round)
    }

    fn next_game_id(&self) -> u64 {
        self.game_tables().ledger().unwrap_or_default().next_id
    }

    fn rating(&self, player: Name) -> u16 {
        let record = self.game_tables().player(player);
        record.map_or(rating::START, |record| record.rating)
    }

    fn is_pairer(&self) -> bool {
        self.game_tables().pairer() == self.host.account()
    }

    fn may_call_game(&self) -> bool {
        let may_send = |action| self.host.may_send(self.config.game, action);
        [PAIR, TIMEOUT, CLOSE].into_iter().all(may_send)
    }

    /// A transfer notifies its recipient, whose contract could refuse it or burn the sender's CPU.
    fn can_pay(&self, payee: Name, has_signed: bool) -> bool {
        (has_signed || !self.host.has_code(payee))
            && self.balance(payee).is_some()
            && self.surplus() >= 0
            && self.host.may_send(self.config.token_account, TRANSFER)
    }
}
