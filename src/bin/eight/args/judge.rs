//! The values of `--judge`.

use clap::ValueEnum;
use eight_tablebase::Order;

/// An online judge's problem, which defines an input and an output format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Judge {
    Hdu1043,
    Poj1077,
    Hdu3567,
    Uva652,
}

impl Judge {
    /// Whether the input starts with the number of cases.
    pub fn has_case_count(self) -> bool {
        matches!(self, Judge::Hdu3567 | Judge::Uva652)
    }

    /// Whether each case is a start board and a goal board.
    pub fn has_pairs(self) -> bool {
        self == Judge::Hdu3567
    }

    /// The tie-breaking order, if the judge accepts only one solution.
    pub fn required_order(self) -> Option<Order> {
        match self {
            Judge::Hdu3567 => Some("dlru".parse().expect("dlru is a valid order")),
            Judge::Hdu1043 | Judge::Poj1077 | Judge::Uva652 => None,
        }
    }
}
