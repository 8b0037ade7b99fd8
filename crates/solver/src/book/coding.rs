//! Writing the body of a version 2 part.

use std::cmp::Reverse;

use super::address::{Address, PartId};
use super::coded::{LEAST_STATE, Share, WHOLE};
use super::walk::{self, ABSENT, CONTEXTS, DRAW, SHAPE_CONTEXT};
use crate::Score;

/// A block ends with the shape that brings it to so many symbols. A look-up reads half of one.
const BLOCK_SYMBOLS: usize = 160;

/// A block's first shape, and each of its symbols after its context.
type Block = (u32, Vec<(usize, u8)>);

/// The body for these entries, which are in the order of their addresses.
pub(super) fn body(part: PartId, entries: &[(Address, Score)]) -> Vec<u8> {
    let blocks = blocks(part, entries);
    let mut counts = vec![[0_u32; 2 * DRAW as usize]; CONTEXTS];
    for &(context, symbol) in blocks.iter().flat_map(|(_, symbols)| symbols) {
        counts[context][usize::from(symbol)] += 1;
    }
    let shares: Vec<_> = counts.iter().map(|counts| shares(counts)).collect();

    let mut numbers = Vec::new();
    for shares in &shares {
        numbers.push(shares.len() as u32);
        numbers.extend(shares.iter().flat_map(|share| [share.symbol.into(), share.size]));
    }
    numbers.push(blocks.len() as u32);
    let (mut coded, mut last) = (Vec::new(), 0);
    for (first, symbols) in &blocks {
        let bytes = code(symbols, &shares);
        numbers.extend([first - last, bytes.len() as u32]);
        coded.extend(bytes);
        last = *first;
    }
    let mut body = Vec::new();
    for number in numbers {
        leb128::write::unsigned(&mut body, number.into()).expect("a Vec takes any bytes");
    }
    body.extend(coded);
    body
}

fn blocks(part: PartId, entries: &[(Address, Score)]) -> Vec<Block> {
    let Some((start, _)) = entries.first() else { return Vec::new() };
    let (mut blocks, mut entries) = (Vec::<Block>::new(), entries.iter().peekable());
    for (shape, occupied) in walk::shapes(part, start.shape) {
        if blocks.last().is_none_or(|(_, symbols)| symbols.len() >= BLOCK_SYMBOLS) {
            blocks.push((shape, Vec::new()));
        }
        let (_, symbols) = blocks.last_mut().expect("a block was begun");
        let has_entries = entries.peek().is_some_and(|(address, _)| address.shape == shape);
        symbols.push((SHAPE_CONTEXT, if has_entries { DRAW } else { ABSENT }));
        for (own, context) in walk::positions(part, occupied).take_while(|_| has_entries) {
            let entry =
                entries.next_if(|(address, _)| (address.shape, address.own) == (shape, own));
            symbols.push((
                context,
                entry.map_or(ABSENT, |(_, score)| DRAW.wrapping_add_signed(score.value())),
            ));
        }
    }
    assert_eq!(entries.next(), None, "the walk does not meet this entry");
    blocks
}

/// Each symbol that occurs has a share, however rare it is. The commonest has what is left over.
fn shares(counts: &[u32]) -> Vec<Share> {
    let total: u64 = counts.iter().copied().map(u64::from).sum();
    let mut symbols: Vec<_> = (0..).zip(counts).filter(|&(_, &count)| count > 0).collect();
    symbols.sort_by_key(|&(_, &count)| Reverse(count));
    let mut end = WHOLE;
    let mut shares: Vec<_> = (symbols.iter().enumerate().rev())
        .map(|(rank, &(symbol, &count))| {
            let fair = (u64::from(count) * u64::from(WHOLE) / total).max(1) as u32;
            let size = if rank == 0 { end } else { fair };
            end -= size;
            Share { symbol, start: end, size }
        })
        .collect();
    shares.reverse();
    shares
}

/// The reader takes out first what went in last, so this works backwards.
fn code(symbols: &[(usize, u8)], shares: &[Vec<Share>]) -> Vec<u8> {
    let (mut state, mut bytes) = (LEAST_STATE, Vec::new());
    for &(context, symbol) in symbols.iter().rev() {
        let share =
            shares[context].iter().find(|share| share.symbol == symbol).expect("it was counted");
        while state >= 256 * LEAST_STATE / WHOLE * share.size {
            bytes.push(state as u8);
            state >>= 8;
        }
        state = state / share.size * WHOLE + state % share.size + share.start;
    }
    bytes.extend(&state.to_le_bytes()[..3]);
    bytes.reverse();
    bytes
}
