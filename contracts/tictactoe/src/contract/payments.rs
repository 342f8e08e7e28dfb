//! The contract's dealings with the token.

use super::authority::Signer;
use super::{Contract, Host};
use crate::accounting::rewards::{self, Treasury};
use crate::actions::RoundResult;
use crate::error::{Error, Result};
use crate::rows::Config;
use tic_core::token::{Payment, Transfer};
use tic_core::{Asset, Name, Text, TextBuilder};

impl<H: Host> Contract<H> {
    pub(super) fn claim(self, owner: Name) -> Result {
        self.signed_by(owner);
        let (config, mut ledger) = (&self.config()?, self.ledger()?);
        let mut record = self.record(owner).ok_or(Error::NothingOwed)?;
        let sum = rewards::claim(
            config,
            ledger.view(),
            record.view().player,
            self.treasury(config, owner),
        )?;
        self.hold_reserve(config, ledger.view());
        ledger.save();
        record.save();
        self.transfer(config, owner, &sum, Text(b"rewards claimed"));
        Ok(())
    }

    /// `None` if a transfer to `winner` might take the win down with it. Paying notifies them: they
    /// could refuse in order to block somebody else's action, or burn the CPU of the relay.
    pub(super) fn treasury_if_safe(
        self,
        config: &Config,
        winner: Name,
        signer: Signer,
    ) -> Option<Treasury> {
        let is_safe = winner == signer.account
            && !(signer.by_key && self.0.has_code(winner))
            && self.0.may_transfer(config.token_account);
        is_safe.then(|| self.treasury(config, winner))
    }

    pub(super) fn pay_prize(self, config: &Config, result: &RoundResult) {
        let mut memo = TextBuilder::default();
        memo.fill(
            "win in game #, round #",
            &[result.game_id, result.round.into()],
        );
        self.transfer(config, result.winner, &result.reward, memo.text());
    }

    fn treasury(self, config: &Config, payee: Name) -> Treasury {
        let balance = |owner| {
            self.0
                .balance(config.token_account, owner, config.reward.symbol)
        };
        Treasury {
            balance: balance(self.0.account()).unwrap_or(0),
            payee_has_row: balance(payee).is_some(),
        }
    }

    fn transfer(self, config: &Config, to: Name, quantity: &Asset, memo: Text<'_>) {
        let payment = &mut Payment {
            from: self.0.account(),
            to,
            quantity: *quantity,
        };
        self.0
            .transfer(config.token_account, &Transfer { payment, memo });
    }
}
