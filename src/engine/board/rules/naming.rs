//! The ways in which rules differ from the classic ones, to name and to state them.

use std::collections::BTreeSet;

use super::boxes::Boxes;
use super::{ConstraintKind, Rules};
use crate::engine::message::{Argument, Joint, messages};

messages! {
    /// One way to differ from classic Sudoku. As a message it is the name: "jigsaw".
    #[derive(Copy)]
    pub(crate) enum Variant {
        /// Other boxes than a board of that side usually has.
        Boxes { height: usize, width: usize } = "rules-boxes",
        Jigsaw = "rules-jigsaw",
        NoBoxes = "rules-boxless",
        Diagonals = "rules-diagonals",
        OneDiagonal = "rules-one-diagonal",
        Constraint { kind: ConstraintKind } = "rules-kind",
        Unread = "rules-unread",
    }

    /// A rule as a sentence for the player.
    pub(crate) enum Statement {
        Boxes { height: usize, width: usize } = "rules-boxes-stated",
        Jigsaw = "rules-jigsaw-stated",
        NoBoxes = "rules-boxless-stated",
        Diagonals = "rules-diagonals-stated",
        OneDiagonal = "rules-one-diagonal-stated",
        /// `number` is 0 but for the kinds whose number the drawing does not show.
        Constraint { kind: ConstraintKind, number: u32, side: usize } = "rules-kind-stated",
        Unread = "rules-unread-stated",
    }
}

impl Rules {
    /// Empty for classic rules, and for an 8×8 or the like that differs from them only in its side.
    pub(crate) fn variants(&self) -> Vec<Variant> {
        let boxes = match self.box_size() {
            None if self.has_boxes() => Some(Variant::Jigsaw),
            None => Some(Variant::NoBoxes),
            Some(_) if Boxes::usual(self.shape()).as_ref() == Some(&self.plan.boxes) => None,
            Some((height, width)) => Some(Variant::Boxes { height, width }),
        };
        let diagonals = match self.diagonals() {
            [true, true] => Some(Variant::Diagonals),
            _ => self.has_diagonals().then_some(Variant::OneDiagonal),
        };
        let kinds = self.constraints().iter().map(|constraint| Variant::Constraint { kind: constraint.kind() });
        let unread = self.has_unread_rules().then_some(Variant::Unread);
        let mut variants: Vec<Variant> = boxes.into_iter().chain(diagonals).chain(kinds).chain(unread).collect();
        variants.dedup();
        variants
    }

    /// The sentences that state one of [`Self::variants`]: one, but for whispers of several strengths and the like.
    pub(crate) fn stating(&self, variant: Variant) -> Vec<Statement> {
        vec![match variant {
            Variant::Boxes { height, width } => Statement::Boxes { height, width },
            Variant::Jigsaw => Statement::Jigsaw,
            Variant::NoBoxes => Statement::NoBoxes,
            Variant::Diagonals => Statement::Diagonals,
            Variant::OneDiagonal => Statement::OneDiagonal,
            Variant::Unread => Statement::Unread,
            Variant::Constraint { kind } => {
                let is_unseen = matches!(kind, ConstraintKind::Whispers | ConstraintKind::Lockout);
                let own = self.constraints().iter().filter(|constraint| constraint.kind() == kind);
                let numbers: BTreeSet<u32> = own.map(|each| if is_unseen { each.number() } else { 0 }).collect();
                return numbers
                    .into_iter()
                    .map(|number| Statement::Constraint { kind, number, side: self.side() })
                    .collect();
            }
        }]
    }

    /// The sentences for all of [`Self::variants`]. `None` if there is none.
    pub(crate) fn statements(&self) -> Option<Argument> {
        let variants = Some(self.variants()).filter(|variants| !variants.is_empty())?;
        Some(Argument::list(Joint::Sentences, variants.into_iter().flat_map(|variant| self.stating(variant))))
    }
}
