use super::{played, sample};
use crate::documents::files::{CellSize, Ini, SheetStyle};
use crate::documents::sheets::Content;
use crate::documents::sheets::text;
use crate::engine::board::SIDES;
use crate::engine::game::Game;

fn sheet(game: &Game, content: Content, style: &SheetStyle, title: Option<&str>) -> (String, Option<String>) {
    text::sheet(game, content, style, title).unwrap()
}

fn style(size: CellSize) -> SheetStyle {
    SheetStyle { size, ..SheetStyle::default() }
}

fn top(text: &str, lines: usize) -> Vec<&str> {
    text.lines().take(lines).collect()
}

#[test]
fn the_puzzle_sheet_has_the_givens_alone() {
    let (text, notice) = sheet(&played(), Content::Puzzle, &style(CellSize::Dot), Some("Club\n\u{1b}night"));
    let expected = "Club night\n\n\
        +-----+-----+\n| 1 . | . . |\n| . . | . 2 |\n+-----+-----+\n| . 3 | . . |\n| . . | . . |\n+-----+-----+\n";
    assert_eq!((text.as_str(), notice), (expected, None));
}

#[test]
fn the_sheet_of_all_marks_has_every_digit_in_each_empty_cell() {
    let (text, _) = sheet(&sample(9), Content::AllMarks, &style(CellSize::Normal), None);
    let starts: Vec<&str> = text.lines().take(5).map(|line| &line[..13]).collect();
    assert_eq!(starts, ["#===========#", "#123|   |   #", "#456|[2]|[3]#", "#789|   |   #", "#---+---+---#"]);
}

#[test]
fn a_size_without_room_gives_way_to_the_next_and_says_so() {
    for (side, asked, taken) in [
        (9, CellSize::Dot, CellSize::Normal),
        (12, CellSize::Dot, CellSize::Big),
        (25, CellSize::Normal, CellSize::Big),
    ] {
        let (text, notice) = sheet(&sample(side), Content::AllMarks, &style(asked), None);
        assert_eq!((text, None), sheet(&sample(side), Content::AllMarks, &style(taken), None));
        assert!(notice.unwrap().ends_with(taken.key()));
    }
}

#[test]
fn the_game_sheet_tells_givens_values_and_marks_apart() {
    let (text, notice) = sheet(&played(), Content::Game, &style(CellSize::Normal), None);
    assert_eq!(top(&text, 4), ["#=======#=======#", "#   |   #1  |   #", "#[1]|(2)#   |   #", "#   |   #  4|   #"]);
    assert_eq!(notice, None);
    let (text, notice) = sheet(&played(), Content::Game, &style(CellSize::Dot), None);
    assert_eq!(top(&text, 2)[1], "| 1 2 | . . |");
    assert!(notice.unwrap().contains("left out"));
}

#[test]
fn the_frames_of_the_ini_surround_the_digits() {
    let style = Ini::parse("[saveOffline]\nPuzzle9=┌─┐│x│└─┘\nValue9=abcdefghi").0.sheet;
    let (text, _) = sheet(&played(), Content::Game, &style, None);
    assert_eq!(top(&text, 4)[1..], ["#┌─┐|abc#1  |   #", "#│1│|d2f#   |   #", "#└─┘|ghi#  4|   #"]);
}

#[test]
fn every_sheet_lines_up_and_loses_no_digit() {
    for (side, size) in SIDES.into_iter().flat_map(|side| CellSize::ALL.map(|size| (side, size))) {
        for content in Content::ALL {
            let (text, _) = sheet(&sample(side), content, &style(size), None);
            assert!(text.lines().all(|line| line.len() == text.find('\n').unwrap()), "{text}");
            let marks = if content == Content::AllMarks { side * side } else { 0 };
            assert_eq!(text.chars().filter(char::is_ascii_alphanumeric).count(), side * side - side + marks, "{text}");
        }
    }
}
