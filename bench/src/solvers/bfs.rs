//! The fastest conventional solver: one breadth-first search at start-up, which keeps every answer.

use std::iter;

/// Four bits a cell, with the first cell lowest.
pub type Nibbles = u64;

pub fn nibbles(tiles: &[u8]) -> Nibbles {
    tiles.iter().rev().fold(0, |board, &tile| board << 4 | Nibbles::from(tile))
}

/// By rank: two bits a move, the first lowest, under a marker bit. Zero is an unsolvable board.
pub struct Answers(Vec<u64>);

impl Answers {
    pub fn search() -> Answers {
        let (goal, mut answers) = (nibbles(&crate::GOAL), vec![0; 362_880]);
        answers[rank(goal)] = 1;
        let (mut level, mut next) = (vec![(goal, 8, 1)], Vec::new());
        while !level.is_empty() {
            for &(board, blank, answer) in &level {
                // `back` is the move that undoes this one, as an index into "udlr".
                let mut visit = |back: u64, cell: u32| {
                    if answer != 1 && answer & 3 == back ^ 1 {
                        return;
                    }
                    let tile = board >> (4 * cell) & 15;
                    let after = board ^ tile << (4 * cell) ^ tile << (4 * blank);
                    let known = &mut answers[rank(after)];
                    if *known == 0 {
                        *known = answer << 2 | back;
                        next.push((after, cell, *known));
                    }
                };
                if blank < 6 {
                    visit(0, blank + 3);
                }
                if blank > 2 {
                    visit(1, blank - 3);
                }
                if blank % 3 < 2 {
                    visit(2, blank + 1);
                }
                if blank % 3 > 0 {
                    visit(3, blank - 1);
                }
            }
            level.clear();
            (level, next) = (next, level);
        }
        Answers(answers)
    }

    /// The letters of a shortest solution. The board must be valid.
    #[inline(always)]
    pub fn get(&self, board: Nibbles) -> Option<impl Iterator<Item = u8>> {
        let mut answer = self.0[rank(board)];
        (answer != 0).then_some(iter::from_fn(move || {
            let letter = (answer > 1).then_some(b"udlr"[answer as usize & 3]);
            answer >>= 2;
            letter
        }))
    }
}

/// The board's index in lexicographic order.
#[inline(always)]
fn rank(board: Nibbles) -> usize {
    // For each tile, how many smaller ones are still to come.
    let (mut smaller, mut rank) = (0x8_7654_3210_u64, 0);
    for cell in 0..8 {
        let shift = 4 * (board >> (4 * cell) & 15);
        rank = rank * (9 - cell) + (smaller >> shift & 15);
        smaller = smaller.wrapping_sub(0x1_1111_1110 << shift);
    }
    rank as usize
}
