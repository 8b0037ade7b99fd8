//! The slips in a game that anyone could see on the board, so that finding them takes no solver.

use samok_coach::Lesson;
use samok_rules::{Cell, Cells, Game, Line, Move, Player, Position};
use samok_views::game::wins;
use samok_views::record::{GameRecord, Seat};

/// The sides that were played on this device.
pub(crate) fn own_sides(record: &GameRecord) -> impl Iterator<Item = Player> + Clone {
    let seats = Player::ALL.into_iter().zip(&record.seats);
    seats.filter(|(_, seat)| matches!(seat, Seat::Person { .. })).map(|(player, _)| player)
}

/// Each slip of those sides, as the lesson that would have prevented it.
pub(crate) fn slips(record: &GameRecord) -> Vec<Lesson> {
    let game: Game = record.moves.parse().unwrap_or_default();
    let played = game.moves().skip(record.start.unwrap_or(0).into());
    played.filter(|it| own_sides(record).any(|side| side == it.player)).filter_map(slip).collect()
}

fn slip(Move { before, after, player, cell, .. }: Move) -> Option<Lesson> {
    let opponent = player.opponent();
    let (urgent, safe) = (wins(before, opponent), safe_moves(before, player));
    let holds = |cell: Cell| {
        // A threat of one's own only puts the question off.
        before
            .after(cell.column())
            .is_ok_and(|it| wins(it, player).is_empty() && !can_fork(it, opponent))
    };
    if after.status().is_over() {
        None
    } else if !wins(before, player).is_empty() {
        Some(Lesson::MissedWin)
    } else if urgent.len() == 1 && !urgent.contains(cell) {
        let mut lines = Line::within(before.stones(opponent) | urgent);
        let is_diagonal = lines.all(|line| line.direction().is_diagonal());
        Some(if is_diagonal { Lesson::MissedDiagonal } else { Lesson::LateBlock })
    } else if !safe.contains(cell) {
        (!safe.is_empty()).then_some(Lesson::PlayingUnder)
    } else {
        (can_fork(after, opponent) && safe.iter().any(holds)).then_some(Lesson::StopThreats)
    }
}

fn safe_moves(position: Position, mover: Player) -> Cells {
    position.playable().safe_against(position.threats(mover.opponent()))
}

/// Whether the mover can make a threat that leaves the opponent no safe move.
fn can_fork(position: Position, mover: Player) -> bool {
    let mut next =
        safe_moves(position, mover).iter().filter_map(|it| position.after(it.column()).ok());
    next.any(|next| !wins(next, mover).is_empty() && safe_moves(next, mover.opponent()).is_empty())
}
