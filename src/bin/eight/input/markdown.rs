//! The rows of a Markdown table.

use csv::ByteRecord;
use eight_tablebase::text::internal::split_line;
use std::ops::ControlFlow;

pub const DELIMITER: u8 = b'|';

/// Whether `line` is a rule such as `|---|:-:|`.
pub fn is_rule(line: &[u8]) -> bool {
    line.iter().all(|byte| byte.is_ascii_whitespace() || b"-|:+".contains(byte))
        && line.array_windows().any(|pair| matches!(pair, [b'-' | b'|' | b':', b'-']))
}

/// Calls `visit` with each row of `lines` other than a rule, and its offset.
pub fn for_each_record<B>(
    lines: &[u8],
    mut visit: impl FnMut(&ByteRecord, usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut record = ByteRecord::new();
    let mut rest = lines;
    while let Some((line, after)) = split_line(rest) {
        if !is_rule(line) {
            split_row(line, &mut record);
            visit(&record, lines.len() - rest.len())?;
        }
        rest = after;
    }
    ControlFlow::Continue(())
}

/// Splits at each bar that has no backslash before it. The outer bars are optional.
fn split_row(line: &[u8], record: &mut ByteRecord) {
    let row = line.trim_ascii();
    let row = row.strip_prefix(&[DELIMITER]).unwrap_or(row);
    let row = row.strip_suffix(&[DELIMITER]).unwrap_or(row);
    let mut is_escaped = false;
    record.clear();
    record.extend(row.split(|&byte| {
        let is_delimiter = byte == DELIMITER && !is_escaped;
        is_escaped = byte == b'\\';
        is_delimiter
    }));
}
