//! Each format of `eight export`, as a whole process, compared with the CSV.

use crate::cases::search;
use crate::process::Program;
use crate::table;
use crate::timing::Effort;
use eight_bench::reference::every_board;
use std::path::Path;

/// The first format is the baseline of the comparison.
const FORMATS: [&str; 4] = ["csv", "jsonl", "sql", "table"];

const TABLE_HEADER_BYTES: usize = 16;

pub fn run(effort: Effort, eight: &Program) {
    let solutions = search().answers("udlr");
    let expected: Vec<Option<&str>> =
        every_board().iter().map(|tiles| solutions.get(tiles).map(String::as_str)).collect();

    let times = effort.sample_interleaved(15, &FORMATS, |&format| {
        let export = eight.with(["export", "--format", format]);
        let (seconds, output) = export.run_binary(Path::new("/dev/null"));
        assert!(is_correct(format, &output, &expected), "the {format} export is incorrect");
        Some(seconds)
    });
    table::print_header("Exports", &["Format", "Time", "Relative to CSV"]);
    for (format, time) in FORMATS.iter().zip(&times) {
        let ratio = table::format_value(time.median_ratio(&times[0]), "x");
        table::print_row(&format!("`{format}`"), [table::format_milliseconds(time), ratio]);
    }
}

/// `expected` contains each board's solution in rank order, or `None` if it is unsolvable.
fn is_correct(format: &str, output: &[u8], expected: &[Option<&str>]) -> bool {
    if format == "table" {
        let entries = output[TABLE_HEADER_BYTES..].iter();
        let first_moves = entries.flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift & 3));
        let letters = first_moves.map(|code| b"udlr"[usize::from(code)]);
        let expected_letters =
            expected.iter().map(|moves| moves.and_then(|moves| moves.bytes().next()));
        return letters.eq(expected_letters.map(|letter| letter.unwrap_or(b'u')));
    }
    let text = str::from_utf8(output).expect("the format is text");
    // Only data rows contain the blank, and the moves are the fourth field in every text format.
    let rows = text.lines().filter(|line| line.contains('x'));
    let moves = rows.map(|row| {
        let field = row.split(',').nth(3)?.trim_start_matches("\"moves\":");
        Some(if field.eq_ignore_ascii_case("null") { "" } else { field.trim_matches(['"', '\'']) })
    });
    moves.eq(expected.iter().map(|moves| Some(moves.unwrap_or_default())))
}
