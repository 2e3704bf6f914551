//! Plays an answer once for every interpretation that a remedy could suggest.

use super::question::Question;
use crate::puzzle::board::Board;
use crate::solver::check::{Replay, Step};
use crate::text::answer::finding::Remedy;
use crate::text::notation::Notation;

/// One statement of the answer's moves.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub replay: Replay,
    /// An interpretation under which the moves solve a board, for use if they fail.
    pub remedy: Option<Remedy>,
}

impl Candidate {
    /// `backward` has played the same steps from the goal.
    pub(super) fn new(question: Question, replay: Replay, backward: &[Replay]) -> Candidate {
        let other_goal = Board::GOALS.into_iter().find(|&(_, goal)| replay.reaches(goal));
        let is_reversed = backward.iter().any(|replay| replay.reaches(question.start));
        let remedy = match other_goal {
            Some((name, goal)) if goal != question.goal => Some(Remedy::Goal(name)),
            _ if is_reversed => Some(Remedy::Reverse),
            _ => None,
        };
        Candidate { replay, remedy }
    }
}

/// The same steps, with directions as the blank's and as the tile's, from the start and the goal.
#[derive(Clone, Copy)]
pub(crate) struct Playback {
    question: Question,
    as_blank: Replay,
    as_tile: Replay,
    /// Moves in reverse order lead from the goal to the start, if each is inverted.
    backward: [Replay; 2],
}

impl Playback {
    pub(crate) fn new(question: Question) -> Playback {
        let forward = Replay::new(question.start);
        let backward = [Replay::new(question.goal); 2];
        Playback { question, as_blank: forward, as_tile: forward, backward }
    }

    /// A [`Step::Blank`] holds the direction as it is written.
    pub(crate) fn play(&mut self, step: Step, repeat_count: usize) {
        let inverted = match step {
            Step::Blank(direction) => Step::Blank(direction.opposite()),
            _ => step,
        };
        self.as_blank.play_repeated(step, repeat_count);
        self.as_tile.play_repeated(inverted, repeat_count);
        self.backward[0].play_repeated(step, repeat_count);
        self.backward[1].play_repeated(inverted, repeat_count);
    }

    /// The replay in the question's notation.
    pub(super) fn replay(&self) -> &Replay {
        if self.question.notation == Notation::Tile { &self.as_tile } else { &self.as_blank }
    }

    pub(crate) fn to_candidate(self) -> Candidate {
        let candidate = Candidate::new(self.question, *self.replay(), &self.backward);
        let notations = [(self.as_blank, Notation::Blank), (self.as_tile, Notation::Tile)];
        let other_notation = notations.into_iter().find(|(replay, notation)| {
            *notation != self.question.notation && replay.reaches(self.question.goal)
        });
        let remedy = other_notation.map(|(_, notation)| Remedy::Notation(notation));
        Candidate { remedy: remedy.or(candidate.remedy), ..candidate }
    }
}
