//! Chooses the board and goal columns from their names and the first record. Later records never
//! change the choice.

use super::column::{Column, ID_NAME, is_fraction, is_missing, normalize_name};
use crate::input::error::InputErrorKind;
use crate::input::options::ReadOptions;
use crate::input::source::decode_utf8;
use csv::ByteRecord;
use eight_tablebase::text::Quote;
use eight_tablebase::text::internal::{Role, has_goal_word, is_integer, is_word_char, split_words};

/// The names of a column that may label a row as the goal. Without one, the first column may.
const TYPE_NAMES: [&str; 5] = ["type", "kind", "role", "label", "name"];

const MAX_ROW_NUMBER_DIGITS: usize = 5;

/// A column that the user can choose.
#[derive(Clone, Copy)]
struct Choice {
    content: &'static str,
    option: &'static str,
}

const BOARD: Choice = Choice { content: "board", option: "--board-column" };
const GOAL: Choice = Choice { content: "goal", option: "--goal-column" };

impl Choice {
    fn select_one<'a>(self, columns: &[&'a Column]) -> Result<Option<&'a Column>, InputErrorKind> {
        if columns.len() > 1 {
            let columns = columns.iter().map(|column| &column.name).collect();
            let Choice { content, option } = self;
            return Err(InputErrorKind::AmbiguousColumn { content, option, columns });
        }
        Ok(columns.first().copied())
    }

    fn require_one<'a>(self, columns: &[&'a Column]) -> Result<&'a Column, InputErrorKind> {
        let Choice { content, option } = self;
        self.select_one(columns)?.ok_or(InputErrorKind::NoColumn { content, option })
    }
}

pub struct Schema {
    pub board: Column,
    pub goal: Option<Column>,
    /// A row is invalid if one of these holds a goal other than the row's. They are sorted by
    /// their lowest index.
    pub guarded: Vec<Column>,
    /// A guarded column such as `goal_row1`, which makes every row invalid.
    pub partial_goal: Option<Column>,
    pub type_index: usize,
}

/// `is_value` tells whether the command reads a column, which then holds no board and no goal.
pub fn resolve_schema(
    columns: &[Column],
    record: &ByteRecord,
    is_value: impl Fn(&Column) -> bool,
    options: &ReadOptions,
) -> Result<Schema, InputErrorKind> {
    let named_board = find_named(columns, options.board_column.as_deref())?;
    let named_goal = find_named(columns, options.goal_column.as_deref())?;
    let is_available = |column: &&Column| {
        ![named_board, named_goal].contains(&Some(*column))
            && column.name != ID_NAME
            && !is_value(column)
    };
    let (goal_like, others): (Vec<&Column>, Vec<&Column>) =
        columns.iter().filter(is_available).partition(|column| column.role.mentions_goal());
    let with_board =
        filter_columns(&others, |column| column.has_board(record, options.hash_is_blank));

    let mut goal = match named_goal {
        Some(goal) => Some(goal),
        None => {
            GOAL.select_one(&filter_columns(&goal_like, |column| is_goal(column, record, options)))?
        }
    };
    let needs_goal = options.pairs && goal.is_none();
    let board = match named_board {
        Some(board) => board,
        None => {
            let mut candidates = list_board_candidates(&others, &with_board, record);
            // With --pairs, two columns of boards are read in order.
            if needs_goal {
                candidates.truncate(1);
            }
            BOARD.require_one(&candidates)?
        }
    };
    let extras = filter_columns(&with_board, |column| {
        !column.indices.iter().any(|index| board.indices.contains(index))
    });
    if needs_goal {
        goal = Some(GOAL.require_one(if extras.is_empty() { &goal_like } else { &extras })?);
    }

    let mut guarded = Vec::new();
    if options.goal_column.is_none() && options.goal.is_none() {
        guarded = filter_columns(&goal_like, |column| Some(column) != goal);
        if goal.is_none() && named_board.is_none() {
            guarded.extend(extras);
            guarded.extend(filter_columns(&others, |column| {
                let is_empty = column != board && is_missing(&column.get_text(record));
                is_empty || column.find_named_goal(record).is_some()
            }));
        }
    }
    guarded.sort_by_key(|column| column.indices.iter().min());
    let partial_goal = guarded.iter().find(|column| {
        column.role != Role::None && split_words(&column.name).any(|word| word == "row")
    });
    let type_column = columns.iter().find(|column| TYPE_NAMES.contains(&&*column.name));
    Ok(Schema {
        board: board.clone(),
        goal: goal.cloned(),
        partial_goal: partial_goal.map(|&column| column.clone()),
        guarded: guarded.into_iter().cloned().collect(),
        type_index: type_column.map_or(0, |column| column.indices[0]),
    })
}

fn filter_columns<'a>(
    columns: &[&'a Column],
    predicate: impl Fn(&Column) -> bool,
) -> Vec<&'a Column> {
    columns.iter().copied().filter(|column| predicate(column)).collect()
}

fn find_named<'a>(
    columns: &'a [Column],
    name: Option<&str>,
) -> Result<Option<&'a Column>, InputErrorKind> {
    let Some(name) = name else { return Ok(None) };
    let normalized = normalize_name(name);
    match columns.iter().find(|column| column.name == normalized) {
        Some(column) => Ok(Some(column)),
        None => Err(InputErrorKind::UnknownColumn {
            name: Quote::new(name.as_bytes()),
            columns: columns.iter().map(|column| &column.name).collect(),
        }),
    }
}

/// The first of these that is not empty: columns with a board's name and a board, those with such a
/// name and no row number, those with a board, and those with such a name.
fn list_board_candidates<'a>(
    columns: &[&'a Column],
    with_board: &[&'a Column],
    record: &ByteRecord,
) -> Vec<&'a Column> {
    let named = filter_columns(columns, Column::has_board_name);
    let unnumbered = filter_columns(&named, |column| {
        let text = column.get_text(record);
        text.len() > MAX_ROW_NUMBER_DIGITS || !is_integer(&decode_utf8(&text))
    });
    let groups = [
        filter_columns(with_board, Column::has_board_name),
        unnumbered,
        with_board.to_vec(),
        named,
    ];
    groups.into_iter().find(|group| !group.is_empty()).unwrap_or_default()
}

/// Whether every row must have its goal in this column.
fn is_goal(column: &Column, record: &ByteRecord, options: &ReadOptions) -> bool {
    let bytes = column.get_text(record);
    let text = decode_utf8(&bytes);
    if column.role == Role::Goal && !is_answer_value(&text) {
        return true;
    }
    // Under `target_ms`, 12.345678 may be a time. Such a column is only guarded.
    has_goal_word(&column.name)
        && !is_fraction(&text)
        && column.find_goal(record, options.hash_is_blank).is_some()
}

/// A data set may use the name `target` for a length, a verdict or moves.
fn is_answer_value(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let magnitude = text.strip_prefix('-').unwrap_or(&text);
    let is_length = magnitude.len() <= 2 && is_integer(magnitude);
    is_length
        || matches!(&*text, "unsolvable" | "true" | "false" | "yes" | "no")
        || is_move_list(&text)
}

fn is_move_list(text: &str) -> bool {
    const MOVES: [&str; 8] = ["up", "down", "left", "right", "u", "d", "l", "r"];
    let is_separator = |character| !is_word_char(character);
    let mut rest = text.trim_start_matches(is_separator);
    while let Some(after) = MOVES.into_iter().find_map(|name| rest.strip_prefix(name)) {
        rest = after.trim_start_matches(is_separator);
        if rest.is_empty() {
            return true;
        }
    }
    false
}
