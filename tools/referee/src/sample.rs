//! Seeded positions and games to try the coach on.

use fastrand::Rng;
use samok_rules::{Cell, Column, Game, Line, Position};

/// The solver's work doubles with each stone fewer, so a ply's share halves down from here.
const CHEAP_PLY: usize = 24;
/// Every ply keeps a share, however costly.
const MOST_HALVINGS: usize = 10;

/// Games cut after `first_ply` stones or more, without end, and some of them finished. They are
/// played at random, at random but with care, or by simulated players.
pub fn positions(seed: u64, first_ply: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(seed);
    (0_u64..).flat_map(move |index| {
        let game = play(&mut rng, |rng, position| match index % 4 {
            0 => at_random(rng, position),
            1 => at_random_but_safe(rng, position),
            _ => thoughtful(rng, position, 2),
        });
        let mut is_drawn = |ply: usize| {
            let halvings = CHEAP_PLY.saturating_sub(ply).min(MOST_HALVINGS);
            rng.u32(..2 << halvings) == 0
        };
        let plies = (first_ply..=game.columns().len()).rev().filter(|&ply| is_drawn(ply));
        plies.map(|ply| game.truncated(ply)).collect::<Vec<_>>()
    })
}

/// Unfinished games of `first_ply` stones or more, without end. Every other one is a simulated game
/// cut where the solver's work is costly, as few of [`positions`] are.
pub fn unfinished(seed: u64, first_ply: usize) -> impl Iterator<Item = Game> {
    let plies = (first_ply..CHEAP_PLY.max(first_ply + 1)).cycle();
    let early = games(seed).zip(plies).map(|(game, ply)| game.truncated(ply));
    let both = early.zip(positions(seed, first_ply)).flat_map(<[Game; 2]>::from);
    both.filter(|game| !game.status().is_over())
}

/// Whole games between simulated players who look two to five plies ahead, and sometimes slip.
pub fn games(seed: u64) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        let depths = [rng.usize(1..=4), rng.usize(1..=4)];
        play(&mut rng, |rng, position| match rng.u8(..25) {
            0 => at_random(rng, position),
            _ => thoughtful(rng, position, depths[position.ply() % 2]),
        })
    })
}

fn play(rng: &mut Rng, choose: impl Fn(&mut Rng, Position) -> Option<Column>) -> Game {
    let mut game = Game::new();
    while choose(rng, game.position()).is_some_and(|column| game.play(column).is_ok()) {}
    game
}

fn at_random(rng: &mut Rng, position: Position) -> Option<Column> {
    rng.choice(position.playable()).map(Cell::column)
}

/// Any move that does not allow four, if there is one, so that more positions need thought.
fn at_random_but_safe(rng: &mut Rng, position: Position) -> Option<Column> {
    let safe = position.children().filter(|&(_, next)| look_ahead(next, 1) <= 0);
    let safe: Vec<Column> = safe.map(|(column, _)| column).collect();
    rng.choice(safe).or_else(|| at_random(rng, position))
}

/// The move that looks best `depth` plies further on, with a taste for cells on many lines.
fn thoughtful(rng: &mut Rng, position: Position, depth: usize) -> Option<Column> {
    let worth = |cell: Cell| {
        let ahead = position.after(cell.column()).map_or(0, |next| -look_ahead(next, depth));
        (100 * ahead + Line::through(cell).count() as i32 + rng.i32(0..10), cell)
    };
    position.playable().iter().map(worth).max().map(|(_, cell)| cell.column())
}

fn look_ahead(position: Position, depth: usize) -> i32 {
    let Some(mover) = position.status().turn() else {
        return if position.status().winner().is_some() { -1 - depth as i32 } else { 0 };
    };
    if !(position.threats(mover) & position.playable()).is_empty() {
        return depth as i32;
    }
    let replies = (depth > 1).then(|| position.children());
    replies.and_then(|all| all.map(|(_, next)| -look_ahead(next, depth - 1)).max()).unwrap_or(0)
}
