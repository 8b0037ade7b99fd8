//! Matches against agents whose worth is known.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::LazyLock;
use std::time::Duration;

use samok_arena::{Fault, Limits, NoScore, Report, Schedule, Style, play};
use samok_bots::Level;
use samok_rules::{Column, Game};
use samok_solver::{Book, Config, Outcome, Solver};
use samok_text::Language;

static SOLVER: LazyLock<Solver> =
    LazyLock::new(|| Solver::new(Config::new().book(Book::embedded())).unwrap());
const STYLE: Style =
    Style { language: Language::English, site: "https://samok.example/", first_column: 1 };

fn schedule(levels: &[u8], games: usize, positions: usize) -> Schedule {
    let levels = levels.iter().map(|&level| Level::from_number(level).unwrap()).collect();
    Schedule { levels, games, positions, seed: 1 }
}

fn no_score(
    schedule: &Schedule,
    agent: impl Fn(&Game) -> Result<Column, Fault>,
) -> Option<NoScore> {
    let Ok(record) = play(schedule, &SOLVER, |game| Ok::<_, Infallible>(agent(game)), || Ok(()));
    record.err()
}

/// The report, and the questions that it is made from.
fn measure(
    schedule: &Schedule,
    agent: impl Fn(&Game) -> Result<Column, Fault>,
) -> (Report, Vec<Game>) {
    let mut asked = Vec::new();
    let logged = |game: &Game| {
        asked.push(game.clone());
        Ok::<_, Infallible>(agent(game))
    };
    let Ok(record) = play(schedule, &SOLVER, logged, || Ok(()));
    let record = record.unwrap();
    let report = Report::new(&record, STYLE);
    asked.truncate(report.stages.iter().map(|stage| stage.moves + stage.test.positions).sum());
    for &language in Language::ALL {
        assert!(!Report::new(&record, Style { language, ..STYLE }).lines(language).is_empty());
    }
    (report, asked)
}

fn perfect(game: &Game) -> Result<Column, Fault> {
    Ok(SOLVER.columns(game.position()).best().next().unwrap())
}

fn leftmost(game: &Game) -> Result<Column, Fault> {
    Ok(game.position().legal_columns().next().unwrap())
}

fn keeps(game: &Game, column: Column) -> bool {
    let position = game.position();
    -SOLVER.outcome(position.after(column).unwrap()) == SOLVER.outcome(position)
}

#[test]
fn a_perfect_agent_never_loses_and_draws_every_game_with_level_7() {
    let (report, _) = measure(&schedule(&[7, 1, 7], 4, 9), perfect);
    assert_eq!((report.total.games, report.total.losses, report.kept), (8, 0, 1.0));
    let [weak, strong] = &report.levels[..] else { panic!("{report:?}") };
    assert_eq!((weak.level, weak.results.wins), (1, 4));
    assert_eq!((strong.results.draws, strong.results.score), (4, 0.5));
    assert!(report.mistakes.is_empty() && report.worst.is_empty() && report.forfeits.is_empty());
}

#[test]
fn an_agent_that_never_varies_still_plays_different_games_on_both_sides() {
    let (report, asked) = measure(&schedule(&[3], 101, 0), leftmost);
    assert_eq!(report.distinct, 101);
    assert_eq!(report.sides.iter().map(|side| side.results.games).collect::<Vec<_>>(), [51, 50]);
    assert_eq!(measure(&schedule(&[3], 101, 0), leftmost), (report, asked.clone()));
    assert_ne!(measure(&Schedule { seed: 2, ..schedule(&[3], 1, 0) }, leftmost).1[0], asked[0]);
}

