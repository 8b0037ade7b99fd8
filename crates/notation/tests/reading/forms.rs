//! Positions as people write them, and what must be refused.

use samok_notation::{Cause, Form, Options, Symbol, read_all, read_one, write};
use samok_rules::Cell;

use crate::support::{GRID, MOVES, all, all_with, drawn, game, low};

#[test]
fn move_lists_read_in_their_order() {
    for text in [
        "335421 -3",
        "3-3-5-4-2-1",
        "3 → 3 → 5 → 4 → 2 → 1",
        "3.3.5.4.2.1",
        "3\t3\t5\t4\t2\t1",
        "\"3\";\"3\";\"5\";\"4\";\"2\";\"1\"",
        "\"335421\",,",
        "[3, 3, 5, 4, 2, 1]",
        "[3 3 5 4 2 1]",
        "3 열 3 열 5 열 4 열 2 열 1 열",
        "3열, 3열, 5열, 4열, 2열, 1열",
        "ccedba",
        "c1c2e1d1b1a1",
        "1. c1 c2\n\n2. e1 d1 3. b1\na1 1-0",
        "1.3 3 2.5 4 3.2 1",
        "1. c\n2. c\n3. e\n4. d\n5. b\n6. a",
        "https://example.org/en/games/analysis?pos=335421",
        "c1/c2/e1/d1/b1/a1",
        "look: https://example.org/#pos=335421",
        "http://example.org/?pos=3%2C3%2C5%2C4%2C2%2C1&x=0",
        "{\n  \"moves\": [\n    3,\n    3, 5, 4, 2,\n    1\n  ]\n}",
        "{'moves': '335421'}",
        "// saved\n{\"time\": NaN, \"moves\": [3, 3, 5, 4, 2, 1,],\n}",
        "My games\nid,moves,score\n7,335421,0",
    ] {
        assert_eq!(all_with(text, |options| options.one_based = true), [MOVES], "{text}");
    }
}

#[test]
fn pictures_read_as_one_board() {
    let (plain, digits, csv) = ([".", "X", "O"], ["0", "1", "2"], write(&game(), Form::Csv));
    let names: Vec<_> = samok_rules::Cells::ALL.iter().map(|cell| cell.to_string()).collect();
    let labelled = GRID.lines().zip((1..7).rev()).map(|(row, label)| format!("{label} |{row}|\n"));
    let nested = drawn(digits, ["  [", ", ", "],"]);
    for text in [
        format!("문제 3\n\n1234567\n{GRID}\n-------\n\na b c d e f g\nX to move"),
        format!("Game 10, 2026-01-02\n```\n{GRID}\n```\n1234567"),
        GRID.replace('\n', "\n\n"),
        format!("2026 final\n{GRID}"),
        GRID.replace('\n', "/"),
        "7/7/7/7/2o4/oxxox2 x".into(),
        drawn(digits, ["", ",", ""]).trim().replace('\n', ";"),
        GRID.replace('\n', ""),
        labelled.collect(),
        drawn(["-", "R", "Y"], ["", "", ""]),
        drawn([" ", "x", "o"], ["│", "│", "│"]),
        drawn([" ", "x", "o"], ["| ", " ", " |"]),
        drawn([" ", "x", "o"], ["[", "][", "]"]),
        drawn(["", "X", "O"], ["", ",", ""]),
        drawn(["", "1", "2"], ["", "\t", ""]),
        drawn(["⚫", "🔴", "🔵"], ["", "", ""]),
        drawn(["⬜\u{fe0f}", "❌", "⭕"], ["", " ", ""]),
        drawn(["·", "●", "○"], ["", " ", ""]),
        drawn(["O", "R", "Y"], ["", " ", ""]),
        drawn(digits, ["", "", ""]),
        drawn(digits, ["\"", "\";\"", "\""]),
        drawn(["0.", "1.", "-1."], [" [", " ", "]"]),
        format!("[\n{}\n]", nested.trim_end_matches([',', '\n'])),
        format!("{{\"observation\": {{\"board\": [{}]}}}}", nested.trim_end_matches([',', '\n'])),
        format!("[{}]", drawn(plain, ["\"", "", "\","]).replace('\n', "").trim_end_matches(',')),
        format!("{csv},win"),
        format!("{},class\n{csv},draw", names.join(",")),
        format!("first;second\n\"{}\"", csv.to_uppercase().replace(',', "\";\"")),
    ] {
        // Only the marks that samok writes say who began.
        let mut options = Options::default();
        options.first = Some(Symbol::X).filter(|_| text.contains(['R', '●', '🔵']));
        let readings = read_all(&text, options);
        let boards: Vec<_> =
            readings.into_iter().map(|read| read.game.map(|game| game.position())).collect();
        assert_eq!(boards, [Ok(game().position())], "{text}");
    }
}

