//! Input that could mean two things: it is read as stated or shown, or else refused.

use samok_notation::{Cause, Form, Layout, Options, Symbol, Way, read_one, write};

use crate::support::{GRID, MOVES, all, all_with, doubt, drawn, game, low, refusals, stream};

/// Either side can have begun: `12` if X did, and `21` if O did.
fn even() -> String {
    low(&["XO....."])
}

fn pasted(text: &str) -> String {
    all_with(text, |options| options.is_one_game = true).join(" ")
}

/// A table's row, in which O began.
fn swapped_row(moves: &str) -> String {
    write(&moves.parse().unwrap(), Form::Csv).replace('x', "O").replace('o', "X") + "\n"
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
        format!(r#"{{"board": {rows:?}, "moves": [2, 2, 4, 3, 1, 0]}}"#),
    ] {
        let read = read_one(&text, Options::default());
        assert_eq!((read.game, read.setup), (Ok(game()), 0), "{text}");
    }
}

#[test]
fn the_first_mark_began_only_in_the_marks_that_samok_writes() {
    let marked = |marks: [&str; 2]| even().replace('X', marks[0]).replace('O', marks[1]);
    for marks in [["X", "O"], ["🔴", "🟡"], ["🟥", "🟨"]] {
        assert_eq!(all(&marked(marks)), ["12"], "{marks:?}");
    }
    assert_eq!(all(&marked(["1", "2"]).replace('.', "0")), ["12"]);
    for marks @ [one, two] in [["R", "Y"], ["●", "○"], ["🔴", "🔵"]] {
        let began = |symbol, mark: &str| vec![Way::Began(symbol, mark.into())];
        let text = marked(marks);
        let ways = [(began(Symbol::X, one), "12".into()), (began(Symbol::O, two), "21".into())];
        assert_eq!(doubt(&text), ways);
        assert_eq!(all_with(&text, |options| options.first = Some(Symbol::O)), ["21"]);
    }
    assert_eq!(all(&low(&["X......", "O......"])), ["11"], "only O can have begun");

    let numbers = write(&"12".parse().unwrap(), Form::Csv).replace('b', "0");
    let numbers = numbers.replace('x', "1").replace('o', "2");
    let names: Vec<_> = samok_rules::Cells::ALL.iter().map(|cell| cell.to_string()).collect();
    assert_eq!(
        doubt(&format!("{}\n{numbers}", names.join(","))).len(),
        2,
        "it writes no such table"
    );
}

