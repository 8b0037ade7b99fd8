use std::io::{BufRead, BufReader, Write};

use crate::{command, finish, samok, start, wait_or_kill};

const DIGITS: &[&str] = &["show", "--to", "digits"];
const GRID: &str = ".......\n.......\n.......\n.......\n.......\nXO.....\n";

#[test]
fn korean_text_reads_in_each_encoding() {
    let text = "2열 6열\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let cp949 = encoding_rs::EUC_KR.encode(text).0.into_owned();
    for input in [text.into(), cp949, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(samok(DIGITS, &input).out, "26\n", "{input:?}");
    }
}

#[test]
fn flags_change_how_input_is_read() {
    for (flags, input, moves) in [
        (&["--zero-based"][..], "0063\n0120120\n0, 6\n", "1174\n1231231\n17\n"),
        (&["--first", "yellow"], GRID, "21\n"),
        (&["--from", "list"], "7 2\n44 53\n", "72\n4453\n"),
    ] {
        assert_eq!(samok(&[DIGITS, flags].concat(), input).quiet(), moves);
    }
    assert!(samok(DIGITS, "30").err.contains("--zero-based"));
    assert!(samok(&["show", "--from", "cells", "44"], "").err.contains("not in the form “cells”"));
}

#[test]
fn input_without_a_position_gets_a_note() {
    let run = samok(DIGITS, "# nothing yet\n");
    assert_eq!((run.status, &*run.out, &*run.err), (0, "", "samok: the input holds no position\n"));
}

#[test]
fn grids_are_written_apart_and_read_back() {
    let written = samok(&["show", "--to", "grid", "12", "12"], "").out;
    assert_eq!(written, format!("{GRID}\n{GRID}"));
    assert_eq!(samok(DIGITS, format!("1234567\n{written}")).out, "12\n12\n");
}

#[test]
fn digits_that_could_be_a_ruler_or_a_row_are_answered_at_once() {
    let mut child = start(DIGITS);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for moves in ["1212211", "1234567"] {
        input.write_all(format!("{moves}\r\n").as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), moves);
    }
    input.write_all(GRID.as_bytes()).unwrap();
    drop(input);
    assert!(finish(child).err.contains("line 2 was answered as moves"));
}

#[test]
fn a_board_is_not_reviewed_and_says_that_its_moves_are_made_up() {
    samok(&["review"], GRID).fails(1, "a board has no move order");

    let known =
        |flags: &[&str]| samok(&[&["show", "--first", "x"], flags].concat(), GRID.repeat(2));
    assert_eq!(known(&["--to", "link"]).out, "/analysis?pos=12&setup=2\n".repeat(2));
    assert!(known(&["--json"]).out.contains(r#""setup":2"#));
    for shown in [known(&[]), known(&["--to", "cells"])] {
        assert_eq!(shown.err.matches("no move order").count(), 1, "{}", shown.err);
        assert!(!shown.out.contains("(O)"), "no stone came last: {}", shown.out);
    }
}

#[test]
fn a_review_judges_only_the_moves_after_the_setup() {
    let run = samok(&["review", "--json", "/analysis?pos=4455667&setup=5"], "");
    let report: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    let plies: Vec<_> = report["moves"].as_array().unwrap().iter().map(|it| &it["ply"]).collect();
    assert_eq!(plies, [6, 7]);
}

#[test]
fn a_doubt_about_every_row_is_raised_once_and_a_wrong_guess_stops_the_table() {
    let run = samok(&["solve", "[1, 2]", "[2, 1]"], "");
    assert_eq!((run.out.lines().count(), run.err.lines().count()), (2, 1));
    assert!(run.err.contains("--zero-based"), "{}", run.err);

    let row = |stones: &str| format!("{stones}{}\n", ",b".repeat(42 - stones.split(',').count()));
    let either = row("x,b,b,b,b,b,o");
    let table = [&*either, &either, &row("o,x"), &either].concat();
    let run = samok(DIGITS, &table);
    assert_eq!((run.status, &*run.out), (1, "12\n12\n"));
    assert_eq!(run.err.matches("Guessed").count(), 1, "{}", run.err);
    assert!(run.err.contains("line 3 shows that the other side began"), "{}", run.err);
    assert_eq!(samok(&[DIGITS, &["--first", "o"]].concat(), &table).quiet(), "21\n21\n11\n21\n");
}

#[test]
fn json_may_fill_a_long_line_and_a_refusal_names_its_item() {
    let run = samok(DIGITS, format!("[{}\"48\"]\n55\n", "\"2345\", ".repeat(999)));
    assert_eq!(run.out, "2345\n".repeat(999) + "55\n");
    assert!(run.err.starts_with("samok: line 1: item 1000: move 2"), "{}", run.err);
}

#[test]
fn endless_refusals_end_once_nobody_reads_them() {
    for name in ["show", "solve"] {
        let (reader, writer) = std::io::pipe().unwrap();
        let mut samok = command(&[name]);
        let mut child = samok.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        drop((samok, reader));
        let mut input = child.stdin.take().unwrap();
        std::thread::spawn(move || while input.write_all(b"4444444\n").is_ok() {});
        assert!(wait_or_kill(&mut child).code().is_some(), "{name}");
    }
}
