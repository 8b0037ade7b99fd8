//! Input that could mean two things: it is read as stated, or noted, or refused for its true cause.

use samok_notation::{Cause, Form, Note, Options, Reader, Symbol, read_all, read_one, write};

use crate::support::{GRID, MOVES, all, drawn, game, low, refusals};

/// Either side can have begun: `12` if X did, and `21` if O did.
fn even() -> String {
    low(&["XO....."])
}

fn notes(text: &str) -> Vec<Option<Note>> {
    read_all(text, Options::default()).into_iter().map(|reading| reading.note).collect()
}

fn pasted(text: &str) -> (String, Option<Note>) {
    let mut options = Options::default();
    options.is_one_game = true;
    let read = read_one(text, options);
    (read.game.map_or("!".into(), |game| game.to_string()), read.note)
}

#[test]
fn a_board_is_set_up_and_moves_are_played() {
    let setup = |text: &str| read_one(text, Options::default()).setup;
    for &form in Form::ALL {
        let is_picture = form.is_grid() || matches!(form, Form::Json | Form::Csv);
        assert_eq!(setup(&write(&game(), form)), if is_picture { 6 } else { 0 }, "{form:?}");
    }
    for (text, expected) in [
        ("/analysis?pos=335421&setup=4", 4),
        ("/analysis?setup=40&pos=335421", 6),
        ("/analysis?pos=335421&setup=x", 6),
        (r#"{"moves": "335421", "setup": 5}"#, 5),
    ] {
        assert_eq!(setup(text), expected, "{text}");
    }
    let rows: Vec<_> = GRID.lines().collect();
    for text in [
        format!("{GRID}\n\n{MOVES}"),
        format!("{MOVES}\n{GRID}"),
        format!(r#"{{"board": {rows:?}, "moves": [3, 3, 5, 4, 2, 1]}}"#),
    ] {
        let read = read_one(&text, Options::default());
        assert_eq!((read.game, read.setup, read.note), (Ok(game()), 0, None), "{text}");
    }
}

#[test]
fn a_guess_of_who_began_is_owned_up_to() {
    assert_eq!(notes(&even()), [Some(Note::Guessed { mark: "X".into() })]);
    assert_eq!(notes(&low(&["O......", "X......"])), [None], "O cannot have begun");
    assert_eq!(notes(&write(&"12".parse().unwrap(), Form::Json)), [None], "the mark agrees");
    let mut options = Options::default();
    options.first = Some(Symbol::X);
    assert_eq!(read_one(&even(), options).note, None);
}

#[test]
fn a_stated_turn_says_who_began() {
    let grid = even();
    let stated = Some(Note::Stated { mark: "O".into() });
    for turn in [
        "O to move",
        "Yellow to play and win",
        "Last move: X. It is O's turn",
        "Turn: o",
        "next player: 2",
        "Current player is 🟡",
        "2 to move",
        "O의 차례입니다",
        "노란 돌이 둘 차례",
        "차례: 노랑",
        "# O to move",
    ] {
        for text in [
            format!("{turn}\n{grid}"),
            format!("{turn}\n\n1234567\n{grid}"),
            format!("{grid}\n{turn}"),
            format!("{grid}\n-------\n1234567\n\n{turn}\n"),
        ] {
            assert_eq!(
                (all(&text), notes(&text)),
                (vec!["21".into()], vec![stated.clone()]),
                "{text}"
            );
        }
    }
    assert_eq!(notes(&format!("{grid}\nX to move")), [None]);
    for other in ["Turn 2", "Last turn: O", "Next puzzle: O wins", "O played well"] {
        assert!(
            matches!(notes(&format!("{grid}\n{other}"))[..], [Some(Note::Guessed { .. })]),
            "{other}"
        );
    }
    let rows: Vec<_> = grid.lines().collect();
    for fields in [
        format!(r#""board": {rows:?}, "current_player": "o""#),
        format!(r#""state": {{"grid": {rows:?}}}, "toMove": 2"#),
    ] {
        assert_eq!(all(&format!("{{{fields}}}")), ["21"], "{fields}");
    }
    let names: Vec<_> = samok_rules::Cells::ALL.iter().map(|cell| cell.to_string()).collect();
    let row = write(&"12".parse().unwrap(), Form::Csv);
    assert_eq!(all(&format!("{},to_move\n{row},o\n{row},x", names.join(","))), ["21", "12"]);
    assert_eq!(all(&format!("{}\nO to move", low(&["X......", "O......"]))), ["11"]);
}

#[test]
fn each_of_several_grids_keeps_its_own_turn() {
    let grid = even();
    for (text, expected) in [
        (format!("O to move\n{grid}\nX to move\n{grid}"), ["21", "12"]),
        (format!("{grid}\nO to move\n{grid}\nX to move"), ["21", "12"]),
        (format!("{grid}\n\nO to move\n{grid}"), ["12", "21"]),
        (format!("{grid}\n\nO to move\n\n{grid}\n\nX to move"), ["21", "12"]),
        (format!("{}\n1234567\nO to move\n\n{grid}", low(&["X......"])), ["1", "12"]),
    ] {
        assert_eq!(all(&text), expected, "{text}");
    }
}

#[test]
fn a_turn_that_cannot_be_is_noted() {
    let ignored = Some(Note::TurnIgnored { mark: "X".into() });
    assert_eq!(notes(&format!("{}\nX to move", low(&["X......"])))[0], ignored);
    let mut options = Options::default();
    options.first = Some(Symbol::X);
    assert_eq!(read_one(&format!("{}\nO to move", even()), options).note, ignored);
}

#[test]
fn a_grid_does_not_wait_for_its_caption_past_a_pause() {
    let mut reader = Reader::new(Options::default());
    even().lines().chain([""]).for_each(|line| reader.push(line));
    reader.pause();
    assert_eq!(reader.pop().unwrap().game.unwrap().to_string(), "12");
}

#[test]
fn a_table_stops_at_the_row_that_disproves_the_guess() {
    let row = |moves: &str| {
        let csv = write(&moves.parse().unwrap(), Form::Csv);
        csv.replace('x', "O").replace('o', "X") + "\n"
    };
    let (either, only_o) = (row("12"), row("11"));
    for proof in [&only_o, &row("1")] {
        let text = format!("{either}{either}{proof}{either}");
        assert_eq!(all(&text), ["21", "21", "!"]);
        assert_eq!(refusals(&text), [(3, Cause::WrongGuess { line: 3 })]);
    }
    let text = format!("{only_o}{either}{either}");
    assert_eq!(refusals(&text), [(1, Cause::OtherSideBegan), (2, Cause::WrongGuess { line: 1 })]);
    let mut options = Options::default();
    options.first = Some(Symbol::O);
    let games = read_all(&text, options).into_iter().map(|read| read.game.unwrap().to_string());
    assert_eq!(games.collect::<Vec<_>>(), ["11", "12", "12"]);
}

#[test]
fn a_label_that_looks_like_moves_is_noted() {
    for text in ["33 54", "33 11", "335 421", "33\t5421", "3354 2 1", "3354 b1 a1", "3354 2열 1열"]
    {
        let first = text.split_whitespace().next().unwrap().to_owned();
        assert_eq!(notes(text), [Some(Note::Groups { first })], "{text}");
    }
    for text in [
        "3354 2",
        "3354 -11",
        "3354 17",
        "3354 1 2 3 - 1 2 1",
        "3354 - 2 3 0 1 2 1",
        "3354 my game",
        "33 2026",
    ] {
        assert_eq!(notes(text), [None], "{text}");
    }
}

#[test]
fn one_game_has_no_labels() {
    for text in ["33 54 21", "335 421", "3 3 5 4 2 1", "1 c1 2 c2 3 e1 4 d1 5 b1 6 a1"] {
        assert_eq!(pasted(text), (MOVES.into(), None), "{text}");
    }
    assert_eq!(pasted("3 3"), ("33".into(), None));
    assert_eq!(pasted("c1\n\ne1\nd1"), ("354".into(), None));
    for text in ["33 5421", "33542 1"] {
        assert_eq!(pasted(text), (MOVES.into(), Some(Note::Joined)), "{text}");
    }
    for text in ["3354 -2", "3354 b1", "start 33"] {
        assert_eq!(pasted(text).0, "!", "{text}");
    }
}

#[test]
fn a_list_in_brackets_may_count_from_zero() {
    for text in ["[3, 3, 5]", "[3 3 5]", "actions = [3, 3, 5]", r#"{"moves": [3, 3, 5]}"#] {
        assert_eq!(notes(text), [Some(Note::MayCountFromZero)], "{text}");
    }
    for text in ["[3, 7, 5]", "3, 3, 5", r#"["c1", "c2"]"#, r#"{"moves": "335"}"#] {
        assert_eq!(notes(text), [None], "{text}");
    }
}

#[test]
fn cells_of_the_first_row_stay_games_of_one_move() {
    assert_eq!(all("c1\nd1"), ["3", "4"]);
    assert_eq!(notes("c1\nd1"), [Some(Note::CouldBeOneGame), None]);
    assert_eq!(notes("c1\nc1"), [None, None]);
}

#[test]
fn no_part_of_a_refused_board_is_a_game() {
    let narrow = "......\n".repeat(5) + "XO....";
    let wide = ". . . . . . . .\n".repeat(6);
    let beside = drawn([".", "X", "O"], ["1. c1 c2     ", " ", ""]);
    let zeros = "0 ".repeat(30);
    for (text, line, cause) in [
        (format!("123456\n{narrow}\n123456"), 2, Cause::GridSize { columns: 6, rows: 6 }),
        (format!("0 1 2 3 4 5 6 7\n{wide}"), 2, Cause::GridSize { columns: 8, rows: 6 }),
        (format!("a b c d e f g\n{beside}"), 2, Cause::TextBesideGrid),
        (format!("{zeros}\n1 2 2 1"), 1, Cause::CellCount { cells: 34 }),
        (format!("[{zeros}\n{zeros}\n1 2 1]"), 1, Cause::CellCount { cells: 63 }),
        ("0000000\n".repeat(5) + "1231212", 6, Cause::UnknownMark { found: "3".into() }),
    ] {
        assert_eq!((all(&text).len(), refusals(&text)), (1, vec![(line, cause)]), "{text}");
    }
    assert_eq!(all(&format!("12345\n{}", low(&["X......"]))), ["12345", "1"]);
}
