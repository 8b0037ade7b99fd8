//! The course: its stages in order, and how far a learner has come.

mod drawing;
mod lessons;
mod step;
mod turn;

use samok_coach::Lesson;
use samok_puzzles::Theme;

pub use self::step::{StepPhase, StepView, Stepping};
pub use self::turn::{Ask, StepRemark, StepRemarkKind};

/// Some lessons, and the game that ends them. Its test has the id `test-N`, counted from 1.
struct Stage {
    lessons: &'static [Lesson],
    level: u8,
    /// Where the test begins. From any position but the empty board, the learner has a win.
    moves: &'static str,
}

/// The lessons that "Finish the win" practises.
const FINISHING: &[Lesson] = {
    use Lesson::*;
    &[Routine, QuietTurns, ReadingMarks, AttackCells, DefenceCells]
};

const STAGES: [Stage; 6] = {
    use Lesson::*;
    [
        Stage {
            lessons: &[Rules, MissedWin, LateBlock, Diagonal, MissedDiagonal],
            level: 1,
            moves: "",
        },
        Stage {
            lessons: &[Centre, OpenThree, DoubleThreat, StackedThreats, ForcingChain],
            level: 7,
            moves: "7245553533",
        },
        Stage {
            lessons: &[CheckAbove, PlayingUnder, WaitingThreat, Zugzwang, SafeMoves],
            level: 3,
            moves: "",
        },
        Stage {
            lessons: &[FollowUp, OddEven, Pairs, HoldDraw],
            level: 7,
            moves: "5554443646665455664377222",
        },
        Stage { lessons: &[Undercut, SeveralThreats, FirstMoves], level: 4, moves: "" },
        Stage { lessons: FINISHING, level: 7, moves: "2475744744763323" },
    ]
};

/// Each theme of puzzles with the lessons that it practises, the one that teaches it first.
const PRACTICE: [(Theme, &[Lesson]); 12] = {
    use Lesson::*;
    [
        (Theme::WinNow, &[MissedWin, Rules]),
        (Theme::Block, &[LateBlock]),
        (Theme::Diagonal, &[MissedDiagonal, Diagonal]),
        (Theme::DontPlayUnder, &[CheckAbove, PlayingUnder]),
        (Theme::DoubleThreat, &[DoubleThreat]),
        (Theme::StackedThreats, &[StackedThreats]),
        // Stones in the centre lie in many lines, which is what a chain of threats draws on.
        (Theme::ForcingChain, &[ForcingChain, Centre]),
        (
            Theme::WaitingThreat,
            &[WaitingThreat, FollowUp, OddEven, Pairs, Undercut, SeveralThreats],
        ),
        (Theme::SafeMoves, &[SafeMoves, Zugzwang]),
        (Theme::HoldDraw, &[HoldDraw]),
        (Theme::StopThreats, &[OpenThree, StopThreats]),
        (Theme::CutLine, &[DefenceCells]),
    ]
};

/// The first lesson for whoever can beat no level, level 1, level 2 and so on.
const STARTS: [Lesson; 7] = {
    use Lesson::*;
    [Rules, LateBlock, OpenThree, DoubleThreat, WaitingThreat, FollowUp, Undercut]
};

views! {
    /// The whole course, as one learner stands in it.
    pub struct Outline {
        pub stages: Vec<StageView>,
        /// The id of what to do next, unless all is done.
        pub next: Option<String>,
        /// How many of its lessons and tests are done, of how many.
        pub done: usize,
        pub count: usize,
    }

    /// A stage's lessons, and then its test.
    pub struct StageView {
        pub units: Vec<Unit>,
    }

    /// A lesson or a test.
    pub struct Unit {
        pub id: String,
        pub done: bool,
        /// The puzzles that practise a lesson.
        pub theme: Option<Theme>,
        /// Finishing wins practises it.
        pub finishes: bool,
        pub test: Option<StageTest>,
    }

    /// A game to win against a level. The learner has the side to move.
    pub struct StageTest {
        pub level: u8,
        pub moves: String,
    }
}

