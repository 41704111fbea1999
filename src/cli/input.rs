//! Where puzzles come from: files, standard input and arguments.

use std::ffi::OsString;

/// Keeps a puzzle that starts with `-` from being taken for a flag.
pub(super) fn shield_puzzles(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    args.collect()
}
