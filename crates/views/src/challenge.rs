//! "Try to beat it": the learner takes the losing side, and a proof answers each stone.

use samok_coach::{Finding, MarkKind, Proof, Reply};
use samok_rules::{Cells, Column, Game, Player};
use serde::Deserialize;

use crate::game::GameView;
use crate::reason::picture;

views! {
    /// Names a proof, by all that it takes to find it again.
    #[derive(Deserialize)]
    pub struct Challenge {
        pub moves: String,
        /// The move that the proof begins with or punishes.
        pub first: Option<u8>,
        /// Whose proof it is, and whether it wins or only cannot lose.
        pub player: Player,
        pub wins: bool,
    }

    /// How a challenge stands.
    pub struct ChallengeView {
        pub board: GameView,
        /// The proof's answer to the last stone, if there was one to answer.
        pub answer: Option<Answer>,
    }

    /// A move of the proof's, and the name of the rule that it followed.
    pub struct Answer {
        pub cell: String,
        pub rule: String,
    }
}

impl Challenge {
    /// For a proof on the board of `game`, unless that leaves the learner no move.
    pub(crate) fn to(game: &Game, proof: &Proof) -> Option<Self> {
        let is_given = proof.is_reply() || game.status().turn() == Some(proof.player);
        let first = proof.stones.first().filter(|_| is_given).map(|stone| stone.cell.column());
        let opening_stones = usize::from(is_given) + usize::from(proof.is_reply());
        (game.columns().len() + opening_stones < Cells::ALL.len()).then(|| Self {
            moves: game.to_string(),
            first: first.map(Column::number),
            player: proof.player,
            wins: proof.wins(),
        })
    }

    /// The game after the learner's `tries` and the answers, unless there is no such proof or game.
    pub fn view(&self, tries: &[Column]) -> Option<ChallengeView> {
        let mut game: Game = self.moves.parse().ok()?;
        let (start, first) = (game.position(), self.first.and_then(Column::from_number));
        let proof = Proof::find(start, first, self.player, self.wins)?;
        let mut answer = None;
        for column in first.into_iter().chain(tries.iter().copied()) {
            let stone = game.position().landing(column).ok()?;
            game.play(column).ok()?;
            answer = proof.reply(game.position(), stone);
            if let Some(Reply { cell, .. }) = answer {
                game.play(cell.column()).ok()?;
            }
        }
        // The stones to come are for the learner to find, and the cells to win in stay marked.
        let (finding, now) = (Finding::Proved(proof), game.position());
        let marks = finding.marks(start).into_iter().filter_map(|mut mark| {
            if mark.kind == MarkKind::Waiting && now.playable().contains(mark.cell) {
                mark.kind = MarkKind::Threat;
            }
            let is_threat = matches!(mark.kind, MarkKind::Threat | MarkKind::Waiting);
            let is_due = if is_threat && finding.lines().is_empty() {
                now.threats(self.player).contains(mark.cell)
            } else {
                mark.kind != MarkKind::Ghost && now.stone_at(mark.cell).is_none()
            };
            is_due.then_some(mark)
        });
        let is_over = game.status().is_over();
        Some(ChallengeView {
            board: if is_over { GameView::of(&game) } else { picture(&game, &finding, marks) },
            answer: answer.map(|Reply { cell, rule, .. }| Answer {
                cell: cell.to_string(),
                rule: rule.name().to_owned(),
            }),
        })
    }
}
