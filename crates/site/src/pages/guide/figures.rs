//! The guide's pictures. `tests.rs` proves what each caption says.

use samok_rules::{Cell, Cells, Column, Line, Player, Row};

use super::figure::{Fact, Figure};
use crate::picture::Mark;

const THREAT: &[Mark] = &[Mark::Threat, Mark::Name];
const STONE: &[Mark] = &[Mark::Highlight, Mark::Name];
const DANGER: &[Mark] = &[Mark::Danger];

pub(super) fn start() -> Figure {
    let mut figure = Figure::new("start", "")
        .cell("cell", "d3", &[Mark::Heat(70)])
        .number("column", 4_u8)
        .number("row", 3_u8);
    figure.picture.marks.extend(Cells::ALL.iter().map(|cell| (cell, Mark::Name)));
    figure
}

pub(super) fn win() -> Figure {
    Figure::new("win", "45452553443").about(Player::One).cell("cell", "c2", &[Mark::Name])
}

pub(super) fn centre() -> Figure {
    let lines = |cell| Line::through(cell).count();
    let fewest = Cells::ALL.iter().map(lines).min().unwrap_or_default();
    let most = Cells::ALL.iter().map(lines).max().unwrap_or_default();
    let totals = Column::ALL.map(|column| Cells::column(column).iter().map(lines).sum());
    let [centre, corner] = [Column::D, Column::A].map(|column| Cell::new(column, Row::First));
    let mut figure = Figure::new("centre", "41")
        .about(Player::One)
        .number("lines", Line::ALL.len())
        .fact("totals", Fact::Numbers(totals.into()))
        .fact("centre", Fact::Cell(centre))
        .number("centreLines", lines(centre))
        .fact("corner", Fact::Cell(corner))
        .number("cornerLines", lines(corner));
    figure.picture.totals = Some(totals);
    let heat = |cell| Mark::Heat(100 * (lines(cell) - fewest) / (most - fewest));
    let empty = !figure.position().occupied();
    figure.picture.marks.extend(empty.iter().map(|cell| (cell, heat(cell))));
    figure.picture.marks.extend(Cells::ALL.iter().map(|cell| (cell, Mark::Number(lines(cell)))));
    figure
}

pub(super) fn double_threat() -> Figure {
    Figure::new("double-threat", "454525534")
        .about(Player::One)
        .cell("move", "d3", STONE)
        .cell("first", "c2", THREAT)
        .cell("second", "d4", THREAT)
}

pub(super) fn stacked_threat() -> Figure {
    Figure::new("stacked-threat", "45473443341")
        .about(Player::One)
        .cell("first", "b1", THREAT)
        .cell("second", "b2", THREAT)
}

pub(super) fn waiting_threat() -> Figure {
    Figure::new("waiting-threat", "4554433453363143422557666677522226")
        .about(Player::One)
        .cell("cell", "a3", THREAT)
        .cell("under", "a2", DANGER)
        .number("row", 3_u8)
        .number("column", 7_u8)
        .counted(["g4", "g5", "g6"])
}

pub(super) fn check_above() -> Figure {
    Figure::new("check-above", "43535244")
        .about(Player::One)
        .cell("cell", "e4", THREAT)
        .cell("under", "e3", DANGER)
        .number("column", 5_u8)
        .marked(["b1", "c2", "d3"], &[Mark::Highlight])
}

pub(super) fn safe_moves() -> Figure {
    Figure::new("safe-moves", "4412344243163432233557277762776611")
        .about(Player::One)
        .cell("cell", "e4", THREAT)
        .cell("under", "e3", DANGER)
        .counted(["a5", "a6", "f5", "f6"])
}

pub(super) fn late_block() -> Figure {
    Figure::new("late-block", "4353434")
        .about(Player::One)
        .cell("move", "d3", STONE)
        .cell("cell", "c4", THREAT)
}

pub(super) fn playing_under() -> Figure {
    Figure::new("playing-under", "474544665")
        .about(Player::One)
        .cell("move", "e2", STONE)
        .cell("cell", "e3", THREAT)
}

pub(super) fn missed_diagonal() -> Figure {
    Figure::new("missed-diagonal", "4653425455")
        .about(Player::One)
        .cell("from", "b1", STONE)
        .cell("to", "e4", STONE)
        .cell("cell", "c2", THREAT)
        .marked(["d3"], &[Mark::Highlight])
}

pub(super) fn missed_win() -> Figure {
    Figure::new("missed-win", "4343433")
        .about(Player::One)
        .cell("move", "c4", STONE)
        .cell("cell", "d4", THREAT)
}

pub(super) fn full_column() -> Figure {
    Figure::new("full-column", "44444435")
        .about(Player::One)
        .number("column", 4_u8)
        .number("count", 6_u8)
}

pub(super) fn open_three() -> Figure {
    Figure::new("open-three", "44553")
        .with_moves()
        .cell("first", "b1", THREAT)
        .cell("second", "f1", THREAT)
}

pub(super) fn raised_three() -> Figure {
    Figure::new("raised-three", "4543543")
        .with_moves()
        .cell("first", "b2", THREAT)
        .cell("second", "f2", THREAT)
}

pub(super) fn diagonal() -> Figure {
    Figure::new("diagonal", "23345445255")
        .with_moves()
        .fact("heights", Fact::Numbers(vec![1, 2, 3, 4]))
        .number("count", 6_u8)
}
