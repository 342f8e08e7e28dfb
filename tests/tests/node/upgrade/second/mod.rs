//! From the second release: matches, members and play keys.

mod differential;
mod faults;
mod in_flight;
