//! Writes a contract's ABI from its Rust types.
//!
//! A contract outside this repository turns the default features off, which leaves the game's
//! contracts out of its build.
//!
//! ```
//! # let contract = tic_core::abi::Contract { actions: vec![], tables: vec![], ricardian: &[] };
//! # let image = b"the bytes of icon.png";
//! let icon = abigen::Icon::new("https://example.com/icon.png", image);
//! print!("{}", abigen::text(&contract, &icon));
//! ```

#[cfg(feature = "contracts")]
mod contracts;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tic_core::abi::{Contract, Field, Ricardian};

#[cfg(feature = "contracts")]
pub use contracts::{all_files, contracts, files};

/// The picture that a wallet shows beside each action.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Icon(String);

impl Icon {
    /// `image` is the file that `url` serves. The reference renderer takes only an address with a
    /// host, and no `data:` one.
    pub fn new(url: &str, image: &[u8]) -> Self {
        Self(format!("{url}#{}", hex::encode(Sha256::digest(image))))
    }

    /// The game's icon, where `make play` serves it. `tic deploy` puts the public address in.
    pub fn local() -> Self {
        let image = include_bytes!("../../../web/public/icon.png");
        Self::new("http://127.0.0.1:8800/icon.png", image)
    }
}

/// The content of an `.abi` file.
pub fn text(contract: &Contract, icon: &Icon) -> String {
    format!("{:#}\n", definition(contract, icon))
}

/// The ABI with [`Icon::local`].
pub fn to_json(contract: &Contract) -> Value {
    definition(contract, &Icon::local())
}

fn definition(contract: &Contract, icon: &Icon) -> Value {
    let arguments = contract
        .actions
        .iter()
        .map(|action| structure(action.name, &action.fields));
    let rows = contract
        .tables
        .iter()
        .map(|table| structure(table.row_type, &table.fields));
    let actions = contract.actions.iter().map(|action| {
        let ricardian = contract
            .ricardian
            .iter()
            .find(|text| text.action == action.name);
        json!({
            "name": action.name,
            "type": action.name,
            "ricardian_contract": ricardian.map(|text| ricardian_text(text, icon)).unwrap_or_default(),
        })
    });
    let tables = contract.tables.iter().map(|table| {
        json!({
            "name": table.name.to_string(),
            "type": table.row_type,
            "index_type": "i64",
            "key_names": [],
            "key_types": [],
        })
    });
    let results = contract
        .actions
        .iter()
        .filter_map(|action| Some(json!({ "name": action.name, "result_type": action.result? })));
    json!({
        "version": "eosio::abi/1.2",
        "types": [],
        "structs": arguments.chain(rows).collect::<Value>(),
        "actions": actions.collect::<Value>(),
        "tables": tables.collect::<Value>(),
        "ricardian_clauses": [],
        "variants": [],
        "action_results": results.collect::<Value>(),
    })
}

fn structure(name: &str, fields: &[Field]) -> Value {
    let fields = fields
        .iter()
        .map(|field| json!({ "name": field.name, "type": field.abi_type }));
    json!({ "name": name, "base": "", "fields": fields.collect::<Value>() })
}

fn ricardian_text(text: &Ricardian, Icon(icon): &Icon) -> String {
    // A JSON string is a YAML string too, and quoting lets a summary start with a brace.
    let (title, summary, body) = (json!(text.title), json!(text.summary), text.body);
    format!(
        "---\nspec_version: \"0.2.0\"\ntitle: {title}\nsummary: {summary}\n\
         icon: {icon}\n---\n\n{body}"
    )
}
