//! Reads tables, following paged replies.

use std::collections::HashSet;

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{Node, name_to_u64};
use crate::Error;

const DEFAULT_PAGE_SIZE: usize = 500;
const LARGEST_PAGE: usize = 100_000;

/// A scope or a 64-bit key: a `u64`, a name, or a symbol code such as `TIC`.
#[derive(Debug, Clone, Default)]
pub struct Key(String);

impl From<u64> for Key {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl From<&str> for Key {
    /// Names go as numbers, or the node would read the account `12345` as one.
    fn from(text: &str) -> Self {
        name_to_u64(text).map_or_else(|_| Self(text.to_owned()), Self::from)
    }
}

impl From<&String> for Key {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

/// Which rows to read: by default all, in the contract's own scope, by primary key.
#[derive(Debug, Clone)]
pub struct Query {
    contract: String,
    table: String,
    scope: Key,
    index: u8,
    lower: Key,
    upper: Key,
    limit: usize,
    page_size: usize,
}

impl Query {
    pub fn new(contract: &str, table: &str) -> Self {
        Self {
            contract: contract.to_owned(),
            table: table.to_owned(),
            scope: contract.into(),
            index: 1,
            lower: Key::default(),
            upper: Key::default(),
            limit: usize::MAX,
            page_size: DEFAULT_PAGE_SIZE,
        }
    }

    pub fn scope(self, scope: impl Into<Key>) -> Self {
        Self {
            scope: scope.into(),
            ..self
        }
    }

    /// Orders by a 64-bit secondary index; the first has position 2.
    pub fn index(self, position: u8) -> Self {
        Self {
            index: position,
            ..self
        }
    }

    /// Both ends are included.
    pub fn range(self, lower: impl Into<Key>, upper: impl Into<Key>) -> Self {
        Self {
            lower: lower.into(),
            upper: upper.into(),
            ..self
        }
    }

    pub fn key(self, key: impl Into<Key>) -> Self {
        let key = key.into();
        self.range(key.clone(), key)
    }

    /// Stops after this many rows in all.
    pub fn limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    pub fn page_size(self, rows: usize) -> Self {
        Self {
            page_size: rows.max(1),
            ..self
        }
    }

    fn bad_reply(&self, cause: impl ToString) -> Error {
        Error::BadReply {
            request: format!("a read of {}'s table {}", self.contract, self.table),
            cause: cause.to_string(),
        }
    }
}

/// A row as it is stored.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub struct RawRow {
    #[serde(with = "hex")]
    pub data: Vec<u8>,
    pub payer: String,
}

#[derive(Deserialize)]
struct Page {
    rows: Vec<Value>,
    more: bool,
    #[serde(default)]
    next_key: String,
}

impl Node {
    /// Rows as the node decodes them through the ABI; `T` may be `serde_json::Value`.
    pub fn rows<T: DeserializeOwned>(&self, query: &Query) -> Result<Vec<T>, Error> {
        self.read_pages(query, true)
    }

    /// The first matching row.
    pub fn row<T: DeserializeOwned>(&self, query: &Query) -> Result<Option<T>, Error> {
        Ok(self.rows(&query.clone().limit(1))?.pop())
    }

    pub fn raw_rows(&self, query: &Query) -> Result<Vec<RawRow>, Error> {
        self.read_pages(query, false)
    }

    /// One request's rows, and whether the node has more. No paging gets past the rows that
    /// share a secondary key, once they are more than the node serves at a time.
    pub fn first_raw_rows(&self, query: &Query) -> Result<(Vec<RawRow>, bool), Error> {
        let size = query.page_size.min(query.limit);
        let page = self.read_page(query, &query.lower.0, size, false)?;
        let rows = Vec::deserialize(Value::Array(page.rows));
        Ok((rows.map_err(|cause| query.bad_reply(cause))?, page.more))
    }

    fn read_page(
        &self,
        query: &Query,
        lower: &str,
        size: usize,
        decoded: bool,
    ) -> Result<Page, Error> {
        let request = json!({
            "code": query.contract, "table": query.table, "scope": query.scope.0,
            "index_position": query.index.to_string(), "key_type": "i64",
            "lower_bound": lower, "upper_bound": query.upper.0, "limit": size,
            "json": decoded, "show_payer": !decoded,
        });
        self.call("chain/get_table_rows", &request)
    }

    fn read_pages<T: DeserializeOwned>(
        &self,
        query: &Query,
        decoded: bool,
    ) -> Result<Vec<T>, Error> {
        let mut rows = Vec::new();
        // A page can only start at a key's first row, so pages of a secondary index may overlap.
        let mut seen = HashSet::new();
        let mut lower = query.lower.0.clone();
        let mut page_size = query.page_size.min(query.limit);
        loop {
            let page = self.read_page(query, &lower, page_size, decoded)?;
            rows.extend(
                page.rows
                    .into_iter()
                    .filter(|row| query.index == 1 || seen.insert(row.to_string())),
            );
            if !page.more || rows.len() >= query.limit {
                break;
            }
            if !page.next_key.is_empty() && page.next_key != lower {
                lower = page.next_key;
            } else if query.index > 1 && page_size < LARGEST_PAGE {
                page_size *= 4;
            } else {
                return Err(
                    query.bad_reply("the node has more rows but gives no way to reach them")
                );
            }
        }
        rows.into_iter()
            .take(query.limit)
            .map(|row| T::deserialize(row).map_err(|cause| query.bad_reply(cause)))
            .collect()
    }
}
