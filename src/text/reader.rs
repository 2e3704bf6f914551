//! Stage 3: lines to labelled boards. All state is bounded, so the reader needs no heap.

use super::cells::{CELL_COUNT, SIDE};
use super::error::{DEFAULT_BUFFER_BYTES, InvalidBoard, ParseError};
use super::item::{Count, Event, Found, Item, Place};
use super::label::{Key, Label, Role, get_role};
use super::line::{BoardLine, Fragment, Line, parse_line};
use super::quote::Quote;
use super::rows::{Row, Rows, join_rows};
use crate::puzzle::board::Board;
use core::{fmt, mem};

/// After this many invalid grids in a row, the start of the next board is unknown.
const MAX_CONSECUTIVE_INVALID_GRIDS: u8 = 2;

/// Three lines with this many cells are a grid, valid or not.
const MIN_GRID_CELLS: usize = 7;

/// The number on a line that gives the size of a grid.
const GRID_SIZE: u64 = SIDE as u64;

type Sink<'a> = &'a mut dyn FnMut(Event);

/// Reads the boards in a text, line by line. It never returns to a line, and needs no heap.
/// [`CaseParser`](super::CaseParser) also gives each board its goal.
///
/// ```
/// use eight_tablebase::text::{Found, Reader};
///
/// let mut reader = Reader::new();
/// let mut boards = Vec::new();
/// let mut keep = |found| {
///     if let Found::Board(board, _) = found {
///         boards.push(board.to_string());
///     }
/// };
/// for line in ["Week 3", "23415x768", "Case 2:", "0 1 3", "4 2 5", "7 8 6"] {
///     reader.read_line(line.as_bytes(), &mut keep);
/// }
/// reader.finish(&mut keep);
/// assert_eq!(boards, ["23415x768", "x13425786"]);
/// ```
#[derive(Clone, Default, PartialEq)]
pub struct Reader {
    hash_is_blank: bool,
    has_judge_count: bool,
    line_number: u64,
    declared_count: Option<Count>,
    /// The first line that is not empty.
    first_text: Option<(u64, Quote)>,
    /// Whether the first case has been emitted. Titles and a count can only precede it.
    has_started: bool,
    has_several_items: bool,

    /// The partial board.
    rows: Rows,
    empty_line_count: u64,
    invalid_grid_count: u8,
    skipped_lines: Option<(u64, u64)>,

    /// The label for the next board.
    pending_label: Option<PendingLabel>,
    first_label_series: Option<Key>,
}

#[derive(Clone, Copy, PartialEq)]
struct PendingLabel {
    label: Label,
    /// Whether it is an error if another label comes before a board.
    needs_board: bool,
    /// How many labels of the same series precede this one with no board.
    repeat_count: u64,
    /// The error to report if this label, or the first of its repeats, has no board.
    missing_board: InvalidBoard,
}

impl Reader {
    /// A reader for a file, which may have titles and a count above its first board.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Reads no line as a title or a count.
    #[must_use]
    pub fn without_heading(self) -> Reader {
        Reader { has_started: true, ..self }
    }

    /// Reads `#` as the blank, and never as the start of a comment.
    #[must_use]
    pub fn without_comments(self) -> Reader {
        Reader { hash_is_blank: true, ..self }
    }

    /// Reads a leading 3 as the count that online judges write, and never as a size.
    #[must_use]
    pub fn counted(self) -> Reader {
        Reader { has_judge_count: true, ..self }
    }

    /// The number of lines read.
    pub fn lines(&self) -> u64 {
        self.line_number
    }

    /// Counts lines that the caller has read by other means.
    pub fn skip_lines(&mut self, line_count: u64) {
        self.line_number = self.line_number.saturating_add(line_count);
    }

    /// The count at the top of the text, once that is [finished](Reader::finish).
    pub fn count(&self) -> Option<Count> {
        let has_one_item = self.has_started && !self.has_several_items;
        self.declared_count.filter(|&count| !(has_one_item && self.may_be_size(count)))
    }

    /// Reads one line, given without its terminator, and reports each board that it completes.
    pub fn read_line(&mut self, text: &[u8], found: &mut dyn FnMut(Found)) {
        self.read_events(text, &mut |event| found(Found::from_event(event)));
    }

