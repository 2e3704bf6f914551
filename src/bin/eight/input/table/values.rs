//! Reads each row's value: the answer for `check`, or the estimate for `audit`.

use super::answer_column::{
    NameKind, build_ambiguity_error, classify_name, is_answer_name, is_text, select_answer_column,
};
use super::column::{Column, ID_NAME, get_field, is_missing, normalize_name};
use super::schema::Schema;
use crate::input::error::InputErrorKind;
use crate::input::options::ValueColumn;
use csv::ByteRecord;
use eight_tablebase::text::Quote;

/// An export leaves the moves of an unsolvable board empty, and has -1 as its distance.
const EXPORT_NAMES: [&str; 5] = ["rank", "board", "distance", "moves", "solutions"];
const EXPORT_DISTANCE_INDEX: usize = 2;

/// Whether `column` is, or is certain to be a candidate for, the column that `request` asks for.
pub fn is_value_column(request: &ValueColumn, column: &Column) -> bool {
    match request {
        ValueColumn::None => false,
        ValueColumn::DetectAnswer => column.indices.len() == 1 && is_answer_name(&column.name),
        ValueColumn::Named(name) => {
            column.indices.len() == 1 && column.name == normalize_name(name)
        }
    }
}

/// Where a row has its value.
pub enum Value {
    Field(usize),
    /// The row says that the board is unsolvable.
    Unsolvable,
    Missing,
}

/// The name is chosen once for the whole file. Its index may change with each JSON object.
#[derive(Default)]
pub struct ValueSelector {
    name: Option<String>,
    /// Whether any row so far has had the column.
    is_found: bool,
    /// The normalized names of the current row's fields.
    names: Vec<String>,
    index: Option<usize>,
    /// When the column is detected: the fields other than the id, the board and the goal.
    candidate_indices: Vec<usize>,
    is_export: bool,
}

impl ValueSelector {
    /// The chosen column, once a row has had it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| self.is_found)
    }

    pub fn set_columns(&mut self, names: &[String], schema: &Schema, request: &ValueColumn) {
        self.names = names.iter().map(|name| normalize_name(name)).collect();
        self.is_export = self.names == EXPORT_NAMES;
        if let ValueColumn::Named(name) = request {
            self.name = Some(normalize_name(name));
        } else {
            self.candidate_indices = self.list_candidate_indices(schema);
        }
        self.index = self.names.iter().position(|name| Some(name) == self.name.as_ref());
        self.is_found |= self.index.is_some();
    }

    fn list_candidate_indices(&self, schema: &Schema) -> Vec<usize> {
        let has_name = |name: &str| self.names.iter().any(|other| other == name);
        let is_own_output = has_name("distance") && has_name("moves");
        let is_candidate = |&index: &usize| {
            let name = &self.names[index];
            let is_metadata = classify_name(name) == Some(NameKind::Metadata)
                && (is_own_output || matches!(&**name, "rank" | "distance"));
            let mut columns = [Some(&schema.board), schema.goal.as_ref()].into_iter().flatten();
            name != ID_NAME
                && !is_metadata
                && !columns.any(|column| column.indices.contains(&index))
        };
        (0..self.names.len()).filter(is_candidate).collect()
    }

    /// Fails if the column was named, and no row so far has had it.
    pub fn require_named_column(&self, request: &ValueColumn) -> Result<(), InputErrorKind> {
        match request {
            ValueColumn::Named(name) if !self.is_found => Err(InputErrorKind::UnknownColumn {
                name: Quote::new(name.as_bytes()),
                columns: self.names.iter().collect(),
            }),
            _ => Ok(()),
        }
    }

    /// Fails if the column has to be detected, and `record` has no candidate or several.
    pub fn find_value(
        &mut self,
        record: &ByteRecord,
        accepts_lengths: bool,
    ) -> Result<Value, InputErrorKind> {
        if self.name.is_none() {
            let index = select_answer_column(
                &self.names,
                &self.candidate_indices,
                record,
                accepts_lengths,
            )?;
            self.name = Some(self.names[index].clone());
            self.index = Some(index);
            self.is_found = true;
        }
        let Some(index) = self.index else {
            return Ok(Value::Missing);
        };
        let field = get_field(record, index);
        let is_null = matches!(field, b"null" | b"NULL");
        if is_null && classify_name(&self.names[index]) != Some(NameKind::Solution) {
            return Ok(Value::Missing);
        }
        self.check_no_second_answer(record, index)?;
        if self.is_export && is_missing(field) && get_field(record, EXPORT_DISTANCE_INDEX) == b"-1"
        {
            return Ok(Value::Unsolvable);
        }
        Ok(Value::Field(index))
    }

    /// A second column of text may first appear in a later row.
    fn check_no_second_answer(
        &self,
        record: &ByteRecord,
        index: usize,
    ) -> Result<(), InputErrorKind> {
        let mut present =
            self.candidate_indices.iter().copied().take_while(|&other| other < record.len());
        let is_second_candidate = |&other: &usize| {
            other != index
                && (is_text(get_field(record, other)) || is_answer_name(&self.names[other]))
        };
        match present.find(is_second_candidate) {
            Some(other) => Err(build_ambiguity_error(&self.names, [index, other])),
            None => Ok(()),
        }
    }
}
