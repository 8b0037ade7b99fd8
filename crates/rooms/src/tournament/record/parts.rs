//! A tournament's players and pairings as they are stored, each in a row of its own.

use samok_rules::{Game, GameEnd};
use serde::{Deserialize, Serialize};

use super::{Fault, all};
use crate::document::Record;
use crate::room::Name;
use crate::room::record::{check_end, is_false, read_hash};
use crate::tournament::{Admission, Entrant, PairedGame, Pairing, Tournament};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Person {
    token_sha256: String,
    name: String,
    removed: bool,
    seat_offered: bool,
    #[serde(default, skip_serializing_if = "is_false")]
    waiting: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PairingRecord {
    games: Vec<GameRecord>,
    #[serde(default, skip_serializing_if = "is_false")]
    paused: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameRecord {
    room: String,
    players: [usize; 2],
    moves: String,
    end: Option<GameEnd>,
    #[serde(default, skip_serializing_if = "is_false")]
    forfeit: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replaces: Option<String>,
}

/// What a part holds, after its place.
pub(super) enum Part {
    Player(usize, Entrant),
    Pairing(usize, usize, Pairing),
}

pub(super) fn of_player(tournament: &Tournament, place: usize, entrant: &Entrant) -> Record {
    let person = Person {
        token_sha256: hex::encode(entrant.token.0),
        name: entrant.name().to_string(),
        removed: entrant.admission == Admission::Removed,
        seat_offered: entrant.is_seat_offered,
        waiting: entrant.admission == Admission::Waiting,
    };
    record(tournament, &format!("player/{place}"), &person)
}

pub(super) fn of_pairing(
    tournament: &Tournament,
    round: usize,
    table: usize,
    pairing: &Pairing,
) -> Record {
    let game = |it: &PairedGame| GameRecord {
        room: it.room.to_string(),
        players: it.players,
        moves: it.game.to_string(),
        end: it.end,
        forfeit: it.is_forfeit,
        replaces: it.replaces.map(|room| room.to_string()),
    };
    let state = PairingRecord {
        games: pairing.games.iter().map(game).collect(),
        paused: pairing.is_paused,
    };
    record(tournament, &format!("pairing/{round}/{table}"), &state)
}

fn record(
    Tournament { code, version, .. }: &Tournament,
    name: &str,
    state: &impl Serialize,
) -> Record {
    let record = Record::new(Record::PART, format!("{code}/{name}"), *version, state);
    Record { owner: Some(code.to_string()), ..record }
}

impl Part {
    pub(super) fn read(record: &Record) -> Result<Self, Fault> {
        let number = |digits: &str| digits.parse().or(Err("a part's id is unreadable"));
        match record.id.split('/').collect::<Vec<_>>()[..] {
            [_, "player", place] => {
                Ok(Self::Player(number(place)?, record.contents::<Person>()?.1.entrant()?))
            }
            [_, "pairing", round, table] => {
                let (_, PairingRecord { games, paused }) = record.contents()?;
                let pairing = Pairing { games: all(games, GameRecord::game)?, is_paused: paused };
                Ok(Self::Pairing(number(round)?, number(table)?, pairing))
            }
            _ => Err("a part is of no known kind"),
        }
    }
}

impl Person {
    fn entrant(self) -> Result<Entrant, Fault> {
        let name = Name::parse(&self.name).ok().flatten().ok_or("a name is not allowed")?;
        let admission = match (self.removed, self.waiting) {
            (false, false) => Admission::Admitted,
            (false, true) => Admission::Waiting,
            (true, false) => Admission::Removed,
            (true, true) => return Err("a player is both removed and waiting"),
        };
        Ok(Entrant::new(read_hash(&self.token_sha256)?, name, admission, self.seat_offered))
    }
}

impl GameRecord {
    fn game(self) -> Result<PairedGame, Fault> {
        let game: Game = self.moves.parse().or(Err("some moves are not a legal game"))?;
        // The host may overrule what the board shows.
        if !matches!(self.end, Some(GameEnd::Decision { .. })) {
            self.end.map(|end| check_end(end, &game)).transpose()?;
            if self.forfeit {
                return Err("a forfeit is no decision");
            }
        }
        let id = |room: String| room.parse().or(Err("a room's id is unreadable"));
        Ok(PairedGame {
            room: id(self.room)?,
            players: self.players,
            game,
            end: self.end,
            is_forfeit: self.forfeit,
            replaces: self.replaces.map(id).transpose()?,
        })
    }
}
