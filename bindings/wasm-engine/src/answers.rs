//! The questions that a page can ask.
//!
//! One that takes `nodes` gives nothing if they run out, and asking again goes on from there.

use samok_bots::Level;
use samok_coach::Coach;
use samok_learn::finish::{FinishTask, FinishView, FinishWish, Finisher, Finishing};
use samok_learn::habits::{self, Habits};
use samok_rules::{ByPlayer, Cell, Cells, Column, Game, GameEnd};
use samok_solver::{Query, Stopped};
use samok_views::analysis::{self, ColumnScores, PositionView};
use samok_views::challenge::{Challenge, ChallengeView};
use samok_views::hint::{self, HintView};
use samok_views::reading::{self, Pasted, Reading};
use samok_views::review::{self, Played, Reasons, ReviewView};
use samok_views::tried::{self, TriedMove};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;

type Sliced<T> = Result<Option<T>, JsError>;

impl Engine {
    pub(crate) fn slice(&self, nodes: u32) -> Query<'_> {
        self.solver.query().node_limit(nodes.into())
    }

    fn coached(&mut self, nodes: u32) -> (Query<'_>, &mut Coach) {
        (self.solver.query().node_limit(nodes.into()), &mut self.coach)
    }
}

/// `start` moves were there before the players began. `end` is for an end away from the board.
fn played(moves: &str, start: usize, end: Option<Ts<GameEnd>>) -> Result<Played, JsError> {
    let end = end.map(|end| end.to_rust()).transpose()?;
    Ok(Played { game: moves.parse()?, start, end })
}

/// An answer that some positions do not have. To ask about one of those is an error.
fn required<T>(answer: Result<Option<T>, Stopped>) -> Sliced<T> {
    let missing = || JsError::new("this position has no such answer");
    answer.ok().map(|answer| answer.ok_or_else(missing)).transpose()
}

/// A view for the page, if the search came to its end.
macro_rules! for_page {
    ($answer:expr) => {
        Ok($answer.map(|view| view.into_ts()).transpose()?)
    };
}

#[wasm_bindgen]
impl Engine {
    /// What each column leads to.
    pub fn scores(&self, moves: &str, nodes: u32) -> Result<Option<Ts<ColumnScores>>, JsError> {
        let position = moves.parse::<Game>()?.position();
        for_page!(analysis::column_scores(&self.slice(nodes), position).ok())
    }

    /// Why each column leads where it does.
    pub fn explain(&self, moves: &str, nodes: u32) -> Result<Option<Ts<PositionView>>, JsError> {
        for_page!(analysis::explain(&self.slice(nodes), &moves.parse()?, self.language).ok())
    }

    /// The same with a plan, or best play up to a reason, for a column or else for the whole.
    pub fn deepen(
        &mut self,
        moves: &str,
        column: Option<u8>,
        nodes: u32,
    ) -> Result<Option<Ts<PositionView>>, JsError> {
        let (language, column) = (self.language, column.and_then(Column::from_number));
        let (query, coach) = self.coached(nodes);
        for_page!(analysis::deepen(&query, coach, &moves.parse()?, column, language).ok())
    }

    /// A hint for the player to move. Throws if the game is over.
    pub fn hint(&mut self, moves: &str, nodes: u32) -> Result<Option<Ts<HintView>>, JsError> {
        let (query, coach) = self.coached(nodes);
        for_page!(required(hint::hint(&query, coach, &moves.parse()?))?)
    }

    /// The story of a game, and every move after the first `start`, graded.
    pub fn review(
        &mut self,
        moves: &str,
        start: usize,
        end: Option<Ts<GameEnd>>,
        nodes: u32,
    ) -> Result<Option<Ts<ReviewView>>, JsError> {
        let (language, (query, coach)) = (self.language, self.coached(nodes));
        for_page!(review::review(&query, coach, &played(moves, start, end)?, language).ok())
    }

    /// The reasons for the last move, with those that take a search.
    #[wasm_bindgen(js_name = deepenMove)]
    pub fn deepen_move(&mut self, moves: &str, nodes: u32) -> Result<Option<Ts<Reasons>>, JsError> {
        let (language, (query, coach)) = (self.language, self.coached(nodes));
        for_page!(review::deepen(&query, coach, &moves.parse()?, language).ok())
    }

