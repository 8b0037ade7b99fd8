//! Which of a player's lines are likeliest to be key lines.

use samok_rules::{Cell, Cells, Direction, Line, Player, Position};

use crate::search::bits::all_above;

/// What each trait adds to how far a line is from winning. All but the last three count once for
/// each empty cell of the line that has them.
struct Weights {
    empty: i32,
    /// On the opponent's rows, and again if it is not playable yet.
    off_row: [i32; 2],
    /// Directly above a winning cell of the opponent's, and anywhere above one.
    over_threat: [i32; 2],
    /// Directly above or below a gap in a line that has two of the player's stones.
    by_own_two: i32,
    /// Directly above a gap in a line that has one of the player's, or two of the opponent's.
    over_own_one: i32,
    over_other_two: i32,
    /// Each empty cell under it.
    under: i32,
    /// Having a gap in the top row.
    top_row: i32,
    vertical: i32,
    diagonal: i32,
}

/// For Player 1 and Player 2. They were fitted to the key lines of 33,000 seeded positions of 9 to
/// 16 stones, so that none of those lines comes late.
static WEIGHTS: [Weights; 2] = [
    Weights {
        empty: 74,
        off_row: [19, 22],
        over_threat: [43, 46],
        by_own_two: -20,
        over_own_one: -19,
        over_other_two: 19,
        under: 17,
        top_row: 18,
        vertical: 70,
        diagonal: -8,
    },
    Weights {
        empty: 70,
        off_row: [22, 24],
        over_threat: [96, -9],
        by_own_two: -16,
        over_own_one: -17,
        over_other_two: 20,
        under: 12,
        top_row: 39,
        vertical: 104,
        diagonal: 21,
    },
];

/// The lines that `player` could need, the nearest to winning first.
pub(super) fn ranked_lines(position: Position, player: Player) -> Vec<Line> {
    let gaps = |line: Line| line.cells() - position.occupied();
    let remoteness = remoteness(position, player);
    let mut lines: Vec<_> = open_lines(position, player).map(|it| (remoteness(it), it)).collect();
    tiny_sort::stable::sort_by_key(&mut lines, |&(remoteness, _)| remoteness);
    // A line is never needed if filling it fills another. Of two with the same gaps, one stays.
    let is_covered = |at: usize, line: Line| {
        lines.iter().enumerate().any(|(other_at, &(_, other))| {
            (gaps(other) - gaps(line)).is_empty() && (gaps(other) != gaps(line) || other_at < at)
        })
    };
    let ranked = lines.iter().map(|&(_, line)| line).enumerate();
    ranked.filter(|&(at, line)| !is_covered(at, line)).map(|(_, line)| line).collect()
}

fn open_lines(position: Position, player: Player) -> impl Iterator<Item = Line> {
    Line::within(!position.stones(player.opponent()))
}

/// How far each line is from winning.
fn remoteness(position: Position, player: Player) -> impl Fn(Line) -> i32 {
    let (weights, empty) = (&WEIGHTS[player as usize], !position.occupied());
    let gaps_with = |player, stones: usize| {
        open_lines(position, player)
            .filter(|line| line.direction() != Direction::Vertical)
            .filter(|line| (line.cells() - empty).len() == stones)
            .fold(Cells::EMPTY, |gaps, line| gaps | (line.cells() & empty))
    };
    let (threats, twos) = (position.threats(player.opponent()), gaps_with(player, 2));
    let traits = [
        (weights.empty, empty),
        (weights.off_row[0], !player.own_rows()),
        (weights.off_row[1], !player.own_rows() - position.playable()),
        (weights.over_threat[0], threats.above()),
        (weights.over_threat[1], Cells::from_bits(all_above(threats.bits()))),
        (weights.by_own_two, twos.above()),
        (weights.by_own_two, twos.below()),
        (weights.over_own_one, gaps_with(player, 1).above()),
        (weights.over_other_two, gaps_with(player.opponent(), 2).above()),
    ];
    let of_gap = move |cell: Cell| {
        let under = cell.row().index() - (Cells::column(cell.column()) - empty).len();
        let found = traits.iter().filter(|(_, cells)| cells.contains(cell));
        weights.under * under as i32 + found.map(|(weight, _)| weight).sum::<i32>()
    };
    move |line| {
        let gaps = line.cells() & empty;
        gaps.iter().map(of_gap).sum::<i32>()
            + weights.top_row * i32::from(!(gaps - Cells::ALL.below()).is_empty())
            + weights.vertical * i32::from(line.direction() == Direction::Vertical)
            + weights.diagonal * i32::from(line.direction().is_diagonal())
    }
}
