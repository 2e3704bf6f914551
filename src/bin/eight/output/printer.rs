//! Prints the result of one case at a time, in any layout.

use super::buffer::{LineBuffer, OutputBuffer};
use super::json::{self, CaseRecord, FormattedBoard, UnescapedText};
use super::lines;
use super::style::Style;
use crate::batch::{Case, Id};
use crate::engine::AnySolution;
use eight_tablebase::Board;
use serde_json::Value;
use std::fmt::Display;

/// How the results of consecutive cases are delimited.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Plain,
    /// An empty line separates the cases.
    Separated,
    /// The line `Case N: LENGTH` precedes each case.
    Numbered,
    /// One JSON object per line.
    Json,
}

impl Layout {
    /// Applies `--json`, which overrides any other layout.
    pub fn or_json(self, is_json: bool) -> Layout {
        if is_json { Layout::Json } else { self }
    }
}

pub struct Printer {
    pub output: OutputBuffer,
    pub style: Style,
    pub layout: Layout,
    /// The `goal` field of a JSON record whose case has no goal of its own.
    default_goal: Option<Board>,
    case_count: u64,
    line_buffer: LineBuffer,
}

impl Printer {
    /// Creates a printer for stdout. `goal` is the goal of the command line.
    pub fn new(style: Style, layout: Layout, goal: Option<Board>) -> Printer {
        Printer {
            output: OutputBuffer::stdout(),
            style,
            layout,
            default_goal: goal.filter(|&goal| goal != Board::STANDARD),
            case_count: 0,
            line_buffer: [0; _],
        }
    }

    /// Prints the separator or heading that the layout puts before a case.
    #[inline]
    pub fn begin_case(&mut self, solution: Option<AnySolution>) {
        self.case_count += 1;
        match self.layout {
            Layout::Separated if self.case_count > 1 => self.output.push(b"\n"),
            Layout::Numbered => {
                self.output.push(b"Case ");
                self.output.push_integer(self.case_count);
                self.output.push(b": ");
                let distance = solution.map(AnySolution::len);
                lines::write_distances([distance].into_iter(), &mut self.output);
            }
            Layout::Plain | Layout::Separated | Layout::Json => {}
        }
    }

    /// Prints the moves, `unsolvable`, or the JSON record of the case.
    #[inline(always)]
    pub fn print_solution(&mut self, case: Case, solution: Option<AnySolution>) {
        if self.layout == Layout::Json {
            return self.print_record(case, solution, &[]);
        }
        match solution {
            Some(solution) => {
                let moves = self.style.format_solution(case.board, solution, &mut self.line_buffer);
                self.output.push(&moves);
            }
            None => self.output.push(lines::UNSOLVABLE.as_bytes()),
        }
        self.output.push(b"\n");
    }

    /// Prints the JSON record of the case, followed by the command's `extra_fields`.
    #[inline(always)]
    pub fn print_record(
        &mut self,
        case: Case,
        solution: Option<AnySolution>,
        extra_fields: &[(&'static str, Value)],
    ) {
        let style = self.style;
        let moves = solution
            .map(|solution| style.format_solution(case.board, solution, &mut self.line_buffer));
        let record = CaseRecord {
            id: case.id,
            board: Some(FormattedBoard { board: case.board, style }),
            goal: case.goal.or(self.default_goal).map(|board| FormattedBoard { board, style }),
            distance: solution.map(AnySolution::len),
            moves: moves.as_deref().map(UnescapedText),
            extra_fields,
        };
        json::write_line(&record, &mut self.output);
    }

    /// Prints `invalid`, or a JSON record with an `error` field, in place of a case's result.
    pub fn print_invalid(&mut self, id: Option<Id<&[u8]>>, error: &dyn Display) {
        self.begin_case(None);
        if self.layout != Layout::Json {
            return self.output.push(b"invalid\n");
        }
        let record = CaseRecord {
            id,
            board: None,
            goal: None,
            distance: None,
            moves: None,
            extra_fields: &[("error", error.to_string().into())],
        };
        json::write_line(&record, &mut self.output);
    }
}
