//! Compares every board's results with the reference breadth-first search.

use crate::reference::{Search, Tiles, every_board, slide};
use crate::{board, letters};
use eight_tablebase::{Board, Move, Solver};

const STANDARD: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];

/// One goal for each cell of the blank. Both parities occur.
pub const GOALS: [&str; 9] = [
    "x12345678",
    "3x8216574",
    "74x158623",
    "852x41367",
    "1238x4765",
    "41587x236",
    "564178x23",
    "2683714x5",
    "21345678x",
];

fn list_orders() -> Vec<String> {
    let words = (0..256).map(|n| [0, 2, 4, 6].map(|shift| b"udlr"[n >> shift & 3] as char));
    words
        .filter(|word| "udlr".chars().all(|letter| word.contains(&letter)))
        .map(String::from_iter)
        .collect()
}

#[test]
fn the_standard_goal_matches_the_reference() {
    let search = Search::new(STANDARD, "udlr");
    let answers = search.answers("udlr");
    for tiles in every_board() {
        let board = Board::new(tiles).unwrap();
        let answer = answers.get(&tiles);
        assert_eq!(letters(board.solve()).as_ref(), answer, "{board}");
        assert_eq!(board.is_solvable(), answer.is_some());
        assert_eq!(board.distance(), answer.map(String::len));
        assert_eq!(board.hint(), Solver::STANDARD.hint(board));
        if let Some(solution) = board.solve() {
            let replayed =
                solution.moves().try_fold(tiles, |tiles, step| slide(tiles, step.letter()));
            assert_eq!(replayed, Some(STANDARD));
            assert_eq!(solution.boards(board).last(), Some(Board::STANDARD));
            assert_eq!(solution.is_empty(), tiles == STANDARD);
        }
    }
}

#[test]
fn a_goal_with_the_blank_in_each_cell() {
    let boards = every_board();
    for (goal, order) in GOALS.map(board).into_iter().zip(list_orders().iter().step_by(2)) {
        let solver = Solver::new(goal).with_order(order.parse().unwrap());
        let search = Search::new(goal.tiles(), order);
        let answers = search.answers(order);
        let mut census = vec![0; answers[search.boards.last().unwrap()].len() + 1];
        for &tiles in &boards {
            let (board, answer) = (Board::new(tiles).unwrap(), answers.get(&tiles));
            assert_eq!(letters(solver.solve(board)).as_ref(), answer, "{board} to {goal}");
            assert_eq!(letters(solver.solve_from_goal(board)), search.path_undone(tiles));
            assert_eq!(solver.is_solvable(board), answer.is_some());
            let parents = answer
                .map(|_| search.parents(tiles, "udlr").iter().map(|parent| parent.0).collect());
            assert_eq!(
                solver.hint(board).map(|moves| moves.map(Move::letter).collect::<String>()),
                parents
            );
            if let Some(answer) = answer {
                census[answer.len()] += 1;
            }
        }
        assert_eq!(solver.census(), census);

        let boards: Vec<_> = Board::all().skip(5).collect();
        let mut hints = vec![None; boards.len()];
        solver.hint_all(&boards, &mut hints);
        assert!(hints.into_iter().eq(boards.into_iter().map(|board| solver.hint(board))));
    }
}

#[test]
fn every_order_on_every_solvable_board() {
    let orders = list_orders();
    assert_eq!(orders.len(), 24);
    let search = Search::new(STANDARD, "udlr");
    for order in orders {
        let solver = Solver::STANDARD.with_order(order.parse().unwrap());
        assert_eq!(solver.order().to_string(), order);
        for (tiles, answer) in search.answers(&order) {
            assert_eq!(letters(solver.solve(Board::new(tiles).unwrap())), Some(answer), "{order}");
        }
    }
}

#[test]
fn solutions_are_enumerated_in_order() {
    for (goal, order) in GOALS.map(board).into_iter().zip(list_orders().iter().rev()) {
        let solver = Solver::new(goal).with_order(order.parse().unwrap());
        let search = Search::new(goal.tiles(), order);
        for &tiles in search.boards.iter().step_by(37) {
            let board = Board::new(tiles).unwrap();
            let mut answers = search.all_answers(tiles, order);
            assert!(
                solver
                    .solutions(board)
                    .map(|solution| solution.to_string())
                    .eq(answers.iter().cloned())
            );
            assert_eq!(solver.count_solutions(board), answers.len());
            let mut from_goal: Vec<_> =
                solver.solutions_from_goal(board).map(|solution| solution.to_string()).collect();
            assert_eq!(from_goal.first(), search.path_undone(tiles).as_ref());
            answers.sort();
            from_goal.sort();
            assert_eq!(from_goal, answers);
        }
    }
}

