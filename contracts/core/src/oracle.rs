//! Randomness from WAX's oracle, `orng.wax`: asking for it, and taking it in either of its forms.
//!
//! A dapp calls `request` with an `assoc_id` of its choice. The value comes in a later transaction,
//! as a notification (see `notified`) or, under the old protocol, as the dapp's own `receiverand`
//! action (see `called_back`). Whatever handles it must not fail: the oracle would park the value
//! in public. An answer may also come late, or never.

use crate::{Checksum256, Name, decode_prefix, fixed, name};

pub const ACCOUNT: Name = name!("orng.wax");
pub const REQUEST: Name = name!("requestrand");
pub const NOTIFICATION: Name = name!("randnotify");

fixed! {
    /// The arguments of `requestrand`.
    pub struct Request {
        pub assoc_id: u64,
        pub signing_value: u64,
        pub caller: Name,
    }

    /// An answer, and the arguments of `receiverand`.
    pub struct Delivery {
        pub assoc_id: u64,
        pub random_value: Checksum256,
    }

    /// The arguments of `randnotify`.
    pub struct Notification {
        pub request_id: u64,
        pub dapp: Name,
        pub delivery: Delivery,
    }
}

/// The low half counts requests, so no value repeats; the high half comes from a hash of the
/// transaction, so none can be used up in advance at an oracle that refuses repeats.
pub fn signing_value(transaction_hash: &Checksum256, request_number: u64) -> u64 {
    let [a, b, c, d, ..] = transaction_hash.0;
    u64::from(u32::from_le_bytes([a, b, c, d])) << 32 | u64::from(request_number as u32)
}

/// The answer in a notification of `code::action`, if the oracle sent it and it is meant for
/// `dapp`. Any contract can have an action of that name, and another dapp can pass its own genuine
/// notification on.
pub fn read_notification(
    dapp: Name,
    code: Name,
    action: Name,
    data: &mut [u8],
) -> Option<&Delivery> {
    let notification = decode_prefix::<&mut Notification>(data).ok()?;
    (code == ACCOUNT && action == NOTIFICATION && notification.dapp == dapp)
        .then_some(&notification.delivery)
}

#[cfg(target_arch = "wasm32")]
pub use on_chain::{called_back, notified, request};

#[cfg(target_arch = "wasm32")]
mod on_chain {
    use super::{ACCOUNT, Delivery, REQUEST, Request, read_notification, signing_value};
    use crate::{Name, host, inline};

    /// Asks for a value as `dapp@active`, which must list its `eosio.code`. `request_number` must
    /// differ between the requests of one transaction. A refusal reverts the transaction.
    pub fn request(dapp: Name, assoc_id: u64, request_number: u64) {
        let request = Request {
            assoc_id,
            signing_value: signing_value(&host::transaction_id(), request_number),
            caller: dapp,
        };
        inline::send_fixed(ACCOUNT, REQUEST, dapp, &request);
    }

    /// [`read_notification`] for the action that is running: pass the entry point's arguments.
    pub fn notified(receiver: Name, code: Name, action: Name) -> Option<&'static Delivery> {
        read_notification(receiver, code, action, host::action_data())
    }

    /// The arguments of `receiverand`, once the oracle is known to have signed them.
    pub fn called_back(delivery: &Delivery) -> &Delivery {
        host::require_auth(ACCOUNT);
        delivery
    }
}
