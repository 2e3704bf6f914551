//! `eight stats`: prints the distribution of distances from the goal.

use super::setup;
use crate::args::stats::StatsArgs;
use crate::failure::{ExitStatus, Failure};
use crate::output::{OutputBuffer, Style, json};
use crate::terminal;
use eight_tablebase::{Board, Metric, Solver};
use serde::Serialize;

/// The field names are the keys of the JSON output.
#[derive(Serialize)]
struct Stats {
    goal: String,
    solvable: usize,
    mean: f64,
    boards_by_distance: Vec<usize>,
    hardest: Vec<String>,
}

pub fn run(args: &StatsArgs) -> Result<ExitStatus, Failure> {
    let goal = setup::load_goal(&args.puzzle)?.unwrap_or(Board::STANDARD);
    let style = Style { blank: args.puzzle.blank, ..Style::default() };
    let stats = compute_stats(goal, args.metric.value, style);
    let mut output = OutputBuffer::stdout();
    if args.json.is_enabled {
        json::write_line(&stats, &mut output);
    } else {
        write_report(&stats, terminal::get_width().clamp(20, 80), &mut output);
    }
    output.flush()?;
    Ok(ExitStatus::Success)
}

fn compute_stats(goal: Board, metric: Metric, style: Style) -> Stats {
    let (boards_by_distance, mut hardest): (Vec<usize>, Vec<Board>) = match metric {
        Metric::Single => {
            let solver = Solver::new(goal);
            let counts = solver.census().iter().map(|&count| count.into()).collect();
            (counts, solver.hardest().collect())
        }
        Metric::Multi => {
            let mut layers: Vec<_> = metric.layers(goal).collect();
            let counts = layers.iter().map(Vec::len).collect();
            (counts, layers.pop().unwrap_or_default())
        }
    };
    hardest.sort();
    let solvable = boards_by_distance.iter().sum();
    let total_distance: usize =
        boards_by_distance.iter().enumerate().map(|(distance, count)| distance * count).sum();
    Stats {
        goal: style.format(goal),
        solvable,
        mean: total_distance as f64 / solvable as f64,
        boards_by_distance,
        hardest: hardest.into_iter().map(|board| style.format(board)).collect(),
    }
}

fn write_report(stats: &Stats, width: usize, output: &mut OutputBuffer) {
    /// A board and the two spaces before it.
    const BOARD_WIDTH: usize = 11;
    let Stats { goal, solvable, mean, boards_by_distance, hardest } = stats;
    writeln!(output, "Goal {goal}: {solvable} of {} boards can reach it.\n", Board::COUNT);
    write_histogram(boards_by_distance, width, output);
    writeln!(output, "\nMean: {mean:.3} moves");
    let noun = if hardest.len() == 1 { "board" } else { "boards" };
    let max_distance = boards_by_distance.len() - 1;
    writeln!(output, "Hardest: {} {noun}, {max_distance} moves each", hardest.len());
    for row in hardest.chunks(width / BOARD_WIDTH) {
        writeln!(output, "  {}", row.join("  "));
    }
}

fn write_histogram(counts: &[usize], width: usize, output: &mut OutputBuffer) {
    const LABEL_WIDTH: usize = "moves  boards  ".len();
    const PARTIAL_BLOCKS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let max_count = counts.iter().copied().max().unwrap_or(1);
    writeln!(output, "moves  boards");
    for (distance, &count) in counts.iter().enumerate() {
        // Rounding up gives every non-zero count a visible bar.
        let eighths = (count * (width - LABEL_WIDTH) * 8).div_ceil(max_count);
        let full_blocks = "█".repeat(eighths / 8);
        writeln!(output, "{distance:5}  {count:6}  {full_blocks}{}", PARTIAL_BLOCKS[eighths % 8]);
    }
}
