//! What each finding claims.

use anyhow::{Context, Result, bail, ensure};
use samok_coach::{Finding, FurtherOn, Role, Stone};
use samok_rules::{Cell, Cells, Column, Direction, Line, Player, Position};
use samok_solver::{Outcome, Score, Solver};

use crate::grid::{Grid, select, shifted, straight};
use crate::{Referee, key_lines, plans, proofs};

/// An unfinished position, and perhaps a move from it, that findings are about.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) solver: &'a Solver,
    pub(crate) position: Position,
    pub(crate) grid: Grid,
    pub(crate) played: Option<Cell>,
    /// The position's score.
    pub(crate) best: Score,
    /// The move's, or else the position's.
    pub(crate) score: Score,
}

impl<'a> Subject<'a> {
    pub(crate) fn new(solver: &'a Solver, position: Position) -> Self {
        let best = solver.score(position);
        Self { solver, position, grid: Grid::new(position), played: None, best, score: best }
    }

    pub(crate) fn with_move(self, cell: Cell) -> Result<Self> {
        ensure!(self.grid.is_playable(cell));
        let score = -self.solver.score(self.position.after(cell.column())?);
        Ok(Self { played: Some(cell), score, ..self })
    }

    pub(crate) fn winner(&self) -> Option<Player> {
        match self.score.outcome() {
            Outcome::Win => Some(self.grid.mover),
            Outcome::Draw => None,
            Outcome::Loss => Some(self.grid.waiter()),
        }
    }

    pub(crate) fn is_mistake(&self) -> bool {
        self.score.outcome() < self.best.outcome()
    }

    pub(crate) fn is_slip(&self) -> bool {
        self.is_mistake() || self.best < Score::DRAW && self.best.value() - self.score.value() >= 2
    }

    /// The move, if it does not make four.
    pub(crate) fn ordinary_move(&self) -> Option<Cell> {
        self.played.filter(|&cell| !self.grid.fours_at(self.grid.mover, cell))
    }

    /// The opponent's winning cell directly above such a move.
    pub(crate) fn threat_above(&self) -> Option<Cell> {
        let above = shifted(self.ordinary_move()?, 0, 1)?;
        self.grid.is_threat(self.grid.waiter(), above).then_some(above)
    }

    /// The findings of the kinds that hold exactly when their definition does, in any order.
    pub(crate) fn fixed(&self, in_review: bool) -> Vec<Finding> {
        let (grid, mover, player) = (self.grid, self.grid.mover, self.grid.waiter());
        let (own, theirs) = (grid.wins(mover), grid.wins(player));
        let block = theirs.first().filter(|_| own.is_empty() && theirs.len() == 1);
        let mut found = Vec::new();
        if self.played.is_none() {
            found.extend(block.map(|cell| Finding::MustBlock { player, cell }));
            if !own.is_empty() {
                found.push(Finding::WinNow { player: mover, cells: own });
            } else if theirs.len() > 1 {
                found.push(Finding::DoubleThreat { player, cells: theirs });
            }
            let waiting = Player::ALL.map(|player| (player, grid.waiting(player)));
            let waiting = waiting.into_iter().filter(|(_, cells)| !cells.is_empty());
            found.extend(waiting.map(|(player, cells)| Finding::WaitingThreat { player, cells }));
        } else if !in_review {
            found.extend(self.threat_above().map(|cell| Finding::UnderThreat { player, cell }));
        } else if let Some(played) = self.ordinary_move() {
            if !own.is_empty() {
                found.push(Finding::MissedWin { player: mover, cells: own });
            }
            if let Some(cell) = block.filter(|&cell| cell != played) {
                let blocked = self.with_move(cell).map(|blocked| blocked.score);
                let lost_anyway = blocked.is_ok_and(|score| score < Score::DRAW);
                found.push(Finding::MissedBlock { player, cell, lost_anyway });
            }
            let avoidable = self.threat_above().filter(|_| !grid.safe().is_empty());
            found.extend(avoidable.map(|cell| Finding::PlayedUnderThreat { player, cell }));
        }
        found
    }
}

pub(crate) fn is_fixed(finding: &Finding) -> bool {
    matches!(
        finding.kind().name(),
        "win-now"
            | "must-block"
            | "double-threat"
            | "waiting-threat"
            | "under-threat"
            | "missed-win"
            | "missed-block"
            | "played-under-threat"
    )
}

