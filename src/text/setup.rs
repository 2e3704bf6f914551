//! A text that holds one puzzle, such as a pasted exercise.

use super::board::{check_declared_count, diagnose_no_board, for_each_item};
use super::error::ParseError;
use super::goals::{GoalAssigner, Outcome};
use super::item::{Event, Item};
use super::label::{Key, Role, classify_word, parse_goal_name, split_words};
use super::reader::Reader;
use crate::puzzle::board::Board;

/// An error, and the number of its line.
type SetupError = (ParseError, u64);

/// A start, a goal or both, as one text gives them.
///
/// ```
/// use eight_tablebase::{Board, text::Setup};
///
/// let setup = Setup::read("Goal: snail\nStart: 283 164 705").unwrap();
/// assert_eq!((setup.start, setup.goal), ("2831647x5".parse().ok(), Some(Board::SNAIL)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The board to solve.
    pub start: Option<Board>,
    /// The board that is labelled or named as the goal, or the second of two that have no label.
    pub goal: Option<Board>,
}

impl Setup {
    /// Reads one board, two boards or a goal's name. Prose after two boards is ignored.
    ///
    /// Two boards are taken in order only if neither has a label, and the text has no start word
    /// and no goal word.
    ///
    /// # Errors
    /// If a board is invalid, or if the text does not show which is the start and which is the goal.
    /// The number is that of the line, counting from 1.
    pub fn read(text: &str) -> Result<Setup, (ParseError, u64)> {
        if let Some(goal) = parse_goal_name(text) {
            return Ok(Setup { start: None, goal: Some(goal) });
        }
        let (first, second) = read_items(text)?;
        let Some(second) = second else {
            return Setup::from_single_item(first);
        };
        let is_unlabelled = |item: Item| item.label.is_none_or(|label| label.key == Key::EMPTY);
        let is_in_order = is_unlabelled(first) && is_unlabelled(second) && !has_keyword(text);

        let mut setup = None;
        let mut outcome_count = 0;
        let sink = &mut |outcome| {
            outcome_count += 1;
            if let Outcome::Case { board, goal: Some(goal) } = outcome {
                setup = Some(Setup { start: Some(board), goal: Some(goal) });
            }
        };
        let mut assigner = GoalAssigner::new(is_in_order, None);
        assigner.push_event(Event::Item(first), sink);
        assigner.push_event(Event::Item(second), sink);
        assigner.finish_cases(sink);
        setup.filter(|_| outcome_count == 1).ok_or((ParseError::AmbiguousGoal, second.place.line))
    }

    fn from_single_item(item: Item) -> Result<Setup, SetupError> {
        let board = item.result.ok();
        match item.role() {
            Role::None | Role::Board | Role::Start => Ok(Setup { start: board, goal: None }),
            Role::Goal => Ok(Setup { start: None, goal: board }),
            Role::WeakGoal | Role::Ambiguous => Err((ParseError::AmbiguousGoal, item.place.line)),
        }
    }
}

/// Whether the text has a start word, a goal word or a goal's name.
fn has_keyword(text: &str) -> bool {
    split_words(text).any(|word| {
        let role = classify_word(word).unwrap_or_default();
        role == Role::Start || role.is_goal() || parse_goal_name(word).is_some()
    })
}

/// The one or two valid boards of the text.
fn read_items(text: &str) -> Result<(Item, Option<Item>), SetupError> {
    let mut items = [None; 2];
    let mut board_count = 0;
    let mut first_error = None;
    let mut reader = Reader::new();
    for_each_item(&mut reader, text.as_bytes(), &mut |item| {
        let Err(invalid) = item.result else {
            if let Some(slot) = items.get_mut(board_count) {
                *slot = Some(item);
            } else {
                first_error.get_or_insert((ParseError::Boards { found: 3 }, item.place.line));
            }
            board_count += 1;
            return;
        };
        // A keyword below a board may be its caption, which would swap the start and the goal.
        let is_prose = matches!(invalid.error, ParseError::Words | ParseError::MissingBoard);
        let has_start_label = items.iter().flatten().any(|item| item.role() == Role::Start);
        let is_caption = match invalid.error {
            ParseError::MissingBoard => item.role() == Role::Start || item.role().mentions_goal(),
            ParseError::Words => !has_start_label && has_keyword(invalid.quote.text()),
            _ => false,
        };
        if is_caption && board_count == items.len() {
            first_error.get_or_insert((ParseError::AmbiguousGoal, invalid.line_number));
        } else if !is_prose || board_count < items.len() {
            first_error.get_or_insert((invalid.error, invalid.line_number));
        }
    });
    match (first_error, items) {
        (Some((ParseError::Boards { .. }, line_number)), _) => {
            Err((ParseError::Boards { found: board_count }, line_number))
        }
        (Some(error), _) => Err(error),
        (None, [None, _]) => Err((diagnose_no_board(text.as_bytes()), 1)),
        (None, [Some(first), second]) => {
            check_declared_count(&reader, board_count as u64)?;
            Ok((first, second))
        }
    }
}
