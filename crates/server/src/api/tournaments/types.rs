//! What travels as JSON for tournaments. `web/src/tournament/api.ts` is made from these.

use samok_rooms::tournament::System;
use samok_rules::{EndedBy, Player};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::{ObjectBuilder, OneOfBuilder, Type};

use crate::api::types::{ClockSetting, ClockState, one_of};

fn systems() -> ObjectBuilder {
    one_of(&System::ALL)
}

fn optional_systems() -> OneOfBuilder {
    let null = ObjectBuilder::new().schema_type(Type::Null);
    OneOfBuilder::new().item(systems().description(Some("`swiss` unless told."))).item(null)
}

/// A tournament as one member sees it.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub(crate) struct TournamentState {
    #[serde(flatten)]
    summary: TournamentSummary,
    #[serde(flatten)]
    view: MemberView,
}

/// What differs from member to member.
#[derive(Default, Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct MemberView {
    /// Null for the host.
    #[schema(required)]
    pub(crate) me: Option<Me>,
    /// The games of each pairing of the last round, as they stand now. Null for a player.
    #[schema(required)]
    pub(crate) wall: Option<Vec<Vec<TournamentGame>>>,
    /// Those whom the host has removed. Null for a player.
    #[schema(required)]
    pub(crate) removed: Option<Vec<TournamentPlayer>>,
    /// The latecomers whom the host has yet to admit. Null for a player.
    #[schema(required)]
    pub(crate) waiting: Option<Vec<TournamentPlayer>>,
    /// Null for a player.
    #[schema(required)]
    pub(crate) hosting: Option<HostingState>,
}

/// How this device stands among those that host the tournament.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub(crate) struct HostingState {
    /// It alone may delete the tournament.
    pub(crate) first: bool,
    /// How many came after it. It can shut these out, and they cannot shut it out.
    pub(crate) later_devices: usize,
    /// It has made a link that still works.
    pub(crate) link: bool,
}

/// What makes one more device a host, once.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub(crate) struct HostLink {
    /// The server cannot show it again.
    pub(crate) secret: String,
    /// For how long it works.
    pub(crate) minutes: u64,
}

/// What every member sees alike.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct TournamentSummary {
    pub(crate) code: String,
    /// Rises by 1 with each stored change. A move counts only if it ends a game.
    pub(crate) version: u64,
    #[schema(required)]
    pub(crate) name: Option<String>,
    #[schema(schema_with = systems)]
    #[cfg_attr(test, tsify(type = "TournamentSystem"))]
    pub(crate) system: System,
    /// How many rounds there will be.
    pub(crate) rounds: usize,
    /// The last round that has started, or 0.
    pub(crate) round: usize,
    /// The games of a pairing.
    pub(crate) games: usize,
    #[schema(required)]
    pub(crate) clock: Option<ClockSetting>,
    /// Whether the host lets more players in.
    pub(crate) open: bool,
    /// The most players that it takes.
    pub(crate) capacity: usize,
    /// How many more can be admitted.
    pub(crate) vacancies: usize,
    /// When it is deleted unless it changes, in seconds since 1970.
    pub(crate) expires: u64,
    pub(crate) phase: TournamentPhase,
    /// How many games are being played.
    pub(crate) running: usize,
    /// How many of those the host has paused.
    pub(crate) paused_games: usize,
    /// The ids of those who sit the last round out.
    pub(crate) byes: Vec<usize>,
    /// From the top.
    pub(crate) standings: Vec<TournamentStanding>,
}

/// Before the first round, in a round, between two, and after the last.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TournamentPhase {
    Lobby,
    Playing,
    Paused,
    Finished,
}