impl Referee<'_> {
    /// Checks that the findings are true, and that those of the fixed kinds are just `fixed`.
    pub(crate) fn check_findings(
        &mut self,
        subject: &Subject,
        findings: &[Finding],
        fixed: &[Finding],
    ) -> Result<()> {
        let given: Vec<_> = findings.iter().filter(|finding| is_fixed(finding)).collect();
        let complete = given.len() == fixed.len() && fixed.iter().all(|one| given.contains(&one));
        ensure!(complete, "expected {fixed:?}, found {given:?}");
        for finding in findings {
            if !is_fixed(finding) {
                check(subject, finding).with_context(|| format!("{finding:?}"))?;
            }
            *self.kinds.entry(finding.kind().name()).or_default() += 1;
        }
        Ok(())
    }
}

fn check(subject: &Subject, finding: &Finding) -> Result<()> {
    let Subject { grid, played, .. } = *subject;
    let (mover, waiter) = (grid.mover, grid.waiter());
    let ordinary = || subject.ordinary_move().context("no move, or it makes four");
    match *finding {
        Finding::OpenThree { player, cell, three, ends, stops } => {
            ensure!(player == waiter && grid.is_calm() && three.contains(cell));
            let made = grid.passed().played(cell)?;
            ensure!(made.wins(player) == ends && !made.can_win());
            ensure!(proofs::open_three(&made, ends) == Some(three));
            let holding = grid.moves().filter(|&stop| !grid.after(stop).wins_in_two());
            ensure!(stops == holding.collect() && !stops.is_empty());
            ensure!(stops.len() < grid.moves().count());
        }
        Finding::DiagonalNeeds { player, line, cell, support } => {
            check_three(&grid, player, line, cell)?;
            let is_under = |c: Cell| c.column() == cell.column() && c.row() < cell.row();
            ensure!(line.direction().is_diagonal() && !support.is_empty());
            ensure!(support == select(grid.empty(), is_under));
        }
        Finding::SafeColumns { player, safe, dangerous } => {
            ensure!(player == waiter && grid.is_calm() && safe == grid.safe());
            ensure!(dangerous == grid.moves().filter(|&cell| !safe.contains(cell)).collect());
            ensure!(!safe.is_empty() && !dangerous.is_empty());
        }
        Finding::Parity { player, cells, serves } => {
            let waiting = played.map_or(grid, |cell| grid.after(cell)).waiting(player);
            let suits = |cell: Cell| cell.row().number() % 2 == player.number() % 2;
            ensure!(!cells.is_empty() && cells.iter().all(|cell| waiting.contains(cell)));
            ensure!(serves == (subject.winner() == Some(player)));
            ensure!(if serves { cells.iter().all(suits) } else { !waiting.iter().any(suits) });
            ensure!(played.is_none() || cells.iter().all(|cell| !grid.is_threat(player, cell)));
        }
        Finding::MakesFour { player, cell, four } => {
            ensure!(player == mover && played == Some(cell) && four.contains(cell));
            ensure!(four == grid.after(cell).fours(player));
        }
        Finding::LeavesThreat { player, cells } => {
            let played = ordinary()?;
            ensure!(player == waiter && !cells.is_empty());
            ensure!(cells == select(grid.wins(player), |cell| cell != played));
        }
        Finding::Blocks { player, cell } => {
            ensure!(player == waiter && ordinary()? == cell && grid.wins(player) == cell.into());
        }
        Finding::MakesWaitingThreat { player, cells } => {
            let waiting = grid.after(ordinary()?).waiting(player);
            ensure!(player == mover && subject.score >= Score::DRAW && !cells.is_empty());
            ensure!(cells == select(waiting, |cell| !grid.is_threat(player, cell)));
        }
        Finding::SpoilsThreat { player, cell } => {
            ensure!(player == mover && shifted(ordinary()?, 0, 1) == Some(cell));
            ensure!(grid.is_threat(player, cell) && subject.is_mistake());
        }
        Finding::Centre { player, cell } => {
            ensure!(player == mover && cell.column() == Column::D);
            ensure!(subject.with_move(cell)?.score == subject.best && subject.best >= Score::DRAW);
            ensure!(played.is_none_or(|played| played == cell));
        }
        Finding::MissedCentre { player, cell } => {
            ensure!(player == mover && cell.column() == Column::D && subject.is_mistake());
            ensure!(!subject.with_move(cell)?.is_mistake());
        }
        Finding::OverlookedLine { player, line, cell } => {
            check_three(&grid, player, line, cell)?;
            let named =
                |slip: &Finding| slip.player() == Some(player) && slip.cells().contains(cell);
            ensure!(subject.fixed(true).iter().any(named));
        }
        Finding::Proved(ref proof) => proofs::check(subject, proof)?,
        Finding::MissedChance(ref proof) => {
            let better = subject.with_move(proof.stones.first().context("no better move")?.cell)?;
            ensure!(proof.player == mover && subject.is_mistake() && !better.is_mistake());
            proofs::check(&better, proof)?;
        }
        Finding::BestPlay { winner, plies, ref stones, four } => {
            ensure!(winner == subject.winner());
            ensure!(plies == subject.score.plies_to_end(subject.position));
            let end = proofs::replay(grid, stones, None)?;
            ensure!(four == end.fours(end.waiter()));
            let Some(first) = stones.first() else { return Ok(()) };
            ensure!(stones.len() == plies && played.is_none_or(|cell| cell == first.cell));
            let won = stones.last().filter(|last| last.role == Role::Four);
            ensure!(won.map(|last| last.player) == winner);
            after_best_play(subject, stones)?;
        }
        Finding::KeyLines(ref key) => key_lines::check(subject, key)?,
        Finding::Planned(ref planned) => plans::check(subject, planned)?,
        Finding::FurtherOn(ref further) => check_further_on(subject, further)?,
        Finding::BuildsLine { player, line, cell, .. } => {
            ensure!(player == mover && line.cells().contains(ordinary()?));
            check_three(&grid.after(ordinary()?), player, line, cell)?;
        }
        Finding::OnlyMove { player, cell, wins, .. } => {
            let outcome = if wins { Outcome::Win } else { Outcome::Draw };
            ensure!(player == mover && played == Some(cell) && subject.score.outcome() == outcome);
            for other in grid.moves().filter(|&other| other != cell) {
                ensure!(subject.with_move(other)?.score.outcome() < outcome, "{other} is as good");
            }
        }
        Finding::Trap { player, losing, .. } => {
            let next = Subject::new(subject.solver, subject.position.after(ordinary()?.column())?);
            let loses = |&cell: &Cell| next.with_move(cell).is_ok_and(|it| it.score < Score::DRAW);
            ensure!(player == mover && !subject.is_slip() && next.best >= Score::DRAW);
            ensure!(losing == next.grid.moves().filter(loses).collect());
            let safe = next.grid.safe();
            ensure!(2 * select(safe, |cell| losing.contains(cell)).len() > safe.len());
        }
        _ => bail!("the referee does not know this finding here"),
    }
    Ok(())
}

