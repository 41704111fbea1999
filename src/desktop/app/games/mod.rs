//! Where the next game comes from, unless from a file: a new deal, or the games that were left.

mod custom;
mod dealing;
mod recent;

pub(crate) use custom::{Aim, BANDS, Custom};
pub(super) use dealing::{DealResult, NewGames, first_game, game_of};
pub(super) use recent::{RecentGames, RecentResult, open_calendar};
