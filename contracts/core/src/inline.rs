//! Inline actions: they run after this one, in the same transaction.

use crate::{Name, Wire, Writer, encode, host, name};

const ACTIVE: Name = name!("active");

/// Sends `contract::action` as `actor@active`, which must list the sender's `eosio.code`.
#[inline(always)]
pub fn send<'a>(contract: Name, action: Name, actor: Name, arguments: &impl Wire<'a>) {
    send_as(contract, action, [actor, ACTIVE], &encode(arguments));
}

/// [`send`] for arguments that are their own encoding.
#[inline(always)]
pub fn send_fixed(contract: Name, action: Name, actor: Name, arguments: &impl bytemuck::Pod) {
    send_as(
        contract,
        action,
        [actor, ACTIVE],
        bytemuck::bytes_of(arguments),
    );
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
    /// A header of zeros, no context-free actions, and a count of one action.
    const BEFORE_ACTION: [u8; 15] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1];
    const NO_EXTENSIONS: [u8; 1] = [0];
    let (mut transaction, mut provided) = (Writer::default(), Writer::default());
    transaction.raw(&BEFORE_ACTION);
    write_action(&mut transaction, contract, action, &[[actor, ACTIVE]], &[]);
    transaction.raw(&NO_EXTENSIONS);
    provided.list(&[[actor, name!("eosio.code")]]);
    host::authorises(&transaction.into_bytes(), &provided.into_bytes())
}

#[inline(never)]
fn send_packed(contract: Name, action: Name, authorities: &[[Name; 2]], data: &[u8]) {
    let mut writer = Writer::default();
    write_action(&mut writer, contract, action, authorities, data);
    host::send_inline(&writer.into_bytes());
}

fn write_action(
    writer: &mut Writer,
    contract: Name,
    action: Name,
    authorities: &[[Name; 2]],
    data: &[u8],
) {
    writer.fixed(&[contract, action]);
    writer.list(authorities);
    writer.list(data);
}
