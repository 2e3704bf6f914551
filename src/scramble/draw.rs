//! Allocation-free sampling of a board in a range of distances, with either table.
//!
//! A draw selects the distance, weighted by its number of boards, and then uses rejection sampling
//! over indexed candidates. Every board at that distance has the same number of indices.

use crate::puzzle::board::Board;
use crate::puzzle::sequence::Sequence;
use crate::puzzle::solution::Solution;
use crate::scramble::DistanceError;
use crate::scramble::random::SplitMix64;
use core::ops::{Bound, RangeBounds};

/// Up to this distance, a random walk is accepted more often than a random board.
const MAX_WALK_LEN: usize = 15;

const SEQUENCE_COUNT: u32 = 2 * Sequence::PER_PARITY;

/// The solver operations that a draw needs.
pub(crate) trait Tablebase {
    fn goal(&self) -> Board;
    fn census(&self) -> &[u16];
    /// Returns one of the boards at the maximum distance.
    fn hardest(&self, index: usize) -> Option<Board>;
    fn solve(&self, board: Board) -> Option<Solution>;
}

/// A range of distances that contains at least one board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DistanceRange {
    pub(crate) min_distance: usize,
    pub(crate) board_count: u32,
}

impl DistanceRange {
    pub(crate) fn new(
        census: &[u16],
        range: impl RangeBounds<usize>,
    ) -> Result<DistanceRange, DistanceError> {
        let in_range = census.iter().enumerate().filter(|(distance, _)| range.contains(distance));
        let min_distance = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(start) => start.saturating_add(1),
            Bound::Unbounded => 0,
        };
        match in_range.map(|(_, &boards)| u32::from(boards)).sum() {
            0 => Err(DistanceError { longest: census.len().saturating_sub(1) }),
            board_count => Ok(DistanceRange { min_distance, board_count }),
        }
    }

    pub(crate) fn draw(self, table: &impl Tablebase, mut random: SplitMix64) -> Board {
        let distance = self.get_distance(random.next_below(self.board_count), table.census());
        let candidates = Candidates::new(distance, table);
        loop {
            if let Some(board) = candidates.get_board(random.next_below(candidates.count), table) {
                return board;
            }
        }
    }

    /// Returns the distance of the board at `index`, with the range's boards sorted by distance.
    fn get_distance(self, mut index: u32, census: &[u16]) -> usize {
        let mut distance = self.min_distance;
        while let Some(rest) = census.get(distance).and_then(|&n| index.checked_sub(n.into())) {
            index = rest;
            distance += 1;
        }
        distance
    }
}

/// The candidates for one distance, with the indices `0..count`.
struct Candidates {
    distance: usize,
    kind: CandidateKind,
    count: u32,
}

enum CandidateKind {
    Walks,
    /// Boards with the blank in `first_cell`, which is 0 or 1, or in a later cell of the same
    /// parity.
    Boards {
        first_cell: u32,
    },
    Hardest,
}

impl Candidates {
    fn new(distance: usize, table: &impl Tablebase) -> Candidates {
        let (kind, count) = match table.census().get(distance..) {
            Some(&[boards]) => (CandidateKind::Hardest, boards.into()),
            _ if distance <= MAX_WALK_LEN => {
                // The first move has at most 4 choices. The choices of any four consecutive later
                // moves multiply to at most 12: the centre has 3, an edge 2 and a corner 1.
                let count = (1..distance).fold(4, |count, depth| count * [1, 3, 2, 2][depth % 4]);
                (CandidateKind::Walks, count)
            }
            _ => {
                // Each move changes the parity of the blank's cell.
                let first_cell = (table.goal().blank + distance as u32) % 2;
                (CandidateKind::Boards { first_cell }, (5 - first_cell) * SEQUENCE_COUNT)
            }
        };
        Candidates { distance, kind, count }
    }

    /// Returns the candidate at `index` if it is at the required distance.
    fn get_board(&self, index: u32, table: &impl Tablebase) -> Option<Board> {
        match self.kind {
            CandidateKind::Hardest => table.hardest(index as usize),
            CandidateKind::Walks => try_walk(index, self.distance, table),
            CandidateKind::Boards { first_cell } => {
                let sequence = Board::unrank(index % SEQUENCE_COUNT).sequence;
                let board = Board {
                    sequence: sequence.with_parity(table.goal().sequence.is_odd()),
                    blank: first_cell + 2 * (index / SEQUENCE_COUNT),
                };
                (table.solve(board)?.len() == self.distance).then_some(board)
            }
        }
    }
}

/// Performs a non-backtracking walk from the goal, with each move selected by the next mixed-radix
/// digit of `index`. The walk is accepted only if it consumes all of `index` and its inverse is the
/// solver's solution for the final board, so each board has exactly one index.
fn try_walk(mut index: u32, length: usize, table: &impl Tablebase) -> Option<Board> {
    let mut board = table.goal();
    let mut choices = board.legal_moves();
    let mut inverse_path = 0_u32;
    for depth in 0..length {
        let count = choices.len() as u32;
        let step = choices.nth(index.checked_rem(count)? as usize)?;
        index /= count;
        board = board.slide(step);
        choices = board.legal_moves().without(step.opposite());
        inverse_path |= (step.opposite() as u32) << (2 * depth);
    }
    let inverse_path = Solution::from_bits((inverse_path | 1 << (2 * length)).into());
    (index == 0 && table.solve(board)? == inverse_path).then_some(board)
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;
    use crate::Solver;
    use std::collections::HashMap;

    #[test]
    fn candidates_are_uniform_and_the_expected_attempt_count_is_bounded() {
        for blank in 0..9 {
            let solver = Solver::new(Board { blank, ..Board::unrank(1234 * blank) });
            for (distance, &boards) in solver.census().iter().enumerate() {
                let candidates = Candidates::new(distance, &solver);
                let mut index_counts = HashMap::new();
                for board in (0..candidates.count).filter_map(|n| candidates.get_board(n, &solver))
                {
                    *index_counts.entry(board).or_insert(0) += 1;
                }
                let indices_per_board = *index_counts.values().next().unwrap();
                assert!(index_counts.values().all(|&count| count == indices_per_board));
                assert!(index_counts.keys().all(|&board| solver.distance(board) == Some(distance)));
                assert_eq!(index_counts.len(), usize::from(boards));
                let attempts = candidates.count / (indices_per_board * u32::from(boards));
                assert!(
                    attempts <= if distance <= 28 { 50 } else { 700 },
                    "{attempts} at {distance}"
                );
            }
        }
    }

    #[test]
    fn each_distance_has_one_index_per_board() {
        let census = Solver::STANDARD.census();
        for (min_distance, max_distance) in [(0, 31), (3, 20), (17, 17), (29, 99)] {
            let range = DistanceRange::new(census, min_distance..=max_distance).unwrap();
            let expected = (min_distance..=max_distance.min(31))
                .flat_map(|distance| core::iter::repeat_n(distance, census[distance].into()));
            assert!(
                (0..range.board_count).map(|index| range.get_distance(index, census)).eq(expected)
            );
        }
    }
}
