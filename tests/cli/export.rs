//! The formats of `eight export`. `.ci/export-recipes` also loads them with SQLite and Python.

use crate::reference::{Search, Tiles, every_board};
use crate::*;
use serde_json::{Value, json};

const STANDARD: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const SNAIL: Tiles = [1, 2, 3, 8, 0, 4, 7, 6, 5];

fn export_bytes(args: &[&str]) -> Vec<u8> {
    let output = Command::new(EIGHT_PATH).arg("export").args(args).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {:?}", output.stderr);
    output.stdout
}

/// The 64-bit FNV-1a hash.
fn hash_bytes(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn text_formats_contain_every_board_in_rank_order() {
    let search = Search::new(SNAIL, "udlr");
    let solutions = search.answers("dlru");
    let [csv, jsonl, sql] = ["csv", "jsonl", "sql"].map(|format| {
        run_expecting_success(
            &["export", "--goal", "snail", "--order", "dlru", "--format", format],
            "",
        )
    });
    let mut csv_lines = csv.lines();
    let mut json_lines = jsonl.lines();
    let mut sql_rows = sql.lines().filter(|line| line.starts_with('('));
    assert_eq!(csv_lines.next(), Some("rank,board,distance,moves,solutions"));
    for (rank, tiles) in every_board().into_iter().enumerate() {
        let board = format_tiles(tiles);
        let moves = solutions.get(&tiles);
        let (csv_fields, sql_fields) = match moves {
            Some(moves) => {
                (format!("{},{moves}", moves.len()), format!("{},'{moves}'", moves.len()))
            }
            None => ("-1,".into(), "NULL,NULL".into()),
        };

        let (csv_prefix, count) = csv_lines.next().unwrap().rsplit_once(',').unwrap();
        let count: usize = count.parse().unwrap();
        assert_eq!(csv_prefix, format!("{rank},{board},{csv_fields}"));
        if rank % 50 == 0 {
            assert_eq!(count, moves.map_or(0, |_| search.all_answers(tiles, "udlr").len()));
        }

        let record: Value = serde_json::from_str(json_lines.next().unwrap()).unwrap();
        let distance = search.distance(tiles);
        assert_eq!(
            record,
            json!({"rank": rank, "board": board, "distance": distance, "moves": moves, "solutions": count})
        );

        let sql_row = sql_rows.next().unwrap().trim_end_matches([',', ';']);
        assert_eq!(sql_row, format!("({rank},'{board}',{sql_fields},{count})"));
    }
    assert_eq!((csv_lines.next(), json_lines.next(), sql_rows.next()), (None, None, None));
    assert!(sql.starts_with("BEGIN;\n") && sql.ends_with(");\nCOMMIT;\n"));
}

#[test]
fn the_table_contains_the_first_move_of_every_board() {
    for (goal, order) in
        [(STANDARD, "udlr"), (SNAIL, "rldu"), ([3, 0, 8, 2, 1, 6, 5, 7, 4], "ldru")]
    {
        let table =
            export_bytes(&["--format", "table", "--goal", &format_tiles(goal), "--order", order]);
        let (header, entries) = table.split_at(16);
        assert_eq!(header, [b"8DIR\x01", &goal[..], &[0, 0]].concat());
        assert_eq!(entries.len(), 90_720);
        let solutions = Search::new(goal, "udlr").answers(order);
        for (rank, tiles) in every_board().into_iter().enumerate() {
            let entry = entries[rank / 4] >> (2 * (rank % 4)) & 3;
            let first_move = solutions.get(&tiles).and_then(|moves| moves.bytes().next());
            assert_eq!(b"udlr"[usize::from(entry)], first_move.unwrap_or(b'u'), "{tiles:?}");
        }
    }
}

#[test]
fn the_bytes_of_each_format_are_pinned() {
    for (format, expected_len, expected_hash) in [
        ("csv", 12_227_546, 0x43e3_12fb_521c_bf41),
        ("jsonl", 31_823_030, 0xfb31_9cfc_06f5_ada0),
        ("sql", 15_545_001, 0xe079_1727_b22e_d6fd),
        ("table", 90_736, 0xbcf8_d7c2_b37f_6fbf),
    ] {
        let bytes = export_bytes(&["--format", format]);
        assert_eq!((bytes.len(), hash_bytes(&bytes)), (expected_len, expected_hash), "{format}");
    }
}

#[cfg(feature = "bincode")]
#[test]
fn bincode_export_is_pinned() {
    use eight_tablebase::{Board, Move, Solution};
    type Export = ([u8; 4], u8, Board, [Move; 4], bool, Vec<(Option<Solution>, u8)>);

    let file = export_bytes(&["--format", "bincode"]);
    let header = b"8TBL\x01\x99\xb4\x00\x00\x01\x02\x03\x00\xfc\x80\x89\x05\x00";
    assert_eq!(file[..header.len()], *header);
    assert_eq!(file[header.len()..][..11], [1, 22, 124, 165, 195, 104, 246, 112, 2, 0, 0]);
    let ((.., rows), len): (Export, _) =
        bincode::decode_from_slice(&file, bincode::config::standard()).unwrap();
    assert_eq!(len, file.len());
    assert!(rows.iter().map(|row| row.0).eq(Board::all().map(Board::solve)));
    assert_eq!(rows.iter().map(|row| usize::from(row.1)).sum::<usize>(), 500_881);
}

#[test]
fn the_table_rejects_from_goal() {
    let args = ["export", "--format", "table", "--from-goal"];
    assert_eq!(
        run_expecting_error(&args, "", "--from-goal cannot be used with --format table"),
        ""
    );
}

#[test]
fn csv_rejects_a_blank_that_starts_a_formula() {
    for blank in ["=", "+", "-", "@"] {
        assert_eq!(run_expecting_error(&["export", "--blank", blank], "", "as a formula"), "");
    }
    for (format, expected) in [("jsonl", r#""board":"=12345678""#), ("sql", "(0,'=12345678',22,")] {
        let export = run_expecting_success(&["export", "--format", format, "--blank", "="], "");
        assert!(export.contains(expected), "{format}");
    }
}

/// The writers do not escape their fields, so they depend on this.
#[test]
fn a_blank_that_would_need_escaping_is_rejected() {
    for format in ["csv", "jsonl", "sql"] {
        for blank in ["'", "\"", "\\", ",", "\n", "\r", "\t"] {
            let args = ["export", "--format", format, "--blank", blank];
            assert_eq!(run_expecting_error(&args, "", "--blank"), "");
        }
    }
}
