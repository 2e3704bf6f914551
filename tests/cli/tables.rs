//! CSV, Markdown and JSON.

use crate::*;

const SAMPLE_TILES: &str = "2,3,4,1,5,0,7,6,8";
const SHORT_TILES: &str = "0,1,3,4,2,5,7,8,6";

#[test]
fn tables_as_people_save_them() {
    for table in [
        format!("id,board\n7,{SAMPLE_BOARD}\n8,{SHORT_BOARD}"),
        format!(
            "id, board, note\n7, \"{SAMPLE_TILES}\", \"a, \"\"b\"\"\"\n8, {SHORT_BOARD}, 5\" disk"
        ),
        format!(
            "b[0][0],b[0][1],b[0][2],b[1][0],b[1][1],b[1][2],b[2][0],b[2][1],b[2][2]\n{SAMPLE_TILES}\n{SHORT_TILES}"
        ),
        format!("Week 3,,\nCase,Method,Depth\n\"[{SAMPLE_TILES}]\",bfs,19\n{SHORT_BOARD},bfs,4"),
        format!("id,board\n# 1,{SAMPLE_BOARD}\n# 2,{SHORT_BOARD}"),
        format!(
            "board,finished_at,expected_path,is_goal\n{SAMPLE_BOARD},12:34:56,5 8 6,no\n{SHORT_BOARD},1712345678,,no"
        ),
        format!("puzzle,tiles,note\n1,{SAMPLE_BOARD},\n2,{SHORT_BOARD},"),
        format!(
            "board,path_to_goal,goal_reached,target\n{SAMPLE_BOARD},\"{SAMPLE_BOARD} {SHORT_BOARD}\",True,19\n{SHORT_BOARD},rdrd,False,4"
        ),
        format!(
            "| note | board |\n|---|---|\n| A\\* \\| IDA | {SAMPLE_BOARD} |\nsecond | {SHORT_BOARD}"
        ),
        "r0c0,r1c0,r2c0,r0c1,r1c1,r2c1,r0c2,r1c2,r2c2\n2,1,7,3,5,6,4,0,8\n0,4,7,1,2,8,3,5,6".into(),
        join_lines([
            r#"{"board":[2,3,4,1,5,"\u3000",7,6,8]}"#,
            r#"{"tiles":["x\t1\t3","4 2 5\n7 8 6"]}"#,
        ]),
        format!(
            "\u{feff}\"ID\",\" Board \"\r\n7,{SAMPLE_BOARD}\r\n,\r\n\r\n# a remark, too\r\n8,{SHORT_BOARD},\r\n"
        ),
        format!("sep=;\rBoard;Note\r{SAMPLE_BOARD};\"hard; 19 moves\"\r{SHORT_BOARD}\r"),
        format!(
            "Puzzle,,\nStart, week 3\n\nname\tSTART\n\np1\t{SAMPLE_BOARD}\n\t\np2\t{SHORT_BOARD}\n"
        ),
        format!("id,board\n1,{SAMPLE_BOARD}\n\u{feff}id,board\n1,{SHORT_BOARD}\n"),
        format!("#,state\n1,\"[{SAMPLE_TILES}]\"\n2,\"0 1 3\n4 2 5\n7 8 6\"\n"),
        format!(",0,1,2,3,4,5,6,7,8\n0,{SAMPLE_TILES}\n1,{SHORT_TILES}\n"),
        format!("1,2,3,4,5,6,7,8,9\n\"1\",{SAMPLE_TILES}\n\"2\",{SHORT_TILES}\n"),
        format!("board\tn\n1\t{SAMPLE_BOARD}\t19\n2\t{SHORT_BOARD}\t4\n"),
        format!("0,1,2,3,4,5,6,7,8,depth\n{SAMPLE_TILES},19\n{SHORT_TILES},4\n"),
        format!(
            "puzzle,t11,t12,t13,t21,t22,t23,t31,t32,t33\n1,2,3,4,1,5,,7,6,8\n2,{SHORT_TILES}\n"
        ),
        format!("nw,n,ne,w,centre,e,sw,s,se,note\n{SAMPLE_TILES},hard\n{SHORT_TILES},\n"),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{SAMPLE_BOARD}\n{SHORT_BOARD}\n"),
        "t9,t1,t2,id,t3,t4,t5,t6,t7,t8\n8,2,3,1,4,1E+00,5,0,7,6\n6,0,1,2,3,4,2,5,7,8\n".into(),
        format!("x0y0,x1y0,x2y0,x0y1,x1y1,x2y1,x0y2,x1y2,x2y2\n{SAMPLE_TILES}\n{SHORT_TILES}\n"),
        format!(
            "\u{feff}\u{feff}Results, week 3\n{{\n\"n\": 1,\n\"b\": \"{SAMPLE_BOARD}\",\n\"m\": 2\n}}{{\"b\": \"{SHORT_BOARD}\"}}"
        ),
        format!(
            "\u{feff}\u{feff}[{{\"board\":\"{SAMPLE_BOARD}\"}},{{\"board\":\"{SHORT_BOARD}\"}}]"
        ),
        format!("```csv\nid,board\n1,{SAMPLE_BOARD}\n2,{SHORT_BOARD}\n```\n"),
        format!(
            "```json\n[{{\"board\":\"{SAMPLE_BOARD}\"}},{{\"board\":\"{SHORT_BOARD}\"}}]\n```\n"
        ),
        format!(
            "| Name | **Board** |\n|:--|--:|\n| one | `{SAMPLE_BOARD}` |\n| \"two | {SHORT_TILES} |\n"
        ),
        format!("|0|1|2|3|4|5|6|7|8|\n|-|-|-|-|-|-|-|-|-|\n|{SAMPLE_TILES}|\n|{SHORT_TILES}|\n")
            .replace(',', "|"),
        format!(
            "Results\n{{\"task\":\"Sort 1 to 8.\",\"board\":\"{SAMPLE_BOARD}\"}}\n\n{{\"Puzzle\":[{SHORT_TILES}]}}"
        ),
        format!(
            "[\n {{\n  \"start\": [[2,3,4],[1,5,null],[7,6,8]]\n }},\n {{\"start\": \"{SHORT_BOARD}\"}}\n]\n"
        ),
        "{\n \"state\": 234150768\n}\n{\n \"state\": \"\\u00d7 1 3\\n4 2 5\\n7 8 6\"\n}\n".into(),
        format!(
            "[{{\"0\":2,\"1\":3,\"2\":4,\"3\":1,\"4\":5,\"5\":null,\"6\":7,\"7\":6,\"8\":8}},{{\"board\":\"{SHORT_BOARD}\"}}]"
        ),
    ] {
        assert_eq!(
            run_expecting_success(&[], &table),
            join_lines([SAMPLE_MOVES, SHORT_MOVES]),
            "{table}"
        );
    }
}

