//! Finding moves that reach a board.

use samok_rules::{ByPlayer, Cell, Cells, Column, Game, Row};

use crate::Cause;

/// Seven columns of seven possible heights.
const HEIGHT_PROFILES: usize = 7usize.pow(7);
/// Most boards have fewer dead ends than this, and walking them twice costs less than a table.
const FORGOTTEN_DEAD_ENDS: usize = 64;

/// A game that ends with exactly these stones, or the reason why there is none.
///
/// At worst, the search visits each of the 823,543 profiles of column heights about once.
pub fn game_from_stones(stones: ByPlayer<Cells>) -> Result<Game, Cause> {
    if let Some(cell) = (stones.one & stones.two).first() {
        return Err(Cause::Overlap { cell });
    }
    let occupied = stones.one | stones.two;
    if let Some(cell) = (occupied - occupied.above() - Cells::row(Row::First)).first() {
        return Err(Cause::Floating { cell });
    }
    let (one, two) = (stones.one.len(), stones.two.len());
    if one.abs_diff(two) > 1 {
        return Err(Cause::Counts { more: one.max(two), fewer: one.min(two) });
    }
    let fours = ByPlayer::from_fn(|player| stones[player].in_four());
    if !fours.one.is_empty() && !fours.two.is_empty() {
        return Err(Cause::BothWon);
    }
    if two > one {
        return Err(Cause::OtherSideBegan);
    }
    let (last, other) = if one > two { (stones.one, stones.two) } else { (stones.two, stones.one) };
    let mut endings = tops(occupied) & last;
    let won = fours.one | fours.two;
    if !won.is_empty() {
        // The last stone must be in every four. Then no earlier board has one.
        let is_in_all = |&cell: &Cell| (won - cell.into()).in_four().is_empty();
        endings = endings.iter().filter(is_in_all).collect();
        if endings.is_empty() {
            return Err(Cause::PlayedOn);
        }
    }
    let mut search = Search { moves: [Column::A; _], dead_ends: 0, table: Vec::new() };
    let [endings, last, other] = [endings, last, other].map(edges_first);
    if !search.takes_back(endings, last, other, one + two) {
        return Err(Cause::Unreachable);
    }
    Ok(Game::from_columns(search.moves[..one + two].iter().copied())?)
}

fn tops(occupied: Cells) -> Cells {
    occupied - occupied.below()
}

/// Reorders the columns, so that the search takes stones from the edges first by taking low bits.
fn edges_first(cells: Cells) -> Cells {
    let columns = cells.bits().to_le_bytes();
    let add = |bits: u64, column: &Column| bits << 8 | u64::from(columns[column.index()]);
    Cells::from_bits(Column::CENTRE_FIRST.iter().fold(0, add))
}

/// It works on boards whose columns are in the order of [`edges_first`].
struct Search {
    moves: [Column; Cells::ALL.len()],
    /// How many boards had no way back, and once they are many, a bit for each profile of heights.
    dead_ends: usize,
    table: Vec<u64>,
}

impl Search {
    /// Whether taking back one of the `choices` leads to the empty board, from a board of `count`
    /// stones where the owner of `last` has just moved. If so, `moves` begins with the way here.
    fn takes_back(&mut self, choices: Cells, last: Cells, other: Cells, count: usize) -> bool {
        if count == 0 {
            return true;
        }
        let known = (!self.table.is_empty()).then(|| place(last | other));
        if known.is_some_and(|(word, bit)| self.table[word] & bit != 0) {
            return false;
        }
        let mut choices = choices.bits();
        while choices != 0 {
            let bit = choices.trailing_zeros();
            choices &= choices - 1;
            let rest = last - Cells::from_bits(1 << bit);
            let next = tops(rest | other) & other;
            // A board with no stone to take back is not worth a call, or a place in the table.
            if (count == 1 || !next.is_empty()) && self.takes_back(next, other, rest, count - 1) {
                self.moves[count - 1] = Column::CENTRE_FIRST[6 - bit as usize / 8];
                return true;
            }
        }
        self.dead_ends += 1;
        if self.dead_ends > FORGOTTEN_DEAD_ENDS {
            self.table.resize(HEIGHT_PROFILES.div_ceil(64), 0);
            let (word, bit) = place(last | other);
            self.table[word] |= bit;
        }
        false
    }
}

/// The word and the bit of a board's profile of heights.
fn place(occupied: Cells) -> (usize, u64) {
    let add = |profile, column: &u8| 7 * profile + column.trailing_ones() as usize;
    let profile = occupied.bits().to_be_bytes().iter().fold(0, add);
    (profile / 64, 1 << (profile % 64))
}
