//! Joins lines of moves into one list.

use super::playback::{Candidate, Playback};
use super::question::Question;
use crate::solver::check::Step;
use crate::text::answer::classify::{LabelKind, MoveLine, Style, WrittenMove};
use crate::text::notation::Notation;

/// The most significant thing between the last line of a list and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Blank,
    Text,
    /// A word that stands where a move could.
    Word,
    /// A label that starts something new.
    Heading,
    /// A board, which makes the list a trace and explains any other text.
    Board,
}

/// How a line of moves relates to the list above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub is_continuation: bool,
    /// Whether the opposite is plausible too.
    pub is_uncertain: bool,
}

impl Link {
    const CONTINUATION: Link = Link { is_continuation: true, is_uncertain: false };
    pub(super) const NEW_LIST: Link = Link { is_continuation: false, is_uncertain: false };
}

#[derive(Clone)]
pub(crate) struct MoveList {
    question: Question,
    /// The moves with `2 Down` as tile 2.
    as_slides: Playback,
    /// The moves with `2 Down` as step 2, while all have numbers that count up from 0 or 1.
    as_numbered_steps: Option<Playback>,
    last_number: Option<usize>,
    has_plain_direction: bool,
    /// The greatest number of a [`WrittenMove::Numbered`].
    max_number: Option<usize>,
    /// Whether the text has a reading other than the one that is played.
    pub(super) has_other_reading: bool,
    /// Whether the question's notation contradicts the way that the moves are written.
    pub(crate) has_wrong_notation: bool,

    pub(super) last_step_number: Option<usize>,
    pub(super) last_style: Style,
    pub(super) is_last_line_single: bool,
    is_unterminated: bool,
}

impl MoveList {
    pub(crate) fn new(question: Question) -> MoveList {
        MoveList {
            question,
            as_slides: Playback::new(question),
            as_numbered_steps: Some(Playback::new(question)),
            last_number: None,
            has_plain_direction: false,
            max_number: None,
            has_other_reading: false,
            has_wrong_notation: false,
            last_step_number: None,
            last_style: Style::default(),
            is_last_line_single: false,
            is_unterminated: false,
        }
    }

    pub(crate) fn push_line(&mut self, line: &MoveLine<'_>) {
        line.for_each_move(&mut |written| self.push_move(written));
        self.has_other_reading |= line.has_other_reading;
        self.has_wrong_notation |= match self.question.notation {
            Notation::Blank | Notation::Words => line.names_tile,
            Notation::Tile => line.names_blank,
            Notation::Numbers | Notation::States => self.has_plain_direction,
        };
        self.last_step_number = line.step_numbers.map(|(_, last)| last);
        self.last_style = line.style;
        self.is_last_line_single = line.move_count == 1;
        self.is_unterminated = line.is_unterminated();
    }

    fn push_move(&mut self, written: WrittenMove) {
        let slide = |tile, direction| Step::Slide(u8::try_from(tile).unwrap_or(u8::MAX), direction);
        match written {
            WrittenMove::Direction { direction, repeat_count } => {
                self.as_slides.play(Step::Blank(direction), repeat_count);
                self.has_plain_direction = true;
            }
            WrittenMove::Slide { tile, direction } => {
                self.as_slides.play(slide(tile, direction), 1)
            }
            WrittenMove::Tile(tile) => self.as_slides.play(Step::Tile(tile), 1),
            WrittenMove::Numbered { number, direction } => {
                self.as_slides.play(slide(number, direction), 1);
                self.max_number = self.max_number.max(Some(number));
                let is_next =
                    self.last_number.map_or(number <= 1, |last| number == last.saturating_add(1));
                self.last_number = Some(number);
                if is_next && let Some(playback) = &mut self.as_numbered_steps {
                    return playback.play(Step::Blank(direction), 1);
                }
            }
        }
        self.as_numbered_steps = None;
    }

    /// The reading of the numbers under which more of the moves are legal.
    fn select_playback(&self) -> &Playback {
        let first_illegal = |playback: &Playback| {
            playback.replay().illegal.map_or(usize::MAX, |(number, _)| number)
        };
        match &self.as_numbered_steps {
            Some(steps) if first_illegal(steps) > first_illegal(&self.as_slides) => steps,
            _ => &self.as_slides,
        }
    }

    /// Whether the list may be meant otherwise than it is played.
    pub(super) fn is_ambiguous(&self) -> bool {
        let is_legal = |playback: &Playback| playback.replay().illegal.is_none();
        // `2D 2R` may be repeat counts, and `0 Up` may name the blank.
        let may_be_counts = self.max_number.is_some_and(|max| max <= 2 || self.has_plain_direction);
        let has_other_numbering = match &self.as_numbered_steps {
            Some(steps) => {
                self.max_number.is_some() && is_legal(steps) && is_legal(&self.as_slides)
            }
            None => may_be_counts && !is_legal(&self.as_slides),
        };
        self.has_other_reading || has_other_numbering
    }

    pub(super) fn is_at_goal(&self) -> bool {
        self.select_playback().replay().reaches(self.question.goal)
    }

    pub(crate) fn to_candidate(&self) -> Candidate {
        self.select_playback().to_candidate()
    }

    /// Decides whether `line` continues the list or starts another statement of the answer.
    pub(super) fn link_line(&self, line: &MoveLine<'_>, label: LabelKind, gap: Gap) -> Link {
        if matches!(label, LabelKind::AnswerKey | LabelKind::Neutral) {
            return Link::NEW_LIST;
        }
        if let Some((number, _)) = line.step_numbers {
            return self.link_numbered_line(line, number);
        }
        if gap == Gap::Heading {
            return Link::NEW_LIST;
        }
        let is_single = line.move_count == 1;
        if gap == Gap::None && self.is_unterminated && (is_single || !self.is_at_goal()) {
            return Link::CONTINUATION;
        }
        if is_single && self.is_last_line_single {
            let is_complete = !matches!(gap, Gap::None | Gap::Board) && self.is_at_goal();
            let is_uncertain = self.last_step_number.is_some();
            return Link { is_continuation: !is_complete, is_uncertain };
        }
        // A wrapped list keeps its style, and neither part of it is a solution.
        let may_be_wrapped =
            label == LabelKind::None && (is_single || line.style == self.last_style);
        if !may_be_wrapped || self.is_at_goal() || self.solves_alone(line) {
            return Link::NEW_LIST;
        }
        Link { is_continuation: gap == Gap::None, is_uncertain: gap != Gap::None }
    }

    fn link_numbered_line(&self, line: &MoveLine<'_>, number: usize) -> Link {
        let Some(last) = self.last_step_number else {
            return Link { is_continuation: number > 1, is_uncertain: false };
        };
        // `1. rd` and `2. rd` may be two steps or two attempts.
        let has_one_number = line.step_numbers.is_some_and(|(first, last)| first == last);
        let may_be_attempt = line.move_count > 1 && has_one_number && !line.has_filler;
        if number == last.saturating_add(1) {
            Link { is_continuation: !may_be_attempt, is_uncertain: may_be_attempt }
        } else {
            // A step is missing, or the numbers start again.
            Link { is_continuation: number > last, is_uncertain: number >= last }
        }
    }

    fn solves_alone(&self, line: &MoveLine<'_>) -> bool {
        let mut list = MoveList::new(self.question);
        list.push_line(line);
        list.is_at_goal()
    }
}
