//! "Finish the win": the learner has the winning side, or a draw to hold, and a plan to do it by.

mod dealing;

use samok_coach::{Coach, Goal, Mark, MarkKind, Marks, Plan, Planned};
use samok_rules::{Cell, Column, Game, Player, Position};
use samok_solver::{Outcome, Query, Stopped};
use samok_views::challenge::Challenge;
use samok_views::game::{GameView, columns};
use samok_views::question::Question;
use samok_views::reason::Sequel;
use serde::Deserialize;

pub(crate) use self::dealing::WINS_PER_GRADE;
pub use self::dealing::{
    FinishGrade, FinishTask, FinishWish, Finished, Finisher, Shipped, shipped,
};
use crate::routine::{Guide, Pointer, Why};

views! {
    /// How much is shown, from the most.
    #[derive(Copy, PartialOrd, Ord, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Help {
        /// Each move, with its reason.
        Told,
        /// The marks, and a move that they and the routine would not give.
        Marks,
        None,
    }

    /// What a learner has done from one position.
    #[derive(Deserialize)]
    pub struct Finishing {
        pub moves: String,
        /// Both sides' stones since, as digits. Those from a slip or an illegal one on are ignored.
        pub played: String,
        pub help: Help,
        /// Without one, the learner has the winner's side and the coach finds a plan.
        pub plan: Option<GivenPlan>,
    }

    /// A plan with no first move that is in force from the start. Its marks are as they are displayed.
    #[derive(Deserialize)]
    pub struct GivenPlan {
        pub player: Player,
        pub goal: Goal,
        pub marks: String,
    }

    /// How it stands.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum FinishPhase {
        Open,
        Replying,
        Slipped,
        Done,
    }

    /// A position being finished, as its page shows it.
    pub struct FinishView {
        pub phase: FinishPhase,
        pub learner: Player,
        pub goal: Goal,
        pub board: GameView,
        pub has_plan: bool,
        /// The plan has been found just now, in the course of the game.
        pub is_new_plan: bool,
        /// The learner is to move, and their last move kept the goal but left the given plan.
        pub has_left_plan: bool,
        /// The move to play if the help tells it, or the step that a slip missed.
        pub pointer: Option<Pointer>,
        /// What else there is to say of that.
        pub asides: Vec<Pointer>,
        /// The four that the learner's last move overlooked, though it kept the win.
        pub overlooked: Option<Pointer>,
        pub slip: Option<FinishSlip>,
        /// Playing against the plan.
        pub sequel: Option<Sequel>,
    }

    /// A move that gave the goal away.
    pub struct FinishSlip {
        /// What is left for the learner.
        pub outcome: Outcome,
        /// The position before it, to come back.
        pub question: Question,
    }
}

/// A game in progress, with the plan that is in force.
struct Run<'a> {
    query: &'a Query<'a>,
    coach: &'a mut Coach,
    game: Game,
    learner: Player,
    goal: Goal,
    /// With the number of stones on the board that it was found for.
    plan: Option<(Plan, usize)>,
}

impl Finishing {
    /// Judges the moves. There is no view if they do not start from an unfinished game.
    pub fn view(&self, query: &Query, coach: &mut Coach) -> Result<Option<FinishView>, Stopped> {
        let Ok(game) = self.moves.parse::<Game>() else { return Ok(None) };
        let Some(mover) = game.status().turn() else { return Ok(None) };
        let start = game.columns().len();
        let (learner, goal) = match &self.plan {
            Some(given) => (given.player, given.goal),
            None => Goal::of(query.outcome(game.position())?)
                .map_or((mover.opponent(), Goal::Win), |goal| (mover, goal)),
        };
        let marks = self.plan.as_ref().and_then(|given| Marks::from_name(&given.marks));
        let plan = marks.map(|marks| (Plan { player: learner, goal, first: None, marks }, start));
        let mut run = Run { query, coach, game, learner, goal, plan };
        run.seek_plan()?;
        let (mut overlooked, mut left_at) = (None, None);
        for column in columns(&self.played) {
            let (before, guide) = (run.game.clone(), run.guide()?);
            let Ok(cell) = run.game.play(column) else { break };
            let Some(guide) = guide else { continue };
            overlooked = None;
            if guide.right().contains(cell) {
                continue;
            }
            let outcome = -query.outcome(run.game.position())?;
            if outcome < goal.into() {
                return run.slipped(&before, &guide, cell, outcome).map(Some);
            }
            overlooked = Some(guide.told()).filter(|told| told.why == Why::Four);
            left_at.get_or_insert(before.columns().len());
            run.plan = None;
        }
        let has_just_left = left_at.is_some_and(|ply| ply + 2 == run.game.columns().len());
        let has_left_plan = marks.is_some() && has_just_left;
        Ok(Some(FinishView { overlooked, has_left_plan, ..run.view(self.help, start)? }))
    }
}

