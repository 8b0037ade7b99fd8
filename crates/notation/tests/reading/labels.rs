//! What an input says beside its position.

use samok_notation::{Form, Options, read_all, read_one, write};

use crate::support::game;

fn labels(text: &str) -> Vec<Option<String>> {
    read_all(text, Options::default()).into_iter().map(|reading| reading.label).collect()
}

#[test]
fn a_label_is_kept_as_it_was_written() {
    let board = write(&game(), Form::Csv);
    let cells = ('a'..='g').flat_map(|column| (1..=6).map(move |row| format!("{column}{row}")));
    let cells = cells.collect::<Vec<_>>().join(",");
    for (text, label) in [
        ("4453 -2", "-2"),
        ("4453\tgame 7  of 9 \r\n", "game 7  of 9"),
        ("\u{feff}4453 민지’s ① :x: # a comment", "민지’s ① :x:"),
        ("４４５３\u{3000}전각", "전각"),
        ("4453 game#3", "game#3"),
        ("start first", "first"),
        ("7 2", "2"),
        ("4444444 refused", "refused"),
        ("4453 -2 -1 0 - 0 -1 -2", "-2 -1 0 - 0 -1 -2"),
        ("4453,-2", "-2"),
        ("moves,value\n4453,0.5", "0.5"),
        ("moves;value;;\n4453;0,5;;", "0,5"),
        (",moves,value\n0,4453,1", "0,1"),
        ("name,moves\n\"Kim, \"\"K\"\"\",4453", "Kim, \"K\""),
        ("name,moves\n\"two\nlines\",4453", "two\nlines"),
        ("moves,status,Label\n4453,turn-1,'tis #1", "'tis #1"),
        ("id,moves,note,label\n007,4444444,x,win", "007,win"),
        (&format!("{board},win"), "win"),
        (&format!("row9,{board}"), "row9"),
        (&format!("{cells},turn,class\n{board},x,loss"), "loss"),
        (r#"{"id": 17, "moves": "4453", "score": 1}"#, "17"),
        (r#"[{"moves": "4453", "label": "a"}]"#, "a"),
        (r#"{"moves": "4453", "id": "True None", "x": None}"#, "True None"),
        (r#"{"moves": "4453", "id": 12345678901234567890123.50}"#, "12345678901234567890123.50"),
        ("id,moves\n#1,4453", "#1"),
        (&format!("17,{board},win"), "17,win"),
    ] {
        assert_eq!(labels(text), [Some(label.to_owned())], "{text}");
    }
}

#[test]
fn moves_and_comments_are_no_label() {
    let [board, grid] = [Form::Csv, Form::Grid].map(|form| write(&game(), form));
    for text in [
        "4453",
        "4453  ",
        "4453 # why",
        "4453 ,,",
        "4 4 5 3",
        "4 4 4 4 4 4 4",
        "4, 4, 5",
        "4열 4열",
        "d1 d2",
        "moves,label\n4453,",
        r#"{"moves": "4453", "label": null}"#,
        &board,
        &board.replace(',', ", "),
        &grid,
    ] {
        assert_eq!(labels(text), [None], "{text}");
    }
    let mut options = Options::default();
    options.is_one_game = true;
    assert_eq!(read_one("44 53", options).label, None);
}
