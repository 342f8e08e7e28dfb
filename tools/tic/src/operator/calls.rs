//! Every cleos command that the operator's commands run or print, so that the two never differ.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};
use tic_core::{Asset, Name};
use tictactoe::rows::{Config, GuardSettings};

use super::{amount::show, installed::Release, options::Level, oracle, ram, settings::fields};

/// A cleos command for one transaction, and the permission that signs it.
#[derive(Clone)]
pub struct Call {
    pub signer: Name,
    permission: Name,
    words: Vec<String>,
    /// The file whose ABI it puts on the signer's account.
    pub sets_abi: Option<PathBuf>,
}

impl Call {
    /// Signed by `signer`'s `active` permission.
    pub fn new(signer: Name, words: &[&dyn ToString]) -> Self {
        Self {
            signer,
            permission: Level::active(signer).permission,
            words: words.iter().map(|word| word.to_string()).collect(),
            sets_abi: None,
        }
    }

    pub fn under(self, permission: Name) -> Self {
        Self { permission, ..self }
    }

    pub fn level(&self) -> Level {
        Level {
            actor: self.signer,
            permission: self.permission,
        }
    }

    pub fn arguments(&self) -> Vec<String> {
        [&self.words[..], &["-p".into(), self.level().to_string()]].concat()
    }
}

pub fn action(contract: Name, name: &str, signer: Name, arguments: Value) -> Call {
    Call::new(signer, &[&"push", &"action", &contract, &name, &arguments])
}

pub fn set_contract(account: Name, release: &Release) -> Result<Call> {
    let Release { dir, stem, .. } = release;
    let (wasm, abi) = (format!("{stem}.wasm"), release.abi_file()?);
    let words: [&dyn ToString; 6] = [
        &"set",
        &"contract",
        &account,
        &dir.display(),
        &wasm,
        &abi.display(),
    ];
    Ok(Call {
        sets_abi: Some(dir.join(&abi)),
        ..Call::new(account, &words)
    })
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
    action(game, "init", game, json!([]))
}

pub fn set_config(game: Name, config: &Config) -> Call {
    action(
        game,
        "setconfig",
        game,
        fields::to_json(fields::CONFIG, config),
    )
}

pub fn set_guards(game: Name, guards: &GuardSettings) -> Call {
    action(
        game,
        "setguards",
        game,
        fields::to_json(fields::GUARDS, guards),
    )
}

pub fn create_token(token: Name, issuer: Name, supply: Asset) -> Call {
    action(
        token,
        "create",
        token,
        json!([issuer.to_string(), show(supply)]),
    )
}

pub fn issue(token: Name, issuer: Name, quantity: Asset) -> Call {
    action(
        token,
        "issue",
        issuer,
        json!([issuer.to_string(), show(quantity), "treasury"]),
    )
}

pub fn transfer(token: Name, from: Name, to: Name, quantity: Asset, memo: &str) -> Call {
    action(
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

/// Asks for a little more: the market's fee comes out of what is bought, and paying for the first
/// time moves the cost of a balance row to the payer.
pub fn buy_ram(payer: Name, receiver: Name, bytes: i64) -> Call {
    let kibibytes = (bytes + bytes / 50 + ram::BALANCE_ROW) / 1024 + 1;
    Call::new(
        payer,
        &[
            &"system",
            &"buyram",
            &payer,
            &receiver,
            &kibibytes,
            &"--kbytes",
        ],
    )
}

pub fn sweep(game: Name, signer: Name, ids: &[u64]) -> Call {
    action(game, "sweep", signer, json!([ids]))
}
