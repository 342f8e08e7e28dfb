//! What the contracts share: wire types, tables, host calls, dispatch, the oracle and ABI description.
//!
//! Action data and rows are never copied into structs field by field. A [`fixed!`] struct has the
//! very layout that Antelope serialises, so decoding it is a length check and editing it edits the
//! bytes that get stored. A [`record!`] strings such structs together with lists and text.
//!
//! ```
//! use tic_core::{Name, Text, decode, encode, fixed, name, record};
//!
//! fixed! {
//!     pub struct Envelope { pub to: Name, pub stamps: u16 }
//! }
//! record! {
//!     pub struct Letter<'a> { pub envelope: &'a mut Envelope, pub text: Text<'a> }
//! }
//!
//! let envelope = &mut Envelope { to: name!("alice"), stamps: 1 };
//! let mut bytes = encode(&Letter { envelope, text: Text(b"hi") });
//! decode::<Letter>(&mut bytes)?.envelope.stamps += 1;
//! assert_eq!(bytes[8..], [2, 0, 2, b'h', b'i']);
//! # Ok::<(), tic_core::WireError>(())
//! ```
//!
//! The modules `host`, `table` and `inline` talk to the node, and so exist on wasm32 alone. A
//! contract's own tables are best kept through [`store`], which is typed and runs natively too.
//!
//! Contracts are built for size, which inlines too little of the decoders and the host's wrappers.
//! Their `#[inline]`s let lengths and constants fold away, and save the game about 1.4 KB.
#![no_std]

#[cfg(target_endian = "big")]
compile_error!("fixed structs are read in place, and Antelope's wire format is little-endian");

extern crate alloc;

pub mod abi;
mod asset;
mod dispatch;
mod extension;
mod key;
mod name;
pub mod oracle;
mod refusal;
mod scalar;
mod shapes;
pub mod stake;
pub mod store;
mod text;
pub mod token;
mod wire;

#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
pub mod host;
#[cfg(target_arch = "wasm32")]
pub mod inline;
#[cfg(target_arch = "wasm32")]
pub mod table;

pub use asset::{Asset, Symbol};
pub use extension::{Extension, FixedList};
pub use key::PublicKey;
pub use name::Name;
pub use refusal::ensure;
pub use scalar::{Checksum256, Flag, Millis, Seconds, Unaligned};
pub use text::{Text, TextBuilder};
pub use wire::{Reader, Wire, WireError, Writer, decode, decode_prefix, encode};

#[doc(hidden)]
pub mod macro_support {
    pub use alloc::vec::Vec;
    pub use eosio::n;
}
