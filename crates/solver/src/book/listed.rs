//! The body of a version 1 part, which is unpacked whole.
//!
//! It is a count, as a little-endian `u32`, and then raw DEFLATE of that many scores, a signed byte
//! each, and as many keys in rising order, each as its distance from the one before in LEB128.

use crate::Score;

/// Far above any real part, so that a false count cannot exhaust memory.
const MAX_BYTES: usize = 16 << 20;

/// Keys in rising order, each with its score.
pub(super) struct Listed {
    keys: Vec<u64>,
    scores: Vec<Score>,
}

impl Listed {
    pub(super) fn read(body: &[u8]) -> Option<Self> {
        let (count, packed) = body.split_first_chunk()?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MAX_BYTES).ok()?;
        let (scores, mut distances) = bytes.split_at_checked(u32::from_le_bytes(*count) as usize)?;

        let scores: Vec<_> =
            scores.iter().map(|&byte| Score::from_value(byte as i8)).collect::<Option<_>>()?;
        let mut keys = Vec::with_capacity(scores.len());
        let mut key = 0_u64;
        for _ in &scores {
            key = key.checked_add(leb128::read::unsigned(&mut distances).ok()?)?;
            keys.push(key);
        }
        let is_sound = distances.is_empty() && keys.is_sorted_by(|left, right| left < right);
        is_sound.then_some(Self { keys, scores })
    }

    pub(super) fn get(&self, key: u64) -> Option<Score> {
        Some(self.scores[self.keys.binary_search(&key).ok()?])
    }
}
