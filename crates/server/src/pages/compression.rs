//! The encodings that bodies are compressed in.

use std::io::{self, Write};

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_ENCODING;

/// For gzip and Brotli alike; higher levels keep the first visitor waiting for few bytes.
const LEVEL: u32 = 6;
/// For a hashed asset, which is compressed once. Brotli's next level takes seven times as long.
/// A debug build would spend seconds on this after every start, and no visitor meets one.
const ASSET_LEVEL: u32 = if cfg!(debug_assertions) { 1 } else { 9 };
const BROTLI_WINDOW_BITS: u32 = 20;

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

    pub(super) fn compress(self, body: &[u8], is_asset: bool) -> io::Result<Vec<u8>> {
        let level = if is_asset { ASSET_LEVEL } else { LEVEL };
        match self {
            Self::Gzip => {
                let level = flate2::Compression::new(level);
                let mut writer = flate2::write::GzEncoder::new(Vec::new(), level);
                writer.write_all(body)?;
                writer.finish()
            }
            Self::Brotli => {
                let mut writer =
                    brotli::CompressorWriter::new(Vec::new(), 4096, level, BROTLI_WINDOW_BITS);
                writer.write_all(body)?;
                Ok(writer.into_inner())
            }
        }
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
}
