//! A finding drawn on the board.

use samok_coach::{Ending, Finding, Proof, Stone};
use samok_rules::{Cell, Cells, Line, Player, Position};

use crate::report::MarkReport;

pub(super) fn of(finding: &Finding, board: Position) -> Vec<MarkReport> {
    let mut drawing = Drawing { board, marks: Vec::new(), marked: Cells::EMPTY, stones: 0 };
    drawing.finding(finding);
    drawing.marks
}

/// A cell keeps the first mark that it is given.
struct Drawing {
    board: Position,
    marks: Vec<MarkReport>,
    marked: Cells,
    /// How many stones to come have been numbered.
    stones: usize,
}

impl Drawing {
    fn finding(&mut self, finding: &Finding) {
        match *finding {
            Finding::Proved(ref proof) | Finding::MissedChance(ref proof) => self.proof(proof),
            Finding::OpenThree { player, cell, three, ends, stops } => {
                self.mark("ghost", cell, Some(player));
                self.mark("waiting", ends, Some(player));
                self.mark("focus", three | stops, None);
            }
            Finding::DiagonalNeeds { player, line, cell, support } => {
                self.winning(player, cell.into());
                self.mark("focus", line.cells(), None);
                self.count(support);
            }
            Finding::SafeColumns { player, safe, dangerous } => {
                self.traps(player, dangerous.above());
                self.count(safe);
            }
            Finding::UnderThreat { player, cell }
            | Finding::PlayedUnderThreat { player, cell }
            | Finding::SpoilsThreat { player, cell } => {
                self.traps(player, cell.into());
                self.lines(player, cell.into());
            }
            Finding::MakesFour { player, cell, four } => {
                self.mark("ghost", cell, Some(player));
                self.mark("focus", four, None);
            }
            Finding::Centre { player, cell } | Finding::MissedCentre { player, cell } => {
                self.mark("ghost", cell, Some(player));
            }
            Finding::OverlookedLine { player, line, cell } => {
                self.winning(player, cell.into());
                self.mark("focus", line.cells(), None);
            }
            Finding::BestPlay { ref stones, four, .. } => {
                self.sequence(stones);
                self.mark("focus", four, None);
            }
            Finding::GameOver { four, .. } => self.mark("focus", four, None),
            _ => {
                if let Some(player) = finding.player() {
                    self.winning(player, finding.cells());
                    self.lines(player, finding.cells());
                }
            }
        }
    }

    fn proof(&mut self, proof: &Proof) {
        let player = Some(proof.player);
        let draws_more_stones = matches!(
            proof.ending,
            Ending::ShortWin { .. } | Ending::ShortDraw { .. } | Ending::FollowUp(_)
        );
        match &proof.stones[..] {
            [stone] if !draws_more_stones => self.mark("ghost", stone.cell, Some(stone.player)),
            stones => self.sequence(stones),
        }
        match &proof.ending {
            Ending::StackedThreats { lower, upper } => {
                self.mark("threat", *lower, player);
                self.mark("waiting", *upper, player);
            }
            Ending::NoSafeMove { cells } => self.traps(proof.player, *cells),
            Ending::SafeMoves { safe, cells } => {
                self.mark("focus", *safe, None);
                self.traps(proof.player, *cells);
            }
            Ending::FollowUp(plan) => {
                self.mark("waiting", plan.winning, player);
                self.mark("ghost", plan.own, player);
                self.mark("ghost", plan.other, Some(proof.player.opponent()));
                for (pair, letter) in plan.pairs.iter().zip('A'..) {
                    for cell in pair {
                        self.add("focus", *cell, None, Some(letter.to_string()));
                    }
                }
                self.mark("focus", plan.four, None);
            }
            Ending::ShortWin { line, threat, .. } => {
                self.sequence(line);
                self.mark("focus", threat.iter().copied().collect::<Cells>(), None);
            }
            Ending::ShortDraw { line } => self.sequence(line),
            ending => self.mark("threat", ending.cells(), player),
        }
    }

    fn winning(&mut self, player: Player, cells: Cells) {
        self.mark("threat", cells & self.board.playable(), Some(player));
        self.mark("waiting", cells, Some(player));
    }

    /// Winning cells, and the cells under them that open them.
    fn traps(&mut self, player: Player, cells: Cells) {
        self.winning(player, cells);
        self.mark("danger", cells.below() - self.board.occupied(), None);
    }

    /// The stones that make each of these a winning cell.
    fn lines(&mut self, player: Player, cells: Cells) {
        for cell in cells {
            for line in Line::within(self.board.stones(player) | cell.into()) {
                self.mark("focus", line.cells(), None);
            }
        }
    }

    fn sequence(&mut self, stones: &[Stone]) {
        for stone in stones {
            self.stones += 1;
            self.add("ghost", stone.cell, Some(stone.player), Some(self.stones.to_string()));
        }
    }

    fn count(&mut self, cells: Cells) {
        for (number, cell) in (1_u8..).zip(cells) {
            self.add("focus", cell, None, Some(number.to_string()));
        }
    }

    fn mark(&mut self, kind: &str, cells: impl Into<Cells>, player: Option<Player>) {
        for cell in cells.into() {
            self.add(kind, cell, player, None);
        }
    }

    fn add(&mut self, kind: &str, cell: Cell, player: Option<Player>, label: Option<String>) {
        if !self.marked.contains(cell) {
            self.marked |= cell.into();
            let player = player.map(Player::number);
            self.marks.push(MarkReport {
                cell: cell.to_string(),
                kind: kind.into(),
                player,
                label,
            });
        }
    }
}
