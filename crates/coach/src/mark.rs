//! A finding drawn on the board.

use samok_rules::{Cell, Cells, Line, Player, Position};

use crate::{Ending, Finding, Marks, Proof, Stone};

/// An example of a defence is left out if the board would then have more stones to come than this.
const MOST_EXAMPLE_STONES: usize = 8;

/// What a [`Mark`] says of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum MarkKind {
    /// A winning cell that is playable.
    Threat,
    /// A winning cell that is not playable yet.
    Waiting,
    /// A cell to stay out of.
    Danger,
    /// A stone to come.
    Ghost,
    /// A cell to look at.
    Focus,
    /// A numbered cell of a plan.
    Take,
    /// A crossed cell of a plan.
    Avoid,
}

/// Something drawn on one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Where it is drawn.
    pub cell: Cell,
    /// What it says.
    pub kind: MarkKind,
    /// Whose colour it takes.
    pub player: Option<Player>,
    /// A character or two written on it, such as a move's number.
    pub label: Option<String>,
}

impl Mark {
    /// A mark with no label.
    pub const fn new(cell: Cell, kind: MarkKind, player: Option<Player>) -> Self {
        Self { cell, kind, player, label: None }
    }

    /// The same mark with a label.
    #[must_use]
    pub fn labelled(self, label: impl ToString) -> Self {
        Self { label: Some(label.to_string()), ..self }
    }
}

impl Marks {
    /// Their picture on a board. Those on its stones are spent, and the rest keep their numbers.
    pub fn drawn(&self, board: Position) -> impl Iterator<Item = Mark> + use<> {
        let take =
            |(number, cell): (u8, Cell)| Mark::new(cell, MarkKind::Take, None).labelled(number);
        let avoid = self.avoid().iter().map(|cell| Mark::new(cell, MarkKind::Avoid, None));
        let marks = (1..).zip(self.take()).map(take).chain(avoid);
        marks.filter(move |mark| board.stone_at(mark.cell).is_none())
    }
}

impl Finding {
    /// Its picture on `board`: the position that was asked about or, for a move, the one before
    /// it. A cell is marked once at most.
    pub fn marks(&self, board: Position) -> Vec<Mark> {
        let mut drawing = Drawing { board, marks: Vec::new(), marked: Cells::EMPTY, stones: 0 };
        drawing.finding(self);
        drawing.marks
    }

    /// The lines of four that its picture has besides the marks. They are its player's.
    pub fn lines(&self) -> Vec<Line> {
        if let Self::KeyLines(key) = self {
            key.lines.clone()
        } else if let Self::OverlookedLine { line, .. } | Self::BuildsLine { line, .. } = *self {
            vec![line]
        } else if let Some(Proof { ending: Ending::FollowUp(follow_up), .. }) = self.proof() {
            Line::within(follow_up.four).collect()
        } else {
            Vec::new()
        }
    }
}

/// More numbered stones than this would bury the board.
const FIRST_STONES: usize = 3;

/// A cell keeps the first mark that it is given.
struct Drawing {
    board: Position,
    marks: Vec<Mark>,
    marked: Cells,
    /// How many stones to come have been numbered.
    stones: usize,
}

impl Drawing {
    fn finding(&mut self, finding: &Finding) {
        match *finding {
            Finding::Proved(ref proof) | Finding::MissedChance(ref proof) => self.proof(proof),
            Finding::OpenThree { player, cell, three, ends, stops } => {
                self.mark(MarkKind::Ghost, cell, Some(player));
                self.mark(MarkKind::Waiting, ends, Some(player));
                self.mark(MarkKind::Focus, three | stops, None);
            }
            Finding::DiagonalNeeds { player, line, cell, support } => {
                self.winning(player, cell.into());
                self.mark(MarkKind::Focus, line.cells(), None);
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
                self.mark(MarkKind::Ghost, cell, Some(player));
                self.mark(MarkKind::Focus, four, None);
            }
            Finding::Centre { player, cell } | Finding::MissedCentre { player, cell } => {
                self.mark(MarkKind::Ghost, cell, Some(player));
            }
            Finding::KeyLines(ref key) => {
                let mover = self.board.status().turn();
                self.mark(MarkKind::Ghost, Cells::from_iter(key.played.or(key.missed)), mover);
                let stones = key.position.stones(key.player) | Cells::from_iter(key.missed);
                for line in &key.lines {
                    let lacking = line.cells() - stones;
                    self.winning(
                        key.player,
                        if lacking.len() == 1 { lacking } else { Cells::EMPTY },
                    );
                }
                key.lines.iter().for_each(|line| self.mark(MarkKind::Focus, line.cells(), None));
            }
            Finding::Planned(planned) => {
                let first = Cells::from_iter(planned.first(self.board));
                self.mark(
                    MarkKind::Ghost,
                    Cells::from_iter(planned.played),
                    self.board.status().turn(),
                );
                self.mark(MarkKind::Ghost, first, Some(planned.plan.player));
                self.marks.extend(planned.plan.marks.drawn(self.board));
            }
            Finding::FurtherOn(ref further) => {
                self.sequence(&further.stones[..further.stones.len().min(FIRST_STONES)]);
            }
            Finding::OnlyMove { player, cell, .. } => {
                self.mark(MarkKind::Ghost, cell, Some(player))
            }
            Finding::Trap { losing, .. } => self.mark(MarkKind::Danger, losing, None),
            Finding::OverlookedLine { player, line, cell }
            | Finding::BuildsLine { player, line, cell } => {
                self.winning(player, cell.into());
                self.mark(MarkKind::Focus, line.cells(), None);
            }
            Finding::BestPlay { ref stones, four, .. } => {
                self.sequence(stones);
                self.mark(MarkKind::Focus, four, None);
            }
            Finding::GameOver { four, .. } => self.mark(MarkKind::Focus, four, None),
            Finding::WinNow { .. }
            | Finding::MustBlock { .. }
            | Finding::DoubleThreat { .. }
            | Finding::WaitingThreat { .. }
            | Finding::Parity { .. }
            | Finding::LeavesThreat { .. }
            | Finding::Blocks { .. }
            | Finding::MakesWaitingThreat { .. }
            | Finding::MissedWin { .. }
            | Finding::MissedBlock { .. } => {
                if let Some(player) = finding.player() {
                    self.winning(player, finding.cells());
                    self.lines(player, finding.cells());
                }
            }
        }
    }

