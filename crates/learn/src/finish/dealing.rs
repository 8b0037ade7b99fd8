//! Which position to finish next, and with how much help.

use samok_coach::Goal;
use samok_views::question::Question;
use serde::Deserialize;

use super::Help;
use crate::drill::Learner;

/// A line for each position: its moves, `win` or `draw`, and its plan's marks. The easiest come first.
const POSITIONS: &str = include_str!("positions.txt");
/// A learner's first so many positions begin with every move told.
const TOLD_POSITIONS: usize = 3;
/// After so many wins of the set, the next have one more mark.
pub(crate) const WINS_PER_GRADE: usize = 5;

/// A position of the set. The player to move has the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Shipped {
    pub moves: &'static str,
    pub goal: Goal,
    pub marks: u8,
}

/// The positions that come with the site, by grade.
pub fn shipped() -> impl Iterator<Item = Shipped> + Clone {
    POSITIONS.lines().filter_map(|line| {
        let mut fields = line.split(' ');
        let moves = fields.next()?;
        let goal = if fields.next()? == Goal::Win.name() { Goal::Win } else { Goal::Draw };
        Some(Shipped { moves, goal, marks: fields.next()?.parse().ok()? })
    })
}

views! {
    /// A position that was finished, and the most help that it took.
    #[derive(Deserialize)]
    pub struct Finished {
        pub moves: String,
        pub help: Help,
        pub has_slipped: bool,
    }

    /// All that bears on the choice.
    #[derive(Deserialize)]
    pub struct Finisher {
        pub learner: Learner,
        pub finished: Vec<Finished>,
    }

    /// What an address asks for. With nothing, it is what is due, or else the learner's next.
    #[derive(Default, Deserialize)]
    pub struct FinishWish {
        pub moves: Option<String>,
        /// The name of a grade.
        pub grade: Option<String>,
        /// The position just before, which is not dealt again.
        pub after: Option<String>,
    }

    /// A position to finish.
    pub struct FinishTask {
        pub moves: String,
        pub help: Help,
        /// It was slipped before, and its time has come.
        pub returned: Option<Question>,
        /// Its streak once it is finished on time.
        pub streak: Option<u8>,
        pub grades: Vec<FinishGrade>,
    }

    /// The wins with one number of marks, named by that number, or all the draws, named `draw`.
    pub struct FinishGrade {
        pub name: String,
        pub done: usize,
        pub count: usize,
    }
}

impl Shipped {
    fn grade(self) -> String {
        match self.goal {
            Goal::Win => self.marks.to_string(),
            Goal::Draw => self.goal.name().to_owned(),
        }
    }
}

impl Finisher {
    /// The task that a wish comes to. A grade that does not exist counts as none.
    pub fn deal(&self, wish: &FinishWish) -> FinishTask {
        let grades = self.grades();
        let grade = grades.iter().find(|grade| Some(&grade.name) == wish.grade.as_ref());
        let due = || self.learner.due().map(|due| &due.question).filter(|it| it.is_to_finish());
        let moves = wish.moves.clone().unwrap_or_else(|| {
            let other = due().find(|it| grade.is_none() && Some(&it.moves) != wish.after.as_ref());
            let next = || self.next(grade.unwrap_or_else(|| own_grade(&grades)), wish).to_owned();
            other.map_or_else(next, |question| question.moves.clone())
        });
        let returned = due().find(|question| question.moves == moves).cloned();
        let streak = returned.as_ref().and_then(|it| self.learner.streak_after(it, true));
        FinishTask { help: self.help(&moves, returned.is_some()), moves, returned, streak, grades }
    }

    /// The least help that a position has earned, if it has been finished: a step less than it took,
    /// or the same after a slip.
    fn least_help(&self, moves: &str) -> Option<Help> {
        let earned = |finished: &Finished| match finished.help {
            same if finished.has_slipped => same,
            Help::Told => Help::Marks,
            Help::Marks | Help::None => Help::None,
        };
        self.finished.iter().filter(|it| it.moves == moves).map(earned).max()
    }

    fn help(&self, moves: &str, is_returned: bool) -> Help {
        let has_gone_alone = self.finished.iter().any(|it| it.help != Help::Told);
        let is_new = !is_returned && !has_gone_alone && self.finished.len() < TOLD_POSITIONS;
        self.least_help(moves).unwrap_or(if is_new { Help::Told } else { Help::Marks })
    }

    fn grades(&self) -> Vec<FinishGrade> {
        let mut grades: Vec<FinishGrade> = Vec::new();
        for position in shipped() {
            let (name, done) =
                (position.grade(), usize::from(self.least_help(position.moves).is_some()));
            match grades.last_mut().filter(|grade| grade.name == name) {
                Some(grade) => (grade.done, grade.count) = (grade.done + done, grade.count + 1),
                None => grades.push(FinishGrade { name, done, count: 1 }),
            }
        }
        grades
    }

    /// The first of a grade that is not done, going round from the one just before.
    fn next(&self, grade: &FinishGrade, wish: &FinishWish) -> &'static str {
        let all = shipped().filter(|it| it.grade() == grade.name).map(|it| it.moves);
        let before = all.clone().position(|moves| Some(moves) == wish.after.as_deref());
        let round = all.cycle().skip(before.map_or(0, |place| place + 1)).take(grade.count);
        round.min_by_key(|moves| self.least_help(moves)).expect("a grade has positions")
    }
}

/// The lowest grade with too few wins, and after that the one with the fewest.
fn own_grade(grades: &[FinishGrade]) -> &FinishGrade {
    grades.iter().min_by_key(|grade| grade.done / WINS_PER_GRADE).expect("the set has grades")
}
