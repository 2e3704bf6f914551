//! Turns records of named fields into cases. Every table format shares it.

mod answer_column;
mod column;
mod schema;
mod values;

pub use column::{Column, MAX_COLUMNS, list_columns, normalize_name};

use super::error::InputErrorKind;
use super::field::{parse_board, parse_goal};
use super::options::{ReadOptions, ValueColumn};
use super::queue::CaseQueue;
use super::source::decode_utf8;
use crate::batch::{Case, Id};
use column::{ID_NAME, get_field, is_missing};
use csv::ByteRecord;
use eight_tablebase::Board;
use eight_tablebase::text::Quote;
use eight_tablebase::text::internal::{CELL_COUNT, Role, classify_label, has_many_tiles};
use schema::{Schema, resolve_schema};
use std::borrow::Cow;
use values::{Value, ValueSelector, is_value_column};

/// The goal that the lines above a table give to each of its rows.
pub type SharedGoal = Option<Result<Board, InputErrorKind>>;

/// The parts of a record that have more structure than the text of their fields.
pub trait StructuredRecord {
    /// The id, as JSON.
    fn get_id(&self) -> Option<&[u8]>;

    /// The field at `index` with one line for each item, if it is a list.
    fn get_list_lines(&self, index: usize) -> Option<Vec<u8>>;
}

/// One record of a table.
pub struct Row<'a> {
    pub fields: &'a ByteRecord,
    pub json: Option<&'a dyn StructuredRecord>,
}

pub enum RowError {
    /// The row is an invalid case.
    Invalid(InputErrorKind),
    /// No row can be read until the user passes an option.
    Fatal(InputErrorKind),
}

pub struct Table {
    shared_goal: SharedGoal,
    /// `None` until the columns have been resolved.
    schema: Option<Schema>,
    id_index: Option<usize>,
    keeps_ids: bool,
    values: ValueSelector,
}

impl Table {
    pub fn new(shared_goal: SharedGoal) -> Table {
        let values = ValueSelector::default();
        Table { shared_goal, schema: None, id_index: None, keeps_ids: false, values }
    }

    /// Resolves the columns for `record` and the records after it.
    pub fn set_columns(
        &mut self,
        names: &[String],
        record: &ByteRecord,
        is_ordered: bool,
        options: &ReadOptions,
    ) -> Result<(), InputErrorKind> {
        self.schema = None;
        self.keeps_ids = options.keeps_ids;
        self.id_index = names.iter().position(|name| normalize_name(name) == ID_NAME);
        let is_value = |column: &Column| is_value_column(&options.value_column, column);
        let schema = resolve_schema(&list_columns(names, is_ordered), record, is_value, options)?;
        if options.value_column != ValueColumn::None {
            self.values.set_columns(names, &schema, &options.value_column);
        }
        self.schema = Some(schema);
        Ok(())
    }

    pub fn has_columns(&self) -> bool {
        self.schema.is_some()
    }

    /// Whether the board fills nine columns.
    pub fn has_tile_columns(&self) -> bool {
        self.schema.as_ref().is_some_and(|schema| schema.board.indices.len() > 1)
    }

    pub fn has_board(&self, record: &ByteRecord) -> bool {
        self.schema.as_ref().is_some_and(|schema| schema.board.has_board(record, false))
    }

    pub fn value_column_name(&self) -> Option<&str> {
        self.values.name()
    }

    /// Fails if the options name a value column that no record so far has had.
    pub fn require_value_column(&self, options: &ReadOptions) -> Result<(), InputErrorKind> {
        self.values.require_named_column(&options.value_column)
    }

