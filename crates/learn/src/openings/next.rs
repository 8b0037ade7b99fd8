//! What to train next.

use samok_rules::Game;

use super::{Repertoire, Stage, Studied, Studies, Training, TrainingKind, mirrored};

impl Training {
    fn of_line(line: &Game) -> Self {
        Self {
            kind: TrainingKind::Line,
            line: line.to_string(),
            played: String::new(),
            is_told: false,
        }
    }
}

impl Repertoire {
    /// A position that is due, if there is one.
    pub fn next_due(&self, studies: &Studies) -> Option<Training> {
        let memory = self.memory(studies);
        // By their moves read backwards, so that the order of a line gives no answer away.
        let backwards = |studied: &Studied| studied.moves.bytes().rev().collect::<Vec<_>>();
        let (number, due) = memory.due().min_by_key(|(_, studied)| backwards(studied))?;
        let game: Game = due.moves.parse().ok()?;
        if memory.is_new(number) {
            return self.line_through(studies, &game);
        }
        // Every other time it is turned round, as it may be in a game.
        let game = if due.streak % 2 == 1 { mirrored(&game) } else { game };
        let line = Training::of_line(&self.answered(&game)?.0);
        Some(Training { kind: TrainingKind::Review, played: game.to_string(), ..line })
    }

    /// The line to the first entry that was added, or else is new, or else is not yet recalled.
    /// A `chapter` that the repertoire does not have counts as none.
    pub fn next_line(&self, studies: &Studies, chapter: Option<&str>) -> Option<Training> {
        let (memory, chapter) = (self.memory(studies), chapter.and_then(|id| self.chapter(id)));
        let reached = self.walk(chapter, |_| false).reached;
        let first = |stage| {
            reached.iter().filter(|it| memory.stage(it.number) == stage).min_by_key(|it| it.number)
        };
        let wanted = [Some(Stage::Added), None, Some(Stage::Shown)].into_iter().find_map(first)?;
        let is_wanted = |number| memory.stage(number) == memory.stage(wanted.number);
        Some(Training::of_line(&self.line(&wanted.game, chapter, is_wanted)?))
    }

    /// The likeliest line that begins with a game, if that keeps to the repertoire up to an entry.
    pub fn line_through(&self, studies: &Studies, game: &Game) -> Option<Training> {
        let memory = self.memory(studies);
        let mut own = game.moves().filter(|played| played.player == self.side());
        let keeps_to_it = own.all(|played| {
            let entry = self.entry(played.before);
            entry.is_some_and(|it| it.is_answered_by(played.after) && it.marks().is_none())
        });
        // Another order of moves, as in a record of the first release, gives way to the entry's own.
        let from = if keeps_to_it { game.clone() } else { self.entry(game.position())?.question() };
        Some(Training::of_line(&self.line(&from, None, |number| memory.is_new(number))?))
    }
}
