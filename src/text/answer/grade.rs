//! Stage 4: grades the answer that a person, a program or a model wrote.

use super::compare::compare_statements;
use super::compare::{Answer, Candidate, Playback, Question, Report, StatedLengths};
use super::finding::{Finding, Remedy};
use super::select::{Selection, select_answer, strip_reasoning};
use crate::puzzle::{board::Board, metric::Metric, moves::Move};
use crate::solver::Solver;
use crate::solver::check::{Mark, Replay, Step, Verdict};
use crate::text::cells::SUBSTITUTE;
use crate::text::error::DEFAULT_BUFFER_BYTES;
use crate::text::{notation::Notation, quote::Quote};
use core::fmt;

/// A longer text with no answer is not parsed again to see whether it is a list of tiles.
const MAX_TILE_HINT_BYTES: usize = 1024;

/// Parses answers and grades them, as `eight check` does. An answer is moves, a list of boards, or
/// a claim of "unsolvable", with or without labels. A text with two readings is
/// [`Mark::Unreadable`].
///
/// ```
/// use eight_tablebase::{Board, Grader, Mark};
///
/// let grade = Grader::default().grade("x13425786".parse()?, Board::STANDARD, b"path: ['Right', 'Down']");
/// assert_eq!((grade.mark(), grade.length(), grade.left()), (Mark::Unfinished, Some(2), Some(2)));
/// assert_eq!(grade.to_string(), "unfinished: ends 2 moves from the goal");
/// # Ok::<(), eight_tablebase::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grader {
    /// How the moves are written. Lists of boards are accepted in every notation.
    pub notation: Notation,
    /// Whether a length with no moves is an answer. It proves nothing, so by default it is not.
    pub lengths: bool,
}

/// The result of a [`Grader`]. It is displayed as the mark, a colon and the detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    finding: Finding,
    length: Option<usize>,
    end: Option<Board>,
    remedy: Option<Remedy>,
    has_remarks: bool,
}

/// A question, and the means to grade its answers.
struct Case<'a> {
    question: Question,
    shortest: Option<usize>,
    /// The distance to the goal. It is passed in, so that one metric links none of the other's tables.
    distance: &'a dyn Fn(Board) -> Option<usize>,
}

impl Grader {
    /// Grades `answer` as a way from `start` to `goal`.
    ///
    /// An answer of up to 4,096 bytes may have invalid UTF-8. Pass a longer one through
    /// `String::from_utf8_lossy`, or it is unreadable.
    pub fn grade(&self, start: Board, goal: Board, answer: &[u8]) -> Grade {
        self.grade_knowing(start, goal, Solver::new(goal).distance(start), answer)
    }

    /// As [`grade`](Grader::grade), where `shortest` is the known distance from `start` to `goal`.
    #[inline]
    pub fn grade_knowing(
        &self,
        start: Board,
        goal: Board,
        shortest: Option<usize>,
        answer: &[u8],
    ) -> Grade {
        let question = Question { start, goal, notation: self.notation, metric: Metric::Single };
        let distance = &|board| Solver::new(goal).distance(board);
        self.grade_bytes(&Case { question, shortest, distance }, answer)
    }

    /// As [`grade`](Grader::grade), in the multi-tile metric. Boards one push apart are one step.
    pub fn grade_multi(&self, start: Board, goal: Board, answer: &[u8]) -> Grade {
        let question = Question { start, goal, notation: self.notation, metric: Metric::Multi };
        let distance = &|board| Metric::Multi.distance(board, goal);
        self.grade_bytes(&Case { question, shortest: distance(start), distance }, answer)
    }

    #[inline(always)]
    fn grade_bytes(&self, case: &Case<'_>, answer: &[u8]) -> Grade {
        // Nearly every answer in a large file is letters and nothing else.
        let Some(replay) = play_letters(case.question, answer) else {
            return self.grade_text(case, answer);
        };
        let mut grade = case.grade_replay(&replay);
        if !grade.mark().is_solved() {
            grade.remedy = find_letters_remedy(case.question, answer);
        }
        grade
    }

    #[inline(never)]
    fn grade_text(&self, case: &Case<'_>, answer: &[u8]) -> Grade {
        let mut buffer = None;
        let Some(text) = decode(answer, &mut buffer) else {
            return Grade::from_finding(Finding::NoAnswer(Quote::new(answer)));
        };
        let Some(reply) = strip_reasoning(text) else {
            return Grade::from_finding(Finding::UnclosedReasoning);
        };
        let Question { start, goal, notation, .. } = case.question;
        let selection = select_answer(reply, notation);
        if selection.text.trim().is_empty() {
            let is_only_reasoning = reply.len() < text.len() && reply.trim().is_empty();
            let is_solution = start == goal && !is_only_reasoning;
            return if is_solution {
                case.grade_replay(&Replay::new(start))
            } else {
                Grade::MISSING
            };
        }
        let report = read_report(case.question, selection);
        let mut grade = self.grade_report(case, &report, selection.text);
        grade.has_remarks = report.has_remarks;
        if !grade.mark().is_solved() {
            grade.remedy = find_remedy(case.question, &report, grade.finding, selection);
        }
        grade
    }

