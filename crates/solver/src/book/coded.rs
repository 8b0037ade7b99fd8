//! The body of a part, which is read in place, one short block at a time.
//!
//! ```text
//! for each context:  a count of symbols, then each symbol and its share of 4096
//! a count of blocks, then for each:  its first shape less the last block's, its length in bytes
//! the blocks
//! ```
//!
//! The numbers are LEB128. A block holds the symbols of a stretch of [the walk](super::walk), coded
//! with range asymmetric numeral systems (Duda's rANS), in bytes.

use std::borrow::Cow;

use super::address::Address;
use super::walk::{self, ABSENT, CONTEXTS, SHAPE_CONTEXT};
use crate::Score;

/// The shares of a context's symbols add up to this.
pub(super) const WHOLE: u32 = 1 << 12;
/// The coder's state is kept from this up to 256 times as much.
pub(super) const LEAST_STATE: u32 = 1 << 16;

/// A symbol's stretch of the numbers below [`WHOLE`].
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub(super) symbol: u8,
    pub(super) start: u32,
    pub(super) size: u32,
}

pub(super) struct Coded {
    /// By context, the commonest symbol first.
    shares: Vec<Vec<Share>>,
    /// The first shape of each block, and where its bytes begin.
    blocks: Vec<(u32, usize)>,
    bytes: Cow<'static, [u8]>,
}

fn number(bytes: &mut &[u8]) -> Option<u32> {
    leb128::read::unsigned(bytes).ok()?.try_into().ok()
}

fn read_shares(bytes: &mut &[u8]) -> Option<Vec<Share>> {
    let (mut shares, mut start) = (Vec::new(), 0_u32);
    for _ in 0..number(bytes)? {
        let (symbol, size) =
            (number(bytes)?.try_into().ok()?, number(bytes).filter(|&size| size > 0)?);
        shares.push(Share { symbol, start, size });
        start = start.checked_add(size)?;
    }
    (shares.is_empty() || start == WHOLE).then_some(shares)
}

impl Coded {
    pub(super) fn read<'a>(
        mut body: &'a [u8],
        keep: fn(&'a [u8]) -> Cow<'static, [u8]>,
    ) -> Option<Self> {
        let (mut shares, mut blocks) = (Vec::new(), Vec::new());
        for _ in 0..CONTEXTS {
            shares.push(read_shares(&mut body)?);
        }
        let (mut shape, mut offset) = (0_u32, 0_usize);
        for _ in 0..number(&mut body)? {
            shape = shape.checked_add(number(&mut body)?)?;
            blocks.push((shape, offset));
            offset = offset.checked_add(number(&mut body)? as usize)?;
        }
        (offset == body.len()).then(|| Self { shares, blocks, bytes: keep(body) })
    }

    pub(super) fn get(&self, address: Address) -> Option<Score> {
        let block =
            self.blocks.partition_point(|&(first, _)| first <= address.shape).checked_sub(1)?;
        let (first, offset) = self.blocks[block];
        let (mut state, mut bytes) = (0, self.bytes[offset..].iter());
        let mut next_symbol = |context: usize| {
            while state < LEAST_STATE {
                state = state << 8 | u32::from(*bytes.next()?);
            }
            let slot = state % WHOLE;
            let share =
                self.shares[context].iter().find(|share| slot < share.start + share.size)?;
            state = share.size * (state / WHOLE) + slot - share.start;
            Some(share.symbol)
        };
        for (shape, occupied) in
            walk::shapes(address.part, first).take_while(|&(shape, _)| shape <= address.shape)
        {
            if next_symbol(SHAPE_CONTEXT)? == ABSENT {
                continue;
            }
            for (own, context) in walk::positions(address.part, occupied) {
                let symbol = next_symbol(context)?;
                if (shape, own) == (address.shape, address.own) {
                    return walk::score(symbol);
                }
            }
        }
        None
    }
}
