//! Tournaments, and the rooms that are stored together with them.

mod admission;
mod erasure;
mod formats;
mod hosts;
mod parts;
mod random;
mod rounds;
mod rulings;
mod standings;

use std::sync::Arc;

use samok_rooms::tournament::{Amendment, Command, PairedGame, Rules, System, Tournament, Verdict};
use samok_rooms::{ChangeError, Code, Name, Room, Store, Token};
use samok_rules::Player;

use super::support::play;

/// A stored tournament, with the tokens of its members.
struct Hosted {
    store: Store,
    code: Code,
    host: Token,
    pupils: Vec<Token>,
}

fn join(name: &str) -> Command {
    Command::Join { name: Name::parse(name).unwrap().unwrap() }
}

fn amend(player: usize, is_removed: Option<bool>, is_seat_offered: Option<bool>) -> Command {
    let is_admitted = is_removed.map(|is_removed| !is_removed);
    Command::Amend {
        player,
        change: Amendment { is_admitted, is_seat_offered, ..Amendment::default() },
    }
}

impl Hosted {
    async fn of(store: &Store, size: usize, change: impl FnOnce(&mut Rules)) -> Self {
        let mut rules = Rules {
            title: None,
            system: System::Swiss,
            rounds: 3,
            has_return_games: true,
            clock: None,
        };
        change(&mut rules);
        let (tournament, host) = store.create_tournament(rules).await.unwrap();
        let mut hosted =
            Self { store: store.clone(), code: tournament.code(), host, pupils: vec![] };
        for number in 0..size {
            hosted.enrol(&format!("pupil {number}")).await.unwrap();
        }
        hosted
    }

    async fn enrol(&mut self, name: &str) -> Result<(), ChangeError> {
        let token = Token::random();
        self.store.command(self.code, &token, join(name)).await?;
        self.pupils.push(token);
        Ok(())
    }

    async fn now(&self) -> Arc<Tournament> {
        self.store.tournament(self.code).await.unwrap().unwrap()
    }

    async fn order(&self, command: Command) -> Result<Arc<Tournament>, ChangeError> {
        self.store.command(self.code, &self.host, command).await
    }

    /// Starts a round, and gives its first games.
    async fn start(&self, round: usize) -> Vec<PairedGame> {
        let started = self.store.start_round(self.code, &self.host, round).await.unwrap();
        started.running().cloned().collect()
    }

    async fn play(&self, store: &Store, game: &PairedGame, moves: &str) {
        for (index, digit) in moves.bytes().enumerate() {
            let token = &self.pupils[game.players[index % 2]];
            store.apply(game.room, token, play(index + 1, digit - b'0')).await.unwrap();
        }
    }

    /// Settles every game of the round: `wins` says whether the first beats the second.
    async fn settle_all(&self, wins: impl Fn([usize; 2]) -> Option<bool>) {
        while let Some(game) = self.now().await.running().next().cloned() {
            let won = |first| Verdict::Won(if first { Player::One } else { Player::Two });
            let verdict = wins(game.players).map_or(Verdict::Draw, won);
            self.order(Command::Settle { room: game.room, verdict, is_correction: false })
                .await
                .unwrap();
        }
    }

    async fn room(&self, game: &PairedGame) -> Room {
        self.store.get(game.room).await.unwrap().unwrap()
    }

    async fn half_points(&self, player: usize) -> u32 {
        self.now().await.standings().iter().find(|it| it.player == player).unwrap().half_points()
    }
}

async fn in_memory() -> Store {
    Store::open("sqlite::memory:").await.unwrap()
}

fn round_robin(rules: &mut Rules) {
    (rules.system, rules.has_return_games) = (System::RoundRobin, false);
}
