//! A tournament as its members see it.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::try_join_all;
use samok_rooms::tournament::{Member, PairedGame, Pairing, Standing, Tournament};
use samok_rooms::{Clock, Name, Room, RoomId, Store, StoreError, Token};
use samok_rules::GameEnd;

use super::types::{
    LiveGame, Me, MemberView, TournamentGame, TournamentPhase, TournamentPlayer,
    TournamentStanding, TournamentSummary,
};
use crate::api::state::{StateJson, clock_state};
use crate::app::App;

/// The rooms of the running games. One that is missing has had no move.
pub(crate) type Boards = HashMap<RoomId, Arc<Room>>;

/// One version of a tournament, with the part of its state that all members share.
pub(crate) struct Snapshot {
    pub(crate) tournament: Arc<Tournament>,
    /// The [`TournamentSummary`] as JSON. It is most of every state, so it is written only once.
    summary: StateJson,
}

impl Snapshot {
    pub(crate) fn new(tournament: Arc<Tournament>) -> Self {
        Self { summary: StateJson::new(&summary(&tournament)), tournament }
    }

    /// The state for the member who holds `token`. Only the host's needs the boards.
    pub(crate) fn show(
        &self,
        app: &App,
        member: Member,
        token: &Token,
        boards: &Boards,
    ) -> StateJson {
        let tournament = &*self.tournament;
        let mut state = MemberView::default();
        match member {
            Member::Player(player) => state.me = Some(me(tournament, player, token)),
            Member::Host => {
                let entrants = tournament.entrants().iter().enumerate();
                let removed = entrants.filter(|(_, it)| it.is_removed);
                state.removed = Some(removed.map(|(id, _)| named(tournament, id)).collect());
                state.wall = Some(wall(app, tournament, boards));
            }
        }
        self.summary.merged_with(&StateJson::new(&state))
    }
}

pub(crate) async fn read_boards(
    store: &Store,
    tournament: &Tournament,
) -> Result<Boards, StoreError> {
    let read = async |id| match store.get(id).await {
        // The host must still see the others, and be able to settle this one.
        Err(StoreError::Damaged(_)) => Ok(None),
        other => other,
    };
    let ids: Vec<RoomId> = tournament.running().map(|game| game.room).collect();
    let rooms = try_join_all(ids.into_iter().map(read)).await?;
    Ok(rooms.into_iter().flatten().map(|room| (room.id(), Arc::new(room))).collect())
}

fn summary(tournament: &Tournament) -> TournamentSummary {
    let (rules, rounds) = (tournament.rules(), tournament.rounds());
    let running = tournament.running().count();
    TournamentSummary {
        code: tournament.code().to_string(),
        version: tournament.version(),
        name: rules.title.as_ref().map(Name::to_string),
        system: rules.system,
        rounds: tournament.planned_rounds(),
        round: rounds.len(),
        games: rules.games(),
        clock: rules.clock.map(Into::into),
        open: tournament.is_open(),
        capacity: tournament.capacity(),
        phase: match (rounds.len(), running) {
            (0, _) => TournamentPhase::Lobby,
            (_, 1..) => TournamentPhase::Playing,
            _ if tournament.is_finished() => TournamentPhase::Finished,
            _ => TournamentPhase::Paused,
        },
        running,
        byes: rounds.last().map(|round| round.byes.clone()).unwrap_or_default(),
        standings: standings(tournament),
    }
}

pub(super) fn standings(tournament: &Tournament) -> Vec<TournamentStanding> {
    let points = |halves: u32| f64::from(halves) / 2.0;
    let standing = |it: Standing| TournamentStanding {
        player: named(tournament, it.player),
        rank: it.rank,
        points: points(it.half_points()),
        wins: it.wins,
        draws: it.draws,
        losses: it.losses,
        byes: it.byes,
        buchholz: points(it.buchholz_halves),
        sonneborn_berger: points(it.sonneborn_berger_quarters) / 2.0,
        by_round: it.by_round.iter().map(|halves| halves.map(points)).collect(),
        seat_offered: tournament.entrants()[it.player].is_seat_offered,
    };
    tournament.standings().into_iter().map(standing).collect()
}

pub(crate) fn named(tournament: &Tournament, id: usize) -> TournamentPlayer {
    TournamentPlayer { id, name: tournament.entrants()[id].name.to_string() }
}

pub(super) fn me(tournament: &Tournament, id: usize, token: &Token) -> Me {
    let game = tournament.game_of(id);
    Me {
        id,
        name: named(tournament, id).name,
        room: game.map(|game| game.room.to_string()),
        token: game.map(|_| token.reveal()),
        player: game.and_then(|game| game.side_of(id)),
        games: games(tournament, |pairing| pairing.games[0].players.contains(&id)),
    }
}

/// The games of the wanted pairings, in order.
pub(super) fn games(
    tournament: &Tournament,
    is_wanted: impl Fn(&Pairing) -> bool,
) -> Vec<TournamentGame> {
    let rounds = (1..).zip(tournament.rounds());
    let pairings =
        rounds.flat_map(|(number, round)| round.pairings.iter().map(move |it| (number, it)));
    let wanted = pairings.filter(|(_, pairing)| is_wanted(pairing));
    wanted.flat_map(|(round, pairing)| games_of(tournament, round, pairing)).collect()
}

fn games_of(tournament: &Tournament, round: usize, pairing: &Pairing) -> Vec<TournamentGame> {
    let game = |(number, game): (usize, &PairedGame)| TournamentGame {
        room: game.room.to_string(),
        round,
        number,
        players: game.players.map(|id| named(tournament, id)),
        moves: game.game.to_string(),
        ended_by: game.end.map(GameEnd::by),
        winner: game.end.and_then(GameEnd::winner),
        live: None,
    };
    (1..).zip(&pairing.games).map(game).collect()
}

fn wall(app: &App, tournament: &Tournament, boards: &Boards) -> Vec<Vec<TournamentGame>> {
    let (rounds, now) =
        (tournament.rounds(), app.store.as_ref().map(Store::now).unwrap_or_default());
    let board = |pairing: &Pairing| {
        let mut games = games_of(tournament, rounds.len(), pairing);
        let shown = games.iter_mut().find(|game| game.ended_by.is_none());
        if let Some((shown, running)) = shown.zip(pairing.running()) {
            let room = boards.get(&running.room);
            let unstarted = || tournament.rules().clock.map(Clock::new);
            let clock = room.map_or_else(unstarted, |room| room.clock().copied());
            shown.moves = room.map(|room| room.game().to_string()).unwrap_or_default();
            // Player 1 has the host's seat.
            let present = app.hub.present(running.room);
            shown.live = Some(LiveGame { clock: clock.map(|it| clock_state(&it, now)), present });
        }
        games
    };
    rounds.last().into_iter().flat_map(|round| &round.pairings).map(board).collect()
}
