//! The way through one puzzle.

use samok_coach::{Mark, MarkKind};
use samok_puzzles::{JudgeError, PuzzleSet, Verdict};
use samok_rules::{Cells, Column, Game, Line, Player};
use samok_views::advice::threat_marks;
use samok_views::game::{GameView, PlayedMove, columns};
use samok_views::question::Question;
use serde::Deserialize;

use crate::drill::puzzle_of;

views! {
    /// What the learner has done with a question so far.
    #[derive(Deserialize)]
    pub struct Solving {
        pub question: Question,
        /// The learner's own moves, as digits. Only the last can be wrong.
        pub played: String,
        /// The reply to the last of them has had its moment, and is on the board.
        pub replied: bool,
        /// The learner has asked for the solution.
        pub gave_up: bool,
        /// How many hints they have asked for in this turn: one shows where to look, and two the move.
        pub hints: u8,
    }

    /// How a puzzle stands.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Phase {
        Open,
        Replying,
        Wrong,
        Solved,
        Shown,
    }

    /// A puzzle as its page shows it.
    pub struct SolvingView {
        pub phase: Phase,
        pub board: GameView,
        /// Once the solution is shown: its moves from where the learner stopped, with the replies,
        pub solution: Vec<PlayedMove>,
        /// and the other columns that were right in place of its first.
        pub also: Vec<u8>,
    }
}

/// The game after the learner's moves and the replies, and the columns that are or were right.
struct Judged {
    game: Game,
    verdict: Verdict,
    accepted: Vec<Column>,
}

impl Solving {
    /// Judges the moves. It fails if they are illegal, or go on past the end.
    pub fn view(&self, set: &PuzzleSet) -> Result<SolvingView, JudgeError> {
        let mut played: Vec<Column> = columns(&self.played).collect();
        let Judged { game, verdict, accepted } = self.judge(set, &played)?;
        if self.gave_up {
            played.truncate(played.len() - usize::from(verdict == Verdict::Wrong));
            return self.solution(set, played);
        }
        let (phase, board) = match verdict {
            Verdict::Solved => (Phase::Solved, GameView::marked(&game, winning_cells(&game))),
            Verdict::Wrong => (Phase::Wrong, GameView::of(&game)),
            Verdict::Open if self.replied || played.is_empty() => {
                (Phase::Open, hinted(&game, &accepted, self.hints))
            }
            Verdict::Open => {
                (Phase::Replying, GameView::of(&game.truncated(game.columns().len() - 1)))
            }
        };
        Ok(SolvingView { phase, board, solution: Vec::new(), also: Vec::new() })
    }

    /// Plays on from the right moves in `played` by the leftmost right move, and numbers the stones.
    fn solution(
        &self,
        set: &PuzzleSet,
        mut played: Vec<Column>,
    ) -> Result<SolvingView, JudgeError> {
        let mut judged = self.judge(set, &played)?;
        let also = judged.accepted.iter().skip(1).map(|column| column.number()).collect();
        let known = judged.game.columns().len();
        while let Some(&right) = judged.accepted.first() {
            played.push(right);
            judged = self.judge(set, &played)?;
        }
        let line = || judged.game.moves().skip(known);
        let numbered = line()
            .map(|next| Mark::new(next.cell, MarkKind::Focus, None).labelled(next.ply - known));
        Ok(SolvingView {
            phase: Phase::Shown,
            board: GameView::marked(&judged.game, numbered.chain(winning_cells(&judged.game))),
            solution: line().map(PlayedMove::from).collect(),
            also,
        })
    }

    fn judge(&self, set: &PuzzleSet, played: &[Column]) -> Result<Judged, JudgeError> {
        if let Some(puzzle) = puzzle_of(&self.question, set) {
            let attempt = puzzle.judge(played)?;
            let (verdict, accepted) = (attempt.verdict, attempt.accepted);
            return Ok(Judged { game: attempt.game, verdict, accepted });
        }
        // A question from a game takes one move.
        let mut game: Game = self.question.moves.parse()?;
        let accepted = self.question.accepted.iter().filter_map(|&it| Column::from_number(it));
        let mut accepted: Vec<Column> = accepted.collect();
        let verdict = match *played {
            [] => Verdict::Open,
            [column] => {
                game.play(column)?;
                if accepted.contains(&column) { Verdict::Solved } else { Verdict::Wrong }
            }
            _ => return Err(JudgeError::Ended),
        };
        if verdict == Verdict::Solved {
            accepted.clear();
        }
        Ok(Judged { game, verdict, accepted })
    }
}

/// The board with what so many hints give away.
fn hinted(game: &Game, accepted: &[Column], hints: u8) -> GameView {
    let position = game.position();
    let right = accepted.first().and_then(|&column| position.landing(column).ok());
    let Some(right) = right.filter(|_| hints > 0) else { return GameView::of(game) };
    let (mover, after) = (Player::ALL[position.ply() % 2], position.after(right.column()));
    // The stones of the line that the move makes or blocks, and else the cells that it will threaten.
    let three = |player| {
        let line = Line::within(position.stones(player) | right.into()).next()?;
        Some(line.cells() - right.into())
    };
    let made = after.map_or(Cells::EMPTY, |after| after.threats(mover)) - position.threats(mover);
    let urgent = three(mover).or_else(|| three(mover.opponent()));
    // A quiet move on a board with no threat has nothing to point at, so the choice is narrowed.
    let is_bare = made.is_empty() && winning_cells(game).next().is_none();
    let wrong = position.playable().iter().filter(|cell| !accepted.contains(&cell.column()));
    let shown = if is_bare { wrong.take(2).chain([right]).collect() } else { made };
    let rings = urgent.unwrap_or(shown).iter().map(|cell| Mark::new(cell, MarkKind::Focus, None));
    let known = winning_cells(game).filter(|_| urgent.is_none());
    let mut board = GameView::marked(game, rings.chain(known));
    if hints > 1 {
        board.scene.better(right);
    }
    board
}

/// The winning cells on the board, which show the point of a puzzle that ends short of four.
fn winning_cells(game: &Game) -> impl Iterator<Item = Mark> {
    let is_winning = |mark: &Mark| matches!(mark.kind, MarkKind::Threat | MarkKind::Waiting);
    threat_marks(game).into_iter().filter(is_winning)
}
