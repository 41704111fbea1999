//! The project's files, as the checks read them.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// Every file below `folder`, by its path within the project, with its text.
pub fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut found, mut pending) = (Vec::new(), vec![root.join(folder)]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push((path.strip_prefix(root).unwrap().to_owned(), fs::read_to_string(&path).unwrap()));
        }
    }
    found.sort();
    found
}

/// The Rust files that make the program, without those that only test it.
pub fn program() -> Vec<(PathBuf, Vec<TokenTree>)> {
    let is_test =
        |path: &Path| path.iter().any(|part| ["tests", "tests.rs", "testing.rs"].iter().any(|name| part == *name));
    let sources = files("src", "rs").into_iter().filter(|(path, _)| !is_test(path));
    sources.map(|(path, text)| (path, without_test_modules(tokens(text.parse().unwrap())))).collect()
}

/// A file's own `mod tests { … }` stands last in it.
fn without_test_modules(mut trees: Vec<TokenTree>) -> Vec<TokenTree> {
    if let [.., TokenTree::Ident(name), TokenTree::Group(_)] = &trees[..]
        && name == "tests"
    {
        trees.pop();
    }
    trees
}

pub fn tokens(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

/// Shows `visit` each token with all that follow it in its brackets, at every depth.
pub fn walk(trees: &[TokenTree], visit: &mut impl FnMut(&[TokenTree])) {
    for (index, tree) in trees.iter().enumerate() {
        visit(&trees[index..]);
        if let TokenTree::Group(group) = tree {
            walk(&tokens(group.stream()), visit);
        }
    }
}

pub fn is_sign(tree: &TokenTree, sign: char) -> bool {
    matches!(tree, TokenTree::Punct(punct) if punct.as_char() == sign)
}
