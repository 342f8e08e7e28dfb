//! Puts the stand-in for `limitauthchg` in the system contract's place.

use std::fs;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::LocalChain;
use crate::{Artifacts, Contract, install};

const AUTHORITY_CHANGES: [&str; 4] = ["updateauth", "deleteauth", "linkauth", "unlinkauth"];

impl LocalChain {
    /// From here on the chain can guard an account as WAX does, but cannot make accounts, sell RAM
    /// or take stake.
    pub fn stand_in_for_limitauthchg(&self, artifacts: &Artifacts) -> Result<()> {
        let wasm = fs::read(artifacts.dev_dir().join("stand-in-limitauthchg.wasm"))
            .context("the stand-in for limitauthchg is not built: run `make dev-contracts`")?;
        let mut abi = serde_json::from_str(&install::stock_contract("eosio.system")?.abi)?;
        extend(&mut abi).context("the system contract's ABI is not as expected")?;
        let abi = abi.to_string();
        self.set_contract("eosio", &Contract { wasm, abi })
    }
}

/// Adds what WAX's ABI has for `limitauthchg`.
fn extend(abi: &mut Value) -> Option<()> {
    let field = |name, kind| json!({"name": name, "type": kind});
    let arguments = vec![
        field("account", "name"),
        field("allow_perms", "name[]"),
        field("disallow_perms", "name[]"),
    ];
    let row = [vec![field("version", "uint8")], arguments.clone()].concat();

    let structs = abi["structs"].as_array_mut()?;
    for name in AUTHORITY_CHANGES {
        let change = structs.iter_mut().find(|item| item["name"] == name)?;
        let fields = change["fields"].as_array_mut()?;
        fields.push(field("authorized_by", "name$"));
    }
    structs.push(json!({"name": "limitauthchg", "base": "", "fields": arguments}));
    structs.push(json!({"name": "limit_auth_change", "base": "", "fields": row}));
    abi["actions"].as_array_mut()?.push(json!({
        "name": "limitauthchg", "type": "limitauthchg", "ricardian_contract": "",
    }));
    abi["tables"].as_array_mut()?.push(json!({
        "name": "limitauthchg", "type": "limit_auth_change",
        "index_type": "i64", "key_names": [], "key_types": [],
    }));
    Some(())
}
