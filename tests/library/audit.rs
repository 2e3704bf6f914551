//! Audits, against a reference search and a real A*.

use crate::heuristics::measure_tile_distance;
use crate::reference::{Search, Tiles, every_board, slide};
use eight_tablebase::{
    Audit, AuditError, Board, DepthTable, Heuristic, Judged, Progress, Report, Scrambles, Shortfall,
};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

const GOAL: Tiles = [3, 0, 8, 2, 1, 6, 5, 7, 4];
const START: Tiles = [2, 7, 4, 5, 0, 6, 8, 3, 1];

type HeuristicFn = fn(Tiles) -> f64;

fn to_board(tiles: Tiles) -> Board {
    Board::new(tiles).unwrap()
}

fn manhattan(tiles: Tiles) -> f64 {
    (1..9).map(|tile| measure_tile_distance(tiles, GOAL, tile)).sum::<usize>() as f64
}

fn misplaced(tiles: Tiles) -> f64 {
    (1..9).filter(|&tile| measure_tile_distance(tiles, GOAL, tile) > 0).count() as f64
}

fn manhattan_with_blank(tiles: Tiles) -> f64 {
    manhattan(tiles) + measure_tile_distance(tiles, GOAL, 0) as f64
}

/// Admissible but inconsistent.
fn manhattan_if_blank_is_central(tiles: Tiles) -> f64 {
    if tiles[4] == 0 { manhattan(tiles) } else { 0.0 }
}

fn create_audit(boards: &[Tiles], h: HeuristicFn) -> Audit {
    let mut audit = Audit::new(to_board(GOAL), Some(to_board(START))).unwrap();
    for &tiles in boards {
        audit.record(to_board(tiles), h(tiles)).unwrap();
    }
    audit
}

fn run_audit(boards: &[Tiles], h: HeuristicFn) -> Report {
    create_audit(boards, h).report()
}

fn tabulate_by_depth(h: HeuristicFn) -> DepthTable {
    create_audit(&every_board(), h).tabulate_by_depth(|_| {}).unwrap()
}

fn list_neighbors(tiles: Tiles) -> impl Iterator<Item = Tiles> {
    "udlr".chars().filter_map(move |letter| slide(tiles, letter))
}

/// The two bounds, from their definition.
fn compute_bounds(from_start: &Search, h: HeuristicFn) -> [usize; 2] {
    let compute_f = |tiles| from_start.distance(tiles).unwrap() as f64 + h(tiles);
    let goal_f = compute_f(GOAL);
    let costs: Vec<_> = from_start.boards.iter().map(|&tiles| compute_f(tiles)).collect();
    [costs.iter().filter(|&&f| f < goal_f).count(), costs.iter().filter(|&&f| f <= goal_f).count()]
}

/// The report on the solvable `boards`, from the definitions of its fields.
fn compute_report(
    boards: &[Tiles],
    h: HeuristicFn,
    search: &Search,
    from_start: &Search,
) -> Report {
    let distance = |tiles| search.distance(tiles).unwrap();
    let to_entry =
        |tiles| Judged { board: to_board(tiles), h: h(tiles), distance: distance(tiles) };
    let sort_key = |tiles| (distance(tiles), tiles);
    let iter_boards = || boards.iter().copied();
    let mean = |f: &dyn Fn(Tiles) -> f64| iter_boards().map(f).sum::<f64>() / boards.len() as f64;
    let find_shortfall = |baseline: HeuristicFn| {
        let below = iter_boards().filter(|&tiles| h(tiles) < baseline(tiles));
        let tiles = below.min_by_key(|&tiles| sort_key(tiles))?;
        let Judged { distance, board, h } = to_entry(tiles);
        Some(Shortfall { distance, board, h, baseline: baseline(tiles) as usize })
    };
    let recorded: HashSet<_> = boards.iter().collect();
    let overestimates: Vec<_> =
        iter_boards().filter(|&tiles| h(tiles) > distance(tiles) as f64).collect();
    let inconsistent_moves: Vec<_> = iter_boards()
        .flat_map(|from| list_neighbors(from).map(move |to| [from, to]))
        .filter(|&[from, to]| recorded.contains(&to) && h(from) > h(to) + 1.0)
        .collect();

    let mut report = Report::default();
    report.boards = boards.len();
    report.missing = search.boards.len() - boards.len();
    report.overestimates = overestimates.len();
    report.inconsistent_moves = inconsistent_moves.len();
    report.passes = report.missing + overestimates.len() + inconsistent_moves.len() == 0;
    report.nearest_overestimate =
        overestimates.into_iter().min_by_key(|&tiles| sort_key(tiles)).map(to_entry);
    let nearest_move = inconsistent_moves.into_iter().min_by_key(|pair| pair.map(sort_key));
    report.nearest_inconsistency = nearest_move.map(|pair| pair.map(to_entry));
    report.mean_h = mean(&h);
    report.mean_distance = mean(&|tiles| distance(tiles) as f64);
    report.mean_absolute_error = mean(&|tiles| (h(tiles) - distance(tiles) as f64).abs());
    report.mean_manhattan = mean(&manhattan);
    report.mean_misplaced = mean(&misplaced);
    report.dominates_manhattan = iter_boards().all(|tiles| h(tiles) >= manhattan(tiles));
    report.dominates_misplaced = iter_boards().all(|tiles| h(tiles) >= misplaced(tiles));
    report.nearest_below_manhattan = find_shortfall(manhattan);
    report.nearest_below_misplaced = find_shortfall(misplaced);
    report.expands = report.passes.then(|| compute_bounds(from_start, h));
    report
}

