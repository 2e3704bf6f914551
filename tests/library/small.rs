//! The small table gives the same results as the main table.

use eight_tablebase::{Board, DistanceError, Scrambler, Solution, Solver, small};

#[test]
fn every_board_has_the_same_solution() {
    for board in Board::all() {
        assert_eq!(small::solve(board), board.solve(), "{board}");
    }
}

#[test]
fn solve_runs_at_compile_time() {
    const fn solve_tiles(tiles: [u8; 9]) -> Option<Solution> {
        let Ok(board) = Board::new(tiles) else { panic!("invalid tiles") };
        small::solve(board)
    }
    const HARDEST: Option<Solution> = solve_tiles([8, 6, 7, 2, 5, 4, 3, 0, 1]);
    const UNSOLVABLE: Option<Solution> = solve_tiles([2, 1, 3, 4, 5, 6, 7, 8, 0]);
    assert_eq!(HARDEST, crate::board("8672543x1").solve());
    assert_eq!(UNSOLVABLE, None);
}

#[test]
fn every_range_gives_the_same_scrambles() {
    for min_distance in 0..=31 {
        for max_distance in [min_distance, min_distance + 3, usize::MAX] {
            let scrambler = Scrambler::at(Solver::STANDARD, min_distance..=max_distance).unwrap();
            for seed in 0..20 {
                let board = small::scramble(min_distance..=max_distance, || seed).unwrap();
                assert_eq!(board, scrambler.draw(|| seed));
                assert!((min_distance..=max_distance).contains(&board.distance().unwrap()));
            }
        }
    }
}

#[test]
fn an_empty_range_is_an_error() {
    for (min_distance, max_distance) in [(32, 99), (9, 8)] {
        assert_eq!(
            small::scramble(min_distance..=max_distance, || 0),
            Err(DistanceError { longest: 31 })
        );
    }
}

/// A goal with its blank in `cell`. Both parities occur.
fn create_goal(cell: usize) -> Board {
    let mut tiles = [0, 5, 2, 8, 1, 7, 3, 6, 4];
    tiles.swap(0, cell);
    Board::new(tiles).unwrap()
}

#[test]
fn solver_accepts_exactly_the_goals_with_a_blank_in_a_corner() {
    for goal in Board::all() {
        assert_eq!(small::Solver::new(goal).is_some(), [0, 2, 6, 8].contains(&goal.blank()));
    }
}

#[test]
fn solver_finds_shortest_solutions_for_every_corner() {
    for goal in [0, 2, 6, 8].map(create_goal) {
        let solver = small::Solver::new(goal).unwrap();
        let reference = Solver::new(goal);
        assert_eq!(format!("{solver:?}"), format!("Solver {{ goal: {goal:?} }}"));
        for board in Board::all() {
            let solution = solver.solve(board);
            assert_eq!(solution.map(|moves| moves.len()), reference.distance(board), "{board}");
            assert!(solution.is_none_or(|moves| board.apply_all(moves) == Some(goal)), "{board}");
        }
        for distance in 0..=31 {
            let board = solver.scramble(distance..=distance, || 7).unwrap();
            assert_eq!(reference.distance(board), Some(distance));
        }
    }
}
