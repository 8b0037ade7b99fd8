//! The address to listen on, and the addresses that lead to it.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// Reads `IP:PORT`, `localhost:PORT` or a bare port, which stays on loopback.
pub(super) fn parse(text: &str) -> Option<SocketAddr> {
    let text = text.trim().to_ascii_lowercase();
    match text.strip_prefix("localhost:").unwrap_or(&text).parse::<u16>() {
        Ok(port) => Some((Ipv4Addr::LOCALHOST, port).into()),
        Err(_) => text.parse().ok(),
    }
}

/// What a browser on this computer should open.
pub(super) fn local(bound: SocketAddr) -> SocketAddr {
    match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, bound.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, bound.port()).into(),
        _ => bound,
    }
}

/// What another device could open, by interface name. Finding these sends nothing.
pub(super) fn on_network(bound: SocketAddr) -> Vec<(String, SocketAddr)> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    reachable(bound, interfaces.map(|interface| (interface.name.clone(), interface.ip())))
}

fn reachable(
    bound: SocketAddr,
    interfaces: impl Iterator<Item = (String, IpAddr)>,
) -> Vec<(String, SocketAddr)> {
    let mut found: Vec<_> = interfaces
        .filter(|&(_, ip)| is_routable(ip) && accepts(bound.ip(), ip))
        .map(|(name, ip)| (name, SocketAddr::new(ip, bound.port())))
        .collect();
    found.sort_by_key(|(_, address)| unlikeliness(address.ip()));
    found
}

fn accepts(bound: IpAddr, ip: IpAddr) -> bool {
    match bound {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => ip.is_ipv4(),
        // Except on Windows, an IPv6 socket takes IPv4 too.
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => ip.is_ipv6() || !cfg!(windows),
        _ => ip == bound,
    }
}

fn is_routable(ip: IpAddr) -> bool {
    let is_link_local = match ip {
        IpAddr::V4(ip) => ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unicast_link_local(),
    };
    !is_link_local && !ip.is_loopback()
}

/// Home routers hand out 192.168.x.x, while 172.x.x.x is mostly a container bridge.
fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [172, ..] => 2,
            _ => 1,
        },
        IpAddr::V6(_) => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_is_offered_the_likeliest_address_first() {
        let offered = |bound| {
            let ips = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "fd00::5", "192.168.0.5"];
            let interfaces = ips.into_iter().map(|ip| (String::new(), ip.parse().unwrap()));
            let found = reachable(parse(bound).unwrap(), interfaces);
            found.iter().map(|(_, address)| address.to_string()).collect::<Vec<_>>()
        };
        assert_eq!(offered("0.0.0.0:80"), ["192.168.0.5:80", "172.17.0.1:80"]);
        assert_eq!(offered("172.17.0.1:80"), ["172.17.0.1:80"]);
    }

    #[test]
    fn this_computer_is_offered_loopback() {
        for (listen, expected) in [
            ("80", "127.0.0.1:80"),
            ("Localhost:80", "127.0.0.1:80"),
            ("0.0.0.0:80", "127.0.0.1:80"),
            ("[::]:80", "[::1]:80"),
        ] {
            assert_eq!(local(parse(listen).unwrap()).to_string(), expected);
        }
    }
}
