//! The reasons for the routine's move, drawn on the board.

use samok_coach::{Mark, MarkKind, forks};
use samok_rules::{Cell, Cells, Line, Player, Position};
use samok_views::scene::Scene;

use super::{Guide, Why};

impl Guide {
    /// Draws the right cells, with what the reasons for them speak of.
    pub(crate) fn draw_told(&self, scene: &mut Scene) {
        let position = self.position;
        self.right().iter().for_each(|cell| scene.better(cell));
        self.draw(scene, position, self.told().why, self.right());
        for (why, cells) in self.passed() {
            self.draw(scene, position, why, cells);
        }
        if let Some((_, player)) = self.purpose() {
            let stones = position.stones(player) | self.right();
            for cell in self.gains(player) {
                Line::within(stones | cell.into()).for_each(|it| scene.line(it, player));
            }
        }
    }

    /// Draws the right cells on the board after a move that is not, with what that overlooked.
    /// It says whether that shows the harm.
    pub(crate) fn draw_missed(&self, scene: &mut Scene, cell: Cell) -> bool {
        let (why, after) =
            (self.missed(cell).why, self.position.after(cell.column()).unwrap_or(self.position));
        self.right().iter().for_each(|cell| scene.better(cell));
        if why == Why::Allowing {
            double_threat(scene, after, self.learner.opponent(), forks(after).own, true);
            return true;
        }
        let is_dropped = matches!(why, Why::UnderTheirs | Why::UnderOwn);
        self.draw(scene, after, why, if is_dropped { cell.into() } else { self.right() })
    }

    /// Draws the threats behind a reason that is about `cells`, and says whether there are any.
    fn draw(&self, scene: &mut Scene, board: Position, why: Why, cells: Cells) -> bool {
        let (learner, opponent) = (self.learner, self.learner.opponent());
        match why {
            Why::Four => winning(scene, board, learner, cells),
            Why::Block => winning(scene, board, opponent, cells),
            Why::DoubleThreat => double_threat(scene, self.position, learner, cells, false),
            Why::UnderTheirs => winning(scene, board, opponent, cells.above()),
            Why::UnderOwn => winning(scene, board, learner, cells.above()),
            Why::Threatened => double_threat(scene, board, opponent, cells, true),
            Why::Allowing
            | Why::OnlySafe
            | Why::Take
            | Why::Crossed
            | Why::OnTop
            | Why::Centre
            | Why::First
            | Why::Unplanned
            | Why::Overrules
            | Why::OnlyCrossed
            | Why::OnlyUnderOwn
            | Why::Builds
            | Why::Cuts
            | Why::Punishes => return false,
        }
        true
    }
}

/// Draws a player's winning `cells` with their lines.
pub(crate) fn winning(scene: &mut Scene, position: Position, player: Player, cells: Cells) {
    for cell in cells {
        let is_playable = position.playable().contains(cell);
        let kind = if is_playable { MarkKind::Threat } else { MarkKind::Waiting };
        scene.mark(Mark::new(cell, kind, Some(player)));
        Line::within(position.stones(player) | cell.into()).for_each(|it| scene.line(it, player));
    }
}

/// Draws the double threat that a player's stone in the first of `cells` would make.
pub(crate) fn double_threat(
    scene: &mut Scene,
    position: Position,
    player: Player,
    cells: Cells,
    has_ghost: bool,
) {
    let Some(cell) = cells.first() else { return };
    let stones = position.stones(player) | cell.into();
    let threats = stones.completing_four() - position.occupied();
    let open = threats & (position.playable() | Cells::from(cell).above());
    // Two are enough, and more would only tangle.
    for threat in (open | (open.above() & threats)).iter().take(2) {
        let kind = if open.contains(threat) { MarkKind::Threat } else { MarkKind::Waiting };
        scene.mark(Mark::new(threat, kind, Some(player)));
        let lines = Line::within(stones | threat.into()).take(1);
        lines.for_each(|line| scene.line(line, player));
    }
    if has_ghost {
        scene.mark(Mark::new(cell, MarkKind::Ghost, Some(player)));
    }
}
