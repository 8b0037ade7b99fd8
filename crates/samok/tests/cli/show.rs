use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{Run, finish, objects, samok, start};

const SHOW: &[&str] = &["show", "--json"];

/// The moves of each answer, and `!` for each refusal.
fn moves(run: &Run) -> Vec<String> {
    objects(&run.out)
        .iter()
        .map(|object| object["moves"].as_str().unwrap_or("!").to_owned())
        .collect()
}

#[test]
fn the_board_marks_the_last_stone_and_the_winning_ones() {
    let empty_rows = " .  .  .  .  .  .  .\n".repeat(4);
    let ruler = " 1  2  3  4  5  6  7";
    let expected = format!(
        "4453\n{empty_rows} .  .  .  O  .  .  .\n .  . (O) X  X  .  .\n{ruler}\nPlayer 1 (X) to move\n\n\
         4455667\n{empty_rows} .  .  .  O  O  O  .\n .  .  . [X][X][X][X]\n{ruler}\nPlayer 1 (X) wins: d1 e1 f1 g1\n"
    );
    assert_eq!(samok(&["show", "4453", "4455667"], "").out, expected);
}

#[test]
fn json_tells_how_each_game_stands() {
    let draw = ["121212212121", "343434434343", "565656656565", "777777"].concat();
    let run = samok(&["show", "--json", "444444", "12121232", &draw], "");
    let expected = [
        json!({"moves": "444444", "status": "turn-1", "legal": [1, 2, 3, 5, 6, 7], "winning_cells": []}),
        json!({"moves": "12121232", "status": "won-2", "legal": [], "winning_cells": ["b1", "b2", "b3", "b4"]}),
        json!({"moves": draw, "status": "draw", "legal": [], "winning_cells": []}),
    ];
    assert_eq!((run.status, objects(&run.out)), (0, expected.to_vec()));
    assert!(samok(&["show", &draw], "").out.ends_with("Draw\n"));
}

#[test]
fn input_as_people_type_and_save_it_reads_like_clean_input() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        "\u{feff}4453\r\nstart\r\n".encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for input in [
        "4453\nstart".as_bytes(),
        "\u{feff}4453\r\n\u{feff}start\r\n".as_bytes(),
        b"4453\rstart\r",
        b"# games\n\n  4453 0\nSTART\t1 # empty\n",
        b"4 4 5 3 # spaced\nstart\n",
        "４４５３\u{3000}이름표\nstart\n".as_bytes(),
        &utf16(u16::to_le_bytes),
        &utf16(u16::to_be_bytes),
    ] {
        let run = samok(SHOW, input);
        assert_eq!(moves(&run), ["4453", ""], "{input:?}");
        assert_eq!((run.status, &*run.err), (0, ""));
    }
}

#[test]
fn a_refusal_names_its_line_and_the_rest_go_on() {
    let run = samok(SHOW, "448\r\n\r\n4444444\r\n12121212\r\n4x\r\n55\r\n");
    assert_eq!(run.status, 1);
    assert_eq!(moves(&run), ["!", "!", "!", "!", "55"]);
    assert_eq!(
        objects(&run.out)[0],
        json!({"input": "448", "error": "move 3: there is no column 8"})
    );
    for message in [
        "line 1: move 3: there is no column 8",
        "line 3: move 7: column 4 is full",
        "line 4: move 8: the game ended at move 7",
        "line 5: move 2: “x” is not a column",
    ] {
        assert!(run.err.contains(message), "{}", run.err);
    }
    assert!(samok(&["show", "4", ""], "").err.contains("argument 2: it is empty"));
}

#[test]
fn a_zero_among_the_moves_ends_the_run() {
    for line in ["3304", "3 3 0", "33333330", "0"] {
        let run = samok(SHOW, format!("44\n{line}\n55\n"));
        assert_eq!(moves(&run), ["44", "!"], "{line}");
        assert_eq!(run.status, 1);
        assert!(run.err.contains("count from 0"));
    }
}

#[test]
fn an_overlong_line_is_refused_and_the_next_is_read() {
    let run = samok(SHOW, format!("{:4096}\n{:4097}\n{}\n8\n", 44, 55, "6".repeat(9000)));
    assert_eq!(moves(&run), ["44", "!", "!", "!"]);
    assert!(run.err.contains("line 2: longer than the limit of 4096 bytes"));
    assert!(run.err.contains("line 4: move 1"));
}

#[test]
fn echoed_input_cannot_steer_the_terminal() {
    let hidden = ['\u{1b}', '\u{9b}', '\u{7f}', '\u{202e}'];
    for character in hidden {
        let input = format!("4{character}[2J");
        let refused = samok(SHOW, &input);
        assert_eq!(objects(&refused.out)[0]["input"], input);
        let wrong_calls = [samok(&["show", "--file", &input], ""), samok(&[&input], "")];
        for run in wrong_calls.into_iter().chain([refused]) {
            assert!(!(run.out + &run.err).contains(hidden));
        }
    }
}

#[test]
fn a_line_is_answered_at_once_and_a_closed_pipe_ends_quietly() {
    let mut child = start(SHOW);
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"4\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.contains("turn-2"));

    input.write_all(b"44\n").unwrap();
    drop(input);
    finish(child).quiet();
}
