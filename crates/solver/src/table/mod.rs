//! The table of proofs.
//!
//! It is keyed by a position's shape alone. An entry answers for every position of that shape that
//! has the lines its proof needs, and none that it fears. No hash is compared, so no hit is false.

mod ways;

use std::fmt;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, fence};
use std::sync::{Mutex, MutexGuard};

use self::ways::{WAYS, Ways};
use crate::search::{Lines, Proof, Role};

const WORDS: usize = 2 * 3 * WAYS;
const BUCKET_BYTES: usize = WORDS * size_of::<u64>();
const LINE_BYTES: usize = 64;
const HUGE_PAGE_BYTES: usize = 2 << 20;
const NEAR_BYTES: usize = 1 << 20;
const NEAR_BUCKETS: usize = NEAR_BYTES / BUCKET_BYTES;
/// So many far entries stay on the first huge page, since a short run would spend much of its time
/// on having the system clear the others.
const EARLY_ENTRIES: u32 = 8192;
/// An entry of fewer nodes is not counted among those, as it is proved again in no time.
const NODES_THAT_COUNT: u64 = 16;
const STRIPES: usize = 1024;

/// The ways of each [`Role`] as the prover.
type Bucket<Word> = [Ways<Word>; 2];

/// The table's memory could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no room for a table of {} MiB", .bytes >> 20)]
pub struct MemoryError {
    bytes: usize,
}

/// A position as the prover sees it, and the least score that is of use.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub(crate) shape: u32,
    pub(crate) prover: Role,
    /// The lines that the prover can count on.
    pub(crate) own: Lines,
    /// The lines that are open for the other player.
    pub(crate) other: Lines,
    pub(crate) least: i32,
}

#[inline(always)]
fn index(shape: u32, buckets: usize) -> usize {
    ((u64::from(shape.wrapping_mul(0x9e37_79b1)) * buckets as u64) >> 32) as usize
}

pub(crate) struct Table {
    /// For positions near the end of a search. They are many and cheap to prove again, so each
    /// thread has a region of its own that is small enough to stay in the cache.
    near: Vec<Mutex<Vec<u64>>>,
    far: Vec<AtomicU64>,
    /// The words skipped so that far buckets start on a cache line, or on a huge page.
    padding: usize,
    far_buckets: usize,
    /// How many more entries are early ones.
    early: AtomicU32,
    /// Sequence locks for the far buckets: each counts writes, and is odd during one.
    versions: Box<[AtomicU32; STRIPES]>,
}

impl Table {
    pub(crate) fn new(bytes: usize, threads: usize) -> Result<Self, MemoryError> {
        let buckets = (bytes / BUCKET_BYTES).max(2);
        let near_regions = threads.clamp(1, buckets / 2);
        Self::divided(bytes, near_regions, NEAR_BUCKETS.min(buckets / 2 / near_regions))
    }

    /// One near region and one far bucket, for short searches that clear it often.
    pub(crate) fn near_only() -> Result<Self, MemoryError> {
        Self::divided(NEAR_BYTES, 1, NEAR_BUCKETS - 1)
    }

    /// The far region gets what the near ones leave.
    fn divided(
        bytes: usize,
        near_regions: usize,
        near_buckets: usize,
    ) -> Result<Self, MemoryError> {
        let no_room = MemoryError { bytes };
        let buckets = (bytes / BUCKET_BYTES).max(2);
        u32::try_from(buckets).map_err(|_| no_room)?;
        let near_length = near_buckets * WORDS + LINE_BYTES / size_of::<u64>() - 1;
        let near = (0..near_regions)
            .map(|_| bytemuck::try_zeroed_vec(near_length).map(Mutex::new))
            .collect::<Result<_, _>>()
            .map_err(|()| no_room)?;

        let far_buckets = buckets - near_regions * near_buckets;
        let huge = cfg!(target_os = "linux") && bytes >= HUGE_PAGE_BYTES;
        let alignment = if huge { HUGE_PAGE_BYTES } else { LINE_BYTES };
        let length = far_buckets * WORDS + alignment / size_of::<u64>();
        let far: Vec<AtomicU64> = bytemuck::try_zeroed_vec(length).map_err(|()| no_room)?;
        let padding = far.as_ptr().align_offset(alignment);
        if huge {
            ask_for_huge_pages(&far[padding..]);
        }
        let early =
            AtomicU32::new(if huge && bytes >= 8 * HUGE_PAGE_BYTES { EARLY_ENTRIES } else { 0 });
        Ok(Self { near, far, padding, far_buckets, early, versions: bytemuck::zeroed_box() })
    }

