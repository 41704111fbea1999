//! The words in which setters state the usual rules. They are data for reading, and are never shown.

use crate::engine::board::ConstraintKind as Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Rule(Kind),
    /// With the least difference.
    Whispers(u32),
    Diagonals,
    /// Cages repeat no digit, with or without a sum.
    DistinctCages,
    RepeatingCages,
    /// Every dot or letter of this kind that could be drawn is.
    AllGiven(Kind),
    /// A remark that adds no rule.
    Aside,
}

pub(super) struct Phrase {
    pub(super) topic: Topic,
    /// Commas part the cues, of which one must fit. A sentence fits a cue if it has one of the `/` choices of each
    /// term, and none of a term that starts with `!`.
    pub(super) cues: &'static str,
    /// What else such a sentence may have, beside colours and [`COMMON_WORDS`], and still say nothing more.
    pub(super) words: &'static str,
}

/// Those of the classic rules, and the small words of any rule.
pub(super) const COMMON_WORDS: &str = "1 2x2 2x3 3x2 2x4 3x3 4x4 6x6 8x8 9x9 a all along also always an and any appear* \
    applie apply are as at be between both box boxe by can cell classic column connected contain* digit do each \
    enjoy every exactly fill for from fun given good grid ha has have having ie in indicated inside into irregular outlined empty is it \
    its joined luck marked may must norepeat normal number of on once one or per place placed region regular row rule \
    separated should show shown so standard such sudoko sudoku that the their them there these they this those through \
    to two usual value where which will with within";

const fn rule(kind: Kind, cues: &'static str, words: &'static str) -> Phrase {
    Phrase { topic: Topic::Rule(kind), cues, words }
}

