//! Draws are uniform over the eligible boards.

use eight_tablebase::{Board, DistanceError, Scrambler, Solver};
use fastrand::Rng;
use std::collections::{HashMap, HashSet};
use std::ops::{Bound, RangeBounds};

const SNAIL: Solver = Solver::new(Board::SNAIL);

/// Fails if `draw` misses a board or fails a chi-squared test of uniformity.
fn assert_uniform(boards: u32, mut draw: impl FnMut() -> Board) {
    const DRAWS_PER_BOARD: u32 = 30;
    let mut counts = HashMap::<Board, f64>::new();
    (0..boards * DRAWS_PER_BOARD).for_each(|_| *counts.entry(draw()).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), boards as usize);
    let expected = f64::from(DRAWS_PER_BOARD);
    let boards = f64::from(boards);
    let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    assert!(chi_squared < boards + 5.0 * (2.0 * boards).sqrt(), "{chi_squared} for {boards}");
}

#[test]
fn a_generator_of_any_width_gives_uniform_boards() {
    let scrambler = Scrambler::at(SNAIL, 3..=9).unwrap();
    let mut rng = Rng::with_seed(1);
    for bits in [0xff, 0x7fff, u64::from(u32::MAX), u64::MAX << 32, u64::MAX >> 1, u64::MAX] {
        assert_uniform(scrambler.count(), || scrambler.draw(|| rng.u64(..) & bits));
    }
}

#[test]
fn consecutive_seeds_give_uniform_boards() {
    let mut seed = 0;
    for (scrambler, distances) in [
        (Scrambler::new(SNAIL), Some(1)..=Some(30)),
        (Scrambler::unsolvable(SNAIL), None..=None),
        (Scrambler::at(SNAIL, 15..=16).unwrap(), Some(15)..=Some(16)),
        (Scrambler::at(SNAIL, 29..=99).unwrap(), Some(29)..=Some(30)),
    ] {
        assert_uniform(scrambler.count(), || {
            seed += 1;
            let board = scrambler.draw(|| seed);
            assert!(distances.contains(&SNAIL.distance(board)));
            board
        });
    }
}

#[test]
fn the_tie_break_does_not_change_a_draw() {
    let draw = |solver, seed| Scrambler::at(solver, 12..=14).unwrap().draw(|| seed);
    let reordered = SNAIL.with_order("rldu".parse().unwrap());
    assert!((0..500).all(|seed| draw(SNAIL, seed) == draw(reordered, seed)));
}

#[test]
fn the_hardest_boards_are_known_for_any_goal() {
    for goal in Board::all().step_by(997) {
        let solver = Solver::new(goal);
        let longest = solver.census().len() - 1;
        let boards: HashSet<_> = solver.hardest().collect();
        assert_eq!(boards.len(), usize::from(solver.census()[longest]));
        assert_eq!(boards.len(), solver.hardest().len());
        assert!(boards.iter().all(|&board| solver.distance(board) == Some(longest)));
    }
}

#[test]
fn a_distance_error_reports_the_maximum() {
    let error = Scrambler::at(SNAIL, 31..=31).unwrap_err();
    assert_eq!(error, DistanceError { longest: 30 });
    assert!(error.to_string().ends_with("is 30"));
}

#[test]
fn every_range_type_is_accepted() {
    fn sample_range(distances: impl RangeBounds<usize>) -> Option<(u32, Vec<Board>)> {
        let scrambler = Scrambler::at(SNAIL, distances).ok()?;
        Some((scrambler.count(), (0..20).map(|seed| scrambler.draw(|| seed)).collect()))
    }
    assert_eq!(sample_range(25..), sample_range(25..=30));
    assert_eq!(sample_range(10..15), sample_range(10..=14));
    assert_eq!(sample_range(..3), sample_range(0..=2));
    assert_eq!(sample_range(..), sample_range(0..=30));
    assert_eq!(sample_range((Bound::Excluded(4), Bound::Included(6))), sample_range(5..=6));
    assert_eq!((sample_range(7..7), sample_range(31..)), (None, None));
    assert_eq!(sample_range((Bound::Excluded(usize::MAX), Bound::Unbounded)), None);
}

