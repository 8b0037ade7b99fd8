//! What a learner has studied of a repertoire, and how each answer changes that.

use std::cell::LazyCell;

use samok_puzzles::due_day;
use samok_rules::{Column, Game, Position};
use serde::Deserialize;

use super::{Repertoire, after, canonical, mirrored};

/// The lines that were taught before a record named its column.
const FIRST_RELEASE: &str = include_str!("../../repertoire/first-release.txt");

views! {
    /// How far a learner has come with an entry.
    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Stage {
        /// It was missed, or added from a review, and is still to be taught.
        Added,
        /// It has been taught, and not recalled since it was last shown.
        Shown,
        Recalled,
    }

    /// A position that comes back, as a missed puzzle does.
    #[derive(Deserialize)]
    pub struct Studied {
        pub moves: String,
        pub day: i32,
        pub streak: u8,
        /// The move that was studied, and how far. The first release stored neither.
        pub column: Option<u8>,
        pub stage: Option<Stage>,
    }

    /// All that a learner has studied.
    #[derive(Deserialize)]
    pub struct Studies {
        pub positions: Vec<Studied>,
        pub today: i32,
    }
}

/// Each entry's latest record. A record of another move in its position does not count.
pub(super) struct Memory<'a> {
    repertoire: &'a Repertoire,
    studies: &'a Studies,
    records: Vec<Option<&'a Studied>>,
}

impl Studied {
    fn stage(&self) -> Stage {
        // Only an answer from memory has ever raised a streak.
        self.stage.unwrap_or(if self.streak > 0 { Stage::Recalled } else { Stage::Shown })
    }
}

/// The boards before and after each move that the first release taught. The first is [`canonical`].
pub fn first_release() -> Vec<(Position, Position)> {
    let lines = FIRST_RELEASE.lines().filter_map(|line| line.parse::<Game>().ok());
    let taught = |line: Game| {
        let moves = line.moves().skip((line.columns().len() + 1) % 2).step_by(2);
        moves.map(|it| (canonical(it.before), it.after)).collect::<Vec<_>>()
    };
    lines.flat_map(taught).collect()
}

impl Repertoire {
    pub(super) fn memory<'a>(&'a self, studies: &'a Studies) -> Memory<'a> {
        let first_release = LazyCell::new(first_release);
        let number = |studied: &Studied| {
            let game: Game = studied.moves.parse().ok()?;
            let (number, position) = (self.number(game.position())?, canonical(game.position()));
            let answered = match studied.column {
                Some(column) => after(&game, Column::from_number(column)?)?.position(),
                None => first_release.iter().find(|(before, _)| *before == position)?.1,
            };
            self.entries()[number].is_answered_by(answered).then_some(number)
        };
        let mut records = vec![None::<&Studied>; self.entries().len()];
        for studied in &studies.positions {
            if let Some(record) = number(studied).map(|number| &mut records[number])
                && record.is_none_or(|other| other.day <= studied.day)
            {
                *record = Some(studied);
            }
        }
        Memory { repertoire: self, studies, records }
    }

    /// How many of its entries are due.
    pub fn due(&self, studies: &Studies) -> usize {
        self.memory(studies).due().count()
    }
}

impl<'a> Memory<'a> {
    pub(super) fn stage(&self, number: usize) -> Option<Stage> {
        self.records[number].map(Studied::stage)
    }

    pub(super) fn is_learnt(&self, number: usize) -> bool {
        self.stage(number) == Some(Stage::Recalled)
    }

    pub(super) fn is_new(&self, number: usize) -> bool {
        matches!(self.stage(number), None | Some(Stage::Added))
    }

    /// Whether all of it has been shown, marks too. The first release had none.
    pub(super) fn is_taught(&self, number: usize) -> bool {
        let is_released = self.records[number].is_some_and(|studied| studied.column.is_none());
        let has_marks = self.repertoire.entries()[number].has_marks();
        !(self.is_new(number) || is_released && has_marks)
    }

    fn if_due(&self, number: usize) -> Option<&'a Studied> {
        self.records[number]
            .filter(|it| due_day(it.day, it.streak).is_some_and(|due| due <= self.studies.today))
    }

    pub(super) fn due(&self) -> impl Iterator<Item = (usize, &'a Studied)> {
        (0..self.records.len()).filter_map(|number| Some((number, self.if_due(number)?)))
    }

    /// The record of an entry that starts over, and so comes back tomorrow.
    pub(super) fn begun(&self, number: usize, stage: Stage) -> Studied {
        // A position keeps the moves that it was first stored under, which are its key.
        let stored = self.records[number].and_then(|studied| studied.moves.parse().ok());
        let game = stored.unwrap_or_else(|| {
            // The record of another move may have that key, and is left as it is.
            let game = self.repertoire.entries()[number].question();
            let is_taken = self.studies.positions.iter().any(|it| it.moves == game.to_string());
            if is_taken { mirrored(&game) } else { game }
        });
        let entry = self.repertoire.entry(game.position());
        let column = entry.map(|entry| entry.answer().cell.column().number());
        Studied {
            moves: game.to_string(),
            day: self.studies.today,
            streak: 0,
            column,
            stage: Some(stage),
        }
    }

    /// The record after a miss. What was never taught comes back to be taught, not asked.
    pub(super) fn missed(&self, number: usize) -> Studied {
        self.begun(number, if self.is_taught(number) { Stage::Shown } else { Stage::Added })
    }

    /// The record after an unaided answer. Only one that was due lengthens the streak.
    pub(super) fn renewed(&self, number: usize) -> Studied {
        let streak = self.records[number].map_or(0, |studied| studied.streak);
        let streak = streak.saturating_add(self.if_due(number).is_some().into());
        Studied { streak, ..self.begun(number, Stage::Recalled) }
    }

    /// The same, unless it is learnt and not due, when its day is better left as it is.
    pub(super) fn recalled(&self, number: usize) -> Option<Studied> {
        (self.if_due(number).is_some() || !self.is_learnt(number)).then(|| self.renewed(number))
    }
}
