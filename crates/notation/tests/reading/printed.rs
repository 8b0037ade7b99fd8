//! Positions as programs print and save them.

use samok_notation::{Cause, Form, JSON_LIMIT, Options, read_all, write};

use crate::support::{GRID, MOVES, all, all_with, drawn, game, low, refusals};

fn nested(marks: [&str; 3], between: &str, indent: &str) -> String {
    let rows = drawn(marks, ["[", between, "]"]);
    format!("[{}]", rows.trim_end().replace('\n', &format!("{}\n{indent}", between.trim())))
}

fn flat(marks: [&str; 3], between: &str, width: usize) -> String {
    let cells = drawn(marks, ["", "/", "/"]).replace('\n', "");
    let cells: Vec<_> = cells.trim_end_matches('/').split('/').collect();
    let lines: Vec<_> = cells.chunks(width).map(|line| line.join(between)).collect();
    lines.join(&format!("{}\n ", between.trim()))
}

#[test]
fn printed_boards_read_as_one() {
    let (digits, floats) = (["0", "1", "2"], [" 0.", " 1.", "-1."]);
    let exponents = digits.map(|digit| format!("{digit}.000000000000000000e+00"));
    for text in [
        format!("array({}, dtype=int8)", nested(digits, ", ", "       ")),
        format!("Out[7]: array({},\n      dtype=float32)", nested(floats, ", ", "       ")),
        format!("board = np.array({})", nested(digits, ", ", "")),
        format!("tensor({}, device='cuda:0')", nested(floats, ", ", "        ")),
        nested(["-0.", " 1.", "-1."], " ", " "),
        nested(["-1", " 0", " 1"], " ", " ") + "\nX to move",
        drawn([&exponents[0], &exponents[1], &exponents[2]], ["", " ", ""]),
        drawn(["0E+00", "1E+00", "-1E+00"], ["", ";", ""]),
        format!("[{}]", flat(digits, " ", 37)),
        format!("[{}]", flat(digits, ", ", 24)),
        format!("[{}]", flat(digits, ", ", 1)),
        format!("array([{}], dtype=float32)", flat(floats, ", ", 13)),
        drawn([".", "X", "O"], ["> > ", " ", ""]),
        drawn([".", "X", "O"], [">", "", ""]),
        drawn([" ", "X", "0"], ["| ", " | ", " |"]),
        ":one::two::three::four::five::six::seven:\n".to_owned()
            + &drawn([":white_circle:", ":red_circle:", ":yellow_circle:"], ["", "", ""]),
        drawn([":black_large_square:", ":x:", ":o:"], ["", " ", ""]),
        format!(
            r#"{{"configuration": {{"rows": 6, "inarow": 4}}, "pad": "{}", "steps": [[{{}}], [{{"observation": {}}}]]}}"#,
            " ".repeat(9000),
            write(&game(), Form::Json)
        ),
    ] {
        let boards = read_all(&text, Options::default()).into_iter();
        let boards: Vec<_> = boards.map(|read| read.game.map(|game| game.position())).collect();
        assert_eq!(boards, [Ok(game().position())], "{text}");
    }
}

