//! Chooses the format from the lines above the first board.

use super::delimited::DelimitedReader;
use super::error::{ColumnList, InputErrorKind, ReadError};
use super::header::{self, HeaderSearch};
use super::json::{self, JsonReader, JsonStart};
use super::options::{ReadOptions, ValueColumn};
use super::queue::CaseQueue;
use super::source::{Progress, Source, split_line};
use super::table::SharedGoal;
use super::text::TextReader;
use eight_tablebase::text::Quote;
use eight_tablebase::text::internal::{Line, Role, get_role, parse_line};

const MAX_TITLE_LINES: u64 = 100;

/// This much of a line shows whether it is a title.
const MAX_TITLE_BYTES: usize = 64 << 10;

/// The reader of one format.
pub enum Format {
    Text(Box<TextReader>),
    Delimited(Box<DelimitedReader>),
    Json(Box<JsonReader>),
}

impl Format {
    /// Queues some of the buffered cases.
    pub fn read_cases(
        &mut self,
        source: &mut Source,
        options: &ReadOptions,
        queue: &mut CaseQueue,
    ) -> Result<Progress, ReadError> {
        match self {
            Format::Text(reader) => Ok(reader.read_cases(source, queue)),
            Format::Delimited(reader) => reader.read_cases(source, options, queue),
            Format::Json(reader) => reader.read_cases(source, options, queue),
        }
    }

    pub fn value_column_name(&self) -> Option<&str> {
        match self {
            Format::Text(_) => None,
            Format::Delimited(reader) => reader.table().value_column_name(),
            Format::Json(reader) => reader.table().value_column_name(),
        }
    }
}

/// Examines lines without consuming them, since text is read again from its first line.
#[derive(Default)]
pub struct Detector {
    /// The length and the number of the lines that were examined.
    offset: usize,
    line_count: u64,
    /// The goal that the titles give to a table.
    shared_goal: SharedGoal,
    is_below_goal_label: bool,
}

impl Detector {
    /// Returns `None` if it needs more input. For a table, it consumes the titles and the header.
    pub fn detect_format(
        &mut self,
        source: &mut Source,
        options: &ReadOptions,
    ) -> Result<Option<Format>, ReadError> {
        while self.line_count < MAX_TITLE_LINES {
            let line_number = self.line_count + 1;
            match json::match_start(&source.buffered()[self.offset..]) {
                JsonStart::Found => {
                    source.consume(self.offset);
                    let reader = JsonReader::new(self.shared_goal.clone());
                    return Ok(Some(Format::Json(Box::new(reader))));
                }
                JsonStart::Incomplete if !source.has_ended() => return Ok(None),
                JsonStart::Incomplete | JsonStart::Absent => {}
            }

            let lines = &source.buffered_lines()[self.offset..];
            let Some((line, rest)) = split_line(lines) else {
                if source.has_ended() {
                    break;
                }
                return Ok(None);
            };
            let line_end = self.offset + lines.len() - rest.len();

            if options.has_header != Some(false) && !self.is_below_goal_label {
                let search = header::find_header(line, source, line_end, options)
                    .map_err(|kind| source.build_error(line_number, kind))?;
                match search {
                    HeaderSearch::Found(header) => {
                        let reader =
                            DelimitedReader::new(header, self.shared_goal.clone(), options)
                                .map_err(|kind| source.build_error(line_number, kind))?;
                        source.consume(line_end);
                        return Ok(Some(Format::Delimited(Box::new(reader))));
                    }
                    HeaderSearch::NeedsInput => return Ok(None),
                    HeaderSearch::Absent => {}
                }
            }
            if !self.read_title(line, options) {
                break;
            }
            self.offset = line_end;
            self.line_count += 1;
        }
        require_no_columns(options).map_err(|kind| source.build_error(1, kind))?;
        Ok(Some(Format::Text(Box::new(TextReader::new(options)))))
    }

    /// Records what `line` says about the goal. Returns false if it starts the cases of a text.
    fn read_title(&mut self, line: &[u8], options: &ReadOptions) -> bool {
        let line = &line[..line.len().min(MAX_TITLE_BYTES)];
        let mut buffer = Vec::new();
        let parsed = parse_line(line, options.hash_is_blank, |len| {
            buffer = vec![0; len];
            &mut buffer
        });
        let role = get_role(parsed.label());
        self.is_below_goal_label = role == Role::Goal;
        match parsed {
            Line::GoalName(_) => self.reject_goal_in_title(options),
            Line::Text { is_label: true, .. } => {
                if role == Role::Ambiguous || (role.is_goal() && line.contains(&b':')) {
                    self.reject_goal_in_title(options);
                }
            }
            Line::Boards(boards) if role == Role::Goal && boards.count == 1 => {
                let to_kind =
                    |error| InputErrorKind::InvalidGoalField { text: Quote::new(line), error };
                self.shared_goal = Some(boards.first.result.map_err(to_kind));
                self.is_below_goal_label = false;
            }
            Line::Boards(_) | Line::Fragment(_) => return false,
            _ => {}
        }
        true
    }

    /// Ignoring a goal above a table would give wrong answers, so only `--goal` overrides it.
    fn reject_goal_in_title(&mut self, options: &ReadOptions) {
        if options.goal.is_none() {
            self.shared_goal = Some(Err(InputErrorKind::GoalInTitle));
        }
    }
}

/// Fails if the options need a column, which only a table has.
pub fn require_no_columns(options: &ReadOptions) -> Result<(), InputErrorKind> {
    let value_column = match &options.value_column {
        ValueColumn::Named(name) => Some(name),
        ValueColumn::DetectAnswer | ValueColumn::None => None,
    };
    let Some(name) =
        options.board_column.as_ref().or(options.goal_column.as_ref()).or(value_column)
    else {
        let needs_answers = options.value_column == ValueColumn::DetectAnswer;
        return if needs_answers { Err(InputErrorKind::NoAnswers) } else { Ok(()) };
    };
    let name = Quote::new(name.as_bytes());
    Err(InputErrorKind::UnknownColumn { name, columns: ColumnList::default() })
}
