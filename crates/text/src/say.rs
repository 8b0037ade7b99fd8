//! The coach's sentences. The [reports](crate::report) and the pages are both worded with these.

mod finding;
mod key_lines;
mod phrase;
mod plan;
mod proof;
mod story;
pub mod tour;
mod verdict;

use samok_coach::{Review, ReviewedMove};
use samok_rules::Game;

pub use self::finding::finding;
use self::phrase::Phrase;
pub(crate) use self::phrase::names;
pub use self::story::{footnote, moment, practice, summary};
pub use self::verdict::{column, position, reviewed_move};
use crate::Language;

/// What a finding is said of, and in which language.
#[derive(Clone, Copy, Debug)]
pub struct Setting<'a> {
    /// The language of the sentence.
    pub language: Language,
    /// The game up to the position asked about; for a move, up to the one before it.
    pub game: &'a Game,
    /// The move, in a review.
    judged: Option<&'a ReviewedMove>,
    /// The same player's move before that one.
    earlier: Option<&'a ReviewedMove>,
}

impl<'a> Setting<'a> {
    /// For the position that a game has reached, and for its columns.
    pub fn new(game: &'a Game, language: Language) -> Self {
        Self { language, game, judged: None, earlier: None }
    }

    /// For the move that was played next. With the whole `review`, a long proof is told only once.
    pub fn of_move(self, judged: &'a ReviewedMove, review: Option<&'a Review>) -> Self {
        let earlier = review.and_then(|review| review.at(judged.ply.checked_sub(2)?));
        Self { judged: Some(judged), earlier, ..self }
    }
}
