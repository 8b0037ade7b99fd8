//! `kill -9` under load: what was acknowledged is there, and little else may be.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;
use rustix::process::Signal;
use samok_rules::{Column, Game};
use samok_testkit::{Client, Database, PATIENCE, ROOMS, Room, bearer, text};
use serde_json::{Value, json};

use crate::support::serve;

const KILLS: usize = 50;
const GAMES_AT_ONCE: usize = 16;
/// Before each kill. Every game has a part in them.
const LEAST_MOVES: usize = 40;

/// Two players who go from room to room as fast as the server lets them.
struct Pair {
    dice: Rng,
    records: Vec<Record>,
    /// How many of the records are of finished games that were checked after a later restart.
    settled: usize,
    /// The request that was sent and not answered.
    in_flight: Option<Step>,
    unanswered_creates: usize,
}

/// What the server has acknowledged of one room.
#[derive(Clone)]
struct Record {
    room: Room,
    joined: bool,
    game: Game,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Create,
    Join,
    Move(Column),
}

samok_testkit::on_both_engines!(no_acknowledged_move_is_lost);

fn no_acknowledged_move_is_lost(database: &Database) {
    let mut dice = Rng::with_seed(6);
    let mut pairs: Vec<_> = (0..GAMES_AT_ONCE).map(|_| Pair::new(dice.fork())).collect();
    for _ in 0..KILLS {
        let server = serve(&database.url);
        let (moved, moves) = mpsc::channel();
        thread::scope(|scope| {
            for (index, pair) in pairs.iter_mut().enumerate() {
                let (client, moved) = (server.kept_alive(), moved.clone());
                scope.spawn(move || {
                    pair.recover(&client);
                    while let Ok(step) = pair.take_step(&client) {
                        if let Step::Move(_) = step {
                            moved.send(index).unwrap();
                        }
                    }
                });
            }
            await_load(&moves, dice.usize(LEAST_MOVES..2 * LEAST_MOVES));
            thread::sleep(Duration::from_micros(dice.u64(..5000)));
            server.kill();
        });
    }

    let server = serve(&database.url);
    for pair in &mut pairs {
        pair.settled = 0;
        pair.recover(&server);
    }
    server.stop(Signal::TERM);
    let known: usize = pairs.iter().map(|pair| pair.records.len()).sum();
    let doubtful: usize = pairs.iter().map(|pair| pair.unanswered_creates).sum();
    let stored = database.query("SELECT 'room' FROM samok_documents").len();
    assert!((known..=known + doubtful).contains(&stored), "{stored} rooms, {known} known");
}

/// Returns once that many moves are acknowledged, and one of every pair.
fn await_load(moves: &Receiver<usize>, least: usize) {
    let mut counts = [0; GAMES_AT_ONCE];
    let since = Instant::now();
    while counts.contains(&0) || counts.iter().sum::<usize>() < least {
        let pair = moves.recv_timeout(PATIENCE).ok().filter(|_| since.elapsed() < PATIENCE);
        counts[pair.unwrap_or_else(|| panic!("too few moves: {counts:?}"))] += 1;
    }
}

impl Pair {
    fn new(dice: Rng) -> Self {
        Self { dice, records: Vec::new(), settled: 0, in_flight: None, unanswered_creates: 0 }
    }

    fn take_step(&mut self, client: &Client) -> io::Result<Step> {
        let step = match self.records.last() {
            Some(record) if !record.joined => Step::Join,
            Some(Record { game, .. }) if !game.status().is_over() => {
                let columns: Vec<_> = game.position().legal_columns().collect();
                Step::Move(self.dice.choice(columns).unwrap())
            }
            _ => Step::Create,
        };
        self.send(client, step).map(|()| step)
    }

    fn send(&mut self, client: &Client, step: Step) -> io::Result<()> {
        self.in_flight = Some(step);
        let post = |path: &str, token: &str, body: Value| {
            client.try_ask(&format!("POST {path}"), &[&bearer(token)], body.to_string().as_bytes())
        };
        match (step, self.records.last_mut()) {
            (Step::Join, Some(record)) => {
                let Room { path, guest, .. } = &record.room;
                post(&format!("{path}/join"), "", json!({ "name": "guest", "token": guest }))?
                    .expect(200);
                *record = record.after(step);
            }
            (Step::Move(column), Some(record)) => {
                let (room, ply) = (&record.room, record.game.columns().len() + 1);
                let body = json!({ "ply": ply, "column": column.number() });
                let state =
                    post(&format!("{}/moves", room.path), room.mover(ply), body)?.expect(200);
                *record = record.after(step);
                assert_eq!(gist(&state), record.gist());
            }
            _ => {
                let created = post(ROOMS, "", json!({}))?.expect(201);
                let room = Room::new(text(&created["id"]), text(&created["token"]));
                self.records.push(Record { room, joined: false, game: Game::new() });
            }
        }
        self.in_flight = None;
        Ok(())
    }

    /// Compares the rooms with the records, and repeats the unanswered request as a page would.
    fn recover(&mut self, client: &Client) {
        match self.in_flight.take() {
            None => {}
            Some(Step::Create) => self.unanswered_creates += 1,
            Some(step) => {
                let record = self.records.last().unwrap();
                let found = gist(&client.state(&record.room));
                let allowed = [record.gist(), record.after(step).gist()];
                assert!(allowed.contains(&found), "{found} is not {} or {step:?} more", allowed[0]);
                self.send(client, step).unwrap();
            }
        }
        for record in &self.records[self.settled..] {
            assert_eq!(gist(&client.state(&record.room)), record.gist());
        }
        self.settled = self.records.len().saturating_sub(1);
    }
}

impl Record {
    fn after(&self, step: Step) -> Self {
        let mut after = Self { joined: true, ..self.clone() };
        if let Step::Move(column) = step {
            after.game.play(column).unwrap();
        }
        after
    }

    fn gist(&self) -> Value {
        let columns = self.game.columns();
        json!({
            "moves": columns.iter().map(|column| column.number().to_string()).collect::<String>(),
            "guest": self.joined.then_some("guest"),
            "version": 1 + usize::from(self.joined) + columns.len(),
            "wins": u8::from(self.game.status().winner().is_some()),
        })
    }
}

fn gist(state: &Value) -> Value {
    let wins = ["host", "guest"].iter().filter_map(|seat| state[seat]["wins"].as_u64());
    json!({
        "moves": state["moves"],
        "guest": state["guest"]["name"],
        "version": state["version"],
        "wins": wins.sum::<u64>(),
    })
}