#[test]
fn an_invalid_row_is_one_case() {
    let format_object = |board| format!("{{\"board\":\"{board}\"}}");
    for (table, message) in [
        (
            format!("id,board\r\n1,{SAMPLE_BOARD}\r\n\r\n2,\r\n3,{SHORT_BOARD}\r\n"),
            "stdin:4: \"\": expected a board",
        ),
        (format!("id,board\n1,{SAMPLE_BOARD}\n2,\"1 2\n3\"\n3,{SHORT_BOARD}\n"), "stdin:3"),
        (
            format!(
                "id,board\n1,{SAMPLE_BOARD}\n2,{SAMPLE_BOARD} {SHORT_BOARD}\n3,{SHORT_BOARD}\n"
            ),
            "found 2 boards",
        ),
        (
            format!(
                "id,board\n1,{SAMPLE_BOARD}\n2,{SAMPLE_BOARD},{SHORT_BOARD}\n3,{SHORT_BOARD}\n"
            ),
            "expected 2 fields, as the header has, found 3",
        ),
        (format!("board,id\n{SAMPLE_BOARD},1\n#REF!,2\n{SHORT_BOARD},3\n"), "spreadsheet"),
        (format!("board,id\r{SAMPLE_BOARD},1\r#########,2\r{SHORT_BOARD},3"), "stdin:3"),
        (format!("| board |\n|-|\n| {SAMPLE_BOARD} |\n| - |\n| {SHORT_BOARD} |"), "stdin:4"),
        (
            join_lines([
                format_object(SAMPLE_BOARD),
                "{\"board\": NaN}".into(),
                format_object(SHORT_BOARD),
            ]),
            "NaN",
        ),
        (
            format!("a,b,c,d,e,f,g,h,i,n\n{SAMPLE_TILES},1\n2,3,4,1,0,7,6,8,5\n{SHORT_TILES},1\n"),
            "found 9",
        ),
        (
            format!(
                "board,goal\n{SAMPLE_BOARD},standard\n{SAMPLE_BOARD},\n{SHORT_BOARD},{SOLVED_BOARD}\n"
            ),
            "in the goal",
        ),
        (
            join_lines([
                format_object(SAMPLE_BOARD),
                "{\"board\":".into(),
                format_object(SHORT_BOARD),
            ]),
            "stdin:2",
        ),
        (
            join_lines([format_object(SAMPLE_BOARD), "{}".into(), format_object(SHORT_BOARD)]),
            "stdin:2",
        ),
        (
            join_lines([
                format_object(SAMPLE_BOARD),
                format_object(SHORT_BOARD).replace('}', "]"),
                format_object(SHORT_BOARD).replace(':', " :  "),
            ]),
            "stdin:2",
        ),
        (
            join_lines([
                format_object(SAMPLE_BOARD),
                "{\"id\":2}".into(),
                format_object(SHORT_BOARD),
            ]),
            "--board-column",
        ),
        (
            format!("[{},\n7,\n{}]", format_object(SAMPLE_BOARD), format_object(SHORT_BOARD)),
            "stdin:2",
        ),
    ] {
        assert_eq!(
            run_expecting_error(&[], &table, message),
            join_lines([SAMPLE_MOVES, "invalid", SHORT_MOVES]),
            "{table}"
        );
    }
    // Nothing after these can be read, and that must be reported.
    run_expecting_error(
        &[],
        format!("board,note\n{SAMPLE_BOARD},\"open\n{SHORT_BOARD},\n"),
        "expected a closing quote",
    );
    run_expecting_error(
        &[],
        format!("[{},{},", format_object(SAMPLE_BOARD), format_object(SHORT_BOARD)),
        "no closing ]",
    );
    run_expecting_error(
        &[],
        format!("[{},{{\"board\" 1}},{}]", format_object(SAMPLE_BOARD), format_object(SHORT_BOARD)),
        "reading stops here",
    );
    run_expecting_error(&[], "id,board\n", "expected rows below this header");
    run_expecting_error(&[], format!("[{{\"board\":\"{SAMPLE_BOARD}\",\n \"time\": NaN}}]"), "NaN");
    let by_name = r#"{"c":5,"e":0,"n":3,"ne":4,"nw":2,"s":6,"se":8,"sw":7,"w":1}"#;
    assert_eq!(run_expecting_error(&[], by_name, "--board-column"), "invalid\n");
    for delimiter in ["\t", ","] {
        let ditto_marks =
            format!("id,board,note\n1,{SAMPLE_BOARD},\"\n2,{SAMPLE_BOARD},\"\n3,{SHORT_BOARD},\n")
                .replace(',', delimiter);
        assert_eq!(
            run_expecting_error(&[], ditto_marks, "quote"),
            join_lines(["invalid", SHORT_MOVES])
        );
    }
}

