//! The role of a label or of a column's name.
//!
//! This is the only module that gives words a meaning in the input. Its lists are closed, and
//! docs/input.md repeats them.

use super::lexer::{has_digit, is_letter, is_word_char, to_lowercase};
use crate::puzzle::board::Board;
use core::iter;

/// Every name of a goal.
pub(crate) const GOAL_NAMES: [(&str, Board); 7] = [
    ("standard", Board::STANDARD),
    ("blank-last", Board::STANDARD),
    ("zero-last", Board::STANDARD),
    ("blank-first", Board::BLANK_FIRST),
    ("zero-first", Board::BLANK_FIRST),
    ("snail", Board::SNAIL),
    ("spiral", Board::SNAIL),
];

const MAX_KEYWORD_BYTES: usize = "configuration".len();
const MAX_COMMENT_WORDS: usize = 2;

/// What a label says about its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// `Case 2`, `Alice`
    #[default]
    None,
    /// `Puzzle 2`, `state`
    Board,
    /// `Start`, `initial_state`
    Start,
    /// `Goal`, `targetState`
    Goal,
    /// `Final`, `reach the goal state`: a goal only beside a start.
    WeakGoal,
    /// `path to goal`, `Start and goal`: any other text with a goal word.
    Ambiguous,
}

impl Role {
    /// Whether the board may be the start of a goal beside it.
    pub fn is_start(self) -> bool {
        matches!(self, Role::Start | Role::Board)
    }

    /// Whether the board is a goal, at least beside a start.
    pub fn is_goal(self) -> bool {
        matches!(self, Role::Goal | Role::WeakGoal)
    }

    /// Whether the board is a goal or may be one.
    pub fn mentions_goal(self) -> bool {
        self.is_goal() || self == Role::Ambiguous
    }
}

/// The role of one word, or `None` for a stop word.
pub fn classify_word(word: &str) -> Option<Role> {
    let mut buffer = [0; MAX_KEYWORD_BYTES];
    let lowercase = to_lowercase(word.as_bytes(), &mut buffer).unwrap_or_default();
    let role = match str::from_utf8(lowercase).unwrap_or_default() {
        "the" | "is" | "of" | "enter" | "const" | "let" | "var" | "int" | "self" => return None,

        "board" | "state" | "puzzle" | "position" | "configuration" | "config" | "grid"
        | "matrix" | "node" | "input" | "tiles" | "layout" | "arrangement" | "estado" => {
            Role::Board
        }

        "start" | "startstate" | "starting" | "initial" | "init" | "begin" | "current"
        | "source" | "src" | "scramble" | "scrambled" | "inicial" | "初始状态" => Role::Start,

        "goal" | "goals" | "goalstate" | "target" | "objetivo" | "objectif" | "ziel" | "цель"
        | "Цель" | "ЦЕЛЬ" | "目标" | "目标状态" | "目標" | "목표" => Role::Goal,

        "final" | "finish" | "end" | "solved" | "expected" | "desired" | "dest" | "destination" => {
            Role::WeakGoal
        }

        _ => Role::None,
    };
    Some(role)
}

/// The runs of letters, which are also split where `camelCase` starts a word.
pub fn split_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    iter::from_fn(move || {
        rest = &rest[rest.find(is_letter)?..];
        let mut follows_lowercase = false;
        let end = rest.find(|character: char| {
            let starts_word = follows_lowercase && character.is_ascii_uppercase();
            follows_lowercase = character.is_ascii_lowercase();
            starts_word || !is_letter(character)
        });
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(word)
    })
}

pub(crate) fn has_words(text: &str) -> bool {
    text.contains(is_letter)
}

/// Whether a word of `text` is a goal word other than a weak one.
pub fn has_goal_word(text: &str) -> bool {
    split_words(text).any(|word| classify_word(word) == Some(Role::Goal))
}

/// The goal that `text` names, if it has no digit and no other word.
pub fn parse_goal_name(text: &str) -> Option<Board> {
    if has_digit(text) {
        return None;
    }
    let mut words = split_words(text);
    let (first_word, second_word) = (words.next()?, words.next().unwrap_or_default());
    if words.next().is_some() {
        return None;
    }
    let (_, goal) = GOAL_NAMES.into_iter().find(|(name, _)| {
        let (first, second) = name.split_once('-').unwrap_or((name, ""));
        first.eq_ignore_ascii_case(first_word) && second.eq_ignore_ascii_case(second_word)
    })?;
    Some(goal)
}

