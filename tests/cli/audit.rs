//! `eight audit`.

use crate::*;
use serde_json::{Value, json};

fn run_audit_as_json(args: &[&str], table: &str) -> (i32, Value) {
    let run = run_eight(&[&["audit", "--json"], args].concat(), table);
    (run.status, serde_json::from_str(&run.stdout).unwrap())
}

#[test]
fn an_export_is_valid_input() {
    let args = ["--goal", "snail", "--value-column", "distance"];
    let export = run_expecting_success(&["export", "--goal", "snail"], "");
    let start = ["--start", "[[2, 8, 3], [1, None, 4], [7, 6, 5]]"];
    let (status, report) = run_audit_as_json(&[&args[..], &start].concat(), &export);
    assert_eq!(status, 0);
    assert_eq!(report["boards"], 181_440);
    assert_eq!(report["expands"], json!([0, 5]));
    assert_eq!(report["mean_absolute_error"], 0.0);
    assert_eq!(report.get("by_depth"), Some(&Value::Null));

    let inadmissible =
        export.replace("1238476x5,2,", "1238476x5,2.5,").replace("1238647x5,1,", "1238647x5,1.5,");
    let (status, report) = run_audit_as_json(&args, &inadmissible);
    let expected = json!({"board": "1238647x5", "h": 1.5, "distance": 1});
    assert_eq!((status, &report["nearest_overestimate"]), (1, &expected));
}

#[test]
fn a_partial_table_fails() {
    let rows = [
        json!({"board": SOLVED_BOARD, "h": 0}).to_string(),
        json!({"board": UNSOLVABLE_BOARD, "h": null}).to_string(),
        json!({"board": UNSOLVABLE_BOARD, "h": -1}).to_string(),
    ];
    let run = run_eight(&["audit", "--by-depth"], rows.join("\n"));
    assert!(run.status == 1 && run.stdout.contains("181439"), "{run:?}");
    assert!(run.stdout.ends_with("because values are missing.\n"), "{run:?}");
}

#[test]
fn an_invalid_row_is_an_error_that_names_its_line() {
    for (row, message) in [
        (format!("{SHORT_BOARD},nan"), "not a finite number"),
        (format!("{SHORT_BOARD},inf"), "not a finite number"),
        (format!("{SHORT_BOARD},-0.5"), "must not be negative"),
        (format!("{SHORT_BOARD},"), "not a number"),
        (format!("{SOLVED_BOARD},1"), "both 0 and 1"),
        ("oops,1".into(), "oops"),
    ] {
        let run = run_eight(&["audit"], format!("board,h\n{SOLVED_BOARD},0\n{row}\n"));
        assert!(run.status == 2 && run.stdout.is_empty(), "{run:?}");
        assert!(run.stderr.contains("stdin:3") && run.stderr.contains(message), "{run:?}");
    }
}

#[test]
fn invalid_columns_and_options_are_rejected() {
    run_expecting_error(&["audit"], format!("board,cost\n{SOLVED_BOARD},0\n"), "\"h\"");
    let table = format!("board,goal,h\n{SHORT_BOARD},snail,0\n");
    run_expecting_error(&["audit"], table, "--goal 1238x4765");
    run_expecting_error(&["audit", "--start", UNSOLVABLE_BOARD], "", "cannot reach the goal");
    run_expecting_error(&["audit", "--heuristic", "euclidean"], "", "linear-conflict");
    for option in ["--file=h.csv", "--value-column=cost", "--board-column=state", "--header"] {
        run_expecting_error(&["audit", "--heuristic", "zero", option], "", "cannot be used with");
    }
}

#[test]
fn built_in_heuristics_pass_without_input() {
    for (name, dominates_misplaced, dominates_manhattan) in [
        ("zero", false, false),
        ("misplaced", true, false),
        ("manhattan", true, true),
        ("linear-conflict", true, true),
    ] {
        let (status, report) = run_audit_as_json(&["--heuristic", name, "--goal", "snail"], "");
        assert_eq!((status, &report["passes"]), (0, &json!(true)));
        assert_eq!(report["dominates_misplaced"], dominates_misplaced);
        assert_eq!(report["nearest_below_misplaced"].is_null(), dominates_misplaced);
        assert_eq!(report["dominates_manhattan"], dominates_manhattan);
        assert_eq!(report["nearest_below_manhattan"].is_null(), dominates_manhattan);
    }
    let (_, report) = run_audit_as_json(&["--heuristic", "zero"], "");
    let expected = json!({"distance": 1, "board": "12345x786", "h": 0.0, "baseline": 1});
    assert_eq!(report["nearest_below_manhattan"], expected);
}

#[test]
fn by_depth_prints_the_same_rows_as_json_and_as_text() {
    let args = ["--heuristic", "zero", "--by-depth"];
    let (_, report) = run_audit_as_json(&args, "");
    let rows = report["by_depth"].as_array().unwrap();
    let first_row =
        json!({"depth": 1, "starts": 2, "expands": [1.0, 4.0], "branching_factor": [1.0, 4.0]});
    assert_eq!((rows.len(), &rows[0]), (31, &first_row));
    assert_eq!(rows[30]["expands"][1], 181_440.0);

    let run = run_eight(&[&["audit"], &args[..]].concat(), "");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    let (_, table) = run.stdout.split_once("\n\n").unwrap();
    let lines: Vec<Vec<_>> = table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(lines[1].join(" "), "depth starts h misplaced manhattan h misplaced manhattan");
    assert_eq!(lines[2..].len(), rows.len());
    for (cells, row) in lines[2..].iter().zip(rows) {
        let [lower, upper] = [0, 1].map(|index| row["expands"][index].as_f64().unwrap());
        assert_eq!(cells[..2], [row["depth"].to_string(), row["starts"].to_string()]);
        assert_eq!(cells[2], format!("{lower:.1}-{upper:.1}"));
    }
}

#[test]
fn by_depth_is_null_for_an_inconsistent_table() {
    let export = run_expecting_success(&["export"], "");
    let inconsistent = export.replace("8672543x1,31,", "8672543x1,0,");
    let args = ["--value-column", "distance", "--by-depth"];
    let (status, report) = run_audit_as_json(&args, &inconsistent);
    assert_eq!((status, &report["overestimates"]), (1, &json!(0)));
    assert_eq!(report.get("by_depth"), Some(&Value::Null));
}
