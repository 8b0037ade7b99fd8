//! The devices that host a tournament, and the links that make another one a host.
//!
//! A device can shut out only those that came after it, so a link that falls into the wrong hands
//! never locks its maker out.

use std::time::Duration;

use super::{Tournament, TournamentRefusal as Refusal, UnixTime};
use crate::room::TokenHash;

/// For how long a host's link works.
pub const LINK_LIFETIME: Duration = Duration::from_secs(10 * 60);
/// For how long an operator's link works, which has to be sent to the host first.
pub const RECOVERY_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
const MAX_DEVICES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Hosts {
    /// In the order of their coming. Never empty.
    pub(super) devices: Vec<Device>,
    /// The operator's link, whose user becomes the only host.
    pub(super) recovery: Option<Link>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Device {
    pub(super) token: TokenHash,
    pub(super) link: Option<Link>,
}

/// It works once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) secret: TokenHash,
    pub(super) expires: UnixTime,
}

/// How one device stands among a tournament's hosts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hosting {
    /// It alone may delete the tournament.
    pub is_first: bool,
    /// How many came after it.
    pub later_devices: usize,
    /// It has made a link that still works.
    pub has_link: bool,
}

impl Hosts {
    pub(super) fn new(token: TokenHash) -> Self {
        Self { devices: vec![Device { token, link: None }], recovery: None }
    }

    pub(super) fn rank(&self, token: TokenHash) -> Option<usize> {
        self.devices.iter().position(|device| device.token == token)
    }
}

impl Tournament {
    /// How a token stands among the hosts, if it is one's.
    pub fn hosting(&self, token: TokenHash, now: UnixTime) -> Option<Hosting> {
        let (rank, devices) = (self.hosts.rank(token)?, &self.hosts.devices);
        Some(Hosting {
            is_first: rank == 0,
            later_devices: devices.len() - rank - 1,
            has_link: devices[rank].link.is_some_and(|link| now < link.expires),
        })
    }

    /// Refuses every token but that of the first host.
    pub(crate) fn check_first_host(&self, token: TokenHash) -> Result<(), Refusal> {
        (self.rank_of_host(token)? == 0).then_some(()).ok_or(Refusal::NotFirstHost)
    }

    pub(crate) fn offer_recovery(&mut self, secret: TokenHash, now: UnixTime) {
        self.hosts.recovery = Some(Link { secret, expires: now.after(RECOVERY_LIFETIME) });
    }

    pub(super) fn set_link(
        &mut self,
        token: TokenHash,
        secret: Option<TokenHash>,
        now: UnixTime,
    ) -> Result<(), Refusal> {
        let (rank, expires) = (self.rank_of_host(token)?, now.after(LINK_LIFETIME));
        self.hosts.devices[rank].link = secret.map(|secret| Link { secret, expires });
        Ok(())
    }

    pub(super) fn use_link(
        &mut self,
        secret: TokenHash,
        new: TokenHash,
        now: UnixTime,
    ) -> Result<(), Refusal> {
        let works =
            |link: Option<Link>| link.is_some_and(|it| it.secret == secret && now < it.expires);
        let maker = self.hosts.devices.iter().position(|device| works(device.link));
        if maker.is_none() && !works(self.hosts.recovery) {
            // A repeat finds the link spent, and its token a host's.
            return self.hosts.rank(new).map(drop).ok_or(Refusal::NoMember);
        }
        self.check_unused(new)?;
        match maker {
            None => self.hosts = Hosts::new(new),
            Some(_) if self.hosts.devices.len() >= MAX_DEVICES => {
                return Err(Refusal::TooManyHosts);
            }
            Some(maker) => {
                self.hosts.devices[maker].link = None;
                self.hosts.devices.push(Device { token: new, link: None });
            }
        }
        Ok(())
    }

    pub(super) fn replace_host(&mut self, token: TokenHash, new: TokenHash) -> Result<(), Refusal> {
        // A repeat: the first request has already moved the role to the new token.
        if self.hosts.rank(new).is_some() {
            return Ok(());
        }
        let rank = self.rank_of_host(token)?;
        self.check_unused(new)?;
        self.hosts.devices.truncate(rank);
        self.hosts.devices.push(Device { token: new, link: None });
        Ok(())
    }

    fn rank_of_host(&self, token: TokenHash) -> Result<usize, Refusal> {
        self.member(token)?;
        self.hosts.rank(token).ok_or(Refusal::NotHost)
    }

    fn check_unused(&self, token: TokenHash) -> Result<(), Refusal> {
        (self.member(token) == Err(Refusal::NoMember)).then_some(()).ok_or(Refusal::TokenTaken)
    }
}
