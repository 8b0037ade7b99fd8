//! The routine: the guide's advice as a checklist, in which the first step with a move decides.

use samok_rules::{Cell, Cells, Column, Game};

use super::Marks;
use crate::board::Board;

/// A step of the routine, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Step {
    /// 1. Make four.
    Four,
    /// 2. Block a four.
    Block,
    /// 3. Make a double threat.
    DoubleThreat,
    /// 4. Drop the cells under the opponent's winning cells, then those that allow a double threat.
    StaySafe,
    /// 5. Take the lowest-numbered cell.
    Take,
    /// 6. Drop the cells under your own winning cells, then the crossed cells.
    LeaveAlone,
    /// 7. Play on the opponent's last stone,
    OnTop,
    /// or else nearest the centre.
    Centre,
}

impl Step {
    /// 1 to 7.
    pub fn number(self) -> u8 {
        self.min(Self::OnTop) as u8 + 1
    }

    /// Its name, such as `on-top`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What the routine plays, and what it set aside on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The cell to play. If there are several, any will do.
    pub cells: Cells,
    /// The step that chose it. Steps 4 and 6 never do, since they only narrow the choice.
    pub step: Step,
    /// Dropped by step 4, for lying under a winning cell of the opponent's.
    pub under_theirs: Cells,
    /// Dropped by step 4, for allowing a double threat.
    pub allowing: Cells,
    /// Dropped by step 6, for lying under a winning cell of the player's own.
    pub under_own: Cells,
    /// Dropped by step 6, for being crossed.
    pub crossed: Cells,
}

impl Marks {
    /// The routine's move for the player to move, unless the game is over.
    pub fn choose(&self, game: &Game) -> Option<Choice> {
        let board = Board::new(game.position(), game.status().turn()?);
        let none = Cells::EMPTY;
        let plain = |(cells, step)| Choice {
            cells,
            step,
            under_theirs: none,
            allowing: none,
            under_own: none,
            crossed: none,
        };
        if let Some(urgent) = urgent(board) {
            return Some(plain(urgent));
        }
        let last = game.moves().last().map_or(none, |last| last.cell.into());
        let options = Options::new(board, last).safe(board);
        let mut choice = plain(options.choose(self));
        choice.under_theirs = board.playable - not_under(board);
        choice.allowing = not_under(board) - options.left;
        if choice.step != Step::Take {
            choice.under_own = options.left - options.unspoilt();
            choice.crossed = options.unspoilt() - narrowed(options.unspoilt(), self.avoid());
        }
        Some(choice)
    }
}

/// Steps 1 to 3.
#[inline]
pub(super) fn urgent(board: Board) -> Option<(Cells, Step)> {
    let by = |step, cells: Cells| (!cells.is_empty()).then_some((cells, step));
    by(Step::Four, board.wins(board.mover))
        .or_else(|| by(Step::Block, board.wins(board.non_mover())))
        .or_else(|| by(Step::DoubleThreat, board.double_threats()))
}

/// A part of a step that would leave no cell is skipped.
#[inline]
fn narrowed(cells: Cells, dropped: Cells) -> Cells {
    if (cells - dropped).is_empty() { cells } else { cells - dropped }
}

#[inline]
fn not_under(board: Board) -> Cells {
    narrowed(board.playable, board.threats[board.non_mover()].below())
}

/// All that steps 5 to 7 look at, besides the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Options {
    pub(super) left: Cells,
    under_own: Cells,
    on_top: Cells,
}

impl Options {
    /// After the first part of step 4. `last` is the opponent's last stone.
    #[inline]
    pub(super) fn new(board: Board, last: Cells) -> Self {
        let under_own = board.threats[board.mover].below();
        Self { left: not_under(board), under_own, on_top: last.above() }
    }

    /// After its second part too.
    pub(super) fn safe(self, board: Board) -> Self {
        let allows = |cell: &Cell| !board.after(*cell).double_threats().is_empty();
        Self { left: narrowed(self.left, self.left.iter().filter(allows).collect()), ..self }
    }

    #[inline]
    fn unspoilt(self) -> Cells {
        narrowed(self.left, self.under_own)
    }

    /// Steps 5 to 7.
    #[inline]
    pub(super) fn choose(self, marks: &Marks) -> (Cells, Step) {
        if let Some(cell) = marks.lowest(self.left) {
            return (cell, Step::Take);
        }
        let left = narrowed(self.unspoilt(), marks.avoid());
        if !(left & self.on_top).is_empty() {
            return (self.on_top, Step::OnTop);
        }
        let both = |column: Column| Cells::column(column) | Cells::column(column.mirrored());
        let rings = [Column::D, Column::C, Column::B].map(|column| left & both(column));
        (rings.into_iter().find(|ring| !ring.is_empty()).unwrap_or(left), Step::Centre)
    }
}
