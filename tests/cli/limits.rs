//! Input at and beyond the limits of size. Each timeout catches work that grows quadratically.

use crate::*;

/// Each input takes about a second in linear time, and many minutes in quadratic time.
const LINEAR_TIMEOUT: Duration = Duration::from_secs(60);

#[track_caller]
fn assert_distances(input: &str, expected_stdout: &str, expected_message: &str) {
    let result = run_with_timeout(&["distance"], input, LINEAR_TIMEOUT);
    let expected_status = if expected_message.is_empty() { 0 } else { 2 };
    assert_eq!(result.status, expected_status, "{}", result.stderr);
    assert!(result.stderr.contains(expected_message), "{}", result.stderr);
    assert!(result.stdout == expected_stdout, "{:.200}", result.stdout);
}

#[test]
fn columns_and_keys_are_limited() {
    let keys: String = (0..70_000).map(|key| format!(",\"k{key}\":0")).collect();
    let objects =
        format!("{{\"board\":\"{SAMPLE_BOARD}\"{keys}}}\n{{\"board\":\"{SHORT_BOARD}\"}}");
    assert_distances(&objects, "invalid\n4\n", "more than 65536 keys");

    let names: String = (0..2_000_000).map(|name| format!(",c{}x", name % 1000)).collect();
    assert_distances(&format!("board{names}\n{SHORT_BOARD}\n"), "", "at most 65536 columns");
}

#[test]
fn an_oversized_field_is_one_error() {
    let field = "a line\n".repeat(900_000);
    let oversized = format!("1,{SHORT_BOARD},\"{field}\"\n");
    let valid = format!("2,{SHORT_BOARD},ok\n");
    let message = "longer than 4 MiB";
    assert_distances(&format!("id,board,note\n{oversized}{valid}"), "invalid\n4\n", message);
    assert_distances(
        &format!("id,board,note\n{valid}{oversized}{valid}"),
        "4\ninvalid\n4\n",
        message,
    );
}

#[test]
fn the_errors_of_one_line_are_limited() {
    let result = run_with_timeout(&[], "()".repeat(1_000_000), LINEAR_TIMEOUT);
    assert_eq!(result.status, 2);
    assert!(result.stderr.contains("more than 131072 invalid cases"), "{}", result.stderr);
}

#[test]
fn objects_on_one_line_take_linear_time() {
    let objects =
        format!("{{\"board\":\"{SHORT_BOARD}\"}}").repeat(1_000_000) + &" ".repeat(1_000_000);
    assert_distances(&objects, &"4\n".repeat(1_000_000), "");
}

#[test]
fn a_long_value_takes_linear_time() {
    let note = "\\n".repeat(16 << 20);
    assert_distances(&format!("[{{\"board\":\"{SHORT_BOARD}\",\"note\":\"{note}\"}}]"), "4\n", "");
}

#[test]
fn short_rows_under_a_wide_header_take_linear_time() {
    let names: String = (0..60_000).map(|name| format!(",goal_{}_x", name % 1000)).collect();
    let table = format!("board{names}\n{}", join_lines([SHORT_BOARD].repeat(500_000)));
    assert_distances(&table, &"4\n".repeat(500_000), "");
}

#[test]
fn stray_quotes_take_linear_time() {
    let rows = format!("1,{SHORT_BOARD},a\"\"\",\"\n").repeat(100_000);
    let result = run_with_timeout(&[], format!("id,board,n\n{rows}"), LINEAR_TIMEOUT);
    assert_eq!(result.status, 2);
    assert!(
        result.stderr.contains("quote") || result.stderr.contains("fields"),
        "{}",
        result.stderr
    );
}

#[test]
fn long_lines_of_text_take_linear_time() {
    for part in [
        "word:",
        "Case 1: 12345678x ",
        "t=1.2345678 s=x ",
        "12 ab ",
        "[ ] ",
        "t=12.345678 ",
        "a 1,2,3,4,5,6,7,8 ",
        "ab #",
        "-",
        "matrix(",
        "->",
    ] {
        let text = format!("{SHORT_BOARD}\n{}{}\n", " ".repeat(500_000), part.repeat(200_000));
        let result = run_with_timeout(&["distance"], text, LINEAR_TIMEOUT);
        assert!(result.stdout.starts_with("4\n"), "{part}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn large_values_fit_in_400_mb() {
    let latin_1 = vec![0xe9; 60 << 20];
    let list = "1,".repeat(30 << 20).into_bytes();
    let object_start = format!("{{\"board\":\"{SHORT_BOARD}\",\"reply\":");
    for (prefix, value, suffix, expected_status) in [
        (format!("{object_start}\""), &latin_1, "\"}\n", 2),
        (format!("{object_start}["), &list, "1]}\n", 1),
        ("a,".into(), &latin_1, "\n1,x13425786\n", 2),
    ] {
        let path =
            write_temp_file("large-value", [prefix.as_bytes(), value, suffix.as_bytes()].concat());
        let script = "ulimit -v 400000; \"$0\" check --file \"$1\"";
        let output = Command::new("sh").args(["-c", script, EIGHT_PATH, &path]).output().unwrap();
        assert_eq!(output.status.code(), Some(expected_status), "{prefix}");
    }
}
