//! Markdown tables, and number formatting.

use crate::timing::Samples;

pub fn print_header(title: &str, columns: &[&str]) {
    let rule = "--:|".repeat(columns.len() - 1);
    println!("\n## {title}\n\n| {} |\n|---|{rule}", columns.join(" | "));
}

pub fn print_row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!("| {name} | {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

pub fn format_nanoseconds(samples: &Samples) -> String {
    format_value(samples.median().map(|seconds| seconds * 1e9), " ns")
}

pub fn format_milliseconds(samples: &Samples) -> String {
    format_value(samples.median().map(|seconds| seconds * 1e3), " ms")
}

/// Two significant digits, which is the precision that a second run reproduces. `None` is an empty cell.
pub fn format_value(value: Option<f64>, unit: &str) -> String {
    let Some(value) = value else { return String::new() };
    let rounded: f64 = format!("{value:.1e}").parse().expect("it is a number");
    if rounded >= 10.0 {
        return format_integer(rounded as u64) + unit;
    }
    let decimals = [10.0, 1.0, 0.1].iter().filter(|&&limit| rounded < limit).count();
    format!("{rounded:.decimals$}{unit}")
}

/// Uses a comma as the thousands separator.
pub fn format_integer(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", format_integer(number / 1000), number % 1000),
    }
}
