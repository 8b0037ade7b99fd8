//! What can be told of a position without the solver, which rules out most.

use samok_rules::{Cell, Cells, Line, Player, Position};

use crate::Theme;
use crate::puzzle::MOST_MOVES;

/// The fewest stones for a theme whose point is how the board fills up.
const ENDINGS_FROM_PLY: usize = 20;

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
