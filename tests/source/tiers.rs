//! A module uses only those that are declared above it, and the engine has no I/O.

use std::path::Path;

use proc_macro2::TokenTree;

use crate::tree::{files, is_sign, program, tokens, walk};

const TIERS: [&str; 3] = ["engine", "documents", "desktop"];

/// The modules that a file declares, in order.
fn declared(file: &str) -> Vec<String> {
    let (_, text) = files(file, "rs").remove(0);
    let mut names = Vec::new();
    walk(&tokens(text.parse().unwrap()), &mut |trees| {
        if let [TokenTree::Ident(word), TokenTree::Ident(name), ..] = trees
            && word == "mod"
        {
            names.push(name.to_string());
        }
    });
    names
}

/// Every module down to those of the tiers, lowest first: `engine::board`, …, `cli`.
fn order() -> Vec<String> {
    let parts = |top: String| match TIERS.contains(&top.as_str()) {
        true => declared(&format!("src/{top}/mod.rs")).iter().map(|name| format!("{top}::{name}")).collect(),
        false => vec![top],
    };
    declared("src/lib.rs").into_iter().flat_map(parts).collect()
}

/// Each path that starts with `root`, with braces multiplied out: `std::{fs, io}` gives `fs` and `io`.
fn paths_from(root: &str, trees: &[TokenTree]) -> Vec<String> {
    fn after(trees: &[TokenTree]) -> Vec<String> {
        match trees {
            [TokenTree::Ident(name), one, two, rest @ ..] if is_sign(one, ':') && is_sign(two, ':') => {
                after(rest).iter().map(|tail| format!("{name}::{tail}")).collect()
            }
            [TokenTree::Ident(name), ..] => vec![name.to_string()],
            [TokenTree::Group(list), ..] => {
                tokens(list.stream()).split(|tree| is_sign(tree, ',')).flat_map(after).collect()
            }
            _ => vec![String::new()],
        }
    }
    let mut paths = Vec::new();
    walk(trees, &mut |trees| {
        if let [TokenTree::Ident(name), one, two, rest @ ..] = trees
            && name == root
            && is_sign(one, ':')
            && is_sign(two, ':')
        {
            paths.extend(after(rest));
        }
    });
    paths
}

fn rank(order: &[String], path: &str) -> Option<usize> {
    order.iter().position(|module| format!("{path}::").starts_with(&format!("{module}::")))
}

fn module_of(file: &Path) -> String {
    file.with_extension("").iter().skip(1).map(|part| part.to_str().unwrap()).collect::<Vec<_>>().join("::")
}

#[test]
fn a_module_uses_only_those_above_it() {
    let (order, mut faults, mut checked) = (order(), Vec::new(), 0);
    for (file, trees) in program() {
        let Some(own) = rank(&order, &module_of(&file)) else { continue };
        for path in paths_from("crate", &trees) {
            let Some(used) = rank(&order, &path) else { continue };
            checked += 1;
            if used > own {
                faults.push(format!("{} uses {path}", file.display()));
            }
        }
    }
    assert!(checked > 500 && faults.is_empty(), "{checked} paths: {faults:#?}");
}

#[test]
fn the_engine_has_no_input_or_output() {
    let mut faults = Vec::new();
    for (file, trees) in program().into_iter().filter(|(file, _)| file.starts_with("src/engine")) {
        let is_io = |path: &String| ["fs", "io", "net", "path", "process"].contains(&path.split("::").next().unwrap());
        faults.extend(paths_from("std", &trees).into_iter().filter(is_io).map(|path| format!("{file:?} uses {path}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
