//! The options of `eight scramble`.

use super::judge::Judge;
use super::shared::{JsonArg, MetricArg, PuzzleArgs};
use clap::Args;
use std::ops::RangeInclusive;

pub const HELP: &str = "Example:\n  eight scramble -n 5 --distance 10-12 --seed 1";

#[derive(Args)]
pub struct ScrambleArgs {
    /// The number of boards
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// Sample only boards at this distance from the goal [default: any distance except 0]
    #[arg(long, value_name = "D|A-B", value_parser = parse_distance_range)]
    pub distance: Option<RangeInclusive<usize>>,
    /// Sample only boards that cannot reach the goal
    #[arg(long, conflicts_with = "distance")]
    pub unsolvable: bool,
    /// Sample without replacement, so that no board repeats
    #[arg(long)]
    pub distinct: bool,
    /// Sample N boards at each distance
    #[arg(long, conflicts_with = "unsolvable")]
    pub each: bool,
    /// If fewer than N distinct boards exist, print all of them
    #[arg(long, requires = "distinct")]
    pub at_most: bool,
    /// Give each board its own random goal
    #[arg(long, conflicts_with_all = ["distinct", "each", "goal", "goal_file"])]
    pub pairs: bool,
    /// Use the input format of an online judge
    #[arg(long, conflicts_with_all = ["each", "at_most", "goal", "goal_file", "blank", "json"])]
    pub judge: Option<Judge>,
    /// The random seed; the same seed gives the same boards on every platform
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub metric: MetricArg,
    #[command(flatten)]
    pub json: JsonArg,
}

fn parse_distance_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (min, max) = text.split_once('-').unwrap_or((text, text));
    match (min.parse(), max.parse()) {
        (Ok(min), Ok(max)) if min <= max => Ok(min..=max),
        _ => Err("expected a distance, such as 20, or an ascending range, such as 10-12"),
    }
}
