//! Decides whether a label introduces the answer.

use super::keywords::{self, ANSWER_NOUNS, DETERMINERS, STEP_NOUNS};
use super::scanner::{Kind, Token, scan_terms};

/// Unknown words before a colon are a label up to this many, and a sentence beyond it.
pub(super) const MAX_HEADING_WORDS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LabelKind {
    #[default]
    None,
    /// Names the answer: `Moves`, `path_to_goal`, `Here is the solution`.
    AnswerKey,
    /// Names a case or a search: `Case 2`, `BFS`.
    Neutral,
    /// Names one move: `Step 2`, `Action`, `3`.
    Step,
    /// Names moves that are not the answer: `Available moves`, `Expected output`.
    Qualified,
    /// Anything else: `Author`, `Expected`.
    Unknown,
}

impl LabelKind {
    /// Whether the moves under such a label are not the answer's.
    pub(crate) fn is_foreign(self) -> bool {
        matches!(self, LabelKind::Qualified | LabelKind::Unknown)
    }
}

pub(crate) fn classify_label(label: &str) -> LabelKind {
    let terms = scan_terms(label);
    let mut words = terms.clone().filter(|term| term.kind == Kind::Word).map(|term| term.text);
    let has_answer_noun = words.clone().any(|word| ANSWER_NOUNS.contains(word));
    let has_step_noun = words.clone().any(|word| STEP_NOUNS.contains(word));
    let has_only_fillers = words.clone().all(keywords::is_move_filler);
    // `Moves 1-4` names part of the answer.
    let number_count = terms.clone().filter(|term| matches!(term.kind, Kind::Integer(_))).count();
    let is_range = has_only_fillers && number_count > 1;
    if has_answer_noun && !is_range && is_answer_phrase(terms) {
        LabelKind::AnswerKey
    } else if has_only_fillers {
        LabelKind::Step
    } else if has_answer_noun || has_step_noun {
        LabelKind::Qualified
    } else if words.all(keywords::is_label_word) {
        LabelKind::Neutral
    } else {
        LabelKind::Unknown
    }
}

/// Unknown words may precede the noun phrase, as in `The search gave a route`, but not be in it.
fn is_answer_phrase<'a>(terms: impl Iterator<Item = Token<'a>>) -> bool {
    let mut has_unknown_word = false;
    let mut has_noun = false;
    for term in terms {
        let starts_phrase = term.kind != Kind::Word || DETERMINERS.contains(term.text);
        if keywords::is_negation(term.text) || keywords::CONDITIONS.contains(term.text) {
            return false;
        } else if starts_phrase {
            has_unknown_word &= has_noun;
        } else if ANSWER_NOUNS.contains(term.text) {
            has_noun = true;
        } else if !keywords::is_label_word(term.text) {
            has_unknown_word = true;
        }
    }
    !has_unknown_word
}
