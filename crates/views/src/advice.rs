//! The game page's coach: what anyone could see on the board, with no solver.

use samok_coach::{Finding, FindingKind, Mark, MarkKind, threats};
use samok_rules::{Cells, Game};

use crate::game::{GameView, names};

/// The kinds that get a sentence, the most urgent first.
pub const URGENCY: [FindingKind; 6] = [
    FindingKind::WinNow,
    FindingKind::DoubleThreat,
    FindingKind::MustBlock,
    FindingKind::OpenThree,
    FindingKind::UnderThreat,
    FindingKind::WaitingThreat,
];

views! {
    /// Every threat on the board, and the most urgent thing to say.
    pub struct AdviceView {
        /// None while there is nothing to say.
        pub kind: Option<FindingKind>,
        /// The cells that the sentence names, and their columns.
        pub cells: Vec<String>,
        pub columns: Vec<u8>,
        pub board: GameView,
    }
}

/// The advice for the player to move.
pub fn advice(game: &Game) -> AdviceView {
    let findings = threats(game.position());
    let cells_of = |kind: FindingKind| {
        let of_kind = findings.iter().filter(|finding| finding.typed_kind() == kind);
        of_kind.fold(Cells::EMPTY, |cells, finding| cells | point(finding))
    };
    let kind = URGENCY.into_iter().find(|&kind| !cells_of(kind).is_empty());
    let cells = kind.map_or(Cells::EMPTY, cells_of);
    AdviceView {
        kind,
        cells: names(cells),
        columns: cells.iter().map(|cell| cell.column().number()).collect(),
        board: GameView::marked(game, threat_marks(game)),
    }
}

/// All the threats are shown at once, so each is cut down to the cells that it points at.
pub(crate) fn threat_marks(game: &Game) -> Vec<Mark> {
    let mut marks = Vec::new();
    for finding in threats(game.position()) {
        let drawn = finding.marks(game.position()).into_iter();
        for mark in drawn.filter(|mark| point(&finding).contains(mark.cell)) {
            // In a live game a stone to come would look like the preview of one's own.
            let is_stone = mark.kind == MarkKind::Ghost;
            marks.push(if is_stone { Mark::new(mark.cell, MarkKind::Focus, None) } else { mark });
        }
    }
    marks
}

/// The cells in which the mover should, or should not, play.
fn point(finding: &Finding) -> Cells {
    if let Finding::OpenThree { cell, .. } = *finding {
        cell.into()
    } else if let Finding::UnderThreat { cell, .. } = *finding {
        Cells::from(cell).below()
    } else {
        finding.cells()
    }
}
