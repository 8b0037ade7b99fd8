//! The sentences of a review's tour. They name no cell: ✕ is the move that was played, and ✓ a
//! better one, as the board marks them.

use samok_coach::{BeatKind, Cause, Diagnosis, Finding, Remedy, Review, ReviewedMove, Way};
use samok_rules::{EndedBy, GameEnd, Line, Player};
use samok_solver::Outcome;

use super::Phrase;
use crate::Language;

/// Words one player's tour.
#[derive(Clone, Copy, Debug)]
pub struct Narrator {
    /// The language of the sentences.
    pub language: Language,
}

impl Narrator {
    fn about(self, player: Player, lines: &[Line]) -> Phrase {
        let phrase = Phrase::new(self.language).about(player).with("count", lines.len());
        lines.iter().take(1).fold(phrase, |phrase, line| phrase.direction(line.direction()))
    }

    /// How the game stood before a slip, what was wrong with it, and what to do instead.
    pub fn slip(self, review: &Review, judged: &ReviewedMove, diagnosis: &Diagnosis) -> String {
        let phrase = self.about(judged.player, &diagnosis.lines);
        let has_won = review.end.and_then(GameEnd::winner) == Some(judged.player);
        let standing = match judged.before {
            Outcome::Win if diagnosis.cause.is_missed() => None,
            Outcome::Win | Outcome::Draw if has_won => Some(phrase.say("tour-won-anyway")),
            Outcome::Win => Some(phrase.say("tour-was-winning")),
            Outcome::Draw => None,
            Outcome::Loss => Some(already_lost(review, judged, self.language)),
        };
        let is_soon = matches!(diagnosis.cause, Cause::Allowed(way) if !way.is_slow());
        let advice = match (diagnosis.cause, diagnosis.remedy) {
            (Cause::SpoiledThreat, _) => "spoiled-threat".to_owned(),
            (cause, Remedy::Wins(_)) if !cause.is_missed() => "wins-first".to_owned(),
            (_, Remedy::Cuts) if is_soon => "cuts-soon".to_owned(),
            (_, remedy) => remedy_name(remedy),
        };
        let (cause, advice) =
            (self.cause(judged, diagnosis), phrase.say(&format!("advice-{advice}")));
        format!("{}{cause} {advice}", standing.map(|it| it + " ").unwrap_or_default())
    }

    /// What was wrong with a slip.
    pub fn cause(self, judged: &ReviewedMove, diagnosis: &Diagnosis) -> String {
        let name: &str = diagnosis.cause.into();
        self.about(judged.player, &diagnosis.lines).say(&match diagnosis.cause {
            Cause::Allowed(Way::Lines) if diagnosis.lines.is_empty() => {
                format!(
                    "cause-unseen-{}",
                    if judged.before == Outcome::Loss { "sooner" } else { "win" }
                )
            }
            Cause::Missed(way) | Cause::Allowed(way) => format!("cause-{name}-{}", way_name(way)),
            Cause::SpoiledThreat | Cause::Unblocked | Cause::PlayedUnder => format!("cause-{name}"),
        })
    }

    /// What the better move does, once it is on the board.
    pub fn remedy(self, judged: &ReviewedMove, diagnosis: &Diagnosis) -> String {
        let phrase = self.about(judged.player, &diagnosis.remedy_lines);
        let result = phrase.say(&format!("keeps-{}", judged.before.name()));
        phrase.with("result", result).say(&format!("remedy-{}", remedy_name(diagnosis.remedy)))
    }

    /// The answer that punished a slip, tried against the better move.
    pub fn tried_again(self, player: Player) -> String {
        self.about(player, &[]).say("tour-tried-again")
    }

    /// The opponent's answer to a player's slip, when the win that follows is too long to show.
    pub fn long_win(self, player: Player) -> String {
        self.about(player, &[]).say("tour-long-win")
    }

    /// The opponent's answer to a move that let a win go.
    pub fn escape(self, judged: &ReviewedMove) -> String {
        self.about(judged.player, &[]).say(&format!("tour-escape-{}", judged.after.name()))
    }

    /// A beat of a playout. `player` is the winner, if there is one.
    pub fn beat(self, player: Player, kind: BeatKind, lines: &[Line]) -> String {
        let phrase = self.about(player, lines);
        phrase.say(&format!("beat-{}", <&str>::from(kind)))
    }

