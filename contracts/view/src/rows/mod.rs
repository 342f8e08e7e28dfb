//! The rows of the game's tables.
//!
//! Their layout is a promise to every stored row and every client: a field may be appended, as an
//! ABI binary extension, but never moved, resized or removed.

mod config;
mod game;
mod guards;
mod ledger;
mod match_state;
mod pairing;
mod player;
mod standing;
pub mod words;

pub use config::{CONFIG, Config};
pub use game::{FIRST_ID, GAMES, GameRow, Head, State};
pub use guards::{BLOCKED, Blocked, GUARDS, GuardSettings, Guards};
pub use ledger::{LEDGER, Ledger, Today};
pub use match_state::{Choices, MatchState, MatchTerms};
pub use pairing::{PAIRER, Pairer, Pairing};
pub use player::{PLAYERS, Player, PlayerRow};
pub use standing::Standing;
