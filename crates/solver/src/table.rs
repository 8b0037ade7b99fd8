//! The table of proved bounds, shared by threads without locks.
//!
//! A bucket is one cache line of four entries. An entry is two words:
//!
//! ```text
//! seal     key.hash ^ record
//! record   | key.check: 46 bits | work: 6 | upper: 6 | lower: 6 |
//! ```
//!
//! If two threads write an entry at once, its words may come from different writes. The seal then
//! matches no key, so a torn entry is merely lost.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::search::Key;

const WAYS: usize = 4;
const BUCKET_BYTES: usize = size_of::<Bucket>();
const HUGE_PAGE_BYTES: usize = 2 << 20;
const NEAR_BYTES: usize = 2 << 20;
const FIELD_BITS: u32 = 6;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const CHECK: u64 = !0 << (3 * FIELD_BITS);

/// Four seals, then their four records.
type Bucket = [AtomicU64; 2 * WAYS];

/// The table's memory could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no room for a table of {} MiB", .bytes >> 20)]
pub struct MemoryError {
    bytes: usize,
}

/// A score lies from `lower` to `upper`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) lower: i32,
    pub(crate) upper: i32,
}

impl Bounds {
    /// What an all-zero record reads as.
    const UNKNOWN: Self = Self { lower: -32, upper: 31 };

    /// What a search against `beta` has shown by returning `value`.
    pub(crate) fn from_search(value: i32, beta: i32) -> Self {
        if value >= beta {
            Self { lower: value, ..Self::UNKNOWN }
        } else {
            Self { upper: value, ..Self::UNKNOWN }
        }
    }

    /// What a search against `beta` may return, if these bounds settle it.
    pub(crate) fn settle(self, beta: i32) -> Option<i32> {
        if self.lower >= beta {
            Some(self.lower)
        } else {
            (self.upper < beta).then_some(self.upper)
        }
    }

    fn read(record: u64) -> Self {
        Self {
            lower: Self::UNKNOWN.lower + (record & FIELD) as i32,
            upper: Self::UNKNOWN.upper - (record >> FIELD_BITS & FIELD) as i32,
        }
    }

    fn bits(self) -> u64 {
        ((Self::UNKNOWN.upper - self.upper) << FIELD_BITS | (self.lower - Self::UNKNOWN.lower))
            as u64
    }
}

/// The binary length of the number of nodes that an entry's proof took.
fn work(record: u64) -> u64 {
    record >> (2 * FIELD_BITS) & FIELD
}

pub(crate) struct Table {
    words: Vec<AtomicU64>,
    /// The words skipped so that buckets start on a cache line, or on a huge page.
    padding: usize,
    buckets: usize,
    near_buckets: usize,
    /// Whether each near region is in use.
    claims: Vec<AtomicBool>,
}

impl Table {
    pub(crate) fn new(bytes: usize, threads: usize) -> Result<Self, MemoryError> {
        let buckets = (bytes / BUCKET_BYTES).max(2);
        u32::try_from(buckets).map_err(|_| MemoryError { bytes })?;
        let huge = cfg!(target_os = "linux") && bytes >= HUGE_PAGE_BYTES;
        let alignment = if huge { HUGE_PAGE_BYTES } else { BUCKET_BYTES };
        let length = buckets * 2 * WAYS + alignment / size_of::<u64>();
        let words: Vec<AtomicU64> =
            bytemuck::try_zeroed_vec(length).map_err(|()| MemoryError { bytes })?;
        let padding = words.as_ptr().align_offset(alignment);
        if huge {
            ask_for_huge_pages(&words[padding..]);
        }
        let near_regions = threads.clamp(1, buckets / 2);
        let near_buckets = (NEAR_BYTES / BUCKET_BYTES).min(buckets / 2 / near_regions);
        let claims = (0..near_regions).map(|_| AtomicBool::new(false)).collect();
        Ok(Self { words, padding, buckets, near_buckets, claims })
    }

