//! Which puzzle comes next, and what a try does to the learner's progress.

use std::collections::BTreeSet;

use samok_puzzles::{Day, Puzzle, PuzzleId, PuzzleSet, Rating, Repetition, Theme};
use serde::Deserialize;

views! {
    /// The result that a right move keeps.
    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Goal {
        Win,
        Draw,
    }

    /// A position, and the columns that keep its result.
    #[derive(Deserialize)]
    pub struct Question {
        pub moves: String,
        /// That result, if the learner is told it.
        pub goal: Option<Goal>,
        pub accepted: Vec<u8>,
        /// The puzzle's id, or none for a mistake from one of the learner's games.
        pub puzzle: Option<String>,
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
    }

    /// How a learner stands.
    pub struct Standing {
        pub rating: u16,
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
        /// None for a position that is not in the set.
        pub puzzle: Option<PuzzleView>,
        /// The theme that the learner knows beforehand.
        pub theme: Option<Theme>,
        /// It was missed before, and its time has come.
        pub returned: bool,
        /// The puzzle has had its first try, so it no longer changes the rating.
        pub repeat: bool,
    }

    /// What is told of a puzzle once it is over. `lesson` is an anchor in the guide.
    pub struct PuzzleView {
        pub id: String,
        pub theme: Theme,
        pub lesson: String,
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

impl Question {
    fn is(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && (self.puzzle.is_some() || self.moves == other.moves)
    }

    pub(crate) fn puzzle_in<'a>(&self, set: &'a PuzzleSet) -> Option<&'a Puzzle> {
        set.get(PuzzleId::from_text(self.puzzle.as_deref()?)?)
    }
}

impl Returning {
    /// The day on which it comes back: never, once it is learnt.
    fn due(&self) -> Option<Day> {
        let day = Day::from_number(self.day);
        let repetition = match self.streak.checked_sub(1) {
            None => Repetition::failed(day),
            Some(earlier) => Repetition::from_parts(earlier, day).solved(day)?,
        };
        Some(repetition.due())
    }
}

impl Learner {
    /// The rating, and what is to come back.
    pub fn standing(&self) -> Standing {
        Standing {
            rating: self.rating().value().round() as u16,
            due: self.due().count(),
            waiting: self.returning.iter().filter_map(Returning::due).count(),
        }
    }

    /// The drill that a wish asks for. `last` is the id of a puzzle not to repeat.
    pub fn deal(&self, set: &PuzzleSet, wish: &Wish, last: Option<&str>, seed: u64) -> Dealt {
        self.choose(set, wish, last, seed).map_or_else(Dealt::Refused, Dealt::Drill)
    }

    /// Only a first try is rated. A miss starts the question over, and an answer on time moves it on.
    pub fn after_try(&self, set: &PuzzleSet, question: &Question, solved: bool) -> Progress {
        let first_try = question.puzzle_in(set).filter(|puzzle| !self.has_tried(puzzle));
        let due = self.due().find(|due| due.question.is(question));
        Progress {
            first_try: first_try.map(|puzzle| FirstTry {
                puzzle: puzzle.id().to_string(),
                solved,
                rating: puzzle.rating(),
            }),
            streak: if solved { due.map(|due| due.streak.saturating_add(1)) } else { Some(0) },
        }
    }

    fn choose(
        &self,
        set: &PuzzleSet,
        wish: &Wish,
        last: Option<&str>,
        seed: u64,
    ) -> Result<Drill, NoDrill> {
        let theme = wish.theme.as_deref().map(Theme::from_name);
        let theme = theme.map(|theme| theme.ok_or(NoDrill::UnknownTheme)).transpose()?;
        let mode = wish.mode.as_deref();
        if !matches!(mode, None | Some("daily" | "due")) {
            return Err(NoDrill::UnknownMode);
        }
        let drill = |puzzle: &Puzzle| self.drill(puzzle, theme);
        if let Some(id) = &wish.id {
            let puzzle = PuzzleId::from_text(id).and_then(|id| set.get(id));
            return puzzle.map(drill).ok_or(NoDrill::UnknownId);
        }
        if mode == Some("daily") {
            return set.daily(Day::from_number(self.today)).map(drill).ok_or(NoDrill::None);
        }
        // A question whose puzzle has left the set is asked from its own fields.
        let returned = |Returning { question, .. }: &Returning| match question.puzzle_in(set) {
            Some(puzzle) => drill(puzzle),
            None => Drill {
                question: question.clone(),
                puzzle: None,
                theme: None,
                returned: true,
                repeat: false,
            },
        };
        let suitable = self.due().filter(|due| returned(due).theme == theme);
        if let Some(longest_overdue) = suitable.min_by_key(|due| due.due()) {
            return Ok(returned(longest_overdue));
        }
        if mode == Some("due") {
            return Err(NoDrill::NoneDue);
        }
        let mut seen = BTreeSet::new();
        let tried = self.tries.iter().map(|first| first.puzzle.as_str());
        seen.extend(tried.chain(last).filter_map(PuzzleId::from_text));
        let puzzle = set.choose(theme, self.rating(), |id| seen.contains(&id), seed);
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
        let lesson = theme.lesson().to_owned();
        Drill {
            puzzle: Some(PuzzleView { id, theme, lesson, rating: puzzle.rating() }),
            theme: wanted.filter(|&wanted| wanted == theme),
            returned: self.due().any(|due| due.question.is(&question)),
            repeat: self.has_tried(puzzle),
            question,
        }
    }

    fn has_tried(&self, puzzle: &Puzzle) -> bool {
        let id = puzzle.id().to_string();
        self.tries.iter().any(|first| first.puzzle == id)
    }

    fn rating(&self) -> Rating {
        let after = |rating: Rating, first: &FirstTry| rating.after(first.rating, first.solved);
        self.tries.iter().fold(Rating::default(), after)
    }

    fn due(&self) -> impl Iterator<Item = &Returning> {
        let today = Day::from_number(self.today);
        self.returning.iter().filter(move |it| it.due().is_some_and(|due| due <= today))
    }
}
