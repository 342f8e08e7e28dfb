//! Inline actions: they run after this one, in the same transaction.

use crate::{Name, Wire, Writer, encode, host, name};
use bytemuck::{Pod, Zeroable, bytes_of};

const ACTIVE: Name = name!("active");

/// Sends `contract::action` as `actor@active`, which must list the sender's `eosio.code`.
#[inline(always)]
pub fn send<'a>(contract: Name, action: Name, actor: Name, arguments: &impl Wire<'a>) {
    send_as(contract, action, [actor, ACTIVE], &encode(arguments));
}

/// [`send`] for arguments that are their own encoding.
#[inline(always)]
pub fn send_fixed(contract: Name, action: Name, actor: Name, arguments: &impl Pod) {
    send_as(contract, action, [actor, ACTIVE], bytes_of(arguments));
}

/// Sends encoded arguments as `[actor, permission]`, which must list the sender's `eosio.code`.
#[inline(always)]
pub fn send_as(contract: Name, action: Name, authority: [Name; 2], data: &[u8]) {
    send_packed(contract, action, &[authority], data);
}

/// Sends encoded arguments with no authority, which no setting of the sender's account can stop.
/// The receiver can tell who sent them by [`host::sender`].
#[inline(always)]
pub fn send_unsigned(contract: Name, action: Name, data: &[u8]) {
    send_packed(contract, action, &[], data);
}

/// Whether the node would let the contract on `actor` [`send`] this action as itself: its `active`
/// permission lists its `eosio.code`, and the action is not linked to a permission beyond that.
pub fn may_send(contract: Name, action: Name, actor: Name) -> bool {
    let transaction = BareTransaction {
        header: [0; 14],
        actions: 1,
        action: [contract, action],
        authorities: Permissions::one(actor, ACTIVE),
        trailer: [0; 2],
    };
    let provided = Permissions::one(actor, name!("eosio.code"));
    host::authorises(bytes_of(&transaction), bytes_of(&provided))
}

/// A packed transaction of one action that has no data.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct BareTransaction {
    /// With its empty list of context-free actions.
    header: [u8; 14],
    actions: u8,
    action: [Name; 2],
    authorities: Permissions,
    /// The lengths of the action's data and of the transaction's extensions.
    trailer: [u8; 2],
}

/// A packed list of one permission.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Permissions {
    length: u8,
    level: [Name; 2],
}

impl Permissions {
    #[inline(always)]
    const fn one(actor: Name, permission: Name) -> Self {
        Self {
            length: 1,
            level: [actor, permission],
        }
    }
}

#[inline(never)]
fn send_packed(contract: Name, action: Name, authorities: &[[Name; 2]], data: &[u8]) {
    let mut writer = Writer::default();
    writer.fixed(&[contract, action]);
    writer.list(authorities);
    writer.list(data);
    host::send_inline(&writer.into_bytes());
}
