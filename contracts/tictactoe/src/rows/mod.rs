//! The rows of the contract's tables.
//!
//! Their layout is a promise to every stored row and every client: a field may be appended, as an
//! ABI binary extension, but never moved, resized or removed.

mod chat;
mod config;
mod game;
mod guards;
mod ledger;
mod match_state;
mod player;
mod reserve;
mod standing;
pub(crate) mod tables;
pub mod words;

pub use chat::{CHAT, Message};
pub use config::{CONFIG, Config};
pub use game::{FIRST_ID, GAMES, Game, GameRow, Head, Phase, State};
pub use guards::{BLOCKED, Blocked, GUARDS, GuardSettings, Guards};
pub use ledger::{LEDGER, Ledger, Today};
pub use match_state::{Choices, MatchState, MatchTerms};
pub use player::{PLAYERS, Player, PlayerRow};
pub use reserve::{RESERVE, Reserve};
pub use standing::Standing;
