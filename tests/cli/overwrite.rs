//! No command destroys its input, and none leaves a draft behind.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{CLASSIC, Home};

/// A list as `a.txt`, with a symbolic and a hard link to it.
fn home_with_list() -> Home {
    let home = Home::new();
    home.write("a.txt", format!("{CLASSIC}\n"));
    std::os::unix::fs::symlink("a.txt", home.path("soft.txt")).unwrap();
    fs::hard_link(home.path("a.txt"), home.path("hard.txt")).unwrap();
    home
}

fn command(home: &Home, line: &str) -> Command {
    let mut command = home.command(&line.split(' ').collect::<Vec<_>>());
    command.stdin(File::open(home.path("a.txt")).unwrap());
    command
}

#[track_caller]
fn assert_refused(home: &Home, command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let told = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2) && told.contains(cause) && told.lines().count() == 1,
        "{command:?}: {told}"
    );
    assert_eq!(fs::read_to_string(home.path("a.txt")).unwrap(), format!("{CLASSIC}\n"));
}

#[test]
fn print_refuses_to_write_over_an_input_by_any_name() {
    let home = home_with_list();
    for input in [
        "a.txt",
        "./a.txt",
        "soft.txt",
        "hard.txt",
        "-",
        "/dev/stdin",
        "................ a.txt",
        "................ --ini a.txt",
    ] {
        for output in ["a.txt", "soft.txt", "hard.txt"] {
            assert_refused(&home, &mut command(&home, &format!("print {input} -o {output}")), "also an input");
        }
    }
    assert!(command(&home, "print a.txt -o b.txt").status().unwrap().success());
}

#[test]
fn no_subcommand_appends_to_its_input() {
    let home = home_with_list();
    for subcommand in
        ["solve", "check", "count", "rate", "explain", "analyze", "convert --to opensudoku", "print -o b.pdf"]
    {
        for input in ["", " a.txt", " hard.txt", " 1.....2..3.....4 soft.txt"] {
            let end = File::options().append(true).open(home.path("a.txt")).unwrap();
            assert_refused(&home, command(&home, &format!("{subcommand}{input}")).stdout(end), "also the output");
        }
    }
}

#[test]
fn a_device_may_be_both_input_and_output() {
    let home = home_with_list();
    let output = command(&home, "solve /dev/null -").stdin(Stdio::null()).stdout(Stdio::null()).output().unwrap();
    assert_eq!(String::from_utf8(output.stderr).unwrap().matches("no puzzle found").count(), 2);
}

#[test]
fn an_interrupted_print_leaves_the_old_file_and_no_other() {
    for (signal, name) in [(Signal::SIGINT, "a.pdf"), (Signal::SIGTERM, "a.txt"), (Signal::SIGKILL, "a.pdf")] {
        let home = Home::new();
        home.write(name, "old");
        let mut child = home.command(&["print", "-o", name]).stdin(Stdio::piped()).spawn().unwrap();
        // More than a pipe holds, so the printing is under way when this returns.
        let mut input = child.stdin.take().unwrap();
        input.write_all(format!("{CLASSIC}\n").repeat(1000).as_bytes()).unwrap();
        kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
        // A shell's background job ignores Ctrl+C, and so do its children.
        kill(Pid::from_raw(child.id().cast_signed()), Signal::SIGTERM).unwrap();
        assert!(child.wait().unwrap().signal().is_some());
        assert_eq!(
            (fs::read(home.path(name)).unwrap(), fs::read_dir(home.path("")).unwrap().count()),
            (b"old".to_vec(), 1)
        );
    }
}
