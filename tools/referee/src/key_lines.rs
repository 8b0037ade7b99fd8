//! Whether key lines win, by a plain search that knows only the rules.

use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;
use samok_coach::{Clue, KeyLines};
use samok_rules::{Cell, Cells, Player, Position};

use crate::claims::Subject;
use crate::grid::{Grid, STEPS, select, shifted, straight};

const MOST_LINES: usize = 5;

pub(crate) fn check(subject: &Subject, key: &KeyLines) -> Result<()> {
    let (player, mover) = (key.player, subject.grid.mover);
    let lines: Vec<Cells> = key.lines.iter().map(|line| line.cells()).collect();
    ensure!((1..=MOST_LINES).contains(&lines.len()));
    ensure!(lines.iter().all(|&line| straight(line, 4).is_some()));
    let after = |cell: Option<Cell>| -> Result<Position> {
        ensure!(cell.is_none_or(|cell| subject.grid.is_playable(cell)));
        Ok(cell.map_or(Ok(subject.position), |cell| subject.position.after(cell.column()))?)
    };
    ensure!(key.position == after(key.played)?);
    if let Some(missed) = key.missed {
        ensure!(player == mover && key.played.is_none() && subject.is_mistake());
        ensure!(!subject.with_move(missed)?.is_slip());
    } else {
        ensure!(key.played == subject.played && subject.winner() == Some(player));
    }
    if let Some(cut) = key.cut {
        ensure!(player != mover && subject.is_slip() && !subject.with_move(cut)?.is_slip());
        ensure!(lines.iter().any(|line| line.contains(cut)));
    }
    let grid = Grid::new(after(key.played.or(key.missed))?);
    ensure!(Search::wins(&grid, player, &lines, false), "the lines do not win");
    ensure!(!key.is_zugzwang || !Search::wins(&grid, player, &lines, true), "passing is no help");
    key.clue.map_or(Ok(()), |clue| check_clue(&grid, player, &lines, clue))
}

fn check_clue(grid: &Grid, player: Player, lines: &[Cells], clue: Clue) -> Result<()> {
    let is_needed = |cell| grid.at(cell).is_none() && lines.iter().any(|line| line.contains(cell));
    match clue {
        Clue::Undercuts { cell, threat } => {
            ensure!(is_needed(cell) && grid.is_threat(player.opponent(), threat));
            ensure!(cell.column() == threat.column() && cell.row() < threat.row());
        }
        Clue::OwnRow { cell } => {
            ensure!(is_needed(cell) && !grid.is_playable(cell));
            ensure!(cell.row().number() % 2 == player.number() % 2);
        }
        Clue::Stacked { lower, upper } => {
            ensure!(is_needed(lower) && is_needed(upper) && shifted(lower, 0, 1) == Some(upper));
        }
    }
    Ok(())
}

/// A bit for each of the search's lines that has no stone of the other player's.
type Open = u128;

/// Once the stones that lie in no open line are forgotten, a position is its empty cells and its
/// open lines.
struct Search {
    /// The attacker's lines, and then the defender's.
    lines: Vec<Cells>,
    attacking: Open,
    /// For each cell, the lines through it.
    through: [[Open; 6]; 7],
    may_pass: bool,
    known: FxHashMap<(u64, Open, bool), bool>,
}

impl Search {
    /// Whether the attacker can force one of these lines. A defender who `may_pass` has no lines,
    /// which only makes the defence harder.
    fn wins(grid: &Grid, attacker: Player, own: &[Cells], may_pass: bool) -> bool {
        let from = |cell| {
            STEPS.map(|(across, up)| {
                (0..4).map(|n| shifted(cell, n * across, n * up)).collect::<Option<Cells>>()
            })
        };
        let all = Cells::ALL.iter().flat_map(from).flatten().filter(|_| !may_pass);
        let is_open = |line: &Cells, owner: Player| {
            select(*line, |cell| grid.at(cell) == Some(owner.opponent())).is_empty()
        };
        let mut lines: Vec<Cells> =
            own.iter().copied().filter(|it| is_open(it, attacker)).collect();
        let attacking = (1 << lines.len()) - 1;
        lines.extend(all.filter(|line| is_open(line, attacker.opponent())));
        let (mut through, open) = ([[0; 6]; 7], (1 << lines.len()) - 1);
        for (index, line) in lines.iter().enumerate() {
            line.iter().for_each(|it| through[it.column().index()][it.row().index()] |= 1 << index);
        }
        let mut search = Self { lines, attacking, through, may_pass, known: FxHashMap::default() };
        search.attacker_wins(grid.empty(), open, grid.mover == attacker)
    }

    fn through(&self, cell: Cell) -> Open {
        self.through[cell.column().index()][cell.row().index()]
    }

    /// The cells that these lines lack, for the lines that lack just so many.
    fn lacking(&self, mut lines: Open, empty: Cells, count: usize) -> Cells {
        let mut cells = Cells::EMPTY;
        while lines != 0 {
            let rest = self.lines[lines.trailing_zeros() as usize] & empty;
            cells |= if rest.len() == count { rest } else { Cells::EMPTY };
            lines &= lines - 1;
        }
        cells
    }

    fn attacker_wins(&mut self, empty: Cells, open: Open, attacks: bool) -> bool {
        if open & self.attacking == 0 || empty.is_empty() {
            return false;
        }
        let own = open & if attacks { self.attacking } else { !self.attacking };
        let (theirs, playable) = (open & !own, empty - empty.above());
        if !(self.lacking(own, empty, 1) & playable).is_empty() {
            return attacks;
        }
        let key = (empty.bits(), open, attacks);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let threats = self.lacking(theirs, empty, 1);
        let blocks = threats & playable;
        let moves = if blocks.is_empty() { playable } else { blocks } - threats.below();
        // The order only saves time: first the cells that matter most to the attacker's lines.
        let pairs = self.lacking(own, empty, 2);
        let ranked = |cell| {
            let through = self.through(cell);
            let count = |lines: Open| (lines & open & through).count_ones();
            let opens = cell
                .above()
                .map_or(0, |it| (self.through(it) & open & self.attacking).count_ones());
            let pair = u32::from(pairs.contains(cell));
            (40 + 8 * count(self.attacking) + count(!0) + 4 * pair - 4 * opens, cell, through)
        };
        let mut moves: Vec<(u32, Cell, Open)> = moves.iter().map(ranked).collect();
        moves.sort_by_key(|&(worth, ..)| std::cmp::Reverse(worth));
        let pass = (self.may_pass && !attacks).then_some((empty, open));
        let after = moves
            .iter()
            .map(|&(_, cell, through)| (empty - cell.into(), open & !(theirs & through)));
        let succeeds = after
            .chain(pass)
            .any(|(empty, open)| self.attacker_wins(empty, open, !attacks) == attacks);
        self.known.insert(key, succeeds == attacks);
        succeeds == attacks
    }
}
