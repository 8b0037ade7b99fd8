//! A tournament as it is stored: a small head, and a part for each player and each pairing.
//!
//! A change writes the head and the parts that it alters, each with the tournament's new version.
//! So whoever knows an earlier version needs only the parts that have a higher one.

mod parts;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::parts::Part;
use super::hosts::{Device, Hosts, Link};
use super::{PairedGame, Pairing, Round, Rules, System, Tournament, UnixTime};
use crate::document::{Document, Record};
use crate::room::Name;
use crate::room::record::{ControlRecord, read_hash};

type Fault = &'static str;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Head {
    name: Option<String>,
    system: System,
    planned_rounds: usize,
    games: usize,
    clock: Option<ControlRecord>,
    open: bool,
    changed: UnixTime,
    hosts: Vec<DeviceRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    recovery: Option<LinkRecord>,
    players: usize,
    circle: Vec<Option<usize>>,
    rounds: Vec<RoundRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DeviceRecord {
    token_sha256: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    link: Option<LinkRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LinkRecord {
    secret_sha256: String,
    expires: UnixTime,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RoundRecord {
    pairings: usize,
    byes: Vec<usize>,
}

impl Document for Tournament {
    fn record(&self) -> Record {
        let link =
            |it: Link| LinkRecord { secret_sha256: hex::encode(it.secret.0), expires: it.expires };
        let device = |it: &Device| DeviceRecord {
            token_sha256: hex::encode(it.token.0),
            link: it.link.map(link),
        };
        let round =
            |it: &Arc<Round>| RoundRecord { pairings: it.pairings.len(), byes: it.byes.clone() };
        let head = Head {
            name: self.rules.title.as_ref().map(Name::to_string),
            system: self.rules.system,
            planned_rounds: self.rules.rounds,
            games: self.rules.games(),
            clock: self.rules.clock.map(ControlRecord::from),
            open: self.is_open,
            changed: self.changed_at,
            hosts: self.hosts.devices.iter().map(device).collect(),
            recovery: self.hosts.recovery.map(link),
            players: self.entrants.len(),
            circle: self.circle.clone(),
            rounds: self.rounds.iter().map(round).collect(),
        };
        Record::new(Self::KIND, self.code, self.version, &head)
    }

    fn read(head: &Record) -> Result<Self, Fault> {
        Self::assemble(head, &[], None)
    }
}

impl Tournament {
    pub(crate) const KIND: &str = "tournament";

    /// The parts that must be stored with the head, if `before` is what is stored now.
    pub(crate) fn parts_changed_since(&self, before: &Self) -> Vec<Record> {
        let players = self
            .entrants_changed_since(before)
            .map(|place| parts::of_player(self, place, &self.entrants[place]));
        let pairings = self
            .pairings_changed_since(before)
            .map(|(round, table, pairing)| parts::of_pairing(self, round, table, pairing));
        players.chain(pairings).collect()
    }

    /// The tournament of this head, whose other parts are as they were in an `earlier` version.
    pub(crate) fn assemble(
        record: &Record,
        parts: &[Record],
        earlier: Option<&Self>,
    ) -> Result<Self, Fault> {
        let (version, head): (_, Head) = record.contents()?;
        let is_too_large = head.players > Self::MAX_ENTRANTS
            || head.rounds.iter().any(|round| round.pairings > Self::MAX_PLAYERS);
        if is_too_large || head.rounds.len() > Self::MAX_ROUNDS {
            return Err("it is larger than any tournament");
        }
        let mut entrants = padded(earlier.map(|it| &it.entrants[..]), head.players);
        let known = |index: usize| Some(&earlier?.rounds.get(index)?.pairings[..]);
        let sizes = head.rounds.iter().map(|round| round.pairings).enumerate();
        let mut rounds: Vec<_> = sizes.map(|(index, size)| padded(known(index), size)).collect();
        for part in parts {
            let placed = match Part::read(part)? {
                Part::Player(place, entrant) => {
                    entrants.get_mut(place).map(|slot| *slot = Some(Arc::new(entrant)))
                }
                Part::Pairing(round, table, pairing) => {
                    let slot = rounds.get_mut(round).and_then(|round| round.get_mut(table));
                    slot.map(|slot| *slot = Some(Arc::new(pairing)))
                }
            };
            placed.ok_or("a part has no place in it")?;
        }
        let round = |(pairings, RoundRecord { byes, .. })| {
            Ok(Arc::new(Round { pairings: whole(pairings)?, byes }))
        };
        let rules = Rules {
            title: Rules::parse_title(&head.name.unwrap_or_default())
                .or(Err("its name is not allowed"))?,
            system: head.system,
            rounds: head.planned_rounds,
            has_return_games: head.games == 2,
            clock: head.clock.map(ControlRecord::control).transpose()?,
        };
        if head.games != rules.games() {
            return Err("a pairing has neither one game nor two");
        }
        let tournament = Self {
            code: record.id.parse().or(Err("its id is no code"))?,
            version,
            changed_at: head.changed,
            hosts: Hosts {
                devices: all(head.hosts, DeviceRecord::device)?,
                recovery: head.recovery.map(LinkRecord::link).transpose()?,
            },
            rules,
            is_open: head.open,
            entrants: Arc::new(whole(entrants)?),
            circle: head.circle,
            rounds: all(rounds.into_iter().zip(head.rounds), round)?,
        };
        contradiction(&tournament).map_or(Ok(tournament), Err)
    }
}

/// As many places as `size`, with what is known of them.
fn padded<T>(known: Option<&[Arc<T>]>, size: usize) -> Vec<Option<Arc<T>>> {
    (0..size).map(|place| known?.get(place).cloned()).collect()
}

fn whole<T>(places: Vec<Option<T>>) -> Result<Vec<T>, Fault> {
    all(places, |place| place.ok_or("a part is missing"))
}

fn all<T, U>(
    items: impl IntoIterator<Item = T>,
    read: impl Fn(T) -> Result<U, Fault>,
) -> Result<Vec<U>, Fault> {
    items.into_iter().map(read).collect()
}

impl DeviceRecord {
    fn device(self) -> Result<Device, Fault> {
        let link = self.link.map(LinkRecord::link).transpose()?;
        Ok(Device { token: read_hash(&self.token_sha256)?, link })
    }
}

impl LinkRecord {
    fn link(self) -> Result<Link, Fault> {
        Ok(Link { secret: read_hash(&self.secret_sha256)?, expires: self.expires })
    }
}

fn contradiction(tournament: &Tournament) -> Option<Fault> {
    let Tournament { rules, entrants, circle, rounds, .. } = tournament;
    if tournament.hosts.devices.is_empty() {
        return Some("it has no host");
    }
    if !(rounds.len().max(1)..=Tournament::MAX_ROUNDS).contains(&rules.rounds) {
        return Some("its rounds are out of range");
    }
    let is_seated = rules.system == System::RoundRobin && !rounds.is_empty();
    if is_seated == circle.is_empty() || circle.iter().flatten().any(|&it| it >= entrants.len()) {
        return Some("its circle does not fit its players");
    }
    for round in rounds {
        let mut is_placed = vec![false; entrants.len()];
        let mut place = |player: usize| {
            is_placed.get_mut(player).is_some_and(|it| !std::mem::replace(it, true))
        };
        let mut fits = |pairing: &Arc<Pairing>| {
            let games = &pairing.games;
            let are_swapped = |two: &[PairedGame]| two[0].players.iter().rev().eq(&two[1].players);
            games.len() == rules.games()
                && games.windows(2).all(are_swapped)
                && games[0].players.into_iter().all(&mut place)
        };
        if !round.pairings.iter().all(&mut fits) || !round.byes.iter().copied().all(place) {
            return Some("a round does not fit its players");
        }
    }
    None
}
