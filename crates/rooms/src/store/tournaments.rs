//! The store's calls for tournaments. Each changes a tournament and its rooms in one transaction.

use std::sync::Arc;

use samok_rules::GameEnd;

use super::draft::{Draft, Halt};
use super::{ChangeError, Store, StoreError, rooms};
use crate::room::{Code, Room, RoomId, Token};
use crate::tournament::{Command, Pairing, Rules, Tournament, TournamentRefusal, UnixTime};

type Changed = Result<Arc<Tournament>, ChangeError>;

/// How often a round is paired anew because someone came or went meanwhile.
const PAIRING_ATTEMPTS: usize = 8;

impl Store {
    /// Makes a tournament, and returns it with the host's token.
    pub async fn create_tournament(
        &self,
        rules: Rules,
    ) -> Result<(Arc<Tournament>, Token), StoreError> {
        let (token, now) = (Token::random(), UnixTime::now());
        let made =
            self.insert(|| Tournament::new(Code::random(), token.hash(), rules.clone(), now));
        Ok((made.await?, token))
    }

    /// The tournament as it is stored now.
    pub async fn tournament(&self, code: Code) -> Result<Option<Arc<Tournament>>, StoreError> {
        self.read(code.to_string()).await
    }

    /// The rooms of a tournament's running games. A damaged one is left out, so that the host still
    /// sees the others and can settle it.
    pub async fn boards(&self, tournament: &Tournament) -> Result<Vec<Arc<Room>>, StoreError> {
        let ids: Vec<RoomId> = tournament.running().map(|game| game.room).collect();
        let Some(first) = ids.first().map(RoomId::to_string) else { return Ok(Vec::new()) };
        let read = move |draft: &mut Draft| {
            draft.require(ids.iter().map(RoomId::as_str))?;
            ids.iter().filter_map(|&id| sound_room(draft, id).transpose()).collect()
        };
        self.look(first, read).await
    }

    /// Carries out a command, and returns once it is durable.
    pub async fn command(&self, code: Code, token: &Token, command: Command) -> Changed {
        // A job runs again once the rows that it asked for are read, and must ask for the same.
        let (token, unused) = (token.hash(), RoomId::random());
        self.change(code, move |it| it.obey(token, &command, UnixTime::now(), unused)).await
    }

    /// Starts round `number`, from 1, unless it has started. All of its rooms are stored with it.
    pub async fn start_round(&self, code: Code, token: &Token, number: usize) -> Changed {
        let token = token.hash();
        let check =
            move |it: &Tournament| it.check_host(token).and_then(|()| it.awaits_round(number));
        let mut stands = self.tournament(code).await?.ok_or(ChangeError::NoTournament)?;
        for _ in 0..PAIRING_ATTEMPTS {
            if !check(&stands)? {
                return Ok(stands);
            }
            // It is paired beforehand, so that no move waits for it.
            let field = stands.field();
            let pairing = tokio::task::spawn_blocking(move || (field.pair(), field)).await;
            let (round, field) =
                pairing.map_err(|error| StoreError::Unavailable(error.to_string()))?;
            let start = move |it: &mut Tournament| {
                if check(it)? && it.field() == field {
                    it.start_round(&round);
                }
                Ok(())
            };
            stands = self.change(code, start).await?;
        }
        if check(&stands)? { Err(StoreError::too_slow().into()) } else { Ok(stands) }
    }

    /// For an operator: the secret of a link whose user becomes the tournament's only host.
    pub async fn recover_tournament(&self, code: Code) -> Result<Token, ChangeError> {
        let secret = Token::random();
        let hash = secret.hash();
        let offer = move |it: &mut Tournament| {
            it.offer_recovery(hash, UnixTime::now());
            Ok(())
        };
        self.change(code, offer).await.map(|_| secret)
    }

    /// Erases a tournament and its rooms, for its first host.
    pub async fn delete_tournament(&self, code: Code, token: &Token) -> Result<(), ChangeError> {
        let token = token.hash();
        let decide = move |draft: &mut Draft| {
            let found = draft.get::<Tournament>(code.as_str())?.ok_or(ChangeError::NoTournament);
            let allowed = found.and_then(|it| Ok(it.check_first_host(token).map(|()| it)?));
            Ok(allowed.map(|tournament| draft.remove(&*tournament)))
        };
        self.transact(code.to_string(), decide).await??;
        Ok(self.purge(code.to_string()).await?)
    }