pub(super) const PHRASES: &[Phrase] = &[
    rule(
        Kind::Cage,
        "cage sum*/total*/add*, killer !little",
        "cage killer sum summing total add up small clue top upper left corner if provided when some dashed dotted \
         written equal give indicate lefthand hand",
    ),
    Phrase { topic: Topic::DistinctCages, cues: "cage norepeat, killer !little", words: "cage killer but" },
    Phrase { topic: Topic::RepeatingCages, cues: "cage repeat may/can", words: "" },
    rule(
        Kind::Thermo,
        "thermo* !slow*",
        "thermo thermometer increas* strictly bulb end tip start* round toward line shape move away ascend* rise",
    ),
    rule(
        Kind::SlowThermo,
        "thermo* slow*/stay/remain",
        "thermo thermometer slow increas* either stay remain same bulb end tip move away start*",
    ),
    rule(
        Kind::Arrow,
        "arrow sum*/add*/total circle*/bulb/pill !double, arrow sum*/add* !outside !diagonal* !double",
        "arrow sum add up total equal circle circled bulb attached corresponding adjoining associated respective line",
    ),
    rule(Kind::DoubleArrow, "double arrow, line sum* circle* end !arrow", "double arrow line sum equal circle end"),
    rule(
        Kind::Difference,
        "dot/kropki consecutive !no/not/cannot/non, dot differ* 1/one, kropki white, kropki !black !white",
        "dot kropki consecutive differ difference join separate indicate pair form adjacent small connect",
    ),
    rule(
        Kind::Ratio,
        "dot/kropki ratio/double*/twice/half, kropki black, kropki !black !white",
        "dot kropki ratio 2 double twice half other join separate indicate pair adjacent being small connect",
    ),
    rule(
        Kind::Xv,
        "x 10 sum*/add*/total*, v 5 sum*/add*/total*, xv",
        "x v xv 5 10 sum summing add adding up total join separate pair adjacent connect indicate",
    ),
    rule(
        Kind::Quadruple,
        "quad*, circle* surround*/touch*/around/4 cell appear*/placed/present/contain*/must !arrow !line",
        "quad quadruple circle surround* touch* around 4 least small clue present somewhere",
    ),
    rule(Kind::Odd, "odd circle*/grey/gray/shaded", "odd circle circular shaded opaque indicate"),
    rule(Kind::Even, "even square/grey/gray/shaded", "even square shaded opaque indicate"),
    rule(Kind::Maximum, "fortress*, maximum cell, greater/larger/higher/bigger than adjacent/neighbo*/orthogonal*", ""),
    rule(Kind::Minimum, "minimum cell, smaller/lower/less than adjacent/neighbo*/orthogonal*", ""),
    rule(Kind::Clone, "clone*, identical/same shaded/area/shape position/arrangement", ""),
    rule(Kind::ColumnIndexer, "index*, 159, indicate* column row", ""),
    rule(Kind::RowIndexer, "index*, indicate* column row", ""),
    rule(
        Kind::ExtraRegion,
        "windoku, extra region, shaded/grey/gray/colo*/highlighted region/area/box*/cell norepeat/9 !line !cage !circle*",
        "windoku extra shaded area coloured colored highlighted",
    ),
    rule(
        Kind::LittleKiller,
        "little killer, diagonal* sum*/total/add* outside/indicated/arrow/clue",
        "little killer clue outside give sum total add up diagonal arrow indicate point* direction include repeat",
    ),
    rule(
        Kind::Sandwich,
        "sandwich*, outside sum*/total between 1",
        "sandwich sandwiched clue outside give sum total indicate corresponding located",
    ),
    rule(
        Kind::XSum,
        "x/n first sum*/total, x sum outside",
        "x n clue outside give sum total first indicate direction seen side nearest corresponding",
    ),
    rule(Kind::Skyscraper, "skyscraper", ""),
    Phrase {
        topic: Topic::Whispers(0),
        cues: "whisper*, line differ*/apart least/more/minimum/greater !lockout !diamond",
        words: "german dutch whisper line adjacent neighbo* next other differ difference apart least more minimum greater 3 4 5 6",
    },
    rule(
        Kind::Renban,
        "renban, line consecutive set/order/sequence !nabner !no",
        "renban line consecutive set sequence series string order form arranged distinct",
    ),
    rule(Kind::Nabner, "nabner, line no consecutive", ""),
    rule(
        Kind::Palindrome,
        "palindrom*, line read* same",
        "palindrom* line read reading same forward backward direction way either end form sequence",
    ),
    rule(
        Kind::Between,
        "line between circle*/end !sum*/lockout, between line strictly",
        "line circle circled either end strictly lie numerically attached those",
    ),
    rule(Kind::Lockout, "lockout, lock out diamond", ""),
    rule(
        Kind::RegionSum,
        "region sum line, line box*/region same/equal sum*/total, line segment same/equal sum*/total",
        "line border divide segment same equal sum total pass* visit* individual",
    ),
    rule(
        Kind::Entropic,
        "entrop*, line low high middle/medium/mid",
        "entropic line low middle medium high set sequence 3 adjacent sequential 123 456 789 2 4 5 6 7 8",
    ),
    rule(Kind::Modular, "modular, line mod/modulo/remainder/147, line 1 4 7 2 5 8 3 6 9 !low", ""),
    rule(
        Kind::Zipper,
        "zipper, line equal/same distance center/centre/middle/central, line equidistant",
        "zipper line equal distance equidistant center centre central middle sum",
    ),
    Phrase {
        topic: Topic::Diagonals,
        cues: "diagonal norepeat !sum*, main/marked/blue/both diagonal 1/once/unique !sum*",
        words: "diagonal main long either thin line positive negative",
    },
    rule(
        Kind::AntiKnight,
        "antiknight, anti knight, knight same/identical/norepeat/different",
        "anti antiknight knight move chess single apart away same identical cannot not cant other",
    ),
    rule(
        Kind::AntiKing,
        "antiking, anti king, king same/identical/norepeat/different, touch* diagonally same/identical digit",
        "anti antiking king move chess single apart away same identical cannot not cant other touch diagonally",
    ),
    rule(
        Kind::DisjointGroups,
        "disjoint, same position box*/region norepeat/cannot/not/different",
        "disjoint group same relative position different cannot not",
    ),
    rule(
        Kind::NonConsecutive,
        "nonconsecutive, non consecutive !line !cage, consecutive adjacent/neighbo*/orthogonal*/edge cannot/not/no/never/cant !line !cage",
        "nonconsecutive non consecutive adjacent neighbo* orthogonal* cannot not no never share sharing edge",
    ),
    rule(Kind::NoXv, "adjacent/neighbo*/domino* sum*/add* 5 10 cannot/not/no/never", ""),
    Phrase {
        topic: Topic::AllGiven(Kind::Difference),
        cues: "all/every dot given/shown/marked !not !black, all white dot given/shown !not, negative constraint !no !not",
        words: "dot possible kropki",
    },
    Phrase {
        topic: Topic::AllGiven(Kind::Ratio),
        cues: "all/every dot given/shown/marked !not !white, all black dot given/shown !not, negative constraint !no !not",
        words: "dot possible kropki",
    },
    Phrase {
        topic: Topic::AllGiven(Kind::Xv),
        cues: "all/every x v given/shown/marked !not, all xv given/shown !not, negative constraint !no !not",
        words: "x v xv possible clue",
    },
    Phrase {
        topic: Topic::Aside,
        cues: "not all/every given/shown/marked, no negative constraint",
        words: "not necessarily possible dot kropki x v xv no negative constraint been",
    },
    Phrase {
        topic: Topic::Aside,
        cues: "repeat may/can arrow/diagonal/line/allowed/permitted",
        words: "repeat include arrow diagonal line if allowed permitted other",
    },
    Phrase { topic: Topic::Aside, cues: "different line may/can sum/total", words: "different line sum total" },
    Phrase { topic: Topic::Aside, cues: "any order these/they", words: "order" },
    Phrase { topic: Topic::Aside, cues: "one double other", words: "double other" },
    Phrase { topic: Topic::Aside, cues: "guessing", words: "no not guessing required necessary" },
];
