//! Hands a signed transaction to a node that may lose the reply.
//!
//! The chain runs one transaction at most once, so sending the same bytes again is always safe.
//! A node that makes no blocks forecasts them anew until a block holds them, and then calls them a
//! duplicate.

use serde_json::Value;

use super::{Node, Trace};
use crate::{Error, Refusal, RefusalKind};

const ENDPOINT: &str = "chain/send_transaction";

#[derive(Debug)]
pub enum Delivery {
    /// From a node that makes no blocks this is a forecast: only a table shows what happened.
    Ran(Trace),
    /// The node ran it, and the reply with its trace was lost.
    RanUnseen,
    /// It did not run.
    Refused(Refusal),
    /// It may have run, or may yet, until it expires.
    Unknown(Error),
}

impl Node {
    /// `signed` is a packed transaction with its signatures, as `cleos --return-packed` prints it.
    pub fn deliver(&self, signed: &Value) -> Delivery {
        let reply = match self.post(ENDPOINT, signed) {
            Ok(reply) => reply,
            Err(error) => return Delivery::Unknown(error),
        };
        match self.decode(ENDPOINT, &reply).and_then(Trace::from_reply) {
            Ok(trace) => Delivery::Ran(trace),
            Err(Error::Refused(refusal)) if refusal.code == Refusal::DUPLICATE => {
                if reply.is_repeat {
                    Delivery::RanUnseen
                } else {
                    Delivery::Refused(refusal)
                }
            }
            Err(Error::Refused(refusal)) if is_final(&refusal, reply.is_repeat) => {
                Delivery::Refused(refusal)
            }
            Err(error) => Delivery::Unknown(error),
        }
    }
}

/// An overrun or an expiry speaks of this try alone: another node may have taken an earlier one.
fn is_final(refusal: &Refusal, is_repeat: bool) -> bool {
    match refusal.kind() {
        RefusalKind::Node => refusal.code == Refusal::EXPIRED && !is_repeat,
        _ => !(is_repeat && refusal.is_overrun()),
    }
}
