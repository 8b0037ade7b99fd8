//! A still board in SVG, drawn like the playable one. Its colours come from `picture.css`.

use maud::{Markup, html};
use samok_coach::MarkKind;
use samok_rules::{Cell, Cells, Column, Game, Player, Row};
use samok_views::scene::{Scene, SceneCell, SceneMark};

use crate::context::Context;

const CELL: usize = 100;
const SIDE: usize = 30;
const TOP: usize = 44;
const WIDTH: usize = 2 * SIDE + Column::ALL.len() * CELL;
const FLOOR: usize = TOP + Row::ALL.len() * CELL;
const RADIUS: usize = 41;

/// What a figure asks to have on a cell. All but the tint become part of the [`Scene`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// The cell's name.
    Name,
    Number(usize),
    /// A ring in the colour of whoever wins there, dashed while the cell cannot be played.
    Threat,
    /// A cross: do not play here.
    Danger,
    /// A cell to look at.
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
        let scene = self.scene();
        let height = FLOOR + if self.totals.is_some() { 70 } else { 40 };
        html! {
            svg.picture viewBox={ "0 0 " (WIDTH) " " (height) } role="img"
                aria-label=(self.description(context)) {
                rect.picture-frame width=(WIDTH) height=(height) rx="32" {}
                @for column in Column::ALL { (self.column_frame(&scene, column)) }
                @for row in Row::ALL {
                    text.picture-axis x=(SIDE / 2 + 4) y=(centre_y(row)) { (row) }
                }
                @for cell in Cells::ALL { (self.cell(cell, scene.cell(cell))) }
            }
        }
    }

    fn scene(&self) -> Scene {
        let position = self.game.position();
        let mut scene = Scene::of(&self.game);
        for &(cell, mark) in &self.marks {
            let drawn = |kind, player| samok_coach::Mark::new(cell, kind, player);
            match mark {
                Mark::Name => scene.label(cell, cell.to_string()),
                Mark::Number(number) => scene.label(cell, number.to_string()),
                Mark::Threat => {
                    let is_playable = position.playable().contains(cell);
                    let kind = if is_playable { MarkKind::Threat } else { MarkKind::Waiting };
                    for player in Player::ALL {
                        if position.threats(player).contains(cell) {
                            scene.mark(drawn(kind, Some(player)));
                        }
                    }
                }
                Mark::Danger => scene.mark(drawn(MarkKind::Danger, None)),
                Mark::Highlight => scene.mark(drawn(MarkKind::Focus, None)),
                Mark::Heat(_) => {}
            }
        }
        scene
    }

    fn column_frame(&self, scene: &Scene, column: Column) -> Markup {
        let x = centre_x(column);
        html! {
            @if scene.columns[column.index()].closed {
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

    fn cell(&self, cell: Cell, shown: &SceneCell) -> Markup {
        let player = shown.stone;
        html! {
            g transform={ "translate(" (centre_x(cell.column())) " " (centre_y(cell.row())) ")" } {
                @match player {
                    None => circle.picture-hole r=(RADIUS) {},
                    Some(player) => (stone(player, shown.label.is_none())),
                }
                @for &(marked, mark) in &self.marks {
                    @if let (true, Mark::Heat(percent)) = (marked == cell, mark) {
                        circle.picture-heat r=(RADIUS) fill-opacity={ (percent) "%" } {}
                    }
                }
                @if shown.win { circle.picture-win r=(RADIUS + 4) {} }
                @for mark in &shown.marks { (draw(mark)) }
                @if let Some(label) = &shown.label {
                    text.picture-label.on-1[player == Some(Player::One)].on-2[player == Some(Player::Two)] {
                        (label)
                    }
                }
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

/// A stone, with its ring or diamond unless a label takes that place.
fn stone(player: Player, has_sign: bool) -> Markup {
    html! {
        circle class={ "picture-stone-" (player) } r=(RADIUS) {}
        @match (has_sign, player) {
            (false, _) => {}
            (true, Player::One) => circle.picture-ring r="15" {},
            (true, Player::Two) => path.picture-diamond d="M0-15 15 0 0 15-15 0z" {},
        }
    }
}

// The lint asks for the picture of each new kind of mark.
#[warn(clippy::wildcard_enum_match_arm)]
fn draw(&SceneMark { kind, player }: &SceneMark) -> Markup {
    match kind {
        MarkKind::Threat | MarkKind::Waiting => html! {
            circle.picture-threat
                .for-1[player == Some(Player::One)]
                .for-2[player == Some(Player::Two)]
                .waiting[kind == MarkKind::Waiting] r="33" pathLength="40" {}
        },
        MarkKind::Danger | MarkKind::Avoid => {
            html! { path.picture-danger d="M-17-17 17 17M17-17-17 17" {} }
        }
        MarkKind::Ghost => {
            html! { g opacity="0.5" { (stone(player.unwrap_or(Player::One), true)) } }
        }
        MarkKind::Focus | MarkKind::Take => {
            html! { circle.picture-focus r=(RADIUS + 5) pathLength="40" {} }
        }
    }
}
