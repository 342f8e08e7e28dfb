//! The probe contract: a hostile account, and a way to put chosen bytes into the game's tables.

use std::fs;

use serde_json::{Value, json};
use tic::{Action, Artifacts, Contract};

use crate::{Arena, Pushed, Site};

const RAM_BYTES: u32 = 200_000;

pub struct Probe<'a> {
    site: &'a Site,
    pub account: String,
}

/// Where a row goes, and who pays for it.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Slot<'a> {
    pub table: &'a str,
    pub scope: u64,
    pub key: u64,
    pub payer: &'a str,
}

pub fn probe_contract(artifacts: &Artifacts) -> Contract {
    Contract {
        wasm: fs::read(artifacts.dev_dir().join("probe.wasm")).unwrap(),
        abi: abigen::to_json(&probe::describe()).to_string(),
    }
}

impl Site {
    /// A new account, which takes notifications quietly until it is told otherwise.
    pub fn new_probe(&self) -> Probe<'_> {
        let account = self.unused_name("probe");
        let contract = probe_contract(&self.artifacts);
        self.chain.deploy(&account, &contract, RAM_BYTES).unwrap();
        Probe {
            site: self,
            account,
        }
    }
}

impl Arena {
    /// Puts the probe on the game's account for as long as `write` runs, as if it were another
    /// release of the game, then deploys the game over it again.
    pub fn as_another_release(&self, write: impl FnOnce(&Probe<'_>)) {
        let deploy = |contract| self.chain.set_contract(&self.contract, &contract).unwrap();
        deploy(probe_contract(&self.artifacts));
        write(&Probe {
            site: self,
            account: self.contract.clone(),
        });
        deploy(self.build.game().unwrap());
    }
}

impl Probe<'_> {
    pub fn push(&self, action: &str, arguments: Value) -> Pushed {
        let account = &self.account;
        self.site.chain.push(account, action, account, arguments)
    }

    pub fn put_row(&self, slot: Slot<'_>, data: &[u8]) {
        self.put("putrow", slot, json!({"data": hex::encode(data)}));
    }

    /// `position` counts as `get_table_rows` does, from 2.
    pub fn put_index(&self, slot: Slot<'_>, position: u8, value: u64) {
        let entry = json!({"index": position - 2, "value": value});
        self.put("putindex", slot, entry);
    }

    fn put(&self, action: &str, slot: Slot<'_>, rest: Value) {
        let fields = [json!(slot), rest].map(|part| part.as_object().cloned().unwrap());
        let arguments = fields.into_iter().flatten().collect();
        let action = Action::new(&self.account, action, slot.payer, arguments);
        self.site.chain.transact(&[action]).unwrap();
    }
}
