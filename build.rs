//! Lists the files of the English catalogue, so that a new one needs no line of code.

use std::path::PathBuf;
use std::{env, fs, io};

const FOLDER: &str = "assets/words/en";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut topics = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        topics.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    topics.sort();
    let row =
        |topic| format!("({topic:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{FOLDER}/{topic}.ftl\"))),");
    let table = format!("&[{}]", topics.iter().map(row).collect::<String>());
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("english.rs"), table)
}
