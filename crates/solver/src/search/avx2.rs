//! The kernel for x86-64 processors with AVX2: a column in each lane, four lanes at a time.

#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _mm256_add_epi64 as add, _mm256_and_si256 as and, _mm256_andnot_si256 as and_not,
    _mm256_blendv_epi8 as blend, _mm256_cmpeq_epi64 as equal, _mm256_or_si256 as or,
    _mm256_set1_epi64x, _mm256_slli_epi64 as up, _mm256_srli_epi64 as down, _mm256_testz_si256,
};

use super::Halt;
use super::bits::{BOARD, BOTTOM};
use super::instructions::{Kernel, Outlook};
use super::negamax::Searcher;
use super::node::Node;

const COLUMNS: [[u64; 4]; 2] =
    [[0x3f, 0x3f << 8, 0x3f << 16, 0x3f << 24], [0x3f << 32, 0x3f << 40, 0x3f << 48, 0]];

/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn search_with_features(
        self,
        searcher: &mut Searcher,
        node: &Node,
        beta: i32,
    ) -> Result<i32, Halt> {
        searcher.search(self, node, beta)
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn look_ahead(self, node: &Node) -> Option<Outlook> {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { look_ahead(node) }
    }

    #[inline(always)]
    fn search(self, searcher: &mut Searcher, node: &Node, beta: i32) -> Result<i32, Halt> {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { self.search_with_features(searcher, node, beta) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn look_ahead(node: &Node) -> Option<Outlook> {
    let all = |bits: u64| _mm256_set1_epi64x(bits as i64);
    let zero = all(0);
    let (mut threats, mut replies, mut unanswerable) = ([zero; 2], [zero; 2], zero);
    for half in 0..2 {
        let stone = and(all(node.moves), bytemuck::cast(COLUMNS[half]));
        let stones = or(all(node.mover.stones), stone);
        let occupied = or(all(node.occupied()), stone);

        let vertical = and(and(up::<1>(stones), up::<2>(stones)), up::<3>(stones));
        let diagonal = or(completing::<7, 14, 21>(stones), completing::<9, 18, 27>(stones));
        let fours = or(or(vertical, completing::<8, 16, 24>(stones)), diagonal);
        threats[half] = and_not(occupied, and(fours, all(BOARD)));

        let playable = and(add(occupied, all(BOTTOM)), all(BOARD));
        let forced = and(playable, threats[half]);
        let at_most_one = equal(and(forced, add(forced, all(!0))), zero);
        let candidates = and(blend(forced, playable, equal(forced, zero)), at_most_one);
        replies[half] = and_not(down::<1>(threats[half]), candidates);
        unanswerable = or(unanswerable, and(stone, equal(replies[half], zero)));
    }
    (_mm256_testz_si256(unanswerable, unanswerable) == 1)
        .then(|| Outlook { threats: bytemuck::cast(threats), replies: bytemuck::cast(replies) })
}

/// The cells that complete four along the direction with these shifts.
#[inline]
#[target_feature(enable = "avx2")]
fn completing<const ONE: i32, const TWO: i32, const THREE: i32>(stones: __m256i) -> __m256i {
    let (before, after) = (up::<ONE>(stones), down::<ONE>(stones));
    or(
        and(and(before, up::<TWO>(stones)), or(up::<THREE>(stones), after)),
        and(and(after, down::<TWO>(stones)), or(down::<THREE>(stones), before)),
    )
}
