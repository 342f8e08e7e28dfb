//! One thing to be done on the chain.

use super::calls::Call;

pub struct Step {
    /// Completes "cannot ...", and tells one step from another.
    pub purpose: String,
    pub call: Call,
    /// The most RAM that it bills to its signer.
    pub ram: i64,
}

impl Step {
    pub fn new(purpose: String, call: Call, ram: i64) -> Self {
        Self { purpose, call, ram }
    }
}
