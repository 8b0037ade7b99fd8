use std::io::{BufRead, BufReader, Write};

use crate::{Run, command, finish, objects, samok, start, wait_or_kill};

const DIGITS: &[&str] = &["show", "--to", "digits"];
const JSON: &[&str] = &["show", "--json"];
const GRID: &str = ".......\n.......\n.......\n.......\n.......\nXO.....\n";

/// Runs with these bytes as a `--file`.
fn with_file(arguments: &[&str], bytes: impl AsRef<[u8]>) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    samok(&[arguments, &["--file", file.path().to_str().unwrap()]].concat(), "")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn labels(run: Run) -> Vec<serde_json::Value> {
    objects(&run.quiet()).into_iter().map(|object| object["label"].clone()).collect()
}

#[test]
fn samples_read_the_same_as_windows_and_spreadsheets_save_them() {
    let json =
        "[\n {\"id\": \"민지\", \"moves\": \"26\"},\n {\"id\": \"Ágnes\", \"moves\": \"4\"}\n]\n";
    let expected = samok(JSON, json).quiet();
    assert_eq!(labels(samok(JSON, json)), ["민지", "Ágnes"]);
    for sample in [
        json,
        "26 민지\n4 Ágnes\n",
        "id,moves\n민지,26\nÁgnes,4",
        "sep=;\nid;moves;;\n\"민지\";\"26\";;\n;;;\nÁgnes;4;;\n",
        "id\tmoves\n민지\t26\nÁgnes\t4\n",
    ] {
        let saved = format!("\u{feff}{}", sample.replace('\n', "\r\n"));
        let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&saved, order));
        for bytes in [sample.replace('\n', "\r").into(), saved.into(), little, big] {
            assert_eq!(with_file(JSON, &bytes).quiet(), expected, "{sample}");
            assert_eq!(samok(JSON, &bytes).quiet(), expected, "{sample}");
        }
    }
}

#[test]
fn other_bytes_are_refused_until_their_encoding_is_named() {
    for (name, label, bytes) in [
        ("cp949", "똠방", encoding_rs::EUC_KR.encode("44\n26 똠방\n").0.into_owned()),
        ("CP1252", "Álvarez", b"44\n26 \xc1lvarez\n".into()),
        ("utf-16le", "x", utf16("44\n26 x\n", u16::to_le_bytes)),
    ] {
        with_file(DIGITS, &bytes)
            .fails(1, "not UTF-8 text. Name the encoding, such as --encoding cp949");
        let named = [JSON, &["--encoding", name]].concat();
        assert_eq!(labels(with_file(&named, &bytes))[1], label);
    }
    let run = samok(DIGITS, b"44\n1. d1 d2\n2. e1 \xff\n55\n");
    assert_eq!((run.status, &*run.out), (1, "44\n"));
    assert!(run.err.contains("line 3: these bytes"), "{}", run.err);
    samok(&["show", "--encoding", "cp949"], b"44 \xff").fails(1, "not EUC-KR text");
    samok(&["show", "--encoding", "klingon"], "").fails(2, "“klingon”");
}

#[test]
fn each_flag_that_a_doubt_names_gives_its_reading() {
    let flat = format!("{}X.....", ".".repeat(36));
    for (input, readings) in [
        ("[3, 3, 5]", &[("--one-based", "335"), ("--zero-based", "446")][..]),
        ("33 54", &[("--from digits", "33"), ("--from list", "3354")]),
        ("3\n3\n5", &[("--from digits", "3"), ("--one-game --zero-based", "446")]),
        ("c1\nd1", &[("--one-game", "34")]),
        (&GRID.replace('X', "●").replace('O', "○"), &[("--first x", "12"), ("--first o", "21")]),
        (&flat, &[("--layout rows", "2"), ("--layout columns", "7")]),
    ] {
        for (flags, moves) in readings {
            with_file(DIGITS, input).fails(1, &format!("({flags}): {moves}"));
            let settled = with_file(&[DIGITS, &Vec::from_iter(flags.split(' '))].concat(), input);
            assert_eq!(settled.quiet().lines().next(), Some(*moves), "{input} {flags}");
        }
    }
    samok(&["solve", "4", "4", "5"], "").fails(1, "(--one-game --one-based): 445");
    assert_eq!(samok(&[DIGITS, &["3", "4", "5"]].concat(), "").quiet(), "3\n4\n5\n");
}

#[test]
fn a_file_is_judged_whole_and_a_stream_line_by_line() {
    let late_zero = "334455112266\n".repeat(20_000) + "3302\n";
    with_file(DIGITS, &late_zero).fails(1, "line 20001: move 3: there is no column 0");
    samok(&["solve", "3344", "3302"], "").fails(1, "argument 2: move 3: there is no column 0");

    let row = |stones: &str| format!("{stones}{}\n", ",b".repeat(42 - stones.split(',').count()));
    let either = row("x,b,b,b,b,b,o");
    let table = [&*either, &either, &row("o,x"), &either].concat();
    assert_eq!(with_file(DIGITS, &table).quiet(), "21\n21\n11\n21\n");
    let run = samok(DIGITS, &table);
    assert_eq!((run.status, &*run.out), (1, "12\n12\n"));
    assert!(run.err.contains("line 3: this shows that line 1 was read wrongly"), "{}", run.err);
    assert_eq!(samok(&[DIGITS, &["--first", "o"]].concat(), &table).quiet(), "21\n21\n11\n21\n");
}

#[test]
#[cfg(target_os = "linux")]
fn json_at_its_limit_is_read_in_little_memory() {
    let limit = samok_notation::JSON_LIMIT;
    let repeated = |item: &str| vec![item; (limit - 20) / (item.len() + 1)].join(",");
    for (document, is_read) in [
        (format!("[{}]", repeated(r#"{"moves":"4453","a":[[[{"b":[1]}]]]}"#)), true),
        (format!(r#"{{"moves":"4","a":[{}]}}"#, repeated(r#"{"":0}"#)), true),
        (format!(r#"{{"moves":[{}]}}"#, repeated("[1]")), false),
        (format!(r#"{{"moves":"{}"}}"#, repeated("1")), false),
    ] {
        let mut capped = std::process::Command::new("sh");
        let script = "ulimit -d 49152; exec \"$0\" show --to digits --file \"$1\"";
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &document).unwrap();
        let run = capped.args(["-c", script, env!("CARGO_BIN_EXE_samok")]).arg(file.path());
        let run = run.output().unwrap();
        assert_eq!(run.status.code(), Some(i32::from(!is_read)), "{}", &document[..40]);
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
    assert!(finish(child).err.contains("line 2 was read wrongly"));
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