    /// What a game adds to its players' habits.
    pub fn habits(
        &mut self,
        moves: &str,
        start: usize,
        end: Option<Ts<GameEnd>>,
        nodes: u32,
    ) -> Result<Option<Ts<Habits>>, JsError> {
        let (query, coach) = self.coached(nodes);
        for_page!(habits::habits(&query, coach, &played(moves, start, end)?).ok())
    }

    /// The judgement of the last move. Throws if there is none.
    #[wasm_bindgen(js_name = tryMove)]
    pub fn try_move(&mut self, moves: &str, nodes: u32) -> Result<Option<Ts<TriedMove>>, JsError> {
        let (language, (query, coach)) = (self.language, self.coached(nodes));
        for_page!(required(tried::try_move(&query, coach, &moves.parse()?, language))?)
    }

    /// How a position being finished stands. Throws unless it starts from an unfinished game.
    pub fn finish(
        &mut self,
        finishing: Ts<Finishing>,
        nodes: u32,
    ) -> Result<Option<Ts<FinishView>>, JsError> {
        let (query, coach) = self.coached(nodes);
        for_page!(required(finishing.to_rust()?.view(&query, coach))?)
    }

    /// The column of a firm and varied defence. Throws if the game is over.
    pub fn defence(&self, moves: &str, seed: u32, nodes: u32) -> Result<Option<u8>, JsError> {
        let column = samok_bots::defend(&self.slice(nodes), &moves.parse()?, seed.into());
        Ok(required(column)?.map(Column::number))
    }

    /// The columns of best play to the end of the game.
    #[wasm_bindgen(js_name = bestLine)]
    pub fn best_line(&self, moves: &str, nodes: u32) -> Result<Option<Vec<u8>>, JsError> {
        let line = self.slice(nodes).best_line(moves.parse::<Game>()?.position()).ok();
        Ok(line.map(|line| line.iter().map(|column| column.number()).collect()))
    }

    /// The column that a level plays, in a list that is empty if the game is over.
    #[wasm_bindgen(js_name = computerMove)]
    pub fn computer_move(
        &self,
        moves: &str,
        level: u8,
        seed: u32,
        nodes: u32,
    ) -> Result<Option<Vec<u8>>, JsError> {
        let level = Level::from_number(level).ok_or_else(|| JsError::new("no such level"))?;
        let column = samok_bots::choose(&self.slice(nodes), &moves.parse()?, level, seed.into());
        Ok(column.ok().map(|column| column.into_iter().map(Column::number).collect()))
    }

    /// Reads one position in any notation.
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(&self, text: &str) -> Result<Ts<Pasted>, JsError> {
        Ok(reading::read_text(text, self.language).into_ts()?)
    }

    /// Finds moves that put each player's stones on these cells.
    #[wasm_bindgen(js_name = readStones)]
    pub fn read_stones(&self, one: Vec<String>, two: Vec<String>) -> Result<Ts<Reading>, JsError> {
        let stones = ByPlayer { one: cells(&one)?, two: cells(&two)? };
        Ok(reading::read_stones(stones, self.language).into_ts()?)
    }
}

/// The position to finish that an address comes to.
#[wasm_bindgen(js_name = dealFinish)]
pub fn deal_finish(
    finisher: Ts<Finisher>,
    wish: Ts<FinishWish>,
) -> Result<Ts<FinishTask>, JsError> {
    Ok(finisher.to_rust()?.deal(&wish.to_rust()?).into_ts()?)
}

/// A proof or a plan, played against the learner's columns. Throws if one of them cannot be played.
#[wasm_bindgen]
pub fn challenge(challenge: Ts<Challenge>, tries: &[u8]) -> Result<Ts<ChallengeView>, JsError> {
    let tries: Vec<_> = tries.iter().filter_map(|&number| Column::from_number(number)).collect();
    let view = challenge.to_rust()?.view(&tries).ok_or_else(|| JsError::new("no such game"))?;
    Ok(view.into_ts()?)
}

fn cells(names: &[String]) -> Result<Cells, JsError> {
    let cells: Option<Cells> = names.iter().map(|name| Cell::from_name(name)).collect();
    cells.ok_or_else(|| JsError::new("no such cell"))
}
