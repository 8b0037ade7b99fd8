//! A room as it is stored, and the parts that other documents share with it.

use samok_rules::{ByPlayer, Cells, Game, GameEnd, Player, Status};
use serde::{Deserialize, Serialize};

use super::{Clock, Name, Occupant, Room, TimeControl, TokenHash, Uptime};
use crate::document::{Document, Record};

/// No server runs this long. Below it, sums of times cannot overflow.
const MAX_UPTIME: u64 = 1 << 53;

// An unknown field is refused because the next write would drop it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    game: u32,
    moves: String,
    resigned: Option<Player>,
    draws: u32,
    host_player: Player,
    host: Person,
    guest: Option<Person>,
    /// An end that is neither on the board nor a resignation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    called_off: Option<GameEnd>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<ClockRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tournament: Option<String>,
    #[serde(default, skip_serializing_if = "is_false")]
    paused: bool,
}

pub(crate) fn is_false(flag: &bool) -> bool {
    !flag
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ControlRecord {
    initial: u32,
    increment: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ClockRecord {
    control: ControlRecord,
    banked_ms: [u32; 2],
    since: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    free_plies: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Person {
    token_sha256: String,
    name: Option<String>,
    wins: u32,
    rematch: bool,
}

impl Room {
    pub(crate) const KIND: &str = "room";
}

impl Document for Room {
    fn record(&self) -> Record {
        let clock = |clock: Clock| ClockRecord {
            control: clock.control.into(),
            banked_ms: Player::ALL.map(|player| clock.banked[player]),
            since: clock.running.map(|(_, since)| since.0),
            free_plies: Some(clock.free_plies).filter(|&plies| plies != Clock::FREE_PLIES),
        };
        let state = State {
            game: self.game_number,
            moves: self.game.to_string(),
            resigned: self.resigned(),
            draws: self.draws,
            host_player: self.host_player,
            host: Person::of(&self.host),
            guest: self.guest.as_ref().map(Person::of),
            called_off: self.early_end.filter(|_| self.resigned().is_none()),
            clock: self.clock.map(clock),
            tournament: self.tournament.map(|code| code.to_string()),
            paused: self.is_paused,
        };
        Record {
            owner: state.tournament.clone(),
            due: self.clock.and_then(|clock| clock.deadline()).map(|due| due.0.cast_signed()),
            ..Record::new(Self::KIND, self.id, self.version, &state)
        }
    }

    fn read(record: &Record) -> Result<Self, &'static str> {
        let (version, state): (_, State) = record.contents()?;
        if !(1..u32::MAX).contains(&state.game) {
            return Err("its game number is out of range");
        }
        let game: Game = state.moves.parse().or(Err("its moves are not a legal game"))?;
        let early_end = match (state.resigned, state.called_off) {
            (None, None) => None,
            (None, Some(end)) => Some(check_end(end, &game)?),
            (Some(loser), None) => Some(GameEnd::Resignation { winner: loser.opponent() }),
            (Some(_), Some(_)) => return Err("its game ended twice"),
        };
        let tournament = state.tournament.map(|code| code.parse()).transpose();
        let mut room = Self {
            id: record.id.parse().or(Err("its id is no room's"))?,
            version,
            game_number: state.game,
            game,
            early_end,
            draws: state.draws,
            host_player: state.host_player,
            host: state.host.occupant()?,
            guest: state.guest.map(Person::occupant).transpose()?,
            clock: None,
            tournament: tournament.or(Err("its tournament has no code"))?,
            is_paused: state.paused,
        };
        state.clock.map(|clock| clock.put_in(&mut room)).transpose()?;
        contradiction(&room).map_or(Ok(room), Err)
    }
}

/// The end, if this game can have had it.
pub(crate) fn check_end(end: GameEnd, game: &Game) -> Result<GameEnd, &'static str> {
    end.fits(game.position()).then_some(end).ok_or("an end does not fit its game")
}

impl From<TimeControl> for ControlRecord {
    fn from(control: TimeControl) -> Self {
        Self { initial: control.initial(), increment: control.increment() }
    }
}

impl ControlRecord {
    pub(crate) fn control(self) -> Result<TimeControl, &'static str> {
        TimeControl::new(self.initial, self.increment).or(Err("its time control is out of range"))
    }
}

impl ClockRecord {
    fn put_in(self, room: &mut Room) -> Result<(), &'static str> {
        let (control, [one, two]) = (self.control.control()?, self.banked_ms);
        let free_plies = self.free_plies.unwrap_or(Clock::FREE_PLIES);
        let stopped = Clock { control, banked: ByPlayer { one, two }, running: None, free_plies };
        room.clock = Some(stopped);
        let mover = room.on_the_clock();
        let is_in_range = self.since <= Some(MAX_UPTIME)
            && free_plies.checked_sub(Clock::FREE_PLIES).is_some_and(|it| it <= Cells::ALL.len());
        if mover.is_some() != self.since.is_some() || !is_in_range {
            return Err("its clock does not fit its game");
        }
        room.clock = Some(Clock { running: mover.zip(self.since.map(Uptime)), ..stopped });
        Ok(())
    }
}

pub(crate) fn read_hash(digits: &str) -> Result<TokenHash, &'static str> {
    hex::FromHex::from_hex(digits).map(TokenHash).or(Err("a hash is unreadable"))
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
        let token = read_hash(&self.token_sha256)?;
        let name = Name::parse(&self.name.unwrap_or_default()).or(Err("a name is not allowed"))?;
        Ok(Occupant { token, name, wins: self.wins, wants_rematch: self.rematch })
    }
}

fn contradiction(room: &Room) -> Option<&'static str> {
    let (host, status) = (&room.host, room.status());
    if room.early_end.is_some() && room.game.status().is_over() {
        return Some("a game that the board decided was ended again");
    }
    if room.is_paused && (room.tournament.is_none() || status.is_over()) {
        return Some("it is paused with no tournament's game running");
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