#[derive(PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub(crate) struct TournamentPlayer {
    /// Their place in the order of joining, from 0.
    pub(crate) id: usize,
    pub(crate) name: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct TournamentStanding {
    #[serde(flatten)]
    pub(crate) player: TournamentPlayer,
    /// Players who are level on every tie-break share it.
    pub(crate) rank: usize,
    /// A win is 1 and a draw a half. A bye counts as if all of its games were won.
    pub(crate) points: f64,
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    pub(crate) byes: u32,
    /// The first tie-break.
    pub(crate) buchholz: f64,
    /// The second tie-break.
    pub(crate) sonneborn_berger: f64,
    /// The points of each round; null for one that they had no part in.
    pub(crate) by_round: Vec<Option<f64>>,
    /// The next who joins under this name takes this place.
    pub(crate) seat_offered: bool,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct TournamentGame {
    /// A second game's room is made when the first game ends.
    pub(crate) room: String,
    pub(crate) round: usize,
    /// Its place in the pairing, from 1.
    pub(crate) number: usize,
    /// Player 1, then Player 2.
    pub(crate) players: [TournamentPlayer; 2],
    /// While it runs, only the wall has these.
    pub(crate) moves: String,
    #[schema(required, value_type = Option<String>)]
    pub(crate) ended_by: Option<EndedBy>,
    /// Null for a draw, and while it runs.
    #[schema(required, value_type = Option<u8>, minimum = 1, maximum = 2)]
    pub(crate) winner: Option<Player>,
    /// The host has settled it as a loss for both.
    pub(crate) absent: bool,
    /// Only on the wall, and while it runs.
    #[schema(required)]
    pub(crate) live: Option<LiveGame>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct LiveGame {
    #[schema(required)]
    pub(crate) clock: Option<ClockState>,
    /// Whether Player 1 and Player 2 are in the room.
    pub(crate) present: [bool; 2],
    pub(crate) paused: bool,
}

/// A player's own part.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Me {
    pub(crate) id: usize,
    pub(crate) name: String,
    /// The room of the game to play now.
    #[schema(required)]
    pub(crate) room: Option<String>,
    /// The token of the seat there.
    #[schema(required)]
    pub(crate) token: Option<String>,
    /// The side to play there.
    #[schema(required, value_type = Option<u8>, minimum = 1, maximum = 2)]
    pub(crate) player: Option<Player>,
    /// All of their games, in order.
    pub(crate) games: Vec<TournamentGame>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub(crate) struct TournamentGames {
    /// In order.
    pub(crate) games: Vec<TournamentGame>,
}

/// What anyone with the code may know.
#[derive(Serialize, ToSchema)]
pub(crate) struct Door {
    pub(crate) open: bool,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub(crate) struct TournamentRequest {
    /// At most 60 characters once trimmed.
    #[cfg_attr(test, tsify(optional))]
    pub(crate) name: Option<String>,
    /// `swiss` unless told.
    #[schema(schema_with = optional_systems)]
    #[cfg_attr(test, tsify(optional, type = "TournamentSystem"))]
    pub(crate) system: Option<System>,
    /// A round robin needs none: it has as many as it takes.
    #[schema(minimum = 1, maximum = 20)]
    #[cfg_attr(test, tsify(optional))]
    pub(crate) rounds: Option<usize>,
    /// The games of a pairing; 2 unless told.
    #[schema(minimum = 1, maximum = 2)]
    #[cfg_attr(test, tsify(optional))]
    pub(crate) games: Option<usize>,
    #[cfg_attr(test, tsify(optional, type = "ClockSetting | null"))]
    pub(crate) clock: Option<ClockSetting>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub(crate) struct TournamentCreated {
    pub(crate) code: String,
    /// The host's secret. The server cannot show it again.
    pub(crate) token: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub(crate) struct Membership {
    /// A member's secret. The server cannot show it again.
    pub(crate) token: String,
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct RoundRequest {
    /// The round to start, from 1.
    pub(crate) round: usize,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub(crate) struct TournamentChange {
    #[cfg_attr(test, tsify(optional))]
    pub(crate) open: Option<bool>,
    /// No fewer than have started.
    #[cfg_attr(test, tsify(optional))]
    pub(crate) rounds: Option<usize>,
    /// Stops every running game, or lets them all go on.
    #[cfg_attr(test, tsify(optional))]
    pub(crate) paused: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub(crate) struct GameChange {
    pub(crate) paused: bool,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerChange {
    #[cfg_attr(test, tsify(optional))]
    pub(crate) name: Option<String>,
    /// Whoever is removed loses the games that they still had in this round.
    #[cfg_attr(test, tsify(optional))]
    pub(crate) removed: Option<bool>,
    /// With `removed: false`, undoes the removal whole: the games that it cost this round go on.
    #[cfg_attr(test, tsify(optional))]
    pub(crate) restore_games: Option<bool>,
    /// Lets a latecomer in, or turns them away.
    #[cfg_attr(test, tsify(optional))]
    pub(crate) admitted: Option<bool>,
    /// Lets the next who joins under this name take this place, even through a closed door.
    #[cfg_attr(test, tsify(optional))]
    pub(crate) seat_offered: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub(crate) struct ResultRequest {
    pub(crate) result: GameResult,
    /// Lets it replace the result of a game that has ended.
    #[cfg_attr(test, tsify(optional))]
    pub(crate) correction: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub(crate) enum GameResult {
    #[serde(rename = "won-1")]
    Won1,
    #[serde(rename = "won-2")]
    Won2,
    #[serde(rename = "draw")]
    Draw,
    #[serde(rename = "both-absent")]
    BothAbsent,
}
