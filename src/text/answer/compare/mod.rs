//! Stage 3: gathers the statements into candidate answers, which must all agree.

mod board_list;
mod candidates;
mod claims;
mod lengths;
mod move_list;
mod playback;
mod question;

pub(crate) use board_list::BoardList;
pub(super) use lengths::StatedLengths;
pub(crate) use move_list::MoveList;
pub(super) use playback::{Candidate, Playback};
pub(crate) use question::Question;

use super::classify::reports_failure;
use super::classify::{Content, LabelKind, LengthKind, MoveLine, Prose, Solvability, Statement};
use super::classify::{Style, classify_line, find_final_moves, is_proof, is_search_report};
use super::finding::Finding;
use super::select::{Extent, Selection};
use crate::text::{lines::split_str_lines, quote::Quote};
use candidates::Candidates;
use claims::Claims;
use lengths::LengthTracker;
use move_list::{Gap, Link};

#[derive(Clone, Copy)]
pub(super) enum Answer {
    Moves(Candidate),
    Unsolvable,
    /// The text has no moves and no claim. It may have a length.
    Absent,
}

/// All that a text says.
pub(super) struct Report {
    pub answer: Answer,
    /// Why the text is unreadable.
    pub error: Option<Finding>,
    pub lengths: StatedLengths,
    /// Whether the moves could be read in another way. If they fail, the text is unreadable.
    pub has_other_reading: bool,
    pub has_inner_board: bool,
    pub has_remarks: bool,
    pub has_failure: bool,
}

pub(super) fn compare_statements(question: Question, selection: Selection<'_>) -> Report {
    let mut comparer = Comparer {
        question,
        scope: if selection.extent == Extent::Open { Scope::Marked } else { Scope::Whole },
        heading: Heading::default(),
        candidates: Candidates::new(question),
        boards: BoardList::new(question),
        claims: Claims::default(),
        lengths: LengthTracker::default(),
        ignored: IgnoredText::default(),
        is_below_possible_label: false,
        statement_count: 0,
        has_empty_list: false,
    };
    for line in split_str_lines(selection.text) {
        classify_line(line, question.notation, &mut |statement| comparer.push(statement));
    }
    comparer.finish()
}

/// Which statements count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    /// All of them.
    Whole,
    /// Those of the answer after a mark such as `Final answer`. Prose below it does not.
    Marked,
    /// The marked answer is over. Only its next step or a second answer counts.
    Trailer,
}

/// A label with no value, which applies to the statements below it.
#[derive(Clone, Copy, Default)]
struct Heading {
    label: LabelKind,
    step_number: Option<usize>,
    /// Whether a value has followed it.
    is_used: bool,
}

#[derive(Default)]
struct IgnoredText<'a> {
    has_remarks: bool,
    /// The first prose that names a direction. An answer key below it makes it reasoning.
    unclear_prose: Option<&'a str>,
    /// The first moves under a foreign label.
    foreign_moves: Option<&'a str>,
    /// The first answer, if it is below a possible foreign label and is not stated again.
    unconfirmed_answer: Option<&'a str>,
    /// The first answer, if its key is below a foreign heading. A later heading, such as `Actual:`
    /// after `Expected:`, makes it unconfirmed.
    nested_answer: Option<&'a str>,
    /// Whether a sentence follows the answer, and so may introduce a correction.
    has_trailing_sentence: bool,
}

struct Comparer<'a> {
    question: Question,
    scope: Scope,
    heading: Heading,
    candidates: Candidates<'a>,
    boards: BoardList<'a>,
    claims: Claims,
    lengths: LengthTracker,
    ignored: IgnoredText<'a>,
    /// Whether the previous statement may be a foreign label for the next one.
    is_below_possible_label: bool,
    statement_count: usize,
    has_empty_list: bool,
}

/// `Expected:` may also cover a key below it, and `Expected` may be a label or a remark.
fn may_be_foreign_label(statement: &Statement<'_>) -> bool {
    match statement.content {
        Content::Heading => statement.label.is_foreign(),
        Content::Prose(prose) => prose.may_be_label && statement.label == LabelKind::None,
        _ => false,
    }
}

impl<'a> Comparer<'a> {
    fn push(&mut self, statement: Statement<'a>) {
        self.read_cells(&statement);
        match &statement.content {
            Content::Blank => return self.push_blank(),
            Content::Moves(line) => self.push_moves(&statement, line),
            Content::EmptyList => self.push_empty_list(&statement),
            Content::Cells(_) => {}
            Content::SingleCell => self.push_single_cell(&statement),
            Content::Claim => self.push_claim(&statement),
            Content::Null => self.push_null(&statement),
            Content::Heading => self.push_heading(&statement),
            Content::Scalar => self.push_scalar(&statement),
            Content::Prose(prose) => self.push_prose(&statement, *prose),
        }
        self.push_length(&statement);
        let is_unlabelled_prose =
            matches!(statement.content, Content::Prose(_)) && statement.label == LabelKind::None;
        // A stack frame is followed by its line of source code.
        let is_stack_frame =
            is_unlabelled_prose && self.claims.has_failure && statement.text.starts_with("  ");
        self.claims.has_proof |= is_unlabelled_prose && is_proof(statement.text);
        self.is_below_possible_label = is_stack_frame || may_be_foreign_label(&statement);
        self.statement_count += 1;
    }