#[test]
fn every_field_matches_the_reference_search() {
    let search = Search::new(GOAL, "udlr");
    let from_start = Search::new(START, "udlr");
    let boards = every_board();
    let cases: [(HeuristicFn, bool); 5] = [
        (manhattan, true),
        (misplaced, true),
        (|tiles| manhattan(tiles) / 2.0, true),
        (manhattan_with_blank, false),
        (manhattan_if_blank_is_central, false),
    ];
    for (h, passes) in cases {
        let report = run_audit(&boards, h);
        assert_eq!(report, compute_report(&search.boards, h, &search, &from_start));
        assert_eq!(report.passes, passes);
    }
    let subset: Vec<_> = search.boards.iter().copied().skip(3).step_by(2).take(5000).collect();
    for h in [manhattan, manhattan_with_blank] {
        assert_eq!(run_audit(&subset, h), compute_report(&subset, h, &search, &from_start));
    }
}

/// Renaming the tiles turns any goal into one of these nine, and changes no estimate.
#[test]
fn built_in_heuristics_pass_for_every_cell_of_the_blank() {
    for blank in 0..9 {
        let mut tiles = Board::BLANK_FIRST.tiles();
        tiles[..=blank].rotate_left(1);
        let mut audit = Audit::new(to_board(tiles), None).unwrap();
        for heuristic in Heuristic::ALL {
            audit.record_heuristic(heuristic);
            assert!(audit.report().passes, "{heuristic} for {tiles:?}");
        }
    }
    let mut audit = create_audit(&[START], |_| 99.0);
    audit.record_heuristic(Heuristic::Manhattan);
    assert_eq!(audit.report(), run_audit(&every_board(), manhattan));
}

#[derive(Clone, Copy)]
enum TieBreak {
    GreatestG,
    LeastG,
}

/// Returns the number of boards that A* expands before it dequeues the goal. h must be an integer.
fn run_a_star(start: Tiles, h: HeuristicFn, tie_break: TieBreak) -> usize {
    let to_entry = |tiles, g: i32| {
        let priority = match tie_break {
            TieBreak::GreatestG => -g,
            TieBreak::LeastG => g,
        };
        Reverse((g + h(tiles) as i32, priority, g, tiles))
    };
    let mut queue = BinaryHeap::from([to_entry(start, 0)]);
    let mut expanded = HashSet::new();
    while let Some(Reverse((_, _, g, tiles))) = queue.pop()
        && tiles != GOAL
    {
        if expanded.insert(tiles) {
            queue.extend(list_neighbors(tiles).map(|neighbor| to_entry(neighbor, g + 1)));
        }
    }
    expanded.len()
}

#[test]
fn the_bounds_bracket_a_real_a_star() {
    let boards = every_board();
    // Adding a constant to h does not change the order of expansions.
    let heuristics: [HeuristicFn; 4] = [manhattan, misplaced, |_| 0.0, |t| manhattan(t) + 5.0];
    for h in heuristics {
        let [lower, upper] = run_audit(&boards, h).expands.unwrap();
        for tie_break in [TieBreak::GreatestG, TieBreak::LeastG] {
            let expanded = run_a_star(START, h, tie_break);
            assert!((lower..upper).contains(&expanded), "{lower} {expanded} {upper}");
        }
    }
}

/// The starts that the documentation of `DepthTable` specifies.
fn list_starts(depth: usize) -> Vec<Tiles> {
    let request = Scrambles {
        goal: to_board(GOAL),
        distances: Some(depth..=depth),
        each: true,
        distinct: true,
        at_most: true,
        count: 100,
        seed: 0,
        ..Scrambles::ONE
    };
    request.boards().unwrap().map(Board::tiles).collect()
}

