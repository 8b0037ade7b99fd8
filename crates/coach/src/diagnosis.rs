//! What went wrong with a slip, and what the better move would have done.

use std::cmp::Reverse;

use samok_rules::{Cell, Cells, Line, Move, Position};
use samok_solver::{Outcome, Query, Stopped};

use crate::board::{Board, only};
use crate::playout::line_to;
use crate::{BeatKind, Finding, Playout, Review, ReviewedMove, Way};

/// More lines than this cross each other, and show nothing.
const MOST_LINES: usize = 2;
/// A line with fewer stones, the better move's cell counted in, is nothing that a person can see.
const FEWEST_SEEN: usize = 2;

/// A win that a better move keeps is played out too, if it takes no more stones than this.
const SHORT_WIN: usize = 9;

/// What a slip lost, and what a better move would have done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// What was wrong with it.
    pub cause: Cause,
    /// The win that it let go, from the better move, or else the one that it allowed, from the slip.
    pub won: Playout,
    /// Up to two of the lines that this win rests on.
    pub lines: Vec<Line>,
    /// The opponent's best answer to the slip, unless it ends the game.
    pub answer: Option<Cell>,
    /// The better move.
    pub better: Cell,
    /// What the better move does.
    pub remedy: Remedy,
    /// The lines that show that: the opponent's that it lies on, or the one that it builds.
    pub remedy_lines: Vec<Line>,
    /// The better move, and then the win that it keeps if that was the cause or is short, or else
    /// the same answer and its block, if that answer is now only one threat.
    pub instead: Playout,
}

/// What was wrong with a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// The mover had a win of this way, and let it go.
    Missed(Way),
    /// The same, by playing directly under a winning cell of their own.
    SpoiledThreat,
    /// The opponent's three was left unblocked.
    Unblocked,
    /// The stone went directly under the opponent's winning cell.
    PlayedUnder,
    /// The opponent can then win in this way, which takes more than one move.
    Allowed(Way),
}

/// What a better move does. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Remedy {
    /// It begins the win that the slip let go.
    Wins(Way),
    /// It takes the opponent's winning cell.
    Blocks,
    /// It leaves out of the opponent's reach the cell above the slip, which one of the lines needs.
    KeepsOff,
    /// It lies on one of the lines.
    Cuts,
    /// It takes the cell with which the opponent would answer the slip.
    Preempts,
    /// It makes a playable winning cell,
    Threatens,
    /// or one that is not playable yet.
    Builds,
    /// None of those.
    Holds,
}

impl Cause {
    /// Whether it is about the mover's own win, and not the opponent's.
    pub const fn is_missed(self) -> bool {
        matches!(self, Self::Missed(_) | Self::SpoiledThreat)
    }
}

impl Diagnosis {
    /// The diagnosis of a reviewed move, if it is a slip. One that turns a win into a loss is told by
    /// the plainer of the two, unless it is to be told `as_spoiled`.
    pub fn of(
        query: &Query,
        review: &Review,
        played: Move,
        as_spoiled: bool,
    ) -> Result<Option<Self>, Stopped> {
        let Some(judged) = review.at(played.ply) else { return Ok(None) };
        let alternatives = judged.alternatives(query, played.before)?;
        let Some(&best) = alternatives.first() else { return Ok(None) };
        let is_missed = judged.is_told_as_missed() || as_spoiled && judged.before == Outcome::Win;
        let perfect = play_out(query, played, judged, if is_missed { best } else { played.cell })?;
        let rest = || review.moves.iter().filter(|it| it.ply >= played.ply);
        let is_kept = !is_missed && rest().skip(1).all(|it| it.mistake.is_none());
        let real = is_kept.then(|| Playout::of(played.before, rest().map(|it| it.cell)));
        let real = real.filter(|it| !it.ending().is_oversight());
        let Some((won, way, lines)) = shown_win(judged, played.before, best, perfect, real) else {
            return Ok(None);
        };
        if is_missed {
            return Self::missed(query, played, won, way, lines).map(Some);
        }
        let cause = match way {
            Way::Four if won.ending() == BeatKind::PlaysUnder => Cause::PlayedUnder,
            Way::Four => Cause::Unblocked,
            Way::OpenThree
            | Way::DoubleThreat
            | Way::StackedThreats
            | Way::Chain
            | Way::Zugzwang
            | Way::Lines => Cause::Allowed(way),
        };
        let answer = won.stones[1].cell;
        // Of the moves that are no slip, one whose point can be seen teaches most.
        let remedies = alternatives.iter().map(|&it| (it, remedy(played, answer, &lines, it)));
        let Some((better, (remedy, remedy_lines))) = remedies.min_by_key(|(_, it)| it.0) else {
            return Ok(None);
        };
        // A quick win says more than whatever else the move does, unless that meets the danger.
        let is_short_win = remedy > Remedy::Cuts
            && better == best
            && judged.before == Outcome::Win
            && judged.best.plies_to_end(played.before) <= SHORT_WIN;
        let instead = match is_short_win {
            true => play_out(query, played, judged, better)?,
            // A longer win may have other ways in, so one block would show nothing.
            false if way >= Way::Chain => Playout::of(played.before, [better]),
            false => tried_again(played, better, answer),
        };
        let (remedy, remedy_lines) = instead
            .way()
            .map_or((remedy, remedy_lines), |way| (Remedy::Wins(way), instead.lines()));
        let answer = Some(answer);
        Ok(Some(Self { cause, won, lines, answer, better, remedy, remedy_lines, instead }))
    }

