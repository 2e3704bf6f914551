//! Finds the column of answers when the user names none.
//!
//! Grading an answer key in place of a reply would pass every case. So the choice is made by
//! structure: there must be exactly one column that can hold an answer.

use super::column::{get_field, is_missing};
use crate::input::error::InputErrorKind;
use crate::input::source::decode_utf8;
use csv::ByteRecord;
use phf::{Map, phf_map};

/// What a column's name shows about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameKind {
    /// A solver's own answer, in which null means "unsolvable".
    Solution,
    /// An answer or its key.
    Answer,
    /// A model's reply, which is never a key.
    Reply,
    /// A column that `eight` writes beside `moves`.
    Metadata,
}

static NAME_KINDS: Map<&str, NameKind> = phf_map! {
    "moves" | "solution" => NameKind::Solution,
    "answer" => NameKind::Answer,
    "reply" | "response" | "completion" | "output" | "prediction" => NameKind::Reply,
    "rank" | "distance" | "solutions" | "hints" => NameKind::Metadata,
};

pub fn classify_name(name: &str) -> Option<NameKind> {
    NAME_KINDS.get(name).copied()
}

/// Whether a column of this name is a candidate whatever it holds.
pub fn is_answer_name(name: &str) -> bool {
    classify_name(name).is_some_and(|kind| kind != NameKind::Metadata)
}

/// Whether a field holds anything other than nothing, a number or a boolean.
pub fn is_text(field: &[u8]) -> bool {
    !is_missing(field)
        && !is_number(field)
        && !field.eq_ignore_ascii_case(b"true")
        && !field.eq_ignore_ascii_case(b"false")
}

fn is_number(field: &[u8]) -> bool {
    decode_utf8(field).parse::<f64>().is_ok()
}

/// Chooses among the fields at `indices`, which are all but the id, the board and the goal.
pub fn select_answer_column(
    names: &[String],
    indices: &[usize],
    record: &ByteRecord,
    accepts_lengths: bool,
) -> Result<usize, InputErrorKind> {
    let is_candidate =
        |&index: &usize| is_answer_name(&names[index]) || is_text(get_field(record, index));
    let mut candidates: Vec<usize> = indices.iter().copied().filter(is_candidate).collect();
    match candidates[..] {
        [] => {
            // The only other column is the answer, even if its first value is a length or missing.
            let is_named = |&index: &usize| !names[index].is_empty();
            candidates = indices.iter().copied().filter(is_named).collect();
        }
        [candidate] if classify_name(&names[candidate]) != Some(NameKind::Reply) => {
            // If this is the key, the reply may be missing from this record, or be a length too.
            let is_length = accepts_lengths || is_number(get_field(record, candidate));
            let is_second_candidate = |&index: &usize| {
                let field = get_field(record, index);
                let may_be_reply = is_missing(field) || (is_length && is_number(field));
                index != candidate && !names[index].is_empty() && may_be_reply
            };
            candidates.extend(indices.iter().copied().filter(is_second_candidate));
        }
        _ => {}
    }
    match candidates[..] {
        [] => Err(InputErrorKind::NoAnswers),
        [index] => Ok(index),
        _ => Err(build_ambiguity_error(names, candidates)),
    }
}

pub fn build_ambiguity_error(
    names: &[String],
    indices: impl IntoIterator<Item = usize>,
) -> InputErrorKind {
    let columns = indices.into_iter().map(|index| &names[index]).collect();
    InputErrorKind::AmbiguousColumn { content: "answer", option: "--answer-column", columns }
}
