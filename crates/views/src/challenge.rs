//! "Try to beat it": the learner takes the other side, and a proof or a plan answers each stone.

use samok_coach::{Finding, Goal, Mark, MarkKind, Marks, Planned, Proof, Reply, Rule};
use samok_rules::{Cell, Cells, Column, Game, Player, Position};
use serde::Deserialize;

use crate::game::{GameView, names};
use crate::reason::picture;

views! {
    /// Names a proof, by all that it takes to find it again, or holds a plan.
    #[derive(Deserialize)]
    pub struct Challenge {
        pub moves: String,
        /// The move that it begins with or punishes.
        pub first: Option<u8>,
        /// Whose it is, and whether it wins or only cannot lose.
        pub player: Player,
        pub wins: bool,
        pub plan: Option<ChallengePlan>,
    }

    /// The plan for the position after a challenge's first move.
    #[derive(Deserialize)]
    pub struct ChallengePlan {
        pub first: Option<u8>,
        pub take: Vec<String>,
        pub avoid: Vec<String>,
    }

    /// How a challenge stands.
    pub struct ChallengeView {
        pub board: GameView,
        /// The answer to the last stone, if there was one to answer.
        pub answer: Option<Answer>,
    }

    /// A move of the proof's or the plan's, and the name of the rule or the step that it followed.
    pub struct Answer {
        pub cell: String,
        pub rule: String,
    }
}

impl Challenge {
    /// For a proof on the board of `game`, unless that leaves the learner no move.
    pub(crate) fn to_proof(game: &Game, proof: &Proof) -> Option<Self> {
        let is_given = proof.is_reply() || game.status().turn() == Some(proof.player);
        let first = proof.stones.first().filter(|_| is_given).map(|stone| stone.cell.column());
        let opening_stones = usize::from(is_given) + usize::from(proof.is_reply());
        (game.columns().len() + opening_stones < Cells::ALL.len()).then(|| Self {
            moves: game.to_string(),
            first: first.map(Column::number),
            player: proof.player,
            wins: proof.wins(),
            plan: None,
        })
    }

    /// The same for a plan.
    pub fn to_plan(game: &Game, &Planned { plan, played, .. }: &Planned) -> Option<Self> {
        let mut opening = played.map(Cell::column).into_iter().chain(plan.first);
        opening.try_fold(game.position(), Position::after).ok()?.status().turn()?;
        Some(Self {
            moves: game.to_string(),
            first: played.map(|cell| cell.column().number()),
            player: plan.player,
            wins: plan.goal == Goal::Win,
            plan: Some(ChallengePlan {
                first: plan.first.map(Column::number),
                take: plan.marks.take().map(|cell| cell.to_string()).collect(),
                avoid: names(plan.marks.avoid()),
            }),
        })
    }

    /// The game after the learner's `tries` and the answers, unless there is no such proof or game.
    pub fn view(&self, tries: &[Column]) -> Option<ChallengeView> {
        let mut game: Game = self.moves.parse().ok()?;
        let (start, first) = (game.position(), self.first.and_then(Column::from_number));
        let Some(plan) = &self.plan else {
            let proof = Proof::find(start, first, self.player, self.wins)?;
            let stones = first.into_iter().chain(tries.iter().copied());
            let answer = play(&mut game, stones, |game| {
                let Reply { cell, rule } =
                    proof.reply(game.position(), game.moves().last()?.cell)?;
                Some((cell, rule.name()))
            })?;
            let finding = Finding::Proved(proof);
            let board = picture(&game, &finding, self.due_marks(&finding, start, game.position()));
            return Some(shown(&game, board, answer));
        };
        let cells =
            |names: &[String]| Vec::from_iter(names.iter().filter_map(|it| Cell::from_name(it)));
        let marks = Marks::new(cells(&plan.take), Cells::from_iter(cells(&plan.avoid)));
        first.map(|column| game.play(column)).transpose().ok()?;
        let opening = plan.first.and_then(Column::from_number).map(|column| game.play(column));
        let opening = opening.transpose().ok()?.map(|cell| (cell, Rule::Named.name()));
        let answer = play(&mut game, tries.iter().copied(), |game| {
            let choice = marks.choose(game)?;
            Some((choice.cells.first()?, choice.step.name()))
        })?;
        let board = GameView::marked(&game, marks.drawn(game.position()));
        Some(shown(&game, board, if tries.is_empty() { opening } else { answer }))
    }

    /// The stones to come are for the learner to find, and the cells to win in stay marked.
    fn due_marks(&self, proved: &Finding, start: Position, now: Position) -> Vec<Mark> {
        let due = |mut mark: Mark| {
            if mark.kind == MarkKind::Waiting && now.playable().contains(mark.cell) {
                mark.kind = MarkKind::Threat;
            }
            let is_threat = matches!(mark.kind, MarkKind::Threat | MarkKind::Waiting);
            let is_due = if is_threat && proved.lines().is_empty() {
                now.threats(self.player).contains(mark.cell)
            } else {
                mark.kind != MarkKind::Ghost && now.stone_at(mark.cell).is_none()
            };
            is_due.then_some(mark)
        };
        proved.marks(start).into_iter().filter_map(due).collect()
    }
}

/// A cell, and the name of the rule or the step that chose it.
type Chosen = Option<(Cell, &'static str)>;

/// Plays each stone and its answer, and gives the last answer. It fails if one cannot be played.
fn play(
    game: &mut Game,
    stones: impl Iterator<Item = Column>,
    answer: impl Fn(&Game) -> Chosen,
) -> Option<Chosen> {
    let mut last = None;
    for column in stones {
        game.play(column).ok()?;
        last = answer(game);
        last.map(|(cell, _)| game.play(cell.column())).transpose().ok()?;
    }
    Some(last)
}

fn shown(game: &Game, marked: GameView, answer: Chosen) -> ChallengeView {
    ChallengeView {
        board: if game.status().is_over() { GameView::of(game) } else { marked },
        answer: answer.map(|(cell, rule)| Answer { cell: cell.to_string(), rule: rule.to_owned() }),
    }
}
