//! A tournament: its players, its rounds and their results. The API calls it an event.
//!
//! Each game is played in a room of its own, which the tournament owns. This is a pure state
//! machine, and the store keeps the rooms in step with it.

mod command;
mod entrants;
mod games;
mod hosts;
mod record;
mod rounds;
mod standings;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub use self::command::{Amendment, Command, TournamentRefusal};
pub use self::entrants::{Admission, Entrant};
pub use self::games::{PairedGame, Pairing, Round, Verdict};
use self::hosts::Hosts;
pub use self::hosts::{Hosting, LINK_LIFETIME, RECOVERY_LIFETIME};
pub use self::standings::Standing;
use crate::room::{BadName, Code, Name, TimeControl, TokenHash};

/// A moment, as the seconds since 1970 by a server's clock.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct UnixTime(pub u64);

impl UnixTime {
    /// The present.
    pub fn now() -> Self {
        Self(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
    }

    /// So much later.
    #[must_use]
    pub fn after(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_secs()))
    }
}

/// How the players are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Each round pairs players with close scores.
    Swiss,
    /// Everyone meets everyone, in as many rounds as that takes.
    RoundRobin,
}

impl System {
    /// Both systems.
    pub const ALL: [Self; 2] = [Self::Swiss, Self::RoundRobin];
}

/// What the host chooses at the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// What the tournament is called.
    pub title: Option<Name>,
    /// How the players are paired.
    pub system: System,
    /// How many rounds there will be. A round robin sets this itself when it starts.
    pub rounds: usize,
    /// Whether a pairing plays a second game, with the sides swapped.
    pub has_return_games: bool,
    /// The clock of every game.
    pub clock: Option<TimeControl>,
}

/// Whose a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Member {
    /// The one who runs the tournament.
    Host,
    /// The player in this place.
    Player(usize),
}

/// A whole tournament. A clone shares all the players and pairings that it does not change, so a
/// change and a comparison cost little at any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    code: Code,
    version: u64,
    changed_at: UnixTime,
    hosts: Hosts,
    rules: Rules,
    is_open: bool,
    entrants: Arc<Vec<Arc<Entrant>>>,
    /// The seats of a round robin, from its first round on.
    circle: Vec<Option<usize>>,
    rounds: Vec<Arc<Round>>,
}

impl Rules {
    /// The most characters in a title.
    pub const MAX_TITLE_CHARS: usize = 60;

    /// Reads a title as [`Name::parse`] reads a name, but with the longer limit.
    pub fn parse_title(text: &str) -> Result<Option<Name>, BadName> {
        Name::parse_up_to(text, Self::MAX_TITLE_CHARS)
    }

    /// The games that a pairing plays.
    pub fn games(&self) -> usize {
        1 + usize::from(self.has_return_games)
    }
}

impl Tournament {
    /// The most rounds.
    pub const MAX_ROUNDS: usize = 20;
    /// The most players, besides those who were removed.
    pub const MAX_PLAYERS: usize = 256;
    /// The most who may ever have joined.
    const MAX_ENTRANTS: usize = 2 * Self::MAX_PLAYERS;

    pub(crate) fn new(code: Code, host: TokenHash, rules: Rules, now: UnixTime) -> Self {
        let (hosts, (entrants, circle, rounds)) = (Hosts::new(host), Default::default());
        let (version, changed_at) = (1, now);
        Self { code, version, changed_at, hosts, rules, is_open: true, entrants, circle, rounds }
    }

    /// The code that players join by.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Starts at 1 and rises by 1 with each change.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// When the version last rose.
    pub fn changed_at(&self) -> UnixTime {
        self.changed_at
    }

    /// What the host has chosen.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the host lets more players in.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// All who have joined, in that order.
    pub fn entrants(&self) -> &[Arc<Entrant>] {
        &self.entrants
    }

    /// The rounds that have started.
    pub fn rounds(&self) -> &[Arc<Round>] {
        &self.rounds
    }

    /// Whether the last round has been played to its end.
    pub fn is_finished(&self) -> bool {
        self.rounds.len() >= self.rules.rounds && self.running().next().is_none()
    }

    /// Whose a token is.
    pub fn member(&self, token: TokenHash) -> Result<Member, TournamentRefusal> {
        if self.hosts.rank(token).is_some() {
            return Ok(Member::Host);
        }
        let player = self.entrants.iter().position(|entrant| entrant.token == token);
        let player = player.ok_or(TournamentRefusal::NoMember)?;
        match self.entrants[player].admission {
            Admission::Admitted => Ok(Member::Player(player)),
            Admission::Waiting => Err(TournamentRefusal::NotAdmitted),
            Admission::Removed => Err(TournamentRefusal::Removed),
        }
    }

    /// Refuses every token but a host's.
    pub fn check_host(&self, token: TokenHash) -> Result<(), TournamentRefusal> {
        (self.member(token)? == Member::Host).then_some(()).ok_or(TournamentRefusal::NotHost)
    }

    /// The players whose own games or names may differ from `before`. `None` stands for all.
    pub fn affected_since(&self, before: &Self) -> Option<Vec<usize>> {
        let outline = |it: &Self| (it.rounds.len(), it.is_finished());
        let in_games = self.pairings_changed_since(before).flat_map(|(_, _, it)| it.players());
        let with_opponent = |player| self.pairing_of(player).map_or([player; 2], |it| it.players());
        let amended = self.entrants_changed_since(before).flat_map(with_opponent);
        (outline(self) == outline(before)).then(|| in_games.chain(amended).collect())
    }

    /// Raises the version if anything differs from `before`, and says whether it did.
    pub(crate) fn raise_version(&mut self, before: &Self, now: UnixTime) -> bool {
        let has_changed = self != before;
        if has_changed {
            (self.version, self.changed_at) = (self.version + 1, now);
        }
        has_changed
    }
}
