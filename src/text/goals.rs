//! Stage 4: labelled boards to cases, each with its goal.

use super::error::{DocumentError, InvalidBoard, ParseError};
use super::item::{Event, Item};
use super::label::{Key, Label, Role};
use super::reader::Reader;
use crate::puzzle::board::Board;

type BoardResult = Result<Board, InvalidBoard>;

/// What a [`CaseParser`](super::CaseParser) finds, in the order of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A valid case.
    Case {
        /// The board to solve.
        board: Board,
        /// Its goal, if the text gives one.
        goal: Option<Board>,
    },
    /// A case whose board or goal is invalid.
    Invalid(InvalidBoard),
    /// An error that is not a case.
    Error {
        /// The cause.
        error: DocumentError,
        /// The number of the line, counting from 1.
        line_number: u64,
    },
}

impl Outcome {
    #[inline]
    fn from_results(board: BoardResult, goal: Option<BoardResult>) -> Outcome {
        match (board, goal.transpose()) {
            (Ok(board), Ok(goal)) => Outcome::Case { board, goal },
            (Err(invalid), _) | (_, Err(invalid)) => Outcome::Invalid(invalid),
        }
    }
}

/// Gives each board of a [`Reader`] its goal.
#[derive(Clone, Debug)]
pub struct GoalAssigner {
    layout: Layout,
    /// The goal that the user gave outside the text.
    explicit_goal: Option<Board>,
    /// With an explicit goal, a weak goal at the top waits to see whether a start follows.
    deferred_item: Option<Item>,
    alternation: Alternation,
    item_count: u64,
    case_count: u64,
}

/// How goals relate to boards. Unless pairs are requested, the first board decides it.
#[derive(Clone, Debug)]
enum Layout {
    Undecided,
    Leading(LeadingGoals),
    Trailing(TrailingGoals),
    Pairs(Pairs),
}

impl GoalAssigner {
    /// With `has_pairs`, boards go two by two. With an `explicit_goal`, ambiguous labels are ignored.
    pub fn new(has_pairs: bool, explicit_goal: Option<Board>) -> GoalAssigner {
        GoalAssigner {
            layout: if has_pairs { Layout::Pairs(Pairs::default()) } else { Layout::Undecided },
            explicit_goal: explicit_goal.filter(|_| !has_pairs),
            deferred_item: None,
            alternation: Alternation::default(),
            item_count: 0,
            case_count: 0,
        }
    }

    /// Reports each case that `event` completes.
    #[inline]
    pub fn push_event(&mut self, event: Event, sink: &mut impl FnMut(Outcome)) {
        match event {
            Event::Item(item) => self.push_item(item, sink),
            Event::Skipped(first, last) => {
                let error = DocumentError::SkippedLines { first, last };
                sink(Outcome::Error { error, line_number: first });
            }
        }
    }

    /// Counts `board_count` valid boards that have `label`, if each is at once a case with no goal
    /// and changes no other state. If it returns false, the caller must push them one by one.
    pub fn skip_plain_cases(&mut self, label: Option<Label>, board_count: u64) -> bool {
        let is_plain = matches!(&self.layout, Layout::Trailing(goals) if goals.is_plain())
            && label.is_none_or(|label| label.role == Role::None)
            && self.alternation.is_broken;
        if is_plain {
            self.item_count += board_count;
            self.case_count += board_count;
        }
        is_plain
    }

    #[inline]
    fn push_item(&mut self, item: Item, sink: &mut impl FnMut(Outcome)) {
        let is_first = self.item_count == 0;
        self.item_count += 1;
        if self.explicit_goal.is_none() {
            self.assign_goal(item, sink);
            return;
        }
        if let Some(weak_goal) = self.deferred_item.take() {
            if item.role().is_start() {
                self.assign_goal(weak_goal, sink);
            } else {
                self.assign_without_label(weak_goal, sink);
            }
        }
        match item.role() {
            Role::WeakGoal if is_first => self.deferred_item = Some(item),
            Role::Ambiguous => self.assign_without_label(item, sink),
            _ => self.assign_goal(item, sink),
        }
    }

    /// Ignores an ambiguous label, and also its board if that only repeats the explicit goal.
    fn assign_without_label(&mut self, item: Item, sink: &mut impl FnMut(Outcome)) {
        if item.result.ok() != self.explicit_goal {
            self.assign_goal(Item { label: None, ..item }, sink);
        }
    }

