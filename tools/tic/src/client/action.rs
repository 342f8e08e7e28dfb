//! Actions, and their packing into a transaction.

use eosio::Name;
use serde_json::Value;

use super::{Framing, Info, Node};
use crate::Error;

/// The number that stands for an account, action or table name.
pub fn name_to_u64(text: &str) -> Result<u64, Error> {
    let name = text
        .parse::<Name>()
        .ok()
        .filter(|name| name.to_string() == text);
    name.map(|name| name.as_u64()).ok_or_else(|| {
        Error::BadInput(format!(
            "{text:?} is not a valid name: use up to 12 of a-z, 1-5 and inner dots"
        ))
    })
}

#[derive(Debug, Clone)]
pub struct Action {
    pub contract: String,
    pub name: String,
    /// Each is `account` (its `active` permission) or `account@permission`.
    pub authorization: Vec<String>,
    data: Data,
}

#[derive(Debug, Clone)]
enum Data {
    Json(Value),
    Raw(Vec<u8>),
}

impl Action {
    /// `arguments` is a JSON array or object. An empty `actor` means no authorization.
    pub fn new(contract: &str, name: &str, actor: &str, arguments: Value) -> Self {
        Self::with_data(contract, name, actor, Data::Json(arguments))
    }

    /// An action whose data is sent as it is, whatever the ABI says.
    pub fn raw(contract: &str, name: &str, actor: &str, data: impl Into<Vec<u8>>) -> Self {
        Self::with_data(contract, name, actor, Data::Raw(data.into()))
    }

    pub fn also_signed_by(mut self, actor: &str) -> Self {
        self.authorization.push(actor.to_owned());
        self
    }

    fn with_data(contract: &str, name: &str, actor: &str, data: Data) -> Self {
        let authorization = (!actor.is_empty())
            .then(|| actor.to_owned())
            .into_iter()
            .collect();
        Self {
            contract: contract.to_owned(),
            name: name.to_owned(),
            authorization,
            data,
        }
    }

    fn pack(&self, node: &Node, out: &mut Vec<u8>) -> Result<(), Error> {
        put_name(out, &self.contract)?;
        put_name(out, &self.name)?;
        put_length(out, self.authorization.len());
        for level in &self.authorization {
            let (actor, permission) = level.split_once('@').unwrap_or((level, "active"));
            put_name(out, actor)?;
            put_name(out, permission)?;
        }
        let data = match &self.data {
            Data::Json(arguments) => &node.encode(&self.contract, &self.name, arguments)?,
            Data::Raw(bytes) => bytes,
        };
        put_length(out, data.len());
        out.extend(data);
        Ok(())
    }
}

/// A packed transaction, still to be given its expiry and reference block.
pub(super) struct PackedActions(Vec<u8>);

impl PackedActions {
    pub fn new(node: &Node, actions: &[Action], framing: &Framing) -> Result<Self, Error> {
        const NO_EXTENSIONS: usize = 0;
        let mut out = Vec::new();
        put_length(&mut out, framing.max_net_usage_words as usize);
        out.push(framing.max_cpu_usage_ms);
        put_length(&mut out, framing.delay_sec as usize);
        for list in [&framing.context_free_actions, actions] {
            put_length(&mut out, list.len());
            list.iter()
                .try_for_each(|action| action.pack(node, &mut out))?;
        }
        put_length(&mut out, NO_EXTENSIONS);
        Ok(Self(out))
    }

    /// The packed transaction, which expires `lifetime` seconds after the head block.
    pub fn transaction(&self, head: &Info, lifetime: u32) -> Vec<u8> {
        let expiration = head.head_block_time as u32 + lifetime;
        [
            &expiration.to_le_bytes()[..],
            &head.head_block_num.to_le_bytes()[..2],
            &head.head_block_id[8..12],
            &self.0,
        ]
        .concat()
    }

    pub fn transaction_without_reference(&self, expiration: u32) -> Vec<u8> {
        let no_block = [0; 6];
        [&expiration.to_le_bytes()[..], &no_block, &self.0].concat()
    }
}

fn put_name(out: &mut Vec<u8>, name: &str) -> Result<(), Error> {
    out.extend(name_to_u64(name)?.to_le_bytes());
    Ok(())
}

pub(super) fn put_length(out: &mut Vec<u8>, mut length: usize) {
    while length >= 0x80 {
        out.push(length as u8 | 0x80);
        length >>= 7;
    }
    out.push(length as u8);
}
