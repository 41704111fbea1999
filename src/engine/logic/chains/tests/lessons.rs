//! The sentences and pictures.

use super::{PUZZLES, chain_positions, hardest_position, listed};
use crate::engine::board::Alphabet;
use crate::engine::logic::{CandidateGrid, Focus, Lesson, Technique};

fn lessons(state: &CandidateGrid, technique: Technique) -> Vec<Lesson> {
    listed(state, technique).iter().map(|step| step.lesson(state, Alphabet::FromOne)).collect()
}

#[test]
fn each_arrow_has_a_sentence_with_its_number() {
    let state = hardest_position();
    let techniques = [Technique::AlsAic, Technique::DynamicChain, Technique::DynamicChainPlus, Technique::NestedChain];
    let pages: Vec<_> = techniques.iter().flat_map(|&it| lessons(&state, it)).flat_map(|it| it.pages).collect();
    assert!(pages.iter().any(|page| page.text().starts_with("Next comes an inner chain")));
    for page in pages {
        let text = page.text();
        let numbers = text.split('(').skip(1).map(|rest| rest.split_once(')').unwrap().0.parse::<usize>().unwrap());
        assert!(numbers.eq(1..=page.picture.links.len()), "{}", page.text());
        let links = page.sentences.iter().filter(|sentence| matches!(sentence.focus, Focus::Link(_)));
        assert!(links.map(|sentence| sentence.focus.clone()).eq((1..=page.picture.links.len()).map(Focus::Link)));
        assert!(page.text().starts_with(char::is_uppercase) && page.text().ends_with('.'), "{}", page.text());
        assert!(page.picture.links.iter().all(|link| state.has(link.from) && state.has(link.to)), "{}", page.text());
        assert!(page.picture.links.len() <= 12, "{}", page.text());
    }
}

#[test]
fn a_chain_is_told_link_by_link() {
    let (state, step) = chain_positions(PUZZLES[0].0).swap_remove(0);
    let lesson = step.lesson(&state, Alphabet::FromOne);
    assert_eq!(
        lesson.text(),
        "Suppose that row 6, column 9 is not 1. (1) Then row 6, column 1 is 1: the only other place for 1 in row 6. \
        (2) So row 9, column 1, in the same column, is not 1. (3) Then row 9, column 7 is 1: the only other place for \
        1 in row 9. (4) So row 1, column 7, in the same column, is not 1. (5) Then row 3, column 9 is 1: the only \
        other place for 1 in the top-right box. (6) So row 6, column 9, in the same column, is not 1. That is where \
        we began, so the chain is a loop. If the supposition is wrong, the loop runs backwards: all that was false on \
        it is true, and all that was true is false. Either way, 1 is in row 6 or 9, column 1, and so nowhere else in \
        that column. Either way, 1 is in row 1 or 9, column 7, and so nowhere else in that column. Remove 1 from row \
        5, column 1 and row 7, column 7."
    );
    #[cfg(feature = "gui")]
    {
        let lines = lesson.pages[0].lines();
        assert_eq!(lines.replace('\n', " "), lesson.text());
        assert!(lines.lines().map(|line| &line[..3]).eq(["Sup", "(1)", "(2)", "(3)", "(4)", "(5)", "(6)"]));
    }
    let strong: Vec<bool> = lesson.pages[0].picture.links.iter().map(|link| link.strong).collect();
    assert_eq!(strong, [true, false, true, false, true, false]);
}

#[test]
fn each_case_has_a_page_and_the_last_page_concludes() {
    let is_cell_chain =
        |(_, step): &(CandidateGrid, crate::engine::logic::Step)| step.technique == Technique::CellForcingChain;
    let (state, step) = chain_positions(PUZZLES[6].0).into_iter().find(is_cell_chain).unwrap();
    let pages = step.lesson(&state, Alphabet::FromOne).pages;
    let openings = [
        "Row 9, column 5 is 7, 8 or 9. Case 1 of 3: suppose that row 9, column 5 is 7. (1)",
        "Case 2 of 3: suppose that row 9, column 5 is 8. (1)",
        "Case 3 of 3: suppose that row 9, column 5 is 9. (1)",
        "One of the cases must be the true one, and in all three, row 5, column 9 is not 9. Remove 9",
    ];
    assert_eq!(pages.len(), openings.len());
    for (page, opening) in pages.iter().zip(openings) {
        assert!(page.text().starts_with(opening), "{}", page.text());
    }
    assert!(pages[..3].iter().all(|page| page.picture.links.last().unwrap().to == step.remove[0]));
}
