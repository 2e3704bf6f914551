//! Writes the man pages and the completions for the archives: manual VERSION DIRECTORY
//!
//! It is a program of its own so that `eight` does not carry a writer of man pages, and so that it
//! runs here when `eight` is built for another machine.

#[allow(dead_code, reason = "the arguments are described here, and never read")]
#[path = "../../../src/bin/eight/args/mod.rs"]
mod args;

use clap::{Command, CommandFactory, ValueEnum};
use clap_complete::Shell;
use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let [_, version, directory] = &env::args().collect::<Vec<_>>()[..] else {
        return Err(io::Error::other("usage: manual VERSION DIRECTORY"));
    };
    // `man` looks for man/man1 in each directory of the PATH.
    let [pages, completions] =
        ["man/man1", "completions"].map(|name| Path::new(directory).join(name));
    fs::create_dir_all(&pages)?;
    fs::create_dir_all(&completions)?;

    let mut eight = args::Cli::command().version(version);
    let mut described = eight.clone().disable_help_subcommand(true);
    described.build();
    write_pages(&described, &format!("eight {version}"), &pages)?;
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut eight, "eight", &completions)?;
    }
    Ok(())
}

fn write_pages(command: &Command, source: &str, directory: &Path) -> io::Result<()> {
    clap_mangen::Man::new(with_one_description(command)).source(source).generate_to(directory)?;
    command.get_subcommands().try_for_each(|command| write_pages(command, source, directory))
}

/// clap_mangen drops the text before the help, and puts the text after it under "EXTRA".
fn with_one_description(command: &Command) -> Command {
    let texts = [
        command.get_long_about().or(command.get_about()),
        command.get_before_long_help().or(command.get_before_help()),
        command.get_after_long_help().or(command.get_after_help()),
    ];
    let texts: Vec<_> = texts.into_iter().flatten().map(ToString::to_string).collect();
    command.clone().long_about(texts.join("\n\n")).after_help(None).after_long_help(None)
}
