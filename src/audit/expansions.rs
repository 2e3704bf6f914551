//! Bounds A*'s expansions for many starts at once, with a bit-parallel breadth-first search.
//!
//! With a consistent h, A* expands a board if g + h(board) < depth + h(goal), and may expand it if
//! the two are equal. Each bound is therefore a limit on g, the distance from the start, that is
//! the same for every start of one depth. The search holds one bit per start for each board. When
//! its radius equals a board's limit, the board's set bits are the starts that count it.
//!
//! The cost depends on the depth, and hardly on h or on the number of starts.

use crate::audit::Audit;
use crate::audit::tables::for_each_solvable_board;
use crate::puzzle::board::Board;
use crate::puzzle::moves::Move;
use crate::puzzle::slot::{SLOTS, slot};
use crate::puzzle::solution::Solution;
use alloc::{vec, vec::Vec};

/// One bit per start.
type StartSet = u128;

/// The number of starts that one search can hold.
pub(super) const MAX_STARTS: usize = StartSet::BITS as usize;

/// Makes `limit - depth` an index. A consistent h is within `MAX_LEN` of h(goal) on every board.
const BIAS: usize = Solution::MAX_LEN + 1;

/// The boards of one bound, grouped by the greatest g at which the bound counts them.
pub(super) struct CostLimits {
    /// The slots whose limit is `depth + index - BIAS`. The last group is not empty.
    groups: Vec<Vec<u32>>,
}

impl CostLimits {
    /// Returns the limits of the lower and the upper bound. `values` is h, indexed by slot.
    pub(super) fn for_both_bounds(values: &[f64], goal: Board) -> [CostLimits; 2] {
        let goal_h = values[slot(goal) as usize];
        [-Audit::TOLERANCE, Audit::TOLERANCE].map(|margin| {
            let mut groups = Vec::new();
            for (slot, h) in (0..).zip(values) {
                // The cast rounds down, because the sum is positive.
                let index = (goal_h - h + margin + BIAS as f64) as usize;
                if index >= groups.len() {
                    groups.resize(index + 1, Vec::new());
                }
                groups[index].push(slot);
            }
            CostLimits { groups }
        })
    }

    fn get_max_limit(&self, depth: usize) -> usize {
        (depth + self.groups.len() - 1).saturating_sub(BIAS)
    }

    fn get_slots(&self, depth: usize, limit: usize) -> &[u32] {
        self.groups.get(limit + BIAS - depth).map_or(&[], Vec::as_slice)
    }
}

/// A board's slot and those of its neighbors. An illegal move leads to the board itself.
struct Vertex {
    slot: u32,
    neighbors: [u32; 4],
}

/// The state graph of one goal, with the buffer that its searches reuse.
pub(super) struct MultiSourceSearch {
    /// Indexed by the parity of the blank's cell. Every move changes that parity, so each step of
    /// the search reads one partition and writes the other.
    partitions: [Vec<Vertex>; 2],
    /// The starts within the current radius of each board, indexed by slot.
    reached_by: Vec<StartSet>,
}

impl MultiSourceSearch {
    pub(super) fn new(goal: Board) -> MultiSourceSearch {
        let mut partitions = [Vec::new(), Vec::new()];
        for_each_solvable_board(goal, |board| {
            let neighbors = Move::ALL.map(|step| slot(board.apply(step).unwrap_or(board)));
            partitions[board.blank() % 2].push(Vertex { slot: slot(board), neighbors });
        });
        MultiSourceSearch { partitions, reached_by: vec![0; SLOTS] }
    }

    /// Returns each heuristic's two bounds, summed over `starts`.
    ///
    /// `starts` holds 1 to [`MAX_STARTS`] boards, each `depth` moves from the goal.
    pub(super) fn sum_bounds<const N: usize>(
        &mut self,
        starts: &[Board],
        depth: usize,
        heuristics: &[[CostLimits; 2]; N],
    ) -> [[u32; 2]; N] {
        self.reached_by.fill(0);
        for (bit, &start) in starts.iter().enumerate() {
            self.reached_by[slot(start) as usize] = 1 << bit;
        }
        let bounds = heuristics.as_flattened();
        let max_radius = bounds.iter().map(|bound| bound.get_max_limit(depth)).max().unwrap_or(0);
        let mut sums = [[0; 2]; N];
        for radius in 0..=max_radius {
            // At `MAX_LEN` every start has reached every board.
            if (1..=Solution::MAX_LEN).contains(&radius) {
                self.update_partition((starts[0].blank() + radius) % 2);
            }
            for (sum, bound) in sums.as_flattened_mut().iter_mut().zip(bounds) {
                *sum += self.count_starts(bound.get_slots(depth, radius));
            }
        }
        sums
    }

    /// Increases the radius by one move.
    fn update_partition(&mut self, parity: usize) {
        let reached_by = self.reached_by.as_mut_slice();
        for vertex in &self.partitions[parity] {
            let [up, down, left, right] = vertex.neighbors.map(|slot| reached_by[slot as usize]);
            reached_by[vertex.slot as usize] = up | down | left | right;
        }
    }

    fn count_starts(&self, slots: &[u32]) -> u32 {
        slots.iter().map(|&slot| self.reached_by[slot as usize].count_ones()).sum()
    }
}
