//! Holding the coach to the referee, and measuring how much it proves.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use samok_coach::Coach;
use samok_referee::{Referee, sample};
use samok_rules::Game;
use samok_solver::{Query, Solver};

use crate::games::Source;
use crate::percentile;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Explain this many seeded positions, random and from simulated games
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    positions: usize,
    /// Also search those positions for key lines, which takes far longer
    #[arg(long)]
    key_lines: bool,
    /// Leave out positions, and moves of games, with fewer stones than this
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=41))]
    first_ply: u8,
    #[command(flatten)]
    source: Source,
}

pub(crate) fn run(solver: &Solver, options: &Options) -> Result<()> {
    let mut referee = Referee::new(solver);
    let mut coach = Coach::new()?;
    let first_ply = options.first_ply.into();

    let mut added = Vec::new();
    for game in sample::positions(options.source.seed, first_ply).take(options.positions) {
        solver.columns(game.position());
        let start = Instant::now();
        let said = if options.key_lines {
            coach.explain(&solver.query(), game.position())?
        } else {
            samok_coach::explain(&solver.query(), game.position())?
        };
        added.push(start.elapsed());
        referee.check_explanation(game.position(), &said).with_context(|| game.to_string())?;
    }

    let games = options.source.games()?;
    for game in &games {
        check_game(&solver.query(), &mut coach, &mut referee, game, first_ply)
            .with_context(|| game.to_string())?;
    }

    for (kind, count) in &referee.kinds {
        println!("{count:>9} {kind}");
    }
    println!("No false finding in {} positions and {} games.", added.len(), games.len());
    print_times(&added);
    if !games.is_empty() && first_ply == 0 {
        println!("{}", referee.shares);
    }
    Ok(())
}

fn check_game(
    query: &Query,
    coach: &mut Coach,
    referee: &mut Referee,
    game: &Game,
    first_ply: usize,
) -> Result<()> {
    let mut review = coach.review(query, game, first_ply, None)?;
    for (played, judged) in game.moves().skip(first_ply).zip(&mut review.moves) {
        coach.complete(query, played, judged)?;
        let is_told =
            judged.has_reason() || judged.findings.iter().any(|it| it.kind() == "further-on");
        ensure!(is_told || !judged.is_slip(), "move {} is a slip with no reason", played.ply);
        if first_ply > 0 {
            referee.check_move(played, judged).with_context(|| format!("move {}", played.ply))?;
        }
    }
    if first_ply == 0 { referee.check_review(game, &review) } else { Ok(()) }
}

fn print_times(added: &[Duration]) {
    if let [Some(median), Some(high), Some(most)] = [50, 99, 100].map(|it| percentile(added, it)) {
        println!(
            "Explaining adds to the scores: {median:.1?} at the median, \
             {high:.1?} at the 99th percentile, {most:.1?} at most."
        );
    }
}
