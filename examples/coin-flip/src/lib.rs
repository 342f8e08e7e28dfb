//! Flips a coin with randomness from WAX's oracle: `flip` asks, and a later transaction answers.
#![no_std]

use tic_core::oracle::Delivery;
use tic_core::store::Schema;
use tic_core::{Name, actions, errors, fixed, name};

actions! {
    pub enum Action<'a> {
        "flip" => Flip(&'a mut Player) -> u64,
        "forget" => Forget(&'a mut FlipId),
        "receiverand" => ReceiveRand(&'a mut Delivery),
    }
}

errors! {
    pub enum Error {
        NoSuchFlip => "no such flip",
        TooSoon => "a flip cannot be forgotten in its own block",
    }
}

fixed! {
    pub struct Player {
        pub player: Name,
    }

    pub struct FlipId {
        pub id: u64,
    }

    pub struct Flip {
        pub id: u64,
        pub player: Name,
        /// `pending`, and then `heads` or `tails`.
        pub side: Name,
    }
}

/// The table. Its scope is the contract, and its key the flip's id.
pub struct Flips;

impl Schema for Flips {
    const NAME: Name = name!("flips");
    type Row<'a> = &'a mut Flip;
}

/// What calls the node compiles for wasm alone. The types above also give the ABI.
#[cfg(target_arch = "wasm32")]
mod contract {
    use super::{Action, Delivery, Error, Flip, Flips, Name, name};
    use tic_core::host::{self, Node};
    use tic_core::store::Store;
    use tic_core::{ensure, oracle};

    const PENDING: Name = name!("pending");

    tic_core::entry_point!(dispatch);

    fn dispatch(receiver: Name, code: Name, action: Name) {
        let node = Node(receiver);
        if code != receiver {
            if let Some(delivery) = oracle::notified(receiver, code, action) {
                land(node, delivery);
            }
            return;
        }
        match host::accept(Action::decode(action, host::action_data())) {
            Action::Flip(arguments) => flip(node, arguments.player),
            Action::ReceiveRand(delivery) => land(node, oracle::called_back(delivery)),
            Action::Forget(arguments) => {
                forget(node, arguments.id)
                    .unwrap_or_else(|error| host::fail(error.message_bytes()));
            }
        }
    }

    fn flip(node: Node, player: Name) {
        host::require_auth(player);
        let flips = node.table::<Flips>();
        // An id never comes back, where an old answer would find it: time has passed it by `forget`.
        let id = flips.next_key().max(host::now_ms().0);
        let mut row = Flip {
            id,
            player,
            side: PENDING,
        };
        flips.insert(id, player, bytemuck::bytes_of_mut(&mut row));
        oracle::request(node.account(), id, id);
        host::set_return_value(&id.to_le_bytes());
    }

    /// Must not fail, so an answer that nobody awaits is passed over.
    fn land(node: Node, delivery: &Delivery) {
        if let Some(mut row) = node.table::<Flips>().find(delivery.assoc_id)
            && row.view().side == PENDING
        {
            let is_heads = delivery.random_value.0[0].is_multiple_of(2);
            row.view().side = if is_heads {
                name!("heads")
            } else {
                name!("tails")
            };
            row.save();
        }
    }

    /// Gives the player their RAM back, whether or not the oracle ever answered.
    fn forget(node: Node, id: u64) -> Result<(), Error> {
        let mut row = node.table::<Flips>().find(id).ok_or(Error::NoSuchFlip)?;
        host::require_auth(row.view().player);
        ensure(id < host::now_ms().0, Error::TooSoon)?;
        row.remove();
        Ok(())
    }
}
