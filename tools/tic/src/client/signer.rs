//! Signs and pushes transactions with the development key or a throwaway one, for local chains only.

use std::{
    env,
    io::{self, Write},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU32, Ordering},
    },
    thread,
    time::Duration,
};

use k256::ecdsa::SigningKey;
use rs_abieos::AbiHandle;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{Action, Framing, Info, Node, Trace, action::PackedActions, node::envelope};
use crate::{Error, Refusal};

/// The key pair that nodeos ships with. Everyone knows it: never use it on a public chain.
pub const DEV_PUBLIC_KEY: &str = "EOS6MRyAjQq8ud7hVNYcfnVPJqcVpscN5So8BhtHuGYqET5GDW5CV";
pub const DEV_PRIVATE_KEY: &str = "5KQwrPbwdL6PhXujxW37FSSQZ1JiwsST4cqQzDeyXtP79zkvFD3";

const K1_CURVE: u8 = 0;
const RETRIES: u32 = 4;
/// A contract that is too slow overruns every time, and a stalled machine seldom three times.
const RETRIES_AFTER_OVERRUN: u32 = 2;
/// A play key's few milliseconds are spent by one wait for a busy processor.
const RETRIES_UNDER_OWN_LIMIT: u32 = 12;
/// `make test` sets it, so that resending cannot hide a contract that has become too slow.
const OVERRUN_BUDGET_VARIABLE: &str = "TIC_OVERRUN_BUDGET";
const RETRY_PAUSE: Duration = Duration::from_millis(250);

static KEY: LazyLock<SigningKey> = LazyLock::new(|| {
    let packed = key_codec()
        .json_to_bin("private_key", &format!("{DEV_PRIVATE_KEY:?}"))
        .expect("the key is valid");
    SigningKey::from_slice(&packed[packed.len() - 32..]).expect("the key is on the curve")
});

#[derive(Clone)]
pub struct Signer {
    node: Node,
    key: SigningKey,
    overruns: Arc<AtomicU32>,
}

impl Signer {
    pub fn new(node: Node) -> Self {
        Self::with_key(node, KEY.clone())
    }

    pub(super) fn with_key(node: Node, key: SigningKey) -> Self {
        Self {
            node,
            key,
            overruns: Arc::default(),
        }
    }

    /// How often this signer and its clones have sent a transaction again because it ran out of
    /// CPU time. Each time is also reported on standard error.
    pub fn overruns(&self) -> u32 {
        self.overruns.load(Ordering::Relaxed)
    }

    /// Such as `PUB_K1_...`.
    pub fn public_key(&self) -> String {
        let point = self.key.verifying_key().to_sec1_bytes();
        key_text("public_key", &[&[K1_CURVE], &*point].concat())
    }

    pub fn node(&self) -> &Node {
        &self.node
    }

    /// Pushes one action; see [`Action::new`].
    pub fn push(
        &self,
        contract: &str,
        action: &str,
        actor: &str,
        arguments: Value,
    ) -> Result<Trace, Error> {
        self.transact(&[Action::new(contract, action, actor, arguments)])
    }

    /// Pushes the actions as one transaction. Its effects can be read at once.
    pub fn transact(&self, actions: &[Action]) -> Result<Trace, Error> {
        self.transact_framed(actions, &Framing::default())
    }

    /// [`Signer::transact`] with limits in the header, or more than actions in the transaction.
    pub fn transact_framed(&self, actions: &[Action], framing: &Framing) -> Result<Trace, Error> {
        let packed = PackedActions::new(&self.node, actions, framing)?;
        let most_overruns = match framing.max_cpu_usage_ms {
            0 => RETRIES_AFTER_OVERRUN,
            _ => RETRIES_UNDER_OWN_LIMIT,
        };
        let (mut retries, mut overruns) = (0, 0);
        let reply = loop {
            match self
                .node
                .call("chain/send_transaction", &self.sign(&packed, framing)?)
            {
                // Another process sent a twin, or time skipped. Neither ran any action.
                Err(error)
                    if retries < RETRIES
                        && error.has_code(&[Refusal::DUPLICATE, Refusal::EXPIRED]) =>
                {
                    retries += 1;
                }
                Err(Error::Refused(refusal))
                    if overruns < most_overruns && refusal.is_overrun() =>
                {
                    overruns += 1;
                    self.report_overrun(actions, &refusal);
                }
                reply => break reply?,
            }
            thread::sleep(RETRY_PAUSE);
        };
        if actions.iter().any(|action| action.name == "setabi") {
            self.node.forget_abis();
        }
        Trace::from_reply(reply)
    }

