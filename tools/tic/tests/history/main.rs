//! The history stand-in, and `tic history`.

mod stand_in;
