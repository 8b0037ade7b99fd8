//! The game page's coach: what anyone could see on the board, with no solver.

use samok_coach::{Finding, FindingKind, Mark, MarkKind, forks, threats};
use samok_rules::{Cells, Game};

use crate::game::{GameView, names};

views! {
    /// What the coach can say, the most urgent first. A fork forces four with the move after.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum AdviceKind {
        WinNow,
        DoubleThreat,
        MustBlock,
        /// The mover has a fork.
        Fork,
        /// Every move allows four or a fork.
        NoDefence,
        /// The opponent threatens a fork, of the commonest sort or of another.
        OpenThree,
        ForkThreat,
        UnderThreat,
        /// Some moves give the opponent a fork.
        AllowsFork,
        WaitingThreat,
        Calm,
    }

    /// Every threat on the board, and the most urgent thing to say.
    pub struct AdviceView {
        pub kind: AdviceKind,
        /// The cells that the sentence names, and their columns.
        pub cells: Vec<String>,
        pub columns: Vec<u8>,
        /// The cells in which the mover allows neither four nor a fork.
        pub stops: Vec<String>,
        pub board: GameView,
    }
}

/// The advice for the player to move.
pub fn advice(game: &Game) -> AdviceView {
    use AdviceKind::*;
    let position = game.position();
    let (findings, forks) = (threats(position), forks(position));
    let found = |kind: FindingKind| {
        let of_kind = findings.iter().filter(|finding| finding.kind() == kind);
        of_kind.fold(Cells::EMPTY, |cells, finding| cells | point(finding))
    };
    let under = found(FindingKind::UnderThreat);
    let allowing = position.playable() - forks.holding - under;
    let only_if = |holds: bool, cells: Cells| if holds { cells } else { Cells::EMPTY };
    let is_open_three = findings.iter().any(|it| it.kind() == FindingKind::OpenThree);
    let candidates = [
        (WinNow, found(FindingKind::WinNow)),
        (DoubleThreat, found(FindingKind::DoubleThreat)),
        (MustBlock, found(FindingKind::MustBlock)),
        (Fork, forks.own),
        (NoDefence, only_if(forks.holding.is_empty(), allowing)),
        (OpenThree, only_if(is_open_three, forks.threatened)),
        (ForkThreat, only_if(!allowing.is_empty(), forks.threatened)),
        (UnderThreat, under),
        (AllowsFork, allowing),
        (WaitingThreat, found(FindingKind::WaitingThreat)),
    ];
    let (kind, cells) =
        candidates.into_iter().find(|(_, cells)| !cells.is_empty()).unwrap_or((Calm, Cells::EMPTY));
    let pointed = match kind {
        Fork | OpenThree | ForkThreat => Some(MarkKind::Focus),
        AllowsFork => Some(MarkKind::Danger),
        WinNow | DoubleThreat | MustBlock | NoDefence | UnderThreat | WaitingThreat | Calm => None,
    };
    let pointed =
        pointed.into_iter().flat_map(|kind| cells.iter().map(move |it| Mark::new(it, kind, None)));
    AdviceView {
        kind,
        cells: names(cells),
        columns: cells.iter().map(|cell| cell.column().number()).collect(),
        stops: names(forks.holding),
        board: GameView::marked(game, threat_marks(game).into_iter().chain(pointed)),
    }
}

/// The marks of all the threats on the board. To keep it readable, each marks only its main cells.
pub fn threat_marks(game: &Game) -> Vec<Mark> {
    let mut marks = Vec::new();
    for finding in threats(game.position()) {
        let drawn = finding.marks(game.position()).into_iter();
        marks.extend(drawn.filter(|mark| point(&finding).contains(mark.cell)));
    }
    marks
}

/// The cells in which the mover should, or should not, play. An open three has forks to point at.
fn point(finding: &Finding) -> Cells {
    if let Finding::OpenThree { .. } = *finding {
        Cells::EMPTY
    } else if let Finding::UnderThreat { cell, .. } = *finding {
        Cells::from(cell).below()
    } else {
        finding.cells()
    }
}
