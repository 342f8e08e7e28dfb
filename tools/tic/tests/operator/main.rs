//! The operator's commands: the built binary and the real cleos, on a local node.

mod budgets;
mod controls;
mod deploy;
mod doctor;
mod gateway;
mod keep;
mod keys;
mod mistakes;
mod multisig;
mod page;
mod relay;
mod replacing;
mod rig;
mod smoke;
mod sweep;
mod tournaments;
mod transport;
