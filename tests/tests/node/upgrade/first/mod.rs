//! From the first release: plain games.

mod corrections;
mod differential;
mod faults;
mod in_flight;
