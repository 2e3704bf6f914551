//! Reads text with the library's parser, and with a [`Pattern`] while the layout repeats.

use super::error::InputErrorKind;
use super::options::ReadOptions;
use super::pattern::{MAX_MATCH_COUNT, Pattern};
use super::queue::CaseQueue;
use super::source::{Progress, Source, split_line};
use crate::batch::{Case, MAX_BATCH_LEN};
use eight_tablebase::Board;
use eight_tablebase::ParseError;
use eight_tablebase::text::internal::{Event, GoalAssigner, Item, Line, parse_line};
use eight_tablebase::text::{Outcome, Place, Reader};

/// A pattern that matches more boards than this at once saves more time than learning it takes.
const MIN_USEFUL_MATCH_COUNT: usize = 16;
/// While no pattern is useful, the interval between attempts to learn one doubles up to this.
const MAX_LEARNING_INTERVAL: u64 = 4096;
/// An invalid board wastes the work on those after it, so a pattern starts with few at a time.
const MIN_MATCH_LIMIT: usize = 8;
const MATCH_LIMIT_GROWTH_FACTOR: usize = 4;

const _: () = assert!(MAX_BATCH_LEN <= MAX_MATCH_COUNT);

pub struct TextReader {
    reader: Reader,
    assigner: GoalAssigner,
    hash_is_blank: bool,
    /// Holds a line that has to be normalized.
    line_buffer: Vec<u8>,
    /// The pattern that matched the last board.
    pattern: Option<Pattern>,
    match_limit: usize,
    /// The boards that `reader` has read since a pattern was last useful.
    miss_count: u64,
}

impl TextReader {
    pub fn new(options: &ReadOptions) -> TextReader {
        let mut reader = Reader::new();
        if options.has_judge_count {
            reader = reader.counted();
        }
        if options.hash_is_blank {
            reader = reader.without_comments();
        }
        TextReader {
            reader,
            assigner: GoalAssigner::new(options.pairs, options.goal),
            hash_is_blank: options.hash_is_blank,
            line_buffer: Vec::new(),
            pattern: None,
            match_limit: MIN_MATCH_LIMIT,
            miss_count: 0,
        }
    }

    /// Reads no line as a title or a count.
    pub fn without_heading(self) -> TextReader {
        TextReader { reader: self.reader.without_heading(), ..self }
    }

    /// The number of lines read.
    pub fn line_count(&self) -> u64 {
        self.reader.lines()
    }

    /// Queues cases until a batch is complete or the buffered lines are used.
    pub fn read_cases(&mut self, source: &mut Source, queue: &mut CaseQueue) -> Progress {
        let lines = source.buffered_lines();
        if lines.is_empty() {
            if source.has_ended() {
                self.finish(&mut |outcome| push_outcome(outcome, queue));
            }
            return source.request_input();
        }
        let mut rest = lines;
        while !rest.is_empty() && !queue.has_closed_batch() {
            rest = match self.pattern.take() {
                Some(pattern) => self.read_by_pattern(pattern, rest, queue),
                None => self.read_to_next_board(rest, queue),
            };
        }
        source.consume_to_line(lines.len() - rest.len(), self.reader.lines() + 1);
        Progress::Continue
    }

    /// Reads lines up to the end of a valid board, and tries to learn its layout. Returns the rest.
    #[inline]
    fn read_to_next_board<'a>(&mut self, lines: &'a [u8], queue: &mut CaseQueue) -> &'a [u8] {
        let mut rest = lines;
        while let Some((line, after)) = split_line(rest) {
            rest = after;
            if let Some(board) = self.read_line(line, &mut |outcome| push_outcome(outcome, queue)) {
                self.miss_count += 1;
                if self.miss_count.is_power_of_two()
                    || self.miss_count.is_multiple_of(MAX_LEARNING_INTERVAL)
                {
                    let example = &lines[..lines.len() - rest.len()];
                    self.pattern = Pattern::learn(example, rest, board, &self.reader);
                    self.match_limit = MIN_MATCH_LIMIT;
                }
                break;
            }
            if queue.has_closed_batch() {
                break;
            }
        }
        rest
    }

    /// Reads the boards that match `pattern`, and keeps it if there are any. Returns the rest.
    fn read_by_pattern<'a>(
        &mut self,
        pattern: Pattern,
        lines: &'a [u8],
        queue: &mut CaseQueue,
    ) -> &'a [u8] {
        let mut buffer = [Board::STANDARD; MAX_BATCH_LEN];
        let (boards, rest) = pattern.match_boards(lines, &mut buffer[..self.match_limit]);
        if boards.is_empty() {
            return lines;
        }
        if self.assigner.skip_plain_cases(pattern.label, boards.len() as u64) {
            queue.push_boards(boards);
        } else {
            let mut place =
                Place { line: self.reader.lines() + pattern.board_line, is_shared: false };
            for &board in boards {
                let item = Item { result: Ok(board), label: pattern.label, place };
                self.assigner
                    .push_event(Event::Item(item), &mut |outcome| push_outcome(outcome, queue));
                place.line += pattern.line_count;
            }
        }
        self.reader.skip_lines(boards.len() as u64 * pattern.line_count);
        if boards.len() > MIN_USEFUL_MATCH_COUNT {
            self.miss_count = 0;
        }
        self.match_limit = MAX_BATCH_LEN.min(MATCH_LIMIT_GROWTH_FACTOR * self.match_limit);
        self.pattern = Some(pattern);
        rest
    }

    /// Returns the last valid board that the line completed.
    #[inline]
    pub fn read_line(&mut self, text: &[u8], sink: &mut impl FnMut(Outcome)) -> Option<Board> {
        let line = parse_line(text, self.hash_is_blank, |len| {
            self.line_buffer.resize(len, 0);
            &mut self.line_buffer
        });
        let mut last_board = None;
        self.reader.read_parsed_line(&line, text, &mut |event| {
            if let Event::Item(Item { result: Ok(board), .. }) = event {
                last_board = Some(board);
            }
            self.assigner.push_event(event, sink);
        });
        last_board
    }

    /// Reads `text` as an invalid board, whatever it holds.
    pub fn reject_line(&mut self, text: &[u8], error: ParseError, sink: &mut impl FnMut(Outcome)) {
        let line = Line::from_error(error);
        self.reader
            .read_parsed_line(&line, text, &mut |event| self.assigner.push_event(event, sink));
    }

    /// Queues the cases that wait for more lines, when reading stops early.
    pub fn flush_pending_cases(&mut self, queue: &mut CaseQueue) {
        self.finish(&mut |outcome| {
            if !matches!(outcome, Outcome::Error { .. }) {
                push_outcome(outcome, queue);
            }
        });
    }

    pub fn finish(&mut self, sink: &mut dyn FnMut(Outcome)) {
        self.assigner.finish(&mut self.reader, sink);
    }
}

#[inline(always)]
pub fn push_outcome(outcome: Outcome, queue: &mut CaseQueue) {
    match outcome {
        Outcome::Case { board, goal } => queue.push_case(Case::new(board, goal)),
        Outcome::Invalid(invalid) => {
            queue.push_invalid(invalid.line_number, InputErrorKind::InvalidText(invalid), None);
        }
        Outcome::Error { error, line_number } => {
            queue.push_message(line_number, InputErrorKind::Document(error));
        }
    }
}
