//! A report as text for people.

use samok_notation::EMPTY_BOARD;
use samok_text::{Language, Value};

use crate::referee::MOST_STRIKES;
use crate::report::{Forfeit, Report, Results, SlipCount, StageMoves, TestResults, WorstGame};
use crate::schedule::Stage;
use crate::share::percent;

const MOST_MISTAKES: usize = 5;

impl Report {
    /// The report in sentences. They may quote the agent, so escape them for a terminal.
    pub fn lines(&self, language: Language) -> Vec<String> {
        let words = Words(language);
        let total = [
            ("games", self.total.games.into()),
            ("distinct", self.distinct.into()),
            ("seed", self.seed.to_string().into()),
            ("results", words.results(&self.total)),
        ];
        let mut lines = vec![words.say("total", &total)];
        let row = |id, number: u8, results| {
            words.say(id, &[("number", number.into()), ("results", words.results(results))])
        };
        let levels = self.levels.iter().filter(|_| self.levels.len() > 1);
        let levels = levels.map(|it| row("level", it.level, &it.results));
        let sides = self.sides.iter().map(|it| row("side", it.player.number(), &it.results));
        lines.extend(levels.chain(sides).map(|line| format!("  {line}")));

        let mut section = |heading: String, rows: Vec<String>| {
            if !rows.is_empty() {
                lines.extend([String::new(), heading]);
                lines.extend(rows.iter().map(|row| format!("  {row}")));
            }
        };
        section(words.say("forfeits", &[]), words.forfeits(self));
        let stages = Stage::ALL.into_iter().zip(&self.stages);
        let all =
            words.test(&self.test).map(|it| words.say("all-stages", &[("shares", it.into())]));
        section(
            words.say("kept", &[("kept", percent(self.kept).into())]),
            stages.filter_map(|(stage, moves)| words.stage(stage, moves)).chain(all).collect(),
        );
        let mistakes = self.mistakes.iter().take(MOST_MISTAKES);
        section(words.say("mistakes", &[]), mistakes.flat_map(|it| words.mistake(it)).collect());
        section(words.say("worst", &[]), self.worst.iter().flat_map(|it| words.game(it)).collect());
        lines
    }
}

#[derive(Clone, Copy)]
struct Words(Language);

impl Words {
    fn say(self, id: &str, arguments: &[(&str, Value)]) -> String {
        self.0.format(&format!("match-{id}"), arguments)
    }

    fn share(self, share: f64, [low, high]: [f64; 2]) -> Value {
        let ends = [("share", share), ("low", low), ("high", high)];
        self.say("share", &ends.map(|(name, share)| (name, percent(share).into()))).into()
    }

    fn results(self, results: &Results) -> Value {
        let arguments = [
            ("wins", results.wins.into()),
            ("draws", results.draws.into()),
            ("losses", results.losses.into()),
            ("score", self.share(results.score, results.interval)),
        ];
        self.say("results", &arguments).into()
    }

    fn test(self, test: &TestResults) -> Option<String> {
        let solved = self.share(test.solved?, test.interval?);
        Some(self.say("in-tests", &[("solved", solved), ("count", test.positions.into())]))
    }

    fn stage(self, stage: Stage, moves: &StageMoves) -> Option<String> {
        let in_games = moves.kept.map(|kept| {
            self.say("in-games", &[("kept", percent(kept).into()), ("count", moves.moves.into())])
        });
        let shares: Vec<_> = in_games.into_iter().chain(self.test(&moves.test)).collect();
        let (least, most) = stage.stones().into_inner();
        let arguments = [
            ("stage", stage.name().into()),
            ("least", least.into()),
            ("most", most.into()),
            ("shares", shares.join("; ").into()),
        ];
        (!shares.is_empty()).then(|| self.say("stage", &arguments))
    }

    fn mistake(self, mistake: &SlipCount) -> [String; 2] {
        let arguments = [
            ("text", mistake.text.as_str().into()),
            ("count", mistake.count.into()),
            ("column", mistake.column.into()),
            ("better", mistake.better[0].into()),
        ];
        [self.say("mistake", &arguments), format!("  {}", mistake.link)]
    }

    fn game(self, game: &WorstGame) -> [String; 2] {
        let arguments = [
            ("result", game.result.name().into()),
            ("player", game.player.number().into()),
            ("level", game.level.into()),
        ];
        [self.say("game", &arguments), format!("  {}", game.link)]
    }

    /// The first forfeit of each cause, with the count of that cause.
    fn forfeits(self, report: &Report) -> Vec<String> {
        let mut causes: Vec<(&Forfeit, usize)> = Vec::new();
        for forfeit in &report.forfeits {
            match causes.iter_mut().find(|(first, _)| first.cause == forfeit.cause) {
                Some((_, count)) => *count += 1,
                None => causes.push((forfeit, 1)),
            }
        }
        let row = |(first, count): (&Forfeit, usize)| {
            let moves = if first.moves.is_empty() { EMPTY_BOARD } else { &first.moves };
            let arguments =
                [("cause", first.cause.into()), ("count", count.into()), ("moves", moves.into())];
            [self.say("forfeit", &arguments), format!("  {}", first.text)]
        };
        let unasked = [("strikes", MOST_STRIKES.into()), ("count", report.unasked.into())];
        let unasked = (report.unasked > 0).then(|| self.say("unasked", &unasked));
        causes.into_iter().flat_map(row).chain(unasked).collect()
    }
}
