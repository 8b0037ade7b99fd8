//! A still board in SVG, drawn like the playable one. Its colours come from `picture.css`.

use maud::{Markup, html};
use samok_rules::{Cell, Cells, Column, Game, Player, Row};

use crate::context::Context;

const CELL: usize = 100;
const SIDE: usize = 30;
const TOP: usize = 44;
const WIDTH: usize = 2 * SIDE + Column::ALL.len() * CELL;
const FLOOR: usize = TOP + Row::ALL.len() * CELL;
const RADIUS: usize = 41;

/// Something drawn on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// The cell's name.
    Name,
    Number(usize),
    /// A ring in the colour of whoever wins there, dashed while the cell cannot be played.
    Threat,
    /// A cross: do not play here.
    Danger,
    /// A bright rim.
    Highlight,
    /// A tint, from 0 to 100.
    Heat(usize),
}

pub(crate) struct Picture {
    pub(crate) game: Game,
    /// Drawn in this order.
    pub(crate) marks: Vec<(Cell, Mark)>,
    /// A number under each column, in place of its letter.
    pub(crate) totals: Option<[usize; 7]>,
}

pub(crate) fn colour(context: &Context, player: Player) -> String {
    context.text(&format!("guide-colour-{player}"))
}

pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

const fn centre_x(column: Column) -> usize {
    SIDE + column.index() * CELL + CELL / 2
}

const fn centre_y(row: Row) -> usize {
    FLOOR - row.index() * CELL - CELL / 2
}

impl Picture {
    pub(crate) fn render(&self, context: &Context) -> Markup {
        let height = FLOOR + if self.totals.is_some() { 70 } else { 40 };
        html! {
            svg.picture viewBox={ "0 0 " (WIDTH) " " (height) } role="img"
                aria-label=(self.description(context)) {
                rect.picture-frame width=(WIDTH) height=(height) rx="32" {}
                @for column in Column::ALL { (self.column_frame(column)) }
                @for row in Row::ALL {
                    text.picture-axis x=(SIDE / 2 + 4) y=(centre_y(row)) { (row) }
                }
                @for cell in Cells::ALL { (self.cell(cell)) }
            }
        }
    }

    fn column_frame(&self, column: Column) -> Markup {
        let x = centre_x(column);
        let position = self.game.position();
        html! {
            @if position.is_full(column) && !position.status().is_over() {
                rect.picture-closed x=(x - CELL / 2) width=(CELL) height=(FLOOR + 36) rx="20" {}
                path.picture-lid d={ "M" (x - 35) " 26h70" } {}
            } @else {
                text.picture-column x=(x) y="26" { (column) }
            }
            @if let Some(totals) = self.totals {
                text.picture-total x=(x) y=(FLOOR + 30) { (totals[column.index()]) }
            } @else {
                text.picture-axis x=(x) y=(FLOOR + 14) { (column.letter()) }
            }
        }
    }

    fn cell(&self, cell: Cell) -> Markup {
        let marks =
            || self.marks.iter().filter(|(marked, _)| *marked == cell).map(|&(_, mark)| mark);
        // A label takes the place of a stone's ring or diamond: light on red, dark on yellow.
        let labelled = marks().any(|mark| matches!(mark, Mark::Name | Mark::Number(_)));
        let position = self.game.position();
        html! {
            g transform={ "translate(" (centre_x(cell.column())) " " (centre_y(cell.row())) ")" } {
                @match position.stone_at(cell) {
                    None => circle.picture-hole r=(RADIUS) {},
                    Some(Player::One) => {
                        circle.picture-stone-1 r=(RADIUS) {}
                        @if !labelled { circle.picture-ring r="15" {} }
                    }
                    Some(Player::Two) => {
                        circle.picture-stone-2 r=(RADIUS) {}
                        @if !labelled { path.picture-diamond d="M0-15 15 0 0 15-15 0z" {} }
                    }
                }
                @if position.cells_in_four().contains(cell) { (self.mark(cell, Mark::Highlight)) }
                @for mark in marks() {
                    (self.mark(cell, mark))
                }
            }
        }
    }

    fn mark(&self, cell: Cell, mark: Mark) -> Markup {
        let position = self.game.position();
        let stone = position.stone_at(cell);
        let label = |text: String| {
            html! {
                text.picture-label.on-1[stone == Some(Player::One)].on-2[stone == Some(Player::Two)] {
                    (text)
                }
            }
        };
        let wins = |player| position.threats(player).contains(cell);
        match mark {
            Mark::Name => label(cell.to_string()),
            Mark::Number(number) => label(number.to_string()),
            Mark::Threat => html! {
                circle.picture-threat
                    .for-1[wins(Player::One) && !wins(Player::Two)]
                    .for-2[wins(Player::Two) && !wins(Player::One)]
                    .waiting[!position.playable().contains(cell)] r="33" pathLength="40" {}
            },
            Mark::Danger => html! { path.picture-danger d="M-17-17 17 17M17-17-17 17" {} },
            Mark::Highlight => html! { circle.picture-highlight r=(RADIUS + 4) {} },
            Mark::Heat(percent) => {
                html! { circle.picture-heat r=(RADIUS) fill-opacity={ (percent) "%" } {} }
            }
        }
    }

    /// The text alternative: every stone, then every number.
    fn description(&self, context: &Context) -> String {
        let position = self.game.position();
        let mut sentences = vec![context.text(match position.ply() {
            0 => "guide-picture-empty",
            _ => "guide-picture-board",
        })];
        for player in Player::ALL {
            let stones = position.stones(player);
            if !stones.is_empty() {
                let arguments =
                    [("player", colour(context, player).into()), ("cells", list(stones).into())];
                sentences.push(context.format("guide-picture-stones", &arguments));
            }
        }
        let numbers = list(self.marks.iter().filter_map(|(cell, mark)| match mark {
            Mark::Number(number) => Some(format!("{cell}: {number}")),
            _ => None,
        }));
        if !numbers.is_empty() {
            sentences.push(context.format("guide-picture-numbers", &[("numbers", numbers.into())]));
        }
        sentences.join(" ")
    }
}
