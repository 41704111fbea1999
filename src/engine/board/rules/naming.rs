//! The ways in which rules differ from the classic ones, to name and to state them.

use super::boxes::Boxes;
use super::{Constraint, Rules};
use crate::engine::message::{Argument, Joint, messages};

messages! {
    /// One way to differ from classic Sudoku. As a message it is the name: "jigsaw".
    #[derive(Copy)]
    pub(crate) enum Variant {
        /// Other boxes than a board of that side usually has.
        Boxes { height: usize, width: usize } = "rules-boxes",
        Jigsaw = "rules-jigsaw",
        Diagonals = "rules-diagonals",
        FurtherPeers = "rules-further-peers",
        Sukaku = "rules-sukaku",
    }

    /// A rule as a sentence for the player.
    pub(crate) enum Statement {
        Boxes { height: usize, width: usize } = "rules-boxes-stated",
        Jigsaw = "rules-jigsaw-stated",
        Diagonals = "rules-diagonals-stated",
        FurtherPeers = "rules-further-peers-stated",
        Sukaku = "rules-sukaku-stated",
    }
}

impl Variant {
    pub(crate) fn statement(self) -> Statement {
        match self {
            Self::Boxes { height, width } => Statement::Boxes { height, width },
            Self::Jigsaw => Statement::Jigsaw,
            Self::Diagonals => Statement::Diagonals,
            Self::FurtherPeers => Statement::FurtherPeers,
            Self::Sukaku => Statement::Sukaku,
        }
    }
}

impl Rules {
    /// Empty for classic rules, and for an 8×8 or the like that differs from them only in its side.
    pub(crate) fn variants(&self) -> Vec<Variant> {
        let boxes = match self.box_size() {
            None => Some(Variant::Jigsaw),
            Some(_) if Boxes::usual(self.shape()).as_ref() == Some(&self.plan.boxes) => None,
            Some((height, width)) => Some(Variant::Boxes { height, width }),
        };
        let houses = [
            boxes,
            self.has_diagonals().then_some(Variant::Diagonals),
            self.has_further_peers().then_some(Variant::FurtherPeers),
        ];
        let constraints = self.constraints().iter().map(|constraint| match constraint {
            Constraint::Sukaku(_) => Variant::Sukaku,
        });
        houses.into_iter().flatten().chain(constraints).collect()
    }

    /// A sentence for each of [`Self::variants`]. `None` if there is none.
    pub(crate) fn statements(&self) -> Option<Argument> {
        let variants = Some(self.variants()).filter(|variants| !variants.is_empty())?;
        Some(Argument::list(Joint::Sentences, variants.into_iter().map(Variant::statement)))
    }
}