    /// Reports the partial board, if any. Call it at the end of the text.
    pub fn finish(&mut self, found: &mut dyn FnMut(Found)) {
        self.finish_events(&mut |event| found(Found::from_event(event)));
    }

    /// As [`Reader::read_line`], with labels.
    #[doc(hidden)]
    pub fn read_events(&mut self, mut text: &[u8], sink: Sink) {
        // A byte-order mark would shift the columns of the first row.
        if self.line_number == 0 {
            text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        }
        let mut buffer = None;
        let line =
            parse_line(text, self.hash_is_blank, |_| buffer.insert([0; DEFAULT_BUFFER_BYTES]));
        self.read_parsed_line(&line, text, sink);
    }

    /// Reads a `line` that was parsed from `text`.
    #[doc(hidden)]
    #[inline]
    pub fn read_parsed_line(&mut self, line: &Line, text: &[u8], sink: Sink) {
        self.skip_lines(1);
        if self.first_text.is_none() && !matches!(line, Line::Empty) {
            self.first_text = Some((self.line_number, Quote::new(text)));
        }
        match line {
            Line::Ignored => {}
            Line::Empty => self.empty_line_count += 1,
            Line::Separator => self.end_board(sink),
            Line::GoalName(goal) => self.read_goal_name(*goal, text, sink),
            Line::Text { label, is_label } => self.read_text(*label, *is_label, text, sink),
            Line::Fragment(fragment) => self.read_fragment(fragment, text, sink),
            Line::Boards(boards) => self.read_boards(boards, text, sink),
        }
    }

    /// As [`Reader::finish`], with labels.
    pub(crate) fn finish_events(&mut self, sink: Sink) {
        // With nothing below it, a number other than 0 is a truncated board and not a count.
        if matches!(&*self.rows, [row] if row.fragment.number == Some(0)) {
            self.drop_heading_numbers(None);
        }
        self.flush_rows(sink);
        let Some(pending) = self.pending_label else { return };
        let is_case_label = pending.label.role != Role::WeakGoal
            && Some(pending.label.series()) == self.first_label_series;
        if pending.needs_board || is_case_label {
            self.emit_item(Err(pending.missing_board), self.current_place(), sink);
        }
    }

    pub(crate) fn declared_count(&self) -> Option<Count> {
        self.declared_count
    }

    /// Whether `count` is the size of a grid, provided that there is only one case.
    pub(crate) fn may_be_size(&self, count: Count) -> bool {
        count.cases == GRID_SIZE && !self.has_judge_count
    }

    pub(crate) fn first_text(&self) -> Option<(u64, Quote)> {
        self.first_text
    }

    fn current_place(&self) -> Place {
        Place { line: self.line_number, is_shared: false }
    }

    fn locate_error(&self, error: ParseError, text: &[u8]) -> InvalidBoard {
        InvalidBoard { error, quote: Quote::new(text), line_number: self.line_number }
    }

    fn pending_role(&self) -> Role {
        get_role(self.pending_label.as_ref().map(|pending| pending.label))
    }

    fn set_pending_role(&mut self, role: Role) {
        if let Some(pending) = &mut self.pending_label {
            pending.label = Label::from_role(role);
        }
    }

    fn read_goal_name(&mut self, goal: Board, text: &[u8], sink: Sink) {
        if self.pending_role().is_goal() && self.rows.is_empty() {
            self.set_pending_role(Role::Goal);
            self.emit_item(Ok(goal), self.current_place(), sink);
        } else {
            self.read_text(Label::from_role(Role::Ambiguous), true, text, sink);
        }
    }

    fn read_text(&mut self, label: Label, is_label: bool, text: &[u8], sink: Sink) {
        self.end_board(sink);
        if is_label || label.role == Role::Ambiguous || label.has_index() {
            self.push_label(label, text, sink);
            if let Some(pending) = &mut self.pending_label {
                pending.needs_board &= is_label;
            }
        }
        let needs_board = self.pending_label.is_some_and(|pending| pending.needs_board);
        if !is_label && (self.has_started || needs_board) {
            self.emit_item(
                Err(self.locate_error(ParseError::Words, text)),
                self.current_place(),
                sink,
            );
        }
    }

