//! From the first release, built from git's history, to today's contract.

mod corrections;
mod differential;
mod faults;
mod in_flight;