#[test]
fn a_stated_turn_says_who_began() {
    let grid = even();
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
            assert_eq!(all(&text), ["21"], "{text}");
        }
    }
    for other in ["X to move", "Turn 2", "Last turn: O", "Next puzzle: O wins", "O played well"] {
        assert_eq!(all(&format!("{grid}\n{other}")), ["12"], "{other}");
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
fn a_mark_alone_under_a_grid_is_its_turn() {
    let matrix = write(&"12".parse().unwrap(), Form::Matrix).replace(' ', "");
    for (text, expected) in [
        (format!("{matrix}\n2\n{matrix}\n1"), &["21", "12"][..]),
        (format!("{}\nO", even()), &["21"]),
        (format!("{matrix}\n\n2"), &["12", "2"]),
        (format!("{}\n2", even()), &["12", "2"]),
    ] {
        assert_eq!(all(&text), expected, "{text}");
    }
    assert_eq!(pasted(&format!("{matrix}\n2")), "21");
}

#[test]
fn a_turn_that_cannot_be_is_refused() {
    let text = format!("{}\nX to move", low(&["X......"]));
    assert_eq!(refusals(&text), [(1, Cause::WrongTurn { mark: "X".into() })]);
    assert_eq!(all_with(&text, |options| options.first = Some(Symbol::X)), ["1"]);
    let text = format!("{}\nX to move", low(&["X......", "O......"]));
    assert_eq!(refusals(&text), [(1, Cause::OtherSideBegan)]);
}

#[test]
fn a_row_that_proves_who_began_holds_for_every_row() {
    let either = swapped_row("12");
    for (proof, moves) in [(swapped_row("11"), "11"), (swapped_row("1"), "1")] {
        assert_eq!(all(&format!("{either}{proof}{either}")), ["12", moves, "12"]);
    }
    let x_began = write(&"1".parse().unwrap(), Form::Csv);
    let mixed = format!("{either}{}{x_began}", swapped_row("1"));
    assert_eq!((all(&mixed), doubt(&mixed).len()), (vec!["!".into(), "1".into(), "1".into()], 2));
    let letters = |rows: &[&str]| low(rows).replace('X', "R").replace('O', "Y");
    assert_eq!(
        all(&format!("{}\n\n{}", letters(&["XO....."]), letters(&["O......"]))),
        ["21", "1"]
    );
}

#[test]
fn boards_that_may_be_written_for_the_mover_prove_nothing() {
    let signed =
        |rows: &[&str]| low(rows).replace('.', " 0").replace('X', " 1").replace('O', " -1");
    let text = format!("{}\n\n{}", signed(&["XO....."]), signed(&["O......"]));
    assert_eq!((all(&text), doubt(&text).len()), (vec!["!".into(), "1".into()], 2));
}

#[test]
fn a_stream_stops_at_the_line_that_shows_an_answer_to_be_wrong() {
    let (either, proof) = (swapped_row("12"), swapped_row("11"));
    let misread = |line| Err(Cause::Misread { line });
    assert_eq!(stream(&format!("{proof}{either}")), [Ok("11".into()), Ok("12".into())]);
    assert_eq!(stream(&format!("44\n{either}{proof}{either}"))[1..], [Ok("21".into()), misread(2)]);
    assert_eq!(stream(&format!("{}\n\nO to move", even())), [Ok("12".into()), misread(1)]);
    assert_eq!(stream(&format!("{}\n\nX to move", even())), [Ok("12".into())]);
    assert_eq!(stream(&format!("1234567\n{GRID}")), [Ok("1234567".into()), misread(1)]);
}

#[test]
fn a_late_zero_refuses_the_whole_input_and_ends_a_stream() {
    let text = "22\n[7, 1]\n2303\n44";
    assert_eq!((all(text).len(), refusals(text)), (1, vec![(3, Cause::Zero { ply: 3 })]));
    assert_eq!(stream(text), [Ok("22".into()), Ok("71".into()), Err(Cause::Zero { ply: 3 })]);
}

#[test]
fn a_label_that_looks_like_moves_is_refused() {
    for (text, first, more) in [
        ("33 54", "33", "3354"),
        ("335 421", "335", MOVES),
        ("3354 21", "3354", MOVES),
        ("33 54 21", "33", MOVES),
        ("33 11 22", "33", "331122"),
        ("3354 2 1", "3354", MOVES),
        ("3354 b1 a1", "3354", MOVES),
        ("3354 2열 1열", "3354", MOVES),
        ("3354,2", "3354", "33542"),
    ] {
        let ways = [(vec![Way::Labelled], first.into()), (vec![Way::AllMoves], more.into())];
        assert_eq!(doubt(text)[..2], ways, "{text}");
        assert_eq!(all_with(text, |options| options.form = Some(Form::Digits)), [first]);
        assert_eq!(all_with(text, |options| options.form = Some(Form::List)), [more]);
    }
    assert_eq!(doubt("33\t5421")[2], (vec![Way::IdFirst], "5421".into()));
    assert_eq!(doubt("4\t444444")[1], (vec![Way::IdFirst], "444444".into()));
    assert_eq!(all("3354,2\n44,-1"), ["3354", "44"], "the second row shows what they are");
}

#[test]
fn what_solvers_write_is_a_label() {
    for label in [
        "2",
        "-11",
        "17",
        "1 2 3 - 1 2 1",
        "- 2 3 0 1 2 1",
        "1 2 3 4 5 6 7",
        "3 4455",
        "2 1234 56",
        "2 any words",
        "0.5",
        "1.5",
        "3:1",
        "12번 김준호",
        "bad",
        "my game",
        "2026",
    ] {
        assert_eq!(all(&format!("3354 {label}\n33 {label}")), ["3354", "33"], "{label}");
    }
    assert_eq!(all("7 2\n7 -2\n7 0"), ["7"; 3]);
}

#[test]
fn one_game_has_no_labels() {
    for text in ["33 54 21", "335 421", "3 3 5 4 2 1", "1 c1 2 c2 3 e1 4 d1 5 b1 6 a1"] {
        assert_eq!(pasted(text), MOVES, "{text}");
    }
    assert_eq!([pasted("3 3"), pasted("c1\n\ne1\nd1"), pasted("7\n3\n3")], ["33", "354", "733"]);
    for text in ["33 5421", "33542 1", "3354 -2", "3354 b1", "start 33", "3\n3\n5"] {
        assert_eq!(pasted(text), "!", "{text}");
    }
}

#[test]
fn a_list_in_brackets_must_show_how_it_counts() {
    for text in ["[3, 3, 5]", "[3 3 5]", "actions = [3, 3, 5]", r#"{"moves": [3, 3, 5]}"#] {
        let ways = [(1, "335"), (0, "446")].map(|(n, it)| (vec![Way::CountsFrom(n)], it.into()));
        assert_eq!(doubt(text), ways, "{text}");
        assert_eq!(all_with(text, |options| options.one_based = true), ["335"]);
        assert_eq!(all_with(text, |options| options.zero_based = true), ["446"]);
        assert_eq!(all(&format!("{text}\n[7]")), ["335", "7"]);
    }
    assert_eq!(doubt("[3, 3, 5, 4, 2, 1, 1]").len(), 2, "it is as long as a row");
    assert_eq!(
        all("[]\n3, 3, 5\n[\"c1\", \"c2\"]\n{\"moves\": \"335\"}"),
        ["", "335", "33", "335"]
    );
}

#[test]
fn lines_of_one_move_could_be_one_game() {
    let ways = |form, first: &str, whole: &str| {
        [(vec![Way::GamePerLine(form)], first.into()), (vec![Way::MovePerLine], whole.into())]
    };
    let text = "3\r\n3\r\n\r\n５ # wide\r\n";
    let offered: Vec<_> = doubt(text).into_iter().map(|(_, moves)| moves).collect();
    assert_eq!((all(text).len(), offered.join(" ")), (1, "3 335 446".into()));
    assert_eq!(doubt("7\n7"), ways(Form::Digits, "7", "77"));
    assert_eq!(all_with(text, |options| options.form = Some(Form::Digits)), ["3", "3", "5"]);
    for line in ["4\n", "\"4\",\n", "4열\n"] {
        assert_eq!(all(&line.repeat(100)), ["!"], "{line}");
    }
    assert_eq!(all("moves\n4\n4"), ["4", "4"]);
    assert_eq!((all("3\n4\n5").len(), all("3\n3\n55").len(), stream("3\n3").len()), (3, 3, 2));

    assert_eq!(doubt("c1\nd1"), ways(Form::Cells, "3", "34"));
    assert_eq!(all("c1\n\nd1"), ["3", "4"]);
    assert_eq!(stream("c1\nc1"), [Ok("3".into()), Ok("3".into())]);
}

#[test]
fn six_lines_of_ones_and_twos_could_be_a_full_board() {
    let draw = ["121212212121", "343434434343", "565656656565", "777777"].concat();
    let text = write(&draw.parse().unwrap(), Form::Matrix);
    let ways: Vec<_> = doubt(&text).into_iter().map(|(ways, moves)| (ways, moves.len())).collect();
    assert_eq!(ways, [(vec![Way::GamePerLine(Form::Digits)], 7), (vec![Way::FullBoard], 42)]);
    assert_eq!(pasted(&text).len(), 42);
    assert_eq!(all(&"1122112\n".repeat(6)), ["1122112"; 6], "no game reaches that board");
}

#[test]
fn cells_that_are_legal_in_two_orders_need_a_layout() {
    // The 37th cell is b1 by rows, and g1 by columns.
    let line = format!("{}X.....", ".".repeat(36));
    let ways = [(Layout::Rows, "2"), (Layout::Columns, "7")];
    assert_eq!(doubt(&line), ways.map(|(layout, it)| (vec![Way::Layout(layout)], it.into())));
    assert_eq!(all_with(&line, |options| options.layout = Some(Layout::Columns)), ["7"]);
    assert_eq!(all(&format!("{line}\n{}", GRID.replace('\n', "")))[0], "2");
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
        (beside.replace("     ", &"\t".repeat(6)), 1, Cause::TextBesideGrid),
        (format!("{zeros}\n1 2 2 1"), 1, Cause::CellCount { cells: 34 }),
        (format!("[{zeros}\n{zeros}\n1 2 1]"), 1, Cause::CellCount { cells: 63 }),
        ("0000000\n".repeat(5) + "1231212", 6, Cause::UnknownMark { found: "3".into() }),
        ("5143521\n".repeat(4) + "33Y4251\nYRRY342", 1, Cause::UnknownMark { found: "5".into() }),
        ("eeeeeee\n".repeat(5) + "eYRReee", 1, Cause::UnknownMark { found: "e".into() }),
        ("1. c1 c2\n2. e1 좋다\n3. b1".into(), 2, Cause::NotAMove { ply: 4, found: "좋".into() }),
        ("c1\nc2\nzz\nd1".into(), 3, Cause::NoSuchColumn { ply: 3, found: "z".into() }),
        ("0 0 0 0 0 0 0\n".repeat(5) + "1 -1 0 0 0 0 1 <", 6, Cause::RowLength { cells: 8 }),
        ("array([3, 7, 5,\n       4, 2,".into(), 1, Cause::BadJson),
        ("[\n{\"pos\":3}\n{\"pos\":4},\n{\"pos\":5}\n]".into(), 1, Cause::BadJson),
        ("c1\nc2\nz1\nd1".into(), 3, Cause::NoSuchColumn { ply: 3, found: "z".into() }),
    ] {
        assert_eq!((all(&text).len(), refusals(&text)), (1, vec![(line, cause)]), "{text}");
    }
    assert_eq!(all(&format!("12345\n{}", low(&["X......"]))), ["12345", "1"]);
}
