//! The result of an audit, and its text form.

use crate::puzzle::board::Board;
use crate::puzzle::slot::SLOTS;
use core::fmt;

/// The result of an [`Audit`](crate::Audit). It displays as several lines of text.
///
/// The means are over the boards that have a value, and are NaN if none has. "Nearest" means
/// nearest to the goal, with ties broken by rank.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Report {
    /// Whether h is admissible and consistent, and has a value for every solvable board.
    pub passes: bool,
    /// The number of solvable boards that have a value.
    pub boards: usize,
    /// The number of solvable boards that have no value.
    pub missing: usize,
    /// The number of boards where h exceeds the distance.
    pub overestimates: usize,
    /// The nearest board where h exceeds the distance.
    pub nearest_overestimate: Option<Judged>,
    /// The number of moves that decrease h by more than 1.
    pub inconsistent_moves: usize,
    /// The boards before and after the nearest such move.
    pub nearest_inconsistency: Option<[Judged; 2]>,
    /// The mean of h.
    pub mean_h: f64,
    /// The mean of the true distance.
    pub mean_distance: f64,
    /// The mean of |h − distance|.
    pub mean_absolute_error: f64,
    /// The mean of the Manhattan distance.
    pub mean_manhattan: f64,
    /// The mean number of misplaced tiles.
    pub mean_misplaced: f64,
    /// Whether h is never below the Manhattan distance.
    pub dominates_manhattan: bool,
    /// Whether h is never below the number of misplaced tiles.
    pub dominates_misplaced: bool,
    /// The nearest board where h is below the Manhattan distance.
    pub nearest_below_manhattan: Option<Shortfall>,
    /// The nearest board where h is below the number of misplaced tiles.
    pub nearest_below_misplaced: Option<Shortfall>,
    /// The lower and upper bounds on the number of boards that A* expands from the start, if it
    /// never reopens one. `None` without a start, or if h is inconsistent or lacks a value.
    pub expands: Option<[usize; 2]>,
}

/// A board with its distance and its value of h. These sort by distance and then by rank.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
pub struct Judged {
    /// The board's true distance.
    pub distance: usize,
    /// The board.
    pub board: Board,
    /// The audited heuristic's value.
    pub h: f64,
}

/// A board that proves that h does not dominate a baseline heuristic. These sort by distance and
/// then by rank.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
pub struct Shortfall {
    /// The board's true distance.
    pub distance: usize,
    /// The board.
    pub board: Board,
    /// The audited heuristic's value.
    pub h: f64,
    /// The baseline heuristic's value, which is greater.
    pub baseline: usize,
}

impl Report {
    /// The bounds rely on f = g + h never decreasing along any path.
    pub(super) fn has_expansion_bounds(&self) -> bool {
        self.missing == 0 && self.inconsistent_moves == 0
    }

    /// Qualifies a claim that could not be checked on every board.
    fn describe_scope(&self) -> &'static str {
        if self.missing == 0 { "" } else { " on the rest" }
    }

    fn write_admissibility(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Judged { board, h, distance }) = self.nearest_overestimate else {
            let scope = self.describe_scope();
            return write!(f, "\nh is admissible{scope}: it is never above the distance.");
        };
        let count = self.overestimates;
        write!(f, "\nh is not admissible: it is too high on {count} of the boards.")?;
        writeln!(f, "\nThe nearest is {board}, at distance {distance}, where h is {h}:\n")?;
        for [left, middle, right] in board.to_ascii().map(char::from).as_chunks().0 {
            writeln!(f, "    {left} {middle} {right}")?;
        }
        Ok(())
    }

    fn write_consistency(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some([from, to]) = self.nearest_inconsistency else {
            let scope = self.describe_scope();
            return write!(f, "\nh is consistent{scope}: no move lowers it by more than 1.");
        };
        let count = self.inconsistent_moves;
        write!(f, "\nh is not consistent: it falls by more than 1 on {count} of the moves.")?;
        write!(f, "\nThe nearest is from {} to {}, ", from.board, to.board)?;
        write!(f, "where h falls from {} to {}.", from.h, to.h)
    }

    fn write_means(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { mean_h, mean_distance, mean_absolute_error, .. } = self;
        write!(f, "\nThe mean of h is {mean_h:.2}, and the mean distance is {mean_distance:.2}.")?;
        write!(f, "\nThe mean absolute error is {mean_absolute_error:.2}.")
    }

    fn write_dominance(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let baselines = [
            ("the Manhattan distance", self.mean_manhattan, self.nearest_below_manhattan),
            ("the number of misplaced tiles", self.mean_misplaced, self.nearest_below_misplaced),
        ];
        for (name, mean, shortfall) in baselines {
            let Some(Shortfall { distance, board, h, baseline }) = shortfall else {
                write!(f, "\nh dominates {name}, whose mean is {mean:.2}.")?;
                continue;
            };
            write!(f, "\nh does not dominate {name}, whose mean is {mean:.2}.")?;
            write!(f, "\nThe nearest counterexample is {board}, at distance {distance}, ")?;
            write!(f, "where h is {h}, below {baseline}.")?;
        }
        Ok(())
    }

    fn write_expansion_bounds(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some([lower, upper]) = self.expands {
            write!(f, "\nFrom the start, A* expands between {lower} and {upper} boards.")
        } else if self.inconsistent_moves > 0 {
            f.write_str("\nThere are no bounds on A*'s expansions, because h is not consistent:")?;
            f.write_str("\ng + h can fall along a path, so A* may have to reopen boards.")
        } else if self.missing > 0 {
            f.write_str("\nThere are no bounds on A*'s expansions, because values are missing.")
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.missing {
            0 => write!(f, "All {} solvable boards were checked.", self.boards)?,
            count => write!(f, "h cannot pass: it lacks {count} of the {SLOTS} solvable boards.")?,
        }
        if self.boards == 0 {
            return Ok(());
        }
        self.write_admissibility(f)?;
        self.write_consistency(f)?;
        self.write_means(f)?;
        self.write_dominance(f)?;
        self.write_expansion_bounds(f)
    }
}
