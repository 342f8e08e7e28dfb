//! The probe on the node.

use crate::{Action, Call, PutIndex, PutRow, Slot};
use tic_core::table::Table;
use tic_core::{Name, host, inline, name};

/// One row: the data of the action that set the present behaviour, keyed by that action's name.
const BEHAVIOUR: Name = name!("behaviour");

tic_core::entry_point!(dispatch);

fn dispatch(receiver: Name, code: Name, action: Name) {
    let behaviour = Table::new(receiver, receiver.raw(), BEHAVIOUR);
    if code != receiver {
        return misbehave(receiver, behaviour);
    }
    match host::accept(Action::decode(action, host::action_data())) {
        Action::Reject(()) | Action::Forward(_) | Action::Reenter(_) => {
            if let Some(earlier) = behaviour.first() {
                earlier.remove();
            }
            behaviour.insert(action.raw(), receiver, host::action_data());
        }
        Action::Send(call) => inline::send_unsigned(call.contract, call.action, call.data),
        Action::RandNotify(notification) => host::notify(notification.dapp),
        Action::PutRow(PutRow { slot, data }) => {
            let table = table_of(receiver, slot);
            if let Some(earlier) = table.find(slot.key) {
                earlier.remove();
            }
            table.insert(slot.key, slot.payer, data);
        }
        Action::PutIndex(&mut PutIndex { slot, index, value }) => {
            let index = table_of(receiver, &slot).index(index);
            index.insert(slot.key, slot.payer, value);
        }
    }
}

fn misbehave(receiver: Name, behaviour: Table) {
    let (Some(key), Some(mut row)) = (behaviour.last_key(), behaviour.first()) else {
        return;
    };
    match host::accept(Action::decode(Name::new(key), row.bytes())) {
        Action::Forward(forward) => host::notify(forward.to),
        Action::Reenter(&mut Call {
            contract,
            action,
            game_id,
        }) => {
            if game_id == 0 {
                inline::send_fixed(contract, action, receiver, &receiver);
            } else {
                inline::send_fixed(contract, action, receiver, &[game_id, receiver.raw()]);
            }
            row.remove();
        }
        _ => host::fail(b"the probe rejects every notification"),
    }
}

fn table_of(receiver: Name, slot: &Slot) -> Table {
    Table::new(receiver, slot.scope, slot.table)
}
