//! Simulated learners who take over a won position against level 7.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use samok_bots::Level;
use samok_coach::{Coach, MarkKind, Marks};
use samok_learn::finish::{FinishView, Finishing, Help};
use samok_referee::routine_cells;
use samok_rules::{Cell, Cells, Column, Game, Player};
use samok_solver::Solver;

/// How the learners have done.
#[derive(Default)]
pub(crate) struct Tally {
    positions: usize,
    won_by_level_3: usize,
    /// For each position, how many moves the page gave before it had a plan.
    unplanned: Vec<usize>,
}

impl Tally {
    /// Has both learners play the winner's side. It fails unless the one who reads the page wins.
    pub(crate) fn add(
        &mut self,
        solver: &Solver,
        coach: &mut Coach,
        start: &Game,
        winner: Player,
    ) -> Result<()> {
        let (mut rng, mut unplanned) = (Rng::with_seed(self.positions as u64), 0);
        let seed = rng.u64(..);
        let read = |game: &Game| {
            let (moves, stones) = (start.to_string(), start.columns().len());
            let finishing = Finishing {
                moves,
                played: game.to_string().split_off(stones),
                help: Help::Marks,
                plan: None,
            };
            let view = finishing.view(&solver.query(), coach).ok()??;
            unplanned += usize::from(!view.has_plan);
            rng.choice(cells_to_play(&view, game)).map(Cell::column)
        };
        let game = play_out(solver, start, winner, seed, read)?;
        ensure!(game.status().winner() == Some(winner), "from {start} the learner played {game}");

        let level_3 = |game: &Game| samok_bots::choose_unaided(game, Level::ALL[2], seed);
        let game = play_out(solver, start, winner, seed, level_3)?;
        self.won_by_level_3 += usize::from(game.status().winner() == Some(winner));
        self.positions += 1;
        self.unplanned.push(unplanned);
        Ok(())
    }

    pub(crate) fn print(&self) {
        let percent = |count: usize| 100.0 * count as f64 / self.positions as f64;
        let within = |most| percent(self.unplanned.iter().filter(|&&given| given <= most).count());
        println!(
            "Against level 7, a learner who reads the marks wins all {} won positions, \
             and level 3 wins {:.1}%.\n\
             The page has a plan at once in {:.1}%, after one given move in {:.1}%, \
             after two in {:.1}%, and after {} in all.",
            self.positions,
            percent(self.won_by_level_3),
            within(0),
            within(1),
            within(2),
            self.unplanned.iter().max().unwrap_or(&0),
        );
    }
}

/// A ringed cell, or else the referee's routine with the marks on the board.
fn cells_to_play(view: &FinishView, game: &Game) -> Cells {
    let drawn = |cell: &Cell| view.board.scene.cell(*cell);
    let marked =
        |kind| Cells::ALL.iter().filter(move |it| drawn(it).marks.iter().any(|it| it.kind == kind));
    let ringed: Cells = Cells::ALL.iter().filter(|cell| drawn(cell).better).collect();
    let mut take: Vec<Cell> = marked(MarkKind::Take).collect();
    take.sort_by_key(|cell| &drawn(cell).label);
    let marks = Marks::new(take, marked(MarkKind::Avoid).collect());
    if ringed.is_empty() { routine_cells(game, marks) } else { ringed }
}

fn play_out(
    solver: &Solver,
    start: &Game,
    learner: Player,
    seed: u64,
    mut choose: impl FnMut(&Game) -> Option<Column>,
) -> Result<Game> {
    let mut game = start.clone();
    while let Some(mover) = game.status().turn() {
        let column = if mover == learner {
            choose(&game)
        } else {
            samok_bots::choose(&solver.query(), &game, Level::PERFECT, seed)?
        };
        game.play(column.with_context(|| format!("there is no move in {game}"))?)?;
    }
    Ok(game)
}
