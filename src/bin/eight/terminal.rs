//! Error messages, the terminal's width and the interactive prompt.

use std::env;
use std::fmt::Display;
use std::io::{self, BufRead, Cursor, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};

const DEFAULT_WIDTH: usize = 80;

/// Writes `message` and a newline to stderr, escaping every control character except line feeds.
pub fn print_error(message: impl Display) {
    let mut text = String::new();
    for line in message.to_string().split('\n') {
        text += &escape(line);
        text.push('\n');
    }
    // A failure to write to stderr cannot be reported, and must not interrupt the output.
    _ = io::stderr().write_all(text.as_bytes());
}

/// Replaces control characters and other non-printable characters with Rust escape sequences.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

/// Returns the width of stdout in columns: `COLUMNS` if it is set, else the terminal's, else 80.
pub fn get_width() -> usize {
    if let Ok(columns) = env::var("COLUMNS")
        && let Ok(width @ 1..) = columns.parse::<u16>()
    {
        return width.into();
    }
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((width, _)) => width.0.into(),
        None => DEFAULT_WIDTH,
    }
}

/// Reserves stdin for the caller. Returns false if it is already reserved.
pub fn try_claim_stdin() -> bool {
    static IS_CLAIMED: AtomicBool = AtomicBool::new(false);
    !IS_CLAIMED.swap(true, Ordering::Relaxed)
}

/// Reads lines from an interactive stdin, and handles the commands `help`, `quit` and `exit`.
pub struct Prompt {
    help: String,
    /// The last line that was typed, positioned at its first unread byte.
    line: Cursor<Vec<u8>>,
    /// Set by `quit` or end of file. A terminal would otherwise block again on the next read.
    has_ended: bool,
}

impl Prompt {
    /// Prints the instructions. `help` is the text for the `help` command.
    pub fn start(help: String) -> Prompt {
        print_error(
            "Type a board, such as 2 3 4 1 5 x 7 6 8, and press Enter. Or type help, or quit.",
        );
        Prompt { help, line: Cursor::default(), has_ended: false }
    }
}

impl Read for Prompt {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.has_ended && self.line.fill_buf()?.is_empty() {
            let mut line = Vec::new();
            io::stdin().lock().read_until(b'\n', &mut line)?;
            match line.trim_ascii().to_ascii_lowercase().as_slice() {
                b"help" => print_error(self.help.trim_end()),
                b"quit" | b"exit" => self.has_ended = true,
                _ if line.is_empty() => self.has_ended = true,
                _ => self.line = Cursor::new(line),
            }
        }
        self.line.read(buffer)
    }
}
