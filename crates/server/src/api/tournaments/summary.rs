//! The part of a tournament's state that all members share. It is most of every state, so each
//! version's is written only once.

use std::time::Duration;

use quick_cache::{Weighter, sync::Cache};
use samok_rooms::tournament::{Standing, Tournament};
use samok_rooms::{Code, Name};

use super::state::named;
use super::types::{TournamentPhase, TournamentStanding, TournamentSummary};
use crate::api::state::StateJson;

const MOST_BYTES: u64 = 16 << 20;
const USUAL_TOURNAMENTS: usize = 1000;

/// The latest [`TournamentSummary`] of each tournament as JSON, after its version.
pub(crate) struct Summaries(Cache<Code, (u64, StateJson), Bytes>);

#[derive(Clone)]
struct Bytes;

impl Weighter<Code, (u64, StateJson)> for Bytes {
    fn weight(&self, _: &Code, (_, json): &(u64, StateJson)) -> u64 {
        json.0.len() as u64
    }
}

impl Summaries {
    pub(crate) fn new() -> Self {
        Self(Cache::with_weighter(USUAL_TOURNAMENTS, MOST_BYTES, Bytes))
    }

    /// After a restore from a backup, a version may come again with other contents.
    pub(crate) fn forget_all(&self) {
        self.0.clear();
    }

    pub(super) fn of(&self, tournament: &Tournament, lifetime: Duration) -> StateJson {
        let (code, version) = (tournament.code(), tournament.version());
        if let Some((_, json)) = self.0.get(&code).filter(|&(known, _)| known == version) {
            return json;
        }
        let json = StateJson::new(&summary(tournament, lifetime));
        self.0.insert(code, (version, json.clone()));
        json
    }
}

fn summary(tournament: &Tournament, lifetime: Duration) -> TournamentSummary {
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
        vacancies: tournament.vacancies(),
        expires: tournament.changed_at().after(lifetime).0,
        phase: match (rounds.len(), running) {
            (0, _) => TournamentPhase::Lobby,
            (_, 1..) => TournamentPhase::Playing,
            _ if tournament.is_finished() => TournamentPhase::Finished,
            _ => TournamentPhase::Paused,
        },
        running,
        paused_games: tournament
            .pairings()
            .iter()
            .filter(|it| it.is_paused && it.running().is_some())
            .count(),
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