/// Every lesson, in order.
pub fn lessons() -> impl Iterator<Item = Lesson> {
    STAGES.iter().flat_map(|stage| stage.lessons).copied()
}

/// The puzzles that practise a lesson.
pub fn theme_of(lesson: Lesson) -> Option<Theme> {
    PRACTICE.iter().find(|(_, lessons)| lessons.contains(&lesson)).map(|&(theme, _)| theme)
}

/// Each lesson with the puzzles that mend a slip against it. For any other, the lesson does.
pub fn remedies() -> impl Iterator<Item = (Lesson, Theme)> {
    let all =
        PRACTICE.iter().flat_map(|&(theme, lessons)| lessons.iter().map(move |&it| (it, theme)));
    // No puzzle is about the centre, and the cell that an attacker looks for makes a waiting threat.
    all.filter(|&(lesson, _)| lesson != Lesson::Centre)
        .chain([(Lesson::AttackCells, Theme::WaitingThreat)])
}

/// The lesson with this name, also if it has only puzzles.
pub fn lesson_named(name: &str) -> Option<Lesson> {
    lessons().chain(remedies().map(|(lesson, _)| lesson)).find(|lesson| lesson.name() == name)
}

/// The lessons that have something for whoever can beat this level, in order.
pub(crate) fn lessons_from(level: u8) -> impl Iterator<Item = Lesson> {
    let start = STARTS[usize::from(level).min(STARTS.len() - 1)];
    lessons().skip_while(move |&lesson| lesson != start)
}

/// The strongest level that these passed tests vouch for. One from a won position vouches for
/// as much as the whole game before it.
pub(crate) fn level_tested(done: &[String]) -> u8 {
    let passed = (1..=STAGES.len()).rfind(|number| done.contains(&format!("test-{number}")));
    let whole = STAGES[..passed.unwrap_or(0)].iter().rfind(|stage| stage.moves.is_empty());
    whole.map_or(0, |stage| stage.level)
}

/// The lesson that teaches a theme.
pub fn lesson_of(theme: Theme) -> Option<Lesson> {
    PRACTICE.iter().find(|&&(other, _)| other == theme).map(|(_, lessons)| lessons[0])
}

/// The course for a learner who has `done` these ids, oldest first.
///
/// It goes on from the last one done, so that whoever skips ahead is not sent back to the start.
pub fn outline(done: &[String]) -> Outline {
    outline_at(done, 0)
}

/// The same for one who can beat this level. What lies below them is next only when all else is done.
pub fn outline_at(done: &[String], level: u8) -> Outline {
    let unit = |id: String, lesson: Option<Lesson>, test| Unit {
        done: done.contains(&id),
        id,
        theme: lesson.filter(|lesson| !FINISHING.contains(lesson)).and_then(theme_of),
        finishes: lesson.is_some_and(|lesson| FINISHING.contains(&lesson)),
        test,
    };
    let stage = |(number, stage): (u8, &Stage)| {
        let lesson = |&lesson: &Lesson| unit(lesson.name().to_owned(), Some(lesson), None);
        let test = StageTest { level: stage.level, moves: stage.moves.to_owned() };
        let test = unit(format!("test-{number}"), None, Some(test));
        StageView { units: stage.lessons.iter().map(lesson).chain([test]).collect() }
    };
    let stages: Vec<StageView> = (1..).zip(&STAGES).map(stage).collect();
    let units = || stages.iter().flat_map(|stage| &stage.units);
    let last = done.iter().rev().find_map(|id| units().position(|unit| unit.id == *id));
    let start = lessons_from(level).next().map(Lesson::name);
    let start = units().position(|unit| Some(unit.id.as_str()) == start).unwrap_or(0);
    let ahead = units().skip(last.unwrap_or(0).max(start)).chain(units().skip(start));
    let next = ahead.chain(units().rev()).find(|unit| !unit.done);
    let (done, count) = (units().filter(|unit| unit.done).count(), units().count());
    Outline { next: next.map(|unit| unit.id.clone()), done, count, stages }
}
