//! The commands and their options.
//!
//! embed/dist includes this module by path to generate the man pages, so it imports nothing from
//! the rest of the program. Option structs have `//` comments, because clap would print a doc
//! comment as the description of the command.

pub mod audit;
pub mod check;
pub mod export;
pub mod judge;
pub mod scramble;
pub mod shared;
pub mod show;
pub mod solve;
pub mod stats;

use clap::error::ContextKind;
use clap::{CommandFactory, Parser, Subcommand};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::{error, fmt, iter};

const EXAMPLES: &str = "\
Examples:
  eight 2 3 4 1 5 x 7 6 8                # print a shortest solution
  eight distance --goal snail 283104765  # count the moves to another goal
  eight check x13425786 --answer rdrd    # grade an answer
  eight scramble -n 5 --distance 20      # generate puzzles";

/// Optimal 8-puzzle solver that uses a lookup table. The default command is solve.
#[derive(Parser, Default)]
#[command(name = "eight", version, args_conflicts_with_subcommands = true)]
#[command(before_help = EXAMPLES, after_help = solve::SOLVE_HELP)]
#[command(
    help_template = "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: solve::SolveArgs,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print a shortest solution of each board
    #[command(after_help = solve::SOLVE_HELP)]
    Solve(solve::SolveArgs),
    /// Print the length of each board's shortest solution, or -1
    #[command(after_help = solve::DISTANCE_HELP)]
    Distance(solve::DistanceArgs),
    /// Print every move that starts a shortest solution
    #[command(after_help = solve::HINT_HELP)]
    Hint(solve::HintArgs),
    /// Grade the answers of another program
    #[command(after_help = check::HELP)]
    Check(check::CheckArgs),
    /// Compare a heuristic with the true distance of every board
    #[command(after_help = audit::HELP)]
    Audit(audit::AuditArgs),
    /// Print boards sampled uniformly at random
    #[command(after_help = scramble::HELP)]
    Scramble(scramble::ScrambleArgs),
    /// Draw each step of a solution, as text or SVG
    #[command(after_help = show::HELP)]
    Show(show::ShowArgs),
    /// Print a histogram of distances and list the hardest boards
    #[command(after_help = stats::HELP)]
    Stats(stats::StatsArgs),
    /// Write all 362,880 boards with their solutions, in rank order
    #[command(after_help = export::HELP)]
    Export(export::ExportArgs),
    /// Print a shell completion script
    #[command(after_help = "Example:\n  eight completions bash > eight.bash")]
    Completions {
        /// The target shell
        shell: clap_complete::Shell,
    },
}

/// Parses the arguments that follow the program name.
pub fn parse_arguments(mut arguments: Vec<OsString>) -> Result<Cli, clap::Error> {
    // Building the parser is a tenth of the run time for one board, and judges pass no arguments.
    if arguments.is_empty() {
        return Ok(Cli::default());
    }
    escape_hyphenated_boards(&mut arguments);
    Cli::try_parse_from(iter::once("eight".into()).chain(arguments))
}

/// Prefixes a space to each argument such as `-1 1 3 4 2 5 7 8 6`, which clap would parse as short
/// options. `allow_hyphen_values` is no substitute: it turns mistyped options into boards.
fn escape_hyphenated_boards(arguments: &mut [OsString]) {
    for index in 0..arguments.len() {
        if !is_hyphenated_board(&arguments[index]) {
            continue;
        }
        if index > 0 && accepts_hyphen_values(&arguments[index - 1]) {
            continue;
        }
        let mut escaped = OsString::from(" ");
        escaped.push(&arguments[index]);
        arguments[index] = escaped;
    }
}

/// Whether `argument` starts with a hyphen and contains a digit, but is not an option or a number.
fn is_hyphenated_board(argument: &OsStr) -> bool {
    let [b'-', rest @ ..] = argument.as_encoded_bytes() else { return false };
    let is_option = rest.first().is_some_and(|&byte| byte == b'-' || byte.is_ascii_alphabetic());
    let is_number = rest.iter().all(u8::is_ascii_digit);
    !is_option && !is_number && rest.iter().any(u8::is_ascii_digit)
}

/// Whether `argument` is a long option, of any command, whose value may start with a hyphen.
fn accepts_hyphen_values(argument: &OsStr) -> bool {
    let Some(name) = argument.to_str().and_then(|text| text.strip_prefix("--")) else {
        return false;
    };
    let mut cli = Cli::command();
    cli.build();
    cli.get_subcommands()
        .flat_map(clap::Command::get_arguments)
        .any(|option| option.get_long() == Some(name) && option.is_allow_hyphen_values_set())
}

/// Renders the help for `-h`, which fits in 80 columns and 24 lines.
pub fn render_short_help() -> String {
    let template = "{about}\n\n{before-help}Commands:\n{subcommands}\n\n\
                    `eight --help` and `eight COMMAND --help` list the options.";
    Cli::command().help_template(template).render_help().to_string()
}

/// A board argument that appears to be a command name.
#[derive(Debug)]
pub enum CommandNameError {
    NotFirst { command: String },
    Misspelled { found: String, suggestion: String },
}

impl fmt::Display for CommandNameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CommandNameError::NotFirst { command } => {
                write!(f, "`{command}` is a command; put it first, before any option or board")
            }
            CommandNameError::Misspelled { found, suggestion } => {
                write!(f, "unknown command `{found}`; did you mean `eight {suggestion}`?")
            }
        }
    }
}

impl error::Error for CommandNameError {}

/// Fails if one of the `boards` arguments is a command name, or is similar to one.
pub fn reject_command_names(boards: &[OsString]) -> Result<(), CommandNameError> {
    // A shorter word, such as `NA`, may be a spelling of the blank.
    const MIN_WORD_LEN: usize = 3;
    for word in boards.iter().filter_map(|argument| argument.to_str()) {
        if word.len() < MIN_WORD_LEN || !word.chars().all(char::is_alphabetic) {
            continue;
        }
        if Command::has_subcommand(word) {
            return Err(CommandNameError::NotFirst { command: word.into() });
        }
        if let Some(suggestion) = find_similar_command(&word.to_lowercase())
            && !Path::new(word).exists()
        {
            return Err(CommandNameError::Misspelled { found: word.into(), suggestion });
        }
    }
    Ok(())
}

fn find_similar_command(word: &str) -> Option<String> {
    if Command::has_subcommand(word) {
        return Some(word.into());
    }
    let parser = Command::augment_subcommands(clap::Command::new("eight"));
    let error = parser.try_get_matches_from(["eight", word]).err()?;
    // clap lists the closest match last.
    let suggestions = error.get(ContextKind::SuggestedSubcommand)?.to_string();
    suggestions.rsplit(", ").next().map(String::from)
}
