//! Builds a report from one board at a time.

use crate::audit::exceeds;
use crate::audit::report::{Judged, Report, Shortfall};
use crate::heuristic::Heuristic;
use crate::puzzle::board::Board;
use crate::puzzle::slot::SLOTS;

/// Accumulates the counts, sums and counterexamples of a [`Report`].
#[derive(Default)]
pub(super) struct ReportBuilder {
    report: Report,
    h_sum: f64,
    distance_sum: f64,
    absolute_error_sum: f64,
    manhattan_sum: f64,
    misplaced_sum: f64,
}

impl ReportBuilder {
    #[inline]
    pub(super) fn add_board(&mut self, entry: Judged, goal: Board) {
        let Judged { distance, board, h } = entry;
        let manhattan = Heuristic::Manhattan.estimate(board, goal);
        let misplaced = Heuristic::Misplaced.estimate(board, goal);
        self.h_sum += h;
        self.distance_sum += distance as f64;
        self.absolute_error_sum += (h - distance as f64).abs();
        self.manhattan_sum += manhattan as f64;
        self.misplaced_sum += misplaced as f64;

        let report = &mut self.report;
        report.boards += 1;
        if exceeds(h, distance as f64) {
            report.overestimates += 1;
            keep_minimum(&mut report.nearest_overestimate, entry);
        }
        if exceeds(manhattan as f64, h) {
            let shortfall = Shortfall { distance, board, h, baseline: manhattan };
            keep_minimum(&mut report.nearest_below_manhattan, shortfall);
        }
        if exceeds(misplaced as f64, h) {
            let shortfall = Shortfall { distance, board, h, baseline: misplaced };
            keep_minimum(&mut report.nearest_below_misplaced, shortfall);
        }
    }

    /// Checks the consistency of the moves between two boards, in both directions.
    #[inline]
    pub(super) fn add_neighbors(&mut self, first: Judged, second: Judged) {
        if exceeds((first.h - second.h).abs(), 1.0) {
            let descending = if first.h > second.h { [first, second] } else { [second, first] };
            self.report.inconsistent_moves += 1;
            keep_minimum(&mut self.report.nearest_inconsistency, descending);
        }
    }

    pub(super) fn finish(self) -> Report {
        let mut report = self.report;
        let board_count = report.boards as f64;
        report.missing = SLOTS - report.boards;
        report.mean_h = self.h_sum / board_count;
        report.mean_distance = self.distance_sum / board_count;
        report.mean_absolute_error = self.absolute_error_sum / board_count;
        report.mean_manhattan = self.manhattan_sum / board_count;
        report.mean_misplaced = self.misplaced_sum / board_count;
        report.dominates_manhattan = report.nearest_below_manhattan.is_none();
        report.dominates_misplaced = report.nearest_below_misplaced.is_none();
        report.passes = report.missing + report.inconsistent_moves + report.overestimates == 0;
        report
    }
}

fn keep_minimum<T: PartialOrd + Copy>(minimum: &mut Option<T>, candidate: T) {
    if minimum.is_none_or(|minimum| candidate < minimum) {
        *minimum = Some(candidate);
    }
}
