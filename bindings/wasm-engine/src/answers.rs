//! Questions that search. Each gives nothing if its nodes run out, and asking again goes on.

use samok_rules::Game;
use samok_solver::Query;
use samok_text::report::{self, GameReport, PositionReport};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;

/// The result of each legal column, from the left.
#[derive(Serialize, Tsify)]
pub struct ColumnScores {
    columns: Vec<ColumnScore>,
}

/// The part of a column's report that needs no coach.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct ColumnScore {
    column: u8,
    score: i8,
    #[tsify(type = "'win' | 'draw' | 'loss'")]
    outcome: &'static str,
    in_moves: Option<u8>,
    best: bool,
}

impl Engine {
    pub(crate) fn slice(&self, nodes: u32) -> Query<'_> {
        self.solver.query().node_limit(nodes.into())
    }
}

#[wasm_bindgen]
impl Engine {
    /// What each column leads to.
    pub fn scores(&self, moves: &str, nodes: u32) -> Result<Option<Ts<ColumnScores>>, JsError> {
        let position = moves.parse::<Game>()?.position();
        let Ok(scores) = self.slice(nodes).columns(position) else {
            return Ok(None);
        };
        let columns = scores.iter().map(|(column, score)| ColumnScore {
            column: column.number(),
            score: score.value(),
            outcome: score.outcome().name(),
            in_moves: (score.value() != 0).then(|| score.plies_to_end(position).div_ceil(2) as u8),
            best: scores.best_score() == Some(score),
        });
        Ok(Some(ColumnScores { columns: columns.collect() }.into_ts()?))
    }

    /// What each column leads to, and why.
    pub fn explain(&self, moves: &str, nodes: u32) -> Result<Option<Ts<PositionReport>>, JsError> {
        let game: Game = moves.parse()?;
        let found = samok_coach::explain(&self.slice(nodes), game.position()).ok();
        Ok(found
            .map(|found| report::position(&game, &found, self.language).into_ts())
            .transpose()?)
    }

    /// Every move of a game, judged.
    pub fn review(&self, moves: &str, nodes: u32) -> Result<Option<Ts<GameReport>>, JsError> {
        let game: Game = moves.parse()?;
        let found = samok_coach::review(&self.slice(nodes), &game).ok();
        Ok(found.map(|found| report::game(&game, &found, self.language).into_ts()).transpose()?)
    }

    /// The columns of best play to the end of the game.
    #[wasm_bindgen(js_name = bestLine)]
    pub fn best_line(&self, moves: &str, nodes: u32) -> Result<Option<Vec<u8>>, JsError> {
        let line = self.slice(nodes).best_line(moves.parse::<Game>()?.position()).ok();
        Ok(line.map(|line| line.iter().map(|column| column.number()).collect()))
    }
}
