//! The store's calls for tournaments. Each changes a tournament and its rooms in one transaction.

use std::collections::HashMap;
use std::sync::Arc;

use samok_rules::GameEnd;

use super::draft::{Draft, Halt};
use super::{ChangeError, Store, StoreError, rooms};
use crate::room::{Code, Room, RoomId, Token, TokenHash};
use crate::tournament::{Command, Rules, Tournament, TournamentRefusal};

type Changed = Result<Arc<Tournament>, ChangeError>;

impl Store {
    /// Makes a tournament, and returns it with the host's token.
    pub async fn create_tournament(
        &self,
        rules: Rules,
    ) -> Result<(Arc<Tournament>, Token), StoreError> {
        let token = Token::random();
        let made = self.insert(|| Tournament::new(Code::random(), token.hash(), rules.clone()));
        Ok((made.await?, token))
    }

    /// The tournament as it is stored now.
    pub async fn tournament(&self, code: Code) -> Result<Option<Arc<Tournament>>, StoreError> {
        self.read(code.to_string()).await
    }

    /// Carries out a command, and returns once it is durable.
    pub async fn command(&self, code: Code, token: &Token, command: Command) -> Changed {
        let token = token.hash();
        let decide = move |draft: &mut Draft| change(draft, code, |it| it.obey(token, &command));
        self.transact(code.to_string(), decide).await?
    }

    /// Starts round `number`, from 1, unless it has started. All of its rooms are stored with it.
    pub async fn start_round(&self, code: Code, token: &Token, number: usize) -> Changed {
        let token = token.hash();
        let check =
            move |it: &Tournament| it.check_host(token).and_then(|()| it.awaits_round(number));
        let stands = self.tournament(code).await?.ok_or(ChangeError::NoTournament)?;
        if !check(&stands)? {
            return Ok(stands);
        }
        // A large field is paired beforehand, so that no move waits for it.
        let (version, mut paired) = (stands.version(), Arc::unwrap_or_clone(stands));
        let pairing = tokio::task::spawn_blocking(move || {
            paired.start_round();
            paired
        });
        let paired = pairing.await.map_err(|error| StoreError::Unavailable(error.to_string()))?;
        let start = move |it: &mut Tournament| {
            match check(it)? {
                true if it.version() == version => it.clone_from(&paired),
                true => it.start_round(),
                false => {}
            }
            Ok(())
        };
        self.transact(code.to_string(), move |draft| change(draft, code, &start)).await?
    }

    /// Removes a tournament and its rooms, for its host.
    pub async fn delete_tournament(&self, code: Code, token: &Token) -> Result<(), ChangeError> {
        let token = token.hash();
        let decide = move |draft: &mut Draft| {
            let found = draft.get::<Tournament>(code.as_str())?.ok_or(ChangeError::NoTournament);
            let allowed = found.and_then(|it| Ok(it.check_host(token)?));
            Ok(allowed.inspect(|()| draft.remove(code.as_str())))
        };
        self.transact(code.to_string(), decide).await?
    }
}

/// Takes the game that has just ended in a room into its tournament.
pub(super) fn file(draft: &mut Draft, code: Code, room: &Room, end: GameEnd) -> Result<(), Halt> {
    let Some(before) = draft.get::<Tournament>(code.as_str())? else { return Ok(()) };
    let mut after = Tournament::clone(&before);
    after.file(room.id(), room.game().clone(), end);
    let mut were_running = seats(&before);
    were_running.remove(&room.id());
    store(draft, &before, after, were_running).map(drop)
}

fn change(
    draft: &mut Draft,
    code: Code,
    act: impl FnOnce(&mut Tournament) -> Result<(), TournamentRefusal>,
) -> Result<Changed, Halt> {
    let Some(before) = draft.get::<Tournament>(code.as_str())? else {
        return Ok(Err(ChangeError::NoTournament));
    };
    let mut after = Tournament::clone(&before);
    match act(&mut after) {
        Ok(()) => store(draft, &before, after, seats(&before)).map(Ok),
        Err(refusal) => Ok(Err(refusal.into())),
    }
}

/// The tokens in each room whose game is running.
fn seats(tournament: &Tournament) -> HashMap<RoomId, [TokenHash; 2]> {
    tournament.running().map(|game| (game.room, tournament.tokens(game))).collect()
}

/// Stores a tournament that may have changed, and makes, reseats and ends rooms to match.
fn store(
    draft: &mut Draft,
    before: &Arc<Tournament>,
    mut after: Tournament,
    mut were_running: HashMap<RoomId, [TokenHash; 2]>,
) -> Result<Arc<Tournament>, Halt> {
    if !after.raise_version(before) {
        return Ok(Arc::clone(before));
    }
    for (id, tokens) in seats(&after) {
        match were_running.remove(&id) {
            None => draft.put(Arc::new(
                Room::paired(id, after.code(), tokens).with_clock(after.rules().clock),
            )),
            Some(old) if old == tokens => {}
            Some(_) => {
                if let Some(mut room) = draft.get::<Room>(id.as_str())?.map(Arc::unwrap_or_clone) {
                    room.reseat(tokens);
                    draft.put(Arc::new(room));
                }
            }
        }
    }
    for id in were_running.into_keys() {
        let end = after.games().find(|game| game.room == id).and_then(|game| game.end);
        // The host must be able to settle even a game whose room is damaged.
        let room = draft.get::<Room>(id.as_str()).or_else(Halt::unless_damaged)?;
        if let Some((mut room, end)) = room.map(Arc::unwrap_or_clone).zip(end)
            && room.call_off(end, rooms::time_in(draft, &room)?)
        {
            after.file(id, room.game().clone(), end);
            draft.put(Arc::new(room));
        }
    }
    let after = Arc::new(after);
    draft.put(after.clone());
    Ok(after)
}
