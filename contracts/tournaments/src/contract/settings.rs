//! The operator's settings.

use super::Host;
use crate::error::{Error, Result};
use crate::rows::tables::{ConfigTable, LedgerTable};
use crate::rows::{CONFIG, Config, LEDGER, Ledger};
use bytemuck::bytes_of_mut;
use tic_core::{Asset, ensure};

/// Nodes cannot print an asset with more decimals.
const MAX_PRECISION: u8 = 18;

pub(super) fn set_config(host: impl Host, new: &mut Config) -> Result {
    let contract = host.account();
    host.require_auth(contract);
    let is_other = |account| account != contract && host.is_account(account);
    ensure(is_other(new.game), Error::BadGame)?;
    ensure(is_other(new.token_account), Error::BadToken)?;
    let Asset { amount, symbol } = new.max_fee;
    let is_printable = new.max_fee.is_valid() && symbol.precision() <= MAX_PRECISION;
    ensure(is_printable && amount >= 0, Error::BadMaxFee)?;

    let (configs, ledgers) = (host.table::<ConfigTable>(), host.table::<LedgerTable>());
    let (Some(mut config), Some(mut ledger)) =
        (configs.find(CONFIG.raw()), ledgers.find(LEDGER.raw()))
    else {
        let opening = &mut Ledger {
            next_id: 1,
            tournaments: 0,
            held: Asset::new(0, symbol),
        };
        configs.insert(CONFIG.raw(), contract, bytes_of_mut(new));
        ledgers.insert(LEDGER.raw(), contract, bytes_of_mut(opening));
        return Ok(());
    };
    let (old, totals) = (config.view(), ledger.view());
    let is_empty = totals.tournaments == 0;
    ensure(is_empty || new.game == old.game, Error::GameInUse)?;
    let same_token = new.token_account == old.token_account && symbol == old.max_fee.symbol;
    let owes_nothing = is_empty && totals.held.amount == 0;
    ensure(same_token || owes_nothing, Error::TokenInUse)?;
    *old = *new;
    totals.held.symbol = symbol;
    config.save();
    ledger.save();
    Ok(())
}
