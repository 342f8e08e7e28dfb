//! Code size, and the RAM that a deployment takes.

use crate::rig::{GAME, Rig, STOCK_TOKEN, TOKEN};
use anyhow::Result;
use tic::{CONTRACT_RAM_BYTES, install};

pub fn report(rig: &Rig) -> Result<()> {
    println!("| Contract | wasm, B | Account's RAM once deployed, B |\n|---|--:|--:|");
    for (label, contract, account) in [
        ("game", rig.artifacts.game()?, GAME),
        ("token", rig.artifacts.token()?, TOKEN),
        (
            "stock eosio.token",
            install::stock_contract("eosio.token")?,
            STOCK_TOKEN,
        ),
    ] {
        println!(
            "| {label} | {} | {} |",
            contract.wasm.len(),
            rig.chain.ram_usage(account)?
        );
    }
    let free = i64::from(CONTRACT_RAM_BYTES) - rig.chain.ram_usage(GAME)?;
    println!("\nThe game leaves {free} B of the standard deployment's {CONTRACT_RAM_BYTES} free.");
    Ok(())
}
