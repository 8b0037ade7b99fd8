//! Who counts as one client.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

/// An IPv4 address, or an IPv6 /64, since one subscriber holds at least that many addresses.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(crate) struct Client(IpAddr);

impl Client {
    pub(crate) fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }

    /// The last address in a header: our proxy wrote it, and the client perhaps the rest.
    pub(crate) fn named_in(headers: &HeaderMap, name: &str) -> Option<Self> {
        let line = headers.get_all(name).iter().next_back()?.as_bytes();
        let hop = str::from_utf8(line.rsplit(|&byte| byte == b',').next()?).ok()?;
        // `Forwarded` has `for=ADDRESS` among other pairs.
        let mut pairs = hop.split(';').filter_map(|pair| pair.trim().split_once('='));
        let forwarded = pairs.find(|(key, _)| key.eq_ignore_ascii_case("for"));
        let hop = forwarded.map_or(hop, |(_, value)| value).trim().trim_matches('"');
        let with_port = || hop.parse().ok().map(|address: SocketAddr| address.ip());
        hop.trim_matches(['[', ']']).parse().ok().or_else(with_port).map(Self::at)
    }
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    fn at(address: &str) -> Client {
        Client::at(address.parse().unwrap())
    }

    #[test]
    fn one_subscriber_is_one_client() {
        assert_eq!(at("2001:db8:1:2::1"), at("2001:db8:1:2:ffff::9"));
        assert_ne!(at("2001:db8:1:2::1"), at("2001:db8:1:3::1"));
        assert_eq!(at("::ffff:192.0.2.1"), at("192.0.2.1"));
        assert_ne!(at("::ffff:192.0.2.1"), at("::ffff:192.0.2.2"));
    }

    #[test]
    fn only_the_last_hop_is_believed() {
        for (lines, expected) in [
            (&["198.51.100.7, 192.0.2.1"][..], Some("192.0.2.1")),
            (&["198.51.100.7", "192.0.2.1:5000"], Some("192.0.2.1")),
            (&["가, 192.0.2.1"], Some("192.0.2.1")),
            (&["[2001:db8::1]:5000"], Some("2001:db8::1")),
            (&["for=198.51.100.7, proto=https;For=\"[2001:db8::1]\""], Some("2001:db8::1")),
            (&["192.0.2.1, unknown"], None),
            (&[], None),
        ] {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("hops", HeaderValue::from_bytes(line.as_bytes()).unwrap());
            }
            assert_eq!(Client::named_in(&headers, "hops"), expected.map(at), "{lines:?}");
        }
    }
}
