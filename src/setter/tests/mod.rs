//! The setter's tests.