    async fn change(
        &self,
        code: Code,
        act: impl Fn(&mut Tournament) -> Result<(), TournamentRefusal> + Send + 'static,
    ) -> Changed {
        let decide = move |draft: &mut Draft| {
            let Some(before) = draft.get::<Tournament>(code.as_str())? else {
                return Ok(Err(ChangeError::NoTournament));
            };
            let mut after = Tournament::clone(&before);
            match act(&mut after) {
                Ok(()) => store(draft, before, after, None).map(Ok),
                Err(refusal) => Ok(Err(refusal.into())),
            }
        };
        self.transact(code.to_string(), decide).await?
    }
}

/// Takes the game that has just ended in a room into its tournament.
pub(super) fn file(draft: &mut Draft, code: Code, room: &Room, end: GameEnd) -> Result<(), Halt> {
    let Some(before) = draft.get::<Tournament>(code.as_str())? else { return Ok(()) };
    let mut after = Tournament::clone(&before);
    after.file(room.id(), room.game().clone(), end);
    store(draft, before, after, Some(room.id())).map(drop)
}

/// Stores a tournament that may have changed, and brings its rooms into step, but for one that the
/// caller has `filed`.
fn store(
    draft: &mut Draft,
    before: Arc<Tournament>,
    mut after: Tournament,
    filed: Option<RoomId>,
) -> Result<Arc<Tournament>, Halt> {
    if !after.raise_version(&before, UnixTime::now()) {
        return Ok(before);
    }
    if after.rounds().len() > before.rounds().len() {
        after.pairings().iter().for_each(|pairing| open_room(draft, &after, pairing));
    } else {
        let mut rooms = unsettled_rooms(&before, &after);
        rooms.retain(|&(id, _)| Some(id) != filed);
        draft.require(rooms.iter().map(|(id, _)| id.as_str()))?;
        for (id, pairing) in rooms {
            follow_pairing(draft, &mut after, &pairing, id)?;
        }
    }
    draft.put_parts(after.parts_changed_since(&before));
    let after = Arc::new(after);
    draft.put(after.clone());
    Ok(after)
}

/// In each pairing that has changed or has other tokens, the rooms whose games had or have no result.
fn unsettled_rooms(before: &Tournament, after: &Tournament) -> Vec<(RoomId, Arc<Pairing>)> {
    let mut rooms = Vec::new();
    for (old, new) in before.pairings().iter().zip(after.pairings()) {
        if old != new || before.tokens(&old.games[0]) != after.tokens(&new.games[0]) {
            for game in old.games.iter().chain(&new.games).filter(|game| game.end.is_none()) {
                rooms.push((game.room, Arc::clone(new)));
            }
        }
    }
    rooms.sort_unstable_by_key(|&(id, _)| id);
    rooms.dedup_by_key(|&mut (id, _)| id);
    rooms
}

/// Makes, steers or ends one of a pairing's rooms.
fn follow_pairing(
    draft: &mut Draft,
    tournament: &mut Tournament,
    pairing: &Pairing,
    id: RoomId,
) -> Result<(), Halt> {
    if draft.is_free(id.as_str()) && pairing.running().is_some_and(|game| game.room == id) {
        open_room(draft, tournament, pairing);
    }
    let Some(before) = sound_room(draft, id)? else { return Ok(()) };
    let (mut room, now) = (Room::clone(&before), rooms::time_in(draft, &before)?);
    match pairing.games.iter().find(|game| game.room == id).map(|game| (game, game.end)) {
        Some((game, None)) => room.steer(tournament.tokens(game), pairing.course_of(game), now),
        Some((_, Some(end))) => {
            room.call_off(end, now);
            tournament.file(id, room.game().clone(), end);
        }
        // Its game is being replayed elsewhere.
        None => drop(room.call_off(GameEnd::Decision { winner: None }, now)),
    }
    if room.version() != before.version() {
        draft.put(Arc::new(room));
    }
    Ok(())
}

/// Makes the room of a pairing's running game.
fn open_room(draft: &mut Draft, tournament: &Tournament, pairing: &Pairing) {
    if let Some(game) = pairing.running() {
        let room =
            Room::paired(game.room, tournament.code(), tournament.tokens(game), pairing.is_paused);
        draft.put(Arc::new(room.with_clock(tournament.rules().clock)));
    }
}

fn sound_room(draft: &mut Draft, id: RoomId) -> Result<Option<Arc<Room>>, Halt> {
    draft.get(id.as_str()).or_else(Halt::unless_damaged)
}