    fn report_overrun(&self, actions: &[Action], refusal: &Refusal) {
        self.overruns.fetch_add(1, Ordering::Relaxed);
        let label = |action: &Action| format!("{}::{}", action.contract, action.name);
        let first = actions.first().map(label).unwrap_or_default();
        // The test harness would swallow `eprintln!` in a test that goes on to pass.
        let _ = writeln!(
            io::stderr(),
            "warning: {first} is sent again after a CPU overrun: {refusal}"
        );
        charge_overrun_budget();
    }

    fn sign(&self, actions: &PackedActions, framing: &Framing) -> Result<Value, Error> {
        let head = self.node.info()?;
        let context_free_data = &framing.packed_context_free_data();
        let mut fixed_expiries = framing.fixed_expiry.into_iter().flat_map(|first| first..);
        loop {
            let transaction = match fixed_expiries.next() {
                Some(expiry) => actions.transaction_without_reference(expiry),
                None => actions.transaction(&head, next_lifetime()),
            };
            let digest = digest(&head, &transaction, context_free_data)?;
            if let Some(signature) = canonical_signature(&self.key, &digest) {
                let mut signed = envelope(&transaction, &[signature]);
                signed["packed_context_free_data"] = hex::encode(context_free_data).into();
                return Ok(signed);
            }
        }
    }
}

/// Panics once the signers of this process have together overrun more often than is allowed.
fn charge_overrun_budget() {
    static SPENT: AtomicU32 = AtomicU32::new(0);
    let Ok(budget) = env::var(OVERRUN_BUDGET_VARIABLE) else {
        return;
    };
    let budget = budget.parse::<u32>();
    let budget = budget.unwrap_or_else(|_| panic!("{OVERRUN_BUDGET_VARIABLE} is not a number"));
    assert!(
        SPENT.fetch_add(1, Ordering::Relaxed) < budget,
        "more than {budget} transactions ran out of CPU time: a contract is too slow, or the machine too busy"
    );
}

/// A different expiry keeps equal actions from being one transaction, and unlike a nonce
/// action it adds nothing to the measured cost. The chain allows up to an hour.
fn next_lifetime() -> u32 {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    300 + COUNT.fetch_add(1, Ordering::Relaxed) % 3000
}

fn digest(head: &Info, transaction: &[u8], context_free_data: &[u8]) -> Result<[u8; 32], Error> {
    let chain_id = hex::decode(&head.chain_id).map_err(|cause| Error::BadReply {
        request: "get_info".into(),
        cause: cause.to_string(),
    })?;
    let context_free_digest = match context_free_data {
        [] => [0; 32],
        data => Sha256::digest(data).into(),
    };
    Ok(Sha256::new()
        .chain_update(chain_id)
        .chain_update(transaction)
        .chain_update(context_free_digest)
        .finalize()
        .into())
}

/// nodeos takes a signature only if both halves need exactly 32 bytes as signed numbers,
/// which about one digest in two gives.
fn canonical_signature(key: &SigningKey, digest: &[u8; 32]) -> Option<Value> {
    const COMPRESSED_RECOVERY_BASE: u8 = 31;

    let (signature, recovery) = key.sign_prehash_recoverable(digest).ok()?;
    let halves = signature.to_bytes();
    if !halves
        .chunks(32)
        .all(|half| (0x0080..0x8000).contains(&u16::from_be_bytes([half[0], half[1]])))
    {
        return None;
    }
    let packed = [
        &[K1_CURVE, COMPRESSED_RECOVERY_BASE + recovery.to_byte()],
        &halves[..],
    ]
    .concat();
    Some(key_text("signature", &packed).into())
}

fn key_text(abi_type: &str, packed: &[u8]) -> String {
    let text = key_codec().bin_to_json(abi_type, packed);
    let text = text.expect("the value has its full length");
    text.trim_matches('"').to_owned()
}

/// Keys and signatures are built-in types, so an empty ABI converts them.
fn key_codec() -> AbiHandle {
    AbiHandle::from_json(r#"{"version":"eosio::abi/1.2"}"#).expect("an empty ABI is valid")
}
