//! Checks the moves of an answer from another solver.

use crate::puzzle::board::Board;
use crate::puzzle::grid::Grid;
use crate::puzzle::metric::Metric;
use crate::puzzle::moves::Move;
use crate::solver::Solver;

/// One move of an answer, in any notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The blank moves in this direction.
    Blank(Move),
    /// The tile with this number slides into the blank.
    Tile(u8),
    /// The tile with this number slides in this direction, so the blank moves in the opposite one.
    Slide(u8, Move),
    /// The move leads to this board.
    To(Board),
}

impl From<Move> for Step {
    fn from(step: Move) -> Step {
        Step::Blank(step)
    }
}

/// The result of [`Solver::check`]. It is displayed as a word, a colon and the detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No answer is better.
    Optimal {
        /// The number of moves, or `None` if the board is correctly called unsolvable.
        shortest: Option<usize>,
    },
    /// The moves reach the goal, but fewer would.
    Longer {
        /// The number of moves made.
        moves: usize,
        /// The number needed.
        shortest: usize,
    },
    /// A move cannot be made.
    Illegal {
        /// Which move, counting from 1.
        number: usize,
        /// The move itself.
        step: Step,
    },
    /// The moves are legal and end at another board.
    Unfinished {
        /// How far from the goal they end, or `None` if the board is unsolvable.
        left: Option<usize>,
    },
    /// The board is called unsolvable and is not.
    Wrong {
        /// The number of moves that solve it.
        shortest: usize,
    },
}

impl Verdict {
    /// Whether the answer is correct, even if it is not the shortest.
    pub const fn is_solved(self) -> bool {
        self.mark().is_solved()
    }

    /// `optimal`, `longer`, `illegal`, `unfinished` or `wrong`.
    pub const fn word(self) -> &'static str {
        self.mark().word()
    }

    #[inline]
    pub(crate) const fn mark(self) -> Mark {
        match self {
            Verdict::Optimal { .. } => Mark::Optimal,
            Verdict::Longer { .. } => Mark::Longer,
            Verdict::Illegal { .. } => Mark::Illegal,
            Verdict::Unfinished { .. } => Mark::Unfinished,
            Verdict::Wrong { .. } => Mark::Wrong,
        }
    }

    pub(crate) const fn on_unsolvable(shortest: Option<usize>) -> Verdict {
        match shortest {
            Some(shortest) => Verdict::Wrong { shortest },
            None => Verdict::Optimal { shortest: None },
        }
    }
}

/// The kinds of [`Grade`](crate::Grade), best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// The answer is shortest, or correctly claims that there is no solution.
    Optimal,
    /// It reaches the goal in more moves.
    Longer,
    /// It has a move that cannot be made.
    Illegal,
    /// It ends at another board.
    Unfinished,
    /// It gives the wrong length, or calls a solvable board unsolvable.
    Wrong,
    /// It is missing, in no known form, or ambiguous.
    Unreadable,
}

impl Mark {
    /// Every mark, best first.
    pub const ALL: [Mark; 6] = [
        Mark::Optimal,
        Mark::Longer,
        Mark::Illegal,
        Mark::Unfinished,
        Mark::Wrong,
        Mark::Unreadable,
    ];

    /// The name in lower case.
    pub const fn word(self) -> &'static str {
        ["optimal", "longer", "illegal", "unfinished", "wrong", "unreadable"][self as usize]
    }

    /// Whether the answer is correct, even if it is not the shortest.
    pub const fn is_solved(self) -> bool {
        matches!(self, Mark::Optimal | Mark::Longer)
    }
}

impl Solver {
    /// Plays an answer's moves on the board and checks them.
    ///
    /// ```
    /// use eight_tablebase::{Move::*, Solver, Verdict};
    ///
    /// let verdict = Solver::STANDARD.check("123 456 7x8".parse()?, [Left, Right, Right]);
    /// assert_eq!(verdict, Verdict::Longer { moves: 3, shortest: 1 });
    /// # Ok::<(), eight_tablebase::ParseError>(())
    /// ```
    pub fn check(&self, start: Board, answer: impl IntoIterator<Item: Into<Step>>) -> Verdict {
        let mut replay = Replay::new(start);
        for step in answer {
            replay.play(step.into());
            if replay.illegal.is_some() {
                break;
            }
        }
        let distance = |board| self.distance(board);
        replay.to_verdict(Metric::Single, self.goal(), distance(start), distance)
    }

