use std::fs;

use rand::RngExt;
use tempfile::tempdir;

use crate::documents::files::ini::{EXAMPLE, Generated, generate};
use crate::documents::files::{CellSize, Ini, Overruled, Paths};
use crate::testing::{rng, shared_lines};

fn clean(text: &str) -> Ini {
    let (ini, faults) = Ini::parse(text);
    assert_eq!(faults, [], "{text}");
    ini
}

fn load(bytes: &[u8]) -> (Ini, Vec<String>) {
    load_under(Overruled::default(), bytes)
}

fn load_under(overruled: Overruled, bytes: &[u8]) -> (Ini, Vec<String>) {
    let folder = tempdir().unwrap();
    let file = folder.path().join("sudoku.ini");
    fs::write(&file, bytes).unwrap();
    let (ini, faults) = Ini::open(&Paths { ini: Some(file), ..Paths::default() }, overruled);
    (ini, faults.iter().map(ToString::to_string).collect())
}

fn frame(value: &str) -> String {
    clean(&format!("[saveOffline]\nValue9={value}\nSize=dot")).sheet.normal.value.iter().collect()
}

#[test]
fn the_example_states_every_default() {
    assert_eq!(clean(EXAMPLE), Ini::default());
    assert_eq!(EXAMPLE.lines().filter(|line| !line.starts_with(';') && line.contains('=')).count(), 11);
}

#[test]
fn the_example_of_2006_loads_without_a_warning() {
    let Some(manual) = shared_lines("reference/original-manual.txt") else { return };
    let start = manual.iter().position(|line| line.starts_with(";;")).unwrap();
    let (sheet, default) = (clean(&manual[start..].join("\n")).sheet, Ini::default().sheet);
    assert_eq!(sheet.size, CellSize::Big);
    assert_eq!((sheet.normal.value[2], sheet.normal.value[3], sheet.big.value[6]), ('\\', '|', '\\'));
    assert!(sheet.normal.given != default.normal.given && sheet.big.given != default.big.given);
}

#[test]
fn names_and_words_match_in_any_case_and_spacing() {
    let ini = clean(
        "  ; indented\n[ USER ] ; mine\n\tdifficulty = 31 ; few\n[Settings]\nSOUND=No\nautocheck: \"TRUE\"\n\
         [saveoffline]\n# another comment\nsize=BIG",
    );
    assert_eq!((ini.difficulty, ini.sound, ini.auto_check, ini.sheet.size), (31, false, true, CellSize::Big));
}

#[test]
fn an_auto_setting_brings_those_above_it() {
    let ladder = |key| {
        let ini = clean(&format!("[settings]\n{key}=on"));
        [ini.auto_marks, ini.auto_unique, ini.auto_promote]
    };
    assert_eq!(ladder("AutoHints"), [true, false, false]);
    assert_eq!(ladder("AutoUnique"), [true, true, false]);
    assert_eq!(ladder("AutoPromote"), [true, true, true]);
}

