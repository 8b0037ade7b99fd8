//! Compressed bodies. A fixed resource is compressed once, and never on an async thread.

use std::io::{self, Write};
use std::sync::Arc;

use axum::body::Bytes;
use axum::http::HeaderMap;
use axum::http::header::ACCEPT_ENCODING;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tokio::sync::Semaphore;

/// For gzip and Brotli alike; higher levels keep the first visitor waiting for few bytes.
const LEVEL: u32 = 6;
const BROTLI_WINDOW_BITS: u32 = 20;
const CACHE_BYTES: u64 = 16 << 20;
/// A low estimate keeps the cache's shards few, and so each large enough for the largest asset.
const CACHE_ITEMS: usize = 128;
const JOBS_AT_ONCE: usize = 2;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) enum Encoding {
    Gzip,
    Brotli,
}

impl Encoding {
    /// The one that the client likes best; Brotli if it likes both as much.
    pub(super) fn accepted(request: &HeaderMap) -> Option<Self> {
        let lists = request.get_all(ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
        let offers = lists.flat_map(|list| list.split(',')).filter_map(|offer| {
            let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
            let mut known = [Self::Gzip, Self::Brotli].into_iter();
            let encoding = known.find(|known| known.name().eq_ignore_ascii_case(name.trim()))?;
            let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
            (weight > 0.0).then_some((weight, encoding))
        });
        let rank = |(weight, encoding): &(f32, Self)| (weight.to_bits(), *encoding as u8);
        offers.max_by_key(rank).map(|(_, encoding)| encoding)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Gzip => "gzip",
            Self::Brotli => "br",
        }
    }

    fn compress(self, body: &[u8]) -> io::Result<Vec<u8>> {
        match self {
            Self::Gzip => {
                let level = flate2::Compression::new(LEVEL);
                let mut writer = flate2::write::GzEncoder::new(Vec::new(), level);
                writer.write_all(body)?;
                writer.finish()
            }
            Self::Brotli => {
                let mut writer =
                    brotli::CompressorWriter::new(Vec::new(), 4096, LEVEL, BROTLI_WINDOW_BITS);
                writer.write_all(body)?;
                Ok(writer.into_inner())
            }
        }
    }
}

/// The hash that stands for a body, and an encoding of it.
type Key = (u64, Encoding);

#[derive(Clone)]
struct ByLength;

impl Weighter<Key, Bytes> for ByLength {
    fn weight(&self, _: &Key, body: &Bytes) -> u64 {
        body.len() as u64
    }
}

pub(crate) struct Compressor {
    kept: Cache<Key, Bytes, ByLength>,
    jobs: Arc<Semaphore>,
}

impl Compressor {
    pub(crate) fn new() -> Self {
        Self {
            kept: Cache::with_weighter(CACHE_ITEMS, CACHE_BYTES, ByLength),
            jobs: Arc::new(Semaphore::new(JOBS_AT_ONCE)),
        }
    }

    /// For a body that will be asked for again. Requests that come together share one job.
    pub(super) async fn once(&self, hash: u64, body: Bytes, encoding: Encoding) -> Option<Bytes> {
        let compress = async { self.afresh(body, encoding).await.ok_or(()) };
        self.kept.get_or_insert_async(&(hash, encoding), compress).await.ok()
    }

    pub(super) async fn afresh(&self, body: Bytes, encoding: Encoding) -> Option<Bytes> {
        let permit = Arc::clone(&self.jobs).acquire_owned().await.ok()?;
        let job = tokio::task::spawn_blocking(move || {
            // Held by the job, which goes on even if its client leaves.
            let _permit = permit;
            encoding.compress(&body)
        });
        Some(job.await.ok()?.ok()?.into_boxed_slice().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clients_weights_decide() {
        for (accepted, expected) in [
            ("gzip, deflate, br, zstd", Some(Encoding::Brotli)),
            ("br, gzip", Some(Encoding::Brotli)),
            ("br;q=0.5, GZIP", Some(Encoding::Gzip)),
            ("br; q=0, gzip;q=0.1", Some(Encoding::Gzip)),
            ("gzip;q=0", None),
            ("identity", None),
        ] {
            let headers = HeaderMap::from_iter([(ACCEPT_ENCODING, accepted.parse().unwrap())]);
            assert_eq!(Encoding::accepted(&headers), expected, "{accepted}");
        }
    }

    #[tokio::test]
    async fn a_body_as_large_as_the_engine_is_compressed_once() {
        let mut random = fastrand::Rng::with_seed(1);
        let body: Bytes = (0..1 << 20).map(|_| random.u8(..)).collect();
        let compressor = Compressor::new();
        let ask = || compressor.once(7, body.clone(), Encoding::Gzip);
        let (first, second) = tokio::join!(ask(), ask());
        let (first, second, later) = (first.unwrap(), second.unwrap(), ask().await.unwrap());
        assert!(first.as_ptr() == second.as_ptr() && first.as_ptr() == later.as_ptr());
    }
}
