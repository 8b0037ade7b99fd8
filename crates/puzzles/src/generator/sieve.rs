//! What can be told of a position without the solver, which rules out most.

use std::ops::Range;

use samok_rules::{Cell, Cells, Line, Player, Position};

use crate::Theme;
use crate::puzzle::MOST_MOVES;

/// The fewest stones for a theme whose point is how the board fills up.
const ENDINGS_FROM_PLY: usize = 20;
const MIDDLE_GAME: Range<usize> = 12..24;
/// The most threats in an attack that a learner is asked to see coming.
pub(super) const SHORT_ATTACK: usize = 2;

/// Whether a puzzle of a theme could start here.
pub(super) fn may_fit(theme: Theme, position: Position, learner: Player) -> bool {
    let (own, other) = (wins(position, learner), wins(position, learner.opponent()));
    let is_diagonal = |player, cells: Cells| {
        let lines = Line::within(position.stones(player) | cells);
        lines.into_iter().all(|line| line.direction().is_diagonal())
    };
    let (is_calm, must_block) = ((own | other).is_empty(), own.is_empty() && other.len() == 1);
    let safe = safe_moves(position, learner);
    let is_ending = is_calm && position.ply() >= ENDINGS_FROM_PLY && safe.len() > 1;
    let threatens = |cell| !new_threats(position, learner, cell).is_empty();
    match theme {
        _ if position.playable().len() < 3 => false,
        Theme::WinNow => own.len() == 1 && !is_diagonal(learner, own),
        Theme::Block => must_block && !is_diagonal(learner.opponent(), other),
        Theme::Diagonal if must_block => is_diagonal(learner.opponent(), other),
        Theme::Diagonal => own.len() == 1 && is_diagonal(learner, own),
        // A move tempts if it makes three of a line, and no safe move does.
        Theme::DontPlayUnder => {
            is_calm
                && (1..=2).contains(&safe.len())
                && (position.playable() - safe).iter().any(threatens)
                && !safe.iter().any(threatens)
        }
        Theme::DoubleThreat | Theme::StackedThreats | Theme::ForcingChain => {
            let moves = if theme == Theme::ForcingChain { MOST_MOVES } else { 1 };
            is_calm && wins_by_threats(position, learner, moves)
        }
        Theme::WaitingThreat => is_ending && safe.iter().any(threatens),
        Theme::SafeMoves => is_ending && !position.threats(learner).is_empty(),
        Theme::HoldDraw => is_ending,
        Theme::StopThreats => {
            let allowing = allowing_threats(position, learner, SHORT_ATTACK);
            is_calm
                && allowing.len() > 1
                && (1..=2).contains(&(quiet_moves(position, learner) - allowing).len())
        }
        Theme::CutLine => {
            is_calm
                && MIDDLE_GAME.contains(&position.ply())
                && quiet_moves(position, learner).len() > 3
                && allowing_threats(position, learner, MOST_MOVES).is_empty()
                && !cuts(position, learner).is_empty()
        }
    }
}

/// A player's winning cells that are playable.
pub(super) fn wins(position: Position, player: Player) -> Cells {
    position.threats(player) & position.playable()
}

/// The moves after which the opponent cannot make four, for a mover who cannot either.
pub(super) fn safe_moves(position: Position, mover: Player) -> Cells {
    position.playable().safe_against(position.threats(mover.opponent()))
}

/// The safe moves that do not force a block.
pub(super) fn quiet_moves(position: Position, mover: Player) -> Cells {
    let is_quiet = |&cell: &Cell| wins(after(position, cell), mover).is_empty();
    safe_moves(position, mover).iter().filter(is_quiet).collect()
}

/// The quiet moves after which the opponent wins with so many threats.
pub(super) fn allowing_threats(position: Position, mover: Player, moves: usize) -> Cells {
    let allows = |&cell: &Cell| wins_by_threats(after(position, cell), mover.opponent(), moves);
    quiet_moves(position, mover).iter().filter(allows).collect()
}

/// The quiet moves onto an open line in which the opponent has two stones.
pub(super) fn cuts(position: Position, mover: Player) -> Cells {
    let theirs = position.stones(mover.opponent());
    quiet_moves(position, mover) & theirs.completing_three(Cells::ALL - position.occupied())
}

pub(super) fn after(position: Position, cell: Cell) -> Position {
    position.after(cell.column()).expect("the cell is playable")
}

fn new_threats(position: Position, mover: Player, cell: Cell) -> Cells {
    after(position, cell).threats(mover) - position.threats(mover)
}

/// Whether one of the next so many moves, each a threat, is one that cannot be met.
fn wins_by_threats(position: Position, mover: Player, moves: usize) -> bool {
    safe_moves(position, mover).iter().map(|cell| after(position, cell)).any(|next| {
        !wins(next, mover).is_empty()
            && safe_moves(next, mover.opponent()).first().is_none_or(|block| {
                moves > 1 && wins_by_threats(after(next, block), mover, moves - 1)
            })
    })
}
