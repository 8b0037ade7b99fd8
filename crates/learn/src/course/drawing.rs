//! What a lesson draws on its board.

use samok_coach::{Mark, MarkKind};
use samok_rules::{Cell, Cells, Game, Line, Player, Position};
use samok_views::game::columns;
use samok_views::scene::Scene;

use crate::routine;

/// One layer of a picture. Each is worked out from the board, so it follows the play.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// Each winning cell, with its line.
    Threats,
    /// The mover's moves that are directly under a winning cell of the opponent.
    Danger,
    /// The empty cells under the mover's winning cells, counted.
    Support,
    /// The cells that can be filled without opening a winning cell, counted.
    SafeCells,
    /// How many lines cross each playable cell,
    LineCounts,
    /// or each cell.
    AllLineCounts,
    /// The stones to come if Player 2 follows up.
    Shares,
    /// The mover's stone in every empty cell.
    AllToMover,
    /// These columns, played in turn, as numbered stones to come.
    Sequence(&'static str),
    /// Cells to look at, each with this label.
    Labelled(&'static str, &'static str),
}

/// The cells in a text such as `c1 d1`.
pub(super) fn cells(names: &str) -> Cells {
    names.split(' ').filter_map(Cell::from_name).collect()
}

/// Draws a player's winning `cells` with their lines, and their names, which the words use.
pub(super) fn threats(scene: &mut Scene, position: Position, player: Player, cells: Cells) {
    routine::winning(scene, position, player, cells);
    cells.iter().for_each(|cell| scene.label(cell, cell.to_string()));
}

fn counted(scene: &mut Scene, cells: Cells) {
    for (number, cell) in (1_u8..).zip(cells) {
        scene.mark(Mark::new(cell, MarkKind::Focus, None).labelled(number));
    }
}

fn line_counts(scene: &mut Scene, cells: Cells) {
    cells.iter().for_each(|cell| scene.label(cell, Line::through(cell).count().to_string()));
}

impl Layer {
    pub(super) fn draw(self, scene: &mut Scene, game: &Game) {
        let position = game.position();
        let Some(mover) = position.status().turn() else { return };
        let empty = !position.occupied();
        let spread = |cells: Cells, step: fn(Cells) -> Cells| {
            (0..5).fold(cells, |all, _| all | step(all)) & empty
        };
        match self {
            Self::Threats => {
                for player in Player::ALL {
                    threats(scene, position, player, position.threats(player));
                }
            }
            Self::Danger => {
                for cell in position.threats(mover.opponent()).below() & position.playable() {
                    scene.mark(Mark::new(cell, MarkKind::Danger, None));
                }
            }
            Self::Support => counted(scene, spread(position.threats(mover).below(), Cells::below)),
            Self::SafeCells => {
                let winning = position.threats(Player::One) | position.threats(Player::Two);
                counted(scene, empty - spread(winning.below(), Cells::above));
            }
            Self::LineCounts => line_counts(scene, position.playable()),
            Self::AllLineCounts => line_counts(scene, empty),
            Self::Shares => {
                for player in Player::ALL {
                    for cell in empty & player.own_rows() {
                        scene.mark(Mark::new(cell, MarkKind::Ghost, Some(player)));
                    }
                }
            }
            Self::AllToMover => {
                empty.iter().for_each(|it| scene.mark(Mark::new(it, MarkKind::Ghost, Some(mover))));
            }
            Self::Sequence(digits) => {
                let mut game = game.clone();
                for (number, column) in (1_u8..).zip(columns(digits)) {
                    let player = game.status().turn();
                    let Ok(cell) = game.play(column) else { return };
                    scene.mark(Mark::new(cell, MarkKind::Ghost, player).labelled(number));
                }
            }
            Self::Labelled(names, label) => {
                for cell in cells(names) {
                    scene.mark(Mark::new(cell, MarkKind::Focus, None).labelled(label));
                }
            }
        }
    }
}
