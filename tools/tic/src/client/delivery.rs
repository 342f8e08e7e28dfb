//! Hands a signed transaction to a node that may lose the reply.
//!
//! The chain runs one transaction at most once, so sending the same bytes again is always safe,
//! and a node that calls them a duplicate has them already.

use serde_json::Value;

use super::{Node, Trace};
use crate::{Error, Refusal};

const ENDPOINT: &str = "chain/send_transaction";

#[derive(Debug)]
pub enum Delivery {
    Ran(Trace),
    /// It ran, and the reply with its trace was lost.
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
            Err(Error::Refused(refusal)) if !reply.is_repeat => Delivery::Refused(refusal),
            Err(error) if error.has_code(&[Refusal::DUPLICATE]) => Delivery::RanUnseen,
            // These speak of this try alone: another node may have taken an earlier one.
            Err(Error::Refused(refusal))
                if refusal.code != Refusal::EXPIRED && !refusal.is_overrun() =>
            {
                Delivery::Refused(refusal)
            }
            Err(error) => Delivery::Unknown(error),
        }
    }
}