#[test]
fn the_shares_are_those_of_the_moves_that_the_agent_made() {
    let (report, asked) = measure(&schedule(&[2, 4], 6, 30), leftmost);
    let share = |games: &[&Game]| {
        let kept = games.iter().filter(|game| keeps(game, leftmost(game).unwrap())).count();
        (!games.is_empty()).then(|| kept as f64 / games.len() as f64)
    };
    assert_eq!(Some(report.kept), share(&asked.iter().collect::<Vec<_>>()));
    let (in_games, tests) = asked.split_at(asked.len() - 30);
    assert_eq!(report.test.solved, share(&tests.iter().collect::<Vec<_>>()));
    for (index, stage) in report.stages.iter().enumerate() {
        let [moves, positions] = [in_games, tests].map(|games| {
            games.iter().filter(|game| game.columns().len() / 14 == index).collect::<Vec<_>>()
        });
        assert_eq!((stage.moves, stage.kept), (moves.len(), share(&moves)));
        assert_eq!((stage.test.positions, stage.test.solved), (10, share(&positions)));
    }
}

#[test]
fn test_positions_depend_on_the_seed_alone_and_can_all_be_failed() {
    let last = |schedule: Schedule| {
        let asked = measure(&schedule, leftmost).1;
        asked[asked.len() - 30..].to_vec()
    };
    let tests = last(schedule(&[1], 1, 30));
    assert_eq!(tests, last(schedule(&[2, 3], 2, 30)));
    assert_eq!(tests.iter().map(Game::position).collect::<HashSet<_>>().len(), 30);
    for game in &tests {
        assert!(game.position().legal_columns().any(|column| !keeps(game, column)), "{game}");
    }
}

/// Results are compared across releases, so no upgrade may change what a seed means.
#[test]
fn a_seed_keeps_its_meaning() {
    let asked = measure(&schedule(&[3], 1, 2), leftmost).1;
    assert_eq!(
        [&asked[1], &asked[asked.len() - 1]].map(Game::to_string),
        ["161511", "64376643465443"]
    );
}

#[test]
fn a_planted_blind_spot_is_the_commonest_mistake() {
    let never_wins = |game: &Game| {
        let goes_on = |&(column, _): &(Column, _)| {
            game.position().after(column).unwrap().status().winner().is_none()
        };
        let scores = SOLVER.columns(game.position());
        let best = scores.iter().filter(goes_on).max_by_key(|&(_, score)| score);
        best.map_or_else(|| leftmost(game), |(column, _)| Ok(column))
    };
    let (report, _) = measure(&schedule(&[3], 6, 0), never_wins);
    let mistake = &report.mistakes[0];
    assert_eq!((mistake.kind, &*mistake.text), ("missed-win", "Missing a win in one"));
    let won: Game = format!("{}{}", mistake.moves, mistake.better[0]).parse().unwrap();
    assert!(won.status().winner().is_some());
    assert_eq!(mistake.link, format!("https://samok.example/en/analysis?pos={}", mistake.moves));
}

#[test]
fn the_worst_games_are_losses_from_a_drawn_start() {
    let (report, _) = measure(&schedule(&[4], 6, 0), leftmost);
    assert_eq!(report.worst.len(), 3);
    for worst in &report.worst {
        let game: Game = worst.moves.parse().unwrap();
        assert_eq!(
            (worst.result, game.status().winner().unwrap()),
            (samok_solver::Outcome::Loss, worst.player.opponent())
        );
        let start = format!("https://samok.example/en/review?pos={game}&setup=");
        let setup = worst.link.strip_prefix(&start).unwrap().parse().unwrap();
        assert_eq!(SOLVER.outcome(game.truncated(setup).position()), Outcome::Draw);
    }
}

#[test]
fn a_full_column_forfeits_the_game_and_the_match_goes_on() {
    let stubborn = |game: &Game| {
        let full = Column::ALL.into_iter().find(|&column| game.position().is_full(column));
        full.map_or_else(|| perfect(game), Ok)
    };
    let (report, _) = measure(&schedule(&[7], 6, 0), stubborn);
    assert_eq!((report.total.losses, report.forfeits.len(), report.unasked), (6, 6, 0));
    let forfeit = &report.forfeits[0];
    let column = stubborn(&forfeit.moves.parse().unwrap()).unwrap();
    assert_eq!((forfeit.cause, forfeit.level), ("illegal", Some(7)));
    assert_eq!(forfeit.text, format!("It chose column {column}, which is full."));
    assert!(report.kept < 1.0);
}