    /// For a player who gave up with this result to be had, and perhaps with a move to show.
    pub fn conceded(self, player: Player, by: EndedBy, outcome: Outcome, has_move: bool) -> String {
        let (phrase, outcome) = (self.about(player, &[]), outcome.name());
        let by = if by == EndedBy::Time { "time" } else { "resignation" };
        let ids = [
            &*format!("tour-{by}-{outcome}"),
            &format!("advice-{by}"),
            &format!("tour-go-on-{outcome}"),
        ];
        sentences(&phrase, &ids[..2 + usize::from(has_move)])
    }

    /// For a loser whose slips were all in the opening: how the winner won, and what to do about it.
    /// `left_centre` says so of the costliest slip, if there was any. A game that was broken off
    /// has no `ending`.
    pub fn outplayed(
        self,
        loser: Player,
        left_centre: Option<bool>,
        ending: Option<BeatKind>,
        lines: &[Line],
    ) -> String {
        let phrase = self.about(loser, lines);
        let plan = match ending {
            Some(BeatKind::MustPlayUnder) => "waited",
            Some(_) => "built",
            None => "begun",
        };
        let ids = [
            if left_centre.is_some() { "tour-only-opening" } else { "tour-no-slip" },
            &format!("tour-plan-{plan}"),
            if left_centre == Some(true) { "advice-centre" } else { "advice-plan" },
        ];
        sentences(&phrase, &ids)
    }

    /// For a player with no mistake but theory, and perhaps a move that was `praised`.
    pub fn sound(self, review: &Review, player: Player, praised: bool) -> String {
        let has_erred = review.moves.iter().any(|it| it.player == player && it.mistake.is_some());
        let then = match review.end.map(GameEnd::winner) {
            _ if praised => "tour-praised",
            Some(Some(winner)) if winner == player => "advice-stronger",
            Some(_) | None => "advice-keep-on",
        };
        let ids = [if has_erred { "tour-sound-after-opening" } else { "tour-sound" }, then];
        sentences(&self.about(player, &[]), &ids)
    }

    /// A slip in the opening, for no reason that can be seen.
    pub fn theory(self, judged: &ReviewedMove, is_more_central: bool) -> String {
        let id = if is_more_central { "tour-theory-centre" } else { "tour-theory" };
        self.about(judged.player, &[]).say(id)
    }

    /// The stone with which the winner began the line that won.
    pub fn begins(self, winner: Player, line: Line) -> String {
        self.about(winner, &[line]).say("tour-begins")
    }

    /// A move that blocked this line of the opponent's.
    pub fn blocked(self, player: Player, line: Line) -> String {
        self.about(player, &[line]).say("tour-blocked")
    }

    /// How the game ended, with its four if it has one, or else how it stands.
    pub fn ending(self, review: &Review, four: &[Line]) -> String {
        let mut findings = review.moves.iter().nth_back(1).into_iter().flat_map(|it| &it.findings);
        let is_unblocked = findings.any(|it| matches!(it, Finding::MissedBlock { .. }));
        let id = match review.end.map(GameEnd::by) {
            Some(EndedBy::Four) if is_unblocked => "unblocked",
            Some(EndedBy::Four) => "four",
            Some(EndedBy::FullBoard) => "full-board",
            Some(EndedBy::Resignation) => "resignation",
            Some(EndedBy::Time) => "time",
            Some(EndedBy::Decision) => "decision",
            None => "open",
        };
        let winner = review.end.and_then(GameEnd::winner).unwrap_or(Player::One);
        self.about(winner, four).say(&format!("tour-end-{id}"))
    }
}

/// That a move was made in a lost position, and since when.
pub(super) fn already_lost(review: &Review, judged: &ReviewedMove, language: Language) -> String {
    let phrase = Phrase::new(language);
    match (review.lost_by(judged), review.moves.first().map(|first| first.ply)) {
        (Some(by), _) if !by.is_theory() => phrase.with("since", by.ply).say("lost-since"),
        (Some(by), _) => phrase.with("since", by.ply).say("lost-in-theory"),
        (None, Some(1)) => phrase.about(judged.player).say("lost-from-first"),
        (None, _) => phrase.say("lost-from-start"),
    }
}

fn way_name(way: Way) -> &'static str {
    way.into()
}

fn remedy_name(remedy: Remedy) -> String {
    let name: &str = remedy.into();
    if let Remedy::Wins(way) = remedy { format!("{name}-{}", way_name(way)) } else { name.into() }
}

/// These messages, one after another.
fn sentences(phrase: &Phrase, ids: &[&str]) -> String {
    ids.iter().map(|id| phrase.say(id)).collect::<Vec<_>>().join(" ")
}
