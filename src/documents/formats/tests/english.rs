//! What the reader says stays as version 1.0 said it.

use super::*;

#[test]
fn each_faulty_text_gets_its_sentence() {
    for case in include_str!("../../../../tests/fixtures/english/formats.txt").lines() {
        let (text, sentence) = case.rsplit_once('\t').unwrap();
        let text: String = serde_json::from_str(text).unwrap();
        let first = read(text.replace('@', PUZZLE).replace('$', &PUZZLE[1..])).into_iter().find_map(Result::err);
        assert_eq!(first.map(|error| error.cause()).as_deref(), Some(sentence), "{text}");
    }
}
