//! The analysis board's tree of moves.

use samok_rules::Game;

use crate::game::{GameView, PlayedMove};

/// Parts the lines in a study's text. It needs no escape in an address.
const SEPARATOR: &str = ".";

/// The lines that have been tried, and a place on one of them.
///
/// The tree is kept as the games that lead to its leaves, so no line begins another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    line: Game,
    others: Vec<Game>,
    ply: usize,
}

views! {
    /// A study as its page shows it.
    pub struct StudyView {
        /// Every line as digits, the present one first, which [`Study::new`] reads back.
        pub lines: String,
        /// The present line, and the game up to the present place on it.
        pub line: GameView,
        pub board: GameView,
        /// The other lines, the earliest to branch off first.
        pub variations: Vec<Variation>,
    }

    /// A line that leaves the present one.
    pub struct Variation {
        pub line: String,
        /// The number of its first move that differs, and its moves from that one on.
        pub ply: usize,
        pub moves: Vec<PlayedMove>,
    }
}

fn begins(line: &Game, start: &Game) -> bool {
    line.columns().starts_with(start.columns())
}

impl Study {
    /// The lines in a text, at the end of `reached`. That is on the first line that passes through
    /// it, or else becomes a line of its own. Whatever in the text is no legal game is left out.
    pub fn new(lines: &str, reached: &Game) -> Self {
        let mut leaves: Vec<Game> = Vec::new();
        let games = lines.split(SEPARATOR).filter_map(|digits| digits.parse().ok());
        for game in games.chain([reached.clone()]) {
            if let Some(shorter) = leaves.iter_mut().find(|leaf| begins(&game, leaf)) {
                *shorter = game;
            } else if !leaves.iter().any(|leaf| begins(leaf, &game)) {
                leaves.push(game);
            }
        }
        let present = leaves.iter().position(|leaf| begins(leaf, reached));
        let line = leaves.remove(present.expect("the game reached is among the lines"));
        Self { line, others: leaves, ply: reached.columns().len() }
    }

    /// The lines in a text, after `ply` moves of `line`, or as near to that as the line goes.
    pub fn along(lines: &str, line: &Game, ply: usize) -> Self {
        let mut study = Self::new(lines, line);
        study.ply = ply.min(study.line.columns().len());
        study
    }

    /// What the page draws.
    pub fn view(&self) -> StudyView {
        let mut variations: Vec<Variation> = Vec::new();
        for other in &self.others {
            let pairs = other.columns().iter().zip(self.line.columns());
            let shared = pairs.take_while(|(one, two)| one == two).count();
            let moves = other.moves().skip(shared).map(PlayedMove::from).collect();
            let place = variations.partition_point(|earlier| earlier.ply <= shared + 1);
            variations.insert(place, Variation { line: other.to_string(), ply: shared + 1, moves });
        }
        let lines = [&self.line].into_iter().chain(&self.others).map(Game::to_string);
        StudyView {
            lines: lines.collect::<Vec<_>>().join(SEPARATOR),
            line: GameView::of(&self.line),
            board: GameView::of(&self.line.truncated(self.ply)),
            variations,
        }
    }
}
