//! Changes outside the game contract.

use crate::World;
use tic_core::Name;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    OracleRefuses(bool),
    /// The treasury is drained or topped up to this amount.
    Treasury(i64),
    OpenBalance(Name),
    /// The owner gives their tokens to the treasury and closes their row.
    CloseBalance(Name),
    /// The account stakes what any guards ask for, or unstakes it.
    Stake(Name, bool),
    /// The account deploys a contract, or clears it.
    Code(Name, bool),
    /// The operator takes `eosio.code` off the game's account, or puts it back.
    CodePermissionMissing(bool),
}

impl Fault {
    pub fn strike(self, world: &mut World) {
        match self {
            Self::OracleRefuses(refuses) => world.oracle_refuses = refuses,
            Self::Treasury(amount) => drop(world.balances.insert(world.contract, amount)),
            Self::OpenBalance(owner) => drop(world.balances.entry(owner).or_default()),
            Self::CloseBalance(owner) => {
                let returned = world.balances.remove(&owner).unwrap_or(0);
                *world.balances.entry(world.contract).or_default() += returned;
            }
            Self::Stake(account, true) => drop(world.stakers.insert(account)),
            Self::Stake(account, false) => drop(world.stakers.remove(&account)),
            Self::Code(account, true) => drop(world.contracts.insert(account)),
            Self::Code(account, false) => drop(world.contracts.remove(&account)),
            Self::CodePermissionMissing(missing) => world.code_permission_missing = missing,
        }
    }
}
