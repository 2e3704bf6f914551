//! Seeded properties of tables with typos, and of encodings.

use crate::layouts::{Layout, Rows, Shape, damage_rows, generate_board};
use crate::*;
use fastrand::Rng;

/// A header, and a function that formats each row.
type Table = (&'static str, fn(usize, &Rows) -> String);

const TABLES: [Table; 7] = [
    ("id,board\n", |id, rows| format!("{id},{}\n", rows.concat().concat())),
    ("board\tdepth\n", |id, rows| format!("{}\t{id}\n", rows.concat().join(" "))),
    (",0,1,2,3,4,5,6,7,8\n", |id, rows| format!("{id},{}\n", rows.concat().join(","))),
    ("a;b;c;d;e;f;g;h;i;depth\n", |id, rows| format!("{};{id}\n", rows.concat().join(";"))),
    ("|id|state|\n|-|-|\n", |id, rows| format!("|{id}|{}|\n", rows.concat().join(","))),
    ("", |id, rows| format!("{{\"id\":{id},\"board\":{rows:?}}}\n")),
    ("id,puzzle\n", |id, rows| {
        format!(
            "{id},\"{}\"\n",
            rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
        )
    }),
];

#[test]
fn a_typo_in_a_table_costs_at_most_its_own_row() {
    let mut rng = Rng::with_seed(1);
    for (header, format_row) in TABLES.repeat(40) {
        let mut layout = Layout::generate(&mut rng, Shape::Run);
        layout.blank = "0";
        let boards: Vec<_> = (0..4).map(|_| generate_board(&mut rng)).collect();
        let damaged_index = rng.usize(..4);
        let mut table = header.to_string();
        for (id, &board) in boards.iter().enumerate() {
            let mut rows = layout.to_rows(board);
            if id == damaged_index {
                damage_rows(&mut rng, &mut rows);
            }
            table += &format_row(id, &rows);
        }
        let result = run_eight(&[], &table);
        let answers = boards.iter().enumerate().map(|(id, board)| match board.solve() {
            _ if id == damaged_index && result.status == 2 => "invalid".into(),
            Some(solution) => solution.to_string(),
            None => "unsolvable".into(),
        });
        assert_eq!(result.stdout, join_lines(answers), "in\n{table}");
    }
}

#[test]
fn utf_16_reads_as_utf_8_does() {
    let table = format!("Übung\r\nid;board\r\n{}", format!("é;{SAMPLE_BOARD}\r\n").repeat(3000));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{feff}{table}").encode_utf16().flat_map(to_bytes).collect();
        assert!(
            run_expecting_success(&["--json"], bytes) == run_expecting_success(&["--json"], &table)
        );
    }
}
