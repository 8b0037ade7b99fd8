//! The chapters of a repertoire, and the map of what a learner knows of them.

use std::cmp::Reverse;

use samok_rules::{Game, Player};
use samok_views::game::columns;

use super::{Repertoire, Studies, canonical};

views! {
    /// How a learner stands with one side.
    pub struct RepertoireMap {
        pub side: Player,
        /// How many of its entries are learnt, and how many are due.
        pub count: usize,
        pub known: usize,
        pub due: usize,
        /// The share of games that learnt entries alone bring to a plan, in percent.
        pub covered: u8,
        /// The likeliest comes first.
        pub chapters: Vec<ChapterStanding>,
    }

    /// The same for one chapter. An entry that two chapters reach counts in both.
    pub struct ChapterStanding {
        pub id: String,
        /// The moves before the reply that it is named for, and the columns of that reply.
        pub stem: String,
        pub replies: String,
        pub count: usize,
        pub known: usize,
        /// Its share of all games, in percent.
        pub share: u8,
    }
}

/// The games that begin with a stem and one of some replies, and their mirror images.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chapter {
    id: &'static str,
    stem: &'static str,
    replies: &'static str,
}

const fn chapter(id: &'static str, stem: &'static str, replies: &'static str) -> Chapter {
    Chapter { id, stem, replies }
}

/// A test holds these to the strategy: each game is in just one.
const RED: &[Chapter] = &[
    chapter("tower", "444", "4"),
    chapter("low-tower", "444", "123"),
    chapter("beside-centre", "436", "4"),
    chapter("beside-on-top", "436", "6"),
    chapter("beside-other", "436", "12357"),
    chapter("gap-on-top", "422", "24"),
    chapter("gap-other", "422", "13567"),
    chapter("edge", "4", "1"),
];

const YELLOW: &[Chapter] =
    &[chapter("start-1", "", "1"), chapter("start-2", "", "2"), chapter("start-3", "", "3")];

impl Chapter {
    /// Whether a game is still in the chapter after the opponent's last move, if it was before.
    pub(super) fn allows(&self, game: &Game) -> bool {
        let ply = game.columns().len();
        let leads_here = |reply| {
            let start = Game::from_columns(columns(self.stem).chain([reply]).take(ply));
            start.is_ok_and(|it| canonical(it.position()) == canonical(game.position()))
        };
        ply > self.stem.len() + 1 || columns(self.replies).any(leads_here)
    }
}

impl Repertoire {
    fn chapters(&self) -> &'static [Chapter] {
        match self.side() {
            Player::One => RED,
            Player::Two => YELLOW,
        }
    }

    pub(super) fn chapter(&self, id: &str) -> Option<&'static Chapter> {
        self.chapters().iter().find(|chapter| chapter.id == id)
    }

    /// The id of the chapter that a line is in.
    pub(super) fn chapter_of(&self, line: &Game) -> Option<&'static str> {
        let replies = || line.moves().filter(|played| played.player != self.side());
        let has_line = |chapter: &&Chapter| {
            replies().all(|it| chapter.allows(&line.truncated(it.after.ply())))
        };
        Some(self.chapters().iter().find(has_line)?.id)
    }

    /// What is learnt and what is due, and how many games that covers.
    pub fn map(&self, studies: &Studies) -> RepertoireMap {
        let memory = self.memory(studies);
        let standing = |chapter: &Chapter| {
            let walk = self.walk(Some(chapter), |_| false);
            ChapterStanding {
                id: chapter.id.to_owned(),
                stem: chapter.stem.to_owned(),
                replies: chapter.replies.to_owned(),
                count: walk.reached.len(),
                known: walk.reached.iter().filter(|it| memory.is_learnt(it.number)).count(),
                share: (100.0 * walk.share).round() as u8,
            }
        };
        let mut chapters: Vec<_> = self.chapters().iter().map(standing).collect();
        tiny_sort::stable::sort_by_key(&mut chapters, |chapter| Reverse(chapter.share));
        let count = self.entries().len();
        RepertoireMap {
            side: self.side(),
            count,
            known: (0..count).filter(|&number| memory.is_learnt(number)).count(),
            due: memory.due().count(),
            covered: self.walk(None, |number| memory.is_learnt(number)).percent_covered(),
            chapters,
        }
    }
}