#[test]
fn known_counts_of_solutions() {
    let counts = |goal| Board::all().map(move |board| Solver::new(goal).count_solutions(board));
    assert_eq!(
        counts(Board::STANDARD).fold((0, 0), |(sum, max), count| (sum + count, count.max(max))),
        (500_881, 64)
    );
    assert_eq!(counts(Board::SNAIL).max(), Some(82));
    assert_eq!(counts(board("1x2345678")).max(), Some(86));
}

#[test]
fn ranks_moves_and_text_match_the_reference() {
    let boards = every_board();
    assert!(Board::all().map(Board::tiles).eq(boards.iter().copied()));
    assert!(Board::all().is_sorted_by(|a, b| a < b));
    assert_eq!(Board::from_rank(Board::COUNT), None);
    for (rank, tiles) in (0..).zip(boards) {
        let board = Board::new(tiles).unwrap();
        assert_eq!((board.rank(), Board::from_rank(rank)), (rank, Some(board)));
        assert_eq!(tiles[board.blank()], 0);
        assert_eq!(board.to_string().parse(), Ok(board));
        assert_eq!(format!("{board:#}").parse(), Ok(board));
        for step in Move::ALL {
            let after = slide(tiles, step.letter());
            assert_eq!(board.apply(step).map(Board::tiles), after);
            if let Some(after) = after {
                assert_eq!(board.move_of(after[board.blank()]), Some(step));
            }
        }
        let expected =
            Move::ALL.into_iter().filter_map(|step| Some((step, slide(tiles, step.letter())?)));
        assert!(board.neighbors().map(|(step, neighbor)| (step, neighbor.tiles())).eq(expected));
    }
}

#[cfg(feature = "cache")]
#[test]
fn the_cache_agrees_with_the_solver() {
    use eight_tablebase::Cache;

    for (goal, order) in GOALS.map(board).into_iter().cycle().zip(list_orders()) {
        let solver = Solver::new(goal).with_order(order.parse().unwrap());
        let (mut forward, mut backward) = (Cache::new(solver), Cache::from_goal(solver));
        for board in Board::all().take(1000).chain(Board::all()) {
            assert_eq!(forward.solve(board), solver.solve(board));
            assert_eq!(backward.solve(board), solver.solve_from_goal(board));
        }
        let mut boards: Vec<_> = Board::all().collect();
        fastrand::Rng::with_seed(1).shuffle(&mut boards);
        for (mut empty_cache, filled_cache) in
            [(Cache::new(solver), &mut forward), (Cache::from_goal(solver), &mut backward)]
        {
            let mut solutions = vec![None; boards.len()];
            empty_cache.solve_all(&boards[..1000], &mut solutions[..900]);
            empty_cache.solve_all(&boards[900..], &mut solutions[900..]);
            assert!(
                solutions.into_iter().eq(boards.iter().map(|&board| filled_cache.solve(board)))
            );
        }
        for board in Board::all().step_by(23).chain([goal]) {
            assert_eq!(forward.count_solutions(board), solver.count_solutions(board));
        }
    }
}

#[cfg(feature = "cache")]
#[test]
fn pairs_agree_with_the_solver() {
    use eight_tablebase::PairCache;

    let mut random = fastrand::Rng::with_seed(2);
    let [mut boards, mut goals]: [Vec<_>; 2] = [Board::all().collect(), Board::all().collect()];
    for order in list_orders().iter().step_by(7).map(|order| order.parse().unwrap()) {
        random.shuffle(&mut boards);
        random.shuffle(&mut goals);
        goals[..50].copy_from_slice(&boards[..50]);
        let (mut forward, mut backward) = (vec![None; boards.len()], vec![None; boards.len()]);
        for (mut cache, solutions) in
            [(PairCache::new(order), &mut forward), (PairCache::from_goal(order), &mut backward)]
        {
            cache.solve_all(&boards[..1], &goals, solutions);
            cache.solve_all(&boards[1..], &goals[1..900], &mut solutions[1..]);
            cache.solve_all(&boards[900..], &goals[900..], &mut solutions[900..]);
        }
        for (index, (&board, &goal)) in boards.iter().zip(&goals).enumerate() {
            let solver = Solver::new(goal).with_order(order);
            assert_eq!(forward[index], solver.solve(board), "{board} to {goal}");
            assert_eq!(backward[index], solver.solve_from_goal(board), "{board} to {goal}");
        }
    }
}

#[test]
fn inversions_are_the_pairs_out_of_order() {
    for tiles in every_board() {
        let later_and_smaller =
            |index| tiles[index..].iter().filter(|&t| (1..tiles[index]).contains(t)).count();
        assert_eq!(
            Board::new(tiles).unwrap().inversions(),
            (0..9).map(later_and_smaller).sum::<usize>()
        );
    }
}
