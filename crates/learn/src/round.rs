//! A day's round of practice, which takes about ten minutes, and how much of it is done.

mod dealing;

use samok_puzzles::{PuzzleId, PuzzleSet};
use serde::Deserialize;

use crate::levels::telling_result;
use crate::progress::Diary;

views! {
    /// What was dealt for a day. The caller keeps it, and has it brought up to date.
    #[derive(Deserialize)]
    pub struct DayRound {
        pub day: i32,
        pub parts: Vec<Part>,
    }

    /// A task to do `count` times.
    #[derive(Deserialize)]
    pub struct Part {
        pub task: Task,
        pub count: u8,
        pub done: u8,
        /// The task's tally when it was dealt.
        pub before: i32,
        /// It was chosen for a slip in the learner's own games.
        pub mends: bool,
    }

    /// Something to do.
    #[derive(Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Task {
        /// Questions that have come back.
        Due,
        /// Opening positions that have come back.
        Openings,
        Lesson { id: String },
        /// Puzzles of a theme, or mixed.
        Drill { theme: Option<String> },
        /// A win to finish, with so many marks or else the learner's next.
        Finish { grade: Option<u8> },
        /// A whole game against the computer. One at another level counts too.
        Game { level: u8 },
    }
}

impl Part {
    fn is_done(&self) -> bool {
        self.done >= self.count
    }
}

impl Diary {
    /// The round with what has been done since. Without the set, drills stay as they are.
    ///
    /// No tick is taken back. A lesson or a game that the learner has outgrown is chosen again.
    pub fn advance(&self, mut round: DayRound, set: Option<&PuzzleSet>) -> DayRound {
        // A drill asks what is due first, so questions beyond the due part count towards it.
        let mut spare = 0;
        for part in &mut round.parts {
            let mut made = self.tally(&part.task, set).map_or(0, |now| (now - part.before).max(0));
            if matches!(part.task, Task::Drill { .. }) {
                made += std::mem::take(&mut spare);
            } else if part.task == Task::Due {
                spare = (made - i32::from(part.count)).max(0);
            }
            part.done = part.done.max(made.min(part.count.into()) as u8);
            if !part.is_done() {
                self.refit(part, set);
            }
        }
        round
    }

    /// A number that rises by one each time that a task is done.
    fn tally(&self, task: &Task, set: Option<&PuzzleSet>) -> Option<i32> {
        let today = self.learner.today;
        let count = match task {
            Task::Due => return Some(-(self.questions_due() as i32)),
            Task::Openings => self.studies.positions.iter().filter(|it| it.day == today).count(),
            Task::Lesson { id } => self.done.contains(id).into(),
            Task::Drill { theme } => self.puzzles_seen(theme.as_deref(), set?),
            Task::Finish { .. } => self.finish_days.contains(&today).into(),
            Task::Game { .. } => {
                let games = self.games.iter().filter(|game| game.day == today);
                games.filter_map(|game| telling_result(&game.record)).count()
            }
        };
        Some(count as i32)
    }

    /// Those that are due but for the wins to finish, which have a part of their own.
    fn questions_due(&self) -> usize {
        self.learner.due().filter(|due| !due.question.is_to_finish()).count()
    }

    /// A puzzle that took a hint has no first try, but comes back.
    fn puzzles_seen(&self, theme: Option<&str>, set: &PuzzleSet) -> usize {
        let tried = self.learner.tries.iter().map(|first| &first.puzzle);
        let missed = self.learner.returning.iter().filter_map(|it| it.question.puzzle.as_ref());
        let seen: Vec<_> = tried.chain(missed).filter_map(|id| PuzzleId::from_text(id)).collect();
        let themed =
            set.puzzles().iter().filter(|it| theme.is_none_or(|name| it.theme().name() == name));
        themed.filter(|puzzle| seen.contains(&puzzle.id())).count()
    }
}
