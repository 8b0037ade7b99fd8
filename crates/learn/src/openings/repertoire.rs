//! The lines to learn, which `cargo xtask openings` writes to `repertoire.txt`.
//!
//! A row `line MOVES KEEPING…` ends with the learner's move, and has for each of their turns the
//! columns that keep the result. A row `trap MOVES LESSON` ends with a common slip.

use samok_rules::{Column, Game, Move, Player, Position};
use samok_views::game::wins;

use super::canonical;

views! {
    /// The common traps, the likeliest first.
    #[derive(Default)]
    pub struct Traps {
        pub traps: Vec<Trap>,
    }

    /// A game that ends with a slip, and the name of the lesson that punishes it.
    pub struct Trap {
        pub moves: String,
        pub lesson: String,
    }
}

/// The lines of both sides, in the order in which they are taught, and the common traps.
#[derive(Clone, Debug, Default)]
pub struct Repertoire {
    /// Each side's likeliest first.
    pub variations: Vec<Variation>,
    /// They are shown, and not trained.
    pub traps: Traps,
}

/// A game from the empty board up to a move of the learner's that the coach has a reason for.
#[derive(Clone, Debug)]
pub struct Variation {
    /// Its moves.
    pub game: Game,
    /// For each of the learner's turns, as digits.
    pub keeping: Vec<String>,
}

/// Whether the mover has a four or one safe move, and so nothing to remember.
pub fn is_forced(position: Position) -> bool {
    let (mover, playable) = (Player::ALL[position.ply() % 2], position.playable());
    !wins(position, mover).is_empty()
        || playable.safe_against(position.threats(mover.opponent())).len() <= 1
}

impl Variation {
    /// Whom the learner plays.
    pub fn learner(&self) -> Player {
        Player::ALL[(self.game.columns().len() + 1) % 2]
    }

    /// The learner's moves.
    pub fn turns(&self) -> impl Iterator<Item = Move> {
        self.game.moves().filter(|played| played.player == self.learner())
    }

    /// The positions that it takes memory to answer, each standing for its mirror image too.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        self.turns().map(|turn| turn.before).filter(|&it| !is_forced(it)).map(canonical)
    }
}

impl Repertoire {
    /// The one that comes with samok.
    pub fn shipped() -> Self {
        Self::read(include_str!("repertoire.txt"))
    }

    /// Reads the rows of a text, and skips its comments.
    pub fn read(text: &str) -> Self {
        let mut repertoire = Self::default();
        for mut words in text.lines().map(|row| row.split(' ')) {
            match (words.next(), words.next().map(str::parse)) {
                (Some("line"), Some(Ok(game))) => {
                    let keeping = words.map(str::to_owned).collect();
                    repertoire.variations.push(Variation { game, keeping });
                }
                (Some("trap"), Some(Ok(game))) => {
                    let (moves, lesson) = (Game::to_string(&game), words.collect());
                    repertoire.traps.traps.push(Trap { moves, lesson });
                }
                _ => {}
            }
        }
        repertoire
    }

    /// One side's lines.
    pub fn of(&self, learner: Player) -> impl Iterator<Item = &Variation> {
        self.variations.iter().filter(move |it| it.learner() == learner)
    }

    /// One side's positions to remember, in the order in which they are taught.
    pub fn positions(&self, learner: Player) -> Vec<Position> {
        let mut positions = Vec::new();
        for position in self.of(learner).flat_map(Variation::positions) {
            if !positions.contains(&position) {
                positions.push(position);
            }
        }
        positions
    }

    /// The first line through a position or its mirror image, and the learner's turn there.
    pub(super) fn find(&self, position: Position) -> Option<(&Variation, usize, Move)> {
        let wanted = canonical(position);
        self.of(Player::ALL[position.ply() % 2]).find_map(|variation| {
            let number = position.ply() / 2;
            let turn = variation.turns().nth(number)?;
            (canonical(turn.before) == wanted).then_some((variation, number, turn))
        })
    }

    /// The move to play in a position, if it has one.
    pub fn answer(&self, position: Position) -> Option<Column> {
        let (_, _, turn) = self.find(position)?;
        let column = turn.cell.column();
        Some(if turn.before == position { column } else { column.mirrored() })
    }
}
