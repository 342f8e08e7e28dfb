//! Drives the stand-in oracle, which answers only when it is told to.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Action, Artifacts, Error, LocalChain, Query, Signer, Trace, json};

const RAM_BYTES: u32 = 5_000_000;
/// 0.01 WAX a call.
const FEE: i64 = 1_000_000;
const POLL_INTERVAL: Duration = Duration::from_millis(150);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    /// Delivery by the dapp's `receiverand` action, free of charge.
    Old,
    /// Delivery by a `randnotify` notification, for credit.
    Current,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    None,
    /// Refuses requests and answers.
    Contract,
    /// Refuses requests only.
    Requests,
}

/// An open request.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Request {
    pub id: u64,
    pub dapp: String,
    pub assoc_id: u64,
    pub signing_value: u64,
    pub protocol: Protocol,
}

impl Request {
    /// For answering inside a larger transaction.
    pub fn answer_action(&self, value: [u8; 32]) -> Action {
        own_action("answer", json!([self.id, hex::encode(value)]))
    }
}

#[derive(Clone)]
pub struct StandIn {
    signer: Signer,
}

impl StandIn {
    pub const ACCOUNT: &str = "orng.wax";

    /// It starts in the current protocol, with nothing deposited. Taking a [`LocalChain`] is what
    /// keeps it off every chain that this process did not boot.
    pub fn deploy(chain: &LocalChain, artifacts: &Artifacts) -> anyhow::Result<Self> {
        chain.deploy(Self::ACCOUNT, &artifacts.stand_in_oracle()?, RAM_BYTES)?;
        chain.transact(&[
            own_action("setconfig", json!(["feepercall", FEE])),
            own_action("setconfig", json!(["activever", 1])),
        ])?;
        Ok(Self {
            signer: chain.signer().clone(),
        })
    }

    /// Prepays a dapp's calls with `eosio`'s WAX.
    pub fn deposit(&self, dapp: &str, quantity: &str) -> Result<Trace, Error> {
        let transfer = json!(["eosio", Self::ACCOUNT, quantity, format!("deposit-{dapp}")]);
        self.signer
            .push("eosio.token", "transfer", "eosio", transfer)
    }

    /// Open requests keep the protocol that they were made under.
    pub fn set_protocol(&self, protocol: Protocol) -> Result<Trace, Error> {
        let name = match protocol {
            Protocol::Old => "old",
            Protocol::Current => "current",
        };
        self.signer
            .transact(&[own_action("setprotocol", json!([name]))])
    }

    pub fn set_pause(&self, pause: Pause) -> Result<Trace, Error> {
        self.signer.transact(&[
            own_action("pause", json!([pause == Pause::Contract])),
            own_action("pauserequest", json!([pause == Pause::Requests])),
        ])
    }

    /// Writes a row of `config.a`: `feepercall` in units of 10^-8 WAX, or `activever`.
    pub fn set_config(&self, key: &str, value: i64) -> Result<Trace, Error> {
        self.signer
            .transact(&[own_action("setconfig", json!([key, value]))])
    }

    /// Sets how many free calls a dapp earns in an hour, which is also how many it can save up.
    pub fn set_free_calls(&self, per_hour: u32) -> Result<Trace, Error> {
        let tier = json!([18_000, 900, 1_800, per_hour, 100, 900, 10]);
        self.signer.transact(&[own_action("configadptive", tier)])
    }

    pub fn set_banned(&self, dapp: &str, banned: bool) -> Result<Trace, Error> {
        let action = if banned { "ban" } else { "unban" };
        self.signer.transact(&[own_action(action, json!([dapp]))])
    }

    /// Every open request, oldest first.
    pub fn requests(&self) -> Result<Vec<Request>, Error> {
        let node = self.signer.node();
        let current = node
            .rows::<CurrentRow>(&Query::new(Self::ACCOUNT, "reqs"))?
            .into_iter()
            .map(Request::from);
        let old = node
            .rows::<OldRow>(&Query::new(Self::ACCOUNT, "jobs.a"))?
            .into_iter()
            .map(Request::from);
        let mut requests: Vec<_> = current.chain(old).collect();
        requests.sort_by_key(|request| request.id);
        Ok(requests)
    }

