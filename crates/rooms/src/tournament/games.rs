//! The games of a tournament, and what the host can do to them.

use std::sync::Arc;

use samok_rules::{Game, GameEnd, Player};

use super::{Tournament, TournamentRefusal as Refusal};
use crate::room::{Course, RoomId, TokenHash};

/// The games of one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Who meets whom, from the top.
    pub pairings: Vec<Arc<Pairing>>,
    /// Who sits out.
    pub byes: Vec<usize>,
}

/// Two players, and the one or two games that they play, one after the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Never empty.
    pub games: Vec<PairedGame>,
    /// The host has stopped its running game.
    pub is_paused: bool,
}

/// One game of a pairing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairedGame {
    /// Where it is played. The room is made when the game's turn comes.
    pub room: RoomId,
    /// Player 1 and Player 2.
    pub players: [usize; 2],
    /// Its moves, once it is over. Until then its room has them.
    pub game: Game,
    /// How it ended, if it has.
    pub end: Option<GameEnd>,
    /// Its end is a decision against the loser for being removed, or with no winner against both
    /// for being absent.
    pub(super) is_forfeit: bool,
    /// The room that it had before it was last replayed, by which a repeat is known.
    pub(super) replaces: Option<RoomId>,
}

/// The result that a host gives a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Verdict {
    Won(Player),
    Draw,
    /// A loss for both.
    BothAbsent,
}

impl Pairing {
    /// The game that is being played, unless all are over.
    pub fn running(&self) -> Option<&PairedGame> {
        self.games.iter().find(|game| game.end.is_none())
    }

    /// The two who meet. The first starts the first game.
    pub fn players(&self) -> [usize; 2] {
        self.games[0].players
    }

    /// How one of its games stands, if that has no result.
    pub(crate) fn course_of(&self, game: &PairedGame) -> Course {
        match self.running().is_some_and(|running| running.room == game.room) {
            true if self.is_paused => Course::Paused,
            true => Course::Running,
            false => Course::Postponed,
        }
    }
}

impl PairedGame {
    pub(super) fn new(room: RoomId, players: [usize; 2]) -> Self {
        Self { room, players, game: Game::new(), end: None, is_forfeit: false, replaces: None }
    }

    /// The side that a player has in it.
    pub fn side_of(&self, player: usize) -> Option<Player> {
        let mut sides = Player::ALL.into_iter().zip(self.players);
        sides.find(|&(_, it)| it == player).map(|(side, _)| side)
    }

    /// Its result, if it has ended.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(match self.end?.winner() {
            Some(winner) => Verdict::Won(winner),
            None if self.is_forfeit => Verdict::BothAbsent,
            None => Verdict::Draw,
        })
    }
}

/// Where a game is: its round, its pairing there, and its place in that, each from 0.
type Place = (usize, usize, usize);

impl Tournament {
    /// The pairings of the latest round.
    pub fn pairings(&self) -> &[Arc<Pairing>] {
        self.rounds.last().map_or(&[], |round| &round.pairings)
    }

    /// The games that are being played.
    pub fn running(&self) -> impl Iterator<Item = &PairedGame> {
        self.pairings().iter().filter_map(|pairing| pairing.running())
    }

    /// A player's pairing in the latest round.
    pub fn pairing_of(&self, player: usize) -> Option<&Arc<Pairing>> {
        self.pairings().iter().find(|pairing| pairing.players().contains(&player))
    }

    /// The game that a player is in.
    pub fn game_of(&self, player: usize) -> Option<&PairedGame> {
        self.pairing_of(player)?.running()
    }

    /// The tokens that hold the seats of a game's room, by side.
    pub(crate) fn tokens(&self, game: &PairedGame) -> [TokenHash; 2] {
        game.players.map(|player| self.entrants[player].token)
    }