#[test]
fn a_read_may_end_anywhere_in_an_array() {
    let object = format!(r#"{{"board":"{SHORT_BOARD}","t":-1.5e+3,"s":"é\ud83d\ude00","n":null}}"#);
    let items = format!("{object},[[1,2],true],-12.5,");
    for spaces in 0..items.len() {
        let array = format!("[{}{}{object}]", " ".repeat(spaces), items.repeat(20));
        let expected = "4\ninvalid\ninvalid\n".repeat(20) + "4\n";
        assert_eq!(
            run_expecting_error(&["distance"], array, "expected a JSON object"),
            expected,
            "{spaces}"
        );
    }
}

#[test]
fn a_first_row_may_have_lost_its_board() {
    let object = format!("{{\"board\":\"{SHORT_BOARD}\"}}");
    for table in [
        format!("name,board\npuzzle1,\npuzzle2,{SHORT_BOARD}"),
        format!("name,board,goal\nfinal,TBD,\npuzzle2,{SHORT_BOARD},{SOLVED_BOARD}"),
        format!("board\nN/A\n{SHORT_BOARD}"),
        format!("[null, {object}]"),
        format!("[{{}}, {object}]"),
        format!("{{}}\n{object}"),
        format!("null\n{object}\n# a remark"),
    ] {
        assert_eq!(
            run_expecting_error(&[], &table, "stdin:"),
            join_lines(["invalid", SHORT_MOVES]),
            "{table}"
        );
    }
}

#[test]
fn columns_can_be_chosen() {
    let table = format!("board,state,to\n{SAMPLE_BOARD},{SHORT_BOARD},1x3425786\n");
    assert_eq!(run_expecting_error(&[], &table, "--board-column"), "");
    assert_eq!(
        run_expecting_success(&["--board-column", "State", "--goal-column", "to"], &table),
        "r\n"
    );
    assert_eq!(
        run_expecting_success(&["--board-column", "p"], format!("p\n{SHORT_BOARD}\n")),
        join_lines([SHORT_MOVES])
    );
    assert_eq!(run_expecting_error(&["--board-column", "zz"], &table, "\"zz\""), "");
    assert_eq!(
        run_expecting_error(
            &["--goal-column", "zz"],
            format!("id,board\n1,{SAMPLE_BOARD}\n"),
            "\"zz\""
        ),
        ""
    );
    assert_eq!(
        run_expecting_error(
            &[],
            format!("{{\"board\":\"{SAMPLE_BOARD}\",\"start\":\"{SHORT_BOARD}\"}}"),
            "--board-column"
        ),
        "invalid\n"
    );

    assert_eq!(
        run_expecting_error(&[], format!("p,q\n{SAMPLE_BOARD},{SHORT_BOARD}\n"), "--board-column"),
        ""
    );
    assert_eq!(
        run_expecting_error(
            &[],
            format!("n,p,q\nfirst,,\nnext,{SAMPLE_BOARD},{SHORT_BOARD}\n"),
            "--pairs"
        ),
        "invalid\ninvalid\n"
    );
    assert_eq!(
        run_expecting_error(
            &[],
            format!("p,q\n{SHORT_BOARD},\n{SAMPLE_BOARD},{SHORT_BOARD}\n"),
            "--goal-column"
        ),
        join_lines([SHORT_MOVES, "invalid"])
    );
    assert_eq!(
        run_expecting_success(&["--pairs"], format!("n,p,q\n1,{SHORT_BOARD},{SOLVED_BOARD}\n")),
        join_lines([SHORT_MOVES])
    );
    assert_eq!(
        run_expecting_error(&["--pairs"], format!("id,board\n1,{SAMPLE_BOARD}\n"), "--goal-column"),
        ""
    );
    assert_eq!(
        run_expecting_success(
            &["--pairs"],
            format!("start,target\n{SHORT_BOARD},{SOLVED_BOARD}\n")
        ),
        join_lines([SHORT_MOVES])
    );

    let join_names =
        |stem| (1..10).map(|cell| format!("{stem}{cell}")).collect::<Vec<_>>().join(",");
    let wide =
        format!("{},{}\n{SHORT_TILES},1,0,3,4,2,5,7,8,6\n", join_names("s"), join_names("g"));
    assert_eq!(
        run_expecting_success(&["--board-column", "s1", "--goal-column", "g1"], &wide),
        "r\n"
    );
    assert_eq!(run_expecting_success(&["--pairs"], &wide), "r\n");
    run_expecting_error(&[], &wide, "--board-column");
}

#[test]
fn goals_and_ids_go_with_their_rows() {
    let table = format!("id,start,goal\n\"a\"\"1\",283104765,snail\n2,{SHORT_BOARD},\n3,oops,\n");
    let stdout =
        run_expecting_error(&["distance", "--json", "--goal", "1x3425786"], table, "stdin:4");
    let starts = [
        r#"{"id":"a\"1","board":"2831x4765","goal":"1238x4765","distance":4,"#,
        r#"{"id":"2","board":"x13425786","goal":"1x3425786","distance":1,"#,
        r#"{"id":"3","board":null,"#,
    ];
    assert!(
        stdout.lines().count() == 3
            && stdout.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{stdout}"
    );
    let stdout = run_expecting_success(
        &["--json"],
        format!("[{{\"id\":[1,\n2],\"board\":\"{SHORT_BOARD}\"}}]"),
    );
    assert!(stdout.starts_with("{\"id\":[1, 2],\"board\""), "{stdout}");
}

#[test]
fn a_line_of_numbers_may_be_a_header() {
    for (header, distance) in [("0,1,2,3,4,5,6,7,8\n", "22\n"), ("1,2,3,4,5,6,7,8,9\n", "0\n")] {
        for delimiter in [",", ";", "\t"] {
            let table = format!("Title\n{header}{SHORT_TILES}\n{header}").replace(',', delimiter);
            assert_eq!(run_expecting_error(&["distance"], &table, "--header or --no-header"), "");
            assert_eq!(
                run_expecting_success(&["distance", "--header"], &table),
                format!("4\n{distance}")
            );
            assert_eq!(
                run_expecting_success(&["distance", "--no-header"], &table),
                format!("{distance}4\n{distance}")
            );
            assert_eq!(
                run_expecting_success(&["distance"], header.replace(',', delimiter)),
                distance
            );
        }
    }
}

#[test]
fn it_reads_every_table_that_it_writes() {
    let csv = run_expecting_success(&["export"], "");
    let distances = join_lines(csv.lines().skip(1).map(|row| row.split(',').nth(2).unwrap()));
    let jsonl = run_expecting_success(&["export", "--format", "jsonl", "--blank", "0"], "");
    let array = format!("[{}]", jsonl.trim_end().replace('\n', ","));
    for table in [csv.replace('\n', "\r\n"), jsonl, array] {
        assert!(run_expecting_success(&["distance"], table) == distances);
    }
    assert_eq!(
        run_expecting_success(
            &[],
            run_expecting_success(&["hint", "--json", "--pairs", SOLVED_BOARD, SHORT_BOARD], "")
        ),
        "ulul\n"
    );
}
