//! Talks to a node over HTTP: any node for reading, a local one for signing too.

mod abi;
mod action;
mod framing;
mod node;
mod play_key;
mod signer;
mod table;
mod trace;

pub use abi::{abi_entry, abi_to_binary};
pub use action::{Action, name_to_u64};
pub use framing::Framing;
pub use node::{Account, Hashes, Info, Node, is_loopback};
pub use play_key::PlayKey;
pub use signer::{DEV_PRIVATE_KEY, DEV_PUBLIC_KEY, Signer};
pub use table::{Key, Query, RawRow};
pub use trace::{ActionTrace, Trace};
