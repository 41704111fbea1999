//! The techniques: family, name and lowest rating in tenths. Their titles and ideas are in the catalogue.

use std::fmt;

use super::Rating;
use super::messages::{BoxlessIdea, Family, Idea, Title};
use crate::engine::message::Message;

macro_rules! techniques {
    ($($family:ident { $($variant:ident $name:literal $tenths:literal)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Technique { $($($variant,)*)* }

        impl Technique {
            /// Family by family, with those of variants last.
            pub(crate) const WITH_VARIANTS: [Self; [$($($name,)*)*].len()] = [$($(Self::$variant,)*)*];

            /// The name that scripts rely on: `xy-wing`.
            pub(crate) const fn name(self) -> &'static str {
                match self { $($(Self::$variant => $name,)*)* }
            }

            /// The lowest rating that its steps have.
            pub(crate) const fn rating(self) -> Rating {
                Rating::from_tenths(match self { $($(Self::$variant => $tenths,)*)* })
            }

            pub(crate) fn title(self) -> Message {
                match self { $($(Self::$variant => Title::$variant,)*)* }.into()
            }

            /// How it works on any board, for a player who has never met it.
            pub(crate) fn idea(self) -> Message {
                match self { $($(Self::$variant => Idea::$variant,)*)* }.into()
            }

            /// The heading that it is listed under.
            pub(crate) fn family(self) -> Message {
                match self { $($(Self::$variant => Family::$family,)*)* }.into()
            }
        }
    };
}

impl Technique {
    /// Those that a classic puzzle can need.
    pub(crate) const ALL: [Self; Self::LastCell as usize] = *Self::WITH_VARIANTS.first_chunk().unwrap();

    pub(crate) fn is_for_variants(self) -> bool {
        self >= Self::LastCell
    }

    /// The idea on a board that has no boxes. `None` for a technique that is not used there.
    pub(super) fn idea_without_boxes(self) -> Option<Message> {
        let idea = match self {
            Self::FullHouse => BoxlessIdea::FullHouse,
            Self::HiddenSingle => BoxlessIdea::HiddenSingle,
            Self::NakedPair | Self::NakedTriple | Self::NakedQuad => BoxlessIdea::NakedSet,
            Self::HiddenPair | Self::HiddenTriple | Self::HiddenQuad => BoxlessIdea::HiddenSet,
            Self::NakedSingle | Self::XWing | Self::Swordfish | Self::Jellyfish => return Some(self.idea()),
            _ => return self.is_for_variants().then(|| self.idea()),
        };
        Some(idea.into())
    }

    /// Of [`Self::ALL`].
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.name() == name)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

techniques! {
    Singles {
        FullHouse "full-house" 10
        HiddenSingle "hidden-single" 12
        NakedSingle "naked-single" 23
    }
    BoxAndLine {
        DirectPointing "direct-pointing" 17
        DirectClaiming "direct-claiming" 19
        Pointing "pointing" 26
        Claiming "claiming" 28
    }
    Sets {
        DirectHiddenPair "direct-hidden-pair" 20
        DirectHiddenTriple "direct-hidden-triple" 25
        LockedPair "locked-pair" 29
        NakedPair "naked-pair" 30
        HiddenPair "hidden-pair" 34
        LockedTriple "locked-triple" 35
        NakedTriple "naked-triple" 36
        HiddenTriple "hidden-triple" 40
        NakedQuad "naked-quad" 50
        HiddenQuad "hidden-quad" 54
        SueDeCoq "sue-de-coq" 60
        AlignedPair "aligned-pair" 62
        AlignedTriple "aligned-triple" 75
    }
    Fish {
        XWing "x-wing" 32
        Swordfish "swordfish" 38
        Jellyfish "jellyfish" 52
        FinnedXWing "finned-x-wing" 43
        SashimiXWing "sashimi-x-wing" 43
        FinnedSwordfish "finned-swordfish" 51
        SashimiSwordfish "sashimi-swordfish" 51
        FinnedJellyfish "finned-jellyfish" 55
        SashimiJellyfish "sashimi-jellyfish" 55
        SiameseFish "siamese-fish" 59
        FrankenFish "franken-fish" 78
        MutantFish "mutant-fish" 81
    }
    OneDigit {
        Skyscraper "skyscraper" 40
        TwoStringKite "two-string-kite" 41
        TurbotFish "turbot-fish" 43
        EmptyRectangle "empty-rectangle" 43
        DualKite "dual-kite" 46
        DualEmptyRectangle "dual-empty-rectangle" 46
        SimpleColouring "simple-colouring" 46
        MultiColouring "multi-colouring" 55
        Template "template" 84
    }
    Wings {
        XyWing "xy-wing" 42
        XyzWing "xyz-wing" 44
        WWing "w-wing" 44
    }
    Uniqueness {
        UniqueRectangle1 "unique-rectangle-1" 45
        UniqueRectangle2 "unique-rectangle-2" 45
        UniqueRectangle3 "unique-rectangle-3" 45
        UniqueRectangle4 "unique-rectangle-4" 45
        UniqueLoop "unique-loop" 46
        UniqueRectangle5 "unique-rectangle-5" 47
        UniqueRectangle6 "unique-rectangle-6" 47
        HiddenRectangle "hidden-rectangle" 48
        AvoidableRectangle "avoidable-rectangle" 48
        Bug1 "bug-1" 56
        Bug2 "bug-2" 57
        Bug4 "bug-4" 57
        Bug3 "bug-3" 58
    }
    Chains {
        RemotePair "remote-pair" 44
        XyChain "xy-chain" 60
        XCycle "x-cycle" 65
        YCycle "y-cycle" 65
        XChain "x-chain" 66
        AicLoop "aic-loop" 70
        Aic "aic" 70
        GroupedAic "grouped-aic" 71
        AlsAic "als-aic" 76
    }
    AlmostLockedSets {
        AlsXz "als-xz" 70
        AlsXyWing "als-xy-wing" 75
        AlsChain "als-chain" 78
        DeathBlossom "death-blossom" 79
    }
    ForcingChains {
        Nishio "nishio" 75
        CellForcingChain "cell-forcing-chain" 80
        HouseForcingChain "house-forcing-chain" 80
        DynamicChain "dynamic-chain" 85
        DynamicChainPlus "dynamic-chain-plus" 90
        NestedChain "nested-chain" 95
    }
    Variants {
        LastCell "last-cell" 14
        CageCombination "cage-combination" 24
        Partners "partners" 24
        ThermoBounds "thermo-bounds" 24
        RequiredDigit "required-digit" 24
        SumBounds "sum-bounds" 25
        RuleOf45 "rule-of-45" 25
        LineDigits "line-digits" 27
        SeenPlaces "seen-places" 30
        OutsideClue "outside-clue" 30
        Leftovers "law-of-leftovers" 35
        Supposition "supposition" 46
        Cases "supposition-with-cases" 95
    }
}