#[cfg(feature = "cache")]
mod with_alloc {
    use super::*;
    use eight_tablebase::{Metric, ScrambleError, Scrambles};
    use std::ops::RangeInclusive;

    fn draw_boards(request: &Scrambles) -> Vec<Board> {
        request.boards().unwrap().collect()
    }

    #[test]
    fn a_request_gives_the_boards_of_a_scrambler() {
        let base_request = Scrambles { goal: Board::SNAIL, count: 9, seed: 5, ..Scrambles::ONE };
        for (request, scrambler) in [
            (base_request.clone(), Scrambler::new(SNAIL)),
            (Scrambles { unsolvable: true, ..base_request.clone() }, Scrambler::unsolvable(SNAIL)),
            (
                Scrambles { distances: Some(9..=12), ..base_request.clone() },
                Scrambler::at(SNAIL, 9..13).unwrap(),
            ),
            (
                Scrambles { distances: Some(29..=usize::MAX), ..base_request },
                Scrambler::at(SNAIL, 29..).unwrap(),
            ),
        ] {
            assert!(scrambler.seeded(5).take(9).eq(draw_boards(&request)));
            assert!(
                scrambler
                    .distinct(5)
                    .take(9)
                    .eq(draw_boards(&Scrambles { distinct: true, ..request }))
            );
        }
    }

    #[test]
    fn seeded_boards_at_each_distance_are_pinned() {
        let each = Scrambles { distances: Some(29..=40), each: true, seed: 7, ..Scrambles::ONE };
        assert_eq!(draw_boards(&each), ["6x2581374", "86x475123", "8672543x1"].map(crate::board));
        assert_eq!(
            draw_boards(&Scrambles { distinct: true, ..each }),
            ["851x24367", "621584x37", "64785x321"].map(crate::board)
        );
    }

    #[test]
    fn at_most_takes_every_board_of_a_distance_that_has_too_few() {
        for (metric, counts) in [(Metric::Single, [2, 4, 8, 10]), (Metric::Multi, [4, 8, 10, 10])] {
            let exact =
                Scrambles { metric, each: true, distinct: true, count: 10, ..Scrambles::ONE };
            let reason = "cannot draw 10 distinct boards at distance 1; the number available is";
            assert_eq!(
                exact.boards().err().unwrap().to_string(),
                format!("{reason} {}", counts[0])
            );

            let drawn = draw_boards(&Scrambles { at_most: true, distances: Some(1..=4), ..exact });
            assert_eq!(drawn.iter().collect::<HashSet<_>>().len(), drawn.len());
            let distances = drawn.iter().map(|&board| metric.distance(board, Board::STANDARD));
            let expected = (1..).zip(counts).flat_map(|(distance, n)| vec![Some(distance); n]);
            assert!(distances.eq(expected));
        }
    }

    #[test]
    fn an_impossible_request_returns_a_specific_error() {
        let at_distances = |range| Scrambles { distances: Some(range), ..Scrambles::ONE };
        let too_large = |distance, max_distance| ScrambleError::DistanceTooLarge {
            distance,
            max_distance,
            goal: Some(Board::STANDARD),
        };
        for (request, expected_error, expected_message) in [
            (
                Scrambles { unsolvable: true, ..at_distances(5..=5) },
                ScrambleError::UnsolvableWithDistance,
                "has no distance",
            ),
            (
                Scrambles { unsolvable: true, each: true, ..Scrambles::ONE },
                ScrambleError::UnsolvableWithDistance,
                "has no distance",
            ),
            (
                at_distances(40..=50),
                too_large(40, 31),
                "distance 40 exceeds the maximum of 31 for goal 12345678x",
            ),
            (
                Scrambles { metric: Metric::Multi, ..at_distances(usize::MAX..=usize::MAX) },
                too_large(usize::MAX, 24),
                "the maximum of 24 for goal 12345678x",
            ),
            (
                at_distances(RangeInclusive::new(9, 8)),
                ScrambleError::EmptyRange { start: 9, end: 8 },
                "start 9 exceeds end 8",
            ),
            (
                Scrambles { distinct: true, count: 181_440, ..Scrambles::ONE },
                ScrambleError::TooFewBoards {
                    requested: 181_440,
                    available: 181_439,
                    distance: None,
                },
                "181440 distinct boards; the number available is 181439",
            ),
        ] {
            let error = request.boards().err().unwrap();
            assert_eq!(error, expected_error);
            assert!(error.to_string().ends_with(expected_message), "{error}");
        }
    }