#[test]
fn gravity_settles_the_layout() {
    let rows: Vec<_> = GRID.lines().collect();
    let upwards: Vec<_> = rows.iter().rev().copied().collect();
    let column = |at| upwards.iter().map(|row| &row[at..=at]).collect::<String>();
    let columns: Vec<_> = (0..7).map(column).collect();
    let names = |name: fn(usize) -> String| (0..42).map(name).collect::<Vec<_>>().join(",");
    let cells = flat(["b", "x", "o"], ",", 42);
    for text in [
        upwards.join("\n"),
        columns.join("\n"),
        format!(r#"{{"board": {upwards:?}}}"#),
        format!("{columns:?}"),
        format!("{},side,best\n{cells},o,3", names(|at| format!("c{at}"))),
        format!(
            "{},class\n{cells},win",
            names(|at| format!("{}{}", &"abcdef"[at / 7..=at / 7], at % 7 + 1))
        ),
        format!("id,board,turn\n0,\"[{}]\",1", flat(["0", "1", "2"], ", ", 42)),
        format!(",{}\n0,{cells}", names(|at| at.to_string())),
        format!(
            "{}\n{}",
            names(|at| format!("c{}", 41 - at)),
            String::from_iter(cells.chars().rev())
        ),
    ] {
        let boards = read_all(&text, Options::default()).into_iter();
        let boards: Vec<_> = boards.map(|read| read.game.map(|game| game.position())).collect();
        assert_eq!(boards, [Ok(game().position())], "{text}");
    }
    let taller = "......\n".repeat(6) + "XO....";
    assert_eq!(refusals(&taller), [(1, Cause::GridSize { columns: 6, rows: 7 })]);
}

#[test]
fn saved_moves_read_in_their_order() {
    for text in [
        "c1\nc2\ne1\nd1\nb1\na1",
        "c1\nc2\ne1\n# a comment\nd1\nb1\na1",
        "1 c1 2 c2 3 e1 4 d1 5 b1 6 a1",
        "1 c1 c2\n2 e1 d1\n3 b1 a1 0-1",
        "335421,-2",
        "335421;0;",
        "335421,0.5",
        "https://example.org/play?moves=335421",
        "https://example.org/?moves=6&pos=335421",
        "id,note,moves\n1,\"club night,\n\nround \"\"two\"\"\",335421",
        "id,note,moves\n1, \"a, b\", 335421",
        "id,note,moves,score\n1,12\" board #3,335421,0",
        "moves,score\n335421.0,-2.0",
        "moves,score\n335421.0,0.0",
        "moves\n335421.0",
        r#"{"moves": 335421.0}"#,
    ] {
        assert_eq!(all(text), [MOVES], "{text}");
    }
    for text in
        ["array([3, 7, 5,\n       4, 2], dtype=int8)", "[3 7 5 4\n 2]", "(3, 7,\n 5,\n 4, 2)"]
    {
        assert_eq!(all(&format!("{text}\n44")), ["37542", "44"], "{text}");
    }
    assert_eq!(all("[3 3 5\n 4 2]"), ["!"]);
    assert_eq!(all("[3 3 5\n[7, 1]\n[3 3\n4455\n[3 3\nd1"), ["!", "71", "!", "4455", "!", "4"]);
    assert_eq!(all("33542112,11\n33,1\n4,-2\n4,4,5"), ["33542112", "33", "4", "445"]);
    assert_eq!(all("33,-1\nstart,1\n,15"), ["33", "", "!"]);
}

#[test]
fn a_row_that_opens_like_a_move_number_stays_a_row() {
    for first in ["1.5", "1.0", "1.", "1)", "2026.12.29", "2026. 12. 29."] {
        for separator in [",", ";", "\t"] {
            let table = format!("when,moves\n{first},4\n{first},335421").replace(',', separator);
            assert_eq!(all(&table), ["4", MOVES], "{table}");
        }
    }
    assert_eq!(all("when,tag,moves,sum\n1.5,[a],44,=1+1"), ["44"]);
    assert_eq!(all("id,moves\n1,44\n1. c1 c2\n2. e1"), ["44", "335"]);
    assert_eq!(all("moves\n1. c1, c2\n2. e1"), ["335"]);
}

#[test]
fn numbered_moves_with_commas_are_no_row_of_the_table_above() {
    for game in ["1. c1, d1\n2. e1, b1", "1.c1,d1 2.e1,b1", "1) 3, 4\n2) 5, 2", "1. c, d\n2. e, b"]
    {
        for separator in [",", ";", "\t"] {
            let text = format!("id,moves\n1,44\n{game}\n2.5,33").replace(',', separator);
            assert_eq!(all(&text), ["44", "3452", "33"], "{text}");
        }
    }
}

#[test]
fn a_spreadsheets_error_is_no_comment() {
    for error in ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"] {
        assert_eq!(
            all(&format!("moves,score\n{error},1\n#44,1\n33,1")),
            ["!", "!", "33"],
            "{error}"
        );
        assert_eq!(
            all(&format!("id,moves\n{error},44\n# 2,55\n3,33")),
            ["44", "55", "33"],
            "{error}"
        );
        assert_eq!(all(&format!("44\n{error}\n33")), ["44", "!", "33"], "{error}");
        for row in ["44 ", "44\t", "4, 4 ", "d1 d2 ", "moves,score\n44,", "moves\tscore\n44\t"] {
            assert_eq!(all(&format!("{row}{error}")), ["44"], "{row}{error}");
        }
    }
}

#[test]
fn under_a_header_a_row_may_open_with_a_hash() {
    for header in ["id,moves", "#,moves", "#id,moves"] {
        let text = format!("{header}\n#1,44\n# a comment\n\n,\n- #2,55\n\"#3\",33");
        assert_eq!(all(&text), ["44", "55", "33"], "{header}");
    }
    assert_eq!(all("moves\n#44\n# a comment\n33"), ["!", "33"]);
    assert_eq!(all("id,moves\nstray words\n1,33"), ["!", "33"]);
}

#[test]
fn a_row_that_does_not_fit_its_header_is_refused() {
    let count = |fields, expected| Cause::FieldCount { fields, expected };
    assert_eq!(
        refusals("id,moves\nKim, 3,4455\n#1 44\n2,33,,"),
        [(2, count(3, 2)), (3, count(1, 2))]
    );
    assert_eq!(refusals("moves,score\n4,4,5,-2"), [(2, count(4, 2))]);
    assert_eq!(
        refusals("game,ply,column\n1,1,4\n1,2,4")[1..],
        [2, 3].map(|it| (it, Cause::UnknownHeader))
    );

    // The last row's stone floats, though by another layout it would not.
    let names: Vec<_> = (0..42).map(|at| format!("c{at}")).collect();
    let (whole, damaged) = (flat(["b", "x", "o"], ",", 42), format!("b,b,b,x{}", ",b".repeat(38)));
    assert_eq!(all(&format!("{}\n{whole}\n{damaged}", names.join(",")))[1], "!");
}

