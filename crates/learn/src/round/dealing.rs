//! Choosing the parts of a round.

use std::cmp::Reverse;

use samok_coach::Lesson;
use samok_puzzles::{PuzzleSet, Theme};
use samok_views::record::GameRecord;

use super::{DayRound, Part, Task};
use crate::course;
use crate::finish::WINS_PER_GRADE;
use crate::habits::Reviewed;
use crate::progress::Diary;
use crate::slips::{own_sides, slips};

/// The rest of a backlog waits for another day.
const MOST_DUE: usize = 5;
const DRILL_PUZZLES: u8 = 3;
/// So many of the latest games are searched for slips, and the coach goes through so many of them.
const LATEST_GAMES: usize = 5;
const REVIEWED_GAMES: usize = 3;
/// Until this level is beaten, games turn on slips of one move, and a win is finished in one.
const PAST_BASICS: u8 = 2;
/// A slip may lead to one of so many lessons ahead. Any later one builds on too much.
const LESSONS_IN_REACH: usize = 5;
const ONE_MOVE_SLIPS: [Lesson; 4] =
    [Lesson::MissedWin, Lesson::LateBlock, Lesson::MissedDiagonal, Lesson::PlayingUnder];

impl Diary {
    /// The games that the coach should go through before a round is dealt, the latest first.
    pub fn to_review(&self) -> Vec<GameRecord> {
        let is_lost = |game: &&GameRecord| {
            game.end.winner().is_some_and(|winner| own_sides(game).any(|side| side != winner))
        };
        let count = if self.is_beginner() { 0 } else { REVIEWED_GAMES };
        self.latest_games().filter(is_lost).take(count).cloned().collect()
    }

    /// Today's round. `reviewed` is what the coach has found in any of the games [to review](Self::to_review).
    pub fn deal(&self, reviewed: &[Reviewed], set: &PuzzleSet) -> DayRound {
        let remedy = self.remedy(reviewed);
        let mends = remedy.is_some();
        let practice =
            Part { mends, ..self.part(remedy.unwrap_or_else(|| self.next_lesson()), Some(set)) };
        // Whoever already practises wins in one gets a lesson in the place of more.
        let finish = Some(self.win_to_finish()).filter(|task| *task != practice.task);
        let rest = [finish.unwrap_or_else(|| self.next_lesson()), self.game()]
            .map(|task| self.part(task, Some(set)));
        let due = [Task::Due, Task::Openings].map(|task| self.part(task, Some(set)));
        let parts = due.into_iter().chain([practice]).chain(rest).filter(|part| part.count > 0);
        let round = DayRound { day: self.learner.today, parts: parts.collect() };
        self.advance(round, Some(set))
    }

    /// Chooses a part again, if the learner has outgrown it.
    pub(super) fn refit(&self, part: &mut Part, set: Option<&PuzzleSet>) {
        let task = match &part.task {
            Task::Lesson { id } if course::lessons_from(self.level()).all(|it| it.name() != id) => {
                self.next_lesson()
            }
            Task::Game { level } if *level < self.level().min(self.opponent()) => self.game(),
            Task::Due
            | Task::Openings
            | Task::Lesson { .. }
            | Task::Drill { .. }
            | Task::Finish { .. }
            | Task::Game { .. } => return,
        };
        if self.tally(&task, set).is_some() {
            *part = self.part(task, set);
        }
    }

    fn part(&self, task: Task, set: Option<&PuzzleSet>) -> Part {
        let tally = self.tally(&task, set).unwrap_or(0);
        let (count, before) = match task {
            Task::Due => (self.questions_due().min(MOST_DUE) as u8, tally),
            Task::Openings => (self.openings_due().min(MOST_DUE) as u8, tally),
            Task::Drill { .. } => (DRILL_PUZZLES, tally),
            Task::Game { .. } => (1, tally),
            // Their tallies stop at one.
            Task::Lesson { .. } | Task::Finish { .. } => (1, 0),
        };
        Part { task, count, done: 0, before, mends: false }
    }

    fn latest_games(&self) -> impl Iterator<Item = &GameRecord> {
        self.own_games().rev().take(LATEST_GAMES).map(|game| &game.record)
    }

    /// The practice for the slip that the most of the latest games have. Of equals it is the most
    /// basic, and a slip of one move comes before any other if it is a beginner's or has happened twice.
    fn remedy(&self, reviewed: &[Reviewed]) -> Option<Task> {
        let lessons_of = |game: &GameRecord| {
            let faults = reviewed.iter().filter(|it| it.id == game.id).flat_map(|it| &it.faults);
            let own = faults.filter(|fault| own_sides(game).any(|side| side == fault.player));
            own.filter_map(|fault| course::lesson_named(&fault.lesson)).chain(slips(game)).collect()
        };
        let games: Vec<Vec<Lesson>> = self.latest_games().map(lessons_of).collect();
        let is_beginner = self.is_beginner();
        let rank = |lesson: Lesson| {
            let count = games.iter().filter(|lessons| lessons.contains(&lesson)).count();
            let is_urgent = (count > 1 || is_beginner) && ONE_MOVE_SLIPS.contains(&lesson);
            (Reverse((is_urgent, count)), course::lessons().position(|it| it == lesson.in_course()))
        };
        let tasks =
            games.iter().flatten().filter_map(|&it| Some((rank(it), self.practice_of(it)?)));
        tasks.min_by_key(|(rank, _)| *rank).map(|(_, task)| task)
    }

    /// The lesson if it is new and within reach, and else its puzzles.
    fn practice_of(&self, lesson: Lesson) -> Option<Task> {
        if self.lessons_left().take(LESSONS_IN_REACH).any(|it| it == lesson) {
            return Some(Task::Lesson { id: lesson.name().to_owned() });
        }
        course::remedies().find(|&(other, _)| other == lesson).map(|(_, theme)| drill(theme))
    }

    fn lessons_left(&self) -> impl Iterator<Item = Lesson> {
        course::lessons_from(self.level()).filter(|it| !self.done.iter().any(|id| id == it.name()))
    }

    /// The course's next. A test is passed over, since it may take many games to win.
    fn next_lesson(&self) -> Task {
        let outline = self.outline();
        let units = outline.stages.iter().flat_map(|stage| &stage.units);
        let mut ahead = units.skip_while(|unit| Some(&unit.id) != outline.next.as_ref());
        let next = ahead.find_map(|unit| self.lessons_left().find(|it| it.name() == unit.id));
        next.or_else(|| self.lessons_left().next()).map_or(Task::Drill { theme: None }, |lesson| {
            Task::Lesson { id: lesson.name().to_owned() }
        })
    }

    fn win_to_finish(&self) -> Task {
        let is_due = self.learner.due().any(|due| due.question.is_to_finish());
        if self.is_beginner() && !is_due && self.finished == 0 {
            return drill(Theme::WinNow);
        }
        // A strong player starts at a grade that others work their way up to.
        let grade = self.opponent().saturating_sub(PAST_BASICS + 2).min(2);
        let is_ahead = self.finished < usize::from(grade) * WINS_PER_GRADE;
        Task::Finish { grade: (is_ahead && !is_due).then_some(grade) }
    }

    fn game(&self) -> Task {
        Task::Game { level: self.opponent() }
    }

    fn opponent(&self) -> u8 {
        self.standing().suggested.unwrap_or(1)
    }

    /// It goes by the level to play now, which one lucky win does not raise for long.
    fn is_beginner(&self) -> bool {
        self.opponent() <= PAST_BASICS
    }
}

fn drill(theme: Theme) -> Task {
    Task::Drill { theme: Some(theme.name().to_owned()) }
}
