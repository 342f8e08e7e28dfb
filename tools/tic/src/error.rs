//! Why a call to a node failed.

use serde_json::Value;

/// What nodeos puts before the text of a contract's failed check.
const ASSERTION_PREFIX: &str = "assertion failure with message: ";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("no answer from the node at {url}: {cause}")]
    Unreachable { url: String, cause: String },
    #[error("unexpected reply to {request}: {cause}")]
    BadReply { request: String, cause: String },
    /// Nothing was sent: a name or the arguments do not fit the ABI.
    #[error("{0}")]
    BadInput(String),
    /// cleos failed without the chain having refused anything.
    #[error("`{command}` failed: {cause}")]
    Cleos { command: String, cause: String },
}

impl Error {
    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::Refused(refusal) => Some(refusal),
            _ => None,
        }
    }

    pub fn is_refusal(&self, kind: RefusalKind) -> bool {
        self.refusal().is_some_and(|refusal| refusal.kind() == kind)
    }

    /// The exact text of the contract's failed check, if that is what happened.
    pub fn assertion(&self) -> Option<&str> {
        self.refusal()
            .filter(|refusal| refusal.code == Refusal::ASSERTION)
            .map(|refusal| refusal.message.as_str())
    }

    /// A refusal that says nothing about the actions: another process sent a twin, time skipped,
    /// or the machine was so busy that the node stalled. The transaction did not run.
    pub(crate) fn is_passing(&self) -> bool {
        self.has_code(&[
            Refusal::DUPLICATE,
            Refusal::EXPIRED,
            Refusal::OUT_OF_CPU,
            Refusal::DEADLINE,
        ])
    }

    pub fn has_code(&self, codes: &[u64]) -> bool {
        self.refusal()
            .is_some_and(|refusal| codes.contains(&refusal.code))
    }
}

/// The node understood the request and said no.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// The chain's exception code.
    pub code: u64,
    /// A contract's own words, or else the node's, such as `missing authority of alice`.
    pub message: String,
}

/// Whose no it is, by the families of codes in nodeos's `exceptions.hpp`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum RefusalKind {
    /// A contract turned an action down, or failed in it.
    Contract,
    /// The signer lacks the authority, or the wallet the key.
    Authority,
    /// An account lacks RAM, CPU or NET.
    Resources,
    /// The account or table that was asked for is not there.
    Absent,
    /// The node's own trouble, which says nothing of the request. A transaction may have run.
    Node,
}

impl Refusal {
    pub const EXPIRED: u64 = 3_040_005;
    pub const DUPLICATE: u64 = 3_040_008;
    pub const ASSERTION: u64 = 3_050_003;
    pub const UNKNOWN_ACCOUNT: u64 = 3_060_002;
    pub const UNKNOWN_TABLE: u64 = 3_060_003;
    pub const OUT_OF_RAM: u64 = 3_080_001;
    pub const OUT_OF_NET: u64 = 3_080_002;
    pub const OUT_OF_CPU: u64 = 3_080_004;
    pub const DEADLINE: u64 = 3_080_006;
    pub const OUT_OF_STAKE: u64 = 3_081_001;
    pub const MISSING_AUTHORITY: u64 = 3_090_004;

    pub fn kind(&self) -> RefusalKind {
        match self.code {
            3_050_000..=3_059_999 | 3_070_000..=3_079_999 => RefusalKind::Contract,
            3_090_000..=3_099_999 | 3_120_000..=3_129_999 => RefusalKind::Authority,
            Self::OUT_OF_RAM | Self::OUT_OF_NET | Self::OUT_OF_CPU | Self::OUT_OF_STAKE => {
                RefusalKind::Resources
            }
            // A greylisted account's NET and CPU.
            3_080_007 | 3_080_008 => RefusalKind::Resources,
            3_060_001..=3_060_004 => RefusalKind::Absent,
            // Nodes before Leap 4 have no code for an account that is not there.
            0 if self.message.contains("unknown key") => RefusalKind::Absent,
            _ => RefusalKind::Node,
        }
    }

    /// The node ran the transaction, but gave up on it for want of CPU time.
    pub fn is_overrun(&self) -> bool {
        [Self::OUT_OF_CPU, Self::DEADLINE, Self::OUT_OF_STAKE].contains(&self.code)
    }

    pub(crate) fn new(code: u64, message: &str) -> Self {
        let message = message
            .strip_prefix(ASSERTION_PREFIX)
            .unwrap_or(message)
            .to_owned();
        Self { code, message }
    }

    /// Reads the `error` member of a failed HTTP reply.
    pub(crate) fn from_reply(error: &Value) -> Option<Self> {
        let message = error["details"][0]["message"]
            .as_str()
            .filter(|text| !text.is_empty());
        Some(Self::new(
            error["code"].as_u64()?,
            message.or(error["what"].as_str())?,
        ))
    }

    /// Reads the `except` member of a trace, whose message is a template with `${name}` gaps.
    pub(crate) fn from_trace(except: &Value) -> Option<Self> {
        let cause = &except["stack"][0];
        let mut template = cause["format"].as_str().or(except["message"].as_str())?;
        let mut message = String::new();
        while let Some((before, rest)) = template.split_once("${")
            && let Some((name, after)) = rest.split_once('}')
        {
            let value = &cause["data"][name];
            message += before;
            message += &value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned);
            template = after;
        }
        Some(Self::new(except["code"].as_u64()?, &(message + template)))
    }
}
