//! What holds for every format, on seeded games.

use super::stream::Dribble;
use super::su::any_game;
use super::*;
use crate::documents::formats::{Format, position, write};
use crate::engine::board::SIDES;
use crate::engine::game::Position;

/// Givens, with some right values and some marks that have the right digit among them.
fn played(side: usize, seed: u64) -> Game {
    let alphabet = if side > 9 { Alphabet::ALL[seed as usize % 3] } else { Alphabet::FromOne };
    let share =
        if side > 9 { [0.3, 0.5, 1.0, 0.7][seed as usize % 4] } else { [0.3, 0.1, 0.0, 0.6, 1.0][seed as usize % 5] };
    let (full, mut rng) = (solution(side, seed), rng(seed + 1));
    let mut position = Position::new(puzzle(side, alphabet, share, seed).givens());
    for cell in position.givens().shape().cells() {
        position[cell].value = position[cell].value.or(full.get(cell).filter(|_| rng.random_bool(0.15)));
    }
    let values = position.values();
    for cell in position.clone().empty_cells() {
        position[cell].marks = values
            .allowed(cell)
            .iter()
            .filter(|&digit| full.get(cell) == Some(digit) || rng.random_bool(0.7))
            .collect();
    }
    Game::at(position, alphabet)
}

#[test]
fn every_format_reads_back_what_it_carries() {
    for (side, seed) in
        SIDES.into_iter().flat_map(|side| (0..if side > 9 { 12 } else { 60 }).map(move |seed| (side, seed)))
    {
        let game = played(side, seed);
        for format in Format::ALL.into_iter().filter(|format| format.holds(game.position().rules())) {
            let text = write(format, &game).unwrap().text;
            let items = read(format!("{text}{}{text}", if text.lines().count() > 1 { "\n" } else { "" }));
            assert!(items.len() == 2 && items.iter().all(Result::is_ok), "{:?} from\n{text}", shown(items));
            for back in items.into_iter().flatten().map(Entry::into_game) {
                assert!(carries(format, &game, &back), "{} from\n{text}", back.puzzle());
            }
        }
    }
}

/// Rare rows look like labels, dates or smaller boards, and one misjudged would shift all the puzzles after it.
#[test]
fn long_lists_of_blocks_keep_their_order() {
    let odd_rows = [".1.2...34", "1234.....", "123456...", "1.1.2.25.", "12.3.....", ".........", "1.2.3.4.."];
    let line = |seed: u64| {
        let line = puzzle(9, Alphabet::FromOne, 0.35, seed).to_string();
        odd_rows
            .get(seed as usize % 50)
            .map_or(line.clone(), |row| with_row(&line, [1, 1, 9, 4][seed as usize / 50 % 4], row))
    };
    let lines: Vec<String> = (0..2000).map(line).collect();
    for (format, blank) in [
        (Format::Rows, "."),
        (Format::Rows, "-"),
        (Format::Grid, "."),
        (Format::Grid, " "),
        (Format::Ss, "."),
        (Format::Tsv, ""),
    ] {
        let text = |line: &String| write(format, &only(line).into_game()).unwrap().text.replace('.', blank);
        let answers = shown(read(lines.iter().map(text).collect::<Vec<_>>().join("\n")));
        let wrong = lines.iter().zip(&answers).find(|(line, answer)| line != answer);
        assert_eq!((wrong, answers.len()), (None, lines.len()), "{format:?} with '{blank}'");
    }
}

fn carries(format: Format, game: &Game, back: &Game) -> bool {
    let (ours, theirs) = (game.position(), back.position());
    let same_givens = theirs.givens() == ours.givens();
    let same_marks = ours.shape().cells().all(|cell| ours[cell].marks == theirs[cell].marks);
    match format {
        // A lone digit reads as a given or a mark by the rule for lone digits.
        Format::Marks | Format::Sdx | Format::Sukaku => {
            let keeps_givens = theirs.givens().under(ours.rules()).is_some_and(|givens| givens.extends(&ours.givens()));
            keeps_givens && position::candidates(ours).sets() == position::candidates(theirs).sets()
        }
        Format::Json | Format::OpenSudoku | Format::Su | Format::Hodoku => {
            back.puzzle() == game.puzzle() && ours.values() == theirs.values() && same_marks
        }
        Format::Ipuz => back.puzzle() == game.puzzle() && ours.values() == theirs.values(),
        Format::Solo | Format::Fpuzzles => same_givens,
        _ => back.puzzle() == game.puzzle() && theirs.values() == ours.givens(),
    }
}

