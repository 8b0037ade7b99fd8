//! The bytes of a puzzle set. Numbers in the frame are little-endian.
//!
//! ```text
//! file   = "SMKP"  version: u8  count: u32  puzzle...  CRC-32 of all before: u32
//! puzzle = theme  rating (3 nibbles, high first)  column...  0  step
//! step   = branch, or two: the first has 8 added to its column
//! branch = column 0, or column reply step
//! ```
//!
//! Puzzles are a stream of nibbles, the high one of each byte first, and padded with a 0. A theme is
//! its place in [`Theme::ALL`], so new themes go at the end of that.

use crc::{CRC_32_ISO_HDLC, Crc};
use samok_rules::{Column, Game, Position};

use crate::puzzle::MOST_MOVES;
use crate::{Branch, Puzzle, Step, Theme};

const MAGIC: &[u8] = b"SMKP";
const CRC32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const VERSION: u8 = 1;
const HAS_SIBLING: u8 = 8;

/// Why some bytes are not a [`PuzzleSet`](crate::PuzzleSet).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetError {
    /// They are some other kind of file.
    #[error("this is not a puzzle set")]
    NotASet,
    /// They are in a version of the format that this release does not know.
    #[error("the puzzle set has version {0}, and this release reads version {VERSION}")]
    UnknownVersion(u8),
    /// They were cut short or changed.
    #[error("the puzzle set is damaged")]
    Damaged,
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Vec<Puzzle>, SetError> {
    match bytes.strip_prefix(MAGIC).ok_or(SetError::NotASet)?.first() {
        Some(&version) if version != VERSION => Err(SetError::UnknownVersion(version)),
        _ => read_puzzles(bytes).ok_or(SetError::Damaged),
    }
}

fn read_puzzles(bytes: &[u8]) -> Option<Vec<Puzzle>> {
    let (content, checksum) = bytes.split_last_chunk()?;
    if CRC32.checksum(content) != u32::from_le_bytes(*checksum) {
        return None;
    }
    let (count, body) = content.get(MAGIC.len() + 1..)?.split_first_chunk()?;
    let mut nibbles = body.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    let puzzles: Option<_> =
        (0..u32::from_le_bytes(*count)).map(|_| read_puzzle(&mut nibbles)).collect();
    puzzles.filter(|_| matches!((nibbles.next(), nibbles.next()), (None | Some(0), None)))
}

fn read_puzzle(nibbles: &mut impl Iterator<Item = u8>) -> Option<Puzzle> {
    let theme = *Theme::ALL.get(usize::from(nibbles.next()?))?;
    let rating = (0..3).try_fold(0, |high, _| Some(high << 4 | u16::from(nibbles.next()?)))?;
    let mut game = Game::new();
    while let number @ 1.. = nibbles.next()? {
        game.play(Column::from_number(number)?).ok()?;
    }
    let solution = read_step(nibbles, game.position(), MOST_MOVES)?;
    Some(Puzzle { game, theme, rating, solution })
}

fn read_step(
    nibbles: &mut impl Iterator<Item = u8>,
    position: Position,
    moves_left: usize,
) -> Option<Step> {
    let moves_left = moves_left.checked_sub(1)?;
    let mut branches = Vec::with_capacity(1);
    while branches.len() < 2 {
        let head = nibbles.next()?;
        let column = Column::from_number(head & !HAS_SIBLING)?;
        let played = position.after(column).ok()?;
        let then = match nibbles.next()? {
            0 => None,
            number => {
                let reply = Column::from_number(number)?;
                Some((reply, read_step(nibbles, played.after(reply).ok()?, moves_left)?))
            }
        };
        branches.push(Branch { column, then });
        if head & HAS_SIBLING == 0 {
            let in_order = branches.is_sorted_by(|left, right| left.column < right.column);
            return in_order.then_some(Step { branches });
        }
    }
    None
}

#[cfg(feature = "generator")]
pub(crate) fn encode(puzzles: &[Puzzle]) -> Vec<u8> {
    fn write_step(nibbles: &mut Vec<u8>, step: &Step) {
        for (place, branch) in (1..).zip(&step.branches) {
            let sibling = if place < step.branches.len() { HAS_SIBLING } else { 0 };
            nibbles.push(branch.column.number() | sibling);
            nibbles.push(branch.then().map_or(0, |(reply, _)| reply.number()));
            if let Some((_, next)) = branch.then() {
                write_step(nibbles, next);
            }
        }
    }

    let mut nibbles = Vec::new();
    for puzzle in puzzles {
        nibbles.push(puzzle.theme as u8);
        nibbles.extend([8, 4, 0].map(|shift| (puzzle.rating >> shift & 15) as u8));
        nibbles.extend(puzzle.game.columns().iter().map(|column| column.number()).chain([0]));
        write_step(&mut nibbles, &puzzle.solution);
    }
    let mut bytes = [MAGIC, &[VERSION], &(puzzles.len() as u32).to_le_bytes()].concat();
    bytes.extend(nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
    bytes.extend(CRC32.checksum(&bytes).to_le_bytes());
    bytes
}
