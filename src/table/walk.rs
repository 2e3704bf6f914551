//! The walk from parent to parent that ends at the goal.

use crate::puzzle::moves::MoveSet;
use crate::puzzle::order::MovePriorityTable;
use crate::puzzle::solution::Solution;
use crate::table::layout::Side;
use crate::table::position::{DOWN, Position, Tables, UP};

/// Returns the first shortest solution. `priority_tables` encodes an order and its transpose.
#[inline(always)]
pub(crate) fn walk(
    position: Position,
    tables: &Tables,
    priority_tables: &[MovePriorityTable; 2],
) -> Solution {
    let mut walk = Walk { position, tables, priority_tables, path: Solution::EMPTY.bits() };
    if cfg!(for_size) {
        while (walk.position.is_on_edge() || walk.leave_junction()) && walk.leave_edge() {}
    } else if position.is_on_edge() || walk.leave_junction() {
        // Specialising the code for each side and move makes the masks constant, and lets the
        // processor speculate past a lookup.
        loop {
            let has_moved = match walk.position.column {
                0 => walk.advance_two_moves(0),
                _ => walk.advance_two_moves(2),
            };
            if !has_moved {
                break;
            }
        }
    }
    Solution::from_bits(walk.path)
}

/// Returns the number of shortest solutions. It follows one path and recurses into each branch.
pub(crate) fn count_solutions(mut position: Position, tables: &Tables) -> usize {
    let mut solution_count = 1;
    loop {
        let mut parents = if position.is_on_edge() {
            position.edge_parents()
        } else {
            position.junction_parents()
        };
        let Some(first) = parents.next() else { return solution_count };
        for step in parents {
            let mut branch = position;
            branch.advance(step as u32, tables);
            solution_count += count_solutions(branch, tables);
        }
        position.advance(first as u32, tables);
    }
}

/// The state of a walk. Methods that return a `bool` return false at the goal, and true otherwise.
struct Walk<'a> {
    position: Position,
    tables: &'a Tables,
    priority_tables: &'a [MovePriorityTable; 2],
    /// The bits of the [`Solution`] so far.
    path: u64,
}

impl Walk<'_> {
    #[inline(always)]
    fn leave_junction(&mut self) -> bool {
        let Some(step) = self.select_move(self.position.junction_parents()) else { return false };
        self.go_to_edge(step);
        true
    }

    #[inline(always)]
    fn leave_edge(&mut self) -> bool {
        let Some(step) = self.select_move(self.position.edge_parents()) else { return false };
        self.go_to_junction(step);
        true
    }

    /// Equivalent to `leave_edge` and then `leave_junction`, from the side in `column`.
    #[inline(always)]
    fn advance_two_moves(&mut self, column: u32) -> bool {
        // The value is unchanged, but the assignment lets the compiler propagate the constant.
        self.position.column = column;
        let inward = Side::in_column(column).inward() as u32;
        let Some(step) = self.select_move(self.position.edge_parents()) else { return false };
        match step {
            UP => self.pass_corner(UP, inward),
            DOWN if self.position.is_above_sorted() => self.pass_junction(DOWN),
            DOWN => self.pass_corner(DOWN, inward),
            _ => self.pass_junction(inward),
        }
    }

    /// A corner other than the goal has only one onward move, which does not depend on the lookup.
    #[inline(always)]
    fn pass_corner(&mut self, step: u32, inward: u32) -> bool {
        self.go_to_junction(step);
        self.go_to_edge(inward);
        true
    }

    /// Passes through the centre, or through a corner that may be the goal.
    #[inline(always)]
    fn pass_junction(&mut self, step: u32) -> bool {
        self.go_to_junction(step);
        self.leave_junction()
    }

    #[inline(always)]
    fn select_move(&self, parents: MoveSet) -> Option<u32> {
        let priority_table = self.priority_tables[usize::from(self.position.transposed)];
        (!parents.is_empty()).then(|| priority_table.select_move_bits(parents))
    }

    #[inline(always)]
    fn go_to_junction(&mut self, step: u32) {
        self.record_move(step);
        self.position.leave_edge(step, self.tables);
    }

    #[inline(always)]
    fn go_to_edge(&mut self, step: u32) {
        self.record_move(step);
        self.position.leave_junction(step);
    }

    #[inline(always)]
    fn record_move(&mut self, step: u32) {
        self.path = self.path << 2 | u64::from(self.position.convert_move(step));
    }
}