    fn grade_report(&self, case: &Case<'_>, report: &Report, text: &str) -> Grade {
        if let Some(error) = report.error {
            return Grade::from_finding(error);
        }
        let lengths = &report.lengths;
        match report.answer {
            Answer::Moves(Candidate { replay, .. }) => {
                let grade = case.grade_replay(&replay);
                if report.has_other_reading && !grade.mark().is_solved() {
                    return Grade::from_finding(Finding::TwoReadings);
                }
                self.check_lengths(grade, lengths)
            }
            // Programs that find no solution often print a cost of 0.
            Answer::Unsolvable
                if lengths.merge_exact_counts().is_some_and(|bounds| bounds.max > 0) =>
            {
                Grade::from_finding(Finding::TwoAnswers)
            }
            Answer::Unsolvable => {
                Grade::from_finding(Finding::Verdict(Verdict::on_unsolvable(case.shortest)))
            }
            Answer::Absent => {
                match lengths.merge_exact_counts().or(lengths.loose).or(lengths.prose) {
                    Some(bounds) if !report.has_failure => {
                        self.grade_length(case, bounds.to_single_value())
                    }
                    _ => Grade::from_finding(Finding::NoAnswer(Quote::new(text.as_bytes()))),
                }
            }
        }
    }

    /// Compares the lengths that the text states with the length of its moves.
    fn check_lengths(&self, grade: Grade, lengths: &StatedLengths) -> Grade {
        let actual = grade.length;
        // With two different counts of moves or costs, one of them is about something else.
        if lengths
            .move_count
            .or(lengths.cost)
            .is_some_and(|counts| counts.to_single_value().is_none() && counts.has_end(actual))
        {
            return Grade::from_finding(Finding::TwoLengths);
        }
        let checked_bounds =
            lengths.merge_exact_counts().or(lengths.loose.filter(|_| self.lengths));
        if let Some(stated) = checked_bounds.and_then(|bounds| bounds.find_other(actual)) {
            return Grade {
                finding: Finding::WrongLength { stated: Some(stated), actual },
                ..grade
            };
        }
        let has_other_count =
            lengths.prose.is_some_and(|bounds| bounds.find_other(actual).is_some());
        if has_other_count && checked_bounds.is_none() && grade.mark().is_solved() {
            return Grade::from_finding(Finding::TwoLengths);
        }
        grade
    }

    /// Grades an answer that has no moves. `length` is `None` if it states several.
    fn grade_length(&self, case: &Case<'_>, length: Option<usize>) -> Grade {
        let finding = if !self.lengths {
            return Grade::from_finding(Finding::OnlyLength);
        } else if length.is_none() {
            Finding::TwoLengths
        } else if length == case.shortest {
            Finding::Verdict(Verdict::Optimal { shortest: case.shortest })
        } else {
            Finding::WrongLength { stated: length, actual: case.shortest }
        };
        Grade { length, ..Grade::from_finding(finding) }
    }
}

impl Case<'_> {
    #[inline(always)]
    fn grade_replay(&self, replay: &Replay) -> Grade {
        let Question { goal, metric, .. } = self.question;
        let verdict = replay.to_verdict(metric, goal, self.shortest, self.distance);
        let end = match verdict {
            Verdict::Illegal { .. } => None,
            Verdict::Unfinished { .. } => Some(replay.board()),
            _ => Some(goal),
        };
        Grade {
            length: Some(replay.length(metric)),
            end,
            ..Grade::from_finding(Finding::Verdict(verdict))
        }
    }
}

/// Returns `None` unless `answer` is one or more letters, in a notation that has directions.
#[inline(always)]
fn play_letters(question: Question, answer: &[u8]) -> Option<Replay> {
    let is_inverted = match question.notation {
        Notation::Blank | Notation::Words => false,
        Notation::Tile => true,
        Notation::Numbers | Notation::States => return None,
    };
    let mut replay = Replay::new(question.start);
    for &letter in answer {
        let direction = Move::from_letter(letter.into())?;
        replay.play(Step::Blank(if is_inverted { direction.opposite() } else { direction }));
    }
    (!answer.is_empty()).then_some(replay)
}

#[cold]
fn find_letters_remedy(question: Question, letters: &[u8]) -> Option<Remedy> {
    let mut playback = Playback::new(question);
    for direction in letters.iter().filter_map(|&letter| Move::from_letter(letter.into())) {
        playback.play(Step::Blank(direction), 1);
    }
    playback.to_candidate().remedy
}

