//! The player of lessons. It needs no solver, so it answers every move at once.

use samok_coach::{Lesson, Marks};
use samok_rules::{Column, Game, Player, Position};
use samok_views::game::{GameView, columns, names};

use super::drawing::Layer;
use super::lessons;
use super::turn::{Aim, Ask, StepRemark, Turn};
use crate::routine::Pointer;

/// One screen of a lesson.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) moves: &'static str,
    /// By turn, and the last holds for the rest. With none, there is only something to look at.
    pub(super) aims: &'static [Aim],
    /// The opponent's columns. After them, the learner still gets to make a four that is forced.
    pub(super) replies: &'static str,
    pub(super) layers: &'static [Layer],
    /// It has no words of its own.
    pub(super) is_drill: bool,
}

views! {
    /// How a step stands.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum StepPhase {
        Look,
        Open,
        Replying,
        Wrong,
        Done,
    }

    /// A step as its page shows it.
    pub struct StepView {
        /// How many steps the lesson has.
        pub count: usize,
        pub is_drill: bool,
        pub phase: StepPhase,
        pub board: GameView,
        pub learner: Player,
        /// What the present turn asks for, and the cells that answer it.
        pub ask: Option<Ask>,
        pub right: Vec<String>,
        pub remark: Option<StepRemark>,
        /// The step of the routine that the last move followed or missed.
        pub pointer: Option<Pointer>,
    }
}

/// What a learner has done in one step.
#[derive(Clone, Copy, Debug)]
pub struct Stepping<'a> {
    /// The lesson's name.
    pub lesson: &'a str,
    /// The step, from 0.
    pub step: usize,
    /// The learner's own moves, as digits. Only the last can be wrong.
    pub played: &'a str,
    /// The reply to the last of them is on the board.
    pub replied: bool,
    /// The right move is drawn.
    pub helped: bool,
}

impl Step {
    fn turn(&self, number: usize, game: &Game) -> Option<Turn> {
        Turn::new(*self.aims.get(number).or(self.aims.last())?, game)
    }

    fn ask(&self, turn: Turn) -> Ask {
        let is_long = turn.ask() == Ask::Routine && !self.replies.is_empty();
        if is_long { Ask::PlayOut } else { turn.ask() }
    }

    fn reply(&self, number: usize, position: Position, learner: Player) -> Option<Column> {
        columns(self.replies).nth(number).or_else(|| {
            let (playable, threats) = (position.playable(), position.threats(learner));
            let cell = (playable & threats).first().or(playable.first())?;
            playable.safe_against(threats).is_empty().then_some(cell.column())
        })
    }

    /// The board, with the marks that are in force.
    fn marked(&self, game: &Game) -> GameView {
        let marks = self.aims.first().and_then(|aim| aim.marks()).unwrap_or(Marks::NONE);
        GameView::marked(game, marks.drawn(game.position()))
    }

    fn picture(&self, game: &Game) -> GameView {
        let mut board = self.marked(game);
        self.layers.iter().for_each(|layer| layer.draw(&mut board.scene, game));
        board
    }
}

impl Stepping<'_> {
    /// Judges the moves. There is no view of a step that does not exist, or of moves past its end.
    pub fn view(self) -> Option<StepView> {
        let lesson: Lesson = super::lessons().find(|lesson| lesson.name() == self.lesson)?;
        let steps = lessons::steps(lesson);
        let step = steps.get(self.step)?;
        let mut game: Game = step.moves.parse().ok()?;
        let learner = Player::ALL[game.columns().len() % 2];
        let view = |phase, board, turn: Option<Turn>, remark| StepView {
            count: steps.len(),
            is_drill: step.is_drill,
            phase,
            board,
            learner,
            ask: turn.map(|turn| step.ask(turn)),
            right: turn.map(|turn| names(turn.right())).unwrap_or_default(),
            remark,
            pointer: None,
        };
        let count = columns(self.played).count();
        for (number, column) in columns(self.played).enumerate() {
            let (turn, is_last) = (step.turn(number, &game)?, number + 1 == count);
            let cell = game.play(column).ok()?;
            if !turn.right().contains(cell) {
                let (said, board) = turn.refute(cell, &game);
                let wrong = view(StepPhase::Wrong, board, Some(turn), Some(said));
                let pointer = turn.guide.map(|guide| guide.missed(cell));
                return is_last.then_some(StepView { pointer, ..wrong });
            }
            let pointer = turn.guide.map(|guide| guide.told());
            let Some(reply) = step.reply(number, game.position(), learner) else {
                let (said, board) = turn.praise(cell, &game);
                let done = view(StepPhase::Done, board, None, Some(said));
                return is_last.then_some(StepView { pointer, ..done });
            };
            if is_last && !self.replied {
                let mut board = step.marked(&game);
                Layer::Threats.draw(&mut board.scene, &game);
                return Some(StepView { pointer, ..view(StepPhase::Replying, board, None, None) });
            }
            game.play(reply).ok()?;
        }
        let (turn, mut board) = (step.turn(count, &game), step.picture(&game));
        if let Some(cell) = turn.filter(|_| self.helped).and_then(Turn::answer) {
            board.scene.better(cell);
        }
        Some(view(
            if turn.is_some() { StepPhase::Open } else { StepPhase::Look },
            board,
            turn,
            None,
        ))
    }
}
