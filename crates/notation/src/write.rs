//! Writing a game in each form.

use samok_rules::{Cell, Cells, Game, Move, Player};

use crate::{EMPTY_BOARD, Form, Layout, board::CELLS};

/// The game in one form, without a final line end. A picture loses the order of the moves.
pub fn write(game: &Game, form: Form) -> String {
    let moves = |separator, spell: fn(Move) -> String| match game.columns() {
        [] => EMPTY_BOARD.to_owned(),
        _ => game.moves().map(spell).collect::<Vec<_>>().join(separator),
    };
    let mark = |marks: [&'static str; 3], cell: Cell| {
        marks[game.position().stone_at(cell).map_or(0, |player| usize::from(player.number()))]
    };
    let by_rows =
        |marks| (0..CELLS).map(|at| mark(marks, Layout::Rows.cell(at))).collect::<Vec<_>>();
    let grid = |marks, separator| {
        by_rows(marks).chunks(7).map(|row| row.join(separator)).collect::<Vec<_>>().join("\n")
    };
    match form {
        Form::Digits => moves("", |played| played.cell.column().to_string()),
        Form::List => moves(", ", |played| played.cell.column().to_string()),
        Form::Korean => moves(" ", |played| format!("{}열", played.cell.column())),
        Form::Letters => moves("", |played| match played.player {
            Player::One => played.cell.column().letter().to_ascii_uppercase().into(),
            Player::Two => played.cell.column().letter().into(),
        }),
        Form::Cells => moves(" ", |played| played.cell.to_string()),
        Form::Numbered => moves(" ", |played| match played.player {
            Player::One => format!("{}. {}", played.ply.div_ceil(2), played.cell),
            Player::Two => played.cell.to_string(),
        }),
        Form::Link => format!("/analysis?pos={game}"),
        Form::Grid => grid([".", "X", "O"], ""),
        Form::Emoji => grid(["⚪", "🔴", "🟡"], ""),
        Form::Matrix => grid(["0", "1", "2"], " "),
        Form::Json => {
            let mover = game.columns().len() % 2 + 1;
            format!(r#"{{"mark":{mover},"board":[{}]}}"#, by_rows(["0", "1", "2"]).join(","))
        }
        Form::Csv => {
            Cells::ALL.iter().map(|cell| mark(["b", "x", "o"], cell)).collect::<Vec<_>>().join(",")
        }
    }
}
