//! What an account holds, compared with a contract of this build.

use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use tic::{Account, Artifacts, Contract, Node, abi_entry, install, name_to_u64};
use tic_core::{Name, token::ACCOUNTS};
use tic_token::supply::STAT;
use tictactoe::rows::{CHAT, CONFIG, GAMES, LEDGER, PLAYERS, RESERVE};

use super::{icon, site::Site};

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
    /// Its files' name, without `.wasm` or `.abi`.
    pub stem: &'static str,
    abi: Value,
    /// The ABI is not the built file's, because it names another page's icon.
    is_adapted: bool,
    /// The tables that every release has, by which one knows another.
    tables: &'static [Name],
}

impl Build {
    /// As it is to go on `site`. Without a `page`, the icons stay where the game's ABI has them.
    pub fn locate(site: &Site, page: Option<&str>) -> Result<Self> {
        let artifacts = Artifacts::locate();
        let page = match page {
            Some(page) => page.to_owned(),
            None => icon::page_of(&site.abi(site.game)?).unwrap_or(icon::LOCAL_PAGE.into()),
        };
        let game_tables = &[GAMES, PLAYERS, CHAT, CONFIG, LEDGER, RESERVE];
        Ok(Self {
            game: Release::new(artifacts.game()?, "tictactoe", game_tables, &page)?,
            token: Release::new(artifacts.token()?, "token", &[ACCOUNTS, STAT], &page)?,
            page,
        })
    }
}

impl Release {
    pub fn new(
        built: Contract,
        stem: &'static str,
        tables: &'static [Name],
        page: &str,
    ) -> Result<Self> {
        let dir = path::absolute(Artifacts::locate().dir)?;
        let text = icon::moved_to(page, &built.abi);
        let abi = serde_json::from_str(&text).unwrap_or_default();
        ensure!(
            tables
                .iter()
                .all(|table| row_fields(&abi, *table).is_some()),
            "{stem}.abi in {} is not the ABI that belongs to this program: run `make build`",
            dir.display()
        );
        Ok(Self {
            is_adapted: text != built.abi,
            contract: Contract { abi: text, ..built },
            dir,
            stem,
            abi,
            tables,
        })
    }

    /// A file that holds the ABI: absolute, or else within `dir`.
    pub fn abi_file(&self) -> Result<PathBuf> {
        let name = format!("{}.abi", self.stem);
        match self.is_adapted {
            true => install::keep(&name, &self.contract.abi),
            false => Ok(name.into()),
        }
    }
}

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
    Foreign,
}

pub struct Installed {
    pub name: Name,
    pub account: Account,
    pub code_hash: String,
    pub standing: Standing,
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
            .tables
            .iter()
            .all(|table| same_layout(&abi, &release.abi, *table));
        let unread_table = if readable {
            None
        } else {
            table_in_use(node, name, release.tables)?
        };
        let same_code = hashes.code_hash == release.contract.code_hash();
        let standing = match hashes.has_code() {
            false if unread_table.is_some() => Standing::Cleared,
            false => Standing::Empty,
            true if same_code && sections(&abi) == sections(&release.abi) => Standing::Current,
            true if same_code => Standing::OtherAbi,
            true if readable => Standing::OtherRelease,
            true => Standing::Foreign,
        };
        Ok(Some(Self {
            name,
            account,
            code_hash: hashes.code_hash,
            standing,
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
            Standing::Foreign => format!("{name} has a different contract (code hash {code_hash})"),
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

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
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

fn row_fields(abi: &Value, table: Name) -> Option<&[Value]> {
    let row_type = abi_entry(abi, "tables", &table.to_string())?["type"].as_str()?;
    Some(list(&abi_entry(abi, "structs", row_type)?["fields"]))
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
