//! The table of how often the planner finds a plan, and how soon.

use std::ops::Range;
use std::time::Duration;

use samok_coach::Found;
use samok_solver::Outcome;

use crate::percentile;

/// The positions that are counted have so many stones.
pub(crate) const STONES: Range<usize> = 12..24;
const BANDS: [Range<usize>; 4] = [12..16, 16..24, 16..20, 20..24];
const OUTCOMES: [(Outcome, &str); 3] = [
    (Outcome::Win, "won, winner to move"),
    (Outcome::Loss, "won, loser to move"),
    (Outcome::Draw, "drawn"),
];

/// One search for a plan.
pub(crate) struct Search {
    pub(crate) stones: usize,
    /// For the mover.
    pub(crate) outcome: Outcome,
    pub(crate) found: Found,
    pub(crate) time: Duration,
}

impl Search {
    /// How many marks the plan has, if there is one.
    pub(crate) fn marks(&self) -> Option<usize> {
        if let Found::Plan(plan) = &self.found { Some(plan.marks.len()) } else { None }
    }
}

pub(crate) fn print(searches: &[Search]) {
    println!(
        "{:19}  stones  positions  a plan    none  out of budget  median marks  median ms  99th ms",
        ""
    );
    for (outcome, name) in OUTCOMES {
        for band in BANDS {
            let is_counted = |it: &&Search| it.outcome == outcome && band.contains(&it.stones);
            let counted: Vec<&Search> = searches.iter().filter(is_counted).collect();
            if !counted.is_empty() {
                println!("{name:19}   {}-{}  {}", band.start, band.end - 1, figures(&counted));
            }
        }
    }
}

fn figures(searches: &[&Search]) -> String {
    let marks: Vec<usize> = searches.iter().filter_map(|it| it.marks()).collect();
    let none = searches.iter().filter(|it| matches!(it.found, Found::Impossible)).count();
    let all = searches.len();
    let [planned, none, unknown] = [marks.len(), none, all - marks.len() - none]
        .map(|count| 100.0 * count as f64 / all as f64);
    let marks = percentile(&marks, 50).map_or("-".to_owned(), |marks| marks.to_string());
    let times: Vec<Duration> = searches.iter().map(|it| it.time).collect();
    let [median, high] = [50, 99]
        .map(|percent| 1000.0 * percentile(&times, percent).unwrap_or_default().as_secs_f64());
    format!(
        "{all:9}  {planned:5.1}%  {none:5.1}%  {unknown:12.1}%  {marks:>12}  {median:9.2}  {high:7.1}"
    )
}
