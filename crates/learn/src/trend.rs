//! One slip, counted week by week.

use samok_coach::Lesson;

use crate::progress::Diary;
use crate::slips::slips;

const WEEKS: i32 = 4;
/// With fewer games, missing no block may be luck.
const FEWEST_CLEAN_GAMES: usize = 3;

views! {
    /// What is counted. Whoever no longer misses a block has the next thing counted.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Counted {
        MissedBlocks,
        AllowedDoubleThreats,
    }

    /// The latest weeks, oldest first, from the first of them with a game.
    pub struct Trend {
        pub counted: Counted,
        pub weeks: Vec<Week>,
    }

    /// A week from Monday to Sunday, so many weeks `ago`.
    pub struct Week {
        pub ago: i32,
        pub games: usize,
        pub slips: usize,
    }
}

/// Day 0 was a Thursday.
fn week_of(day: i32) -> i32 {
    (day + 3).div_euclid(7)
}

impl Diary {
    /// None without a game in the last four weeks.
    pub fn trend(&self) -> Option<Trend> {
        let now = week_of(self.learner.today);
        let dated = self.own_games().map(|game| (now - week_of(game.day), &game.record));
        let recent = dated.filter(|(ago, _)| (0..WEEKS).contains(ago));
        let games: Vec<_> = recent.map(|(ago, record)| (ago, slips(record))).collect();
        let blocks = [Lesson::LateBlock, Lesson::MissedDiagonal];
        let is_clean = games.iter().flat_map(|(_, slips)| slips).all(|it| !blocks.contains(it));
        let (counted, lessons) = if is_clean && games.len() >= FEWEST_CLEAN_GAMES {
            (Counted::AllowedDoubleThreats, &[Lesson::StopThreats][..])
        } else {
            (Counted::MissedBlocks, &blocks[..])
        };
        let week = |ago| {
            let played = || games.iter().filter(move |game| game.0 == ago);
            let slips = played().flat_map(|(_, slips)| slips).filter(|it| lessons.contains(it));
            Week { ago, games: played().count(), slips: slips.count() }
        };
        let first = games.iter().map(|&(ago, _)| ago).max()?;
        Some(Trend { counted, weeks: (0..=first).rev().map(week).collect() })
    }
}
