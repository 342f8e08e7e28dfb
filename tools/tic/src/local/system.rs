//! The state that every local chain starts from: all protocol features, the system contract,
//! `eosio.msig` and `8,WAX`. It takes several blocks to reach, so it is kept as a snapshot.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{
    accounts::{new_account, set_contract},
    nodeos::{self, wait_until_final},
    sandbox::Sandbox,
};
use crate::{Action, Signer, install};

/// It follows from the genesis, so every chain that is booted here has it.
pub const LOCAL_CHAIN_ID: &str = "cddda17698fcbd09f3798f084e4f01e851c82aa36c33305ff107d56f0d7c4c52";

const GENESIS: &str = include_str!("genesis.json");
const SNAPSHOT: &str = "snapshot.bin";
const SYSTEM_ACCOUNTS: [&str; 10] = [
    "eosio.bpay",
    "eosio.msig",
    "eosio.names",
    "eosio.ram",
    "eosio.ramfee",
    "eosio.rex",
    "eosio.saving",
    "eosio.stake",
    "eosio.token",
    "eosio.vpay",
];

#[derive(Deserialize)]
struct Feature {
    feature_digest: String,
    subjective_restrictions: Restrictions,
}

#[derive(Deserialize)]
struct Restrictions {
    preactivation_required: bool,
}

pub(super) fn snapshot() -> Result<PathBuf> {
    // Another nodeos, or a change to this recipe, gets a snapshot of its own.
    let nodeos = fs::metadata(install::nodeos()?.path)?.len().to_string();
    let recipe = Sha256::digest([&nodeos, GENESIS, include_str!("system.rs")].concat());
    let dir = install::cached(&format!("system-{}", hex::encode(&recipe[..6])), |dir| {
        eprintln!("Preparing a chain with the system contract; this happens once");
        make_snapshot(&dir.join(SNAPSHOT)).context("cannot prepare the local chain")
    })?;
    Ok(dir.join(SNAPSHOT))
}

fn make_snapshot(destination: &Path) -> Result<()> {
    let sandbox = Sandbox::new()?;
    let node = nodeos::client(0, "the node")?;
    fs::write(sandbox.path().join("genesis.json"), GENESIS)?;
    let mut command = nodeos::producer(sandbox.path(), &node, "")?;
    command.args(["--plugin", "eosio::producer_api_plugin"]);
    command.args(["--genesis-json", "genesis.json"]);
    let _server = sandbox.serve("nodeos", command, || nodeos::is_current(&node))?;

    let signer = Signer::new(node.clone());
    activate_features(&signer)?;
    install_system_contract(&signer)?;
    wait_until_final(&node)?;
    let made: Value = node.call("producer/create_snapshot", &json!({}))?;
    fs::copy(
        made["snapshot_name"]
            .as_str()
            .context("the node made no snapshot")?,
        destination,
    )?;
    Ok(())
}

fn activate_features(signer: &Signer) -> Result<()> {
    let node = signer.node();
    // The node lists each feature after those that it depends on.
    let features: Vec<Feature> =
        node.call("producer/get_supported_protocol_features", &json!({}))?;
    let (by_contract, by_producer): (Vec<_>, Vec<_>) = features
        .iter()
        .partition(|feature| feature.subjective_restrictions.preactivation_required);

    let digests: Vec<_> = by_producer
        .iter()
        .map(|feature| &feature.feature_digest)
        .collect();
    let schedule = json!({"protocol_features_to_activate": digests});
    node.call::<Value>("producer/schedule_protocol_feature_activations", &schedule)?;
    wait_until_final(node)?;

    signer.transact(&set_contract(
        "eosio",
        &install::stock_contract("eosio.bios")?,
    )?)?;
    let activate = |feature: &Feature| {
        Action::new(
            "eosio",
            "activate",
            "eosio",
            json!([feature.feature_digest]),
        )
    };
    signer.transact(&by_contract.into_iter().map(activate).collect::<Vec<_>>())?;
    wait_until_final(node)
}

fn install_system_contract(signer: &Signer) -> Result<()> {
    signer.transact(&SYSTEM_ACCOUNTS.map(new_account))?;
    for account in ["eosio.token", "eosio.msig"] {
        signer.transact(&set_contract(account, &install::stock_contract(account)?)?)?;
    }
    // So that it can run a proposal in its signers' names.
    signer.push("eosio", "setpriv", "eosio", json!(["eosio.msig", 1]))?;
    signer.push(
        "eosio.token",
        "create",
        "eosio.token",
        json!(["eosio", "10000000000.00000000 WAX"]),
    )?;
    signer.push(
        "eosio.token",
        "issue",
        "eosio",
        json!(["eosio", "1000000000.00000000 WAX", ""]),
    )?;
    signer.transact(&set_contract(
        "eosio",
        &install::stock_contract("eosio.system")?,
    )?)?;
    signer.push("eosio", "init", "eosio", json!([0, "8,WAX"]))?;
    Ok(())
}
