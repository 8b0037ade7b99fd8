//! Making the opening book, and sampling it for a check by another solver.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use samok_rules::{ByPlayer, Position};
use samok_solver::generator::{self, Slice};
use samok_solver::{Book, Config, Solver};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// The last ply to cover
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u8).range(..=generator::LAST_PLY as i64))]
    last_ply: u8,
    /// The table's size in MiB
    #[arg(long, default_value_t = 512)]
    memory: usize,
    /// How many threads [default: all]
    #[arg(long)]
    threads: Option<usize>,
    /// Make nothing; print this many seeded random entries as `MOVES SCORE`
    #[arg(long, value_name = "COUNT")]
    sample: Option<usize>,
}

pub(crate) fn run(root: &Path, options: &Options) -> Result<()> {
    let folder = root.join("crates/solver/book");
    let slices = generator::slices(options.last_ply.into());
    match options.sample {
        Some(count) => print_sample(&folder, slices, count),
        None => make_missing(&folder, slices, options),
    }
}

/// A finished part is the only checkpoint there is: a new run skips it, and it can be committed.
fn make_missing(folder: &Path, slices: Vec<Slice>, options: &Options) -> Result<()> {
    let path = |slice: &Slice| folder.join(slice.name()).with_extension("book");
    let is_made =
        |slice: &Slice| fs::read(path(slice)).is_ok_and(|bytes| Book::new().insert(&bytes).is_ok());
    let missing: Vec<Slice> = slices.into_iter().filter(|slice| !is_made(slice)).collect();
    let total = missing.iter().map(|slice| slice.positions().len() as u64).sum();

    let threads = options.threads.unwrap_or(std::thread::available_parallelism()?.get());
    let solver = Solver::new(Config::new().memory_mib(options.memory).threads(threads))?;
    let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len} {elapsed}")?;
    let bar = ProgressBar::new(total).with_style(style);
    for slice in &missing {
        bar.set_message(slice.name());
        let bytes = slice.make_part(threads, &|position| {
            bar.inc(1);
            solver.query().threads(1).score(position).expect("a query without limits never stops")
        });
        let unfinished = path(slice).with_extension("tmp");
        fs::write(&unfinished, &bytes)?;
        fs::rename(&unfinished, path(slice))?;
        let (name, done, nodes) = (slice.name(), bar.position(), solver.nodes() / 1_000_000);
        let report = format!("{name}: {done} of {total} positions, {nodes} million nodes");
        bar.suspend(|| println!("{report}"));
    }
    bar.finish_and_clear();
    Ok(())
}

fn print_sample(folder: &Path, slices: Vec<Slice>, count: usize) -> Result<()> {
    let mut book = Book::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "book") {
            book.insert(&fs::read(&path)?).with_context(|| path.display().to_string())?;
        }
    }
    let mut entries = Vec::new();
    for slice in slices {
        entries
            .extend(slice.positions().filter_map(|position| Some((position, book.get(position)?))));
    }
    eprintln!("The book has {} entries.", entries.len());
    for (position, score) in fastrand::Rng::with_seed(1).choose_multiple(entries, count) {
        println!("{} {score}", digits(position)?);
    }
    Ok(())
}

fn digits(position: Position) -> Result<String> {
    let game =
        samok_notation::game_from_stones(ByPlayer::from_fn(|player| position.stones(player)))?;
    Ok(samok_notation::write(&game, samok_notation::Form::Digits))
}
