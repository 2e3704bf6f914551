//! The solvers under comparison. Each has its own program in `bin/`, made with [`run_driver`].

#[path = "../../tests/common/reference.rs"]
pub mod reference;

pub mod solvers {
    pub mod bfs;
    pub mod ida;
    pub mod peers;
}

use reference::Tiles;
use std::hint::black_box;
use std::io::{self, Read};
use std::time::Instant;

pub const GOAL: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];

/// The letters of a solution, followed by zeros. The longest has 24 moves of up to two tiles each.
pub type Letters = [u8; 48];

/// Implements the driver protocol of `driver.rs`. It is the same code in each program, so
/// the programs differ in size only by their solvers.
#[inline(never)]
pub fn run_driver(solve: &mut dyn FnMut(Tiles, &mut Letters) -> Option<()>) {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input).expect("the boards are readable");
    let solve = black_box(solve);
    let (boards, _) = input.as_chunks();
    // Touching the pages now excludes their page faults from the timing.
    let mut answers = black_box(vec![[1; _]; boards.len()]);
    answers.fill([0; _]);

    let start = Instant::now();
    for (&tiles, letters) in boards.iter().zip(&mut answers) {
        solve(tiles, letters);
    }
    let mut output = format!("{}\n", start.elapsed().as_nanos());
    for letters in &answers {
        output.extend(letters.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)));
        output.push('\n');
    }
    print!("{output}");
}

/// Writes a solution's letters.
#[inline(always)]
pub fn write_letters(
    solution: impl IntoIterator<Item = char>,
    letters: &mut Letters,
) -> Option<()> {
    for (index, letter) in solution.into_iter().enumerate() {
        *letters.get_mut(index)? = letter as u8;
    }
    Some(())
}
