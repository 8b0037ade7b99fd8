//! Learning a repertoire: what to play next, and what each deed does to a line and to the progress.

use samok_coach::{Goal, Marks};
use samok_rules::{Column, Game, Player};
use samok_views::game::{GameView, columns};
use serde::Deserialize;

use super::studies::Memory;
use super::{Entry, MoveReason, Repertoire, Stage, Studied, Studies, after, mirrored};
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

    /// What happens in a training.
    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Deed {
        /// Either side plays a column. It takes the place of a move that left the line.
        Play(u8),
        /// The learner asks to be shown the entry, or slips in its plan.
        Forget,
        /// The learner has played the plan to its end.
        Finish,
    }

    /// The training after a deed, and what to store.
    pub struct TrainingStep {
        pub training: Training,
        pub studied: Option<Studied>,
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
        /// The id of the line's chapter.
        pub chapter: Option<String>,
        /// The move that is shown, or the line's reply.
        pub column: Option<u8>,
        pub reason: Option<MoveReason>,
        pub plan: Option<GivenPlan>,
        /// How much help the plan is finished with.
        pub help: Help,
    }
}

impl Training {
    fn of_line(line: &Game) -> Self {
        Self {
            kind: TrainingKind::Line,
            line: line.to_string(),
            played: String::new(),
            is_told: false,
        }
    }
}

impl Repertoire {
    /// A position that is due, if there is one.
    pub fn next_due(&self, studies: &Studies) -> Option<Training> {
        let memory = self.memory(studies);
        // By their moves read backwards, so that the order of a line gives no answer away.
        let backwards = |studied: &Studied| studied.moves.bytes().rev().collect::<Vec<_>>();
        let (number, due) = memory.due().min_by_key(|(_, studied)| backwards(studied))?;
        let game: Game = due.moves.parse().ok()?;
        if memory.is_new(number) {
            return self.line_through(studies, &game);
        }
        // Every other time it is turned round, as it may be in a game.
        let game = if due.streak % 2 == 1 { mirrored(&game) } else { game };
        let line = Training::of_line(&self.answered(&game)?.0);
        Some(Training { kind: TrainingKind::Review, played: game.to_string(), ..line })
    }

    /// The line to the first entry that was added, or else is new, or else is not yet recalled.
    /// A `chapter` that the repertoire does not have counts as none.
    pub fn next_line(&self, studies: &Studies, chapter: Option<&str>) -> Option<Training> {
        let (memory, chapter) = (self.memory(studies), chapter.and_then(|id| self.chapter(id)));
        let reached = self.walk(chapter, |_| false).reached;
        let first = |stage| {
            reached.iter().filter(|it| memory.stage(it.number) == stage).min_by_key(|it| it.number)
        };
        let wanted = [Some(Stage::Added), None, Some(Stage::Shown)].into_iter().find_map(first)?;
        let is_wanted = |number| memory.stage(number) == memory.stage(wanted.number);
        Some(Training::of_line(&self.line(&wanted.game, chapter, is_wanted)?))
    }

    /// The likeliest line that begins with a game, if that keeps to the repertoire up to an entry.
    pub fn line_through(&self, studies: &Studies, game: &Game) -> Option<Training> {
        let memory = self.memory(studies);
        let mut own = game.moves().filter(|played| played.player == self.side());
        let keeps_to_it = own.all(|played| {
            let entry = self.entry(played.before);
            entry.is_some_and(|it| it.is_answered_by(played.after) && it.marks().is_none())
        });
        // Another order of moves, as in a record of the first release, gives way to the entry's own.
        let from = if keeps_to_it { game.clone() } else { self.entry(game.position())?.question() };
        Some(Training::of_line(&self.line(&from, None, |number| memory.is_new(number))?))
    }

    /// The entry that the learner is to answer, or has just answered.
    fn present(&self, game: &Game) -> Option<(usize, Entry)> {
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
        let mut view = TrainingView {
            phase: TrainingPhase::Replying,
            board: GameView::of(&game),
            learner: self.side(),
            goal: Goal::Win,
            chapter: self.chapter_of(&training.line.parse().ok()?).map(str::to_owned),
            column: None,
            reason: None,
            plan: None,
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

    /// What a deed does, unless it cannot be done.
    pub fn act(&self, training: &Training, studies: &Studies, deed: Deed) -> Option<TrainingStep> {
        let (game, memory) = (training.played.parse::<Game>().ok()?, self.memory(studies));
        let (mut next, present) = (training.clone(), self.present(&game));
        let missed = |number| Some(memory.begun(number, Stage::Shown));
        let studied = match (deed, present) {
            (Deed::Play(column), present) => {
                let is_off = |(_, entry): &(_, Entry)| !entry.is_answered_by(game.position());
                let is_off = game.status().turn() != Some(self.side())
                    && present.as_ref().is_some_and(is_off);
                let game = game.truncated(game.columns().len() - usize::from(is_off));
                let longer = after(&game, Column::from_number(column)?)?;
                next.played = longer.to_string();
                match present.filter(|_| game.status().turn() == Some(self.side())) {
                    Some((number, entry)) => next.judge(&longer, &memory, number, &entry),
                    None => {
                        next.is_told = false;
                        None
                    }
                }
            }
            (Deed::Forget, Some((number, _))) => {
                next.is_told = true;
                missed(number)
            }
            (Deed::Finish, Some((number, _))) if !training.is_told => memory.recalled(number),
            (Deed::Forget | Deed::Finish, _) => None,
        };
        let studied = studied.filter(|_| training.kind != TrainingKind::Summit);
        Some(TrainingStep { training: next, studied })
    }
}

impl Training {
    /// Takes in the learner's move, which ends `game`, and gives what to store for it.
    fn judge(
        &mut self,
        game: &Game,
        memory: &Memory,
        number: usize,
        entry: &Entry,
    ) -> Option<Studied> {
        let shown = Some(memory.begun(number, Stage::Shown));
        if !entry.is_answered_by(game.position()) {
            let is_wrong = !entry.keeping.contains(game.moves().last()?.cell);
            self.is_told |= is_wrong;
            return shown.filter(|_| is_wrong);
        }
        // In a position that is its own mirror image, the line follows the learner to either side.
        let line: Game = self.line.parse().ok()?;
        if line.truncated(game.columns().len()).position() != game.position() {
            self.line = mirrored(&line).to_string();
        }
        if self.is_told || memory.is_new(number) {
            self.is_told = true;
            return shown.filter(|_| memory.is_new(number));
        }
        match entry.marks().filter(|marks| !marks.is_empty()) {
            None => memory.recalled(number),
            // Its marks are still to be recalled.
            Some(_) if memory.has_seen_marks(number) => None,
            Some(_) => {
                self.is_told = true;
                Some(memory.renewed(number))
            }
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
        Self { phase: TrainingPhase::Plan, board, plan: Some(plan), ..self }
    }
}
