//! The entries of one prover in one bucket, and trying them all at once.

use super::Wanted;
use crate::search::Proof;

pub(super) const WAYS: usize = 4;

/// The entries' labels, then the lines that they need, then the lines that they fear.
///
/// ```text
/// label   | shape: 32 | 0: 8 | 32 + score: 8 | 0: 8 | work: 8 |
/// ```
pub(super) type Ways<Word> = [[Word; WAYS]; 3];

/// Taking one label from another leaves no bit from here up if it has the shape and a score as high.
const FAULT_SHIFT: u32 = 24;

#[inline(always)]
const fn label(shape: u32, score: i32) -> u64 {
    (shape as u64) << 32 | ((32 + score) as u64) << 16
}

/// The three words of an entry.
#[inline(always)]
pub(super) const fn entry(shape: u32, proof: Proof, work: u8) -> [u64; 3] {
    [label(shape, proof.score) | work as u64, proof.needs, proof.fears]
}

pub(super) const fn work(label: u64) -> u8 {
    label as u8
}

/// The first proof that holds.
#[inline(always)]
pub(super) fn find(ways: &Ways<u64>, wanted: Wanted) -> Option<Proof> {
    let hits = hits(ways, label(wanted.shape, wanted.least), wanted);
    if hits == 0 {
        return None;
    }
    let way = hits.trailing_zeros() as usize % WAYS;
    let score = i32::from((ways[0][way] >> 16) as u8) - 32;
    Some(Proof { score, needs: ways[1][way], fears: ways[2][way] })
}

/// A bit for each way that holds. It has no branches, so the compiler can use vectors.
#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn hits([labels, needs, fears]: &Ways<u64>, lowest: u64, wanted: Wanted) -> u32 {
    let mut hits = 0;
    for way in 0..WAYS {
        let faults = labels[way].wrapping_sub(lowest) >> FAULT_SHIFT
            | needs[way] & !wanted.own
            | fears[way] & wanted.other;
        hits |= u32::from(faults == 0) << way;
    }
    hits
}

/// The same for WebAssembly, where the compiler does not use vectors unasked.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn hits(ways: &Ways<u64>, lowest: u64, wanted: Wanted) -> u32 {
    use std::arch::wasm32::{
        i32x4_bitmask, i32x4_shuffle, u32x4_eq, u64x2, u64x2_shr, u64x2_splat, u64x2_sub, v128_and,
        v128_andnot, v128_or,
    };

    let faults = |way: usize| {
        let pair = |row: usize| u64x2(ways[row][way], ways[row][way + 1]);
        let label = u64x2_shr(u64x2_sub(pair(0), u64x2_splat(lowest)), FAULT_SHIFT);
        let lacking = v128_andnot(pair(1), u64x2_splat(wanted.own));
        v128_or(label, v128_or(lacking, v128_and(pair(2), u64x2_splat(wanted.other))))
    };
    let (left, right) = (faults(0), faults(2));
    let folded =
        v128_or(i32x4_shuffle::<0, 2, 4, 6>(left, right), i32x4_shuffle::<1, 3, 5, 7>(left, right));
    i32x4_bitmask(u32x4_eq(folded, u64x2_splat(0))).into()
}