    /// The words of a near region, unless more threads are searching than were planned for.
    pub(crate) fn claim_near(&self) -> Option<MutexGuard<'_, Vec<u64>>> {
        self.near.iter().find_map(|region| region.try_lock().ok())
    }

    /// The far region as it is now. When it grows, its early entries are lost.
    pub(crate) fn far(&self) -> Far<'_> {
        let buckets = self.far[self.padding..].as_chunks().0.as_chunks().0.as_chunks().0;
        let is_early = self.early.load(Relaxed) > 0;
        let count = if is_early { HUGE_PAGE_BYTES / BUCKET_BYTES } else { self.far_buckets };
        Far { buckets: &buckets[..count], versions: &self.versions, early: &self.early }
    }

    pub(crate) fn clear(&mut self) {
        self.near.iter_mut().flat_map(Mutex::get_mut).for_each(|words| words.fill(0));
        self.far.iter_mut().for_each(|word| *word.get_mut() = 0);
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({} far buckets)", self.far_buckets)
    }
}

/// One thread's own region. A new entry pushes out the oldest.
pub(crate) struct Near<'a>(&'a mut [Bucket<u64>]);

impl<'a> Near<'a> {
    pub(crate) fn new(words: &'a mut [u64]) -> Self {
        let padding = words.as_ptr().align_offset(LINE_BYTES).min(words.len());
        Self(words[padding..].as_chunks_mut().0.as_chunks_mut().0.as_chunks_mut().0)
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, shape: u32) {
        prefetch(self.0.as_ptr().wrapping_add(index(shape, self.0.len())));
    }

    #[inline(always)]
    pub(crate) fn find(&self, wanted: Wanted) -> Option<Proof> {
        ways::find(&self.0[index(wanted.shape, self.0.len())][wanted.prover as usize], wanted)
    }

    #[inline(always)]
    pub(crate) fn store(&mut self, shape: u32, prover: Role, proof: Proof) {
        let rows = &mut self.0[index(shape, self.0.len())][prover as usize];
        for (row, word) in rows.iter_mut().zip(ways::entry(shape, proof, 0)) {
            *row = [word, row[0], row[1], row[2]];
        }
    }
}

/// The region that all threads share. None waits for another: a busy bucket is passed over.
#[derive(Clone, Copy)]
pub(crate) struct Far<'a> {
    buckets: &'a [Bucket<AtomicU64>],
    versions: &'a [AtomicU32; STRIPES],
    early: &'a AtomicU32,
}

impl<'a> Far<'a> {
    fn rows(self, shape: u32, prover: Role) -> (&'a Ways<AtomicU64>, &'a AtomicU32) {
        let index = index(shape, self.buckets.len());
        (&self.buckets[index][prover as usize], &self.versions[index % STRIPES])
    }

    #[inline(always)]
    pub(crate) fn prefetch(self, shape: u32) {
        prefetch(self.buckets.as_ptr().wrapping_add(index(shape, self.buckets.len())));
    }

    pub(crate) fn find(self, wanted: Wanted) -> Option<Proof> {
        let (rows, version) = self.rows(wanted.shape, wanted.prover);
        let before = version.load(Acquire);
        let mut copy = Ways::default();
        for (copy, word) in copy.as_flattened_mut().iter_mut().zip(rows.as_flattened()) {
            *copy = word.load(Relaxed);
        }
        let proof = ways::find(&copy, wanted)?;
        fence(Acquire);
        (before & 1 == 0 && version.load(Relaxed) == before).then_some(proof)
    }

    /// Replaces an entry that was cheap to prove. Its work is the binary length of its nodes.
    pub(crate) fn store(self, shape: u32, prover: Role, proof: Proof, nodes: u64) {
        let (rows, version) = self.rows(shape, prover);
        let before = version.fetch_or(1, Acquire);
        if before & 1 == 1 {
            return;
        }
        fence(Release);
        let dice = (proof.fears ^ proof.needs ^ nodes).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        // A little chance lets stale costly entries go in the end, but never before an empty one.
        let worth = |&way: &usize| match ways::work(rows[0][way].load(Relaxed)) {
            0 => 0,
            work => work + (dice >> (3 * way) & 7) as u8,
        };
        let way = (0..WAYS).min_by_key(worth).unwrap_or(0);
        let work = (u64::BITS - nodes.leading_zeros()) as u8;
        for (row, word) in rows.iter().zip(ways::entry(shape, proof, work)) {
            row[way].store(word, Relaxed);
        }
        version.store(before.wrapping_add(2), Release);
        if nodes >= NODES_THAT_COUNT {
            _ = self.early.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1));
        }
    }
}

/// Starts loading a bucket, so that other work hides the wait.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
fn prefetch<Word>(bucket: *const Bucket<Word>) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..BUCKET_BYTES / LINE_BYTES {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch changes no memory, and every x86-64 processor has it.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(bucket.wrapping_byte_add(line * LINE_BYTES).cast()) }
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
