//! Compares the program's `Pattern` with the library's reader.

use crate::layouts::{Layout, SHAPES, choose, generate_board};
use crate::pattern::Pattern;
use crate::*;
use eight_tablebase::Board;
use eight_tablebase::text::internal::{split_line, split_lines};
use eight_tablebase::text::{CaseParser, Found, Outcome, Reader};
use fastrand::Rng;
use std::assert_matches;

/// Boards in a random layout, with a few bytes replaced, inserted or deleted.
fn generate_damaged_text(rng: &mut Rng) -> Vec<u8> {
    let shape = choose(rng, &SHAPES);
    let board_count = choose(rng, &[1, 3, 40, 300]);
    let boards: Vec<Board> = (0..board_count).map(|_| generate_board(rng)).collect();
    let mut bytes = Layout::generate(rng, shape).format_boards(&boards).into_bytes();
    for _ in 0..rng.usize(..4) {
        let index = rng.usize(..bytes.len());
        let byte = if rng.bool() { rng.u8(..) } else { choose(rng, b"0339x.\n\n\r ,\t[]#|\"-y:)") };
        match rng.u8(..3) {
            0 => bytes[index] = byte,
            1 => bytes.insert(index, byte),
            _ => drop(bytes.remove(index)),
        }
    }
    bytes
}

/// The text is long enough to need many reads, which end at arbitrary offsets.
fn generate_document(rng: &mut Rng) -> Vec<u8> {
    let parts = (0..8).flat_map(|_| generate_damaged_text(rng));
    join_lines([SAMPLE_BOARD]).bytes().chain(parts).collect()
}

#[test]
fn a_pattern_predicts_what_the_reader_finds() {
    let mut rng = Rng::with_seed(2);
    let mut board_count = 0;
    let mut predicted_count = 0;
    for _ in 0..100 {
        let text = generate_document(&mut rng);
        let mut reader = Reader::new();
        let mut found = Vec::new();
        let mut predictions = Vec::new();
        let mut rest = &text[..];
        let mut example_start = rest;
        while let Some((line, after)) = split_line(rest) {
            let previous_count = found.len();
            reader.read_line(line, &mut |item| found.push(item));
            rest = after;
            let Some(&Found::Board(board, _)) = found[previous_count..].last() else { continue };
            let example = &example_start[..example_start.len() - rest.len()];
            example_start = rest;
            if rng.u8(..20) == 0
                && let Some(pattern) = Pattern::learn(example, rest, board, &reader)
            {
                let boards = pattern.match_boards(rest, &mut [board; 20]).0.to_vec();
                predictions.extend((found.len()..).zip(boards));
            }
        }
        reader.finish(&mut |item| found.push(item));
        for &(index, expected) in &predictions {
            assert_matches!(found[index], Found::Board(board, _) if board == expected);
        }
        board_count += found.len();
        predicted_count += predictions.len();
    }
    assert!(
        predicted_count > board_count / 10,
        "{predicted_count} of {board_count} boards matched"
    );
}

#[test]
fn the_program_agrees_with_the_library() {
    let mut rng = Rng::with_seed(3);
    for has_pairs in [false, true].repeat(50) {
        let text = generate_document(&mut rng);
        let mut parser = if has_pairs { CaseParser::for_pairs() } else { CaseParser::new() };
        let mut expected = Vec::new();
        let mut keep = |outcome| match outcome {
            Outcome::Case { board, .. } => expected.push(format!("{{\"board\":\"{board}\"")),
            Outcome::Invalid(invalid) => {
                expected.push(format!("\"error\":\"stdin:{}:", invalid.line_number));
            }
            Outcome::Error { .. } => {}
        };
        for line in split_lines(&text) {
            parser.read_line(line, &mut keep);
        }
        parser.finish(&mut keep);

        let args: &[&str] = if has_pairs { &["--json", "--pairs"] } else { &["--json"] };
        let stdout = run_eight(args, &text).stdout;
        assert_eq!(stdout.lines().count(), expected.len());
        for (line, part) in stdout.lines().zip(expected) {
            assert!(line.contains(&part), "expected {part} in {line}");
        }
    }
}
