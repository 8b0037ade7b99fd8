//! One short reason for an entry's move, which can be checked on the board.

use samok_coach::forks;
use samok_rules::{Cells, Line, Move, Player};
use samok_views::game::wins;
use samok_views::scene::Scene;

use super::Entry;
use crate::routine::{double_threat, winning};

/// More lines than this would only tangle.
const MOST_LINES: usize = 2;

views! {
    /// What a move does. Of those that are true of it, the first is given.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Purpose {
        /// It stops a four.
        Blocks,
        /// The opponent was about to make a double threat, and now cannot.
        StopsDouble,
        /// It makes a winning cell that is playable.
        Threatens,
        /// It makes a winning cell that is not playable yet.
        Waits,
        /// It closes an open line on which the opponent has two stones.
        Cuts,
        /// No other move keeps the goal.
        Alone,
        /// It is the second stone on open lines of its own.
        Pairs,
        /// It closes open lines on which the opponent has a stone.
        Spoils,
        /// It is the first stone on empty lines.
        Opens,
        /// No open line goes through its cell.
        Passes,
    }

    /// A purpose, and how many lines are drawn for it.
    pub struct MoveReason {
        pub purpose: Purpose,
        pub lines: usize,
    }
}

impl Entry {
    /// The reason for its move, which it draws on the board before or after that.
    pub fn explain(&self, scene: &mut Scene) -> MoveReason {
        let Move { before, after, cell, player, .. } = self.answer();
        let (other, drawn) = (player.opponent(), scene.lines.len());
        let open = |owner: Player, stones: usize| -> Vec<_> {
            let has = |line: &Line, player| (line.cells() & before.stones(player)).len();
            let suits =
                |line: &Line| has(line, owner) == stones && has(line, owner.opponent()) == 0;
            Line::through(cell).filter(suits).map(|line| (line, owner)).collect()
        };
        let (threatened, made) =
            (forks(before).threatened, after.threats(player) - before.threats(player));
        let first = |cells: Cells| Cells::from_iter(cells.first());
        let purpose = if wins(before, other).contains(cell) {
            winning(scene, before, other, cell.into());
            Purpose::Blocks
        } else if !threatened.is_empty()
            && wins(after, player).is_empty()
            && forks(after).own.is_empty()
        {
            double_threat(scene, before, other, threatened, !threatened.contains(cell));
            Purpose::StopsDouble
        } else if !made.is_empty() {
            let playable = made & after.playable();
            winning(scene, after, player, first(if playable.is_empty() { made } else { playable }));
            if playable.is_empty() { Purpose::Waits } else { Purpose::Threatens }
        } else {
            let by_lines = [
                (Purpose::Cuts, open(other, 2)),
                (Purpose::Alone, Vec::new()),
                (Purpose::Pairs, open(player, 1)),
                (Purpose::Spoils, open(other, 1)),
                (Purpose::Opens, open(player, 0)),
            ];
            let is_true = |(purpose, lines): &(_, Vec<_>)| {
                !lines.is_empty() || *purpose == Purpose::Alone && self.keeping.len() == 1
            };
            let (purpose, mut lines) =
                by_lines.into_iter().find(is_true).unwrap_or((Purpose::Passes, Vec::new()));
            // Lines that overlap would look like one.
            lines.dedup_by_key(|(line, _)| line.direction());
            lines.into_iter().take(MOST_LINES).for_each(|(line, owner)| scene.line(line, owner));
            purpose
        };
        MoveReason { purpose, lines: scene.lines.len() - drawn }
    }
}
