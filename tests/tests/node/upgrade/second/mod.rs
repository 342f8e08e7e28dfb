//! From the second release: matches, members and play keys.

mod differential;
mod in_flight;
