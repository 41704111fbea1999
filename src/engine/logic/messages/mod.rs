//! All that the logic can say. The words are in the catalogue, under the ids given here.

mod places;
mod techniques;

pub(super) use places::Place;
pub(super) use techniques::{Family, Idea, Title};
