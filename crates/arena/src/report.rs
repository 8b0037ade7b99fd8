//! The figures of a match. These types are also its JSON.

use std::cmp::Reverse;
use std::collections::HashSet;

use samok_coach::Lesson;
use samok_rules::{Column, Game, Player};
use samok_solver::Outcome;
use samok_text::Language;
use serde::Serialize;

use crate::referee::{Fault, PlayedGame, Record, Turn};
use crate::schedule::Stage;
use crate::share::interval;

const WORST_GAMES: usize = 3;
/// How many characters of the agent's own words a report quotes.
const QUOTE_LIMIT: usize = 300;

/// How a report is put.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    /// Of its sentences, and of the pages that it links to.
    pub language: Language,
    /// The address of a samok site.
    pub site: &'a str,
    /// The number of the leftmost column: 0 or 1.
    pub first_column: u8,
}

/// Declares the parts of a report. docs/commands.md describes their fields.
macro_rules! parts {
    ($($item:item)*) => {
        $(
            #[derive(Clone, Debug, PartialEq, Serialize)]
            #[allow(missing_docs)]
            $item
        )*
    };
}

parts! {
    pub struct Report {
        pub seed: u64,
        #[serde(flatten)]
        pub total: Results,
        pub distinct: usize,
        pub kept: f64,
        pub test: TestResults,
        pub levels: Vec<LevelResults>,
        pub sides: Vec<SideResults>,
        pub stages: Vec<StageMoves>,
        pub mistakes: Vec<SlipCount>,
        pub worst: Vec<WorstGame>,
        pub forfeits: Vec<Forfeit>,
        pub unasked: usize,
    }

    pub struct Results {
        pub games: usize,
        pub wins: usize,
        pub draws: usize,
        pub losses: usize,
        pub score: f64,
        pub interval: [f64; 2],
    }

    pub struct LevelResults {
        pub level: u8,
        #[serde(flatten)]
        pub results: Results,
    }

    pub struct SideResults {
        pub player: Player,
        #[serde(flatten)]
        pub results: Results,
    }

    pub struct StageMoves {
        pub stage: &'static str,
        pub moves: usize,
        pub kept: Option<f64>,
        #[serde(flatten)]
        pub test: TestResults,
    }

    pub struct TestResults {
        pub positions: usize,
        pub solved: Option<f64>,
        pub interval: Option<[f64; 2]>,
    }

    pub struct SlipCount {
        pub kind: &'static str,
        pub text: String,
        pub count: usize,
        pub moves: String,
        pub column: u8,
        pub better: Vec<u8>,
        pub link: String,
    }

    pub struct WorstGame {
        pub level: u8,
        pub player: Player,
        pub result: Outcome,
        pub moves: String,
        pub link: String,
    }

    pub struct Forfeit {
        pub cause: &'static str,
        pub text: String,
        pub level: Option<u8>,
        pub moves: String,
    }
}

impl Report {
    /// The figures of a match of at least one game.
    pub fn new(record: &Record, style: Style) -> Self {
        let Record { schedule, games, answers, .. } = record;
        let in_games = || games.iter().flat_map(|played| &played.turns);
        let turns = || in_games().chain(answers);
        let level = |level: samok_bots::Level| {
            let results = Results::of(games.iter().filter(|played| played.level == level))?;
            Some(LevelResults { level: level.number(), results })
        };
        let side = |player: Player| {
            let results = Results::of(games.iter().filter(|played| played.agent == player))?;
            Some(SideResults { player, results })
        };
        let stage = |stage: Stage| {
            let is_in = |turn: &&Turn| stage.stones().contains(&(turn.asked.columns().len() as u8));
            let (moves, kept) = share_kept(in_games().filter(is_in));
            let test = TestResults::of(answers.iter().filter(is_in));
            StageMoves { stage: stage.name(), moves, kept, test }
        };
        let played = || games.iter().filter(|played| !played.turns.is_empty());
        let levelled = played().flat_map(|it| it.turns.iter().map(|turn| (Some(it.level), turn)));
        let levelled = levelled.chain(answers.iter().map(|turn| (None, turn)));
        let forfeits = levelled.filter_map(|(level, turn)| {
            let (cause, text) = style.fault(turn.answer.as_ref().err()?);
            let level = level.map(|level| level.number());
            Some(Forfeit { cause, text, level, moves: turn.asked.to_string() })
        });
        Self {
            seed: schedule.seed,
            total: Results::of(games.iter()).expect("a schedule has a game"),
            distinct: played().map(|played| &played.game).collect::<HashSet<_>>().len(),
            kept: share_kept(turns()).1.unwrap_or_default(),
            test: TestResults::of(answers.iter()),
            levels: schedule.opponents().filter_map(level).collect(),
            sides: Player::ALL.into_iter().filter_map(side).collect(),
            stages: Stage::ALL.map(stage).into(),
            mistakes: slip_counts(&turns().collect::<Vec<_>>(), style),
            worst: worst_games(games, style),
            forfeits: forfeits.collect(),
            unasked: schedule.tasks() - played().count() - answers.len(),
        }
    }
}

