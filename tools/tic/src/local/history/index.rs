//! Reads the node's traces, a block at a time, into actions of the shape that Hyperion stores.

use std::{collections::HashMap, time::SystemTime};

use anyhow::{Context, Result};
use rs_abieos::AbiHandle;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Error, Node, json, name_to_u64, wait_for};

/// Its actions are left out: one comes with every block, and others hold whole contracts.
const SYSTEM: &str = "eosio";

/// Every action up to a block, oldest first.
pub(super) struct Index {
    pub block_num: u32,
    pub block_time: String,
    pub actions: Vec<Indexed>,
}

impl Index {
    pub fn append(&mut self, later: Self) {
        self.block_num = later.block_num;
        self.block_time = later.block_time;
        self.actions.extend(later.actions);
    }
}

#[derive(Serialize)]
pub(super) struct Indexed {
    #[serde(skip)]
    pub time: SystemTime,
    #[serde(rename = "@timestamp")]
    indexed_timestamp: String,
    timestamp: String,
    pub block_num: u32,
    block_id: String,
    trx_id: String,
    pub act: Act,
    /// The contract's own, then one for each account that it notified.
    pub receipts: Vec<Receipt>,
    pub global_sequence: u64,
    producer: String,
}

#[derive(Serialize)]
pub(super) struct Act {
    pub account: String,
    pub name: String,
    pub authorization: Vec<Level>,
    data: Value,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Level {
    #[serde(alias = "account")]
    pub actor: String,
    permission: String,
}

#[derive(Serialize)]
pub(super) struct Receipt {
    pub receiver: String,
    global_sequence: u64,
}

#[derive(Deserialize)]
struct TracedBlock {
    id: String,
    timestamp: String,
    producer: String,
    transactions: Vec<TracedTransaction>,
}

#[derive(Deserialize)]
struct TracedTransaction {
    id: String,
    /// In the order in which they ran, so each action's notifications come right after it.
    actions: Vec<TracedAction>,
}

#[derive(Deserialize)]
struct TracedAction {
    #[serde(deserialize_with = "json::integer")]
    global_sequence: u64,
    receiver: String,
    account: String,
    action: String,
    authorization: Vec<Level>,
    #[serde(with = "hex")]
    data: Vec<u8>,
}

/// A lone producer never forks, so each block is read once.
pub(super) struct Indexer {
    node: Node,
    next: u32,
    abis: HashMap<String, Option<AbiHandle>>,
}

impl Indexer {
    /// Also gives the first block, which proves that the node keeps traces.
    pub fn start(node: &Node) -> Result<(Self, Index)> {
        let mut indexer = Self {
            node: node.clone(),
            next: node.info()?.head_block_num + 1,
            abis: HashMap::new(),
        };
        wait_for("the next block", || {
            Ok((node.info()?.head_block_num >= indexer.next).then_some(()))
        })?;
        let first = indexer.next_block().context("the node keeps no traces")?;
        Ok((indexer, first))
    }

    pub fn next_block(&mut self) -> Result<Index> {
        let request = json!({"block_num": self.next});
        let block: TracedBlock = self.node.call("trace_api/get_block", &request)?;
        let time = humantime::parse_rfc3339_weak(&block.timestamp)?;
        let timestamp = block.timestamp.trim_end_matches('Z');
        let mut actions: Vec<Indexed> = Vec::new();
        for transaction in block.transactions {
            for traced in transaction.actions {
                if traced.account == SYSTEM {
                    if traced.action == "setabi" {
                        self.abis.clear();
                    }
                    continue;
                }
                if traced.receiver == traced.account {
                    actions.push(Indexed {
                        time,
                        indexed_timestamp: timestamp.to_owned(),
                        timestamp: timestamp.to_owned(),
                        block_num: self.next,
                        block_id: block.id.clone(),
                        trx_id: transaction.id.clone(),
                        act: Act {
                            data: self.decode(&traced)?,
                            account: traced.account,
                            name: traced.action,
                            authorization: traced.authorization,
                        },
                        receipts: Vec::new(),
                        global_sequence: traced.global_sequence,
                        producer: block.producer.clone(),
                    });
                }
                if let Some(action) = actions.last_mut() {
                    action.receipts.push(Receipt {
                        receiver: traced.receiver,
                        global_sequence: traced.global_sequence,
                    });
                }
            }
        }
        let index = Index {
            block_num: self.next,
            block_time: timestamp.to_owned(),
            actions,
        };
        self.next += 1;
        Ok(index)
    }

    /// Through abieos, as in Hyperion. What the ABI does not describe stays in hex.
    fn decode(&mut self, traced: &TracedAction) -> Result<Value, Error> {
        if !self.abis.contains_key(&traced.account) {
            let definition = self.node.abi(&traced.account)?;
            let abi = definition.and_then(|abi| AbiHandle::from_json(&abi.to_string()).ok());
            self.abis.insert(traced.account.clone(), abi);
        }
        let action = name_to_u64(&traced.action)?;
        let abi = self.abis.get_mut(&traced.account).and_then(Option::as_mut);
        let decoded = abi.and_then(|abi| {
            let layout = abi.type_for_action(action)?.to_owned();
            serde_json::from_str(&abi.bin_to_json(&layout, &traced.data).ok()?).ok()
        });
        Ok(decoded.unwrap_or_else(|| hex::encode_upper(&traced.data).into()))
    }
}