    #[inline]
    fn assign_goal(&mut self, item: Item, sink: &mut impl FnMut(Outcome)) {
        self.alternation.push(&item);
        let sink = &mut count_cases(&mut self.case_count, sink);
        match &mut self.layout {
            Layout::Undecided if item.role().is_goal() => {
                self.layout = Layout::Leading(LeadingGoals::new(item));
            }
            Layout::Undecided => {
                let mut goals = TrailingGoals::default();
                goals.push(item, sink);
                self.layout = Layout::Trailing(goals);
            }
            Layout::Leading(goals) => goals.push(item, sink),
            Layout::Trailing(goals) => goals.push(item, sink),
            Layout::Pairs(pairs) => pairs.push(item, sink),
        }
    }

    /// Finishes `reader`, and reports the remaining cases and the errors of the whole text.
    pub fn finish(&mut self, reader: &mut Reader, mut sink: &mut dyn FnMut(Outcome)) {
        reader.finish_events(&mut |event| self.push_event(event, &mut sink));
        self.finish_cases(&mut sink);

        if let Some(count) = reader.declared_count() {
            let is_size = self.case_count == 1 && reader.may_be_size(count);
            if count.cases != self.case_count && !is_size {
                let error =
                    DocumentError::WrongCount { declared: count.cases, found: self.case_count };
                sink(Outcome::Error { error, line_number: count.line });
            }
        } else if let Some((line_number, first_line)) = reader.first_text()
            && self.alternation.item_count == 0
        {
            sink(Outcome::Error { error: DocumentError::NoBoard { first_line }, line_number });
        }
    }

    /// Reports the cases that wait for a goal or a partner.
    pub(crate) fn finish_cases(&mut self, sink: &mut impl FnMut(Outcome)) {
        if let Some(weak_goal) = self.deferred_item.take() {
            self.assign_without_label(weak_goal, sink);
        }
        let sink = &mut count_cases(&mut self.case_count, sink);
        match &mut self.layout {
            Layout::Undecided => {}
            Layout::Leading(goals) => goals.check_goal_is_used(sink),
            Layout::Trailing(goals) => goals.finish(sink),
            Layout::Pairs(pairs) => return pairs.reject_unpaired(sink),
        }
        if self.explicit_goal.is_none() && self.alternation.is_alternating() {
            let line_number = self.alternation.first_line_number;
            sink(Outcome::Error { error: DocumentError::AlternatingLabels, line_number });
        }
    }
}

fn count_cases(case_count: &mut u64, sink: &mut impl FnMut(Outcome)) -> impl FnMut(Outcome) {
    move |outcome| {
        if !matches!(outcome, Outcome::Error { .. }) {
            *case_count += 1;
        }
        sink(outcome);
    }
}

/// The first board is a goal: each goal applies to the boards below it, up to the next goal.
#[derive(Clone, Debug)]
struct LeadingGoals {
    goal: BoardResult,
    goal_line_number: u64,
    is_goal_used: bool,
    /// A weak goal applies only to labelled starts.
    needs_start: bool,
}

impl LeadingGoals {
    fn new(goal: Item) -> LeadingGoals {
        LeadingGoals {
            goal: goal.result,
            goal_line_number: goal.place.line,
            is_goal_used: false,
            needs_start: goal.role() == Role::WeakGoal,
        }
    }

    fn push(&mut self, item: Item, sink: &mut impl FnMut(Outcome)) {
        let role = item.role();
        if role.is_goal() {
            self.check_goal_is_used(sink);
            *self = LeadingGoals::new(item);
            return;
        }
        if role == Role::Ambiguous || (self.needs_start && !role.is_start()) {
            self.goal = Err(InvalidBoard::at_line(ParseError::AmbiguousGoal, item.place.line));
        }
        self.is_goal_used = true;
        sink(Outcome::from_results(item.result, Some(self.goal)));
    }

    fn check_goal_is_used(&self, sink: &mut impl FnMut(Outcome)) {
        if self.is_goal_used {
            return;
        }
        let error = DocumentError::UnusedGoal;
        sink(Outcome::Error { error, line_number: self.goal_line_number });
    }
}

/// Each goal applies to the labelled start above it. Either every case has a goal or none has.
#[derive(Clone, Debug, Default)]
struct TrailingGoals {
    start: Option<Item>,
    /// The error for a case with no goal, once the text has mentioned one.
    missing_goal_error: Option<ParseError>,
    /// The line of the first case that was answered with no goal.
    first_line_without_goal: Option<u64>,
}

