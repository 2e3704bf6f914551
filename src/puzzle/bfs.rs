//! The breadth-first search. `build.rs` generates every table from its layers, and scrambles use it
//! to list the boards at a distance.

use crate::puzzle::board::Board;
use crate::puzzle::metric::Metric;
use crate::puzzle::moves::Move;
use crate::puzzle::slot::{SLOTS, slot};
use alloc::{vec, vec::Vec};
use core::{hint::select_unpredictable, iter, mem};

impl Metric {
    /// Runs a breadth-first search from `goal`, and yields the boards at distance 0, 1, 2 and so on.
    pub fn layers(self, goal: Board) -> impl Iterator<Item = Vec<Board>> {
        let mut visited = vec![false; SLOTS];
        visited[slot(goal) as usize] = true;
        iter::successors(Some(vec![goal]), move |layer| {
            let next_layer = self.expand_layer(layer, &mut visited);
            (!next_layer.is_empty()).then_some(next_layer)
        })
    }

    /// Returns the unvisited neighbours of the boards in `layer`, and marks them as visited.
    fn expand_layer(self, layer: &[Board], visited: &mut [bool]) -> Vec<Board> {
        // A board has at most four neighbours in either metric.
        let mut next_layer = vec![Board::STANDARD; 4 * layer.len()];
        let mut board_count = 0;
        // With the direction in the outer loop, the branches on it are predictable.
        for step in Move::ALL {
            for &parent in layer {
                let mut board = parent;
                // In the multi-tile metric, each further step in this direction is a neighbour too.
                while let Some(child) = board.apply(step) {
                    // `is_visited` is unpredictable, so always write the child, and keep it only
                    // by advancing the count.
                    let is_visited = mem::replace(&mut visited[slot(child) as usize], true);
                    next_layer[board_count] = child;
                    board_count = select_unpredictable(is_visited, board_count, board_count + 1);
                    if self == Metric::Single {
                        break;
                    }
                    board = child;
                }
            }
        }
        next_layer.truncate(board_count);
        next_layer
    }
}