    fn has_answer(&self) -> bool {
        !self.candidates.is_empty() || self.claims.has_claim || self.boards.path.has_inner_board
    }

    fn is_below_marked_answer(&self) -> bool {
        self.scope != Scope::Whole && self.has_answer()
    }

    /// The statement's own label, or else that of its heading.
    fn resolve_label(&self, statement: &Statement<'_>) -> LabelKind {
        match statement.label {
            LabelKind::None | LabelKind::Step if self.heading.label.is_foreign() => {
                self.heading.label
            }
            LabelKind::None if !self.heading.is_used => self.heading.label,
            label => label,
        }
    }

    /// Prose above the first answer key is reasoning.
    fn discard_reasoning(&mut self) {
        if self.candidates.is_empty() && !self.claims.has_claim {
            self.ignored.unclear_prose = None;
            self.lengths.discard_prose();
        }
    }

    /// Records whether the answer that `statement` starts may belong to a foreign label above it.
    fn start_answer(&mut self, statement: &Statement<'a>, heading: LabelKind) {
        self.ignored.unconfirmed_answer = None;
        self.ignored.nested_answer = None;
        if !self.is_below_possible_label || self.has_answer() {
            return;
        }
        if statement.label != LabelKind::AnswerKey || self.claims.has_failure {
            self.ignored.unconfirmed_answer = Some(statement.text);
        } else if heading.is_foreign() {
            self.ignored.nested_answer = Some(statement.text);
        }
    }

    /// A foreign heading covers its own list, and nothing after that.
    fn end_foreign_heading(&mut self) {
        if self.heading.label.is_foreign() {
            self.heading = Heading::default();
        }
    }

    fn read_cells(&mut self, statement: &Statement<'a>) {
        if self.scope == Scope::Trailer && !self.boards.path.has_inner_board {
            return;
        }
        let board_count = self.boards.path.board_count;
        self.boards.push_statement(statement);
        if self.boards.path.board_count > board_count {
            if self.heading.label == LabelKind::AnswerKey {
                self.discard_reasoning();
            }
            self.heading = Heading::default();
            self.claims.has_null_below_key = false;
            self.candidates.widen_gap(Gap::Board);
        }
    }

    fn push_blank(&mut self) {
        self.candidates.widen_gap(Gap::Blank);
        if self.heading.is_used {
            self.heading = Heading::default();
        }
    }

    fn push_heading(&mut self, statement: &Statement<'a>) {
        self.claims.has_failure |= reports_failure(statement.text);
        if statement.label == LabelKind::Step {
            self.heading.step_number = statement.find_step_number();
            return self.candidates.widen_gap(Gap::Text);
        }
        if let Some(answer) = self.ignored.nested_answer.take() {
            self.ignored.unconfirmed_answer = Some(answer);
        }
        self.heading = Heading { label: statement.label, ..Heading::default() };
        self.candidates.widen_gap(Gap::Heading);
        if self.is_below_marked_answer() {
            self.scope = Scope::Trailer;
        }
    }

    fn push_moves(&mut self, statement: &Statement<'a>, line: &MoveLine<'a>) {
        if statement.label == LabelKind::None && self.is_connector(line) {
            return;
        }
        let label = self.resolve_label(statement);
        let heading_label = self.heading.label;
        if statement.label != label || statement.label == LabelKind::None {
            self.heading.is_used = true;
        } else if label != LabelKind::Step {
            self.heading = Heading::default();
        }
        if label.is_foreign() {
            return self.push_foreign_moves(statement, line);
        }
        if label == LabelKind::AnswerKey || self.heading.label == LabelKind::AnswerKey {
            self.discard_reasoning();
        }
        let heading_numbers = self.heading.step_number.take().map(|number| (number, number));
        let mut line = line.clone();
        line.step_numbers = line.step_numbers.or(heading_numbers);
        // A key above a numbered step, such as `Result:`, may belong to the previous step.
        let is_keyed = label == LabelKind::AnswerKey && line.step_numbers.is_none();
        let link = self.candidates.link_line(&line, if is_keyed { label } else { statement.label });
        let is_whole_list = label == LabelKind::None && line.move_count > 1;
        let is_second_answer = label == LabelKind::AnswerKey || is_whole_list;
        if self.scope == Scope::Trailer && !link.is_continuation && !is_second_answer {
            self.candidates.end_list();
            return;
        }
        if !link.is_continuation {
            self.start_answer(statement, heading_label);
        }
        self.candidates.push_line(&line, link);
    }

