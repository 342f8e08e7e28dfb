//! The calls that more than one command runs or prints, so that the two never differ.

use anyhow::Result;
use serde_json::json;
use tic_core::{Asset, Name};

use super::{build::Release, oracle};
use crate::{chain::Call, text::amount::show};

pub fn set_contract(account: Name, release: &Release) -> Result<Call> {
    let (dir, stem) = (&release.dir, release.role.stem);
    let (wasm, abi) = (format!("{stem}.wasm"), release.abi_file()?);
    let words: [&dyn ToString; 6] = [
        &"set",
        &"contract",
        &account,
        &dir.display(),
        &wasm,
        &abi.display(),
    ];
    Ok(Call::new(account, &words).setting_abi(dir.join(&abi)))
}

/// cleos keeps the permission's keys, accounts and threshold, and adds an entry that meets it.
pub fn add_code_permission(account: Name) -> Call {
    Call::new(
        account,
        &[
            &"set",
            &"account",
            &"permission",
            &account,
            &"active",
            &"--add-code",
        ],
    )
}

pub fn init(game: Name) -> Call {
    Call::action(game, "init", game, json!([]))
}

pub fn create_token(token: Name, issuer: Name, supply: Asset) -> Call {
    Call::action(
        token,
        "create",
        token,
        json!([issuer.to_string(), show(supply)]),
    )
}

pub fn issue(token: Name, issuer: Name, quantity: Asset) -> Call {
    Call::action(
        token,
        "issue",
        issuer,
        json!([issuer.to_string(), show(quantity), "treasury"]),
    )
}

pub fn transfer(token: Name, from: Name, to: Name, quantity: Asset, memo: &str) -> Call {
    Call::action(
        token,
        "transfer",
        from,
        json!([from.to_string(), to.to_string(), show(quantity), memo]),
    )
}

pub fn deposit(payer: Name, game: Name, quantity: Asset) -> Call {
    transfer(
        oracle::WAX_TOKEN,
        payer,
        oracle::ACCOUNT,
        quantity,
        &format!("deposit-{game}"),
    )
}
