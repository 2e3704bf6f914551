//! Repeated sampling from a precomputed list of the eligible boards.

use crate::puzzle::board::Board;
use crate::puzzle::metric::Metric;
use crate::scramble::random::{GOLDEN_GAMMA, SplitMix64, scale_to_range};
use crate::scramble::{Population, Scrambler};
use alloc::vec::Vec;
use core::iter;

impl Scrambler {
    /// Lists the eligible boards, so that each draw takes one random number and solves nothing.
    pub fn pool(&self) -> Pool {
        let Scrambler { solver, population } = *self;
        if let Population::AtDistance(range) = population {
            let layers = Metric::Single.layers(solver.goal()).skip(range.min_distance);
            return Pool::new(layers.flatten().take(range.board_count as usize).collect());
        }
        let solvable = matches!(population, Population::Unsolved);
        let is_eligible =
            |&board: &Board| solver.is_solvable(board) == solvable && board != solver.goal();
        Pool { boards: Board::all().filter(is_eligible).collect() }
    }

    /// Returns the infinite sequence of boards that `eight scramble --seed` prints. A seed gives
    /// the same boards on every platform and in every version.
    ///
    /// Two scramblers with the same seed are correlated, so give each its own. Consecutive seeds
    /// are sufficient.
    ///
    /// ```
    /// use eight_tablebase::{Scrambler, Solver};
    ///
    /// let mut boards = Scrambler::at(Solver::STANDARD, 10..=12)?.seeded(7);
    /// assert_eq!(boards.next().unwrap().to_string(), "162x45783");
    /// # Ok::<(), eight_tablebase::DistanceError>(())
    /// ```
    pub fn seeded(&self, seed: u64) -> impl Iterator<Item = Board> + Clone + use<> {
        let scrambler = *self;
        let mut random = SplitMix64(seed);
        let pool = matches!(self.population, Population::AtDistance(_)).then(|| self.pool());
        iter::repeat_with(move || match &pool {
            Some(pool) => pool.select_board(random.next_u64()),
            None => scrambler.draw_by_parity(&mut random),
        })
    }

    /// Yields every eligible board once, in a random order that `seed` determines. Scramblers for
    /// different distances are uncorrelated, even with the same seed.
    pub fn distinct(&self, seed: u64) -> impl ExactSizeIterator<Item = Board> + Clone + use<> {
        let min_distance = if let Population::AtDistance(range) = self.population {
            range.min_distance
        } else {
            0
        };
        self.pool().into_shuffled(seed, min_distance)
    }
}

/// The list of boards from which a [`Scrambler`] draws. It occupies 8 bytes for each board.
#[derive(Clone, Debug)]
pub struct Pool {
    boards: Vec<Board>,
}

impl Pool {
    pub(super) fn new(mut boards: Vec<Board>) -> Pool {
        boards.sort_by_cached_key(|board| board.rank());
        Pool { boards }
    }

    /// Returns the boards in rank order.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// Returns the board that `random` selects. The number may come from a generator of 31, 32 or
    /// 64 bits.
    pub fn draw(&self, random: u64) -> Board {
        // The high bits select the board, so a 32-bit number is first hashed to 64 bits.
        self.select_board(if random >> 32 == 0 {
            random.wrapping_mul(GOLDEN_GAMMA)
        } else {
            random
        })
    }

    pub(super) fn into_seeded(self, seed: u64) -> impl Iterator<Item = Board> {
        let mut random = SplitMix64(seed);
        iter::repeat_with(move || self.select_board(random.next_u64()))
    }

    pub(super) fn into_shuffled(
        mut self,
        seed: u64,
        min_distance: usize,
    ) -> impl ExactSizeIterator<Item = Board> + Clone {
        let mut random = SplitMix64(SplitMix64(seed).next_u64() ^ min_distance as u64);
        let counts = (1..self.boards.len() as u32 + 1).rev();
        counts.map(move |count| self.boards.swap_remove(random.next_below(count) as usize))
    }

    fn select_board(&self, random: u64) -> Board {
        self.boards[scale_to_range(random, self.boards.len() as u32) as usize]
    }
}
