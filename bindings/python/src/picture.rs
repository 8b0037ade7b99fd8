//! The board for a notebook. It carries its own colours, since no style sheet goes with it.

use samok_rules::{Cells, Column, Player};
use samok_views::scene::{Scene, SceneCell};

use crate::reading::Given;

pub(crate) fn svg(Given { game, setup }: &Given) -> String {
    let scene = Scene::of(game);
    let has_last_move = *setup < game.columns().len();
    let cells = Cells::ALL.iter().map(|cell| {
        let (x, y) = (centre(cell.column()), 570 - 100 * cell.row().index());
        let shapes = shapes(scene.cell(cell), has_last_move);
        format!(r#"<g data-cell="{cell}" transform="translate({x} {y})">{shapes}</g>"#)
    });
    let numbers = Column::ALL
        .map(|column| format!(r#"<text x="{}" y="668">{}</text>"#, centre(column), column.index()));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 690" width="259" height="242" role="img"><title>Four in a Row: {moves}</title><rect width="740" height="690" rx="32" fill="#27509b"/>{cells}<g fill="#fff" font-family="sans-serif" font-size="42" text-anchor="middle">{numbers}</g></svg>"##,
        moves = samok_notation::write(game, samok_notation::Form::Digits),
        cells = cells.collect::<String>(),
        numbers = numbers.concat(),
    )
}

fn centre(column: Column) -> usize {
    70 + 100 * column.index()
}

/// As on the site, a ring and a diamond tell the stones apart without their colours.
fn shapes(cell: &SceneCell, has_last_move: bool) -> String {
    let content = match cell.stone {
        None => r##"<circle r="41" fill="#f1efe9"/>"##,
        Some(Player::One) => {
            r##"<circle r="41" fill="#e5483f"/><circle r="15" fill="none" stroke="#ffe9e4" stroke-width="7"/>"##
        }
        Some(Player::Two) => {
            r##"<circle r="41" fill="#fbc934"/><path d="M0-15 15 0 0 15-15 0z" fill="#7a5200"/>"##
        }
    };
    let rim = match (cell.win, cell.last && has_last_move) {
        (true, _) => r##"<circle r="45" fill="none" stroke="#fff" stroke-width="8"/>"##,
        (false, true) => {
            r##"<circle r="46" fill="none" stroke="#fff" stroke-width="5" stroke-dasharray="9"/>"##
        }
        (false, false) => "",
    };
    format!("{content}{rim}")
}
