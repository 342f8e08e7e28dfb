//! The relay pays for the whole of a transaction that it signs, so it must be one small `forward`.

use crate::actions::FORWARD;
use crate::error::{Error, Result};
use tic_core::{Name, Seconds, decode_prefix, ensure, fixed};

pub const MAX_CPU_MS: u8 = 20;
/// Of eight bytes each. This is all that bounds context-free data, which no contract can see.
pub const MAX_NET_WORDS: u8 = 64;

fixed! {
    /// How a packed transaction begins. The counts, the delay and the NET limit are `varuint32`s,
    /// but every value that passes takes one byte, and the first that does not is refused.
    struct Start {
        pub expiration: Seconds,
        pub ref_block_num: u16,
        pub ref_block_prefix: u32,
        pub max_net_usage_words: u8,
        pub max_cpu_usage_ms: u8,
        pub delay_sec: u8,
        pub context_free_action_count: u8,
        pub action_count: u8,
        pub account: Name,
        pub action: Name,
        pub authorization_count: u8,
    }
}

pub fn check(packed: &mut [u8], relay: Name) -> Result {
    let start: &mut Start = decode_prefix(packed).map_err(|_| Error::NotAlone)?;
    // Zero in a header is no limit.
    ensure(
        (1..=MAX_NET_WORDS).contains(&start.max_net_usage_words)
            && (1..=MAX_CPU_MS).contains(&start.max_cpu_usage_ms),
        Error::Unlimited,
    )?;
    ensure(
        start.delay_sec == 0
            && start.context_free_action_count == 0
            && start.action_count == 1
            && start.account == relay
            && start.action == FORWARD
            && start.authorization_count == 1,
        Error::NotAlone,
    )
}
