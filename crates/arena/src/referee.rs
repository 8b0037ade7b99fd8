//! Playing a match out, and judging each of the agent's moves.

use std::time::Duration;

use samok_bots::Level;
use samok_coach::{Lesson, review_move};
use samok_rules::{Column, Game, Player};
use samok_solver::{Outcome, Solver};

use crate::no_score::NoScore;
use crate::sampler::level_move;
use crate::schedule::{Fixture, Schedule};
use crate::step::{self, Step};

/// A strike is a timeout, or any fault before the agent's first move. After this many, the agent
/// is asked nothing more. Otherwise one that always hangs would take hours to measure.
pub(crate) const MOST_STRIKES: usize = 3;
/// The strikes are forgiven when the agent finishes a game, or answers this many test positions in a row.
const GOOD_RUN: usize = 8;

/// Why an agent made no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It did not answer within this time.
    Timeout(Duration),
    /// It did not start and answer within this time.
    SlowStart(Duration),
    /// It died, for this reason.
    Crash(String),
    /// It answered this, which is no column.
    NotAColumn(String),
    /// It chose a full column.
    FullColumn(Column),
}

/// All that happened in a match.
pub struct Record {
    pub(crate) schedule: Schedule,
    pub(crate) games: Vec<PlayedGame>,
    /// The answers to the test positions.
    pub(crate) answers: Vec<Turn>,
    step: Step,
}

impl Record {
    /// Whether the agent's last answers are proved to be for the questions that it was asked.
    pub fn is_in_step(&self) -> bool {
        self.step == Step::Kept
    }
}

pub(crate) struct PlayedGame {
    pub(crate) level: Level,
    pub(crate) agent: Player,
    /// How many of its stones were set up.
    pub(crate) start: usize,
    pub(crate) game: Game,
    /// For the agent.
    pub(crate) result: Outcome,
    /// The agent's turns. A game that it was not asked to play has none.
    pub(crate) turns: Vec<Turn>,
}

/// One question to the agent, and what came of it.
pub(crate) struct Turn {
    pub(crate) asked: Game,
    pub(crate) answer: Result<JudgedMove, Fault>,
}

pub(crate) struct JudgedMove {
    pub(crate) column: Column,
    pub(crate) keeps_result: bool,
    pub(crate) slip: Option<Slip>,
}

pub(crate) struct Slip {
    /// None if it lies deeper than the common habits.
    pub(crate) habit: Option<Lesson>,
    /// The columns that would have been no slip, the one to show first.
    pub(crate) better: Vec<Column>,
    /// The thousandths of chances that it cost.
    pub(crate) cost: u16,
}

impl Turn {
    pub(crate) fn keeps_result(&self) -> bool {
        self.answer.as_ref().is_ok_and(|judged| judged.keeps_result)
    }

    pub(crate) fn slip(&self) -> Option<&Slip> {
        self.answer.as_ref().ok()?.slip.as_ref()
    }
}

/// Plays the games and then asks the test positions. `on_task` is called after each.
/// A few last questions, which are not scored, show whether the agent is in step.
///
/// `agent` gives a column or its [`Fault`]. An `E` from either callback ends the match.
pub fn play<E>(
    schedule: &Schedule,
    solver: &Solver,
    agent: impl FnMut(&Game) -> Result<Result<Column, Fault>, E>,
    mut on_task: impl FnMut() -> Result<(), E>,
) -> Result<Result<Record, NoScore>, E> {
    let mut referee = Referee { solver, agent, strikes: 0, has_answered: false };
    let (mut games, mut answers) = (Vec::new(), Vec::new());
    for fixture in schedule.fixtures(solver) {
        games.push(referee.play_game(fixture)?);
        on_task()?;
    }
    for position in schedule.test_positions(solver) {
        if referee.has_given_up() {
            break;
        }
        answers.push(referee.ask(position)?);
        let latest = answers.last_chunk::<GOOD_RUN>();
        if latest.is_some_and(|turns| turns.iter().all(|turn| turn.answer.is_ok())) {
            referee.strikes = 0;
        }
        on_task()?;
    }
    let turns = games.iter().flat_map(|played| &played.turns).chain(&answers);
    let faults: Option<Vec<_>> = turns.map(|turn| turn.answer.as_ref().err()).collect();
    if let Some(&[.., fault]) = faults.as_deref() {
        return Ok(Err(NoScore::NeverAnswered(fault.clone())));
    }
    Ok(match referee.step()? {
        Step::Behind => Err(NoScore::Behind),
        step => Ok(Record { schedule: schedule.clone(), games, answers, step }),
    })
}

struct Referee<'a, A> {
    solver: &'a Solver,
    agent: A,
    strikes: usize,
    has_answered: bool,
}

impl<E, A: FnMut(&Game) -> Result<Result<Column, Fault>, E>> Referee<'_, A> {
    fn has_given_up(&self) -> bool {
        self.strikes >= MOST_STRIKES
    }

    fn step(&mut self) -> Result<Step, E> {
        if self.has_given_up() {
            return Ok(Step::Unknown);
        }
        step::probe(|game| (self.agent)(game).map(Result::ok))
    }

    fn play_game(
        &mut self,
        Fixture { level, start, agent, seed }: Fixture,
    ) -> Result<PlayedGame, E> {
        let (mut game, start) = (start.clone(), start.columns().len());
        let mut turns = Vec::new();
        while let Some(mover) = game.status().turn().filter(|_| !self.has_given_up()) {
            let column = if mover == agent {
                let turn = self.ask(game.clone())?;
                let column = turn.answer.as_ref().ok().map(|judged| judged.column);
                turns.push(turn);
                column
            } else {
                level_move(self.solver, &game, level, seed)
            };
            let Some(column) = column else { break };
            game.play(column).expect("the column is legal");
        }
        let is_whole = game.status().is_over();
        if is_whole {
            self.strikes = 0;
        }
        let result = match game.status().winner() {
            Some(winner) if winner == agent => Outcome::Win,
            None if is_whole => Outcome::Draw,
            _ => Outcome::Loss,
        };
        Ok(PlayedGame { level, agent, start, game, result, turns })
    }

    fn ask(&mut self, asked: Game) -> Result<Turn, E> {
        let answer = (self.agent)(&asked)?;
        // One that has worked may only have met a position that it cannot handle.
        let is_strike = match answer {
            Err(Fault::Timeout(_) | Fault::SlowStart(_)) => true,
            Err(_) => !self.has_answered,
            Ok(_) => false,
        };
        self.strikes += usize::from(is_strike);
        self.has_answered |= answer.is_ok();
        Ok(Turn { answer: answer.and_then(|column| self.judge(&asked, column)), asked })
    }

    fn judge(&self, asked: &Game, column: Column) -> Result<JudgedMove, Fault> {
        let mut game = asked.clone();
        game.play(column).map_err(|_| Fault::FullColumn(column))?;
        let played = game.moves().last().expect("a move was just played");
        let query = self.solver.query();
        let judged = review_move(&query, played).expect("the query has no limit");
        let better = judged.alternatives(&query, played.before).expect("the query has no limit");
        let slip = judged.is_slip().then(|| Slip {
            habit: judged.habit(),
            better: better.into_iter().map(|cell| cell.column()).collect(),
            cost: judged.cost,
        });
        Ok(JudgedMove { column, keeps_result: judged.after == judged.before, slip })
    }
}
