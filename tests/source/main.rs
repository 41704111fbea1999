//! Checks of the source itself: the tiers keep their order, and the code and the catalogue agree.

mod catalogue;
mod tiers;
mod tree;