impl TrailingGoals {
    fn is_plain(&self) -> bool {
        self.start.is_none()
            && self.missing_goal_error.is_none()
            && self.first_line_without_goal.is_some()
    }

    #[inline]
    fn push(&mut self, item: Item, sink: &mut impl FnMut(Outcome)) {
        let role = item.role();
        if role == Role::Ambiguous {
            self.missing_goal_error = Some(ParseError::AmbiguousGoal);
        } else if role.is_goal() {
            self.missing_goal_error.get_or_insert(ParseError::MissingGoal);
            match self.start.take() {
                Some(start) => sink(Outcome::from_results(start.result, Some(item.result))),
                None => {
                    let error = DocumentError::GoalWithoutStart;
                    sink(Outcome::Error { error, line_number: item.place.line });
                }
            }
            return;
        }
        self.flush_start(sink);
        if role.is_start() {
            self.start = Some(item);
        } else {
            self.emit_without_goal(item, sink);
        }
    }

    #[inline]
    fn flush_start(&mut self, sink: &mut impl FnMut(Outcome)) {
        if let Some(start) = self.start.take() {
            self.emit_without_goal(start, sink);
        }
    }

    #[inline]
    fn emit_without_goal(&mut self, item: Item, sink: &mut impl FnMut(Outcome)) {
        let line_number = item.place.line;
        let error = self.missing_goal_error.map(|error| InvalidBoard::at_line(error, line_number));
        if error.is_none() {
            self.first_line_without_goal.get_or_insert(line_number);
        }
        sink(Outcome::from_results(item.result, error.map(Err)));
    }

    fn finish(&mut self, sink: &mut impl FnMut(Outcome)) {
        self.flush_start(sink);
        if let Some(line_number) = self.first_line_without_goal
            && self.missing_goal_error.is_some()
        {
            sink(Outcome::Error { error: DocumentError::MixedGoals, line_number });
        }
    }
}

/// Boards go two by two. Once a line is as wide as a pair, no pair spans two lines.
#[derive(Clone, Debug, Default)]
struct Pairs {
    first: Option<Item>,
    is_by_line: bool,
    has_spanned_lines: bool,
}

impl Pairs {
    #[inline]
    fn push(&mut self, item: Item, sink: &mut impl FnMut(Outcome)) {
        if item.place.is_shared && self.has_spanned_lines && !self.is_by_line {
            sink(Outcome::Error { error: DocumentError::MixedPairs, line_number: item.place.line });
        }
        self.is_by_line |= item.place.is_shared;

        let Some(first) = &self.first else {
            self.first = Some(item);
            return;
        };
        let spans_lines = first.place.line != item.place.line;
        let has_same_role =
            first.role() == item.role() && matches!(item.role(), Role::Start | Role::Goal);
        if has_same_role || (self.is_by_line && spans_lines) {
            self.reject_unpaired(sink);
            self.first = Some(item);
            return;
        }
        self.has_spanned_lines |= spans_lines;
        if first.role().is_goal() || item.role() == Role::Start {
            sink(Outcome::from_results(item.result, Some(first.result)));
        } else {
            sink(Outcome::from_results(first.result, Some(item.result)));
        }
        self.first = None;
    }

    fn reject_unpaired(&mut self, sink: &mut impl FnMut(Outcome)) {
        if let Some(item) = self.first.take() {
            let unpaired = InvalidBoard::at_line(ParseError::Unpaired, item.place.line);
            sink(Outcome::Invalid(item.result.err().unwrap_or(unpaired)));
        }
    }
}

/// Detects two unknown labels in turn, such as `s =` and `g =`, which may mean start and goal in
/// any language.
#[derive(Clone, Debug, Default)]
struct Alternation {
    keys: [Option<Key>; 2],
    item_count: u64,
    is_broken: bool,
    first_line_number: u64,
}

impl Alternation {
    #[inline]
    fn push(&mut self, item: &Item) {
        self.item_count += 1;
        if self.is_broken {
            return;
        }
        if self.item_count == 1 {
            self.first_line_number = item.place.line;
        }
        let key = item.label.filter(|label| !label.role.is_goal()).map(|label| label.key);
        let [before_previous, previous] = self.keys;
        self.is_broken = key.is_none()
            || key == previous
            || (before_previous.is_some() && key != before_previous);
        self.keys = [previous, key];
    }

    fn is_alternating(&self) -> bool {
        self.item_count > 1 && !self.is_broken
    }
}