/// Replaces invalid UTF-8, unless `bytes` has some and does not fit in `buffer`.
fn decode<'a>(
    bytes: &'a [u8],
    buffer: &'a mut Option<[u8; DEFAULT_BUFFER_BYTES]>,
) -> Option<&'a str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Some(text);
    }
    let copy = buffer.insert([SUBSTITUTE as u8; DEFAULT_BUFFER_BYTES]).get_mut(..bytes.len())?;
    let mut offset = 0;
    for chunk in bytes.utf8_chunks() {
        let valid = chunk.valid().as_bytes();
        copy[offset..][..valid.len()].copy_from_slice(valid);
        offset += valid.len() + chunk.invalid().len();
    }
    str::from_utf8(copy).ok()
}

fn read_report(question: Question, selection: Selection<'_>) -> Report {
    if question.notation != Notation::Numbers {
        return compare_statements(question, selection);
    }
    // The rows of a grid look like tiles, so a list of boards takes precedence.
    let as_boards =
        compare_statements(Question { notation: Notation::States, ..question }, selection);
    if as_boards.has_inner_board {
        return as_boards;
    }
    compare_statements(question, Selection { text: strip_tile_count(selection.text), ..selection })
}

/// In `4` above `1 2 5 6`, the first line counts the tiles of the second.
fn strip_tile_count(text: &str) -> &str {
    let Some((first_line, tiles)) = text.trim().split_once('\n') else { return text };
    let tile_count = tiles.bytes().filter(u8::is_ascii_digit).count();
    let is_count = tile_count > 1 && first_line.trim().parse() == Ok(tile_count);
    if is_count && !tiles.contains('\n') { tiles } else { text }
}

#[cold]
fn find_remedy(
    question: Question,
    report: &Report,
    finding: Finding,
    selection: Selection<'_>,
) -> Option<Remedy> {
    match (finding, report.answer) {
        (Finding::Unclear(_) | Finding::ForeignLabel(_), _) => Some(Remedy::Extract),
        (_, Answer::Absent) if solves_as_tiles(question, selection) => {
            Some(Remedy::Notation(Notation::Numbers))
        }
        (Finding::OnlyLength, _) => Some(Remedy::Lengths),
        (_, Answer::Moves(candidate))
            if matches!(report.error, None | Some(Finding::WrongNotation)) =>
        {
            let is_solution = report.error.is_none() && candidate.replay.reaches(question.goal);
            candidate.remedy.filter(|_| !is_solution)
        }
        _ => None,
    }
}

fn solves_as_tiles(question: Question, selection: Selection<'_>) -> bool {
    if question.notation == Notation::Numbers || selection.text.len() > MAX_TILE_HINT_BYTES {
        return false;
    }
    let question = Question { notation: Notation::Numbers, ..question };
    let selection = Selection { text: strip_tile_count(selection.text), ..selection };
    let report = compare_statements(question, selection);
    let Answer::Moves(candidate) = report.answer else { return false };
    report.error.is_none() && candidate.replay.reaches(question.goal)
}

impl Grade {
    /// The grade of a board that has no answer.
    pub const MISSING: Grade = Grade::from_finding(Finding::Missing);

    const fn from_finding(finding: Finding) -> Grade {
        Grade { finding, length: None, end: None, remedy: None, has_remarks: false }
    }

    /// The grade of an answer that also states its length, or `None` for "unsolvable", as some
    /// online judges require. Correct moves with another length are [`Mark::Wrong`].
    #[must_use]
    pub fn with_stated_length(self, stated: Option<usize>) -> Grade {
        if self.mark().is_solved() && stated != self.length {
            Grade { finding: Finding::WrongLength { stated, actual: self.length }, ..self }
        } else {
            self
        }
    }

    /// The kind of grade.
    #[inline]
    pub const fn mark(&self) -> Mark {
        match self.finding {
            Finding::Verdict(verdict) => verdict.mark(),
            Finding::WrongLength { .. } => Mark::Wrong,
            _ => Mark::Unreadable,
        }
    }

    /// The number of moves that the answer has, or claims.
    pub const fn length(&self) -> Option<usize> {
        self.length
    }

    /// The distance from the end of the answer's moves to the goal, if the moves are legal and as
    /// many as the answer states.
    pub const fn left(&self) -> Option<usize> {
        match (self.finding, self.end) {
            (Finding::Verdict(Verdict::Unfinished { left }), _) => left,
            (Finding::Verdict(_), Some(_)) => Some(0),
            _ => None,
        }
    }

    /// The index of the first illegal move, if the mark is [`Mark::Illegal`]. It counts from 0, so
    /// it is also the number of legal moves before that one.
    pub const fn illegal_move_index(&self) -> Option<usize> {
        match self.finding {
            Finding::Verdict(Verdict::Illegal { number, .. }) => Some(number - 1),
            _ => None,
        }
    }

    /// The board that the answer's moves lead to, if they are legal.
    pub const fn end(&self) -> Option<Board> {
        self.end
    }

    /// The reason for the mark, in words.
    pub fn detail(&self) -> impl fmt::Display + '_ {
        &self.finding
    }

    /// A change that would help, if the answer failed.
    pub const fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    /// Whether any text was ignored that is not a label or a number.
    pub const fn has_remarks(&self) -> bool {
        self.has_remarks
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.mark().word(), self.finding)
    }
}
