//! The work of the commands, apart from their options.

pub mod advice;
pub mod bot;
pub mod chores;
pub mod config;
pub mod controls;
pub mod deploy;
pub mod deposit;
pub mod doctor;
pub mod history;
pub mod keep;
pub mod page_server;
pub mod smoke;
pub mod stop;
pub mod sweep;
pub mod tournament;
