//! Tests of the chains.
