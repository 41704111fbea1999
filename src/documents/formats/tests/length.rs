//! Reading takes time in proportion to the input. No clock is asked: each text is so long that a reader which
//! looked at all of it for each part of it would take hours.

use super::*;

/// Just within the limit of a line.
const LINE: usize = 64_000;

fn filled(piece: &str, length: usize) -> String {
    piece.repeat(length / piece.len())
}

#[test]
fn long_lines() {
    let digits = format!("{}\n", filled("1 ", LINE)).repeat(30);
    assert_eq!(shown(read(digits))[29], "line 30: 32000 cells, not 625");
    for piece in ["1|", "1,", "1\t", "12 ", "a ", "x ", "\"", "-1 ", "r1c1 ", "3x3:a ", "a.b/", "a=1&", "[1]", "٣ "] {
        let items = read(format!("{}\n", filled(piece, LINE)).repeat(3));
        assert!(items.iter().all(Result::is_err), "{piece}");
    }
    assert_eq!(read(filled(&format!("{PUZZLE} {OTHER} {SOLVED} "), LINE)).len(), 2);
}

#[test]
fn many_lines_that_could_each_start_a_block() {
    for line in ["--.--.--.", "+ + + +", "+---+---+", "1 2 3 4 5 6 7 8 9 10", "1", "1 2 3", ",,,,", "a,\"b"] {
        let text = format!("puzzle,note\n{}{PUZZLE}\n", format!("{line}\n").repeat(10_000));
        assert_eq!(shown(read(text)).last().map(String::as_str), Some(PUZZLE), "{line}");
    }
}

#[test]
fn many_documents_on_one_line() {
    let many = 10_000;
    for document in [format!("{{\"p\":\"{PUZZLE}\"}} x="), format!("<opensudoku><game data='{PUZZLE}'/></opensudoku>")]
    {
        assert_eq!(read(document.repeat(many)).iter().flatten().count(), many);
    }
}

#[test]
fn many_parts_of_one_document() {
    let fields: String =
        (0..10_000).map(|key| format!("\"k{key}\":\"{}\",", [PUZZLE, OTHER, SOLVED][key % 3])).collect();
    reads_as(format!("{{{fields}}}"), &[PUZZLE, OTHER]);
    let attributes: String = (0..80_000).map(|key| format!(" a{key}=''")).collect();
    reads_as(format!("<sudoku{attributes}>{PUZZLE}</sudoku>"), &[PUZZLE]);
    for filling in ["<p>killer", "<script></script>", "</b>", "<td>1"] {
        reads_as(format!("<html><div>{}</div><pre>{PUZZLE}</pre>", filled(filling, 400_000)), &[PUZZLE]);
    }
}
