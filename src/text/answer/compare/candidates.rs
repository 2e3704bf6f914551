//! Divides the lines of moves into lists, and checks that all candidates agree.

use super::move_list::{Gap, Link, MoveList};
use super::playback::Candidate;
use super::question::Question;
use crate::text::answer::classify::{LabelKind, MoveLine, Style};
use crate::text::answer::finding::Finding;
use crate::text::quote::Quote;

pub(super) struct Candidates<'a> {
    question: Question,
    /// The first complete candidate. Every later one must equal it.
    pub first: Option<Candidate>,
    /// The list that the next line may continue.
    pub list: Option<MoveList>,
    /// What has come since the last line of `list`.
    gap: Gap,
    /// The text that made `gap` a [`Gap::Word`].
    unexpected_word: &'a str,
    /// Whether `unexpected_word` is written like an item of `list`.
    is_unexpected_word_listed: bool,
    /// The number of lines that had one move.
    pub step_line_count: usize,
    /// Whether the moves may be meant otherwise than they were played.
    pub has_other_reading: bool,
    pub error: Option<Finding>,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(question: Question) -> Candidates<'a> {
        Candidates {
            question,
            first: None,
            list: None,
            gap: Gap::None,
            unexpected_word: "",
            is_unexpected_word_listed: false,
            step_line_count: 0,
            has_other_reading: false,
            error: None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.first.is_none() && self.list.is_none()
    }

    pub(super) fn fail(&mut self, finding: Finding) {
        self.error.get_or_insert(finding);
    }

    pub(super) fn widen_gap(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    /// Records text that stands where a move could. Between two moves it is a mistyped move.
    pub(super) fn push_unexpected_word(&mut self, text: &'a str) {
        self.push_possible_move();
        // `Success!` is a remark, but a bare word may be the list's last item.
        let is_bare = text.trim_end().ends_with(char::is_alphabetic);
        self.is_unexpected_word_listed |= is_bare && self.is_below_step();
        self.unexpected_word = text;
        self.widen_gap(Gap::Word);
    }

    /// Records text that is ignored, though straight below a one-move line it may be another move.
    pub(super) fn push_possible_move(&mut self) {
        self.has_other_reading |= self.is_below_step();
    }

    fn is_below_step(&self) -> bool {
        self.gap == Gap::None && self.list.as_ref().is_some_and(|list| list.is_last_line_single)
    }

    /// Whether nothing has come since the last line of the list.
    pub(super) fn is_below_list(&self) -> bool {
        self.gap == Gap::None && self.list.is_some()
    }

    fn reject_unexpected_word(&mut self) {
        self.fail(Finding::NotAMove(Quote::new(self.unexpected_word.as_bytes())));
    }

    /// The step number that would continue the list.
    pub(super) fn next_step_number(&self) -> Option<usize> {
        self.list.as_ref()?.last_step_number?.checked_add(1)
    }

    /// The style of the list's last line.
    pub(super) fn last_style(&self) -> Option<Style> {
        self.list.as_ref().map(|list| list.last_style)
    }

    pub(super) fn link_line(&self, line: &MoveLine<'_>, label: LabelKind) -> Link {
        self.list.as_ref().map_or(Link::NEW_LIST, |list| list.link_line(line, label, self.gap))
    }

    pub(super) fn push_line(&mut self, line: &MoveLine<'_>, link: Link) {
        let is_single = line.move_count == 1;
        if self.gap == Gap::Word && is_single {
            if link.is_continuation && line.step_numbers.is_none() {
                self.reject_unexpected_word();
            }
            self.has_other_reading = true;
        }
        if !link.is_continuation {
            self.end_list();
            let lacks_first_steps = line.step_numbers.is_some_and(|(first, _)| first > 1);
            self.has_other_reading |= lacks_first_steps && is_single;
        }
        self.has_other_reading |= link.is_uncertain;
        self.list.get_or_insert_with(|| MoveList::new(self.question)).push_line(line);
        self.gap = Gap::None;
        self.is_unexpected_word_listed = false;
        if is_single {
            self.step_line_count += 1;
        }
    }

    pub(super) fn end_list(&mut self) {
        let Some(list) = self.list.take() else { return };
        if self.is_unexpected_word_listed && self.gap != Gap::Board {
            self.reject_unexpected_word();
        }
        self.has_other_reading |= list.is_ambiguous();
        self.push_candidate(list.to_candidate());
        if list.has_wrong_notation {
            self.fail(Finding::WrongNotation);
        }
    }

    pub(super) fn push_candidate(&mut self, candidate: Candidate) {
        if self.first.get_or_insert(candidate).replay != candidate.replay {
            self.fail(Finding::TwoAnswers);
        }
    }
}
