//! A room as it is stored. Reading one checks every rule, so no later code meets an impossible room.

use samok_rules::{Game, Player, Status};
use serde::{Deserialize, Serialize};

#[cfg(feature = "store")]
use crate::StoreError;
use crate::{Name, Occupant, Room, RoomId, TokenHash};

/// Past this, JavaScript could not tell one version from the next.
const MAX_VERSION: i64 = 1 << 53;

/// A row of `samok_rooms`, but for its time.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) id: String,
    pub(crate) version: i64,
    pub(crate) state: String,
}

// An unknown field is refused because the next write would drop it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    game: u32,
    moves: String,
    resigned: Option<u8>,
    draws: u32,
    host_player: u8,
    host: Person,
    guest: Option<Person>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Person {
    token_sha256: String,
    name: Option<String>,
    wins: u32,
    rematch: bool,
}

impl Record {
    pub(crate) fn of(room: &Room) -> Self {
        let state = State {
            game: room.game_number,
            moves: room.game.to_string(),
            resigned: room.resigned.map(Player::number),
            draws: room.draws,
            host_player: room.host_player.number(),
            host: Person::of(&room.host),
            guest: room.guest.as_ref().map(Person::of),
        };
        Self { id: room.id.to_string(), version: room.version.cast_signed(), state: json(&state) }
    }

    #[cfg(feature = "store")]
    pub(crate) fn room(&self, id: RoomId) -> Result<Room, StoreError> {
        self.parse(id).map_err(|fault| StoreError::Damaged(format!("room {id}: {fault}")))
    }

    pub(crate) fn parse(&self, id: RoomId) -> Result<Room, &'static str> {
        let state: State = serde_json::from_str(&self.state).or(Err("its state is unreadable"))?;
        if !(1..MAX_VERSION).contains(&self.version) || !(1..u32::MAX).contains(&state.game) {
            return Err("its version or game number is out of range");
        }
        let player = |number| Player::from_number(number).ok_or("a player is neither 1 nor 2");
        let room = Room {
            id,
            version: self.version.cast_unsigned(),
            game_number: state.game,
            game: state.moves.parse::<Game>().or(Err("its moves are not a legal game"))?,
            resigned: state.resigned.map(player).transpose()?,
            draws: state.draws,
            host_player: player(state.host_player)?,
            host: state.host.occupant()?,
            guest: state.guest.map(Person::occupant).transpose()?,
        };
        contradiction(&room).map_or(Ok(room), Err)
    }
}

impl Person {
    fn of(occupant: &Occupant) -> Self {
        Self {
            token_sha256: hex::encode(occupant.token.0),
            name: occupant.name.as_ref().map(Name::to_string),
            wins: occupant.wins,
            rematch: occupant.wants_rematch,
        }
    }

    fn occupant(self) -> Result<Occupant, &'static str> {
        let hash = hex::FromHex::from_hex(self.token_sha256).or(Err("a hash is unreadable"))?;
        let name = Name::parse(&self.name.unwrap_or_default()).or(Err("a name is not allowed"))?;
        Ok(Occupant { token: TokenHash(hash), name, wins: self.wins, wants_rematch: self.rematch })
    }
}

fn contradiction(room: &Room) -> Option<&'static str> {
    let (host, status) = (&room.host, room.status());
    if room.resigned.is_some() && room.game.status().is_over() {
        return Some("a finished game was resigned");
    }
    let guest_wins = room.guest.as_ref().map_or(0, |guest| guest.wins);
    let scored: u64 = [host.wins, guest_wins, room.draws].map(u64::from).iter().sum();
    let result_is_scored = match status {
        Status::Turn(_) => true,
        Status::Draw => room.draws > 0,
        Status::Won(player) if player == room.host_player => host.wins > 0,
        Status::Won(_) => guest_wins > 0,
    };
    if scored != u64::from(room.game_number) - u64::from(!status.is_over()) || !result_is_scored {
        return Some("its score does not fit its games");
    }
    let Some(guest) = &room.guest else {
        let possible_moves = usize::from(room.host_player == Player::One);
        let played = scored > 0 || host.wants_rematch || room.game.columns().len() > possible_moves;
        return played.then_some("it was played without a guest");
    };
    if guest.token == host.token {
        return Some("one token holds both seats");
    }
    let asking = u8::from(host.wants_rematch) + u8::from(guest.wants_rematch);
    (asking > u8::from(status.is_over())).then_some("its rematch requests are impossible")
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers, texts and lists always make JSON")
}
