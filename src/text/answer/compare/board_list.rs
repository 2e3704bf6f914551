//! Plays a list of boards as moves, and skips the boards that only echo the question.

use super::playback::Candidate;
use super::question::Question;
use crate::puzzle::board::Board;
use crate::solver::check::Replay;
use crate::text::answer::classify::{Content, LabelKind, Statement};
use crate::text::answer::finding::Finding;
use crate::text::cells::has_many_tiles;
use crate::text::label::{Role, classify_label};
use crate::text::{item::Found, reader::Reader};

/// Longer text above a board is prose, and is not its label.
const MAX_LABEL_BYTES: usize = 200;

pub(crate) struct BoardList<'a> {
    reader: Reader,
    pending: Pending,
    pub path: BoardPath<'a>,
}

/// The lines that the reader holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pending {
    Nothing,
    SingleCells,
    Rows,
}

impl<'a> BoardList<'a> {
    pub(crate) fn new(question: Question) -> BoardList<'a> {
        BoardList {
            reader: create_reader(),
            pending: Pending::Nothing,
            path: BoardPath::new(question),
        }
    }

    /// Reads the statement's cells. Any other text ends a grid, and may label the next board.
    pub(crate) fn push_statement(&mut self, statement: &Statement<'a>) {
        let has_label = statement.label != LabelKind::None;
        match statement.content {
            // These may stand between the rows of a grid.
            Content::Blank | Content::Scalar => {}
            Content::Cells(cells) => {
                if has_label {
                    self.flush();
                    self.path.label = &statement.text[..statement.text.len() - cells.len()];
                }
                self.push_cells(cells);
            }
            Content::SingleCell | Content::Null if !has_label => {
                self.push_single_cell(statement.text);
            }
            _ => {
                self.flush();
                self.path.label = statement.text;
            }
        }
    }

    pub(crate) fn finish(&mut self) {
        self.flush();
        self.path.check_earlier_list();
    }

    /// Reads whole boards, or a row of a grid.
    fn push_cells(&mut self, text: &str) {
        // Numbers above a grid are its size or a length.
        if self.pending == Pending::SingleCells {
            self.flush();
        }
        self.read_line(text, Pending::Rows);
    }

    /// Reads a line that may be a number, or a tile of a board with one on each line.
    fn push_single_cell(&mut self, text: &str) {
        if self.pending == Pending::Rows {
            self.flush();
        }
        self.read_line(text, Pending::SingleCells);
    }

    fn read_line(&mut self, text: &str, pending: Pending) {
        self.pending = pending;
        self.reader.read_line(text.as_bytes(), &mut |found| self.path.push_found(found));
    }

    /// Ends any grid in progress.
    fn flush(&mut self) {
        if self.pending != Pending::Nothing {
            self.reader.finish(&mut |found| self.path.push_found(found));
            self.reader = create_reader();
            self.pending = Pending::Nothing;
        }
    }
}

fn create_reader() -> Reader {
    Reader::new().without_heading()
}

pub(crate) struct BoardPath<'a> {
    question: Question,
    /// The text above the next board.
    label: &'a str,
    forward: Replay,
    /// The same boards, played from the goal.
    backward: Replay,
    /// The steps in `forward`. In the multi-tile metric, one step may be two moves.
    step_count: usize,
    previous: Option<Board>,
    /// The boards that have been read, echoes included.
    pub(crate) board_count: usize,
    /// Whether a board is neither the start nor the goal.
    pub(super) has_inner_board: bool,
    /// Whether a board follows itself, as an echo or as a move that changes nothing.
    pub(super) has_repeated_board: bool,
    /// A list that reached the goal before the boards started again.
    earlier_list: Option<Replay>,
    pub(crate) error: Option<Finding>,
}

impl<'a> BoardPath<'a> {
    fn new(question: Question) -> BoardPath<'a> {
        BoardPath {
            question,
            label: "",
            forward: Replay::new(question.start),
            backward: Replay::new(question.goal),
            step_count: 0,
            previous: None,
            board_count: 0,
            has_inner_board: false,
            has_repeated_board: false,
            earlier_list: None,
            error: None,
        }
    }

    fn push_found(&mut self, found: Found) {
        match found {
            Found::Board(board, _) => self.push_board(board),
            Found::Bad(error, quote, _) if has_many_tiles(quote.text()) => {
                self.error.get_or_insert(Finding::BadBoard(quote, error));
            }
            // Numbers that were not meant as a board.
            _ => {}
        }
    }

    fn push_board(&mut self, board: Board) {
        let Question { start, goal, metric, .. } = self.question;
        self.board_count += 1;
        let label = core::mem::take(&mut self.label);
        if self.is_goal_echo(board, label) {
            return;
        }
        if self.previous.is_some() || board != goal {
            self.backward.play_board(board, self.board_count, metric);
        }
        let previous = self.previous.replace(board);
        let is_first_inner = !self.has_inner_board && board != start && board != goal;
        if board == start && !self.has_inner_board {
            return self.restart();
        }
        if board == start && self.forward.reaches(goal) && !self.is_adjacent(board) {
            self.check_earlier_list();
            self.earlier_list = Some(self.forward);
            return self.restart();
        }
        // The goal was printed above the list.
        if is_first_inner && self.forward.illegal.is_some() {
            self.restart();
        }
        self.has_inner_board |= is_first_inner;
        self.has_repeated_board |= previous == Some(board);
        self.step_count += 1;
        self.forward.play_board(board, self.step_count, metric);
    }

    /// A board that is labelled as the goal is a step only at the end of a list that lacks it.
    fn is_goal_echo(&self, board: Board, label: &str) -> bool {
        let may_be_echo = self.step_count == 0
            || [Some(board), Some(self.question.goal)].contains(&self.previous);
        if !may_be_echo || label.len() > MAX_LABEL_BYTES {
            return false;
        }
        // `Solved:` and `Path to goal:` may also stand above the first step of a list.
        let is_first_step = self.step_count == 0 && self.is_adjacent(board);
        match classify_label(label) {
            Role::Goal | Role::WeakGoal => board == self.question.goal || !is_first_step,
            Role::Ambiguous => self.step_count > 0,
            _ => false,
        }
    }

    fn is_adjacent(&self, board: Board) -> bool {
        let mut replay = self.forward;
        replay.play_board(board, self.step_count, self.question.metric);
        replay.illegal.is_none()
    }

    fn restart(&mut self) {
        self.forward = Replay::new(self.question.start);
        self.step_count = 0;
    }

    fn check_earlier_list(&mut self) {
        if self.step_count > 0 && self.earlier_list.is_some_and(|list| list != self.forward) {
            self.error.get_or_insert(Finding::TwoAnswers);
        }
    }

    /// The list as moves, unless the boards only echo the start of an unsolved question.
    pub(crate) fn to_candidate(&self) -> Option<Candidate> {
        let is_solved_already =
            self.previous.is_some() && self.question.start == self.question.goal;
        let replay = match self.earlier_list {
            Some(list) => list,
            None if self.step_count > 0 || is_solved_already => self.forward,
            None => return None,
        };
        Some(Candidate::new(self.question, replay, &[self.backward]))
    }
}
