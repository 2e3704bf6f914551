//! A request for random boards, with the options of `eight scramble`.

use crate::puzzle::board::Board;
use crate::puzzle::metric::Metric;
use crate::scramble::{Scrambler, error::ScrambleError, pool::Pool, random::SplitMix64};
use crate::solver::Solver;
use alloc::{boxed::Box, vec, vec::Vec};
use core::{array, iter, ops::RangeInclusive};

type BoardIterator = Box<dyn Iterator<Item = Board>>;

/// A request for random boards, with the options of `eight scramble`.
///
/// ```
/// use eight_tablebase::Scrambles;
///
/// let request = Scrambles { distances: Some(10..=12), seed: 7, ..Scrambles::ONE };
/// assert_eq!(request.boards()?.next().unwrap().to_string(), "162x45783");
/// # Ok::<(), eight_tablebase::ScrambleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scrambles {
    /// The goal to which distances are measured.
    pub goal: Board,
    /// The metric in which distances are measured.
    pub metric: Metric,
    /// The range of distances. With `None`, every solvable board except the goal is eligible.
    pub distances: Option<RangeInclusive<usize>>,
    /// Draws boards that cannot reach the goal.
    pub unsolvable: bool,
    /// Draws without replacement.
    pub distinct: bool,
    /// Draws `count` boards at each distance, in ascending order of distance.
    pub each: bool,
    /// If fewer than `count` distinct boards are eligible, returns them all instead of an error.
    pub at_most: bool,
    /// The number of boards to draw.
    pub count: u64,
    /// The same seed gives the same boards on every platform and in every version.
    pub seed: u64,
}

impl Scrambles {
    /// A request for one board for the standard goal, with every option off.
    pub const ONE: Scrambles = Scrambles {
        goal: Board::STANDARD,
        metric: Metric::Single,
        distances: None,
        unsolvable: false,
        distinct: false,
        each: false,
        at_most: false,
        count: 1,
        seed: 0,
    };

    /// Draws the requested boards.
    ///
    /// # Errors
    /// If no board is eligible, or if `distinct` needs more boards than are eligible.
    pub fn boards(&self) -> Result<impl Iterator<Item = Board> + use<>, ScrambleError> {
        let groups = match self.distances.clone().or(self.each.then_some(1..=usize::MAX)) {
            Some(_) if self.unsolvable => return Err(ScrambleError::UnsolvableWithDistance),
            Some(distances) => self.draw_by_distance(distances)?,
            None => vec![self.draw_by_parity()?],
        };
        let count = self.count;
        Ok(groups.into_iter().flat_map(move |group| take_u64(group, count)))
    }

    /// Draws `(start, goal)` pairs, each with a random goal. It ignores `goal`, `distinct` and `each`.
    ///
    /// # Errors
    /// If no board is eligible for any goal.
    pub fn pairs(&self) -> Result<impl Iterator<Item = (Board, Board)> + use<>, ScrambleError> {
        let mut random = SplitMix64(self.seed);
        let unbounded = Scrambles { count: u64::MAX, distinct: false, each: false, ..self.clone() };
        // Relabelling maps every goal to one of the nine sorted boards, so nine iterators suffice.
        let mut starts: [_; 9] = array::from_fn(|blank| {
            let goal = Board::sorted(blank as u32);
            Scrambles { goal, seed: random.next_u64(), ..unbounded.clone() }.boards()
        });
        if let [Err(error), ..] = starts
            && starts.iter().all(Result::is_err)
        {
            return Err(self.generalize_to_all_goals(error));
        }
        let pairs = iter::repeat_with(move || {
            let goal = Board::unrank(random.next_below(Board::COUNT));
            // The maximum distance depends on the goal. Skip a goal that has no eligible board.
            let start = starts[goal.blank()].as_mut().ok()?.next()?;
            Some((start.relabel(goal.sequence), goal))
        });
        Ok(take_u64(pairs.flatten(), self.count))
    }

    /// Converts the error for one goal into the error for all goals.
    fn generalize_to_all_goals(&self, error: ScrambleError) -> ScrambleError {
        let ScrambleError::DistanceTooLarge { distance, .. } = error else { return error };
        // Up to symmetry, a goal's blank is in a corner, on an edge or in the centre.
        let goals = [0, 1, 4].map(Board::sorted);
        let max_distances = goals.map(|goal| self.find_max_distance(goal));
        let max_distance = max_distances.into_iter().fold(0, usize::max);
        ScrambleError::DistanceTooLarge { distance, max_distance, goal: None }
    }

    fn find_max_distance(&self, goal: Board) -> usize {
        self.metric.layers(goal).count() - 1
    }

    fn draw_by_parity(&self) -> Result<BoardIterator, ScrambleError> {
        let solver = Solver::new(self.goal);
        let scrambler =
            if self.unsolvable { Scrambler::unsolvable(solver) } else { Scrambler::new(solver) };
        if self.distinct {
            self.draw_from_pool(scrambler.pool(), 0)
        } else {
            Ok(Box::new(scrambler.seeded(self.seed)))
        }
    }

    /// Returns one iterator for each distance if `each` is set, and otherwise one for the range.
    fn draw_by_distance(
        &self,
        distances: RangeInclusive<usize>,
    ) -> Result<Vec<BoardIterator>, ScrambleError> {
        let (start, end) = distances.into_inner();
        if start > end {
            return Err(ScrambleError::EmptyRange { start, end });
        }
        let layers: Vec<_> =
            self.metric.layers(self.goal).take(end.saturating_add(1)).skip(start).collect();
        if layers.is_empty() {
            return Err(ScrambleError::DistanceTooLarge {
                distance: start,
                max_distance: self.find_max_distance(self.goal),
                goal: Some(self.goal),
            });
        }
        let groups = if self.each { layers } else { vec![layers.concat()] };
        let pools = groups.into_iter().map(Pool::new);
        pools.zip(start..).map(|(pool, distance)| self.draw_from_pool(pool, distance)).collect()
    }

    fn draw_from_pool(
        &self,
        pool: Pool,
        min_distance: usize,
    ) -> Result<BoardIterator, ScrambleError> {
        // With the same seed, every distance would select the same relative indices in its pool.
        let seed = if self.each { self.seed ^ (min_distance as u64) << 58 } else { self.seed };
        let available = pool.boards().len() as u64;
        if !self.distinct {
            Ok(Box::new(pool.into_seeded(seed)))
        } else if self.at_most || self.count <= available {
            Ok(Box::new(pool.into_shuffled(seed, min_distance)))
        } else {
            let distance = self.each.then_some(min_distance);
            Err(ScrambleError::TooFewBoards { requested: self.count, available, distance })
        }
    }
}

/// [`Iterator::take`] for a `count` that may not fit in a `usize`.
fn take_u64<I: Iterator>(items: I, count: u64) -> impl Iterator<Item = I::Item> {
    (0..count).zip(items).map(|(_, item)| item)
}