    /// The regions for one thread's search. Threads beyond those planned for share a near region.
    pub(crate) fn regions(&self) -> Regions<'_> {
        let all = &self.words[self.padding..].as_chunks().0[..self.buckets];
        let (near, far) = all.split_at(self.near_buckets * self.claims.len());
        let free = self.claims.iter().position(|claim| !claim.swap(true, Relaxed));
        let near = &near[free.unwrap_or(0) * self.near_buckets..][..self.near_buckets];
        Regions {
            near: Region(near),
            far: Region(far),
            claim: free.map(|index| &self.claims[index]),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.words.iter_mut().for_each(|word| *word.get_mut() = 0);
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({} buckets)", self.buckets)
    }
}

/// The table as a search holds it.
pub(crate) struct Regions<'a> {
    /// For positions near the end of a search. They are many and cheap to prove again, so this
    /// region is small enough to stay in the cache, and each thread has its own.
    pub(crate) near: Region<'a>,
    pub(crate) far: Region<'a>,
    claim: Option<&'a AtomicBool>,
}

impl Drop for Regions<'_> {
    fn drop(&mut self) {
        if let Some(claim) = self.claim {
            claim.store(false, Relaxed);
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Region<'a>(&'a [Bucket]);

impl<'a> Region<'a> {
    #[inline(always)]
    pub(crate) fn slot(self, key: Key) -> Slot<'a> {
        let index = ((key.hash >> 32) * self.0.len() as u64) >> 32;
        Slot { bucket: &self.0[index as usize], key }
    }
}

/// The place of one position in the table.
#[derive(Clone, Copy)]
pub(crate) struct Slot<'a> {
    bucket: &'a Bucket,
    pub(crate) key: Key,
}

impl Slot<'_> {
    /// Starts loading the bucket, so that other work hides the wait.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn prefetch(self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch changes no memory, and every x86-64 processor has it.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.bucket.as_ptr().cast());
        }
    }

    #[inline(always)]
    pub(crate) fn bounds(self) -> Bounds {
        Bounds::read(self.record())
    }

    /// The position's record, or zero. Free of branches, since hits are a coin toss.
    #[inline(always)]
    fn record(self) -> u64 {
        let mut found = 0;
        for way in 0..WAYS {
            let record = self.bucket[WAYS + way].load(Relaxed);
            let sealed = self.bucket[way].load(Relaxed) ^ record == self.key.hash;
            found = std::hint::select_unpredictable(sealed, record, found);
        }
        std::hint::select_unpredictable((found ^ self.key.check) & CHECK == 0, found, 0)
    }

    /// Adds to the position's entry, or else replaces one that was cheap to prove.
    #[inline(always)]
    pub(crate) fn store(self, bounds: Bounds, nodes: u64) {
        let mut choice = u64::MAX;
        for way in 0..WAYS {
            let record = self.bucket[WAYS + way].load(Relaxed);
            let sealed = self.bucket[way].load(Relaxed) ^ record == self.key.hash;
            // A little chance lets stale costly entries go in the end, but never before an empty one.
            let chance = (self.key.check >> (3 * way) & 7).min(work(record) << 3);
            let worth = std::hint::select_unpredictable(sealed, 0, 1 + work(record) + chance);
            choice = choice.min(worth * WAYS as u64 + way as u64);
        }
        let way = choice as usize % WAYS;
        let old = self.record();
        let known = Bounds::read(old);
        let bounds =
            Bounds { lower: bounds.lower.max(known.lower), upper: bounds.upper.min(known.upper) };
        let work = work(old).max(u64::from(u64::BITS - nodes.leading_zeros()));
        let record = self.key.check & CHECK | work << (2 * FIELD_BITS) | bounds.bits();
        self.bucket[way].store(self.key.hash ^ record, Relaxed);
        self.bucket[WAYS + way].store(record, Relaxed);
    }
}

/// Random probes miss the address cache far less often on 2 MiB pages.
#[allow(unsafe_code, unused_variables)]
fn ask_for_huge_pages(words: &[AtomicU64]) {
    #[cfg(target_os = "linux")]
    // SAFETY: the range is ours, and this advice leaves its contents alone. A refusal is harmless.
    unsafe {
        libc::madvise(words.as_ptr().cast_mut().cast(), size_of_val(words), libc::MADV_HUGEPAGE);
    }
}
