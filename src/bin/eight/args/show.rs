//! The options of `eight show`.

use super::shared::{InputArgs, MetricArg, SolutionArgs};
use clap::Args;

pub const HELP: &str = "Example:\n  eight show x13425786";

#[derive(Args)]
pub struct ShowArgs {
    /// Print one SVG document per board, each on one line
    #[arg(long)]
    pub svg: bool,
    /// Draw only the start board, for example for a worksheet
    #[arg(long)]
    pub no_solution: bool,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub metric: MetricArg,
    #[command(flatten)]
    pub solution: SolutionArgs,
}