#[test]
fn a_writer_refuses_a_size_that_it_cannot_hold() {
    let refusing: Vec<&str> =
        Format::ALL.into_iter().filter(|&format| write(format, &played(6, 0)).is_err()).map(Format::key).collect();
    assert_eq!(refusing, ["marks", "sdx", "sukaku", "hodoku", "opensudoku", "link"]);
}

#[test]
fn one_cell_lost_added_or_spoiled_never_gives_another_puzzle() {
    let formats = [Format::Line, Format::Rows, Format::Grid, Format::Ss, Format::Csv, Format::Link];
    for (format, side) in formats
        .into_iter()
        .flat_map(|format| [6, 9, 16].map(|side| (format, side)))
        .filter(|each| each.0.holds(&Classic::with_side(each.1).unwrap().into()))
    {
        let text = write(format, &played(side, 0)).unwrap().text;
        let cells = text.match_indices(|sign: char| {
            sign.is_ascii_digit() || sign.is_ascii_uppercase() || (sign == '.' && format != Format::Link)
        });
        for (at, cell) in cells.step_by(side / 3) {
            for instead in [String::new(), cell.repeat(2), "z".into(), "€".into()] {
                let spoiled = format!("{}{instead}{}", &text[..at], &text[at + 1..]);
                let items = read(&spoiled);
                assert!(
                    !items.is_empty() && (items.iter().all(Result::is_err) || items == read(&text)),
                    "{:?} from\n{spoiled}",
                    shown(items)
                );
            }
        }
    }
}

fn mangle(texts: &[Vec<u8>], rng: &mut impl RngExt) -> Vec<u8> {
    const BITS: [&str; 24] = [
        "\n",
        "\n\n",
        "\r",
        "\t",
        ",",
        ";",
        "|",
        " ",
        "\"",
        "'",
        "[",
        "]",
        "{",
        "}",
        "<",
        "&",
        "…",
        "é",
        "-",
        "0",
        "99999999999999999999",
        "#",
        ":",
        "=",
    ];
    let mut text = texts[rng.random_range(0..texts.len())].clone();
    for _ in 0..rng.random_range(1..6) {
        let at = rng.random_range(0..=text.len());
        let end = text.len().min(at + rng.random_range(0..3_usize).pow(5));
        let other = &texts[rng.random_range(0..texts.len())];
        let new = match rng.random_range(0..8) {
            0 => Vec::new(),
            1 => vec![rng.random()],
            2 => other[rng.random_range(0..other.len())..].to_vec(),
            3 => text[at..end].repeat(3),
            _ => BITS[rng.random_range(0..BITS.len())].into(),
        };
        text.splice(at..end, new);
        if rng.random_bool(0.05) {
            text.truncate(at);
        }
    }
    text
}

/// No text panics the reader, and how it arrives makes no difference.
fn survives_mangling(rounds: u64) {
    let games = [played(9, 0), played(4, 0), played(16, 1), any_game(4, Alphabet::FromOne, 3, 0)];
    let written = games.iter().flat_map(|game| Format::ALL.into_iter().filter_map(|format| write(format, game).ok()));
    let mut texts: Vec<Vec<u8>> = written.map(|written| written.text.into()).collect();
    let samples =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/samples")).into_iter().flatten().flatten();
    let mut samples: Vec<Vec<u8>> =
        samples.filter_map(|file| std::fs::read(file.path()).ok()).filter(|text| text.len() < 6000).collect();
    samples.sort();
    texts.extend(samples);
    for seed in 0..rounds {
        let text = mangle(&texts, &mut rng(seed));
        let items = read(&text);
        let mut reader = Reader::new(
            Dribble(&text, 16 + seed as usize % 50),
            ReadOptions { progress: true, ..ReadOptions::default() },
        );
        let probed = std::iter::from_fn(|| (reader.is_ready(), reader.next()).1);
        // A binary file is known sooner if more of it has come.
        let is_binary = text.iter().any(|&byte| byte < b'\t' || (b'\r' < byte && byte < b' ') || byte == 0x7f);
        assert!(probed.collect::<Vec<_>>() == items || is_binary, "seed {seed}:\n{}", String::from_utf8_lossy(&text));
        Reader::live(
            Dribble(&text, 40),
            ReadOptions { size: SIDES.get(seed as usize % 12).copied(), ..ReadOptions::default() },
        )
        .for_each(drop);
        for game in items.into_iter().flatten().map(Entry::into_game).take(2) {
            assert_eq!(
                only(write(Format::Su, &game).unwrap().text).into_game().position(),
                game.position(),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn mangled_text_never_panics() {
    survives_mangling(3000);
}

#[test]
#[ignore = "takes a minute"]
fn mangled_text_never_panics_at_length() {
    survives_mangling(40_000);
}