#[test]
fn the_depth_table_brackets_a_real_a_star() {
    let table = tabulate_by_depth(|_| 0.0);
    let cases: [(_, HeuristicFn); 3] = [
        (&table.h[..12], |_| 0.0),
        (&table.misplaced[..16], misplaced),
        (&table.manhattan[..24], manhattan),
    ];
    for (rows, h) in cases {
        for row in rows {
            let starts = list_starts(row.depth);
            for tie_break in [TieBreak::GreatestG, TieBreak::LeastG] {
                let sum: usize = starts.iter().map(|&start| run_a_star(start, h, tie_break)).sum();
                let mean = sum as f64 / starts.len() as f64;
                assert!((row.expands[0]..row.expands[1]).contains(&mean), "{mean} {row:?}");
            }
        }
    }
}

#[test]
fn depth_rows_are_the_means_of_the_bounds_of_their_starts() {
    // The second is not an integer. The third is consistent, and is greatest at the goal.
    let heuristics: [HeuristicFn; 3] =
        [misplaced, |tiles| manhattan(tiles) * 0.75, |tiles| 30.0 - manhattan(tiles)];
    let tables = heuristics.map(tabulate_by_depth);
    assert_eq!(tables[0].h, tables[1].misplaced);
    for depth in [1, 2, 31] {
        let starts = list_starts(depth);
        let searches: Vec<_> = starts.iter().map(|&start| Search::new(start, "udlr")).collect();
        for (table, h) in tables.iter().zip(heuristics) {
            let bounds: Vec<_> = searches.iter().map(|search| compute_bounds(search, h)).collect();
            let sums = [0, 1].map(|index| bounds.iter().map(|pair| pair[index]).sum::<usize>());
            let expected = sums.map(|sum| sum as f64 / starts.len() as f64);
            assert_eq!(table.h[depth - 1].expands, expected, "depth {depth}");
        }
    }
}

#[test]
fn a_sampled_depth_row_is_the_mean_of_100_audits() {
    let depth = 21;
    let mut sums = [0, 0];
    for start in list_starts(depth) {
        let mut audit = Audit::new(to_board(GOAL), Some(to_board(start))).unwrap();
        audit.record_heuristic(Heuristic::Manhattan);
        let [lower, upper] = audit.report().expands.unwrap();
        sums = [sums[0] + lower, sums[1] + upper];
    }
    let table = tabulate_by_depth(|tiles| (manhattan(tiles) as f32 + 1.0 / 3.0).into());
    assert_eq!(table.h[depth - 1].expands, sums.map(|sum| sum as f64 / 100.0));
    assert_eq!(table.h, table.manhattan);
}

#[test]
fn every_depth_has_a_row_and_a_progress_report() {
    let mut audit = Audit::new(Board::SNAIL, None).unwrap();
    audit.record_heuristic(Heuristic::LinearConflict);
    let mut bars = Vec::new();
    let table = audit.tabulate_by_depth(|progress| bars.push(progress.to_string())).unwrap();
    assert_eq!(bars.len(), 30);
    assert_eq!(bars[10], "[##########                    ] depth 10/30");
    assert!(bars.iter().all(|bar| bar.len() == Progress::WIDTH));

    let search = Search::new(Board::SNAIL.tiles(), "udlr");
    let mut board_counts = [0; 31];
    for &tiles in &search.boards {
        board_counts[search.distance(tiles).unwrap()] += 1;
    }
    for rows in [&table.h, &table.misplaced, &table.manhattan] {
        assert!(rows.iter().map(|row| row.depth).eq(1..=30));
        for row in rows {
            assert_eq!(row.starts, board_counts[row.depth].min(100));
            for (mean, factor) in row.expands.into_iter().zip(row.branching_factor) {
                let tree_size: f64 = (0..=row.depth as i32).map(|level| factor.powi(level)).sum();
                assert!((tree_size / (mean + 1.0) - 1.0).abs() < 1e-12, "{row:?}");
            }
        }
    }
}

#[test]
fn an_inconsistent_or_partial_h_has_no_bounds_and_the_report_says_why() {
    let inconsistent = create_audit(&every_board(), manhattan_if_blank_is_central);
    let partial = create_audit(&[GOAL], manhattan);
    for (audit, reason) in [(inconsistent, "h is not consistent"), (partial, "values are missing")]
    {
        assert_eq!(audit.tabulate_by_depth(|_| {}), None);
        let report = audit.report();
        assert_eq!(report.expands, None);
        let expected = format!("There are no bounds on A*'s expansions, because {reason}");
        assert!(report.to_string().contains(&expected), "{report}");
    }
}

