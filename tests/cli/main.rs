//! End-to-end tests that run the `eight` binary.

#![cfg(feature = "cli")]

mod arguments;
mod audit;
mod check;
mod damage;
mod docs;
mod export;
mod export_output;
mod fast_path;
mod goals;
mod input;
mod json_output;
#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../common/layouts.rs"]
mod layouts;
mod limits;
mod multi;
#[allow(dead_code, reason = "the program uses the rest")]
#[path = "../../src/bin/eight/input/pattern.rs"]
mod pattern;
mod process;
mod queries;
#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../common/reference.rs"]
mod reference;
mod scramble;
mod show;
mod solve;
mod tables;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fmt::Display, fs, thread};

const EIGHT_PATH: &str = env!("CARGO_BIN_EXE_eight");

/// Only keeps a hung process from blocking the test run. No test measures time.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(300);

/// The sample input of HDU 1043.
const SAMPLE_BOARD: &str = "23415x768";
const SAMPLE_MOVES: &str = "ullddrurdllurdruldr";
const SHORT_BOARD: &str = "x13425786";
const SHORT_MOVES: &str = "rdrd";
const UNSOLVABLE_BOARD: &str = "12345687x";
const SOLVED_BOARD: &str = "12345678x";
const HARDEST_BOARD: &str = "8672543x1";
/// Tile 1 is repeated.
const INVALID_BOARD: &str = "11345678x";

#[derive(Debug)]
struct RunResult {
    status: i32,
    stdout: String,
    stderr: String,
}

#[track_caller]
fn run_eight(args: &[&str], stdin: impl AsRef<[u8]>) -> RunResult {
    run_with_timeout(args, stdin, DEFAULT_TIMEOUT)
}

/// Kills the process and panics if its stdout is still open after `timeout`.
#[track_caller]
fn run_with_timeout(args: &[&str], stdin: impl AsRef<[u8]>, timeout: Duration) -> RunResult {
    let mut child = Command::new(EIGHT_PATH)
        .env_remove("COLUMNS")
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let stdin = stdin.as_ref();
    let mut stdin_pipe = child.stdin.take().unwrap();
    let stdout_pipe = child.stdout.take().unwrap();
    let stderr_pipe = child.stderr.take().unwrap();
    let (sender, receiver) = mpsc::channel();
    let (stdout, stderr) = thread::scope(|scope| {
        // The write fails if the program exits without reading all of its input.
        scope.spawn(move || stdin_pipe.write_all(stdin).ok());
        scope.spawn(move || sender.send(io::read_to_string(stdout_pipe)).ok());
        let stderr_reader = scope.spawn(move || io::read_to_string(stderr_pipe));
        let stdout = receiver.recv_timeout(timeout);
        if stdout.is_err() {
            child.kill().unwrap();
        }
        (stdout, stderr_reader.join().unwrap())
    });
    let status = child.wait().unwrap();
    let Ok(stdout) = stdout else { panic!("{args:?} exceeded the timeout of {timeout:?}") };
    let Some(status) = status.code() else { panic!("{args:?} ended with {status}: {stderr:?}") };
    RunResult { status, stdout: stdout.unwrap(), stderr: stderr.unwrap() }
}

/// Asserts exit status 0 and an empty stderr, and returns stdout.
#[track_caller]
fn run_expecting_success(args: &[&str], stdin: impl AsRef<[u8]>) -> String {
    let result = run_eight(args, stdin);
    assert_eq!((result.status, result.stderr.as_str()), (0, ""), "{args:?}");
    result.stdout
}

/// Asserts exit status 2 and that stderr contains `expected_message`, and returns stdout.
#[track_caller]
fn run_expecting_error(args: &[&str], stdin: impl AsRef<[u8]>, expected_message: &str) -> String {
    let result = run_eight(args, stdin);
    assert!(
        result.status == 2 && result.stderr.contains(expected_message),
        "{args:?}: expected status 2 and {expected_message:?}, found {result:?}"
    );
    result.stdout
}

/// Appends a newline to each item, and concatenates them.
fn join_lines(lines: impl IntoIterator<Item: Display>) -> String {
    lines.into_iter().map(|line| format!("{line}\n")).collect()
}

/// Splits a command line that needs no quoting into arguments.
fn split_words(command: &str) -> Vec<&str> {
    command.split_whitespace().collect()
}

fn format_tiles(tiles: reference::Tiles) -> String {
    tiles.map(|tile| b"x12345678"[usize::from(tile)] as char).iter().collect()
}

/// Returns the file's path. Tests run in parallel, so `name` must be unique.
fn write_temp_file(name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, contents).unwrap();
    path.to_str().unwrap().into()
}
