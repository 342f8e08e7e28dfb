//! The parts of eosio.token's interface that other contracts rely on.

use crate::{Asset, Name, Text, fixed, name, record};

pub const TRANSFER: Name = name!("transfer");
/// Scope the owner, key the symbol's code.
pub const ACCOUNTS: Name = name!("accounts");

fixed! {
    /// A row of [`ACCOUNTS`].
    pub struct Account {
        pub balance: Asset,
    }

    pub struct Payment {
        pub from: Name,
        pub to: Name,
        pub quantity: Asset,
    }
}

record! {
    pub struct Transfer<'a> {
        pub payment: &'a mut Payment,
        pub memo: Text<'a>,
    }
}

/// What `owner` holds. `None` if they have no row, there is no such token contract, or its symbol
/// has another precision.
#[cfg(target_arch = "wasm32")]
pub fn balance(token: Name, owner: Name, symbol: crate::Symbol) -> Option<i64> {
    let mut row = crate::table::Table::new(token, owner.raw(), ACCOUNTS).find(symbol.code())?;
    let Account { balance } = row.try_view::<&mut Account>()?;
    (balance.symbol == symbol).then_some(balance.amount)
}