    #[inline]
    fn read_boards(&mut self, boards: &BoardLine, text: &[u8], sink: Sink) {
        self.end_board(sink);
        // The label was a header such as `board goal`.
        if boards.count > 1 && self.pending_role().is_goal() {
            self.set_pending_role(Role::Ambiguous);
        }
        let place = Place { line: self.line_number, is_shared: boards.is_pair_width };
        // Each board may quote the line, and must not trim it again.
        let text = if boards.count > 1 { text.trim_ascii() } else { text };
        boards.for_each(|board| {
            if let Some(label) = board.label {
                self.push_inline_label(label, text, sink);
            }
            let result = board.result.map_err(|error| self.locate_error(error, text));
            self.emit_item(result, place, sink);
        });
    }

    /// Below `# Goal`, a label such as `goal =` or `np.array(` adds nothing.
    fn push_inline_label(&mut self, label: Label, text: &[u8], sink: Sink) {
        if let Some(PendingLabel { label: above, .. }) = self.pending_label
            && (above.role == Role::Start || above.role.is_goal())
        {
            let is_generic = matches!(label.role, Role::None | Role::Board)
                && !label.has_index()
                && !above.has_index();
            if is_generic || label.role == above.role {
                return;
            }
        }
        self.push_label(label, text, sink);
    }

    fn push_label(&mut self, label: Label, text: &[u8], sink: Sink) {
        if let Some(previous) = self.pending_label
            && previous.needs_board
        {
            self.emit_item(Err(previous.missing_board), self.current_place(), sink);
        }
        let mut pending = PendingLabel {
            label,
            needs_board: matches!(label.role, Role::Start | Role::Goal | Role::Ambiguous),
            repeat_count: 0,
            missing_board: self.locate_error(ParseError::MissingBoard, text),
        };
        let is_case_label = label.has_index() || self.first_label_series == Some(Key::EMPTY);
        if let Some(previous) = self.pending_label
            && is_case_label
            && previous.label.series() == label.series()
            && previous.label.role == label.role
        {
            pending.repeat_count = previous.repeat_count + 1;
            pending.missing_board = previous.missing_board;
        }
        self.pending_label = Some(pending);
    }

    /// Reports a board with the pending label.
    #[inline]
    fn emit_item(&mut self, result: Result<Board, InvalidBoard>, place: Place, sink: Sink) {
        let mut label = None;
        if let Some(pending) = &self.pending_label {
            label = Some(pending.label);
            // Of consecutive labels of one series, all but the last are cases that have no board.
            for _ in 0..pending.repeat_count {
                let place = Place { is_shared: false, ..place };
                sink(Event::Item(Item { result: Err(pending.missing_board), label, place }));
                self.has_several_items = true;
            }
            if !self.has_started {
                self.first_label_series = Some(pending.label.series());
            }
        }
        self.pending_label = None;
        self.has_several_items |= self.has_started;
        // Titles and a count may still follow a goal at the top.
        self.has_started |= get_role(label) != Role::Goal;
        sink(Event::Item(Item { result, label, place }));
    }

    fn read_fragment(&mut self, fragment: &Fragment, text: &[u8], sink: Sink) {
        let row = Row {
            fragment: *fragment,
            quote: Quote::new(text),
            line_number: self.line_number,
            empty_lines_above: self.empty_line_count,
        };
        if let Some(label) = fragment.label
            && (label.role != Role::None || self.rows.is_empty())
        {
            self.end_board(sink);
            self.push_inline_label(label, text, sink);
        }
        self.empty_line_count = 0;
        if self.invalid_grid_count >= MAX_CONSECUTIVE_INVALID_GRIDS && row.empty_lines_above == 0 {
            let first = self.skipped_lines.map_or(self.line_number, |(first, _)| first);
            self.skipped_lines = Some((first, self.line_number));
            return;
        }
        self.report_skipped_lines(sink);
        if row.empty_lines_above > 0 && self.rows.is_empty() {
            self.invalid_grid_count = 0;
        }
        if fragment.cells.len() > 1 {
            self.drop_heading_numbers(Some(fragment));
        }
        self.split_at_uneven_gap(row.empty_lines_above, sink);
        self.rows.push(row);
        if self.is_board_complete() {
            self.emit_rows(self.rows.len(), sink);
        }
    }

