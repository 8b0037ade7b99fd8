//! How far the first entries of a repertoire carry a learner against level 4.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use samok_bots::{Level, choose_unaided};
use samok_coach::Marks;
use samok_learn::openings::Repertoire;
use samok_rules::{Column, Game, Player};

const SIDES: [(&str, &str, &[usize]); 2] = [
    ("Red", "red.txt", &[0, 25, 50, 100, 200, 400, usize::MAX]),
    ("Yellow", "yellow.txt", &[0, 50, 100, usize::MAX]),
];
/// Where memory ends, the learner plays as level 3 does.
const LEARNER: Level = Level::ALL[2];
const OPPONENT: Level = Level::ALL[3];

/// Prints a Markdown table. Yellow meets each of the six wrong starts in turn.
pub(super) fn print(folder: &Path, games: u32) -> Result<()> {
    println!("| side | entries known | games that reach a plan | score |");
    println!("|---|--:|--:|--:|");
    for (side, file, counts) in SIDES {
        let repertoire = Repertoire::read(&fs::read_to_string(folder.join(file))?);
        let repertoire = repertoire.with_context(|| format!("{file} is damaged"))?;
        for count in counts.iter().map(|&count| count.min(repertoire.entries().len())) {
            let [plans, score] = percents(&repertoire, count, games)?;
            println!("| {side} | {count} | {plans:.0}% | {score:.0}% |");
        }
    }
    Ok(())
}

/// The games that reach a plan, and the score.
fn percents(repertoire: &Repertoire, known: usize, games: u32) -> Result<[f64; 2]> {
    // The entries were put in order with the seeds 0 to 15.
    let (mut seeds, mut plans, mut half_points) = (fastrand::Rng::with_seed(1), 0, 0);
    let learner = repertoire.side();
    let starts = Column::ALL.into_iter().filter(|&column| column != Column::D).cycle();
    for start in starts.take(games as usize) {
        let mut game = Game::from_columns((learner == Player::Two).then_some(start))?;
        let (seed, mut plan) = (seeds.u64(16..), None::<Marks>);
        while let Some(mover) = game.status().turn() {
            let position = game.position();
            let is_known = repertoire.number(position).is_some_and(|it| it < known);
            let column = match (plan, repertoire.entry(position).filter(|_| is_known)) {
                _ if mover != learner => choose_unaided(&game, OPPONENT, seed),
                (Some(marks), _) => {
                    marks.choose(&game).and_then(|it| it.cells.first()).map(|it| it.column())
                }
                (None, Some(entry)) => {
                    plan = entry.marks();
                    Some(entry.answer().cell.column())
                }
                (None, None) => choose_unaided(&game, LEARNER, seed),
            };
            game.play(column.context("no move in an unfinished game")?)?;
        }
        plans += u32::from(plan.is_some());
        half_points += game.status().winner().map_or(1, |winner| 2 * u32::from(winner == learner));
    }
    Ok([2 * plans, half_points].map(|halves| 50.0 * f64::from(halves) / f64::from(games)))
}