#[test]
fn an_agent_that_keeps_hanging_is_asked_no_more() {
    let hangs_later = |game: &Game| match game.columns().len() {
        ..7 => perfect(game),
        _ => Err(Fault::Timeout(Duration::from_millis(1500))),
    };
    let (report, _) = measure(&schedule(&[7], 10, 30), hangs_later);
    assert_eq!((report.total.losses, report.forfeits.len(), report.unasked), (10, 3, 37));
    assert_eq!(report.forfeits[0].text, "It did not answer within 1.5 s.");
}

#[test]
fn an_agent_that_never_moves_has_no_score_and_is_asked_only_three_times() {
    let time = Duration::from_secs(1);
    let [crash, words] = [Fault::Crash, Fault::NotAColumn].map(|fault| fault("gone".into()));
    for fault in [crash, words, Fault::Timeout(time), Fault::SlowStart(time)] {
        for (schedule, questions) in [(schedule(&[1], 10, 30), 3), (schedule(&[1], 1, 0), 1)] {
            let asked = Cell::new(0);
            let cause = no_score(&schedule, |_| {
                asked.set(asked.get() + 1);
                Err(fault.clone())
            });
            assert_eq!(cause, Some(NoScore::NeverAnswered(fault.clone())));
            assert_eq!(asked.get(), questions);
        }
    }
}

#[test]
fn an_agent_that_lags_one_answer_behind_has_no_score() {
    for first in Column::ALL {
        let last = Cell::new(first);
        let lagging = |game: &Game| Ok(last.replace(leftmost(game)?));
        assert_eq!(no_score(&schedule(&[1], 1, 0), lagging), Some(NoScore::Behind));
    }
}

#[test]
fn an_agent_that_ignores_the_board_does_not_seem_to_lag() {
    for (seed, column) in (0..).zip(Column::ALL) {
        assert_eq!(no_score(&schedule(&[1], 1, 0), |_| Ok(column)), None);
        let rng = RefCell::new(fastrand::Rng::with_seed(seed));
        let random = |_: &Game| Ok(Column::ALL[rng.borrow_mut().usize(..7)]);
        assert_eq!(no_score(&schedule(&[1], 1, 0), random), None);
    }
}

#[test]
fn only_a_slow_first_answer_is_asked_for_again_and_then_timed() {
    let waits = |timeout, answer: Result<Column, Fault>| {
        let mut waits = Vec::new();
        let Ok(answer) = Limits { timeout, startup: Duration::from_secs(5) }.first_answer(|wait| {
            waits.push(wait.as_secs());
            std::thread::sleep(Duration::from_millis(1));
            Ok::<_, Infallible>(answer.clone())
        });
        (waits, answer)
    };
    let (hour, column) = (Duration::from_secs(3600), Ok(Column::A));
    assert_eq!(waits(hour, column.clone()), (vec![3605], column.clone()));
    assert_eq!(waits(Duration::ZERO, column.clone()), (vec![5, 0], column));
    assert_eq!(waits(hour, Err(Fault::Timeout(hour))), (vec![3605], Err(Fault::SlowStart(hour))));
}

#[test]
fn a_hang_now_and_then_costs_only_its_own_game() {
    let hangs_as_player_2 = |game: &Game| match game.columns().len() % 2 {
        0 => perfect(game),
        _ => Err(Fault::Timeout(Duration::from_secs(1))),
    };
    let (report, _) = measure(&schedule(&[1], 10, 0), hangs_as_player_2);
    assert_eq!((report.total.losses, report.forfeits.len(), report.unasked), (5, 5, 0));
}

#[test]
fn a_hang_now_and_then_does_not_cut_the_test_short() {
    let asked = Cell::new(0);
    let hangs_every_tenth_time = |game: &Game| match asked.replace(asked.get() + 1) % 10 {
        9 => Err(Fault::Timeout(Duration::from_secs(1))),
        _ => perfect(game),
    };
    let (report, _) = measure(&schedule(&[1], 1, 60), hangs_every_tenth_time);
    assert_eq!((report.test.positions, report.test.solved, report.unasked), (60, Some(0.9), 0));
}
