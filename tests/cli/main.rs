//! The real binary in a private home: its output and its exit status.

mod convert;
mod explain;
mod generate;
mod print;
mod promises;
mod solve;
mod support;
