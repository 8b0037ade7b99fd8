//! Which parts of the book a question could use and the engine lacks.
//!
//! The names only say what to fetch: a wrong guess costs time and changes no answer.

use samok_bots::Level;
use samok_rules::{Game, Position};
use samok_solver::{Book, Outcome};
use wasm_bindgen::prelude::*;

use crate::Engine;

/// Guessing searches only positions that were too easy for the book.
const GUESS_NODES: u32 = 500_000;
/// A lost position is nearly always known from the book, and is asked about again each slice.
const GLANCE_NODES: u32 = 10_000;

#[wasm_bindgen]
impl Engine {
    /// Adds a part of the book. Throws if it is damaged.
    #[wasm_bindgen(js_name = insertPart)]
    pub fn insert_part(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        Ok(self.solver.book_mut().insert(bytes)?)
    }

    /// The one part that scores a position's columns.
    #[wasm_bindgen(js_name = partsForColumns)]
    pub fn parts_for_columns(&mut self, moves: &str) -> Result<Vec<String>, JsError> {
        Ok(self.lacking(children_part(moves.parse::<Game>()?.position())))
    }

    /// The parts that score a game's positions from so many stones on, and so their columns too.
    #[wasm_bindgen(js_name = partsForPath)]
    pub fn parts_for_path(&mut self, moves: &str, from: usize) -> Result<Vec<String>, JsError> {
        let game: Game = moves.parse()?;
        let path = (from..=game.columns().len()).map(|plies| game.truncated(plies).position());
        Ok(self.lacking(path.filter_map(Book::part_name)))
    }

    /// Follows the best line as far as its parts are here, and names the one that comes next.
    #[wasm_bindgen(js_name = partsForBestLine)]
    pub fn parts_for_best_line(&mut self, moves: &str) -> Result<Vec<String>, JsError> {
        let start = moves.parse::<Game>()?.position();
        let mut names = self.lacking(Book::part_name(start));
        let mut reached = Some(start);
        while let Some((position, name)) = reached.zip(reached.and_then(children_part)) {
            if !self.solver.book_mut().has_part(&name) {
                names.push(name);
                break;
            }
            let best = self.slice(GUESS_NODES).best_move(position).ok().flatten();
            reached = best.and_then(|column| position.after(column).ok());
        }
        Ok(names)
    }

    /// The parts that a level's move reads. More follow if the position proves lost.
    #[wasm_bindgen(js_name = partsForComputerMove)]
    pub fn parts_for_computer_move(
        &mut self,
        moves: &str,
        level: u8,
    ) -> Result<Vec<String>, JsError> {
        let position = moves.parse::<Game>()?.position();
        if level != Level::PERFECT.number() || position.status().is_over() {
            return Ok(Vec::new());
        }
        let is_lost = matches!(self.slice(GLANCE_NODES).outcome(position), Ok(Outcome::Loss));
        Ok(self.lacking(samok_bots::book_parts(position, is_lost)))
    }
}

impl Engine {
    fn lacking(&mut self, names: impl IntoIterator<Item = String>) -> Vec<String> {
        let book = self.solver.book_mut();
        names.into_iter().filter(|name| !book.has_part(name)).collect()
    }
}

fn children_part(position: Position) -> Option<String> {
    Book::part_name(position.children().next()?.1)
}