#[test]
fn rounding_errors_pass_but_a_small_weight_fails() {
    let boards = every_board();
    let exact = run_audit(&boards, manhattan);
    let rounded: [HeuristicFn; 3] = [
        |t| (1..9).map(|tile| measure_tile_distance(t, GOAL, tile) as f64 / 3.0).sum::<f64>() * 3.0,
        |tiles| manhattan(tiles) + 1.0 / 3.0 - 0.333_334,
        |tiles| (manhattan(tiles) as f32 + 1.0 / 3.0 - 1.0 / 3.0).into(),
    ];
    for h in rounded {
        let report = run_audit(&boards, h);
        assert_eq!((report.passes, report.expands), (true, exact.expands));
    }
    let weighted = run_audit(&boards, |tiles| manhattan(tiles) * 1.0001);
    assert_eq!(weighted.nearest_overestimate.unwrap().distance, 1);
    assert!(weighted.inconsistent_moves > 0);
}

#[test]
fn invalid_values_are_rejected_and_not_recorded() {
    let mut audit = Audit::new(Board::STANDARD, None).unwrap();
    let board = to_board([1, 2, 3, 4, 5, 6, 7, 0, 8]);
    assert_eq!(audit.record(board, 1.0), Ok(()));
    assert_eq!(audit.record(board, 1.0), Ok(()));
    let error = audit.record(board, 0.5).unwrap_err();
    assert_eq!(error, AuditError::ConflictingValues { board, recorded: 1.0, h: 0.5 });
    assert_eq!(error.to_string(), "h of 1234567x8 is both 1 and 0.5");

    let board = Board::STANDARD;
    for h in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let error = audit.record(board, h).unwrap_err();
        assert_eq!(error, AuditError::NotFinite { board, h });
        assert_ne!(error, AuditError::Negative { board, h });
        assert_eq!(error.to_string(), format!("h of 12345678x is {h}, not a finite number"));
        assert_eq!(audit.record(Board::SNAIL, h), Ok(()));
    }
    let error = audit.record(board, -0.001).unwrap_err();
    assert_eq!(error, AuditError::Negative { board, h: -0.001 });
    assert_eq!(error.to_string(), "h of 12345678x is -0.001, but h must not be negative");
    assert_eq!(audit.record(Board::SNAIL, -1.0), Ok(()));
    assert_eq!((audit.report().boards, audit.report().mean_h), (1, 1.0));
}

#[test]
fn an_unsolvable_start_is_rejected() {
    let error = Audit::new(Board::STANDARD, Some(Board::SNAIL)).err().unwrap();
    assert_eq!(error, AuditError::UnsolvableStart { start: Board::SNAIL, goal: Board::STANDARD });
    assert_eq!(error.to_string(), "start 1238x4765 cannot reach the goal 12345678x");
}

#[test]
fn a_report_displays_as_text() {
    let expected = "h cannot pass: it lacks 181440 of the 181440 solvable boards.";
    assert_eq!(run_audit(&[], manhattan).to_string(), expected);
    let expected = "\
h cannot pass: it lacks 181438 of the 181440 solvable boards.
h is not admissible: it is too high on 1 of the boards.
The nearest is x38216574, at distance 1, where h is 2:

    x 3 8
    2 1 6
    5 7 4

h is not consistent: it falls by more than 1 on 1 of the moves.
The nearest is from x38216574 to 3x8216574, where h falls from 2 to 0.
The mean of h is 1.00, and the mean distance is 0.50.
The mean absolute error is 0.50.
h dominates the Manhattan distance, whose mean is 0.50.
h dominates the number of misplaced tiles, whose mean is 0.50.
There are no bounds on A*'s expansions, because h is not consistent:
g + h can fall along a path, so A* may have to reopen boards.";
    let boards = [GOAL, slide(GOAL, 'l').unwrap()];
    assert_eq!(run_audit(&boards, manhattan_with_blank).to_string(), expected);

    let report = run_audit(&every_board(), |_| 0.0);
    let text = report.to_string();
    let [lower, upper] = report.expands.unwrap();
    assert!(text.starts_with("All 181440 solvable boards were checked.\nh is admissible: "));
    assert!(text.contains("\nh is consistent: ") && text.contains("not dominate the Manhattan"));
    assert!(text.contains("counterexample is x38216574, at distance 1, where h is 0, below 1."));
    assert!(text.ends_with(&format!("A* expands between {lower} and {upper} boards.")));
}
