//! `tic deploy`, `doctor`, `sweep` and `smoke`: the built binary and the real cleos, on a local node.

mod deploy;
mod doctor;
mod gateway;
mod mistakes;
mod relay;
mod replacing;
mod rig;
mod smoke;
mod sweep;
