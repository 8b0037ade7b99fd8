//! Who is in a tournament: joining, being admitted, and being removed.

use std::sync::Arc;

use super::{Member, System, Tournament, TournamentRefusal as Refusal};
use crate::room::{Name, TokenHash};

/// Someone who has joined. They are known by their place among all who have, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub(super) token: TokenHash,
    name: Name,
    /// Of the name, which each new name is compared with.
    skeleton: String,
    /// Whether they play.
    pub admission: Admission,
    /// The host lets the next who joins under this name take their place.
    pub is_seat_offered: bool,
}

/// Whether an [`Entrant`] plays. Only those who do see anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// They came after the first round had started, and the host has yet to decide.
    Waiting,
    /// They are paired in each round.
    Admitted,
    /// The host has taken them out. Their games still count for their opponents.
    Removed,
}

impl Entrant {
    pub(super) fn new(token: TokenHash, name: Name, admission: Admission, offered: bool) -> Self {
        Self { token, skeleton: name.skeleton(), name, admission, is_seat_offered: offered }
    }

    /// Their nickname.
    pub fn name(&self) -> &Name {
        &self.name
    }
}

impl Tournament {
    /// The entrants who stand so.
    pub fn with_admission(&self, admission: Admission) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(move |&it| self.entrants[it].admission == admission)
    }

    /// Those who are paired.
    pub fn players(&self) -> impl Iterator<Item = usize> {
        self.with_admission(Admission::Admitted)
    }

    /// The most players that it takes.
    pub fn capacity(&self) -> usize {
        match self.rules.system {
            System::Swiss => Self::MAX_PLAYERS,
            System::RoundRobin if self.circle.is_empty() => Self::MAX_ROUNDS,
            System::RoundRobin => self.circle.len(),
        }
    }

    /// How many more can be admitted.
    pub fn vacancies(&self) -> usize {
        self.capacity().saturating_sub(self.players().count())
    }

    /// Refuses if nobody new can join now.
    pub fn check_door(&self) -> Result<(), Refusal> {
        if !self.is_open || self.is_finished() {
            Err(Refusal::DoorClosed)
        } else if self.vacancies() == 0 || self.entrants.len() == Self::MAX_ENTRANTS {
            Err(Refusal::Full)
        } else {
            Ok(())
        }
    }

    /// The entrants that `before` lacks or has otherwise.
    pub(super) fn entrants_changed_since(&self, before: &Self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&it| before.entrants.get(it) != Some(&self.entrants[it]))
    }

    pub(super) fn is_playing(&self, entrant: usize) -> bool {
        self.entrants[entrant].admission == Admission::Admitted
    }

    pub(super) fn entrant_mut(&mut self, entrant: usize) -> &mut Entrant {
        Arc::make_mut(&mut Arc::make_mut(&mut self.entrants)[entrant])
    }

    pub(super) fn join(&mut self, token: TokenHash, name: &Name) -> Result<(), Refusal> {
        match self.member(token) {
            Ok(Member::Player(_)) | Err(Refusal::NotAdmitted) => return Ok(()),
            Ok(Member::Host) => return Err(Refusal::NotPlayer),
            Err(Refusal::NoMember) => {}
            Err(refusal) => return Err(refusal),
        }
        let admission =
            if self.rounds.is_empty() { Admission::Admitted } else { Admission::Waiting };
        let newcomer = Entrant::new(token, name.clone(), admission, false);
        let offered = self.namesakes(&newcomer).find(|&it| self.entrants[it].is_seat_offered);
        if let Some(entrant) = offered.map(|it| self.entrant_mut(it)) {
            (entrant.token, entrant.is_seat_offered) = (token, false);
            return Ok(());
        }
        if self.namesakes(&newcomer).next().is_some() {
            return Err(Refusal::NameTaken);
        }
        self.check_door()?;
        Arc::make_mut(&mut self.entrants).push(Arc::new(newcomer));
        Ok(())
    }

    pub(super) fn rename(&mut self, player: usize, name: &Name) {
        let entrant = self.entrant_mut(player);
        (entrant.name, entrant.skeleton) = (name.clone(), name.skeleton());
    }

    pub(super) fn admit(&mut self, player: usize) -> Result<(), Refusal> {
        if self.is_playing(player) {
            return Ok(());
        }
        if self.vacancies() == 0 {
            return Err(Refusal::Full);
        }
        // Their own seat, or else an empty one, so that whoever was removed can have theirs back.
        let seat = [Some(player), None]
            .into_iter()
            .find_map(|wanted| self.circle.iter().position(|&seat| seat == wanted));
        let is_left = |seat: &Option<usize>| seat.is_some_and(|it| !self.is_playing(it));
        if let Some(seat) = seat.or_else(|| self.circle.iter().position(is_left)) {
            self.circle[seat] = Some(player);
        }
        self.entrant_mut(player).admission = Admission::Admitted;
        Ok(())
    }

    pub(super) fn remove(&mut self, player: usize) {
        let entrant = self.entrant_mut(player);
        (entrant.admission, entrant.is_seat_offered) = (Admission::Removed, false);
        self.forfeit_games(player);
    }

    pub(super) fn check_name(&self, player: usize) -> Result<(), Refusal> {
        let entrant = &self.entrants[player];
        let is_taken = self.namesakes(entrant).any(|other| other != player);
        (entrant.admission == Admission::Removed || !is_taken)
            .then_some(())
            .ok_or(Refusal::NameTaken)
    }

    fn namesakes(&self, entrant: &Entrant) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&place| {
            let other = &self.entrants[place];
            other.admission != Admission::Removed && other.skeleton == entrant.skeleton
        })
    }
}