impl Results {
    fn of<'a>(games: impl Iterator<Item = &'a PlayedGame> + Clone) -> Option<Self> {
        let count = |result| games.clone().filter(|played| played.result == result).count();
        let [wins, draws, losses] = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(count);
        let games = Some(wins + draws + losses).filter(|&games| games > 0)?;
        let score = (wins as f64 + draws as f64 / 2.0) / games as f64;
        Some(Self { games, wins, draws, losses, score, interval: interval(score, games) })
    }
}

impl TestResults {
    fn of<'a>(answers: impl Iterator<Item = &'a Turn> + Clone) -> Self {
        let (positions, solved) = share_kept(answers);
        Self { positions, solved, interval: solved.map(|solved| interval(solved, positions)) }
    }
}

/// How many turns there are, and the share of them that kept the result.
fn share_kept<'a>(turns: impl Iterator<Item = &'a Turn> + Clone) -> (usize, Option<f64>) {
    let (all, kept) = (turns.clone().count(), turns.filter(|turn| turn.keeps_result()).count());
    (all, (all > 0).then(|| kept as f64 / all as f64))
}

/// The commonest first, and the unnamed rest last. Each shows its costliest case.
fn slip_counts(turns: &[&Turn], style: Style) -> Vec<SlipCount> {
    let count = |habit: Option<Lesson>| {
        let slips = turns.iter().filter_map(|turn| Some((turn, turn.slip()?)));
        let slips = slips.filter(|(_, slip)| slip.habit == habit);
        let (turn, slip) = slips.clone().min_by_key(|(_, slip)| Reverse(slip.cost))?;
        let kind = habit.map_or("other", Lesson::name);
        let message = format!("{}-habit-{kind}", if habit.is_some() { "games" } else { "match" });
        Some(SlipCount {
            kind,
            text: style.language.text(&message),
            count: slips.count(),
            moves: turn.asked.to_string(),
            column: style.number(turn.answer.as_ref().ok()?.column),
            better: slip.better.iter().map(|&column| style.number(column)).collect(),
            link: style.link("analysis", &turn.asked),
        })
    };
    let named = Lesson::HABITS.into_iter().map(Some);
    let mut counts: Vec<_> = named.filter_map(count).collect();
    counts.sort_by_key(|it| Reverse(it.count));
    counts.extend(count(None));
    counts
}

/// Of the whole games with a slip, the worst results first, and of those the costliest slips.
fn worst_games(games: &[PlayedGame], style: Style) -> Vec<WorstGame> {
    let costliest = |played: &PlayedGame| {
        played.turns.iter().filter_map(Turn::slip).map(|slip| slip.cost).max()
    };
    let is_flawed =
        |played: &&PlayedGame| played.game.status().is_over() && costliest(played).is_some();
    let mut flawed: Vec<_> = games.iter().filter(is_flawed).collect();
    flawed.sort_by_cached_key(|played| (played.result, Reverse(costliest(played))));
    let worst = flawed.into_iter().take(WORST_GAMES).map(|played| WorstGame {
        level: played.level.number(),
        player: played.agent,
        result: played.result,
        moves: played.game.to_string(),
        link: format!("{}&setup={}", style.link("review", &played.game), played.start),
    });
    worst.collect()
}

impl Style<'_> {
    fn number(self, column: Column) -> u8 {
        column.number() - 1 + self.first_column
    }

    fn link(self, page: &str, game: &Game) -> String {
        let folder = if self.language == Language::Korean { "" } else { "en/" };
        format!("{}/{folder}{page}?pos={game}", self.site.trim_end_matches('/'))
    }

    /// The name of a fault's cause, and a sentence about it.
    pub(crate) fn fault(self, fault: &Fault) -> (&'static str, String) {
        let (cause, id, detail) = match fault {
            Fault::Timeout(limit) => ("timeout", "timeout", limit.as_secs_f64().to_string()),
            Fault::SlowStart(limit) => ("timeout", "slow-start", limit.as_secs_f64().to_string()),
            Fault::Crash(reason) => ("crash", "crash", quoted(reason)),
            Fault::NotAColumn(answer) => ("illegal", "not-a-column", quoted(answer)),
            Fault::FullColumn(column) => ("illegal", "full", self.number(*column).to_string()),
        };
        let [first, last] = [Column::A, Column::G].map(|column| self.number(column).into());
        let arguments = [("detail", detail.into()), ("first", first), ("last", last)];
        (cause, self.language.format(&format!("match-fault-{id}"), &arguments))
    }
}

/// An agent's own words, cut to a length that fits a message.
pub fn quoted(words: &str) -> String {
    let words = words.trim();
    match words.char_indices().nth(QUOTE_LIMIT) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.to_owned(),
    }
}
