//! Uniform random sampling of boards.

pub(crate) mod draw;
#[cfg(feature = "cache")]
pub(crate) mod error;
#[cfg(feature = "cache")]
pub(crate) mod pool;
pub(crate) mod random;
#[cfg(feature = "cache")]
pub(crate) mod request;

use crate::puzzle::board::Board;
use crate::puzzle::solution::Solution;
use crate::solver::Solver;
use core::{fmt, ops::RangeBounds};
use draw::{DistanceRange, Tablebase};
use random::SplitMix64;

/// Draws boards uniformly. The caller supplies the random numbers, and the same numbers give the
/// same boards on every platform.
///
/// ```
/// use eight_tablebase::{Scrambler, Solver};
///
/// let board = Scrambler::at(Solver::STANDARD, 20..=22)?.draw(|| fastrand::u64(..));
/// assert!(matches!(board.distance(), Some(20..=22)));
/// # Ok::<(), eight_tablebase::DistanceError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Scrambler {
    solver: Solver,
    population: Population,
}

/// The set of boards to draw from.
#[derive(Clone, Copy, Debug)]
enum Population {
    Unsolved,
    Unsolvable,
    AtDistance(DistanceRange),
}

impl Scrambler {
    /// Draws from the boards that are solvable and not solved.
    pub const fn new(solver: Solver) -> Scrambler {
        Scrambler { solver, population: Population::Unsolved }
    }

    /// Draws from the boards that cannot reach the goal.
    pub const fn unsolvable(solver: Solver) -> Scrambler {
        Scrambler { solver, population: Population::Unsolvable }
    }

    /// Draws from the boards whose distance is in `distances`, such as `10..15` or `25..`.
    ///
    /// # Errors
    /// If no board has a distance in the range.
    pub fn at(
        solver: Solver,
        distances: impl RangeBounds<usize>,
    ) -> Result<Scrambler, DistanceError> {
        let population = Population::AtDistance(DistanceRange::new(solver.census(), distances)?);
        // A draw compares walks with solutions, and its result must not depend on the tie-break
        // order.
        Ok(Scrambler { solver: solver.with_order(crate::Order::UDLR), population })
    }

    /// Returns the number of eligible boards.
    pub const fn count(&self) -> u32 {
        match self.population {
            Population::Unsolved => Board::COUNT / 2 - 1,
            Population::Unsolvable => Board::COUNT / 2,
            Population::AtDistance(range) => range.board_count,
        }
    }

    /// Draws one board, without allocating.
    ///
    /// It hashes eight numbers from `random` into a seed, so a generator of any width from 8 to 64
    /// bits gives a uniform distribution, and `|| seed` gives a deterministic board for `seed`.
    ///
    /// With [`new`](Scrambler::new) or [`unsolvable`](Scrambler::unsolvable), a draw solves no
    /// board. With [`at`](Scrambler::at) it solves on average fewer than 100 up to distance 28, and
    /// fewer than 1,000 beyond. For many draws, use `Scrambler::seeded` or `Scrambler::pool`.
    pub fn draw(&self, random: impl FnMut() -> u64) -> Board {
        let mut random = SplitMix64::from_source(random);
        match self.population {
            Population::AtDistance(range) => range.draw(&self.solver, random),
            _ => self.draw_by_parity(&mut random),
        }
    }

    fn draw_by_parity(&self, random: &mut SplitMix64) -> Board {
        let unsolvable = matches!(self.population, Population::Unsolvable);
        let is_odd = self.solver.goal().sequence.is_odd() != unsolvable;
        loop {
            let mut board = Board::unrank(random.next_below(Board::COUNT));
            board.sequence = board.sequence.with_parity(is_odd);
            if board != self.solver.goal() {
                return board;
            }
        }
    }
}

impl Tablebase for Solver {
    fn goal(&self) -> Board {
        self.goal()
    }

    fn census(&self) -> &[u16] {
        self.census()
    }

    fn hardest(&self, index: usize) -> Option<Board> {
        self.hardest().nth(index)
    }

    fn solve(&self, board: Board) -> Option<Solution> {
        self.solve(board)
    }
}

/// The error for a range of distances that contains no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DistanceError {
    /// The maximum distance from the goal. In the single-tile metric it is 30 if the goal's blank
    /// is in the centre, and otherwise 31.
    pub longest: usize,
}

impl fmt::Display for DistanceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the distance range contains no board; the maximum for this goal is {}",
            self.longest
        )
    }
}

impl core::error::Error for DistanceError {}
