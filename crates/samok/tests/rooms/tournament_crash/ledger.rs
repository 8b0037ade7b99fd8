//! Plays one tournament, records what the servers acknowledge, and checks that they keep it.
//!
//! Only an unanswered request is repeated, so a repeat cannot bring back what was lost.

use fastrand::Rng;
use samok_testkit::at_once;
use serde_json::{Value, json};

use super::killer::{Kind, Target};
use crate::support::{Call, Fleet, Table, Tournament};

/// An odd number, so that each round has a bye.
const PUPILS: usize = 5;
const ROUNDS: usize = 2;
/// Player 1 makes four with the last of these.
const MOVES: &str = "4455667";

pub(super) struct Ledger {
    tournament: Tournament,
    /// In the order of the host's list.
    games: Vec<Played>,
    points: [f64; PUPILS],
}

struct Played {
    table: Table,
    moves: &'static str,
    ended_by: &'static str,
    /// The side, from 0.
    winner: Option<usize>,
}

pub(super) fn play(target: &Target, dice: &mut Rng) -> Ledger {
    // The clock never runs out, but its count is written between the moves.
    let rules = json!({ "rounds": ROUNDS, "games": 2, "clock": { "initial": 3600 } });
    let tournament = Tournament::create(target.fleet, rules, PUPILS);
    at_once(0..PUPILS, |pupil| target.send(Kind::Join, pupil, &tournament.join(pupil)).expect(201));
    let mut ledger = Ledger { tournament, games: Vec::new(), points: [0.0; PUPILS] };
    ledger.check(target.fleet, dice.usize(..2));
    for round in 1..=ROUNDS {
        let pairings = ledger.start(target, round);
        let played =
            at_once(pairings.into_iter().map(|it| (it, dice.fork())), |(pairing, mut dice)| {
                let games = pairing.into_iter().map(|table| ledger.play(target, table, &mut dice));
                games.collect::<Vec<_>>()
            });
        played.into_iter().flatten().for_each(|game| ledger.score(game));
        // A repeat that comes late must not start the next round, or this one anew.
        target.fleet.ask(round, &ledger.tournament.start_round(round)).expect(200);
        ledger.check(target.fleet, dice.usize(..2));
    }
    ledger
}

impl Ledger {
    /// Sends the start twice at once, to both servers if there are two.
    fn start(&mut self, target: &Target, round: usize) -> Vec<Vec<Table>> {
        let call = self.tournament.start_round(round);
        let states = at_once(0..2, |server| target.send(Kind::Round, server, &call).expect(200));
        let pairings = Table::on_wall(&states[0]);
        assert_eq!(Table::on_wall(&states[1]), pairings, "the round was paired twice");
        for state in &states {
            assert_eq!([&state["round"], &state["running"]], [round, PUPILS / 2]);
        }
        let is_paired = |pupil: &usize| pairings.iter().any(|it| it[0].pupils.contains(pupil));
        let byes: Vec<_> = (0..PUPILS).filter(|pupil| !is_paired(pupil)).collect();
        assert_eq!(byes.len(), 1, "{pairings:?}");
        self.points[byes[0]] += 2.0;
        pairings
    }

    fn play(&self, target: &Target, table: Table, dice: &mut Rng) -> Played {
        let (tournament, fleet) = (&self.tournament, target.fleet);
        let mut server = dice.usize(..2)..;
        let mut server = || server.next().unwrap();
        let me = format!("{}/me", tournament.path);
        for pupil in table.pupils {
            assert_eq!(
                fleet.get(server(), &me, Some(&tournament.pupils[pupil]))["room"],
                table.room
            );
        }
        assert_eq!(fleet.get(server(), &table.path(), None)["version"], 1);

        let moves = &MOVES[..dice.choice([0, 2, 3, MOVES.len()]).unwrap()];
        for ply in 1..=moves.len() {
            let kind = if ply == MOVES.len() { Kind::Result } else { Kind::Move };
            let state =
                target.send(kind, server(), &tournament.play(&table, &moves[..ply])).expect(200);
            assert_eq!(json!([state["moves"], state["version"]]), json!([moves[..ply], 1 + ply]));
        }
        let (ended_by, winner) = if moves == MOVES {
            ("four", Some(0))
        } else if dice.bool() {
            let loser = dice.usize(..2);
            let token = &tournament.pupils[table.pupils[loser]];
            let call = Call::post(format!("{}/resign", table.path()), Some(token), json!({}));
            target.send(Kind::Result, server(), &call).expect(200);
            ("resignation", Some(1 - loser))
        } else {
            let path = format!("{}/games/{}", tournament.path, table.room);
            let call = Call::post(path, Some(&tournament.host), json!({ "result": "draw" }));
            target.send(Kind::Result, server(), &Call { method: "PUT", ..call }).expect(200);
            ("decision", None)
        };
        Played { table, moves, ended_by, winner }
    }

    fn score(&mut self, game: Played) {
        for (side, pupil) in game.table.pupils.into_iter().enumerate() {
            self.points[pupil] += game.winner.map_or(0.5, |winner| f64::from(winner == side));
        }
        self.games.push(game);
    }

    /// The tournament has these players, pairings, results and points, and no others.
    pub(super) fn check(&self, fleet: &Fleet, server: usize) {
        let found =
            |it: &Value| (Table::of(it), json!([it["moves"], it["ended_by"], it["winner"]]));
        let known = |it: &Played| {
            (it.table.clone(), json!([it.moves, it.ended_by, it.winner.map(|side| side + 1)]))
        };
        assert_eq!(
            self.tournament.games(fleet, server).iter().map(found).collect::<Vec<_>>(),
            self.games.iter().map(known).collect::<Vec<_>>()
        );
        assert_eq!(self.tournament.points(fleet, server), self.points);
    }

    /// Each room tells of its game as the tournament does.
    pub(super) fn check_rooms(&self, fleet: &Fleet, server: usize) {
        for Played { table, moves, ended_by, winner } in &self.games {
            let room = fleet.get(server, &table.path(), None);
            let status = winner.map_or("draw".into(), |side| format!("won-{}", side + 1));
            assert_eq!(
                json!([room["moves"], room["ended_by"], room["status"]]),
                json!([moves, ended_by, status])
            );
        }
    }

    pub(super) fn rooms(&self) -> impl Iterator<Item = &str> {
        self.games.iter().map(|game| &*game.table.room)
    }
}
