//! The options of `eight stats`.

use super::shared::{JsonArg, MetricArg, PuzzleArgs};
use clap::Args;

pub const HELP: &str = "Example:\n  eight stats --goal snail";

#[derive(Args)]
pub struct StatsArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub metric: MetricArg,
    #[command(flatten)]
    pub json: JsonArg,
}
