//! Which puzzle comes next, and what a try does to the learner's progress.

use std::collections::BTreeSet;

use samok_coach::{Goal, Lesson};
use samok_puzzles::{Filter, Puzzle, PuzzleId, PuzzleSet, Rating, Theme, due_day};
use samok_views::game::wins;
use samok_views::question::Question;
use serde::Deserialize;

use crate::course;

/// A learner gets puzzles for beginners until they have solved so many.
const BEGINNER_SOLVED: usize = 12;
/// Or until they have beaten this level, which sees every threat.
const BEGINNER_BEATEN: u8 = 3;
/// The lowest rating of a puzzle, and how much each one solved adds for a beginner or in a streak.
const EASIEST: u16 = 500;
const BEGINNER_STEP: u16 = 35;
const STREAK_STEP: u16 = 50;
/// A streak opens with so many puzzles for beginners, and rises no further than this rating.
const STREAK_OPENING: usize = 6;
const STREAK_TOP: u16 = 2000;

views! {
    /// What the learner is told to achieve. Exactly the right moves achieve it.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Objective {
        Win,
        Draw,
        /// Every other move loses. What comes of the game later is beside the point.
        Survive,
        /// The game is lost, and the right moves make it last.
        HoldOut,
    }

    /// The first try at a puzzle, with the puzzle's rating at the time.
    #[derive(Deserialize)]
    pub struct FirstTry {
        pub puzzle: String,
        pub solved: bool,
        pub rating: u16,
    }

    /// A question that comes back.
    #[derive(Deserialize)]
    pub struct Returning {
        pub question: Question,
        /// When it was last missed or answered on time.
        pub day: i32,
        /// How often it has been answered on time since it was last missed.
        pub streak: u8,
    }

    /// All that a learner has done. Days are counted from 1 January 1970, by their own calendar.
    #[derive(Deserialize)]
    pub struct Learner {
        /// Oldest first.
        pub tries: Vec<FirstTry>,
        pub returning: Vec<Returning>,
        pub today: i32,
        /// The strongest level that they have beaten, or 0.
        #[serde(default)]
        pub beaten: u8,
    }

    /// How a learner stands.
    pub struct Standing {
        pub rating: u16,
        pub provisional: bool,
        /// How many questions are due, and how many will come back at all.
        pub due: usize,
        pub waiting: usize,
    }

    /// What an address asks for, as it was typed. Nothing at all means mixed puzzles.
    #[derive(Default, Deserialize)]
    pub struct Wish {
        pub id: Option<String>,
        pub theme: Option<String>,
        pub mode: Option<String>,
    }

    /// A question to put to the learner.
    pub struct Drill {
        pub question: Question,
        pub objective: Objective,
        /// None for a position that is not in the set.
        pub puzzle: Option<PuzzleView>,
        /// The theme that the learner knows beforehand.
        pub theme: Option<Theme>,
        /// It was missed before, and its time has come.
        pub returned: bool,
        /// The puzzle has had its first try, so it no longer changes the rating.
        pub repeat: bool,
    }

    /// What is told of a puzzle once it is over.
    pub struct PuzzleView {
        pub id: String,
        pub theme: Theme,
        pub lesson: Option<Lesson>,
        pub rating: u16,
    }

    /// Why a wish gives no drill.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum NoDrill {
        UnknownId,
        UnknownTheme,
        UnknownMode,
        NoneDue,
        /// All that is due is to be finished, which another page does.
        OnlyFinishes,
        None,
    }

    /// What a wish comes to.
    #[serde(rename_all = "kebab-case")]
    pub enum Dealt {
        Drill(Drill),
        Refused(NoDrill),
    }

    /// What to store after a try.
    pub struct Progress {
        pub first_try: Option<FirstTry>,
        /// The question's new streak, from today, if that changes.
        pub streak: Option<u8>,
    }
}

/// The question's puzzle, if the set has it.
pub(crate) fn puzzle_of<'a>(question: &Question, set: &'a PuzzleSet) -> Option<&'a Puzzle> {
    set.get(PuzzleId::from_text(question.puzzle.as_deref()?)?)
}

impl Returning {
    fn due(&self) -> Option<i32> {
        due_day(self.day, self.streak)
    }
}

pub(crate) fn objective(puzzle: &Puzzle) -> Objective {
    let can_win = !wins(puzzle.game().position(), puzzle.learner()).is_empty();
    let defends = [Theme::Block, Theme::Diagonal, Theme::DontPlayUnder].contains(&puzzle.theme());
    if puzzle.theme() == Theme::HoldDraw {
        Objective::Draw
    } else if defends && !can_win || Theme::DEFENCES.contains(&puzzle.theme()) {
        Objective::Survive
    } else {
        Objective::Win
    }
}

/// The rating after `count` steps from the easiest.
fn stepped(count: usize, step: u16) -> u16 {
    (count.min(100) as u16 * step + EASIEST).min(STREAK_TOP)
}

impl Learner {
    /// The rating, and what is to come back.
    pub fn standing(&self) -> Standing {
        let rating = self.rating();
        Standing {
            rating: rating.value().round() as u16,
            provisional: rating.is_provisional(),
            due: self.due().count(),
            waiting: self.returning.iter().filter_map(Returning::due).count(),
        }
    }

    /// The drill that a wish asks for. `before` are the ids of the puzzles just before it, which
    /// are not repeated. In a streak they are all that have been solved.
    pub fn deal(&self, set: &PuzzleSet, wish: &Wish, before: &[String], seed: u64) -> Dealt {
        self.choose(set, wish, before, seed).map_or_else(Dealt::Refused, Dealt::Drill)
    }

