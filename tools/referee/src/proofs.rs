//! Whether a proof settles the game by its stated reason alone.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use samok_coach::{Ending, FollowUp, Proof, Role, Stone};
use samok_rules::{Cell, Cells, Player};
use samok_solver::Score;

use crate::claims::Subject;
use crate::grid::{Grid, select, shifted, straight};
use crate::replies;

pub(crate) fn check(subject: &Subject, proof: &Proof) -> Result<()> {
    let player = proof.player;
    ensure!(subject.winner() == proof.wins().then_some(player), "the solver disagrees");
    let first = proof.stones.first().map(|stone| stone.cell);
    ensure!(subject.played.is_none() || subject.played == first);
    ensure!(proof.is_reply() == (subject.played.is_some() && player != subject.grid.mover));
    let grid = replay(subject.grid, &proof.stones, Some(proof))?;
    ensure!(grid.waiter() == player && !grid.can_win());

    match proof.ending {
        Ending::DoubleThreat { cells, open_three: is_open } => {
            ensure!(cells == grid.wins(player) && cells.len() > 1);
            ensure!(is_open == open_three(&grid, cells).is_some());
        }
        Ending::StackedThreats { lower, upper } => {
            ensure!(grid.wins(player) == lower.into() && shifted(lower, 0, 1) == Some(upper));
            ensure!(grid.is_threat(player, upper));
        }
        Ending::NoSafeMove { cells } => {
            let above: Option<Cells> = grid.moves().map(|cell| shifted(cell, 0, 1)).collect();
            ensure!(above == Some(cells) && !cells.is_empty());
            ensure!(cells.iter().all(|cell| grid.is_threat(player, cell)));
        }
        Ending::SafeMoves { safe, cells } => {
            ensure!(!cells.is_empty() && cells.iter().all(|cell| grid.is_threat(player, cell)));
            let before = |cell: Cell, gap| {
                let mut walls = cells.iter().filter(|wall| wall.column() == cell.column());
                walls.all(|wall| cell.row().index() + gap < wall.row().index())
            };
            ensure!(safe == select(grid.empty(), |cell| before(cell, 1)) && grid.is_calm());
            ensure!(safe.len() >= 2 && safe.len().is_multiple_of(2));
            ensure!(makes_no_four(grid, select(grid.empty(), |cell| before(cell, 0))));
        }
        Ending::FollowUp(ref follow_up) => check_follow_up(grid, follow_up)?,
        Ending::ShortWin { moves, threat, ref line } => {
            let mut position = subject.position;
            for stone in &proof.stones {
                position = position.after(stone.cell.column())?;
            }
            let score = subject.solver.score(position);
            ensure!(score < Score::DRAW && score.plies_to_end(position) == 2 * moves);
            ensure!((2..=4).contains(&moves) && line.len() == 2 * moves && grid.safe().len() > 1);
            replay(grid, line, None)?;
            ensure!(line.last().is_some_and(|last| last.role == Role::Four));
            let starts = |cell| grid.is_playable(cell) && grid.passed().starts_threats(cell, 3);
            ensure!(threat.is_none_or(starts));
        }
        Ending::ShortDraw { ref line } => {
            ensure!(line.len() == grid.empty().len() && line.len() <= 8 && holds(grid));
            replay(grid, line, None)?;
            ensure!(line.iter().all(|stone| stone.role != Role::Four));
        }
        Ending::NoLineLeft => ensure!(makes_no_four(grid, grid.empty())),
    }
    replies::check(subject, proof)
}

/// Plays the stones and checks their roles. In a proof, its opponent must have had no choice.
pub(crate) fn replay(mut grid: Grid, stones: &[Stone], proof: Option<&Proof>) -> Result<Grid> {
    for (index, &Stone { player, cell, role, .. }) in stones.iter().enumerate() {
        let next = grid.played(cell)?;
        let defends = proof.is_some_and(|proof| proof.player != player);
        let given = defends && index == 0 && role == Role::Given;
        let expected = if grid.fours_at(player, cell) {
            ensure!(proof.is_none() && index + 1 == stones.len(), "the game ends at {cell}");
            Role::Four
        } else if given {
            Role::Given
        } else if grid.fours_at(player.opponent(), cell) {
            Role::Block
        } else if defends {
            Role::OnlyMove
        } else if next.passed().can_win() {
            Role::Threat
        } else {
            Role::Quiet
        };
        ensure!(player == grid.mover && role == expected, "{cell} is {expected:?}");
        ensure!(!defends || given || grid.safe() == cell.into(), "{cell} is not forced");
        grid = next;
    }
    Ok(grid)
}

/// The waiter's three stones in a row between two cells.
pub(crate) fn open_three(grid: &Grid, ends: Cells) -> Option<Cells> {
    let three = (1..4).map(|n| shifted(ends.first()?, n, 0)).collect::<Option<Cells>>()?;
    let is_theirs = three.iter().all(|cell| grid.at(cell) == Some(grid.waiter()));
    (is_theirs && straight(three | ends, 5) == Some((1, 0))).then_some(three)
}

fn makes_no_four(grid: Grid, cells: Cells) -> bool {
    grid.with(grid.mover, cells).fours(grid.mover).is_empty()
}

/// Whether the waiter can prevent four to the end.
fn holds(grid: Grid) -> bool {
    let answers = |next: Grid| {
        next.moves().count() == 0 || next.can_win() || next.moves().any(|c| holds(next.after(c)))
    };
    !grid.can_win() && grid.moves().all(|cell| answers(grid.after(cell)))
}

fn check_follow_up(grid: Grid, follow_up: &FollowUp) -> Result<()> {
    let player: Player = grid.waiter();
    let paired: Cells = follow_up.pairs.iter().flatten().copied().collect();
    let shared = follow_up.own | follow_up.other | paired;
    ensure!(shared.len() == 2 * follow_up.other.len() + 2 * follow_up.pairs.len());
    ensure!(shared.iter().all(|cell| grid.at(cell).is_none()));
    ensure!(paired.iter().all(|cell| grid.is_playable(cell)));
    ensure!(follow_up.winning == select(follow_up.four, |cell| grid.at(cell) != Some(player)));
    ensure!(follow_up.winning.iter().all(|cell| follow_up.own.contains(cell)));
    ensure!(follow_up.four.is_empty() || straight(follow_up.four, 4).is_some());
    follow(grid, follow_up, Cells::EMPTY, &mut HashSet::new())
}

/// Plays the follow-up against every order of moves. `taken` are the opponent's new stones.
fn follow(grid: Grid, follow_up: &FollowUp, taken: Cells, seen: &mut HashSet<Cells>) -> Result<()> {
    ensure!(follow_up.four.is_empty() || grid.moves().count() > 0, "the follow-up only draws");
    for cell in grid.moves() {
        ensure!(!grid.fours_at(grid.mover, cell), "the opponent makes four at {cell}");
        let taken = taken | cell.into();
        if !seen.insert(taken) {
            continue;
        }
        let answer = match follow_up.pairs.iter().find(|pair| pair.contains(&cell)) {
            Some(&[one, other]) => Some(if one == cell { other } else { one }),
            None => shifted(cell, 0, 1)
                .filter(|&c| follow_up.other.contains(cell) && follow_up.own.contains(c)),
        };
        let answer = answer.with_context(|| format!("no answer to {cell}"))?;
        let next = grid.after(cell).played(answer)?;
        if !next.fours_at(grid.waiter(), answer) {
            follow(next, follow_up, taken, seen)?;
        }
    }
    Ok(())
}
