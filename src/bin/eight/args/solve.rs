//! The options of `eight solve`, `eight distance` and `eight hint`.

use super::judge::Judge;
use super::shared::{InputArgs, JsonArg, MetricArg, NotationArg, OrderArg, SolutionArgs};
use clap::Args;

pub const SOLVE_HELP: &str = "\
Prints one line per board: the moves of the blank (u, d, l, r), an empty line for a solved board,
`unsolvable`, or `invalid`. An invalid board also gives an error on stderr and exit status 2.

Example:
  eight 2 3 4 1 5 x 7 6 8";

pub const DISTANCE_HELP: &str = "Example:\n  eight distance --goal snail 283104765";

pub const HINT_HELP: &str = "Example:\n  eight hint --notation words 8672543x1";

#[derive(Args, Default)]
pub struct SolveArgs {
    /// Print every shortest solution, with an empty line between boards
    #[arg(long)]
    pub all: bool,
    /// Use the input and output formats of an online judge
    #[arg(long, conflicts_with_all = ["pairs", "goal", "goal_file"])]
    #[arg(conflicts_with_all = ["all", "json", "notation", "order"])]
    pub judge: Option<Judge>,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub metric: MetricArg,
    #[command(flatten)]
    pub solution: SolutionArgs,
    #[command(flatten)]
    pub json: JsonArg,
}

#[derive(Args)]
pub struct DistanceArgs {
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub metric: MetricArg,
    #[command(flatten)]
    pub json: JsonArg,
}

#[derive(Args)]
pub struct HintArgs {
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub order: OrderArg,
    #[command(flatten)]
    pub notation: NotationArg,
    #[command(flatten)]
    pub json: JsonArg,
}
