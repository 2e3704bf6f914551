//! Recognises a claim that the board is unsolvable.

use super::keywords::{
    ANSWER_NOUNS, CLAIM_FILLERS, CONDITIONS, FAILURE_WORDS, PROOF_WORDS, SOLVABLE_WORDS,
    UNSOLVABLE_WORDS, is_negation,
};
use super::scanner::{Kind, scan, scan_terms, scan_words};

/// The words of one clause that bear on solvability.
#[derive(Default)]
struct Clause {
    has_topic: bool,
    is_negated: bool,
}

impl Clause {
    /// Returns false if no claim has such a word.
    fn push_word(&mut self, word: &str) -> bool {
        if UNSOLVABLE_WORDS.contains(word) {
            self.has_topic = true;
            self.is_negated = !self.is_negated;
        } else if SOLVABLE_WORDS.contains(word) {
            self.has_topic = true;
        } else if is_negation(word) {
            self.is_negated = !self.is_negated;
        } else {
            return CLAIM_FILLERS.contains(word);
        }
        true
    }

    fn is_denial(&self) -> bool {
        self.has_topic && self.is_negated
    }
}

/// Whether `text` says that there is no solution, and nothing else but a proof of that.
pub(super) fn is_claim(text: &str) -> bool {
    let mut has_denial = false;
    let mut clause = Clause::default();
    let mut tokens = scan(text);
    while let Some(token) = tokens.next() {
        match token.kind {
            // `Solvable? No` answers its own question.
            Kind::Symbol('?') if !tokens.clone().next().is_some_and(|next| next.is_word("no")) => {
                return false;
            }
            Kind::Symbol('.' | ',' | ';' | '!' | '(') => {
                if clause.has_topic && !clause.is_negated {
                    return false;
                }
                has_denial |= clause.is_denial();
                clause = Clause::default();
            }
            Kind::Symbol(_) => {}
            Kind::Integer(8) if tokens.peek_term().is_some_and(|next| next.is_word("puzzle")) => {}
            Kind::Word if clause.push_word(token.text) => {}
            _ => return (has_denial || clause.is_denial()) && is_proof(&text[token.start..]),
        }
    }
    if clause.has_topic { clause.is_negated } else { has_denial }
}

/// Whether `claim` is also what a search prints when it aborts, as `No solution found` is.
pub(crate) fn is_search_report(claim: &str) -> bool {
    let mut words = scan_words(claim);
    let is_about_board = words.clone().any(|word| {
        UNSOLVABLE_WORDS.contains(word)
            || word.eq_ignore_ascii_case("solvable")
            || word.eq_ignore_ascii_case("exists")
    });
    !is_about_board && words.any(|word| ANSWER_NOUNS.contains(word)) && !is_proof(claim)
}

/// Whether `reason` is a parity argument.
pub(crate) fn is_proof(reason: &str) -> bool {
    let mut words = scan_words(reason);
    words.clone().any(|word| PROOF_WORDS.contains(word))
        && !words.any(|word| CONDITIONS.contains(word) || FAILURE_WORDS.contains(word))
        && !reason.contains('?')
}

/// Whether `text` is only what a function returns for "no result".
pub(super) fn is_null(text: &str) -> bool {
    let mut terms = scan_terms(text);
    let is_literal = terms.next().is_some_and(|term| {
        ["none", "null", "-1", "-1.0"].iter().any(|literal| term.is_word(literal))
    });
    is_literal && terms.next().is_none() && !text.contains('?')
}

/// What prose that is no claim still says about solvability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solvability {
    Unstated,
    Solvable,
    Unsolvable,
}

/// Whether `text` calls something solvable or unsolvable, unless it is hypothetical.
pub(super) fn find_solvability(text: &str) -> Solvability {
    let mut has_topic = false;
    let mut is_negated = false;
    for word in scan_words(text) {
        if CONDITIONS.contains(word) {
            return Solvability::Unstated;
        }
        let is_unsolvable = word.eq_ignore_ascii_case("unsolvable");
        has_topic |= is_unsolvable || word.eq_ignore_ascii_case("solvable");
        is_negated ^= is_unsolvable || is_negation(word);
    }
    if !has_topic || text.trim_end().ends_with('?') {
        Solvability::Unstated
    } else if is_negated {
        Solvability::Unsolvable
    } else {
        Solvability::Solvable
    }
}
