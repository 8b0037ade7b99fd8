//! Filling in the coach's messages.

use samok_rules::{Cell, Cells, Direction, Player};

use super::Setting;
use crate::{Language, Value};

/// The arguments of a message `coach-…`, gathered one by one.
#[derive(Clone)]
#[must_use]
pub(super) struct Phrase {
    language: Language,
    arguments: Vec<(&'static str, Value)>,
}

impl Phrase {
    pub(super) fn new(language: Language) -> Self {
        Self { language, arguments: Vec::new() }
    }

    pub(super) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// `$player` and `$opponent`, by colour.
    pub(super) fn about(self, player: Player) -> Self {
        let colour = |player: Player| self.fresh().say(&format!("colour-{}", player.number()));
        let (own, other) = (colour(player), colour(player.opponent()));
        self.with("player", own).with("opponent", other)
    }

    pub(super) fn cell(self, name: &'static str, cell: Cell) -> Self {
        self.with(name, cell.to_string())
    }

    /// Cells joined with "and".
    pub(super) fn all(self, name: &'static str, cells: Cells) -> Self {
        self.list(name, cells, "and")
    }

    /// Cells joined with "or".
    pub(super) fn any(self, name: &'static str, cells: Cells) -> Self {
        self.list(name, cells, "or")
    }

    /// Cells with only commas between them.
    pub(super) fn bare(self, name: &'static str, cells: Cells) -> Self {
        self.with(name, names(cells).join(", "))
    }

    /// `$line`: cells in the order of play.
    pub(super) fn line(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.with("line", names(cells).join(", "))
    }

    /// `$moves` and `$stones`: a number of one player's moves, for a label and for a sentence.
    pub(super) fn moves(self, count: usize) -> Self {
        let [moves, stones] =
            ["moves", "stones"].map(|id| self.fresh().with("count", count).say(id));
        self.with("moves", moves).with("stones", stones)
    }

    /// `$played`: the cell of the reviewed move, which a better one is set against.
    pub(super) fn instead(self, setting: Setting) -> Self {
        self.with("played", setting.judged.map(|it| it.cell.to_string()).unwrap_or_default())
    }

    /// `$direction`.
    pub(super) fn direction(self, direction: Direction) -> Self {
        let word = self.fresh().say(match direction {
            Direction::Horizontal => "horizontal",
            Direction::Vertical => "vertical",
            Direction::Rising | Direction::Falling => "diagonal",
        });
        self.with("direction", word)
    }

    /// `$from` and `$to`: the two ends of a line.
    pub(super) fn span(self, line: Cells) -> Self {
        let cells = names(line);
        let end = |cell: Option<&String>| cell.cloned().unwrap_or_default();
        self.with("from", end(cells.first())).with("to", end(cells.last()))
    }

    pub(super) fn say(&self, id: &str) -> String {
        self.language.format(&format!("coach-{id}"), &self.arguments)
    }

    fn fresh(&self) -> Self {
        Self::new(self.language)
    }

    fn list(self, name: &'static str, cells: Cells, conjunction: &str) -> Self {
        let mut most = names(cells);
        let last = most.pop().unwrap_or_default();
        if most.is_empty() {
            return self.with(name, last);
        }
        let id = if most.len() == 1 { conjunction } else { &format!("{conjunction}-many") };
        let list = self.fresh().with("most", most.join(", ")).with("last", last).say(id);
        self.with(name, list)
    }
}

pub(crate) fn names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}
