//! A line with one or more whole boards.

use crate::puzzle::board::Board;
use crate::text::error::ParseError;
use crate::text::label::{Label, Role, classify_comment, get_role};

/// A board of a line, with the label that the line gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineBoard {
    /// The label in front of the board, or in a comment after it.
    pub label: Option<Label>,
    /// The board, or why it is invalid.
    pub result: Result<Board, ParseError>,
}

/// The text of a line, and the function that finds its boards.
#[derive(Clone, Copy, Debug)]
pub(super) enum BoardSource<'a> {
    Raw(&'a [u8], fn(&[u8], &mut dyn FnMut(LineBoard))),
    Normalized(&'a str, fn(&str, &mut dyn FnMut(LineBoard))),
}

impl BoardSource<'_> {
    fn visit_boards(self, visit: &mut dyn FnMut(LineBoard)) {
        match self {
            BoardSource::Raw(line, parse) => parse(line, visit),
            BoardSource::Normalized(line, parse) => parse(line, visit),
        }
    }
}

/// The boards of a line. There is no heap, so any after the first two are parsed again on demand.
#[derive(Clone, Copy, Debug)]
pub struct BoardLine<'a> {
    /// The first board.
    pub first: LineBoard,
    pub(super) second: Option<LineBoard>,
    /// The number of boards.
    pub count: usize,
    /// Whether the line holds two boards, or is too long to be meant as one.
    pub(crate) is_pair_width: bool,
    source: Option<BoardSource<'a>>,
}

impl<'a> BoardLine<'a> {
    pub(super) fn from_board(label: Option<Label>, result: Result<Board, ParseError>) -> Self {
        let first = LineBoard { label, result };
        BoardLine { first, second: None, count: 1, is_pair_width: false, source: None }
    }

    /// Adds the next board of `source`.
    #[inline]
    pub(super) fn push(&mut self, board: LineBoard, source: BoardSource<'a>) {
        self.second.get_or_insert(board);
        self.count += 1;
        self.is_pair_width = true;
        self.source = Some(source);
    }

    /// As [`BoardLine::push`], but `board` may be the first.
    pub(super) fn push_or_start(
        boards: &mut Option<Self>,
        board: LineBoard,
        source: BoardSource<'a>,
    ) {
        match boards {
            Some(boards) => boards.push(board, source),
            None => *boards = Some(BoardLine::from_board(board.label, board.result)),
        }
    }

    /// A comment such as `# start` labels the only board of its line, unless that has a role already.
    pub(super) fn apply_comment(&mut self, comment: &str) {
        if self.count > 1 || get_role(self.first.label) != Role::None {
            return;
        }
        let role = classify_comment(comment);
        if role != Role::None {
            self.first.label = Some(Label::from_role(role));
        }
    }

    #[inline]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(LineBoard)) {
        const STORED_COUNT: usize = 2;
        visit(self.first);
        if let Some(second) = self.second {
            visit(second);
        }
        if self.count <= STORED_COUNT {
            return;
        }
        let mut index = 0;
        let visit_rest = &mut |board| {
            if index >= STORED_COUNT {
                visit(board);
            }
            index += 1;
        };
        if let Some(source) = self.source {
            source.visit_boards(visit_rest);
        }
    }
}