/// The position after stones that keep the subject's score.
fn after_best_play(subject: &Subject, stones: &[Stone]) -> Result<Position> {
    let (mut position, mut score) = (subject.position, subject.score);
    for stone in stones {
        (position, score) = (position.after(stone.cell.column())?, -score);
        ensure!(subject.solver.score(position) == score, "{stone:?} is not best");
    }
    Ok(position)
}

fn check_further_on(subject: &Subject, further: &FurtherOn) -> Result<()> {
    let first = further.stones.first().context("no stone")?.cell;
    let start = if further.is_missed { subject.with_move(first)? } else { *subject };
    ensure!(start.played.is_none_or(|played| played == first));
    ensure!(!further.is_missed || subject.is_mistake() && start.score > Score::DRAW);
    proofs::replay(subject.grid, &further.stones, None)?;
    ensure!(further.position == after_best_play(&start, &further.stones)?);
    ensure!(matches!(
        *further.reason,
        Finding::Proved(_) | Finding::KeyLines(_) | Finding::Planned(_)
    ));
    check(&Subject::new(subject.solver, further.position), &further.reason)
}

fn check_three(grid: &Grid, player: Player, line: Line, last: Cell) -> Result<()> {
    let step = match line.direction() {
        Direction::Horizontal => (1, 0),
        Direction::Vertical => (0, 1),
        Direction::Rising => (1, 1),
        Direction::Falling => (1, -1),
    };
    ensure!(straight(line.cells(), 4) == Some(step) && grid.at(last).is_none());
    ensure!(select(line.cells(), |cell| grid.at(cell) != Some(player)) == Cells::from(last));
    Ok(())
}
