//! The rows of the contract's tables. Those that others read are [`tic_view::rows`].

mod chat;
mod requests;
mod reserve;
pub(crate) mod tables;

#[allow(deprecated)]
pub use crate::deprecated::{Game, GameRow, Phase};
pub use chat::{CHAT, Message};
pub use requests::{REQUESTS, Requests};
pub use reserve::{RESERVE, Reserve};
pub use tic_view::rows::*;