/// A goal word alone is a goal. First among other words, or last as in `the goal state`, it is a
/// weak one.
pub fn classify_label(text: &str) -> Role {
    let words = split_words(text).filter_map(classify_word);
    let mut first_word = None;
    let mut last_word = Role::None;
    // The words that are not board words.
    let mut qualifier_count = 0_usize;
    let mut last_qualifier = Role::None;
    let mut has_start = false;
    let mut has_goal = false;
    let mut has_weak_goal = false;
    for role in words {
        first_word.get_or_insert(role);
        last_word = role;
        if role != Role::Board {
            qualifier_count += 1;
            last_qualifier = role;
        }
        has_start |= role == Role::Start;
        has_goal |= role == Role::Goal;
        has_weak_goal |= role == Role::WeakGoal;
    }

    if qualifier_count == 0 {
        return last_word;
    }
    if !has_start && !has_goal && !has_weak_goal {
        return Role::None;
    }
    if qualifier_count == 1 && !has_parenthesized_text(text) {
        return last_qualifier;
    }
    if has_start {
        return if has_goal || has_weak_goal { Role::Ambiguous } else { Role::Start };
    }
    let ends_with_goal = last_qualifier != Role::None && last_word == Role::Board;
    if ends_with_goal || first_word == Some(Role::Goal) {
        Role::WeakGoal
    } else if has_goal {
        Role::Ambiguous
    } else {
        Role::None
    }
}

fn has_parenthesized_text(text: &str) -> bool {
    match (text.find('('), text.rfind(')')) {
        (Some(open), Some(close)) => close > open + 1,
        _ => false,
    }
}

/// The role of a comment or of the text after a board. Only two words at most count, as in
/// `# goal state`, and a goal is weak.
pub(crate) fn classify_comment(comment: &str) -> Role {
    let role = match classify_label(comment) {
        Role::None | Role::Board => return Role::None,
        Role::Goal => Role::WeakGoal,
        role => role,
    };
    let mut distinct_words = [""; MAX_COMMENT_WORDS];
    for word in split_words(comment).filter(|word| classify_word(word).is_some()) {
        // `# solved` describes a case.
        if word.eq_ignore_ascii_case("solved") {
            return Role::None;
        }
        let is_slot = |slot: &&mut &str| slot.is_empty() || slot.eq_ignore_ascii_case(word);
        match distinct_words.iter_mut().find(is_slot) {
            Some(slot) => *slot = word,
            None => return Role::None,
        }
    }
    role
}

/// The FNV-1a hash of a label's words in lower case, with `#` for each index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key(u64);

impl Key {
    pub const EMPTY: Key = Key(0xcbf2_9ce4_8422_2325);

    fn push(&mut self, character: char) {
        const PRIME: u64 = 0x100_0000_01b3;
        self.0 = (self.0 ^ u64::from(character.to_ascii_lowercase())).wrapping_mul(PRIME);
    }
}

/// The text that names a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// What the text says about the board.
    pub role: Role,
    pub(crate) key: Key,
    has_index: bool,
}

impl Label {
    /// A label with no text of its own.
    pub(crate) const fn from_role(role: Role) -> Label {
        Label { role, key: Key::EMPTY, has_index: false }
    }

    /// Whether the text has a number or a capital letter as an index, like `Case 2` or `Board A`.
    pub(crate) fn has_index(self) -> bool {
        self.has_index
    }

    /// Labels that differ only in their index are of one series, and so are all that have no index.
    pub(crate) fn series(self) -> Key {
        if self.has_index { self.key } else { Key::EMPTY }
    }
}

/// The role of an optional label.
pub fn get_role(label: Option<Label>) -> Role {
    label.map_or(Role::None, |label| label.role)
}

/// Returns `None` if the text has no letter or digit.
pub(crate) fn parse_label(text: &str) -> Option<Label> {
    let text = select_label_part(text);
    let mut label = Label::from_role(Role::None);
    let words = text.split(|character| !is_word_char(character)).filter(|word| !word.is_empty());
    for (index, word) in words.enumerate() {
        if index > 0 {
            label.key.push(' ');
        }
        let is_letter_index = index > 0 && matches!(word.as_bytes(), [b'A'..=b'Z']);
        let mut follows_digit = false;
        for character in word.chars() {
            if !is_letter_index && !character.is_ascii_digit() {
                label.key.push(character);
            } else if !follows_digit {
                label.key.push('#');
                label.has_index = true;
            }
            follows_digit = character.is_ascii_digit();
        }
    }
    if label.key == Key::EMPTY {
        return None;
    }
    label.role = classify_label(text);
    Some(label)
}

/// Of `Case 1: start = np.array(`, only `start` counts, unless another part has a goal word.
fn select_label_part(text: &str) -> &str {
    let Some(end) = find_last_colon(text) else {
        return text;
    };
    let start = find_last_colon(&text[..end]).map_or(0, |index| index + 1);
    if has_goal_word(&text[..start]) || has_goal_word(&text[end..]) {
        return text;
    }
    &text[start..end]
}

/// The last `:` or `=` that is not in parentheses.
fn find_last_colon(text: &str) -> Option<usize> {
    let mut is_in_parentheses = false;
    for (index, byte) in text.bytes().enumerate().rev() {
        match byte {
            b')' => is_in_parentheses = true,
            b'(' => is_in_parentheses = false,
            b':' | b'=' if !is_in_parentheses => return Some(index),
            _ => {}
        }
    }
    None
}
