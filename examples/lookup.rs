//! Looks up a board in a file from `eight export --format bincode`, without solving it.
//!
//! ```sh
//! cargo run --release --features bincode -- export --format bincode --output eight.bin
//! cargo run --release --features bincode --example lookup -- eight.bin 23415x768
//! ```

use bincode::{config, decode_from_slice};
use eight_tablebase::{Board, Move, Solution};
use std::{env, error::Error, fs, process::ExitCode};

/// The goal, the order, the `--from-goal` flag and the row count.
type Header = (Board, [Move; 4], bool, u64);

/// The solution and the number of shortest solutions.
type Row = (Option<Solution>, u8);

fn look_up(file: &[u8], board: Board) -> Result<String, Box<dyn Error>> {
    let mut rest = match file {
        [b'8', b'T', b'B', b'L', 1, rest @ ..] => rest,
        [b'8', b'T', b'B', b'L', version, ..] => {
            Err(format!("unsupported format version {version}; expected 1"))?
        }
        _ => Err("missing 8TBL header; expected a file from `eight export --format bincode`")?,
    };
    let (goal, ..): Header = decode_next(&mut rest)?;
    for _ in 0..board.rank() {
        decode_next::<Row>(&mut rest)?;
    }
    Ok(match decode_next::<Row>(&mut rest)? {
        (Some(solution), count) => format!("{solution} (to {goal}; shortest solutions: {count})"),
        (None, _) => "unsolvable".into(),
    })
}

fn decode_next<T: bincode::Decode<()>>(bytes: &mut &[u8]) -> Result<T, String> {
    let (value, len) = decode_from_slice(bytes, config::standard())
        .map_err(|error| format!("the file is corrupt: {error}"))?;
    *bytes = &bytes[len..];
    Ok(value)
}

fn run() -> Result<String, Box<dyn Error>> {
    let [_, path, board] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: lookup FILE BOARD".into());
    };
    look_up(&fs::read(path)?, board.parse()?)
}

fn main() -> ExitCode {
    match run() {
        Ok(answer) => println!("{answer}"),
        Err(error) => {
            eprintln!("lookup: {error}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
