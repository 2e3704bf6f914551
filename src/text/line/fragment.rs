//! A line with too few cells to be a board.

use super::patterns::parse_number_line;
use crate::text::cells::{Cells, SIDE};
use crate::text::error::ParseError;
use crate::text::label::Label;
use crate::text::span::Span;

/// A row of a grid, one tile, a count or a size. It does not borrow its line, so it can wait for
/// the other rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fragment {
    pub(crate) label: Option<Label>,
    pub(crate) cells: Cells,
    pub(crate) token_count: usize,
    pub(crate) token_error: Option<ParseError>,
    /// The value of the line, if it is one integer.
    pub(crate) number: Option<u64>,
    /// Whether the blank is an empty field at one end.
    pub(crate) has_edge_blank: bool,
    pub(crate) has_comment: bool,
    pub(crate) comma_count: usize,
    /// The length of the row in characters.
    pub(crate) width: usize,
    /// The column, in characters, of each of the first cells that are not empty fields.
    pub(crate) columns: [Option<usize>; SIDE],
}

impl Fragment {
    pub(super) fn new(span: &Span, cells: Cells, label: Option<Label>) -> Fragment {
        let line = span.line;
        let mut cell_columns = span.tokens().flat_map(|token| {
            let column = line[..token.start].chars().count();
            column..column + token.cells.len()
        });
        Fragment {
            label,
            cells,
            token_count: span.token_count,
            token_error: span.check_tokens().err(),
            number: parse_number_line(line),
            has_edge_blank: cells.len() > span.cells.len(),
            has_comment: false,
            comma_count: line.bytes().filter(|&byte| byte == b',').count(),
            width: measure_width(span),
            columns: core::array::from_fn(|_| cell_columns.next()),
        }
    }
}

/// The brackets that close `[7, 8]],` are not a space in which the blank could be.
fn measure_width(span: &Span) -> usize {
    let rest = span.line[span.end..].trim_end().trim_start_matches(['"', '\'']);
    let is_closed = !rest.is_empty() && rest.bytes().all(|byte| b")]},;".contains(&byte));
    let row = if is_closed { &span.line[..span.end] } else { span.line };
    row.chars().count()
}
