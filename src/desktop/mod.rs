//! The third tier: the window, and what it keeps between starts.
//!
//! A module uses only the other tiers, and those that stand above it here.

pub(crate) mod store;

#[cfg(feature = "gui")]
pub(crate) mod app;

#[cfg(feature = "gui")]
pub(crate) mod screen;

#[cfg(feature = "gui")]
pub(crate) mod gui;
