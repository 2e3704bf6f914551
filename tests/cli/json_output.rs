//! The records that `--json` prints.

use crate::*;
use serde_json::{Value, json};

fn parse_records(stdout: &str) -> Vec<Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_kind_of_case_has_its_fields() {
    let input = join_lines([SHORT_BOARD, UNSOLVABLE_BOARD, SOLVED_BOARD, "\"\\\u{1b} 0"]);
    let stdout = run_expecting_error(&["--json", "--notation", "words"], input, "stdin:4");
    let records = parse_records(&stdout);
    let expected = [
        json!({"board": SHORT_BOARD, "distance": 4, "moves": "Right Down Right Down"}),
        json!({"board": UNSOLVABLE_BOARD, "distance": null, "moves": null}),
        json!({"board": SOLVED_BOARD, "distance": 0, "moves": ""}),
    ];
    assert_eq!(records[..3], expected);
    assert!(records[3]["board"].is_null());
    assert!(records[3]["error"].as_str().unwrap().contains("U+001B"));
}

#[test]
fn a_case_with_its_own_goal_includes_it() {
    for goal in [SAMPLE_BOARD, SOLVED_BOARD] {
        let stdout = run_expecting_success(&["--json", "--pairs", SHORT_BOARD, goal], "");
        assert_eq!(parse_records(&stdout)[0]["goal"], goal);
    }
}

#[test]
fn a_non_standard_goal_is_included() {
    let goal_file = write_temp_file("json-goal.txt", "1238x4765");
    for command in ["solve", "distance", "hint", "check --answer uldr", "scramble"] {
        let find_goal = |goal_option: [&str; 2]| {
            let args = [&split_words(command)[..], &["--json"], &goal_option].concat();
            parse_records(&run_eight(&args, "283104765").stdout)[0].get("goal").cloned()
        };
        assert_eq!(find_goal(["--goal", "snail"]), Some("1238x4765".into()), "{command}");
        assert_eq!(find_goal(["--goal-file", &goal_file]), Some("1238x4765".into()), "{command}");
        assert_eq!(find_goal(["--goal", "standard"]), None, "{command}");
    }
}

#[test]
fn scrambles_for_another_goal_pass_check() {
    let records = run_expecting_success(&split_words("scramble --goal snail -n 9 --json"), "");
    let result = run_eight(&["check", "--optimal"], records);
    assert_eq!((result.status, result.stdout.matches("optimal").count()), (0, 9), "{result:?}");
}

#[test]
fn control_characters_in_ids_are_escaped() {
    let bidi_controls = "\u{61c}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\
                         \u{2066}\u{2067}\u{2068}\u{2069}";
    let controls =
        ('\u{7f}'..='\u{9f}').chain(bidi_controls.chars()).chain(['\u{2028}', '\u{2029}']);
    for control in controls {
        let id = format!("é{control}z");
        let escaped = format!("é\\u{:04x}z", u32::from(control));
        let nested_id = json!({&id: [&id]});
        for (input, expected_id) in [
            (format!("id,board\n{id},{SHORT_BOARD}\n{id},{INVALID_BOARD}\n"), json!(id)),
            (json!({"id": id, "board": SHORT_BOARD}).to_string(), json!(id)),
            (json!({"id": [nested_id], "board": SHORT_BOARD}).to_string(), json!([nested_id])),
        ] {
            let stdout = run_eight(&["--json"], &input).stdout;
            assert!(stdout.contains(&escaped) && !stdout.contains(control), "{stdout:?}");
            for record in parse_records(&stdout) {
                assert_eq!(record["id"], expected_id);
            }
        }
    }
}

#[test]
fn a_json_id_keeps_its_value_on_one_line() {
    let input = format!(
        "[{{\"id\": [\n\t1.50,\r\n12345678901234567890123], \"board\": \"{SOLVED_BOARD}\"}}]"
    );
    let stdout = run_expecting_success(&["--json"], input);
    assert!(stdout.starts_with("{\"id\":[  1.50,  12345678901234567890123],"), "{stdout}");
}