    /// Whether `line` is a lone arrow that leads from one board or move to the next.
    fn is_connector(&self, line: &MoveLine<'_>) -> bool {
        let follows_other_style = match self.candidates.last_style() {
            Some(style) => style != Style::Arrows,
            None => self.boards.path.board_count > 0,
        };
        line.style == Style::Arrows && line.move_count == 1 && follows_other_style
    }

    fn push_foreign_moves(&mut self, statement: &Statement<'a>, line: &MoveLine<'a>) {
        self.ignored.has_remarks = true;
        self.ignored.foreign_moves.get_or_insert(statement.text);
        self.claims.has_unknown_text = true;
        // `Last move: Down` may be a step of the answer after all.
        self.candidates.has_other_reading |= line.move_count == 1;
        // After `That fails.`, `Corrected: rdrd` may replace the answer.
        self.candidates.has_other_reading |= self.ignored.has_trailing_sentence;
        if line.move_count == 1 && statement.label == LabelKind::Unknown {
            self.candidates.push_unexpected_word(statement.text);
        } else {
            self.candidates.widen_gap(Gap::Text);
        }
    }

    fn push_empty_list(&mut self, statement: &Statement<'a>) {
        let label = self.resolve_label(statement);
        self.has_empty_list |= matches!(label, LabelKind::None | LabelKind::AnswerKey);
        self.candidates.widen_gap(Gap::Text);
    }

    fn push_single_cell(&mut self, statement: &Statement<'a>) {
        if statement.length.is_some() {
            self.candidates.widen_gap(Gap::Text);
        } else {
            self.ignored.has_remarks = true;
            self.candidates.push_unexpected_word(statement.text);
        }
    }

    fn push_claim(&mut self, statement: &Statement<'a>) {
        let label = self.resolve_label(statement);
        let is_explicit = !is_search_report(statement.text);
        let is_under_foreign_heading = label.is_foreign() && statement.label == LabelKind::None;
        if self.is_below_marked_answer() || is_under_foreign_heading {
            self.claims.has_retraction |= label == LabelKind::None && is_explicit;
            return self.end_foreign_heading();
        }
        self.start_answer(statement, self.heading.label);
        self.claims.has_explicit_claim |= is_explicit;
        if label == LabelKind::AnswerKey {
            self.discard_reasoning();
        }
        self.claims.has_claim = true;
        self.candidates.widen_gap(Gap::Text);
    }

    fn push_null(&mut self, statement: &Statement<'a>) {
        let is_first = self.statement_count == 0;
        match self.resolve_label(statement) {
            LabelKind::None if self.scope == Scope::Marked => self.claims.has_claim |= is_first,
            LabelKind::None => self.claims.is_only_null = is_first,
            LabelKind::AnswerKey | LabelKind::Neutral if statement.label == LabelKind::None => {
                self.claims.has_null_below_key = true;
            }
            LabelKind::AnswerKey | LabelKind::Neutral => self.claims.has_keyed_null = true,
            _ => {}
        }
        self.heading.is_used = true;
        self.candidates.widen_gap(Gap::Text);
    }

    fn push_scalar(&mut self, statement: &Statement<'a>) {
        self.claims.has_failure |= reports_failure(statement.text);
        // Beside `"tile": 5`, a direction may be that tile's.
        self.candidates.has_other_reading |= statement.label == LabelKind::Step;
        self.end_foreign_heading();
        self.candidates.widen_gap(Gap::Text);
    }

    fn push_prose(&mut self, statement: &Statement<'a>, prose: Prose) {
        let is_trailing = self.is_below_marked_answer();
        let next_number = self.candidates.next_step_number();
        let is_next_step = next_number.is_some() && statement.find_step_number() == next_number;
        let quote = || Quote::new(statement.text.as_bytes());
        if is_next_step && prose.has_direction {
            self.candidates.fail(Finding::Unclear(quote()));
        } else if is_next_step && prose.is_single_word {
            self.candidates.fail(Finding::NotAMove(quote()));
        } else if prose.has_direction && is_trailing {
            self.push_trailing_directions(statement, prose);
        } else if prose.has_direction && self.heading.label != LabelKind::Qualified {
            self.ignored.unclear_prose.get_or_insert(statement.text);
        }

        if reports_failure(statement.text) {
            self.claims.has_failure |= !is_trailing;
            // Beside `Your path: timeout`, any moves are not the writer's.
            let label = self.resolve_label(statement);
            if prose.is_single_word && matches!(label, LabelKind::AnswerKey | LabelKind::Neutral) {
                self.candidates.fail(Finding::Failure(quote()));
            }
        }
        match prose.solvability {
            Solvability::Solvable => self.claims.is_denied = true,
            Solvability::Unsolvable if !is_trailing => {
                self.claims.has_retraction |= self.has_answer();
            }
            _ => {}
        }
        self.claims.has_unknown_text |= prose.has_unknown_word;
        self.claims.has_status |= prose.may_be_status && !is_trailing;
        self.ignored.has_trailing_sentence |=
            statement.label == LabelKind::None && !self.candidates.is_empty();
        self.ignored.has_remarks = true;
        self.end_foreign_heading();
        if prose.is_single_word && matches!(statement.label, LabelKind::None | LabelKind::Step) {
            self.candidates.push_unexpected_word(statement.text);
        } else {
            self.candidates.widen_gap(Gap::Text);
        }
    }

