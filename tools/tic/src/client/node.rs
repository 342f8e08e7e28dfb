//! The node's chain API.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    Action, Framing, Reply, Trace, Transport, abi::Abi, action::PackedActions, name_to_u64,
};
use crate::{Error, Refusal, RefusalKind, json};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// A client for one node. Clones share their connections.
#[derive(Clone)]
pub struct Node {
    transport: Transport,
    abis: Arc<Mutex<HashMap<String, Abi>>>,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Info {
    pub chain_id: String,
    pub head_block_num: u32,
    #[serde(with = "hex")]
    pub head_block_id: [u8; 32],
    /// Seconds since 1970.
    #[serde(deserialize_with = "json::seconds")]
    pub head_block_time: u64,
    pub last_irreversible_block_num: u32,
    #[serde(default)]
    pub server_version_string: String,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Account {
    /// Bytes; -1 is unlimited.
    #[serde(deserialize_with = "json::integer")]
    pub ram_quota: i64,
    #[serde(deserialize_with = "json::integer")]
    pub ram_usage: i64,
    /// As `get_account` gives them: `perm_name`, `parent` and `required_auth`.
    pub permissions: Vec<Value>,
}

/// SHA-256 digests in hex. An account with no contract has a `code_hash` of zeros.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub struct Hashes {
    pub code_hash: String,
    pub abi_hash: String,
}

impl Account {
    /// A permission's `threshold`, `keys`, `accounts` and `waits`.
    pub fn authority(&self, permission: &str) -> Option<&Value> {
        let mut permissions = self.permissions.iter();
        Some(&permissions.find(|found| found["perm_name"] == permission)?["required_auth"])
    }
}

impl Hashes {
    pub fn has_code(&self) -> bool {
        self.code_hash.bytes().any(|digit| digit != b'0')
    }
}

impl Node {
    pub fn new(url: &str) -> Self {
        Self::with_timeout(url, DEFAULT_TIMEOUT)
    }

    /// `timeout` bounds each request, from connecting to the reply's last byte.
    pub fn with_timeout(url: &str, timeout: Duration) -> Self {
        Self::over(Transport::new(url, timeout))
    }

    pub fn over(transport: Transport) -> Self {
        Self {
            transport,
            abis: Arc::default(),
        }
    }

    pub fn url(&self) -> &str {
        self.transport.url()
    }

    pub fn transport(&self) -> &Transport {
        &self.transport
    }

    /// Posts to `/v1/{endpoint}`, for instance `chain/get_currency_stats`.
    pub fn call<T: DeserializeOwned>(&self, endpoint: &str, body: &Value) -> Result<T, Error> {
        self.decode(endpoint, &self.post(endpoint, body)?)
    }

    pub(super) fn post(&self, endpoint: &str, body: &Value) -> Result<Reply, Error> {
        self.transport
            .post_past(is_breakdown, &format!("/v1/{endpoint}"), &body.to_string())
            .map_err(|cause| Error::Unreachable {
                url: self.url().to_owned(),
                cause: cause.to_string(),
            })
    }

    pub(super) fn decode<T: DeserializeOwned>(
        &self,
        endpoint: &str,
        Reply { status, text, .. }: &Reply,
    ) -> Result<T, Error> {
        let bad_reply = |cause: String| Error::BadReply {
            request: format!("{}/v1/{endpoint}", self.url()),
            cause,
        };
        if status.is_success() {
            return serde_json::from_str(text).map_err(|cause| bad_reply(cause.to_string()));
        }
        Err(refusal_in(text).map_or_else(
            || bad_reply(format!("HTTP status {status}")),
            Error::Refused,
        ))
    }

    pub fn info(&self) -> Result<Info, Error> {
        self.call("chain/get_info", &json!({}))
    }

    /// `None` when there is no such account.
    pub fn account(&self, name: &str) -> Result<Option<Account>, Error> {
        match self.call_about("chain/get_account", name) {
            Err(error) if error.is_refusal(RefusalKind::Absent) => Ok(None),
            reply => reply.map(Some),
        }
    }

