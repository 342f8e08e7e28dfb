//! What an account holds, compared with a contract of this build.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use tic::{Account, Node, name_to_u64};
use tic_core::Name;

use super::{
    build::{Release, row_fields},
    role::Role,
};
use crate::chain::list;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Current,
    /// No code, and no rows that the release would read.
    Empty,
    /// No code, but rows that some contract left behind.
    Cleared,
    /// The release's code with another ABI, or none.
    OtherAbi,
    /// Other code that stores its rows as the release does.
    OtherRelease,
    /// The same, with actions or fields that the release does not know.
    LaterRelease,
    Foreign,
}

pub struct Installed {
    pub name: Name,
    pub account: Account,
    pub code_hash: String,
    pub standing: Standing,
    /// Another of our contracts, which is in use on the account.
    pub runs_instead: Option<Role>,
    /// The ABI on the chain describes the release's tables, so the node will serve their rows.
    pub readable: bool,
    /// A table of the release's that holds rows although they are not `readable`.
    pub unread_table: Option<Name>,
}

impl Installed {
    /// `None` when there is no such account.
    pub fn read(node: &Node, name: Name, release: &Release) -> Result<Option<Self>> {
        let owner = name.to_string();
        let Some(account) = node.account(&owner)? else {
            return Ok(None);
        };
        let hashes = node.hashes(&owner)?;
        let abi = node.abi(&owner)?.unwrap_or_default();
        let readable = release
            .role
            .tables
            .iter()
            .all(|table| same_layout(&abi, &release.abi, *table));
        let unread_table = if readable {
            None
        } else {
            table_in_use(node, name, release.role.tables)?
        };
        let runs_instead = match Role::of(&abi).filter(|role| *role != release.role) {
            Some(role) => table_in_use(node, name, role.tables)?.map(|_| role),
            None => None,
        };
        let same_code = hashes.code_hash == release.contract.code_hash();
        let standing = match hashes.has_code() {
            false if unread_table.is_some() => Standing::Cleared,
            false => Standing::Empty,
            true if same_code && sections(&abi) == sections(&release.abi) => Standing::Current,
            true if same_code => Standing::OtherAbi,
            true if readable && release.precedes(&abi) => Standing::LaterRelease,
            true if readable => Standing::OtherRelease,
            true => Standing::Foreign,
        };
        Ok(Some(Self {
            name,
            account,
            code_hash: hashes.code_hash,
            standing,
            runs_instead,
            readable,
            unread_table,
        }))
    }

    pub fn describe(&self) -> String {
        let Self {
            name, code_hash, ..
        } = self;
        match self.standing {
            Standing::Current => {
                format!("{name} has this build's code and ABI (code hash {code_hash})")
            }
            Standing::Empty => format!("{name} has no contract"),
            Standing::Cleared => format!("{name} has no contract, but rows that one left behind"),
            Standing::OtherAbi => format!("{name} has this build's code, but not its ABI"),
            Standing::OtherRelease => format!(
                "{name} has other code with the same tables, such as another release (code hash {code_hash})"
            ),
            Standing::LaterRelease => {
                format!("{name} has a later release than this tic's (code hash {code_hash})")
            }
            Standing::Foreign => {
                let which = self.runs_instead.map(|role| format!(", {}", role.title));
                format!(
                    "{name} has a different contract{} (code hash {code_hash})",
                    which.unwrap_or_default()
                )
            }
        }
    }

    /// Whether the contract's inline actions satisfy the `active` permission by themselves.
    pub fn may_send_inline(&self) -> bool {
        let own_code = json!({"actor": self.name.to_string(), "permission": "eosio.code"});
        self.account.authority("active").is_some_and(|authority| {
            list(&authority["accounts"]).iter().any(|entry| {
                entry["permission"] == own_code
                    && entry["weight"].as_u64() >= authority["threshold"].as_u64()
            })
        })
    }
}

/// An ABI without the empty sections, which packers and nodes add and drop freely.
fn sections(abi: &Value) -> serde_json::Map<String, Value> {
    let mut sections = abi.as_object().cloned().unwrap_or_default();
    sections.retain(|_, section| *section != json!([]));
    sections
}

/// Releases may differ by fields appended as binary extensions, whose types end in `$`.
fn same_layout(one: &Value, other: &Value, table: Name) -> bool {
    let (Some(one), Some(other)) = (row_fields(one, table), row_fields(other, table)) else {
        return false;
    };
    let shared = one.len().min(other.len());
    let is_extension = |field: &Value| {
        field["type"]
            .as_str()
            .is_some_and(|name| name.ends_with('$'))
    };
    one[..shared] == other[..shared]
        && one[shared..]
            .iter()
            .chain(&other[shared..])
            .all(is_extension)
}

/// Listing scopes is the one way to see rows without an ABI.
fn table_in_use(node: &Node, account: Name, tables: &[Name]) -> Result<Option<Name>> {
    #[derive(Deserialize)]
    struct Page {
        rows: Vec<Value>,
        /// The next scope; a node that runs out of time stops before it has found any.
        more: String,
    }

    for &table in tables {
        let mut from = String::new();
        loop {
            // As text, a scope such as 112233445511 would be read as a number.
            let lowest = name_to_u64(&from)?.to_string();
            let request = json!({"code": account.to_string(), "table": table.to_string(), "lower_bound": lowest});
            let page: Page = node
                .call("chain/get_table_by_scope", &request)
                .with_context(|| format!("cannot list {account}'s tables"))?;
            if !page.rows.is_empty() {
                return Ok(Some(table));
            }
            if page.more.is_empty() {
                break;
            }
            ensure!(
                page.more != from,
                "the node cannot list all of {account}'s tables"
            );
            from = page.more;
        }
    }
    Ok(None)
}