#[test]
fn several_positions_keep_their_order() {
    let one = low(&["X......"]);
    assert_eq!(all(&format!("22\n{one}\n{one}\n\nNext\n{one}\n33")), ["22", "1", "1", "1", "33"]);
    assert_eq!(all("1. a1 a2\n2. b1\n1. c1 1. d1\n55"), ["112", "3", "4", "55"]);
    assert_eq!(
        all("{\"moves\":\"1\"}{\"moves\":\"2\"}\n[{\"pos\":3}]\n{oops\n4"),
        ["1", "2", "3", "!", "4"]
    );
    assert_eq!(all("1234567\n1234567\nwhat\n1212121"), ["1234567", "1234567", "!", "1212121"]);
    assert_eq!(all("11\n0120120\n22"), ["!"]);
}

#[test]
fn a_refusal_names_its_line_and_cause() {
    let cell = |name| Cell::from_name(name).unwrap();
    for (text, line, cause) in [
        (
            "1. a1 a2\n2. b2".into(),
            2,
            Cause::WrongCell { ply: 3, named: "b2".into(), lands: cell("b1") },
        ),
        ("1. a1 a2\n3. b1".into(), 2, Cause::Numbering { expected: 2, found: 3 }),
        ("1. a1 a2 2. b1 3. c1 c2".into(), 1, Cause::MovesPerNumber { number: 2 }),
        ("[3, 0]".into(), 1, Cause::Zero { ply: 2 }),
        ("4,-2".into(), 1, Cause::NotAMove { ply: 2, found: "-2".into() }),
        ("?pos=30".into(), 1, Cause::Zero { ply: 2 }),
        ("33,54".into(), 1, Cause::Ambiguous),
        ("?pos=1#pos=2".into(), 1, Cause::Ambiguous),
        ("https://example.org/".into(), 1, Cause::NoPosition),
        ("{\"board\": [".into(), 1, Cause::BadJson),
        ("{\"\".g.g".into(), 1, Cause::BadJson),
        (format!("44{}note", ",".repeat(50)), 1, Cause::UnknownMark { found: "44".into() }),
        ("11\n22".into(), 2, Cause::SeveralPositions),
        ("1".repeat(20_000), 1, Cause::TooLong { limit: 16_384 }),
        (format!(".......\n{GRID}"), 1, Cause::GridSize { columns: 7, rows: 7 }),
        (low(&["X.....", "O......"]), 5, Cause::RowLength { cells: 6 }),
        (low(&["XO.Z..."]), 6, Cause::UnknownMark { found: "Z".into() }),
        (low(&[".X.....", "O......"]), 5, Cause::Floating { cell: cell("b2") }),
        (low(&["OO....."]), 1, Cause::Counts { more: 2, fewer: 0 }),
        (low(&["OOOO...", "XXXX..."]), 1, Cause::BothWon),
        (low(&["O......", "X......", "XO.....", "XO.....", "XO....X"]), 1, Cause::PlayedOn),
        (low(&["X......", "X......", "O......"]), 1, Cause::Unreachable),
    ] {
        let error = read_one(&text, Options::default()).game.unwrap_err();
        assert_eq!((error.line, error.cause), (line, cause), "{text}");
    }
}

#[test]
fn the_counts_or_the_caller_say_who_began() {
    assert_eq!(all(&low(&["..O...."])), ["3"]);
    for (first, moves) in [(Symbol::X, "12"), (Symbol::O, "21")] {
        let mut options = Options::default();
        options.first = Some(first);
        assert_eq!(read_one(&low(&["XO....."]), options).game.unwrap().to_string(), moves);
    }
}

#[test]
fn a_label_that_looks_like_cells_is_a_label() {
    let text =
        "21 -1 0 1 2 1 0 -1\n6 -1 0 1 2 1 0 -1\n112 0 0 0 1\n112211221122 0 0 0 0 0 0 0 0 0 0";
    assert_eq!(all(text), ["21", "6", "112", "112211221122"]);
    assert_eq!(all("1. d1\n1.d1d2\n1. a1 b"), ["4", "44", "12"]);
}

#[test]
fn a_refusal_displays_as_plain_english_and_quotes_input_safely() {
    let error = read_one("4444444", Options::default()).game.unwrap_err();
    assert_eq!(error.to_string(), "line 1: move 7: column 4 is full");
    let cause: Box<dyn std::error::Error> = Cause::UnknownMark { found: "\u{1b}".into() }.into();
    assert!(cause.to_string().starts_with(r#""\u{1b}" is neither an empty cell"#), "{cause}");
}
