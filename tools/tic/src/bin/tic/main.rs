//! The `tic` command. Each of these layers imports only from those above it:
//!
//! | Layer | Holds |
//! |---|---|
//! | [`text`] | Reading what is typed, and printing. |
//! | [`chain`] | Reaching a node, and naming a call. |
//! | [`deployment`] | Reading a game and the contracts around it. |
//! | [`signing`] | Signing, proposing or printing a call, and seeing its effect. |
//! | [`ops`] | The work of the commands. |
//! | [`commands`] | One file of options for each command. |
//!
//! A deployment is read through its node's API and signed for by the operator's own cleos, so no
//! key passes through this program.

mod chain;
mod commands;
mod deployment;
mod ops;
mod signing;
mod text;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::Command::parse().run().unwrap_or_else(|error| {
        text::terminal::report_error(&error);
        ExitCode::FAILURE
    })
}
