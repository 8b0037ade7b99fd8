//! A tournament as it is stored.

use samok_rules::{Game, GameEnd};
use serde::{Deserialize, Serialize};

use super::{Entrant, PairedGame, Pairing, Round, Rules, System, Tournament};
use crate::document::{Document, Record};
use crate::room::Name;
use crate::room::record::{ControlRecord, check_end, read_hash};

type Fault = &'static str;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    name: Option<String>,
    host_sha256: String,
    system: System,
    planned_rounds: usize,
    games: usize,
    clock: Option<ControlRecord>,
    open: bool,
    players: Vec<Person>,
    circle: Vec<Option<usize>>,
    rounds: Vec<RoundRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Person {
    token_sha256: String,
    name: String,
    removed: bool,
    seat_offered: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RoundRecord {
    pairings: Vec<Vec<GameRecord>>,
    byes: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameRecord {
    room: String,
    players: [usize; 2],
    moves: String,
    end: Option<GameEnd>,
}

impl Tournament {
    pub(crate) const KIND: &str = "tournament";
}

impl Document for Tournament {
    fn record(&self) -> Record {
        let person = |it: &Entrant| Person {
            token_sha256: hex::encode(it.token.0),
            name: it.name.to_string(),
            removed: it.is_removed,
            seat_offered: it.is_seat_offered,
        };
        let game = |it: &PairedGame| GameRecord {
            room: it.room.to_string(),
            players: it.players,
            moves: it.game.to_string(),
            end: it.end,
        };
        let round = |it: &Round| RoundRecord {
            pairings: it.pairings.iter().map(|it| it.games.iter().map(game).collect()).collect(),
            byes: it.byes.clone(),
        };
        let state = State {
            name: self.rules.title.as_ref().map(Name::to_string),
            host_sha256: hex::encode(self.host.0),
            system: self.rules.system,
            planned_rounds: self.rules.rounds,
            games: self.rules.games(),
            clock: self.rules.clock.map(ControlRecord::from),
            open: self.is_open,
            players: self.entrants.iter().map(person).collect(),
            circle: self.circle.clone(),
            rounds: self.rounds.iter().map(round).collect(),
        };
        Record::new(Self::KIND, self.code, self.version, &state)
    }

    fn read(record: &Record) -> Result<Self, Fault> {
        let (version, state): (_, State) = record.contents()?;
        let rules = Rules {
            title: Rules::parse_title(&state.name.unwrap_or_default())
                .or(Err("its name is not allowed"))?,
            system: state.system,
            rounds: state.planned_rounds,
            has_return_games: state.games == 2,
            clock: state.clock.map(ControlRecord::control).transpose()?,
        };
        let tournament = Self {
            code: record.id.parse().or(Err("its id is no code"))?,
            version,
            host: read_hash(&state.host_sha256)?,
            rules,
            is_open: state.open,
            entrants: all(state.players, Person::entrant)?,
            circle: state.circle,
            rounds: all(state.rounds, RoundRecord::round)?,
        };
        if state.games != tournament.rules.games() {
            return Err("a pairing has neither one game nor two");
        }
        contradiction(&tournament).map_or(Ok(tournament), Err)
    }
}

fn all<T, U>(items: Vec<T>, read: impl Fn(T) -> Result<U, Fault>) -> Result<Vec<U>, Fault> {
    items.into_iter().map(read).collect()
}

impl Person {
    fn entrant(self) -> Result<Entrant, Fault> {
        Ok(Entrant {
            token: read_hash(&self.token_sha256)?,
            name: Name::parse(&self.name).ok().flatten().ok_or("a name is not allowed")?,
            is_removed: self.removed,
            is_seat_offered: self.seat_offered,
        })
    }
}

impl RoundRecord {
    fn round(self) -> Result<Round, Fault> {
        let pairing = |games| Ok(Pairing { games: all(games, GameRecord::game)? });
        Ok(Round { pairings: all(self.pairings, pairing)?, byes: self.byes })
    }
}

impl GameRecord {
    fn game(self) -> Result<PairedGame, Fault> {
        let game: Game = self.moves.parse().or(Err("some moves are not a legal game"))?;
        // The host may overrule what the board shows.
        let end = |end| match end {
            GameEnd::Decision { .. } => Ok(end),
            _ => check_end(end, &game),
        };
        let end = self.end.map(end).transpose()?;
        let room = self.room.parse().or(Err("a room's id is unreadable"))?;
        Ok(PairedGame { room, players: self.players, game, end })
    }
}

fn contradiction(tournament: &Tournament) -> Option<Fault> {
    let Tournament { rules, entrants, circle, rounds, .. } = tournament;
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
        let mut fits = |Pairing { games }: &Pairing| {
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
