use std::io::{BufRead, BufReader, Write};

use crate::{finish, samok, start};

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
        let run = samok(&[DIGITS, flags].concat(), input);
        assert_eq!((run.status, &*run.out, &*run.err), (0, moves, ""));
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
