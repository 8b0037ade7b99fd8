//! Refusals of the notation reader, in words.

use samok_notation::{Alternative, Cause, EMPTY_BOARD, Layout, Way};

use crate::{Language, Value};

impl Language {
    /// Why an input is refused, without its line. It may quote the input, so escape it for display.
    pub fn notation_cause(self, cause: &Cause) -> String {
        let say = |id: &str, arguments: &[(&str, Value)]| {
            self.format(&format!("notation-{id}"), arguments)
        };
        let at_move =
            |id, ply: &usize, name, value| say(id, &[("ply", (*ply).into()), (name, value)]);
        let number = |name, value: &usize| (name, Value::from(*value));
        match cause {
            Cause::Zero { ply } => say("zero", &[number("ply", ply)]),
            Cause::NoSuchColumn { ply, found } => {
                at_move("no-such-column", ply, "column", found.as_str().into())
            }
            Cause::NotAMove { ply, found } => {
                at_move("not-a-move", ply, "found", found.as_str().into())
            }
            Cause::ColumnFull { ply, column } => {
                at_move("column-full", ply, "column", column.number().into())
            }
            Cause::GameOver { ply } => {
                at_move("game-over", ply, "last", ply.saturating_sub(1).into())
            }
            Cause::WrongCell { ply, named, lands } => say(
                "wrong-cell",
                &[
                    number("ply", ply),
                    ("column", lands.column().letter().to_string().into()),
                    ("lands", lands.to_string().into()),
                    ("named", named.as_str().into()),
                ],
            ),
            Cause::Numbering { expected, found } => {
                say("numbering", &[number("expected", expected), number("found", found)])
            }
            Cause::MovesPerNumber { number: at } => {
                say("moves-per-number", &[number("number", at)])
            }
            Cause::Floating { cell } => say("floating", &[("cell", cell.to_string().into())]),
            Cause::Counts { more, fewer } => {
                say("counts", &[number("more", more), number("fewer", fewer)])
            }
            Cause::Overlap { cell } => say("overlap", &[("cell", cell.to_string().into())]),
            Cause::BothWon => say("both-won", &[]),
            Cause::PlayedOn => say("played-on", &[]),
            Cause::Unreachable => say("unreachable", &[]),
            Cause::OtherSideBegan => say("other-side-began", &[]),
            Cause::CellCount { cells } => say("cell-count", &[number("cells", cells)]),
            Cause::GridSize { columns, rows } => {
                say("grid-size", &[number("columns", columns), number("rows", rows)])
            }
            Cause::RowLength { cells } => say("row-length", &[number("cells", cells)]),
            Cause::UnknownMark { found } => {
                say("unknown-mark", &[("found", found.as_str().into())])
            }
            Cause::WrongTurn { mark } => say("wrong-turn", &[("mark", mark.as_str().into())]),
            Cause::Doubt(alternatives) => self.notation_doubt(alternatives, |_| None),
            Cause::Ambiguous => say("ambiguous", &[]),
            Cause::BadJson => say("bad-json", &[]),
            Cause::SeveralPositions => say("several", &[]),
            Cause::NotInForm { form } => say("not-in-form", &[("form", form.name().into())]),
            Cause::TooLong { limit } => say("too-long", &[number("limit", limit)]),
            Cause::Misread { line } => say("misread", &[number("line", line)]),
            Cause::Rounded => say("rounded", &[]),
            Cause::Planes => say("planes", &[]),
            Cause::InARow { length } => say("in-a-row", &[number("length", length)]),
            Cause::TextBesideGrid => say("text-beside-grid", &[]),
            Cause::FieldCount { fields, expected } => {
                say("field-count", &[number("fields", fields), number("expected", expected)])
            }
            Cause::UnknownHeader => say("unknown-header", &[]),
            Cause::OpenQuote => say("open-quote", &[]),
            Cause::NoPosition => say("no-position", &[]),
        }
    }

    /// Each position that an input could mean. `remedy` tells how to ask for a way.
    pub fn notation_doubt(
        self,
        alternatives: &[Alternative],
        remedy: impl Fn(&Way) -> Option<String>,
    ) -> String {
        let describe = |Alternative { ways, game, .. }: &Alternative| {
            let remedies: Vec<_> = ways.iter().filter_map(&remedy).collect();
            let remedies = if remedies.is_empty() {
                String::new()
            } else {
                format!(" ({})", remedies.join(" "))
            };
            let moves =
                if game.columns().is_empty() { EMPTY_BOARD.into() } else { game.to_string() };
            let more = if matches!(ways[..], [Way::GamePerLine(_)]) { ", …" } else { "" };
            format!("{}{remedies}: {moves}{more}", self.notation_ways(ways))
        };
        let readings = alternatives.iter().map(describe).collect::<Vec<_>>().join(" / ");
        self.format("notation-doubt", &[("readings", readings.into())])
    }

    /// What must hold for one of those positions. It may quote the input.
    pub fn notation_ways(self, ways: &[Way]) -> String {
        let describe = |way: &Way| {
            let (id, value): (_, Value) = match way {
                Way::CountsFrom(number) => ("counts-from", (*number).into()),
                Way::Labelled => ("labelled", "".into()),
                Way::AllMoves => ("all-moves", "".into()),
                Way::IdFirst => ("id-first", "".into()),
                Way::GamePerLine(_) => ("game-per-line", "".into()),
                Way::MovePerLine => ("move-per-line", "".into()),
                Way::FullBoard => ("full-board", "".into()),
                Way::Began(_, mark) => ("began", mark.as_str().into()),
                Way::Layout(Layout::Rows) => ("rows", "".into()),
                Way::Layout(Layout::RowsUp) => ("rows-up", "".into()),
                Way::Layout(Layout::Columns) => ("columns", "".into()),
                Way::Layout(Layout::ColumnsDown) => ("columns-down", "".into()),
                Way::CellsFrom(field) => ("cells-from", (*field).into()),
            };
            self.format(&format!("notation-way-{id}"), &[("value", value)])
        };
        ways.iter().map(describe).collect::<Vec<_>>().join(" · ")
    }
}