    #[test]
    fn pairs_skip_goals_without_an_eligible_board() {
        let request = Scrambles { distances: Some(31..=31), count: 200, ..Scrambles::ONE };
        let distances =
            request.pairs().unwrap().map(|(start, goal)| Solver::new(goal).distance(start));
        assert!(distances.eq([Some(31); 200]));

        let error = Scrambles { distances: Some(32..=32), ..request }.pairs().err().unwrap();
        assert_eq!(error.to_string(), "distance 32 exceeds the maximum of 31 for any goal");
    }

    #[test]
    fn a_pool_and_a_shuffle_list_each_board_once() {
        for (scrambler, distances) in [
            (Scrambler::new(SNAIL), Some(1)..=Some(30)),
            (Scrambler::unsolvable(SNAIL), None..=None),
            (Scrambler::at(SNAIL, 0..=0).unwrap(), Some(0)..=Some(0)),
            (Scrambler::at(SNAIL, 4..=5).unwrap(), Some(4)..=Some(5)),
            (Scrambler::at(SNAIL, 28..=99).unwrap(), Some(28)..=Some(30)),
        ] {
            let expected: Vec<_> =
                Board::all().filter(|&board| distances.contains(&SNAIL.distance(board))).collect();
            assert!(scrambler.pool().boards() == expected);
            let mut shuffled: Vec<_> = scrambler.distinct(3).collect();
            shuffled.sort();
            assert!(shuffled == expected);
        }
    }

    #[test]
    fn a_pool_maps_equal_intervals_to_its_boards() {
        let pool = Scrambler::at(SNAIL, 4..=5).unwrap().pool();
        let count = pool.boards().len() as u128;
        let lowest_numbers = (0..count).map(|share| (share << 64).div_ceil(count) as u64);
        assert!(lowest_numbers.map(|number| pool.draw(number)).eq(pool.boards().iter().copied()));
        let mut rng = Rng::with_seed(1);
        assert_uniform(count as u32, || pool.draw(rng.u32(..).into()));
        assert_uniform(count as u32, || pool.draw((rng.u32(..) >> 1).into()));
    }

    #[test]
    fn shuffles_are_uniform() {
        let scrambler = Scrambler::at(SNAIL, 1..=1).unwrap();
        let mut orders = HashMap::new();
        for seed in 0..2400 {
            *orders.entry(scrambler.distinct(seed).collect::<Vec<_>>()).or_insert(0) += 1;
        }
        assert_eq!(orders.len(), 24);
        assert!(orders.values().all(|count| (60..140).contains(count)));
    }

    #[test]
    fn seeded_boards_are_pinned() {
        let start = |scrambler: Scrambler| {
            scrambler.seeded(7).take(2).map(|board| board.to_string()).collect::<Vec<_>>()
        };
        assert_eq!(start(Scrambler::new(Solver::STANDARD)), ["35x481762", "x32578416"]);
        assert_eq!(start(Scrambler::unsolvable(SNAIL)), ["35x481762", "x32578416"]);
        assert_eq!(
            start(Scrambler::at(SNAIL, 1..=usize::MAX).unwrap()),
            ["35x482176", "x23578416"]
        );
    }
}
