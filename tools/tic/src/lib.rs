//! The tools around the game's contracts: a client for any Antelope node, a cleos wrapper, and
//! throwaway local chains on a real nodeos.
//!
//! ```
//! use serde_json::json;
//!
//! let chain = tic::LocalChain::boot()?;
//! chain.create_accounts(&["alice", "bob"])?;
//!
//! let pay = |amount| chain.push("eosio.token", "transfer", "alice", json!(["alice", "bob", amount, ""]));
//! assert_eq!(pay("1.00000000 WAX")?.notified(), ["alice", "bob"]);
//! assert_eq!(pay("9999.00000000 WAX").unwrap_err().assertion(), Some("overdrawn balance"));
//! # anyhow::Ok(())
//! ```

mod artifacts;
mod cleos;
mod client;
mod error;
pub mod install;
pub mod json;
mod local;
mod process;
pub mod relay;
mod stand_in;

pub use artifacts::{Artifacts, Contract, project_dir};
pub use cleos::{Cleos, CleosFailure, CleosOutput};
pub use client::*;
pub use error::{Error, Refusal, RefusalKind};
pub use local::*;
pub use process::{Program, poll, wait_for};
pub use stand_in::{Answering, Pause, Protocol, Request, StandIn};
