//! Prepaying the game's calls to the oracle.

use anyhow::{Result, bail, ensure};
use tic_core::{Asset, Name};

use crate::{
    chain::{Chain, Step},
    deployment::{
        Deployment, calls,
        oracle::{self, Credit, Oracle},
        ram,
    },
    signing::Signing,
    text::{
        amount::{WAX, show},
        terminal::{note, say},
    },
};

pub fn deposit(
    deployment: &Deployment,
    payer: Name,
    amount: Asset,
    signing: &Signing,
) -> Result<()> {
    let chain = &deployment.chain;
    let before = credit(deployment)?;
    let balance = check_funds(chain, payer, amount)?;
    if let Some(refusal) = oracle::refusal(deployment)? {
        note(&format!("warning: {}", refusal.describe(deployment.game)));
    }
    signing.carry_out(chain, "the deposit has just been made", || {
        // Play draws on the deposit and others may pay the payer, so either sign counts.
        let left = chain.balance(oracle::WAX_TOKEN, payer, WAX)?.amount;
        let is_made = left <= balance.amount - amount.amount
            || credit(deployment)?.deposit.amount > before.deposit.amount;
        // Most payers hold their balance row already, and must not be stopped for want of its RAM.
        let step = Step {
            ram: 0,
            ..step(payer, deployment.game, amount)
        };
        Ok(Vec::from_iter((!is_made).then_some(step)))
    })?;
    if signing.is_direct() {
        say(&format!("The game has {}.", credit(deployment)?.describe()));
    }
    Ok(())
}

pub fn step(payer: Name, game: Name, amount: Asset) -> Step {
    // Spending moves the cost of a balance row to its owner.
    Step::new(
        format!("deposit {} with the oracle", show(amount)),
        calls::deposit(payer, game, amount),
        ram::BALANCE_ROW,
    )
}

/// Returns the payer's balance.
pub fn check_funds(chain: &Chain, payer: Name, amount: Asset) -> Result<Asset> {
    chain.account(payer)?;
    let balance = chain.balance(oracle::WAX_TOKEN, payer, WAX)?;
    ensure!(
        balance.amount >= amount.amount,
        "{payer} has {}, less than the deposit of {}: fund it, or name another --payer",
        show(balance),
        show(amount)
    );
    Ok(balance)
}

fn credit(deployment: &Deployment) -> Result<Credit> {
    match Oracle::read(deployment, deployment.chain.now()?)? {
        Oracle::Credit(credit) => Ok(credit),
        Oracle::Absent => bail!(
            "cannot deposit: this chain has no oracle at {}",
            oracle::ACCOUNT
        ),
        Oracle::UnknownLayout(cause) => {
            bail!("cannot tell whether the oracle would credit a deposit: {cause}")
        }
    }
}
