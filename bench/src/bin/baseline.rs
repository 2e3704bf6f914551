//! The baseline for the command line: a contest solution of HDU 1043, written for speed. It
//! searches at start-up, reads and writes in blocks, and trusts its input.

use eight_bench::solvers::bfs::Answers;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;

const BLOCK: usize = 1 << 16;

fn main() -> io::Result<()> {
    let answers = Answers::search();
    // As a file, standard output has no line buffer.
    let mut stdout = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let (mut input, mut output) = (vec![0; BLOCK], vec![0; 2 * BLOCK]);
    let (mut board, mut shift, mut end) = (0, 0, 0);
    while let length @ 1.. = io::stdin().read(&mut input)? {
        for &byte in input[..length].iter().filter(|&&byte| byte > b' ') {
            board |= u64::from(if byte == b'x' { 0 } else { byte & 15 }) << shift;
            shift += 4;
            if shift < 36 {
                continue;
            }
            let mut put = |byte| {
                output[end] = byte;
                end += 1;
            };
            match answers.get(board) {
                Some(letters) => letters.for_each(&mut put),
                None => "unsolvable".bytes().for_each(&mut put),
            }
            put(b'\n');
            (board, shift) = (0, 0);
            if end >= BLOCK {
                stdout.write_all(&output[..end])?;
                end = 0;
            }
        }
    }
    stdout.write_all(&output[..end])
}
