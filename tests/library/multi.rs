//! The multi-tile metric, compared on every board with an independent search.

use crate::board;
use crate::reference::{every_board, multi_distances, slide};
use crate::whole_domain::GOALS;
use eight_tablebase::{Board, Metric, multi};

#[test]
fn solutions_are_shortest_for_a_goal_blank_in_each_cell() {
    let boards = every_board();
    for goal in GOALS.map(board) {
        let solver = multi::Solver::new(goal);
        let distances = multi_distances(goal.tiles());
        assert!(distances.values().all(|&distance| distance <= multi::Solution::MAX_LEN));
        for &tiles in &boards {
            let solution = solver.solve(Board::new(tiles).unwrap());
            assert_eq!(solution.map(multi::Solution::len), distances.get(&tiles).copied());
            let Some(solution) = solution else { continue };
            let end = solution.moves().try_fold(tiles, |tiles, step| slide(tiles, step.letter()));
            assert_eq!(end, Some(goal.tiles()));
            assert_eq!(solution.is_empty(), tiles == goal.tiles());

            let mut buffer = [0; multi::Solution::BUFFER_LEN];
            let len = solution.write_letters(&mut buffer);
            assert!(solution.moves().map(|step| step.letter() as u8).eq(buffer[..len].to_vec()));
        }
        #[cfg(feature = "cache")]
        {
            let mut layer_distances = Vec::new();
            for (distance, layer) in Metric::Multi.layers(goal).enumerate() {
                layer_distances.extend(layer.iter().map(|board| (board.tiles(), distance)));
            }
            assert_eq!(layer_distances.len(), distances.len());
            assert!(distances == layer_distances.into_iter().collect());
        }
    }
}

#[cfg(feature = "cache")]
#[test]
fn one_cache_agrees_with_the_solver_for_every_goal_class() {
    let boards: Vec<Board> = Board::all().collect();
    let mut cache = multi::Cache::new();
    for goal in GOALS.map(board) {
        let solver = multi::Solver::new(goal);
        // The first chunks of a new goal class precede the fill.
        for boards in boards.chunks(1000) {
            let expected: Vec<_> = boards.iter().map(|&board| solver.solve(board)).collect();
            let mut solutions = vec![None; boards.len()];
            cache.solve_all(&solver, boards, &mut solutions);
            assert_eq!(solutions, expected);
            assert!(boards.iter().map(|&board| cache.solve(&solver, board)).eq(expected));
        }
    }
}

#[cfg(feature = "cache")]
#[test]
fn solve_all_stops_at_the_shorter_slice() {
    let solver = multi::Solver::new(Board::STANDARD);
    let boards = vec![Board::STANDARD; 20_000];
    let initial = solver.solve(Board::BLANK_FIRST);
    for (board_count, solution_count) in [(3, 5), (5, 3), (19_999, 20_000), (20_000, 19_999)] {
        let mut solutions = vec![initial; solution_count];
        multi::Cache::new().solve_all(&solver, &boards[..board_count], &mut solutions);
        let (written, unchanged) = solutions.split_at(board_count.min(solution_count));
        assert!(written.iter().all(|solution| solution.unwrap().is_empty()));
        assert!(unchanged.iter().all(|&solution| solution == initial));
    }
}

#[test]
fn slides_are_the_runs_of_equal_moves() {
    for solution in Board::all().filter_map(multi::solve) {
        let moves: Vec<_> = solution.moves().collect();
        assert_eq!(solution.moves().len(), moves.len());
        assert_eq!(solution.slides().len(), solution.len());
        let mut runs = solution.slides().zip(moves.chunk_by(PartialEq::eq));
        assert!(runs.all(|(slide, run)| slide.moves().eq(run.iter().copied())));
        assert_eq!(moves.chunk_by(PartialEq::eq).count(), solution.len());
        assert!(solution.to_string().chars().eq(moves.iter().map(|step| step.letter())));
    }
}

#[test]
fn distances_match_the_known_totals() {
    let find_total_and_hardest = |goal| {
        let distance = |board| Metric::Multi.distance(board, goal);
        let hardest: Vec<_> = Board::all().filter(|&board| distance(board) >= Some(24)).collect();
        (Board::all().filter_map(distance).sum::<usize>(), hardest)
    };
    assert_eq!(find_total_and_hardest(Board::STANDARD), (3_003_557, vec![board("1472x8365")]));
    let (total, hardest) = find_total_and_hardest(Board::SNAIL);
    assert_eq!((total, hardest.len()), (3_006_950, 4));
}

#[test]
fn metric_names_parse() {
    for (name, distance) in [("single", 4), ("stm", 4), ("multi", 2), ("mtm", 2)] {
        let metric: Metric = name.parse().unwrap();
        assert_eq!(metric.distance(board("x12453786"), Board::STANDARD), Some(distance));
        assert_eq!(metric.distance(Board::SNAIL, Board::STANDARD), None);
    }
    assert_eq!(Metric::default(), Metric::Single);
    assert!("double".parse::<Metric>().unwrap_err().to_string().contains("single"));
}

#[test]
fn debug_output_and_size() {
    let solver = multi::Solver::new(Board::STANDARD);
    assert_eq!(format!("{solver:?}"), "Solver(12345678x)");
    assert_eq!(format!("{:?}", solver.solve(board("x12453786"))), "Some(Solution(rrdd))");
    assert_eq!(size_of::<Option<multi::Solution>>(), 8);
}