    fn report_skipped_lines(&mut self, sink: Sink) {
        if let Some((first, last)) = mem::take(&mut self.skipped_lines) {
            sink(Event::Skipped(first, last));
        }
    }

    /// Removes a count and a size from `rows`, once the next line shows that they are not tiles.
    fn drop_heading_numbers(&mut self, next_row: Option<&Fragment>) {
        let ([last] | [_, last]) = &*self.rows else { return };
        if self.rows.iter().any(|row| row.fragment.number.is_none()) {
            return;
        }
        let needs_count = self.has_judge_count && self.declared_count.is_none();
        // `123` above `456` is the first row of a grid.
        let cells = last.fragment.cells;
        let is_first_row = cells.len() == SIDE && !cells.has_repeated_value() && !needs_count;
        if is_first_row && next_row.is_some_and(|row| row.token_count == 1) {
            return;
        }
        let must_be_count = self.rows.len() == 1 && needs_count;
        let may_be_size = self.has_started || (next_row.is_some() && !must_be_count);
        if last.fragment.number == Some(GRID_SIZE) && may_be_size {
            self.rows.pop();
        }
        if let [row] = &*self.rows
            && !self.has_started
            && self.declared_count.is_none()
        {
            self.declared_count =
                row.fragment.number.map(|cases| Count { cases, line: row.line_number });
            self.rows.pop();
        }
    }

    /// The rows of one board are evenly spaced, so the wider of two gaps lies between boards.
    fn split_at_uneven_gap(&mut self, gap: u64, sink: Sink) {
        let [first, .., last] = &*self.rows else { return };
        let is_packed =
            self.has_started && first.empty_lines_above == 0 && self.invalid_grid_count == 0;
        if is_packed || gap == last.empty_lines_above {
            return;
        }
        let is_wider = gap > last.empty_lines_above;
        let row_count = if is_wider { self.rows.len() } else { self.rows.len() - 1 };
        self.emit_rows(row_count, sink);
        self.invalid_grid_count = 0;
    }

    fn is_board_complete(&self) -> bool {
        let cell_count: usize = self.rows.iter().map(|row| row.fragment.cells.len()).sum();
        if self.may_be_sized_column() {
            return cell_count > CELL_COUNT;
        }
        cell_count >= CELL_COUNT || (self.rows.len() == SIDE && cell_count >= MIN_GRID_CELLS)
    }

    /// Whether there is one tile a line, and the first line is a 3 that may be the size.
    fn may_be_sized_column(&self) -> bool {
        !self.has_started
            && self.rows.first().is_some_and(|row| row.fragment.number == Some(GRID_SIZE))
            && self.rows.iter().all(|row| row.fragment.cells.len() == 1)
    }

    /// Reports the first `row_count` rows as one board.
    fn emit_rows(&mut self, mut row_count: usize, sink: Sink) {
        if row_count > CELL_COUNT {
            let has_size =
                join_rows(&self.rows[1..]).is_ok() || join_rows(&self.rows[..CELL_COUNT]).is_err();
            if has_size {
                self.rows.remove_first(1);
            }
            row_count = CELL_COUNT;
        }
        let rows = &self.rows[..row_count];
        let Some(line_number) = rows.first().map(|row| row.line_number) else { return };
        let result = join_rows(rows).map_err(|error| {
            let quote = Quote::join(rows.iter().map(|row| &row.quote));
            InvalidBoard { error, quote, line_number }
        });
        self.rows.remove_first(row_count);
        self.invalid_grid_count =
            if result.is_ok() { 0 } else { self.invalid_grid_count.saturating_add(1) };
        self.emit_item(result, Place { line: line_number, is_shared: false }, sink);
    }

    /// Ends the partial board at a line that cannot continue it.
    #[inline]
    fn end_board(&mut self, sink: Sink) {
        if !self.rows.is_empty() {
            self.drop_heading_numbers(None);
        }
        self.flush_rows(sink);
    }

    #[inline]
    fn flush_rows(&mut self, sink: Sink) {
        self.report_skipped_lines(sink);
        if !self.rows.is_empty() {
            self.emit_rows(self.rows.len(), sink);
        }
        self.invalid_grid_count = 0;
        self.empty_line_count = 0;
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line_number", &self.line_number).finish_non_exhaustive()
    }
}
