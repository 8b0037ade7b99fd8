//! One of the coach's findings as every page shows it: words, a picture, and a way to follow it up.

use samok_coach::{Finding, FindingKind, Grade, Lesson, Mark, MarkKind};
use samok_rules::{Cell, Cells, Game};
use samok_text::say::{self, Setting};

use crate::challenge::Challenge;
use crate::game::GameView;

views! {
    /// A sentence or two, with the board that shows them.
    pub struct Reason {
        pub kind: FindingKind,
        pub grade: Grade,
        pub text: String,
        pub lesson: Option<Lesson>,
        pub board: GameView,
        /// It is about a move that was not played, so the board is the one before the move that was.
        pub is_instead: bool,
        pub sequel: Option<Sequel>,
    }

    /// What a learner can do on the board to understand a reason.
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Sequel {
        /// Play against its proof or its plan.
        Challenge { challenge: Challenge },
        /// Step through best play: a board for each stone but the last, and then the reason there.
        Walk { steps: Vec<GameView>, then: Box<Reason> },
    }
}

impl Reason {
    /// A finding about the setting's position, or about a move from it that is yet to be played.
    pub(crate) fn new(finding: &Finding, setting: Setting) -> Self {
        let game = setting.game;
        // Best play up to a reason teaches what that reason does.
        let taught =
            if let Finding::FurtherOn(further) = finding { &further.reason } else { finding };
        Self {
            kind: finding.kind(),
            grade: finding.grade(),
            text: say::finding(finding, setting),
            lesson: taught.lesson(),
            board: picture(game, finding, finding.marks(game.position())),
            is_instead: finding.is_missed(),
            sequel: sequel(finding, setting),
        }
    }

    /// A finding about the last move of `game`, which is on the board or else crossed out.
    /// The setting is that before the move.
    pub(crate) fn of_last_move(game: &Game, finding: &Finding, setting: Setting) -> Self {
        let played = game.moves().last().expect("there is a move to speak of");
        let mut reason = Self::new(finding, setting);
        if reason.is_instead {
            reason.board.scene.mark(Mark::new(played.cell, MarkKind::Danger, None));
        } else {
            let marks = finding.marks(played.before).into_iter();
            reason.board = picture(game, finding, marks.map(|mark| after_move(mark, played.cell)));
        }
        reason
    }
}

/// A finding's lines with these marks. A line says more than rings round its cells would.
pub(crate) fn picture(
    game: &Game,
    finding: &Finding,
    marks: impl IntoIterator<Item = Mark>,
) -> GameView {
    let lines = finding.lines();
    let crossed = lines.iter().fold(Cells::EMPTY, |cells, line| cells | line.cells());
    let is_ring = |mark: &Mark| mark.kind == MarkKind::Focus && mark.label.is_none();
    let marks = marks.into_iter().filter(|mark| !(is_ring(mark) && crossed.contains(mark.cell)));
    let mut view = GameView::marked(game, marks);
    if let Some(player) = finding.player() {
        lines.into_iter().for_each(|line| view.scene.line(line, player));
    }
    view
}

fn sequel(finding: &Finding, Setting { game, language, .. }: Setting) -> Option<Sequel> {
    let Finding::FurtherOn(further) = finding else {
        let challenge = if let Finding::Planned(planned) = finding {
            Challenge::to_plan(game, planned)
        } else {
            Challenge::to_proof(game, finding.proof()?)
        };
        return challenge.map(|challenge| Sequel::Challenge { challenge });
    };
    let (mut reached, mut steps) = (game.clone(), Vec::new());
    for stone in &further.stones {
        reached.play(stone.cell.column()).ok()?;
        steps.push(GameView::of(&reached));
    }
    steps.pop();
    let then = Reason::new(&further.reason, Setting::new(&reached, language));
    Some(Sequel::Walk { steps, then: Box::new(then) })
}

/// The coach marks the position before a move. This is the same mark once the stone is there.
fn after_move(mut mark: Mark, played: Cell) -> Mark {
    if mark.cell == played {
        (mark.kind, mark.player) = (MarkKind::Focus, None);
    } else if Some(mark.cell) == played.above() && mark.kind == MarkKind::Waiting {
        mark.kind = MarkKind::Threat;
    }
    mark
}
