//! A game as the board widget draws it.

use samok_rules::{Cells, Column, Game, Player};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Everything that a page needs to draw a game.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameView {
    moves: String,
    #[tsify(type = "'turn-1' | 'turn-2' | 'won-1' | 'won-2' | 'draw'")]
    status: String,
    #[tsify(type = "1 | 2 | null")]
    turn: Option<u8>,
    #[tsify(type = "1 | 2 | null")]
    winner: Option<u8>,
    columns: Vec<ColumnView>,
    history: Vec<MoveView>,
}

/// One column. `landing` is null when it cannot be played; `cells` run from the bottom.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct ColumnView {
    column: u8,
    landing: Option<String>,
    full: bool,
    cells: Vec<CellView>,
}

/// One cell. `win` says that it is part of a finished line.
#[derive(Serialize, Tsify)]
struct CellView {
    name: String,
    row: u8,
    #[tsify(type = "1 | 2 | null")]
    stone: Option<u8>,
    win: bool,
}

/// One move that was played.
#[derive(Serialize, Tsify)]
struct MoveView {
    cell: String,
    column: u8,
    #[tsify(type = "1 | 2")]
    player: u8,
}

impl GameView {
    fn of(game: &Game) -> Self {
        let position = game.position();
        let cells_in_four = position.cells_in_four();
        let column_view = |column: Column| ColumnView {
            column: column.number(),
            landing: position.landing(column).ok().map(|cell| cell.to_string()),
            full: position.is_full(column),
            cells: Cells::column(column)
                .iter()
                .map(|cell| CellView {
                    name: cell.to_string(),
                    row: cell.row().number(),
                    stone: position.stone_at(cell).map(Player::number),
                    win: cells_in_four.contains(cell),
                })
                .collect(),
        };
        Self {
            moves: game.to_string(),
            status: game.status().to_string(),
            turn: game.status().turn().map(Player::number),
            winner: game.status().winner().map(Player::number),
            columns: Column::ALL.map(column_view).into(),
            history: game
                .moves()
                .map(|played| MoveView {
                    cell: played.cell.to_string(),
                    column: played.cell.column().number(),
                    player: played.player.number(),
                })
                .collect(),
        }
    }
}

/// The game made of these digits. Throws if a move is illegal.
#[wasm_bindgen]
pub fn view(moves: &str) -> Result<Ts<GameView>, JsError> {
    Ok(GameView::of(&moves.parse()?).into_ts()?)
}

/// The game after one more move. Throws if it is illegal.
#[wasm_bindgen]
pub fn play(moves: &str, column: u8) -> Result<Ts<GameView>, JsError> {
    let mut game: Game = moves.parse()?;
    game.play(Column::from_number(column).ok_or_else(|| JsError::new("no such column"))?)?;
    Ok(GameView::of(&game).into_ts()?)
}

/// How the game made of exactly these digits stands, unless a move is illegal.
#[wasm_bindgen]
pub fn status(moves: &str) -> Option<String> {
    let game = moves.parse::<Game>().ok().filter(|game| game.to_string() == moves)?;
    Some(game.status().to_string())
}
