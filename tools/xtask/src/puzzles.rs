//! Making the puzzle set.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use samok_coach::Coach;
use samok_puzzles::generator::Generator;
use samok_puzzles::{Puzzle, PuzzleSet};
use samok_solver::{Book, Config, Solver};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// The seed of the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many puzzles each theme gets for each colour [default: 260, or 75 for beginners and of defence]
    #[arg(long, value_name = "COUNT")]
    quota: Option<usize>,
    /// Keep the shipped set, and make only its puzzles for beginners
    #[arg(long)]
    beginners: bool,
    /// Keep the shipped set, and make only its puzzles of defence
    #[arg(long, conflicts_with = "beginners")]
    defence: bool,
    /// Fail if the set is not full after this many games
    #[arg(long, value_name = "COUNT", default_value_t = 500_000)]
    games: usize,
    /// Where to write the set, in place of the one that ships
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn run(root: &Path, options: &Options) -> Result<()> {
    let solver = Solver::new(Config::new().book(Book::embedded()))?;
    let shipped = root.join("crates/puzzles/set/puzzles.bin");
    let quota =
        options.quota.unwrap_or(if options.beginners || options.defence { 75 } else { 260 });
    let mut generator = Generator::new(&solver, options.seed, quota);
    if options.beginners {
        generator = generator.for_beginners(&PuzzleSet::from_bytes(&fs::read(&shipped)?)?);
    } else if options.defence {
        generator =
            generator.for_defence(&PuzzleSet::from_bytes(&fs::read(&shipped)?)?, Coach::new()?);
    }
    let missing = |generator: &Generator| generator.missing().map(|(.., n)| n as u64).sum::<u64>();
    let (total, mut games) = (missing(&generator), 0);
    let progress = ProgressBar::new(total);
    while missing(&generator) > 0 && games < options.games {
        generator.mine_game();
        games += 1;
        progress.set_position(total - missing(&generator));
    }
    progress.finish_and_clear();
    let lacking: Vec<_> = generator
        .missing()
        .map(|(theme, player, count)| format!("{count} {} for Player {player}", theme.name()))
        .collect();
    ensure!(lacking.is_empty(), "after {games} games the set lacks {}", lacking.join(", "));

    let bytes = generator.finish();
    print_summary(&PuzzleSet::from_bytes(&bytes)?);
    let path = options.output.clone().unwrap_or(shipped);
    fs::write(&path, &bytes).with_context(|| path.display().to_string())?;
    println!("{total} puzzles from {games} games in {} bytes.", bytes.len());
    Ok(())
}

fn print_summary(set: &PuzzleSet) {
    println!("{:<16} {:<30} lowest, quartiles and highest rating", "theme", "1 to 5 moves");
    for puzzles in set.puzzles().chunk_by(|left, right| left.theme() == right.theme()) {
        let with = |moves| puzzles.iter().filter(|it| it.solution().length() == moves).count();
        let lengths = format!("{:>4?}", [1, 2, 3, 4, 5].map(with));
        let ratings: Vec<u16> = puzzles.iter().map(Puzzle::rating).collect();
        let quartiles = [0, 1, 2, 3, 4].map(|quarter| ratings[(ratings.len() - 1) * quarter / 4]);
        println!("{:<16} {lengths} {quartiles:>4?}", puzzles[0].theme().name());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(config: Config, seed: u64) -> Vec<u8> {
        let solver = Solver::new(config).unwrap();
        let mut generator = Generator::new(&solver, seed, 2);
        (0..30).for_each(|_| generator.mine_game());
        generator.finish()
    }

    #[test]
    fn the_seed_alone_decides_the_set() {
        let plain = set(Config::new().book(Book::embedded()), 1);
        assert!(PuzzleSet::from_bytes(&plain).unwrap().puzzles().len() >= 10);
        assert_eq!(plain, set(Config::new().memory_mib(1).threads(2), 1));
        assert_ne!(plain, set(Config::new(), 2));
    }
}
