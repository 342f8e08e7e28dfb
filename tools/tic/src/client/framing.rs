//! What a transaction holds besides its actions.

use super::{Action, action::put_length};

/// The default sets no limit and adds nothing.
#[derive(Debug, Clone, Default)]
pub struct Framing {
    /// In seconds since 1970. With it the transaction refers to no block, so that its id is the
    /// same on every run. Only a chain of fewer than 65,536 blocks takes that.
    pub fixed_expiry: Option<u32>,
    /// Of eight bytes each.
    pub max_net_usage_words: u32,
    pub max_cpu_usage_ms: u8,
    pub delay_sec: u32,
    pub context_free_actions: Vec<Action>,
    /// One item, unless it is empty.
    pub context_free_data: Vec<u8>,
}

impl Framing {
    /// As a transaction carries and signs it: nothing at all if there is none.
    pub(super) fn packed_context_free_data(&self) -> Vec<u8> {
        let mut out = Vec::new();
        if !self.context_free_data.is_empty() {
            put_length(&mut out, 1);
            put_length(&mut out, self.context_free_data.len());
            out.extend(&self.context_free_data);
        }
        out
    }
}
