//! The output format that each online judge requires.

use super::answer_lines::Answer;
use crate::args::judge::Judge;
use eight_tablebase::Solution;
use std::fmt;

/// Why a judge would reject an answer that solves the board.
pub enum Violation {
    Heading { expected: String },
    OtherSolution { expected: String },
    MissingSeparator,
    NotLetters,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the judge expects ")?;
        match self {
            Violation::Heading { expected } => write!(f, "the line \"{expected}\" first"),
            Violation::OtherSolution { expected } => {
                write!(f, "{expected}, the first shortest solution in the order dlru")
            }
            Violation::MissingSeparator => f.write_str("an empty line between answers"),
            Violation::NotLetters => {
                f.write_str("only the lowercase letters u, d, l and r, or the word unsolvable")
            }
        }
    }
}

impl Judge {
    /// Whether `line` is a heading such as `Case 1: 4`.
    pub(super) fn is_heading(self, line: &[u8]) -> bool {
        self == Judge::Hdu3567
            && line.get(..4).is_some_and(|word| word.eq_ignore_ascii_case(b"case"))
    }

    /// Whether `line` is the empty line above an answer. `case_number` counts from 1.
    pub(super) fn is_separator(self, line: &[u8], case_number: u64) -> bool {
        self == Judge::Uva652 && case_number > 1 && line.trim_ascii().is_empty()
    }

    /// `solution` is the first shortest one in the judge's order.
    pub(super) fn find_violation(
        self,
        case_number: u64,
        answer: &Answer<'_>,
        solution: Option<Solution>,
    ) -> Option<Violation> {
        let text = answer.text?.trim_ascii_end();
        let expected = solution.map_or("unsolvable".into(), |solution| solution.to_string());
        if self == Judge::Hdu3567 {
            let length = solution.map_or("-1".into(), |solution| solution.len().to_string());
            let heading = format!("Case {case_number}: {length}");
            if answer.header.as_ref() != Some(&heading) {
                return Some(Violation::Heading { expected: heading });
            }
            return (text != expected.as_bytes()).then_some(Violation::OtherSolution { expected });
        }
        if self == Judge::Uva652 && case_number > 1 && answer.header.is_none() {
            return Some(Violation::MissingSeparator);
        }
        let is_valid =
            text == expected.as_bytes() || text.iter().all(|byte| b"udlr".contains(byte));
        (!is_valid).then_some(Violation::NotLetters)
    }
}
