//! Use as a co-process, closed pipes, failed writes and memory limits.

use crate::*;
use std::io::{BufRead, BufReader};

/// Writes each request and waits for its response, with stdin still open. One request must be
/// invalid, so the exit status is 2.
fn assert_responses(exchanges: &[(&str, &str)]) {
    let mut child = Command::new(EIGHT_PATH)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, responses) = mpsc::channel();
    thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
    for &(request, expected) in exchanges {
        stdin.write_all(request.as_bytes()).unwrap();
        assert_eq!(responses.recv_timeout(DEFAULT_TIMEOUT).as_deref(), Ok(expected), "{request}");
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn each_result_is_flushed_before_the_next_read_blocks() {
    assert_responses(&[
        ("23415x768\n", SAMPLE_MOVES),
        ("oops\n", "invalid"),
        ("0 1 3\n4 2 5\n7 8 6\r\n", SHORT_MOVES),
        ("1 2 3\n4 5 5\n7 8 0\n", "invalid"),
        ("1 2 3\n4 y\n7 8 0\n", "invalid"),
        ("\n3\n2 3 4\n1 5 0\n7 6 8\n", SAMPLE_MOVES),
        ("\n1 2 3\nCase 2:\n", "invalid"),
        ("x13425786\n234", SHORT_MOVES),
    ]);
    assert_responses(&[
        ("id,board\n1,23415x768\n", SAMPLE_MOVES),
        ("2,oops\r\n\r\n", "invalid"),
        ("3,x13425786\n", SHORT_MOVES),
    ]);
    assert_responses(&[
        ("Week 3, set A\n0,1,3\n4,2,5\n7,8,6\n", SHORT_MOVES),
        ("oops\n", "invalid"),
    ]);
    assert_responses(&[
        ("{\"board\":\"23415x768\"}\n", SAMPLE_MOVES),
        ("{\"board\":\n", "invalid"),
    ]);
    assert_responses(&[("[{\"board\":\"23415x768\"}", SAMPLE_MOVES), (",{}", "invalid")]);
}

/// One command for each way in which output is written.
const COMMANDS: [&[&str]; 8] = [
    &[SAMPLE_BOARD],
    &["show", SAMPLE_BOARD],
    &["scramble", "-n", "999999999999"],
    &["scramble", "-n", "999999999999", "--json"],
    &["stats"],
    &["export", "--format", "jsonl"],
    &["completions", "bash"],
    &["--help"],
];

/// Returns a command whose stdout is a pipe with no reader.
fn build_command_with_closed_stdout(args: &[&str]) -> Command {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(EIGHT_PATH);
    command.args(args).stdout(writer);
    command
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    for args in COMMANDS {
        let output = build_command_with_closed_stdout(args).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {output:?}");
    }
}

#[test]
fn a_pipe_that_closes_during_the_run_is_not_an_error() {
    let mut child = Command::new(EIGHT_PATH)
        .args(["scramble", "-n", "999999999999"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.nth(1_000_000).unwrap().unwrap().len(), 17);
    drop(lines);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_closed_pipe_stops_endless_input() {
    for (line, expected_status) in [(SAMPLE_BOARD, 0), (INVALID_BOARD, 2)] {
        let mut command = build_command_with_closed_stdout(&[]);
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let megabyte = join_lines([line].repeat(100_000));
        let has_stopped = (0..100).any(|_| stdin.write_all(megabyte.as_bytes()).is_err());
        drop(stdin);
        assert_eq!(child.wait().unwrap().code(), Some(expected_status));
        assert!(has_stopped, "{line}");
    }
}

#[test]
fn a_closed_pipe_preserves_a_failure_status() {
    let get_status = |args: &[&str]| {
        build_command_with_closed_stdout(args).stderr(Stdio::null()).status().unwrap().code()
    };
    assert_eq!(get_status(&["check", SHORT_BOARD, "--answer", "u"]), Some(1));
    assert_eq!(get_status(&["check", SHORT_BOARD, "--answer", SHORT_MOVES]), Some(0));
    assert_eq!(get_status(&[SHORT_BOARD, INVALID_BOARD, SHORT_BOARD]), Some(2));
    // Answers that were never graded do not count as passed.
    let table = "board,moves\n".to_owned() + &"x13425786,rdrd\n".repeat(50_000);
    let path = write_temp_file("ungraded.csv", table);
    assert_eq!(get_status(&["check", "--file", &path]), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for args in COMMANDS {
        let full_device = fs::File::create("/dev/full").unwrap();
        let output = Command::new(EIGHT_PATH).args(args).stdout(full_device).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args:?}");
        assert!(output.stderr.starts_with(b"eight: cannot write the output"), "{args:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_line_is_rejected_within_a_memory_limit() {
    let script = "ulimit -v 100000; { printf \"$1\"; tr '\\0' 1 </dev/zero; } | \"$0\"";
    for prefix in
        ["", "id,board\\n1,", "{\"board\":\"", "[{\"board\":\"", "id,board\\n1,23415x768\\n"]
    {
        let output = Command::new("sh").args(["-c", script, EIGHT_PATH, prefix]).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{prefix}: {stderr}");
        assert!(stderr.contains("longer than"), "{prefix}: {stderr}");
    }
}
