//! Reads a program's output, which has one answer for each board in turn.

use super::error::CheckError;
use crate::args::check::CheckArgs;
use crate::args::judge::Judge;
use crate::failure::Failure;
use crate::input::{ReadError, Source, decode_utf8};

pub struct Answer<'a> {
    /// The heading or the empty line that a judge requires above the answer, if it is there.
    pub header: Option<String>,
    /// `None` after the end of the output.
    pub text: Option<&'a [u8]>,
}

impl Answer<'_> {
    /// Whether it is an empty line, or an empty row of a spreadsheet.
    fn is_empty(&self) -> bool {
        let has_text = self.text.unwrap_or_default().iter().any(|byte| !b",;\" \t".contains(byte));
        !has_text && self.header.as_ref().is_none_or(String::is_empty)
    }
}

pub struct AnswerLines {
    source: Source,
    judge: Option<Judge>,
    /// A line of a judge's output that has been read but not consumed.
    lookahead: Option<Vec<u8>>,
    /// The last answer that was taken from `lookahead`.
    current: Option<Vec<u8>>,
    /// The index of the next answer.
    next_index: u64,
    /// The number of answers before `next_index` that exist.
    found_count: u64,
}

impl AnswerLines {
    /// Returns `None` unless the options give the answers line by line.
    pub fn open(args: &CheckArgs) -> Result<Option<AnswerLines>, Failure> {
        let source = if let Some(path) = &args.answers {
            Source::open(path)?
        } else if args.judge.is_none() {
            return Ok(None);
        } else if let Some(text) = &args.answer {
            Source::from_text("--answer", text)
        } else if let [path] = args.answer_file.as_slice() {
            Source::open(path.as_ref())?
        } else {
            return Err(Failure::other(CheckError::JudgeNeedsOneOutput));
        };
        Ok(Some(AnswerLines {
            source,
            judge: args.judge,
            lookahead: None,
            current: None,
            next_index: 0,
            found_count: 0,
        }))
    }

    #[inline]
    pub fn may_block(&self) -> bool {
        !self.source.has_buffered_line()
    }

    /// Reads the answer at `index`. Those that it skips belong to invalid boards.
    #[inline]
    pub fn read_answer_at(&mut self, index: u64) -> Result<Answer<'_>, ReadError> {
        while self.next_index < index {
            self.read_answer()?;
        }
        self.read_answer()
    }

    #[inline]
    fn read_answer(&mut self) -> Result<Answer<'_>, ReadError> {
        self.next_index += 1;
        let answer = match self.judge {
            None => Answer { header: None, text: self.source.read_line()? },
            Some(judge) => {
                let header = self.read_header(judge)?;
                // A heading with no line below it has an empty answer.
                self.peek_line()?;
                self.current = self.lookahead.take_if(|line| !judge.is_heading(line));
                let text = self.current.as_deref().or(header.as_ref().map(|_| &b""[..]));
                Answer { header, text }
            }
        };
        if answer.text.is_some() {
            self.found_count += 1;
        }
        Ok(answer)
    }

    fn read_header(&mut self, judge: Judge) -> Result<Option<String>, ReadError> {
        let case_number = self.next_index;
        self.peek_line()?;
        let header = self
            .lookahead
            .take_if(|line| judge.is_heading(line) || judge.is_separator(line, case_number));
        Ok(header.map(|line| decode_utf8(line.trim_ascii_end()).into_owned()))
    }

    fn peek_line(&mut self) -> Result<(), ReadError> {
        if self.lookahead.is_none() {
            self.lookahead = self.source.read_line()?.map(<[u8]>::to_vec);
        }
        Ok(())
    }

    /// The total number of answers. Empty lines at the end count only up to `board_count`.
    pub fn count_answers(mut self, board_count: u64) -> Result<u64, ReadError> {
        let mut answer_count = self.found_count;
        loop {
            let answer = self.read_answer()?;
            if answer.text.is_none() {
                return Ok(answer_count);
            }
            if !answer.is_empty() || self.found_count <= board_count {
                answer_count = self.found_count;
            }
        }
    }
}