    /// Prose below a marked answer is ignored, unless it may extend or replace the answer.
    fn push_trailing_directions(&mut self, statement: &Statement<'a>, prose: Prose) {
        if (prose.starts_like_move || prose.is_single_word) && self.candidates.is_below_list() {
            self.candidates.fail(Finding::Unclear(Quote::new(statement.text.as_bytes())));
        }
        self.candidates.push_possible_move();
        self.scope = Scope::Trailer;
        if statement.label == LabelKind::None
            && let Some(line) = find_final_moves(statement.text)
        {
            self.candidates.push_line(&line, Link::NEW_LIST);
            self.candidates.end_list();
        }
    }

    fn push_length(&mut self, statement: &Statement<'a>) {
        let Some(length) = statement.length else { return };
        // Below a list of boards, 0 is the distance that remains.
        let is_remainder = length.value == 0 && self.boards.path.has_inner_board;
        let is_trailing_prose = length.kind == LengthKind::Prose && self.is_below_marked_answer();
        if !is_remainder && !is_trailing_prose {
            let step_index = self.boards.path.board_count + self.candidates.step_line_count;
            self.lengths.push(length, step_index);
        }
    }

    fn finish(mut self) -> Report {
        self.boards.finish();
        self.candidates.end_list();
        self.claims.has_keyed_null |= self.claims.has_null_below_key;
        self.claims.is_only_null &= self.statement_count == 1;
        let lengths = self.lengths.finish();
        let is_claimed =
            self.claims.is_unsolvable_claimed(self.question.start == self.question.goal);
        if self.has_empty_list && !self.claims.contradicts_moves() {
            self.candidates.push_candidate(Playback::new(self.question).to_candidate());
        }
        if let Some(candidate) = self.boards.path.to_candidate()
            && !self.is_echo(&candidate, &lengths)
        {
            self.candidates.push_candidate(candidate);
            self.candidates.has_other_reading |= self.boards.path.has_repeated_board;
        }
        let answer = match self.candidates.first {
            Some(candidate) => Answer::Moves(candidate),
            None if is_claimed => Answer::Unsolvable,
            None => Answer::Absent,
        };
        if self.candidates.first.is_some() && self.claims.contradicts_moves() {
            self.candidates.fail(Finding::TwoAnswers);
        }
        let quote = |text: &str| Quote::new(text.as_bytes());
        let unclear = self.ignored.unclear_prose.map(quote).map(Finding::Unclear);
        let foreign = self.ignored.foreign_moves.filter(|_| matches!(answer, Answer::Absent));
        let has_board_list = self.boards.path.has_inner_board;
        // Moves that fail are not the expected ones, so the line above them is no such label.
        let is_failing =
            self.candidates.first.is_some_and(|first| !first.replay.reaches(self.question.goal));
        let unconfirmed =
            self.ignored.unconfirmed_answer.filter(|_| !has_board_list && !is_failing);
        let foreign = foreign.or(unconfirmed).map(quote).map(Finding::ForeignLabel);
        Report {
            answer,
            error: unclear.or(self.boards.path.error).or(self.candidates.error).or(foreign),
            lengths,
            has_other_reading: self.candidates.has_other_reading,
            has_inner_board: self.boards.path.has_inner_board,
            has_remarks: self.ignored.has_remarks,
            has_failure: self.claims.has_failure,
        }
    }

    /// A list of only the start and the goal repeats the question, unless it is all that is said.
    fn is_echo(&self, boards: &Candidate, lengths: &StatedLengths) -> bool {
        let claims = &self.claims;
        let has_other_answer = !self.candidates.is_empty()
            || claims.contradicts_moves()
            || boards.replay.illegal.is_some() && !lengths.is_empty();
        let has_other_text = claims.has_unknown_text || claims.has_failure;
        !self.boards.path.has_inner_board && (has_other_answer || has_other_text)
    }
}