    fn missed(
        query: &Query,
        played: Move,
        won: Playout,
        way: Way,
        lines: Vec<Line>,
    ) -> Result<Self, Stopped> {
        let board = Board::new(played.before, played.player);
        let answer = query.best_move(played.after)?.and_then(|it| played.after.landing(it).ok());
        let blocked = answer.filter(|&it| way.is_slow() && played.cell.above() == Some(it));
        let (cause, shown) = match blocked.and_then(|it| line_to(board, played.player, it)) {
            Some(spoiled) => (Cause::SpoiledThreat, vec![spoiled]),
            None => (Cause::Missed(way), lines.clone()),
        };
        Ok(Self {
            cause,
            lines: shown,
            answer,
            better: won.stones[0].cell,
            remedy: Remedy::Wins(way),
            remedy_lines: lines,
            instead: won.clone(),
            won,
        })
    }
}

/// Perfect play after a move from the slip's position. A proof's stones come first, since they may
/// be easier to follow than the quickest win.
fn play_out(
    query: &Query,
    played: Move,
    judged: &ReviewedMove,
    first: Cell,
) -> Result<Playout, Stopped> {
    let mut proofs = judged.findings.iter().filter_map(Finding::proof);
    let proof = proofs.find(|it| it.stones.first().is_some_and(|stone| stone.cell == first));
    let named = proof.into_iter().flat_map(|proof| &proof.stones[1..]).map(|stone| stone.cell);
    // Of two fours, the opponent makes the one that could have been blocked.
    let open =
        Board::new(played.before, played.player).wins(played.player.opponent()) - first.into();
    let four = only(open).filter(|_| first == played.cell);
    Playout::of(played.before, [first].into_iter().chain(four).chain(named)).perfected(query)
}

/// What a better move does about the opponent's `answer` and `lines`, and the lines that show it.
fn remedy(played: Move, answer: Cell, lines: &[Line], better: Cell) -> (Remedy, Vec<Line>) {
    let through = |cell| lines.iter().copied().filter(move |line| line.cells().contains(cell));
    let is_on_line = |cell| through(cell).next().is_some();
    let (player, board) = (played.player, Board::new(played.before, played.player));
    let next = board.after(better);
    let built =
        |cells: Cells| Vec::from_iter(cells.first().and_then(|it| line_to(next, player, it)));
    let new = next.threats[player] - board.threats[player];
    if board.wins(player.opponent()).contains(better) {
        (Remedy::Blocks, through(better).collect())
    } else if played.cell.above() == Some(answer)
        && is_on_line(answer)
        && !better.above().is_some_and(is_on_line)
    {
        (Remedy::KeepsOff, through(answer).collect())
    } else if is_on_line(better) {
        (Remedy::Cuts, through(better).collect())
    } else if better == answer {
        (Remedy::Preempts, Vec::new())
    } else if !next.wins(player).is_empty() {
        (Remedy::Threatens, built(next.wins(player)))
    } else if !new.is_empty() {
        (Remedy::Builds, built(new))
    } else {
        (Remedy::Holds, Vec::new())
    }
}

/// The better move and, if one block now meets the opponent's `answer`, those two stones.
fn tried_again(played: Move, better: Cell, answer: Cell) -> Playout {
    let next = Board::new(played.before, played.player).after(better);
    let tried = (next.is_calm() && next.playable.contains(answer)).then(|| next.after(answer));
    let block = tried.and_then(|it| only(it.wins(it.non_mover()) & it.safe()));
    Playout::of(
        played.before,
        [better].into_iter().chain(block.into_iter().flat_map(|it| [answer, it])),
    )
}

/// The win to show, its way and its lines. Of a slow win, each playout is only an example, so the
/// one that ends on the most telling line is taken. If none ends on a line that can be seen yet,
/// the playout stops after the winner's first stone.
fn shown_win(
    judged: &ReviewedMove,
    before: Position,
    best: Cell,
    perfect: Playout,
    real: Option<Playout>,
) -> Option<(Playout, Way, Vec<Line>)> {
    let (winner, way) = perfect.winner().zip(perfect.way())?;
    if !way.is_slow() {
        let lines = perfect.lines();
        return Some((perfect, way, lines));
    }
    let reasons = judged.findings.iter().filter(|it| it.is_reason() && it.player() == Some(winner));
    let key_lines: Vec<Line> = reasons.flat_map(Finding::lines).collect();
    let stones = |line: &Line| (line.cells() & (before.stones(winner) | best.into())).len();
    // A line of the mover's own that the slip lies on too does not tell the two moves apart.
    let is_shared = |line: &Line| winner == judged.player && line.cells().contains(judged.cell);
    let is_seen = |line: &Line| stones(line) >= FEWEST_SEEN && !is_shared(line);
    let worth = |line: &Line| {
        (is_seen(line), line.cells().contains(best), key_lines.contains(line), stones(line))
    };

    let real = real.filter(|it| it.winner() == Some(winner) && it.way().is_some_and(Way::is_slow));
    let opening = perfect
        .stones
        .iter()
        .map(|stone| stone.cell)
        .take(1 + usize::from(winner != judged.player));
    let opening = Playout::of(before, opening);
    let won = [perfect].into_iter().chain(real).max_by_key(|it| it.lines().first().map(worth))?;
    let is_borne_out = won.lines().first().is_some_and(is_seen);
    let mut lines = if is_borne_out { won.lines() } else { key_lines.clone() };
    lines.extend(
        key_lines
            .iter()
            .filter(|it| it.cells().contains(best) && !lines.contains(it))
            .collect::<Vec<_>>(),
    );
    lines.retain(is_seen);
    tiny_sort::stable::sort_by_key(&mut lines[usize::from(is_borne_out)..], |it| {
        Reverse(worth(it))
    });
    lines.truncate(MOST_LINES);
    let way = won.way().filter(|_| is_borne_out).unwrap_or(Way::Lines);
    Some((if is_borne_out { won } else { opening }, way, lines))
}