    #[inline]
    pub fn get_id<'a>(&self, row: &Row<'a>) -> Option<Id<&'a [u8]>> {
        if !self.keeps_ids {
            return None;
        }
        match row.json {
            Some(json) => Some(Id { text: json.get_id()?, is_json: true }),
            None => Some(Id { text: get_field(row.fields, self.id_index?), is_json: false }),
        }
    }

    /// Queues the case of `row`. The columns must have been resolved.
    #[inline]
    pub fn read_row(
        &mut self,
        row: &Row,
        options: &ReadOptions,
        get_line_number: impl FnOnce() -> u64,
        queue: &mut CaseQueue,
    ) -> Result<(), RowError> {
        let mut case = self.parse_case(row.fields, options).map_err(RowError::Invalid)?;
        case.id = self.get_id(row);
        if options.value_column == ValueColumn::None {
            queue.push_case(case);
            return Ok(());
        }
        let value = match self
            .values
            .find_value(row.fields, options.accepts_lengths)
            .map_err(RowError::Fatal)?
        {
            Value::Field(index) => match row.json.and_then(|json| json.get_list_lines(index)) {
                Some(lines) => Some(Cow::Owned(lines)),
                None => Some(Cow::Borrowed(row.fields.get(index).unwrap_or_default())),
            },
            Value::Unsolvable => Some(Cow::Borrowed(&b"unsolvable"[..])),
            Value::Missing => None,
        };
        queue.push_case(Case { value: value.as_deref(), line_number: get_line_number(), ..case });
        Ok(())
    }

    #[inline(always)]
    fn parse_case<'a>(
        &self,
        record: &ByteRecord,
        options: &ReadOptions,
    ) -> Result<Case<'a>, InputErrorKind> {
        let schema = self.schema.as_ref().expect("the columns are resolved before a row is read");
        let text = schema.board.get_text(record);
        let board = parse_board(&text, options.hash_is_blank).map_err(|error| {
            InputErrorKind::InvalidBoardField { text: Quote::new(&text), error }
        })?;
        let goal = self.parse_goal(schema, record, options)?;
        let effective_goal = goal.or(options.goal).unwrap_or(Board::STANDARD);
        if let Some(column) = find_other_goal(schema, record, effective_goal, options) {
            return Err(InputErrorKind::PossibleGoalColumn {
                name: Quote::new(column.name.as_bytes()),
            });
        }
        if is_goal_label(get_field(record, schema.type_index)) && board != effective_goal {
            return Err(InputErrorKind::GoalRow);
        }
        Ok(Case::new(board, goal))
    }

    /// The row's own goal, or else the shared one.
    #[inline(always)]
    fn parse_goal(
        &self,
        schema: &Schema,
        record: &ByteRecord,
        options: &ReadOptions,
    ) -> Result<Option<Board>, InputErrorKind> {
        if let Some(column) = &schema.goal {
            let text = column.get_text(record);
            let has_default = self.shared_goal.is_some() || options.goal.is_some();
            if !is_missing(&text) || !has_default {
                return match parse_goal(&text, options.hash_is_blank) {
                    Ok(goal) => Ok(Some(goal)),
                    Err(error) => {
                        Err(InputErrorKind::InvalidGoalField { text: Quote::new(&text), error })
                    }
                };
            }
        }
        self.shared_goal.clone().transpose()
    }
}

/// Finds a guarded column that holds a goal other than `goal`, or part of a goal.
#[inline(always)]
fn find_other_goal<'a>(
    schema: &'a Schema,
    record: &ByteRecord,
    goal: Board,
    options: &ReadOptions,
) -> Option<&'a Column> {
    // A short row under a wide header must not cost a pass over the header.
    let is_present = |column: &&Column| column.indices.iter().any(|&index| index < record.len());
    let mut present = schema.guarded.iter().take_while(is_present);
    schema.partial_goal.as_ref().or_else(|| {
        present.find(|column| {
            (column.role != Role::None && has_lost_zero(&column.get_text(record)))
                || column
                    .find_goal(record, options.hash_is_blank)
                    .is_some_and(|other| other != goal)
        })
    })
}

/// A spreadsheet reads a board as a number, and drops a leading 0.
fn has_lost_zero(text: &[u8]) -> bool {
    text.len() == CELL_COUNT - 1
        && text.iter().all(|byte| matches!(byte, b'0'..=b'8'))
        && has_many_tiles(&decode_utf8(text))
}

#[inline]
fn is_goal_label(field: &[u8]) -> bool {
    !field.iter().any(u8::is_ascii_digit) && classify_label(&decode_utf8(field)) == Role::Goal
}