    /// The pairings that `before` lacks or has otherwise, each with its round and its place there.
    pub(super) fn pairings_changed_since<'a>(
        &'a self,
        before: &'a Self,
    ) -> impl Iterator<Item = (usize, usize, &'a Pairing)> {
        let rounds = self.rounds.iter().enumerate();
        let changed = rounds.filter(|&(index, round)| before.rounds.get(index) != Some(round));
        changed.flat_map(move |(index, round)| {
            let old = before.rounds.get(index).map_or(&[][..], |round| &round.pairings);
            let pairings = round.pairings.iter().enumerate();
            let changed = pairings.filter(move |&(table, it)| old.get(table) != Some(it));
            changed.map(move |(table, pairing)| (index, table, &**pairing))
        })
    }

    /// Records a game that has ended in its room.
    pub(crate) fn file(&mut self, room: RoomId, played: Game, end: GameEnd) {
        if let Ok((round, table, number)) = self.find(|game| game.room == room) {
            let game = &mut self.pairing_mut(round, table).games[number];
            (game.game, game.end) = (played, Some(end));
        }
    }

    pub(super) fn settle(
        &mut self,
        room: RoomId,
        verdict: Verdict,
        is_correction: bool,
    ) -> Result<(), Refusal> {
        let is_running = self.running().any(|game| game.room == room);
        let (round, table, number) = self.find(|game| game.room == room)?;
        let game = &mut self.pairing_mut(round, table).games[number];
        match game.verdict() {
            Some(given) if given == verdict => return Ok(()),
            Some(_) if is_correction => {}
            None if is_running => {}
            Some(_) | None => return Err(Refusal::NotRunning),
        }
        let winner = match verdict {
            Verdict::Won(winner) => Some(winner),
            Verdict::Draw | Verdict::BothAbsent => None,
        };
        game.end = Some(GameEnd::Decision { winner });
        game.is_forfeit = verdict == Verdict::BothAbsent;
        Ok(())
    }

    pub(super) fn pause_round(&mut self, is_paused: bool) {
        for table in 0..self.pairings().len() {
            let pairing = self.pairing_mut(self.rounds.len() - 1, table);
            pairing.is_paused = is_paused && pairing.running().is_some();
        }
    }

    pub(super) fn pause_game(&mut self, room: RoomId, is_paused: bool) -> Result<(), Refusal> {
        let (round, table, _) = self.find(|game| game.room == room)?;
        let pairing = self.pairing_mut(round, table);
        pairing.running().filter(|game| game.room == room).ok_or(Refusal::NotRunning)?;
        pairing.is_paused = is_paused;
        Ok(())
    }

    /// Starts a game of the latest round again, in a new room.
    pub(super) fn replay(&mut self, room: RoomId, new: RoomId) -> Result<(), Refusal> {
        let (round, table, number) =
            self.find(|game| game.room == room || game.replaces == Some(room))?;
        let PairedGame { players, replaces, .. } = self.rounds[round].pairings[table].games[number];
        if replaces == Some(room) {
            return Ok(());
        }
        if round + 1 < self.rounds.len() || !players.into_iter().all(|it| self.is_playing(it)) {
            return Err(Refusal::NotReplayable);
        }
        let pairing = self.pairing_mut(round, table);
        pairing.is_paused &= pairing.running().is_some();
        pairing.games[number] =
            PairedGame { replaces: Some(room), ..PairedGame::new(new, players) };
        Ok(())
    }

    /// Lets a player lose the games that they still have in this round.
    pub(super) fn forfeit_games(&mut self, player: usize) {
        for game in self.own_games_mut(player).iter_mut().filter(|game| game.end.is_none()) {
            let winner = game.side_of(player).map(Player::opponent);
            (game.end, game.is_forfeit) = (Some(GameEnd::Decision { winner }), true);
        }
    }

    /// Lets the games go on that a player has lost in this round by being removed.
    pub(super) fn restore_games(&mut self, player: usize) {
        for game in self.own_games_mut(player).iter_mut().filter(|game| game.is_forfeit) {
            if game.verdict() == game.side_of(player).map(|side| Verdict::Won(side.opponent())) {
                (game.game, game.end, game.is_forfeit) = (Game::new(), None, false);
            }
        }
        let both = self.pairing_of(player).map(|pairing| pairing.players());
        if let Some(gone) = both.into_iter().flatten().find(|&it| !self.is_playing(it)) {
            self.forfeit_games(gone);
        }
    }

    fn own_games_mut(&mut self, player: usize) -> &mut [PairedGame] {
        match self.pairings().iter().position(|pairing| pairing.players().contains(&player)) {
            Some(table) => &mut self.pairing_mut(self.rounds.len() - 1, table).games,
            None => &mut [],
        }
    }

    fn pairing_mut(&mut self, round: usize, table: usize) -> &mut Pairing {
        Arc::make_mut(&mut Arc::make_mut(&mut self.rounds[round]).pairings[table])
    }

    /// Looks in the latest round first, where nearly every change is.
    fn find(&self, is_wanted: impl Fn(&PairedGame) -> bool) -> Result<Place, Refusal> {
        let in_round = |(index, round): (usize, &Arc<Round>)| {
            let mut tables = round.pairings.iter().enumerate();
            tables
                .find_map(|(table, it)| Some((index, table, it.games.iter().position(&is_wanted)?)))
        };
        self.rounds.iter().enumerate().rev().find_map(in_round).ok_or(Refusal::Unknown)
    }
}
