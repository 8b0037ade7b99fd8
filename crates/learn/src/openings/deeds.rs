//! What each deed does to a training and to the learner's progress.

use samok_rules::{Column, Game};
use serde::Deserialize;

use super::studies::Memory;
use super::{Entry, Repertoire, Stage, Studied, Studies, Training, TrainingKind, after, mirrored};

views! {
    /// What happens in a training.
    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Deed {
        /// Either side plays a column. It takes the place of a move that left the line.
        Play(u8),
        /// The learner asks to be shown the entry, or slips in its plan.
        Forget,
        /// The learner has played the plan to its end.
        Finish,
    }

    /// The training after a deed, and what to store.
    pub struct TrainingStep {
        pub training: Training,
        pub studied: Option<Studied>,
    }
}

impl Repertoire {
    /// What a deed does, unless it cannot be done.
    pub fn act(&self, training: &Training, studies: &Studies, deed: Deed) -> Option<TrainingStep> {
        let (game, memory) = (training.played.parse::<Game>().ok()?, self.memory(studies));
        let (mut next, present) = (training.clone(), self.present(&game));
        let studied = match (deed, present) {
            (Deed::Play(column), present) => {
                let is_off = |(_, entry): &(_, Entry)| !entry.is_answered_by(game.position());
                let is_off = game.status().turn() != Some(self.side())
                    && present.as_ref().is_some_and(is_off);
                let game = game.truncated(game.columns().len() - usize::from(is_off));
                let longer = after(&game, Column::from_number(column)?)?;
                next.played = longer.to_string();
                match present.filter(|_| game.status().turn() == Some(self.side())) {
                    Some((number, entry)) => next.judge(&longer, &memory, number, &entry),
                    None => {
                        next.is_told = false;
                        None
                    }
                }
            }
            (Deed::Forget, Some((number, _))) => {
                next.is_told = true;
                Some(memory.missed(number))
            }
            (Deed::Finish, Some((number, _))) if !training.is_told => memory.recalled(number),
            (Deed::Forget | Deed::Finish, _) => None,
        };
        let studied = studied.filter(|_| training.kind != TrainingKind::Summit);
        Some(TrainingStep { training: next, studied })
    }
}

impl Training {
    /// Takes in the learner's move, which ends `game`, and gives what to store for it.
    fn judge(
        &mut self,
        game: &Game,
        memory: &Memory,
        number: usize,
        entry: &Entry,
    ) -> Option<Studied> {
        if !entry.is_answered_by(game.position()) {
            let is_wrong = !entry.keeping.contains(game.moves().last()?.cell);
            self.is_told |= is_wrong;
            return is_wrong.then(|| memory.missed(number));
        }
        // In a position that is its own mirror image, the line follows the learner to either side.
        let line: Game = self.line.parse().ok()?;
        if line.truncated(game.columns().len()).position() != game.position() {
            self.line = mirrored(&line).to_string();
        }
        if self.is_told || memory.is_new(number) {
            self.is_told = true;
            return memory.is_new(number).then(|| memory.begun(number, Stage::Shown));
        }
        if !entry.has_marks() {
            return memory.recalled(number);
        }
        // The marks are still to be recalled, unless they are about to be seen for the first time.
        self.is_told = !memory.is_taught(number);
        self.is_told.then(|| memory.renewed(number))
    }
}
