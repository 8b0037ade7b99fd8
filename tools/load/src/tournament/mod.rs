//! A class that plays a tournament: the pupils, and a host who starts the rounds.

mod pairing;
mod plan;
mod pupil;
pub(crate) mod renames;
pub(crate) mod swiss;
mod wall;

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::net::Ipv6Addr;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use tokio::task::JoinSet;

pub(crate) use self::plan::Plan;
use self::pupil::Pupil;
use self::wall::Wall;
use crate::schedule::BETWEEN_HELLOS;
use crate::seat::Grant;
use crate::socket::Socket;
use crate::{Hall, Report, http};

pub(crate) const TABLES: u32 = 15;
const PUPILS: u32 = 2 * TABLES;
/// A tournament's sockets, beside those of its rooms.
pub(crate) const SOCKETS: u32 = PUPILS + 1;
/// More rounds than the longest run holds.
const RULES: &str = r#"{"rounds":20,"games":2,"clock":{"initial":60,"increment":3}}"#;
/// A tournament takes the places of this many games at the door.
const WIDTH: u32 = 8;

/// Each is a task of its own, so that a message wakes no other. Dropping this closes them.
type Sockets = JoinSet<Result<Infallible>>;

/// Who plays, from which addresses, and by which rules.
struct Class {
    rules: String,
    host: Ipv6Addr,
    pupils: Vec<Ipv6Addr>,
}

/// The reply to the start of a round.
#[derive(Deserialize)]
struct Round {
    /// A player's id is their place in the order of joining.
    byes: Vec<usize>,
}

struct Tournament {
    hall: Arc<Hall>,
    /// The host's.
    client: Ipv6Addr,
    /// The tournament's path below `/api/v1`.
    path: String,
    host: String,
    wall: Wall,
}

/// Thirty pupils at one address. Reports `Seated` for each table and each move, and ends with
/// either `Finished` or `Failed`.
pub(crate) async fn run(hall: Arc<Hall>, index: u32, plan: Plan) {
    let mut sockets = Sockets::new();
    let outcome = async {
        let school = http::school(index.try_into()?);
        let class =
            Class { rules: RULES.into(), host: school, pupils: vec![school; PUPILS as usize] };
        let (tournament, pupils) =
            Tournament::gather(Arc::clone(&hall), class, &mut sockets).await?;
        guarded(&mut sockets, Arc::new(tournament).play(pupils, plan)).await
    };
    match outcome.await {
        Err(error) => hall.report(Report::Failed(error)),
        Ok(_open_games) => {
            hall.report(Report::Finished);
            // The others' last moves must meet as many sockets as their first.
            std::future::pending().await
        }
    }
}

impl Tournament {
    async fn gather(
        hall: Arc<Hall>,
        class: Class,
        sockets: &mut Sockets,
    ) -> Result<(Self, Vec<Pupil>)> {
        let _permit = hall.door.acquire_many(WIDTH).await?;
        let (client, wall) = (class.host, Wall::new(hall.reports.clone()));
        let created = hall.pool.post(client, "/events", None, &class.rules).await?;
        let Grant { id: code, token: host } = serde_json::from_slice(&created)?;
        let path = format!("/events/{code}");
        let socket = Socket::open(hall.address, client, &path, &host, wall.clone()).await?;
        sockets.spawn(socket.keep(BETWEEN_HELLOS));

        let (players, mut pupils) = (format!("{path}/players"), Vec::new());
        let size = class.pupils.len().try_into()?;
        for (number, client) in (1..).zip(class.pupils) {
            let body = format!(r#"{{"name":"학생 {number}"}}"#);
            let joined = hall.pool.post(client, &players, None, &body).await?;
            let Grant { token, .. } = serde_json::from_slice(&joined)?;
            let (pupil, inbox) = Pupil::new(client);
            let socket = Socket::open(hall.address, client, &path, &token, inbox).await?;
            sockets.spawn(socket.keep(BETWEEN_HELLOS * number / size));
            pupils.push(pupil);
        }
        Ok((Self { hall: Arc::clone(&hall), client, path, host, wall }, pupils))
    }

    /// Returns the sockets of the games that are still running at the end.
    async fn play(self: Arc<Self>, mut pupils: Vec<Pupil>, plan: Plan) -> Result<Vec<Sockets>> {
        let mut open_games = Vec::new();
        for (round, pairings) in (1..).zip(plan.0) {
            self.wall.shows_end_of(round - 1).await;
            let body = format!(r#"{{"round":{round}}}"#);
            let path = format!("{}/rounds", self.path);
            let started = self.hall.pool.post(self.client, &path, Some(&self.host), &body).await?;
            let Round { byes } = serde_json::from_slice(&started)?;
            if self.hall.start.borrow().is_some() {
                self.hall.report(Report::RoundStarted);
            }
            let mut rooms = BTreeMap::<_, Vec<_>>::new();
            for (_, pupil) in pupils.iter_mut().enumerate().filter(|(id, _)| !byes.contains(id)) {
                let room = pupil.summons(round, 1).await?.room;
                rooms.entry(room).or_default().push(pupil.clone());
            }
            let mut tables = JoinSet::new();
            for (two, planned) in rooms.into_values().zip(pairings) {
                let two = two.try_into().map_err(|_| anyhow!("a room is not for two pupils"))?;
                tables.spawn(pairing::play(Arc::clone(&self), round, two, planned));
            }
            while let Some(table) = tables.join_next().await {
                open_games.extend(table??);
            }
        }
        self.wall.shows_every_move().await;
        Ok(open_games)
    }
}

/// Does `work`, unless one of the sockets fails first.
async fn guarded<T>(sockets: &mut Sockets, work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::select! {
        biased;
        Some(ended) = sockets.join_next() => match ended?? {},
        done = work => done,
    }
}

/// The value after `key` in a state. The standings before it are most of the text, and are not parsed.
fn field<'a, T: Deserialize<'a>>(state: &'a str, key: &str) -> Result<T> {
    let (_, rest) = state.rsplit_once(key).with_context(|| format!("a state without {key}"))?;
    T::deserialize(&mut serde_json::Deserializer::from_str(rest)).context("not a state")
}
