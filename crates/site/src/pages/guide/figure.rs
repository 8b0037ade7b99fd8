//! A picture with its caption. What the caption names is kept as facts that tests can check.

use maud::{Markup, html};
use samok_rules::{Cell, Player, Position};
use samok_text::Value;

use crate::{
    context::Context,
    picture::{Mark, Picture, colour, list},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fact {
    Player(Player),
    Cell(Cell),
    Number(usize),
    Numbers(Vec<usize>),
}

pub(super) struct Figure {
    /// The caption is the message `guide-NAME-caption`.
    pub(super) name: &'static str,
    pub(super) picture: Picture,
    pub(super) facts: Vec<(&'static str, Fact)>,
}

impl Figure {
    pub(super) fn new(name: &'static str, moves: &str) -> Self {
        let game = moves.parse().expect("a figure's moves are legal");
        Self { name, picture: Picture { game, marks: Vec::new(), totals: None }, facts: Vec::new() }
    }

    pub(super) fn position(&self) -> Position {
        self.picture.game.position()
    }

    /// Makes this player `$player`, and the other `$opponent`.
    pub(super) fn about(self, player: Player) -> Self {
        self.fact("player", Fact::Player(player)).fact("opponent", Fact::Player(player.opponent()))
    }

    pub(super) fn fact(mut self, argument: &'static str, fact: Fact) -> Self {
        self.facts.push((argument, fact));
        self
    }

    pub(super) fn number(self, argument: &'static str, number: impl Into<usize>) -> Self {
        self.fact(argument, Fact::Number(number.into()))
    }

    /// Names a cell in the caption and marks it in the picture.
    pub(super) fn cell(self, argument: &'static str, name: &str, marks: &[Mark]) -> Self {
        self.fact(argument, Fact::Cell(named(name))).marked([name], marks)
    }

    pub(super) fn marked<const N: usize>(mut self, names: [&str; N], marks: &[Mark]) -> Self {
        for cell in names.map(named) {
            self.picture.marks.extend(marks.iter().map(|&mark| (cell, mark)));
        }
        self
    }

    /// Numbers these cells from 1, and makes their count `$count`.
    pub(super) fn counted<const N: usize>(mut self, names: [&str; N]) -> Self {
        self.picture.marks.extend(names.map(named).into_iter().zip((1..).map(Mark::Number)));
        self.number("count", N)
    }

    /// Makes the columns played `$moves`.
    pub(super) fn with_moves(self) -> Self {
        let columns = self.picture.game.columns().iter().map(|column| column.number().into());
        let moves = Fact::Numbers(columns.collect());
        self.fact("moves", moves)
    }

    pub(super) fn arguments(&self, context: &Context) -> Vec<(&'static str, Value)> {
        let value = |fact: &Fact| match fact {
            Fact::Player(player) => colour(context, *player).into(),
            Fact::Cell(cell) => cell.to_string().into(),
            Fact::Number(number) => (*number).into(),
            Fact::Numbers(numbers) => list(numbers).into(),
        };
        self.facts.iter().map(|(argument, fact)| (*argument, value(fact))).collect()
    }

    pub(super) fn render(&self, context: &Context) -> Markup {
        let caption = format!("guide-{}-caption", self.name);
        html! {
            figure data-moves=(self.picture.game) {
                (self.picture.render(context))
                figcaption { (context.format(&caption, &self.arguments(context))) }
            }
        }
    }
}

fn named(name: &str) -> Cell {
    Cell::from_name(name).expect("a figure names real cells")
}
