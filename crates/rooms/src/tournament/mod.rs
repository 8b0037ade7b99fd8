//! A tournament: its players, its rounds and their results. The API calls it an event.
//!
//! Each game is played in a room of its own, which the tournament owns. This is a pure state
//! machine, and the store keeps the rooms in step with it.

mod command;
mod record;
mod rounds;
mod standings;

use samok_rules::{Game, GameEnd, Player};

pub use self::command::{Command, TournamentRefusal};
pub use self::standings::Standing;
use crate::room::{BadName, Code, Name, RoomId, TimeControl, TokenHash};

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

/// Someone who has joined. They are known by their place among all who have, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    token: TokenHash,
    /// Their nickname.
    pub name: Name,
    /// The host has taken them out. Their games still count for their opponents.
    pub is_removed: bool,
    /// The host lets the next who joins under this name take their place.
    pub is_seat_offered: bool,
}

/// The games of one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Who meets whom, from the top.
    pub pairings: Vec<Pairing>,
    /// Who sits out.
    pub byes: Vec<usize>,
}

/// Two players, and the one or two games that they play, one after the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Never empty.
    pub games: Vec<PairedGame>,
}

/// One game of a pairing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairedGame {
    /// Where it is played. The room is made when the game's turn comes.
    pub room: RoomId,
    /// Player 1 and Player 2.
    pub players: [usize; 2],
    /// Its moves, once it is over. Until then its room has them.
    pub game: Game,
    /// How it ended, if it has.
    pub end: Option<GameEnd>,
}

/// Whose a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Member {
    /// The one who runs the tournament.
    Host,
    /// The player in this place.
    Player(usize),
}

/// A whole tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    code: Code,
    version: u64,
    host: TokenHash,
    rules: Rules,
    is_open: bool,
    entrants: Vec<Entrant>,
    /// The seats of a round robin, from its first round on.
    circle: Vec<Option<usize>>,
    rounds: Vec<Round>,
}

impl Pairing {
    /// The game that is being played, unless all are over.
    pub fn running(&self) -> Option<&PairedGame> {
        self.games.iter().find(|game| game.end.is_none())
    }
}

impl PairedGame {
    /// The side that a player has in it.
    pub fn side_of(&self, player: usize) -> Option<Player> {
        Player::ALL
            .into_iter()
            .zip(self.players)
            .find(|&(_, it)| it == player)
            .map(|(side, _)| side)
    }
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

    pub(crate) fn new(code: Code, host: TokenHash, rules: Rules) -> Self {
        let (entrants, circle, rounds) = Default::default();
        Self { code, version: 1, host, rules, is_open: true, entrants, circle, rounds }
    }

    /// The code that players join by.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Starts at 1 and rises by 1 with each change.
    pub fn version(&self) -> u64 {
        self.version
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
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The rounds that have started.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The most players that it takes.
    pub fn capacity(&self) -> usize {
        match self.rules.system {
            System::Swiss => Self::MAX_PLAYERS,
            System::RoundRobin if self.circle.is_empty() => Self::MAX_ROUNDS,
            System::RoundRobin => self.circle.len(),
        }
    }

    /// The games that are being played.
    pub fn running(&self) -> impl Iterator<Item = &PairedGame> {
        self.rounds
            .last()
            .into_iter()
            .flat_map(|round| &round.pairings)
            .filter_map(Pairing::running)
    }

    /// The game that a player is in.
    pub fn game_of(&self, player: usize) -> Option<&PairedGame> {
        self.running().find(|game| game.players.contains(&player))
    }

    /// Whether the last round has been played to its end.
    pub fn is_finished(&self) -> bool {
        self.rounds.len() >= self.rules.rounds && self.running().next().is_none()
    }

    /// Whose a token is.
    pub fn member(&self, token: TokenHash) -> Result<Member, TournamentRefusal> {
        if token == self.host {
            return Ok(Member::Host);
        }
        match self.entrants.iter().position(|entrant| entrant.token == token) {
            Some(player) if self.entrants[player].is_removed => Err(TournamentRefusal::Removed),
            Some(player) => Ok(Member::Player(player)),
            None => Err(TournamentRefusal::NoMember),
        }
    }

    /// Refuses every token but the host's.
    pub fn check_host(&self, token: TokenHash) -> Result<(), TournamentRefusal> {
        (self.member(token)? == Member::Host).then_some(()).ok_or(TournamentRefusal::NotHost)
    }

    /// The tokens that hold the seats of a game's room, by side.
    pub(crate) fn tokens(&self, game: &PairedGame) -> [TokenHash; 2] {
        game.players.map(|player| self.entrants[player].token)
    }

    /// Those who have not been removed.
    pub fn players(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&player| !self.entrants[player].is_removed)
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &PairedGame> {
        self.rounds.iter().flat_map(|round| &round.pairings).flat_map(|pairing| &pairing.games)
    }

    fn games_mut(&mut self) -> impl Iterator<Item = &mut PairedGame> {
        let pairings = self.rounds.iter_mut().flat_map(|round| &mut round.pairings);
        pairings.flat_map(|pairing| &mut pairing.games)
    }

    /// Records a game that has ended in its room.
    pub(crate) fn file(&mut self, room: RoomId, played: Game, end: GameEnd) {
        if let Some(game) = self.games_mut().find(|game| game.room == room) {
            game.game = played;
            game.end = Some(end);
        }
    }

    /// Raises the version if anything differs from `before`, and says whether it did.
    pub(crate) fn raise_version(&mut self, before: &Self) -> bool {
        let has_changed = self != before;
        self.version += u64::from(has_changed);
        has_changed
    }
}
