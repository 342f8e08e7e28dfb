//! Talks to a node over HTTP: any node for reading, a local one for signing too.

mod abi;
mod action;
mod delivery;
mod framing;
mod node;
mod play_key;
mod signer;
mod table;
mod trace;
mod transport;

pub use abi::{abi_entry, abi_to_binary};
pub use action::{Action, name_to_u64};
pub use delivery::Delivery;
pub use framing::Framing;
pub use node::{Account, Hashes, Info, Node};
pub use play_key::PlayKey;
pub use signer::{DEV_PRIVATE_KEY, DEV_PUBLIC_KEY, Signer};
pub use table::{Key, Query, RawRow};
pub use trace::{ActionTrace, Trace};
pub use transport::{Deadline, NoReply, Reply, Setback, Transport, is_loopback};