    /// Checks the answer "unsolvable".
    pub fn check_unsolvable(&self, board: Board) -> Verdict {
        Verdict::on_unsolvable(self.distance(board))
    }
}

/// The third move in one direction is always illegal, so further repeats need only be counted.
pub(crate) const MAX_PLAYED_REPEATS: usize = 3;

/// An answer's moves, played so far. Replays of the same moves are equal in every notation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Replay {
    grid: Grid,
    pub(crate) move_count: usize,
    /// The number of moves in the direction of the previous move.
    repeat_count: usize,
    /// The last 32 legal moves, two bits each, which distinguish two paths to one board.
    history: u64,
    /// The number of the first illegal step, counting from 1, and that step.
    pub(crate) illegal: Option<(usize, Step)>,
}

impl Replay {
    #[inline]
    pub(crate) fn new(board: Board) -> Replay {
        Replay { grid: Grid::new(board), move_count: 0, repeat_count: 0, history: 0, illegal: None }
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, step: Step) {
        let direction = match step {
            Step::Blank(direction) => Some(direction),
            _ => find_direction(self.board(), step),
        };
        self.move_count = self.move_count.saturating_add(1);
        match direction {
            Some(direction) if self.grid.legal_moves().contains(direction) => {
                self.grid.slide(direction);
                let is_repeat = self.move_count > 1 && self.history & 3 == direction as u64;
                self.repeat_count += if is_repeat { 1 } else { 0 };
                self.history = self.history << 2 | direction as u64;
            }
            _ => self.illegal = self.illegal.or(Some((self.move_count, step))),
        }
    }

    pub(crate) fn play_repeated(&mut self, step: Step, count: usize) {
        for _ in 0..count.min(MAX_PLAYED_REPEATS) {
            self.play(step);
        }
        self.move_count = self.move_count.saturating_add(count.saturating_sub(MAX_PLAYED_REPEATS));
    }

    /// Plays step `number` of a list of boards. In the multi-tile metric it may push two tiles.
    pub(crate) fn play_board(&mut self, next: Board, number: usize, metric: Metric) {
        let board = self.board();
        let is_push = |&direction: &Move| board.apply_all([direction; 2]) == Some(next);
        if metric == Metric::Multi
            && let Some(direction) = board.legal_moves().find(is_push)
        {
            return self.play_repeated(Step::Blank(direction), 2);
        }
        let was_legal = self.illegal.is_none();
        self.play(Step::To(next));
        if was_legal && let Some((illegal_number, _)) = &mut self.illegal {
            *illegal_number = number;
        }
    }

    pub(crate) fn board(&self) -> Board {
        self.grid.board()
    }

    /// Whether there are moves, all of them legal, that end at `target`.
    pub(crate) fn reaches(&self, target: Board) -> bool {
        self.move_count > 0 && self.illegal.is_none() && self.board() == target
    }

    #[inline]
    pub(crate) fn length(&self, metric: Metric) -> usize {
        match metric {
            Metric::Single => self.move_count,
            Metric::Multi => self.move_count - self.repeat_count,
        }
    }

    /// `shortest` is the `distance` of the start.
    #[inline]
    pub(crate) fn to_verdict(
        self,
        metric: Metric,
        goal: Board,
        shortest: Option<usize>,
        distance: impl Fn(Board) -> Option<usize>,
    ) -> Verdict {
        if let Some((number, step)) = self.illegal {
            return Verdict::Illegal { number, step };
        }
        if self.grid != Grid::new(goal) {
            return Verdict::Unfinished { left: distance(self.board()) };
        }
        let moves = self.length(metric);
        match shortest {
            Some(shortest) if shortest < moves => Verdict::Longer { moves, shortest },
            _ => Verdict::Optimal { shortest },
        }
    }
}

/// The direction in which `step` moves the blank, or `None` if it names no move of `board`.
fn find_direction(board: Board, step: Step) -> Option<Move> {
    match step {
        Step::Blank(direction) => Some(direction),
        Step::Tile(tile) => board.move_of(tile),
        Step::Slide(tile, direction) => {
            board.move_of(tile).filter(|&blank_direction| blank_direction == direction.opposite())
        }
        Step::To(next) => board.legal_moves().find(|&direction| board.slide(direction) == next),
    }
}
