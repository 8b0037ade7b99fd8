//! A line in training, and how its page shows it.

use samok_coach::{Goal, Marks};
use samok_rules::{Column, Game, Player};
use samok_views::game::{GameView, columns};
use serde::Deserialize;

use super::studies::Memory;
use super::{Entry, MoveReason, Repertoire, Studies};
use crate::finish::{GivenPlan, Help};

/// Until so many plans are learnt, each move of a new one is told.
const PLANS_TOLD: usize = 3;

views! {
    /// What is being played.
    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum TrainingKind {
        /// From the empty board to a plan.
        Line,
        /// One position that is due.
        Review,
        /// A whole game with every move shown. The caller chooses the replies, and nothing is stored.
        Summit,
    }

    /// A line to play, and the moves that are on the board. Only the last may leave the line.
    #[derive(Deserialize)]
    pub struct Training {
        pub kind: TrainingKind,
        pub line: String,
        pub played: String,
        /// The present entry has been shown, so it cannot be recalled unaided.
        pub is_told: bool,
    }

    /// How a line stands.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum TrainingPhase {
        /// The move is shown.
        Teach,
        Ask,
        Replying,
        /// The last move keeps the result too, but is not the one to remember.
        Other,
        Wrong,
        /// The moves are over, and the win is still to be finished.
        Plan,
        /// A review has been answered.
        Done,
    }

    /// A line as its page shows it.
    pub struct TrainingView {
        pub phase: TrainingPhase,
        pub board: GameView,
        pub learner: Player,
        pub goal: Goal,
        /// The id of its chapter, if it is a line.
        pub chapter: Option<String>,
        /// The move that is shown, or the line's reply.
        pub column: Option<u8>,
        pub reason: Option<MoveReason>,
        pub plan: Option<GivenPlan>,
        /// Whether the plan is more than the routine. Its marks may be hidden.
        pub has_marks: bool,
        /// How much help the plan is finished with.
        pub help: Help,
    }
}

impl Repertoire {
    /// The entry that the learner is to answer, or has just answered.
    pub(super) fn present(&self, game: &Game) -> Option<(usize, Entry)> {
        let last = game.moves().last().filter(|last| last.player == self.side());
        let position = last.map_or(game.position(), |last| last.before);
        self.number(position).zip(self.entry(position))
    }

    /// How a training stands, unless it is not one of this repertoire.
    pub fn train(&self, training: &Training, studies: &Studies) -> Option<TrainingView> {
        let (game, memory) = (training.played.parse::<Game>().ok()?, self.memory(studies));
        let is_own_turn = game.status().turn()? == self.side();
        let is_summit = training.kind == TrainingKind::Summit;
        let reply = columns(&training.line).nth(game.columns().len()).map(Column::number);
        let chapter = match training.kind {
            TrainingKind::Line => Some(self.chapter_of(&training.line.parse().ok()?)?),
            TrainingKind::Review | TrainingKind::Summit => None,
        };
        let mut view = TrainingView {
            phase: TrainingPhase::Replying,
            board: GameView::of(&game),
            learner: self.side(),
            goal: Goal::Win,
            chapter: chapter.map(str::to_owned),
            column: None,
            reason: None,
            plan: None,
            has_marks: false,
            help: self.help(training, &memory),
        };
        let Some((number, entry)) = self.present(&game) else {
            return match (is_own_turn, game.columns()) {
                (true, _) if is_summit => Some(view.with_plan(&game, Marks::NONE)),
                (false, []) => Some(TrainingView { column: Some(reply?), ..view }),
                _ => None,
            };
        };
        let is_told = is_summit || training.is_told || memory.is_new(number);
        view.goal = entry.goal;
        if is_own_turn {
            let phase = if is_told { TrainingPhase::Teach } else { TrainingPhase::Ask };
            return Some(view.turn(phase, is_told.then_some(&entry)));
        }
        if !entry.is_answered_by(game.position()) {
            return Some(if entry.keeping.contains(game.moves().last()?.cell) {
                view.turn(TrainingPhase::Other, is_told.then_some(&entry))
            } else {
                view.turn(TrainingPhase::Wrong, Some(&entry))
            });
        }
        let entry = entry.leading_to(game.position());
        match entry.marks() {
            Some(marks) if training.kind != TrainingKind::Review || !marks.is_empty() => {
                return Some(view.with_plan(&game, marks));
            }
            _ if training.kind == TrainingKind::Review => {
                (view.phase, view.reason) =
                    (TrainingPhase::Done, Some(entry.explain(&mut view.board.scene)));
            }
            _ if is_summit => {}
            _ => view.column = Some(reply?),
        }
        Some(view)
    }

    fn help(&self, training: &Training, memory: &Memory) -> Help {
        let entries = self.entries().iter().enumerate();
        let plans =
            entries.filter(|&(number, it)| it.marks().is_some() && memory.is_learnt(number));
        let is_beginner = plans.count() < PLANS_TOLD;
        match training.kind {
            TrainingKind::Summit => Help::Told,
            TrainingKind::Line | TrainingKind::Review if !training.is_told => Help::None,
            TrainingKind::Line | TrainingKind::Review if is_beginner => Help::Told,
            TrainingKind::Line | TrainingKind::Review => Help::Marks,
        }
    }
}

impl TrainingView {
    /// At a turn of the learner's, with the entry that is shown there.
    fn turn(mut self, phase: TrainingPhase, shown: Option<&Entry>) -> Self {
        if let Some(entry) = shown {
            let cell = entry.answer().cell;
            self.board.scene.better(cell);
            self.column = Some(cell.column().number());
            // The reason is of the board before the move, so another stone could make it false.
            self.reason =
                (phase == TrainingPhase::Teach).then(|| entry.explain(&mut self.board.scene));
        }
        Self { phase, ..self }
    }

    fn with_plan(self, game: &Game, marks: Marks) -> Self {
        let drawn = marks.drawn(game.position()).filter(|_| self.help != Help::None);
        let plan = GivenPlan { player: self.learner, goal: self.goal, marks: marks.to_string() };
        let board = GameView::marked(game, drawn);
        let has_marks = !marks.is_empty();
        Self { phase: TrainingPhase::Plan, board, plan: Some(plan), has_marks, ..self }
    }
}
