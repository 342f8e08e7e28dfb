//! Paying, owing and claiming.

use super::{Contract, Host};
use crate::error::{Error, Result};
use crate::rows::Debt;
use crate::rows::tables::Debts;
use bytemuck::bytes_of_mut;
use tic_core::token::{Payment, TRANSFER, Transfer};
use tic_core::{Asset, Name, TextBuilder, encode, ensure};

impl<H: Host> Contract<H> {
    pub(super) fn claim(&self, id: u64, creditor: Name) -> Result {
        let mut owed = 0;
        if let Some(mut debt) = self.host.table_in::<Debts>(creditor.raw()).find(id) {
            owed = debt.view().owed.amount;
            debt.remove();
        }
        if self.tournament(id).is_ok() {
            self.step(id, creditor, &mut |step| {
                owed += step.take_owed(creditor);
                Ok(())
            })?;
        }
        ensure(owed != 0, Error::NothingOwed)?;
        ensure(self.balance(creditor).is_some(), Error::NoBalanceRow)?;
        self.pay(id, creditor, owed)
    }

    /// What the balance has beyond the pots and debts. Only the account's keys can make it negative.
    pub(super) fn surplus(&self) -> i64 {
        let held = self.ledger().map_or(0, |mut row| row.view().held.amount);
        self.balance(self.host.account()).unwrap_or(0) - held
    }

    /// Counts money that has come in or, if negative, gone out.
    pub(super) fn hold(&self, amount: i64) -> Result {
        let mut ledger = self.ledger()?;
        ledger.view().held.amount += amount;
        ledger.save();
        Ok(())
    }

    pub(super) fn pay(&self, id: u64, to: Name, amount: i64) -> Result {
        self.release_spare();
        let mut memo = TextBuilder::default();
        memo.fill("tournament #", &[id]);
        let transfer = Transfer {
            payment: &mut Payment {
                from: self.host.account(),
                to,
                quantity: self.money(amount),
            },
            memo: memo.text(),
        };
        self.host
            .send(self.config.token_account, TRANSFER, &encode(&transfer));
        self.hold(-amount)
    }

    /// `payer` has signed, and is billed if the debt needs a new row.
    pub(super) fn owe(&self, id: u64, creditor: Name, amount: i64, payer: Name) {
        let debts = self.host.table_in::<Debts>(creditor.raw());
        if let Some(mut debt) = debts.find(id) {
            debt.view().owed.amount += amount;
            debt.save();
        } else if amount != 0 {
            let debt = &mut Debt {
                tournament: id,
                owed: self.money(amount),
            };
            debts.insert(id, payer, bytes_of_mut(debt));
        }
    }

    pub(super) fn money(&self, amount: i64) -> Asset {
        Asset::new(amount, self.config.max_fee.symbol)
    }
}