    fn proof(&mut self, proof: &Proof) {
        let player = Some(proof.player);
        let draws_more_stones =
            matches!(proof.ending, Ending::ShortWin { .. } | Ending::ShortDraw { .. });
        match &proof.stones[..] {
            [stone] if !draws_more_stones => {
                self.mark(MarkKind::Ghost, stone.cell, Some(stone.player))
            }
            stones => self.sequence(stones),
        }
        match &proof.ending {
            Ending::StackedThreats { lower, upper } => {
                self.mark(MarkKind::Threat, *lower, player);
                self.mark(MarkKind::Waiting, *upper, player);
            }
            Ending::NoSafeMove { cells } => self.traps(proof.player, *cells),
            Ending::SafeMoves { safe, cells } => {
                self.mark(MarkKind::Focus, *safe, None);
                self.traps(proof.player, *cells);
            }
            Ending::FollowUp(follow_up) => {
                self.mark(MarkKind::Waiting, follow_up.winning, player);
                for (pair, letter) in follow_up.pairs.iter().zip('A'..) {
                    for cell in pair {
                        self.add(MarkKind::Focus, *cell, None, Some(letter.to_string()));
                    }
                }
                self.mark(MarkKind::Focus, follow_up.four, None);
            }
            Ending::ShortWin { line, threat, .. } => {
                if proof.stones.len() + line.len() <= MOST_EXAMPLE_STONES {
                    self.sequence(line);
                }
                let four = line.last().map(|stone| stone.cell);
                self.mark(
                    MarkKind::Focus,
                    threat.iter().copied().chain(four).collect::<Cells>(),
                    None,
                );
            }
            Ending::ShortDraw { line } => self.sequence(line),
            Ending::DoubleThreat { cells, .. } => self.mark(MarkKind::Threat, *cells, player),
            Ending::NoLineLeft => {}
        }
    }

    fn winning(&mut self, player: Player, cells: Cells) {
        self.mark(MarkKind::Threat, cells & self.board.playable(), Some(player));
        self.mark(MarkKind::Waiting, cells, Some(player));
    }

    /// Winning cells, and the cells under them that open them.
    fn traps(&mut self, player: Player, cells: Cells) {
        self.winning(player, cells);
        self.mark(MarkKind::Danger, cells.below() - self.board.occupied(), None);
    }

    /// The stones that make each of these a winning cell.
    fn lines(&mut self, player: Player, cells: Cells) {
        for cell in cells {
            for line in Line::within(self.board.stones(player) | cell.into()) {
                self.mark(MarkKind::Focus, line.cells(), None);
            }
        }
    }

    fn sequence(&mut self, stones: &[Stone]) {
        for stone in stones {
            self.stones += 1;
            self.add(
                MarkKind::Ghost,
                stone.cell,
                Some(stone.player),
                Some(self.stones.to_string()),
            );
        }
    }

    fn count(&mut self, cells: Cells) {
        for (number, cell) in (1_u8..).zip(cells) {
            self.add(MarkKind::Focus, cell, None, Some(number.to_string()));
        }
    }

    fn mark(&mut self, kind: MarkKind, cells: impl Into<Cells>, player: Option<Player>) {
        for cell in cells.into() {
            self.add(kind, cell, player, None);
        }
    }

    fn add(&mut self, kind: MarkKind, cell: Cell, player: Option<Player>, label: Option<String>) {
        if !self.marked.contains(cell) {
            self.marked |= cell.into();
            self.marks.push(Mark { cell, kind, player, label });
        }
    }
}
