//! Refusals and notes of the notation reader, in words.

use samok_notation::{Cause, Note};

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
            Cause::UpsideDown => say("upside-down", &[]),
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
            Cause::Ambiguous => say("ambiguous", &[]),
            Cause::BadJson => say("bad-json", &[]),
            Cause::SeveralPositions => say("several", &[]),
            Cause::NotInForm { form } => say("not-in-form", &[("form", form.name().into())]),
            Cause::TooLong { limit } => say("too-long", &[number("limit", limit)]),
            Cause::WrongGuess { line } => say("wrong-guess", &[number("line", line)]),
            Cause::Rounded => say("rounded", &[]),
            Cause::Planes => say("planes", &[]),
            Cause::InARow { length } => say("in-a-row", &[number("length", length)]),
            Cause::TextBesideGrid => say("text-beside-grid", &[]),
            Cause::OpenQuote => say("open-quote", &[]),
            Cause::NoPosition => say("no-position", &[]),
        }
    }

    /// How doubtful input was taken. It may quote the input, so escape it for display.
    pub fn notation_note(self, note: &Note) -> String {
        let text = |name, value: &String| (name, Value::from(value.as_str()));
        match note {
            Note::Label { first, second } => {
                self.format("notation-note-label", &[text("first", first), text("second", second)])
            }
            Note::Groups { first } => self.format("notation-note-groups", &[text("first", first)]),
            Note::Began { mark } => self.format("notation-note-began", &[text("mark", mark)]),
            Note::MarkIgnored => self.text("notation-note-mark"),
            Note::RulerAnswered { line } => {
                self.format("notation-note-ruler", &[("line", (*line).into())])
            }
            Note::CouldBeMatrix => self.text("notation-note-matrix"),
            Note::Guessed { mark } => self.format("notation-note-guessed", &[text("mark", mark)]),
            Note::Stated { mark } => self.format("notation-note-stated", &[text("mark", mark)]),
            Note::TurnIgnored { mark } => self.format("notation-note-turn", &[text("mark", mark)]),
            Note::MayCountFromZero => self.text("notation-note-from-zero"),
            Note::CouldBeOneGame => self.text("notation-note-one-game"),
            Note::Joined => self.text("notation-note-joined"),
        }
    }
}
