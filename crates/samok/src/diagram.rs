//! The board as text.

use samok_notation::Form;
use samok_rules::{Cell, Column, Game, Player, Position, Row};
use samok_text::Language;

use crate::input::Given;

/// Characters to draw in empty cells, by the cells' names.
type Signs = [(String, char)];

/// The moves, and under them the board with its column numbers.
pub(crate) fn titled(given: &Given) -> String {
    board(given, &[])
}

/// Like [`titled`], with what it takes to follow sentences that name cells and colours.
pub(crate) fn with_key(given: &Given, signs: &Signs, language: Language) -> String {
    let letters = Column::ALL.map(|column| column.letter().to_string()).join("  ");
    let stones = [("one", stone(Player::One).into()), ("two", stone(Player::Two).into())];
    format!("{}\n {letters}   {}", board(given, signs), language.format("cli-board-key", &stones))
}

pub(crate) fn stone(player: Player) -> &'static str {
    match player {
        Player::One => "X",
        Player::Two => "O",
    }
}

/// A cell in three characters, with the last stone and those of a four marked.
pub(crate) fn cell(game: &Game, cell: Cell) -> String {
    marked(game.position(), game.moves().last().map(|last| last.cell), cell)
}

fn marked(position: Position, last: Option<Cell>, cell: Cell) -> String {
    match position.stone_at(cell).map(stone) {
        Some(stone) if position.cells_in_four().contains(cell) => format!("[{stone}]"),
        Some(stone) if last == Some(cell) => format!("({stone})"),
        Some(stone) => format!(" {stone} "),
        None => " . ".to_owned(),
    }
}

fn board(Given { game, setup }: &Given, signs: &Signs) -> String {
    let last = game.moves().skip(*setup).last().map(|last| last.cell);
    let drawn =
        |cell: Cell| match signs.iter().find(|(name, _)| Cell::from_name(name) == Some(cell)) {
            Some((_, sign)) => format!(" {sign} "),
            None => marked(game.position(), last, cell),
        };
    let rows = Row::ALL.into_iter().rev();
    let rows = rows.map(|row| Column::ALL.map(|column| drawn(Cell::new(column, row))));
    let ruler = Column::ALL.map(|column| format!(" {column} "));
    let lines: Vec<_> =
        rows.chain([ruler]).map(|cells| cells.concat().trim_end().to_owned()).collect();
    format!("{}\n{}", samok_notation::write(game, Form::Digits), lines.join("\n"))
}

/// A message that may name a player, their stone and the winning cells.
pub(crate) fn about_player(id: &str, game: &Game, player: Player, language: Language) -> String {
    let arguments = [
        ("player", player.number().into()),
        ("stone", stone(player).into()),
        ("cells", game.position().cells_in_four().to_string().into()),
    ];
    language.format(id, &arguments)
}
