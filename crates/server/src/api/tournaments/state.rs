//! A tournament as its members see it.

use std::collections::HashMap;
use std::sync::Arc;

use samok_rooms::tournament::{
    Admission, Member, PairedGame, Pairing, Tournament, UnixTime, Verdict,
};
use samok_rooms::{Clock, Room, RoomId, Store, Token};
use samok_rules::GameEnd;

use super::types::{HostingState, LiveGame, Me, MemberView, TournamentGame, TournamentPlayer};
use crate::api::state::{StateJson, clock_state};
use crate::app::App;

/// The rooms of the running games. One that is missing has had no move.
pub(crate) type Boards = HashMap<RoomId, Arc<Room>>;

/// The state for the member who holds `token`. Only the host's needs the boards.
pub(crate) fn show(
    app: &App,
    tournament: &Tournament,
    member: Member,
    token: &Token,
    boards: &Boards,
) -> StateJson {
    let listed =
        |admission| tournament.with_admission(admission).map(|id| named(tournament, id)).collect();
    let view = match member {
        Member::Player(id) => {
            MemberView { me: Some(me(tournament, id, token)), ..MemberView::default() }
        }
        Member::Host => MemberView {
            me: None,
            wall: Some(wall(app, tournament, boards)),
            removed: Some(listed(Admission::Removed)),
            waiting: Some(listed(Admission::Waiting)),
            hosting: tournament.hosting(token.hash(), UnixTime::now()).map(|it| HostingState {
                first: it.is_first,
                later_devices: it.later_devices,
                link: it.has_link,
            }),
        },
    };
    app.summaries.of(tournament, app.limits.room_lifetime).merged_with(&StateJson::new(&view))
}

pub(crate) fn named(tournament: &Tournament, id: usize) -> TournamentPlayer {
    TournamentPlayer { id, name: tournament.entrants()[id].name().to_string() }
}

pub(super) fn me(tournament: &Tournament, id: usize, token: &Token) -> Me {
    let game = tournament.game_of(id);
    Me {
        id,
        name: named(tournament, id).name,
        room: game.map(|game| game.room.to_string()),
        token: game.map(|_| token.reveal()),
        player: game.and_then(|game| game.side_of(id)),
        games: games(tournament, |pairing| pairing.players().contains(&id)),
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
        absent: game.verdict() == Some(Verdict::BothAbsent),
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
            let clock = clock.map(|it| clock_state(&it, now));
            shown.live = Some(LiveGame { clock, present, paused: pairing.is_paused });
        }
        games
    };
    tournament.pairings().iter().map(|pairing| board(pairing)).collect()
}