impl Run<'_> {
    fn seek_plan(&mut self) -> Result<(), Stopped> {
        let position = self.game.position();
        if self.plan.is_none() {
            let plan = self.coach.plan(self.query, position)?;
            self.plan = plan.map(|plan| (plan, position.ply()));
        }
        Ok(())
    }

    /// What there is to do, if the learner is to move.
    fn guide(&mut self) -> Result<Option<Guide>, Stopped> {
        let position = self.game.position();
        if position.status().turn() != Some(self.learner) {
            return Ok(None);
        }
        self.seek_plan()?;
        let given = match self.plan {
            Some((plan, ply)) => plan.first.filter(|_| ply == position.ply()).zip(Some(Why::First)),
            None => self.query.best_move(position)?.zip(Some(Why::Unplanned)),
        };
        let guide = Guide::new(&self.game, self.marks());
        Ok(guide.map(|guide| given.map_or(guide, |(column, why)| guide.giving(column, why))))
    }

    fn marks(&self) -> Marks {
        self.plan.map_or(Marks::NONE, |(plan, _)| plan.marks)
    }

    fn shown(&self, phase: FinishPhase, has_marks: bool) -> FinishView {
        let marks = self.marks().drawn(self.game.position()).filter(|_| has_marks);
        FinishView {
            phase,
            learner: self.learner,
            goal: self.goal,
            board: GameView::marked(&self.game, marks),
            has_plan: self.plan.is_some(),
            is_new_plan: false,
            has_left_plan: false,
            pointer: None,
            asides: Vec::new(),
            overlooked: None,
            slip: None,
            sequel: None,
        }
    }

    fn view(mut self, help: Help, start: usize) -> Result<FinishView, Stopped> {
        if self.game.status().is_over() {
            return Ok(self.shown(FinishPhase::Done, false));
        }
        let Some(guide) = self.guide()? else {
            return Ok(self.shown(FinishPhase::Replying, help != Help::None));
        };
        let mut view = self.shown(FinishPhase::Open, help != Help::None);
        if help == Help::Told || help == Help::Marks && guide.is_given() {
            guide.draw_told(&mut view.board.scene);
            (view.pointer, view.asides) = (Some(guide.told()), guide.asides());
        }
        let ply = self.game.columns().len();
        if let Some((plan, found_at)) = self.plan.filter(|_| help != Help::None) {
            view.is_new_plan = found_at == ply && ply > start + 1;
            let planned = Planned { plan, played: None, is_missed: false };
            let challenge = Challenge::to_plan(&self.game.truncated(found_at), &planned);
            view.sequel = challenge.map(|challenge| Sequel::Challenge { challenge });
        }
        Ok(view)
    }

    /// The game ends with the slip, in `cell`.
    fn slipped(
        &self,
        before: &Game,
        guide: &Guide,
        cell: Cell,
        outcome: Outcome,
    ) -> Result<FinishView, Stopped> {
        let accepted = keeping(self.query, before.position(), self.goal)?;
        let question = Question::to_finish(before, self.goal, accepted);
        let mut view = self.shown(FinishPhase::Slipped, true);
        view.asides.extend(guide.misled(cell));
        if !guide.draw_missed(&mut view.board.scene, cell)
            && let Some(column) = self.query.best_move(self.game.position())?
            && let Ok(answer) = self.game.position().landing(column)
        {
            view.board.scene.mark(Mark::new(
                answer,
                MarkKind::Ghost,
                Some(self.learner.opponent()),
            ));
            view.asides.push(Pointer::new(Why::Punishes, answer.into()));
        }
        let (pointer, slip) = (Some(guide.missed(cell)), Some(FinishSlip { outcome, question }));
        Ok(FinishView { pointer, slip, ..view })
    }
}

fn keeping(query: &Query, position: Position, goal: Goal) -> Result<Vec<Column>, Stopped> {
    let scores = query.columns(position)?.iter();
    Ok(scores
        .filter(|(_, score)| score.outcome() >= goal.into())
        .map(|(column, _)| column)
        .collect())
}
