//! The search, compiled for each instruction set that it can use.

use super::negamax::Searcher;
use super::node::Node;
use super::{Expected, Halt, Verdict};

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Instructions {
    pub(crate) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }
}

pub(super) trait Kernel: Copy {
    /// [`Searcher::search`], compiled for these instructions.
    fn search(
        self,
        searcher: &mut Searcher,
        node: &Node,
        beta: i32,
        expected: Expected,
    ) -> Result<Verdict, Halt>;
}

/// Chooses once, and the search stays in the chosen code.
impl Kernel for Instructions {
    fn search(
        self,
        searcher: &mut Searcher,
        node: &Node,
        beta: i32,
        expected: Expected,
    ) -> Result<Verdict, Halt> {
        match self {
            Self::Portable => Portable.search(searcher, node, beta, expected),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.search(searcher, node, beta, expected),
        }
    }
}

/// What the build's target is sure to have: SSE2, NEON, or SIMD in a WebAssembly module built so.
#[derive(Clone, Copy)]
struct Portable;

impl Kernel for Portable {
    #[inline(never)]
    fn search(
        self,
        searcher: &mut Searcher,
        node: &Node,
        beta: i32,
        expected: Expected,
    ) -> Result<Verdict, Halt> {
        searcher.search(self, node, beta, expected)
    }
}

/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    fn detect() -> Option<Self> {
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
        expected: Expected,
    ) -> Result<Verdict, Halt> {
        searcher.search(self, node, beta, expected)
    }
}

#[cfg(target_arch = "x86_64")]
impl Kernel for Avx2 {
    #[inline(always)]
    #[allow(unsafe_code)]
    fn search(
        self,
        searcher: &mut Searcher,
        node: &Node,
        beta: i32,
        expected: Expected,
    ) -> Result<Verdict, Halt> {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { self.search_with_features(searcher, node, beta, expected) }
    }
}
