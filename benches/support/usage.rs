//! The CPU time and the peak memory of a whole process.
//!
//! Unix tells peak memory only for all children together, and a child starts from its parent's. So each measurement
//! has a small parent of its own: this benchmark, started again.

use std::ffi::OsStr;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use nix::sys::resource::{UsageWho, getrusage};

const AS_PARENT: &str = "--measure";

pub struct Usage {
    /// In seconds, for one run.
    pub cpu: f64,
    pub megabytes: f64,
    /// The exit status, then standard output.
    pub answer: (String, Vec<u8>),
}

/// Runs the program `runs` times, with `folder` as its home and its working folder.
pub fn measure(program: impl AsRef<OsStr>, args: &str, folder: &Path, runs: usize) -> Usage {
    let mut parent = Command::new(std::env::current_exe().unwrap());
    parent.args([AS_PARENT, &runs.to_string()]).arg(program).args(args.split(' ')).current_dir(folder);
    let report = super::run(parent.env("HOME", folder).env_remove("XDG_CONFIG_HOME"), "").out;
    let [cpu, megabytes, status] = report.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{args}: no figures")
    };
    assert!(status != "2", "{args}: failed");
    let answer = (status.to_owned(), std::fs::read(folder.join("out")).unwrap());
    Usage { cpu: cpu.parse().unwrap(), megabytes: megabytes.parse().unwrap(), answer }
}

/// Does the parent's part, if this process was started for that.
pub fn serve() -> bool {
    let args: Vec<String> = std::env::args().collect();
    let [_, flag, runs, program, args @ ..] = &args[..] else { return false };
    if flag != AS_PARENT {
        return false;
    }
    let runs: u32 = runs.parse().unwrap();
    let run =
        |_| Command::new(program).args(args).stdout(File::create("out").unwrap()).status().unwrap().code().unwrap();
    let status = (0..runs).map(run).max().unwrap();
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    let megabytes = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss() as f64 * unit / 1e6;
    println!("{} {megabytes} {status}", (super::cpu_time(true) / runs).as_secs_f64());
    true
}
