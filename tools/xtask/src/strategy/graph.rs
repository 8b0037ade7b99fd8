//! All that the search knows: Red's turns, and the defences that follow each winning move.

use std::collections::HashMap;

use anyhow::{Context, Result};
use samok_coach::Marks;
use samok_learn::openings::{after, canonical};
use samok_rules::{Game, Position};
use serde::{Deserialize, Serialize};

/// Red is to move, and the routine with no marks does not win. So it takes an entry.
pub(super) struct Turn {
    pub(super) game: Game,
    /// The defence after each winning move.
    pub(super) moves: Vec<usize>,
}

/// Yellow is to move, and loses.
pub(super) struct Defence {
    pub(super) game: Game,
    /// Red's, so it is larger for a quicker win.
    pub(super) score: i8,
    pub(super) plan: Planning,
    /// The turns that Yellow's replies lead to, once they are known.
    pub(super) turns: Option<Vec<usize>>,
}

/// How far the search for a plan has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Planning {
    /// So many budgets have run out.
    Open(usize),
    Found(Marks),
    Impossible,
}

/// A row of the checkpoint. It names a defence by its moves.
#[derive(Serialize, Deserialize)]
pub(super) enum Fact {
    Plan(String, String),
    NoPlan(String),
    OutOfBudget(String),
    /// The game after each reply that takes an entry, with Red's winning moves and their scores.
    Replies(String, Vec<(String, Vec<(char, i8)>)>),
}

/// A position and its mirror image are one node, with the first game that reached it.
pub(super) struct Graph {
    pub(super) turns: Vec<Turn>,
    pub(super) defences: Vec<Defence>,
    indices: HashMap<Position, usize>,
}

impl Graph {
    /// The empty board, where the centre alone wins, with the last stone.
    pub(super) const START: usize = 0;

    pub(super) fn new() -> Result<Self> {
        let mut graph = Self { turns: Vec::new(), defences: Vec::new(), indices: HashMap::new() };
        graph.add_turn("", &[('4', 1)])?;
        Ok(graph)
    }

    /// The turn or the defence, whichever the position is.
    pub(super) fn find(&self, position: Position) -> Option<usize> {
        self.indices.get(&canonical(position)).copied()
    }

    /// A turn's game with the move that leads to a defence, and that one's plan, turned the same way.
    pub(super) fn answered(&self, turn: usize, defence: usize) -> Option<(Game, Option<Marks>)> {
        let before = &self.turns[turn].game;
        let (column, position) =
            before.position().children().find(|&(_, it)| self.find(it) == Some(defence))?;
        let is_mirrored = position != self.defences[defence].game.position();
        let plan =
            self.defences[defence].marks().map(|it| if is_mirrored { it.mirrored() } else { it });
        Some((after(before, column)?, plan))
    }

    pub(super) fn learn(&mut self, fact: &Fact) -> Result<()> {
        let (Fact::Plan(moves, _)
        | Fact::NoPlan(moves)
        | Fact::OutOfBudget(moves)
        | Fact::Replies(moves, _)) = fact;
        let index = self.find(moves.parse::<Game>()?.position());
        let index = index.with_context(|| format!("nothing has led to {moves}"))?;
        let plan = &mut self.defences[index].plan;
        match fact {
            Fact::Plan(_, marks) => {
                *plan = Planning::Found(Marks::from_name(marks).context("not marks")?)
            }
            Fact::NoPlan(_) => *plan = Planning::Impossible,
            Fact::OutOfBudget(_) => {
                if let Planning::Open(budgets) = plan {
                    *budgets += 1;
                }
            }
            Fact::Replies(_, replies) => {
                let turns = replies.iter().map(|(moves, wins)| self.add_turn(moves, wins));
                let mut turns = turns.collect::<Result<Vec<_>>>()?;
                turns.sort_unstable();
                turns.dedup();
                self.defences[index].turns = Some(turns);
            }
        }
        Ok(())
    }

    fn add_turn(&mut self, moves: &str, wins: &[(char, i8)]) -> Result<usize> {
        let game: Game = moves.parse()?;
        if let Some(index) = self.find(game.position()) {
            return Ok(index);
        }
        let mut defences = Vec::new();
        for &(column, score) in wins {
            let game: Game = format!("{moves}{column}").parse()?;
            let new = self.defences.len();
            let index = *self.indices.entry(canonical(game.position())).or_insert(new);
            if index == new {
                self.defences.push(Defence { game, score, plan: Planning::Open(0), turns: None });
            }
            if !defences.contains(&index) {
                defences.push(index);
            }
        }
        self.indices.insert(canonical(game.position()), self.turns.len());
        self.turns.push(Turn { game, moves: defences });
        Ok(self.turns.len() - 1)
    }
}

impl Defence {
    pub(super) fn marks(&self) -> Option<Marks> {
        if let Planning::Found(marks) = self.plan { Some(marks) } else { None }
    }

    /// The turns that take an entry if Red comes here.
    pub(super) fn needs(&self) -> &[usize] {
        self.turns.as_deref().filter(|_| self.marks().is_none()).unwrap_or_default()
    }

    /// Whether it has a plan or known replies.
    pub(super) fn is_explored(&self) -> bool {
        self.marks().is_some() || self.turns.is_some()
    }

    pub(super) fn ply(&self) -> usize {
        self.game.columns().len()
    }
}