    pub fn hashes(&self, account: &str) -> Result<Hashes, Error> {
        self.call_about("chain/get_raw_abi", account)
    }

    /// `None` when the account has no ABI.
    pub fn abi(&self, account: &str) -> Result<Option<Value>, Error> {
        Ok(self
            .call_about::<Value>("chain/get_abi", account)?
            .get_mut("abi")
            .map(Value::take))
    }

    /// A balance such as `10.0000 TIC`; `None` when `owner` has no row for it.
    pub fn balance(&self, token: &str, owner: &str, symbol: &str) -> Result<Option<String>, Error> {
        let request = json!({"code": token, "account": owner, "symbol": symbol});
        Ok(self
            .call::<Vec<String>>("chain/get_currency_balance", &request)?
            .pop())
    }

    /// Runs one action in a read-only transaction, which needs no signature.
    pub fn read_only(
        &self,
        contract: &str,
        action: &str,
        arguments: Value,
    ) -> Result<Trace, Error> {
        let action = Action::new(contract, action, "", arguments);
        let actions = PackedActions::new(self, &[action], &Framing::default())?;
        let transaction = envelope(&actions.transaction(&self.info()?, 60), &[]);
        Trace::from_reply(self.call(
            "chain/send_read_only_transaction",
            &json!({"transaction": transaction}),
        )?)
    }

    /// Runs a transaction, unsigned, and has the node undo it.
    pub fn rehearse(&self, actions: &[Action]) -> Result<Trace, Error> {
        let actions = PackedActions::new(self, actions, &Framing::default())?;
        let transaction = envelope(&actions.transaction(&self.info()?, 60), &[]);
        let request = json!({"transaction": transaction});
        Trace::from_reply(self.call("chain/compute_transaction", &request)?)
    }

    /// An action's arguments as the contract receives them.
    pub fn encode(
        &self,
        contract: &str,
        action: &str,
        arguments: &Value,
    ) -> Result<Vec<u8>, Error> {
        if let Some(Ok(data)) = self
            .abis()
            .get_mut(contract)
            .map(|abi| abi.encode(action, arguments))
        {
            return Ok(data);
        }
        // The ABI is not known yet, or has changed since.
        let bad_input =
            |cause: String| Error::BadInput(format!("cannot encode {contract}::{action}: {cause}"));
        let definition = self
            .abi(contract)?
            .ok_or_else(|| bad_input("the account has no ABI".into()))?;
        let mut abi = Abi::new(definition).map_err(bad_input)?;
        let data = abi.encode(action, arguments).map_err(bad_input);
        self.abis().insert(contract.to_owned(), abi);
        data
    }

    pub(super) fn forget_abis(&self) {
        self.abis().clear();
    }

    fn abis(&self) -> MutexGuard<'_, HashMap<String, Abi>> {
        self.abis.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn call_about<T: DeserializeOwned>(&self, endpoint: &str, account: &str) -> Result<T, Error> {
        name_to_u64(account)?;
        self.call(endpoint, &json!({"account_name": account}))
    }
}

fn refusal_in(reply: &str) -> Option<Refusal> {
    Refusal::from_reply(&serde_json::from_str::<Value>(reply).ok()?["error"])
}

/// nodeos answers its own troubles as it does a refusal, and another try may not meet them.
fn is_breakdown(reply: &Reply) -> bool {
    reply.status.is_server_error()
        && refusal_in(&reply.text).is_some_and(|refusal| {
            refusal.kind() == RefusalKind::Node
                && ![Refusal::DUPLICATE, Refusal::EXPIRED].contains(&refusal.code)
        })
}

/// A packed transaction as the API takes it.
pub(super) fn envelope(transaction: &[u8], signatures: &[Value]) -> Value {
    json!({
        "signatures": signatures,
        "compression": "none",
        "packed_context_free_data": "",
        "packed_trx": hex::encode(transaction),
    })
}