    pub fn requests_of(&self, dapp: &str) -> Result<Vec<Request>, Error> {
        Ok(self
            .requests()?
            .into_iter()
            .filter(|request| request.dapp == dapp)
            .collect())
    }

    /// If the dapp's handler fails, so does this, and the request stays open.
    pub fn answer(&self, request: &Request, value: [u8; 32]) -> Result<Trace, Error> {
        self.signer.transact(&[request.answer_action(value)])
    }

    /// Publishes the value in `undelivered1`, from where anyone can `retrydeliver` it.
    /// For the current protocol only.
    pub fn park(&self, request: &Request, value: [u8; 32]) -> Result<Trace, Error> {
        self.signer
            .transact(&[own_action("park", json!([request.id, hex::encode(value)]))])
    }

    /// Drops a request without telling its dapp.
    pub fn lose(&self, request: &Request) -> Result<Trace, Error> {
        self.signer
            .transact(&[own_action("killjobs", json!([[request.id]]))])
    }

    /// Answers every open request with a random value, and tells how many there were.
    pub fn answer_all(&self) -> Result<usize, Error> {
        let requests = self.requests()?;
        requests
            .iter()
            .try_for_each(|request| self.answer(request, random_value()).map(drop))?;
        Ok(requests.len())
    }

    /// Answers with random values in the background, until the result is dropped.
    pub fn keep_answering(&self) -> Answering {
        let (stop, stopped) = mpsc::channel();
        let oracle = self.clone();
        let thread = thread::spawn(move || {
            while stopped.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                // While the node is down there is nothing to do but look again.
                for request in oracle.requests().unwrap_or_default() {
                    oracle.serve(&request);
                }
            }
        });
        Answering {
            stop,
            thread: Some(thread),
        }
    }

    /// Like the real oracle, parks a value that a handler refuses. Whatever stays open comes
    /// up again on the next round.
    fn serve(&self, request: &Request) {
        let value = random_value();
        let refused = self
            .answer(request, value)
            .is_err_and(|error| error.refusal().is_some() && !error.is_passing());
        if refused && request.protocol == Protocol::Current {
            let _ = self.park(request, value);
        }
    }
}

#[must_use = "the answers stop when this is dropped"]
pub struct Answering {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Drop for Answering {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        self.thread.take().map(JoinHandle::join);
    }
}

fn own_action(name: &str, arguments: Value) -> Action {
    Action::new(StandIn::ACCOUNT, name, StandIn::ACCOUNT, arguments)
}

fn random_value() -> [u8; 32] {
    std::array::from_fn(|_| fastrand::u8(..))
}

#[derive(Deserialize)]
struct CurrentRow {
    #[serde(deserialize_with = "json::integer")]
    id: u64,
    dapp: String,
    #[serde(deserialize_with = "json::integer")]
    assoc_id: u64,
    #[serde(with = "hex")]
    seed: [u8; 32],
}

#[derive(Deserialize)]
struct OldRow {
    #[serde(deserialize_with = "json::integer")]
    id: u64,
    caller: String,
    #[serde(deserialize_with = "json::integer")]
    assoc_id: u64,
    #[serde(deserialize_with = "json::integer")]
    signing_value: u64,
}

impl From<CurrentRow> for Request {
    fn from(
        CurrentRow {
            id,
            dapp,
            assoc_id,
            seed,
        }: CurrentRow,
    ) -> Self {
        let signing_value = u64::from_be_bytes(std::array::from_fn(|byte| seed[byte]));
        Self {
            id,
            dapp,
            assoc_id,
            signing_value,
            protocol: Protocol::Current,
        }
    }
}

impl From<OldRow> for Request {
    fn from(
        OldRow {
            id,
            caller,
            assoc_id,
            signing_value,
        }: OldRow,
    ) -> Self {
        Self {
            id,
            dapp: caller,
            assoc_id,
            signing_value,
            protocol: Protocol::Old,
        }
    }
}
