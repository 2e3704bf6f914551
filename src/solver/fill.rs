//! Computes every solution at once, for a cache.
//!
//! A board's solution is one move followed by a parent's solution. A breadth-first search from the
//! goal therefore takes tens of instructions per board, where a walk takes many hundreds.

use crate::puzzle::board::Board;
use crate::puzzle::moves::{Move, MoveSet};
use crate::puzzle::order::{MovePriorityTable, Order};
use crate::puzzle::sequence::Sequence;
use crate::puzzle::slot::{SLOTS, slot};
use crate::puzzle::solution::Solution;
use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;

/// Not zero, because a zeroed page faults twice: on its first read and on its first write.
const UNVISITED: u64 = u64::MAX;

/// Returns the bits of each solvable board's [`Solution`], indexed by slot, followed by a zero.
pub(crate) fn compute_all_solutions(goal: Board, order: Order, from_goal: bool) -> Vec<u64> {
    let mut solutions = vec![UNVISITED; SLOTS + 1];
    solutions[slot(goal) as usize] = Solution::EMPTY.bits();
    solutions[SLOTS] = 0;
    let priorities = from_goal.then(|| order.priority_table());
    let boards = vec![(goal.sequence, slot(goal))];
    let mut layer = vec![Group { blank: goal.blank, first_move: None, boards }];
    for distance in 0..Solution::MAX_LEN {
        let mut next_layer = Vec::new();
        // Moves are tried in order of preference, so a board's first solution is the right one.
        for step in order.moves() {
            for blank in 0..9 {
                let Some(parent) = Board::sorted(blank).apply(step) else { continue };
                let mut children = Group { blank, first_move: Some(step), boards: Vec::new() };
                for parents in layer.iter().filter(|group| group.blank == parent.blank) {
                    if parents.first_move != Some(step.opposite()) {
                        children.expand_parents(
                            parents,
                            step,
                            distance,
                            priorities,
                            &mut solutions,
                        );
                    }
                }
                next_layer.push(children);
            }
        }
        layer = next_layer;
    }
    solutions
}

/// Boards with the same first move and the same blank cell. They all have the same legal moves, so
/// a loop over them has no unpredictable branch.
struct Group {
    blank: u32,
    first_move: Option<Move>,
    /// Each board's sequence and slot.
    boards: Vec<(Sequence, u32)>,
}

impl Group {
    /// Solves and appends the unvisited boards from which `step` leads to one of `parents`, which
    /// are at `distance`. With `priorities`, it breaks ties as a search from the goal does.
    fn expand_parents(
        &mut self,
        parents: &Group,
        step: Move,
        distance: usize,
        priorities: Option<MovePriorityTable>,
        solutions: &mut [u64],
    ) {
        let mut child_count = self.boards.len();
        self.boards.extend(parents.boards.iter().map(|&(sequence, parent_slot)| {
            let child = Board { sequence, blank: parents.blank }.slide(step.opposite());
            // A horizontal move changes only the blank's term of the slot.
            let horizontal_slot = parent_slot - parents.blank + child.blank;
            (child.sequence, if step.is_vertical() { slot(child) } else { horizontal_slot })
        }));
        let children = &mut self.boards[..];
        // Adding this replaces the parent's sentinel with the move, and sets a new sentinel.
        let prefix = (Solution::from(step).bits() - 1) << (2 * distance);
        // Whether a child is new is unpredictable, so this loop selects values and never branches.
        for (index, &(_, parent_slot)) in (child_count..).zip(&parents.boards) {
            let (sequence, child_slot) = children[index];
            let candidate = prefix + solutions[parent_slot as usize];
            let current = solutions[child_slot as usize];
            let is_new = current == UNVISITED;
            let is_tied = current >> (2 * distance) >> 2 == 1;
            let wins_tie = priorities.is_some_and(|priorities| {
                is_tied & inverse_precedes(priorities, candidate, current)
            });
            solutions[child_slot as usize] =
                select_unpredictable(is_new | wins_tie, candidate, current);
            children[child_count] = (sequence, child_slot);
            child_count += select_unpredictable(is_new, 1, 0);
        }
        self.boards.truncate(child_count);
    }
}

/// Returns whether the inverse of the solution `left` sorts before the inverse of `right`.
fn inverse_precedes(priorities: MovePriorityTable, left: u64, right: u64) -> bool {
    // The inverses first differ at the last move in which the solutions differ.
    let shift = (left ^ right).trailing_zeros() & !1;
    let [left_move, right_move] = [left, right].map(|bits| bits.wrapping_shr(shift) as u32 & 3 ^ 1);
    priorities.select_move_bits(MoveSet(1 << left_move | 1 << right_move)) == left_move
}