#[test]
fn a_number_cannot_hold_moves_that_count_from_zero() {
    assert_eq!(all_with("0 1 2 0 1 2 1 2 0 0 1 2 1", |it| it.zero_based = true), ["1231232311232"]);
    let mut options = Options::default();
    options.zero_based = true;
    let games = read_all("id,moves\n1,3.0\n2,224.0\n3,0224", options).into_iter();
    let games: Vec<_> = games.map(|read| read.game.map_err(|error| error.cause)).collect();
    assert_eq!(games, [Err(Cause::Rounded), Err(Cause::Rounded), Ok("1335".parse().unwrap())]);
}

#[test]
fn an_array_holds_a_thousand_games() {
    let link = format!("\"/analysis?pos={MOVES}\"");
    let moves = ["\"335421\"", "335421", "[3, 3, 5, 4, 2, 1]", "\"c1 c2 e1 d1 b1 a1\"", &link];
    let board = write(&game(), Form::Json);
    for item in moves.into_iter().chain([r#"{"id": "a]", "moves": "335421"}"#, &board]) {
        let items = [item; 1000];
        for text in [
            format!("[{}]", items.join(",")),
            format!("[\n{}\n]\n", items.join(",\n")),
            format!("{{\"games\": [{}]}}", items.join(",")),
        ] {
            let mut options = Options::default();
            options.one_based = true;
            let readings = read_all(&text, options);
            let position = |read: &samok_notation::Reading| read.game.clone().unwrap().position();
            assert_eq!(
                readings.iter().map(position).collect::<Vec<_>>(),
                [game().position(); 1000]
            );
            assert_eq!(readings[999].item, Some(1000), "{item}");
        }
    }
    assert_eq!(all(r#"["335421", "", "4", "4444444", "33"]"#), [MOVES, "", "4", "!", "33"]);
    let endless = format!("[\n{}55\n]\n44", "\"335421\",\n".repeat(JSON_LIMIT / 9));
    let games = read_all(&endless, Options::default()).into_iter();
    let games: Vec<_> = games.map(|read| read.game.map_err(|error| error.cause)).collect();
    assert_eq!(games, [Err(Cause::TooLong { limit: JSON_LIMIT }), Ok("44".parse().unwrap())]);
}

#[test]
fn a_rarer_form_is_refused_once_for_its_true_cause() {
    let kaggle = |configuration| {
        let board = write(&game(), Form::Json);
        format!(r#"{{"observation": {board}, "configuration": {{{configuration}}}}}"#)
    };
    let planes = drawn(["[0 0]", "[1 0]", "[0 1]"], [" [", "\n  ", "]\n"]);
    let planes = format!("[{}]", planes.trim());
    let rows: Vec<_> = GRID.lines().collect();
    for (text, line, cause) in [
        (kaggle(r#""columns": 6, "rows": 7"#), 1, Cause::GridSize { columns: 6, rows: 7 }),
        (kaggle(r#""columns": 8"#), 1, Cause::GridSize { columns: 8, rows: 6 }),
        (r#"{"games": ["33"], "inarow": 3}"#.into(), 1, Cause::InARow { length: 3 }),
        (kaggle(r#""inarow": 5"#), 1, Cause::InARow { length: 5 }),
        (planes.replace("0 ", "0, ").replace("1 ", "1, ").replace("]\n", "],\n"), 1, Cause::Planes),
        (planes, 1, Cause::Planes),
        (low(&["@O.O..@"]), 6, Cause::UnknownMark { found: "@".into() }),
        (low(&["P......", "PC.CPCC"]), 5, Cause::UnknownMark { found: "P".into() }),
        (r#"["C_Red", "C_Yellow"]"#.into(), 1, Cause::NotAMove { ply: 1, found: "C_Red".into() }),
        (format!(r#"{{"moves": "33", "board": {rows:?}}}"#), 1, Cause::Ambiguous),
        ("id,moves\n1,3.35421E+15".into(), 2, Cause::Rounded),
        ("id;moves\n1;3,35421E+15".into(), 2, Cause::Rounded),
        ("3.35421E+15,2".into(), 1, Cause::Rounded),
        ("33542111223344500".into(), 1, Cause::Rounded),
        ("id,moves\n1,33542111223344512.0".into(), 2, Cause::Rounded),
        ("note,moves\n\"open,33\nb,44".into(), 2, Cause::OpenQuote),
        (
            "c1\nc2\nc4".into(),
            3,
            Cause::WrongCell {
                ply: 3,
                named: "c4".into(),
                lands: samok_rules::Cell::from_name("c3").unwrap(),
            },
        ),
    ] {
        assert_eq!((all(&text).len(), refusals(&text)), (1, vec![(line, cause)]), "{text}");
    }
}