#[test]
fn frames_are_taken_as_written() {
    for plain in [r"\ /.x./ \", r"\\\.x.\\\", "=;#:x[]=;", r#""""'x'""""#, "┌─┐│x│└─┘", r"\n\tx\x00"] {
        assert_eq!(frame(plain), plain);
    }
    assert_eq!(frame("\" . .x. . \""), " . .x. . ");
    assert_eq!(frame("“ . .x. . ”"), " . .x. . ");
    assert_eq!(frame(r"\\./.x./.\\"), r"\./.x./.\");
    assert_eq!(clean("[saveOffline]\nValue9=........\\\nSize=dot").sheet.size, CellSize::Dot);
}

#[test]
fn a_fault_names_its_line_and_key_and_spares_the_rest() {
    for (line, told) in [
        ("[user]\nDifficulty=81", "Difficulty: '81' is not a number from 0 to 80"),
        ("[user]\nDifficulty=-1", "Difficulty: '-1'"),
        ("[user]\nDifficulty=", "Difficulty: ''"),
        ("[settings]\nSound=loud", "Sound: 'loud' is not on or off"),
        ("[saveOffline]\nSize=huge", "Size: 'huge' is not dot, normal or big"),
        ("[saveOffline]\nBigValue49=abc", "BigValue49: needs 49 characters, not 3"),
        ("[saveOffline]\nValue9=abcd\tefgh", "Value9: a tab"),
        ("[user]\nSize=big", "Size counts only under [saveOffline]"),
        ("[user]\nDificulty=30", "unknown key 'Dificulty'"),
        ("[user]\nDifficulty 30", "'Difficulty 30' is no [section]"),
        ("[user]\n[settings", "'[settings' is no [section]"),
        ("[user]\n=30", "'=30' is no [section]"),
    ] {
        let (ini, faults) = Ini::parse(&format!("{line}\n[settings]\nAutoCheck=on"));
        assert_eq!(ini, Ini { auto_check: true, ..Ini::default() });
        assert!(faults.len() == 1 && faults[0].to_string().starts_with(&format!("line 2: {told}")), "{faults:?}");
    }
}

#[test]
fn of_two_equal_keys_the_first_counts() {
    let (ini, faults) = Ini::parse("[saveOffline]\nSize=dot\nSize=big");
    assert_eq!(ini.sheet.size, CellSize::Dot);
    assert_eq!(faults[0].to_string(), "line 3: Size is already set in line 2, which counts");
}

#[test]
fn a_warning_says_what_is_really_used() {
    for (lines, ladder, told) in [
        ("AutoPromote=maybe\nAutoPromote=on", [true; 3], "is not on or off; 'on' from line 3 is used"),
        ("AutoPromote=maybe\nAutoPromote=off", [false; 3], "; 'off' from line 3 is used"),
        ("AutoPromote=maybe\nAutoUnique=on", [true, true, false], "; the default is used"),
        ("AutoHints=maybe\nAutoPromote=on", [true; 3], "; on is used, as AutoPromote brings it along"),
        (
            "AutoHints=?\nAutoHints=off\nAutoUnique=on",
            [true, true, false],
            "; on is used, as AutoUnique brings it along",
        ),
        (
            "AutoUnique=off\nAutoUnique=off\nAutoPromote=on",
            [true; 3],
            "line 2; on is used, as AutoPromote brings it along",
        ),
        ("AutoUnique=on\nAutoUnique=off\nAutoPromote=on", [true; 3], "in line 2, which counts"),
        ("Sound=loud\nAutoPromote=on", [true; 3], "; the default is used"),
    ] {
        let (ini, warnings) = load(format!("[settings]\n{lines}").as_bytes());
        assert_eq!([ini.auto_marks, ini.auto_unique, ini.auto_promote], ladder, "{lines}");
        assert!(warnings.len() == 1 && warnings[0].ends_with(told), "{warnings:?}");
    }
}

#[test]
fn a_warning_knows_of_a_choice_made_elsewhere() {
    let none = Overruled::default();
    for (overruled, lines, told) in [
        (Overruled { sound: true, ..none }, "[settings]\nSound=loud", "; your choice in the menus is used"),
        (
            Overruled { auto: true, ..none },
            "[settings]\nAutoUnique=on\nAutoUnique=on",
            "; your choice in the menus is used",
        ),
        (Overruled { auto_check: true, ..none }, "[settings]\nAutoCheck=", "; your choice in the menus is used"),
        (Overruled { auto: true, ..none }, "[settings]\nAutoCheck=", "; the default is used"),
        (Overruled { size: true, ..none }, "[saveOffline]\nSize=huge", "; the size from --cells is used"),
    ] {
        let (_, warnings) = load_under(overruled, lines.as_bytes());
        assert!(warnings.len() == 1 && warnings[0].ends_with(told), "{warnings:?}");
    }
}

#[test]
fn every_encoding_and_line_end_is_read() {
    let text = "[saveOffline]\nValue9=«««.x.»»»\nSize=dot\n";
    for text in ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end)) {
        let marked = format!("\u{feff}{text}");
        let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let latin = text.chars().map(|each| each as u8).collect();
        for bytes in [little(&marked), little(&text), big, latin, marked.into_bytes()] {
            assert_eq!(load(&bytes), (clean(&text), vec![]));
        }
    }
}

#[test]
fn another_kind_of_file_gives_few_warnings_and_the_defaults() {
    for (bytes, told) in [(b"prose\n".repeat(500), "489 more lines"), (vec![b';'; 2 << 20], "1 MiB")] {
        let (ini, warnings) = load(&bytes);
        assert_eq!(ini, Ini::default());
        assert!(warnings.iter().all(|warning| warning.contains("sudoku.ini")));
        assert!(warnings.last().unwrap().contains(told), "{warnings:?}");
    }
}

#[test]
fn a_mangled_ini_still_gives_usable_settings() {
    let (mut rng, noise) = (rng(1), ['\\', '"', '=', '[', ']', ';', '\n', '\r', '\0', 'é', '9', ' ']);
    for _ in 0..500 {
        let mut text: Vec<char> = EXAMPLE.chars().collect();
        for _ in 0..30 {
            let at = rng.random_range(0..text.len());
            text[at] = noise[rng.random_range(0..noise.len())];
        }
        let Ini { difficulty, sheet, .. } = Ini::parse(&String::from_iter(text)).0;
        let lengths = [sheet.normal.given, sheet.normal.value, sheet.big.given, sheet.big.value].map(|each| each.len());
        assert!(difficulty <= 80 && lengths == [9, 9, 49, 49]);
    }
}

#[test]
fn an_ini_is_generated_only_where_there_is_none() {
    let home = tempdir().unwrap();
    let paths = Paths { config: Some(home.path().join("config/sudoku")), ..Paths::default() };
    let file = home.path().join("config/sudoku/sudoku.ini");
    assert_eq!(generate(&paths), Ok(Generated::Written(file.clone())));
    assert_eq!(fs::read_to_string(&file).unwrap(), EXAMPLE);
    fs::write(&file, "mine").unwrap();
    assert_eq!(generate(&paths), Ok(Generated::Exists(file.clone())));
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
    assert!(generate(&Paths::default()).is_err());
}
