//! The stand-in on the node.

use crate::{Limit, LimitRow};
use tic_core::table::Table;
use tic_core::{Name, PublicKey, Reader, WireError, decode, encode, host, name};

const LIMIT_AUTH_CHANGES: Name = name!("limitauthchg");
const UPDATE_AUTH: Name = name!("updateauth");
const DELETE_AUTH: Name = name!("deleteauth");
const LINK_AUTH: Name = name!("linkauth");
const UNLINK_AUTH: Name = name!("unlinkauth");
const SET_CODE: Name = name!("setcode");
const SET_ABI: Name = name!("setabi");

tic_core::entry_point!(dispatch);

fn dispatch(receiver: Name, code: Name, action: Name) {
    if code != receiver {
        return;
    }
    let limits = Table::new(receiver, receiver.raw(), LIMIT_AUTH_CHANGES);
    let data = host::action_data();
    match action {
        LIMIT_AUTH_CHANGES => set_limit(limits, host::accept(decode(data))),
        UPDATE_AUTH | DELETE_AUTH | LINK_AUTH | UNLINK_AUTH => {
            let (account, authorized_by) = host::accept(read_change(action, data));
            check_change(limits, account, authorized_by);
        }
        SET_CODE | SET_ABI => {}
        _ if action == name!("onblock") => {}
        _ => host::fail(b"the stand-in for limitauthchg has no such action"),
    }
}

fn set_limit(limits: Table, limit: Limit<'_>) {
    let account = limit.account;
    host::require_auth(account);
    if !limit.disallow_perms.is_empty() {
        host::fail(b"the stand-in for limitauthchg takes no disallow_perms");
    }
    if let Some(earlier) = limits.find(account.raw()) {
        earlier.remove();
    }
    if !limit.allow_perms.is_empty() {
        let row = encode(&LimitRow { version: 0, limit });
        limits.insert(account.raw(), account, &row);
    }
}

/// The first argument, and the optional last one.
fn read_change(action: Name, data: &mut [u8]) -> Result<(Name, Name), WireError> {
    const KEY_WEIGHT: usize = size_of::<PublicKey>() + 2;
    let mut reader = Reader::new(data);
    let account: Name = *reader.fixed()?;
    let further_names = match action {
        DELETE_AUTH => 1,
        LINK_AUTH => 3,
        _ => 2,
    };
    for _ in 0..further_names {
        reader.fixed::<Name>()?;
    }
    if action == UPDATE_AUTH {
        // The threshold, then the keys, accounts and waits, each with its weight.
        reader.fixed::<[u8; 4]>()?;
        reader.list::<[u8; KEY_WEIGHT]>()?;
        reader.list::<[u8; 16 + 2]>()?;
        reader.list::<[u8; 4 + 2]>()?;
    }
    Ok((account, reader.fixed().map_or(Name::EMPTY, |name| *name)))
}

fn check_change(limits: Table, account: Name, authorized_by: Name) {
    if authorized_by != Name::EMPTY {
        host::require_permission(account, authorized_by);
    }
    let Some(row) = limits.find(account.raw()) else {
        return;
    };
    if authorized_by == Name::EMPTY {
        host::fail(b"authorized_by is required for this account");
    }
    let allowed = row.into_view::<LimitRow<'_>>().limit.allow_perms;
    if !allowed.iter().any(|name| { name.0 } == authorized_by) {
        host::fail(b"authorized_by does not appear in allow_perms");
    }
}