    /// Only a first try can be rated. A miss starts the question over, and an answer on time moves
    /// it on.
    pub fn after_try(
        &self,
        set: &PuzzleSet,
        question: &Question,
        solved: bool,
        is_rated: bool,
    ) -> Progress {
        let first_try = puzzle_of(question, set).filter(|it| is_rated && !self.has_tried(it));
        Progress {
            first_try: first_try.map(|puzzle| FirstTry {
                puzzle: puzzle.id().to_string(),
                solved,
                rating: puzzle.rating(),
            }),
            streak: self.streak_after(question, solved),
        }
    }

    pub(crate) fn streak_after(&self, question: &Question, solved: bool) -> Option<u8> {
        let due = self.due().find(|due| due.question.is(question));
        if solved { due.map(|due| due.streak.saturating_add(1)) } else { Some(0) }
    }

    fn choose(
        &self,
        set: &PuzzleSet,
        wish: &Wish,
        before: &[String],
        seed: u64,
    ) -> Result<Drill, NoDrill> {
        let theme = wish.theme.as_deref().map(Theme::from_name);
        let theme = theme.map(|theme| theme.ok_or(NoDrill::UnknownTheme)).transpose()?;
        let mode = wish.mode.as_deref();
        if !matches!(mode, None | Some("daily" | "due" | "streak")) {
            return Err(NoDrill::UnknownMode);
        }
        let drill = |puzzle: &Puzzle| self.drill(puzzle, theme);
        if let Some(id) = &wish.id {
            let puzzle = PuzzleId::from_text(id).and_then(|id| set.get(id));
            return puzzle.map(drill).ok_or(NoDrill::UnknownId);
        }
        if mode == Some("daily") {
            return set.daily(self.today).map(drill).ok_or(NoDrill::None);
        }
        let mut seen = BTreeSet::new();
        let tried = self.tries.iter().map(|first| &first.puzzle);
        let missed = self.returning.iter().filter_map(|it| it.question.puzzle.as_ref());
        seen.extend(tried.chain(missed).chain(before).filter_map(|id| PuzzleId::from_text(id)));
        let among =
            |filter: Filter, rating| set.choose(filter, rating, |id| seen.contains(&id), seed);
        if mode == Some("streak") {
            let least = stepped(before.len(), STREAK_STEP);
            let ratings = least..=if least == STREAK_TOP { u16::MAX } else { least };
            let next =
                Filter { theme: None, for_beginners: before.len() < STREAK_OPENING, ratings };
            return among(next, Rating::near(least)).map(drill).ok_or(NoDrill::None);
        }
        // A question whose puzzle has left the set is asked from its own fields.
        let returned = |Returning { question, .. }: &Returning| match puzzle_of(question, set) {
            Some(puzzle) => drill(puzzle),
            None => Drill {
                question: question.clone(),
                objective: match question.goal {
                    Some(Goal::Win) => Objective::Win,
                    Some(Goal::Draw) => Objective::Draw,
                    None => Objective::HoldOut,
                },
                puzzle: None,
                theme: None,
                returned: true,
                repeat: false,
            },
        };
        let suitable =
            self.due().filter(|due| !due.question.is_to_finish() && returned(due).theme == theme);
        if let Some(longest_overdue) = suitable.min_by_key(|due| due.due()) {
            return Ok(returned(longest_overdue));
        }
        if mode == Some("due") {
            let has_finishes = self.due().any(|due| due.question.is_to_finish());
            return Err(if has_finishes { NoDrill::OnlyFinishes } else { NoDrill::NoneDue });
        }
        let solved = self.tries.iter().filter(|first| first.solved).count();
        let gentle = (solved < BEGINNER_SOLVED && self.beaten < BEGINNER_BEATEN).then(|| {
            let filter = Filter { for_beginners: true, ..theme.into() };
            among(filter, Rating::near(stepped(solved, BEGINNER_STEP)))
        });
        let puzzle = (gentle.flatten().filter(|puzzle| !seen.contains(&puzzle.id())))
            .or_else(|| among(theme.into(), self.rating()));
        puzzle.map(drill).ok_or(NoDrill::None)
    }

    fn drill(&self, puzzle: &Puzzle, wanted: Option<Theme>) -> Drill {
        let (id, theme) = (puzzle.id().to_string(), puzzle.theme());
        let question = Question {
            moves: puzzle.game().to_string(),
            goal: None,
            accepted: puzzle.solution().accepted().map(|column| column.number()).collect(),
            puzzle: Some(id.clone()),
        };
        let lesson = course::lesson_of(theme);
        Drill {
            objective: objective(puzzle),
            puzzle: Some(PuzzleView { id, theme, lesson, rating: puzzle.rating() }),
            theme: wanted.filter(|&wanted| wanted == theme),
            returned: self.due().any(|due| due.question.is(&question)),
            repeat: self.has_tried(puzzle),
            question,
        }
    }

    /// One that comes back has been seen too, if only with a hint or in a streak.
    fn has_tried(&self, puzzle: &Puzzle) -> bool {
        let id = puzzle.id().to_string();
        self.returning.iter().any(|it| it.question.puzzle.as_ref() == Some(&id))
            || self.tries.iter().any(|first| first.puzzle == id)
    }

    fn rating(&self) -> Rating {
        self.ratings().last().unwrap_or_default()
    }

    /// The rating after each try.
    pub(crate) fn ratings(&self) -> impl Iterator<Item = Rating> {
        self.tries.iter().scan(Rating::default(), |rating, first| {
            *rating = rating.after(first.rating, first.solved);
            Some(*rating)
        })
    }

    pub(crate) fn due(&self) -> impl Iterator<Item = &Returning> {
        self.returning.iter().filter(|it| it.due().is_some_and(|due| due <= self.today))
    }
}
