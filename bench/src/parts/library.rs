//! The library's other calls, on few boards and on many.

use crate::cases::{self, Case, search};
use crate::table;
use crate::timing::Effort;
use eight_bench::reference::Tiles;
use eight_tablebase::{
    Board, Cache, Grader, Mark, Move, Order, PairCache, Scrambler, Solution, Solver, small,
};
use std::hint::black_box;
use std::time::Instant;

/// Each column's number of boards, and its rounds.
const LOADS: [(usize, usize); 3] = [(100, 51), (10_000, 5), (1_000_000, 3)];

/// A name, the maximum board count, and a function that times a given count.
type Call = (&'static str, usize, fn(usize) -> f64);

const CALLS: [Call; 9] = [
    ("`Solver::solve`, with a new goal each time", 1_000_000, |count| {
        let solve = |case: &Case| Solver::new(board(case.goal)).solve(board(case.start));
        time_calls(&cases::pairs(count), solve, solves)
    }),
    ("`Cache::solve_all`", 1_000_000, |count| {
        time_batch(&cases::boards(count), |boards, _, solutions| {
            Cache::new(Solver::STANDARD).solve_all(boards, solutions)
        })
    }),
    ("`PairCache::solve_all`", 1_000_000, |count| {
        time_batch(&cases::pairs(count), |boards, goals, solutions| {
            PairCache::new(Order::UDLR).solve_all(boards, goals, solutions)
        })
    }),
    ("`Board::hint`", 1_000_000, |count| {
        time_calls(
            &cases::boards(count),
            |case| board(case.start).hint(),
            |case, hint| hint.is_some_and(|hint| hint.map(Move::letter).eq(case.hint())),
        )
    }),
    ("`Solver::count_solutions`", 10_000, |count| {
        time_calls(
            &cases::boards(count),
            |case| Solver::STANDARD.count_solutions(board(case.start)),
            |case, count| count == search().all_answers(case.start, "udlr").len(),
        )
    }),
    ("`Grader::grade`", 1_000_000, |count| {
        // Copied so that the answers are contiguous, as they would in a file.
        let answered: Vec<_> =
            cases::boards(count).iter().map(|case| (case.start, case.moves.to_owned())).collect();
        let grade = |(start, moves): &(Tiles, String)| {
            Grader::default().grade(board(*start), Board::STANDARD, moves.as_bytes()).mark()
        };
        time_calls(&answered, grade, |_, mark| mark == Mark::Optimal)
    }),
    ("`Scrambler::draw`, at any distance", 1_000_000, |count| {
        let draw = |_: &()| Scrambler::new(Solver::STANDARD).draw(|| fastrand::u64(..));
        time_calls(&vec![(); count], draw, |_, board| search().distance(board.tiles()) > Some(0))
    }),
    ("`Scrambler::draw`, at 20 moves", 10_000, |count| {
        time_scrambles(count, || {
            Some(Scrambler::at(Solver::STANDARD, 20..=20).ok()?.draw(|| fastrand::u64(..)))
        })
    }),
    ("`small::scramble`, at 20 moves", 10_000, |count| {
        time_scrambles(count, || small::scramble(20..=20, || fastrand::u64(..)).ok())
    }),
];

pub fn run(effort: Effort) {
    let columns = LOADS.map(|(count, rounds)| {
        let used = effort.limit_case_count(count);
        effort.sample_interleaved(rounds, &CALLS, |&(_, max_count, time)| {
            (count <= max_count).then(|| time(used) / used as f64)
        })
    });
    table::print_header(
        "The Rust library",
        &["Call", "Each of 100", "Each of 10,000", "Each of a million"],
    );
    for (index, (name, ..)) in CALLS.iter().enumerate() {
        table::print_row(
            name,
            columns.iter().map(|column| table::format_nanoseconds(&column[index])),
        );
    }
}

fn board(tiles: Tiles) -> Board {
    Board::new(tiles).expect("drawn boards are valid")
}

fn solves(case: &Case, solution: Option<Solution>) -> bool {
    solution.is_some_and(|solution| solution.moves().map(Move::letter).eq(case.moves.chars()))
}

/// The seconds for one call on each input. The answers are checked after the timing.
fn time_calls<I, A: Copy>(
    inputs: &[I],
    answer: impl Fn(&I) -> A,
    is_correct: impl Fn(&I, A) -> bool,
) -> f64 {
    // Filling the vector once excludes its page faults from the timing.
    let mut answers = black_box(vec![answer(&inputs[0]); inputs.len()]);
    answers.clear();
    let start = Instant::now();
    answers.extend(inputs.iter().map(|input| answer(black_box(input))));
    let seconds = start.elapsed().as_secs_f64();
    assert!(
        inputs.iter().zip(answers).all(|(input, answer)| is_correct(input, answer)),
        "a wrong answer"
    );
    seconds
}

/// The seconds for one call that takes all the boards and goals.
fn time_batch(cases: &[Case], solve_all: fn(&[Board], &[Board], &mut [Option<Solution>])) -> f64 {
    let (boards, goals): (Vec<_>, Vec<_>) =
        cases.iter().map(|case| (board(case.start), board(case.goal))).unzip();
    let mut solutions = black_box(vec![Board::STANDARD.solve(); cases.len()]);
    let start = Instant::now();
    solve_all(black_box(&boards), black_box(&goals), &mut solutions);
    let seconds = start.elapsed().as_secs_f64();
    assert!(
        cases.iter().zip(solutions).all(|(case, solution)| solves(case, solution)),
        "a wrong answer"
    );
    seconds
}

fn time_scrambles(count: usize, draw: fn() -> Option<Board>) -> f64 {
    let is_correct = |_: &(), board: Option<Board>| {
        board.is_some_and(|board| search().distance(board.tiles()) == Some(20))
    };
    time_calls(&vec![(); count], |_| draw(), is_correct)
}
