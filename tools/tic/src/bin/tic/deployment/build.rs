//! The contracts of this build, as they are to go on a chain.

use std::path::{self, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use tic::{Artifacts, Contract, Node, abi_entry, abi_to_binary, install, name_to_u64};
use tic_core::Name;

use super::{Deployment, icon, ram, role::Role};
use crate::chain::list;

pub struct Build {
    pub game: Release,
    pub token: Release,
    /// The page whose icon the ABIs name.
    pub page: String,
}

/// One contract of this build.
pub struct Release {
    pub contract: Contract,
    pub dir: PathBuf,
    pub role: Role,
    pub abi: Value,
    /// The ABI is not the built file's, because it names another page's icon.
    is_adapted: bool,
}

impl Build {
    /// Without a `page`, the icons stay where the game's ABI has them.
    pub fn locate(deployment: &Deployment, page: Option<&str>) -> Result<Self> {
        let page = match page {
            Some(page) => page.to_owned(),
            None => icon::page_of(&deployment.chain.abi(deployment.game)?)
                .unwrap_or(icon::LOCAL_PAGE.into()),
        };
        Ok(Self {
            game: Release::load(Role::GAME, &page)?,
            token: Release::load(Role::TOKEN, &page)?,
            page,
        })
    }
}

impl Release {
    /// Fails unless the files are the contract that they are named for.
    pub fn load(role: Role, page: &str) -> Result<Self> {
        let Role { title, stem, .. } = role;
        let dir = path::absolute(Artifacts::locate().dir)?;
        let built = Contract::read(&dir, stem)
            .with_context(|| format!("{title} is not built: run `make build`"))?;
        let text = icon::moved_to(page, &built.abi);
        let abi = serde_json::from_str(&text).unwrap_or_default();
        ensure!(
            role.fits(&abi),
            "{stem}.abi in {} is not the ABI that belongs to this program: run `make build`",
            dir.display()
        );
        if let Some(action) = actions(&abi).find(|action| !dispatches(&built.wasm, action)) {
            bail!(
                "{stem}.wasm in {} is not {title}'s code, as it lacks the action {action}: run `make build`",
                dir.display()
            );
        }
        Ok(Self {
            is_adapted: text != built.abi,
            contract: Contract { abi: text, ..built },
            dir,
            role,
            abi,
        })
    }

    /// The RAM that it takes to put this in the place of whatever `account` holds.
    pub fn ram_to_install(&self, node: &Node, account: Name) -> Result<i64> {
        #[derive(Deserialize)]
        struct Base64 {
            wasm: String,
            abi: String,
        }

        let request = json!({"account_name": account.to_string()});
        let held: Base64 = node.call("chain/get_raw_code_and_abi", &request)?;
        let decoded_length = |text: &str| text.trim_end_matches('=').len() * 3 / 4;
        let Contract { wasm, abi } = &self.contract;
        // The system contract keeps each ABI's hash at the account's cost.
        let abi_hash = i64::from(held.abi.is_empty()) * ram::lone_row::<(Name, [u8; 32])>();
        Ok(
            ram::contract(wasm.len(), abi_to_binary(abi)?.len()) + abi_hash
                - ram::contract(decoded_length(&held.wasm), decoded_length(&held.abi)),
        )
    }

    /// Releases only add, so the ABI of a later one has all of this one's actions, and more.
    pub fn precedes(&self, other: &Value) -> bool {
        let size = |abi| {
            let fields = self
                .role
                .tables
                .iter()
                .filter_map(|table| row_fields(abi, *table));
            actions(abi).count() + fields.map(<[_]>::len).sum::<usize>()
        };
        actions(&self.abi).all(|action| abi_entry(other, "actions", action).is_some())
            && size(other) > size(&self.abi)
    }

    /// A file that holds the ABI: absolute, or else within `dir`.
    pub fn abi_file(&self) -> Result<PathBuf> {
        let name = format!("{}.abi", self.role.stem);
        match self.is_adapted {
            true => install::keep(&name, &self.contract.abi),
            false => Ok(name.into()),
        }
    }
}

pub fn row_fields(abi: &Value, table: Name) -> Option<&[Value]> {
    let row_type = abi_entry(abi, "tables", &table.to_string())?["type"].as_str()?;
    Some(list(&abi_entry(abi, "structs", row_type)?["fields"]))
}

fn actions(abi: &Value) -> impl Iterator<Item = &str> {
    list(&abi["actions"])
        .iter()
        .filter_map(|action| action["name"].as_str())
}

/// Code that knows an action holds its name: as the operand of an `i64.const`, or among its data.
fn dispatches(wasm: &[u8], action: &str) -> bool {
    const I64_CONST: u8 = 0x42;
    let holds = |bytes: &[u8]| wasm.windows(bytes.len()).any(|part| part == bytes);
    name_to_u64(action).is_ok_and(|name| {
        let mut constant = vec![I64_CONST];
        leb128::write::signed(&mut constant, name.cast_signed()).expect("a vector grows");
        holds(&constant) || holds(&name.to_le_bytes())
    })
}
