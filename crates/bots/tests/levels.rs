//! What each level can be relied on for, and how it errs.

use std::collections::HashSet;

use samok_bots::{Level, book_parts, choose, choose_unaided, suggest_level};
use samok_rules::{Cells, Column, Direction, Game, Line, Player, Position};
use samok_solver::{Config, Outcome, Solver, Stopped};

fn level(number: u8) -> Level {
    Level::from_number(number).unwrap()
}

fn play_out(mut game: Game, mut mover: impl FnMut(&Game) -> Option<Column>) -> Game {
    while let Some(column) = mover(&game) {
        game.play(column).unwrap();
    }
    assert!(game.status().is_over());
    game
}

fn self_play(number: u8, seed: u64) -> Game {
    play_out(Game::new(), |game| choose_unaided(game, level(number), seed))
}

/// Every unfinished state of some games of a level against itself.
fn states(number: u8, games: u64) -> impl Iterator<Item = Game> {
    (0..games)
        .map(move |seed| self_play(number, seed))
        .flat_map(|game| (0..game.columns().len()).map(move |plies| game.truncated(plies)))
}

/// The cells where the mover, and the opponent, could make four at once.
fn fours(position: Position) -> [Cells; 2] {
    let mover = position.status().turn().unwrap();
    [mover, mover.opponent()].map(|player| position.threats(player) & position.playable())
}

fn solver() -> Solver {
    Solver::new(Config::new().memory_mib(8).threads(1)).unwrap()
}

#[test]
fn from_level_3_a_win_is_taken_and_a_single_threat_blocked() {
    let solver = solver();
    let query = solver.query().node_limit(0);
    let mut checked = 0;
    for (game, seed) in states(1, 300).zip(0..) {
        let [wins, threats] = fours(game.position());
        if wins.is_empty() && threats.len() != 1 {
            continue;
        }
        let wanted = if wins.is_empty() { threats } else { wins };
        for &level in &Level::ALL[2..] {
            let column = choose(&query, &game, level, seed).unwrap().unwrap();
            assert!(wanted.contains(game.position().landing(column).unwrap()), "{game} {level}");
        }
        checked += 1;
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn diagonals_are_overlooked_more_than_rows() {
    for number in [1, 2] {
        let (mut rows, mut diagonals) = (Vec::new(), Vec::new());
        for (game, seed) in states(2, 1000).zip(0..) {
            let position = game.position();
            let [wins, threats] = fours(position);
            if !wins.is_empty() || threats.len() != 1 {
                continue;
            }
            let stones = position.stones(position.status().turn().unwrap().opponent());
            let column = choose_unaided(&game, level(number), seed);
            let missed = column != threats.first().map(|cell| cell.column());
            match Line::within(stones | threats).next().unwrap().direction() {
                Direction::Horizontal => rows.push(missed),
                Direction::Vertical => {}
                _ => diagonals.push(missed),
            }
        }
        let [rows, diagonals] = [rows, diagonals]
            .map(|all| all.iter().filter(|&&missed| missed).count() as f64 / all.len() as f64);
        assert!(rows > 0.0 && diagonals > 1.5 * rows, "level {number}: {rows} {diagonals}");
    }
}

#[test]
fn a_seed_repeats_its_game_and_other_seeds_differ() {
    for number in 1..=6 {
        assert_eq!(self_play(number, 5), self_play(number, 5));
        let games: HashSet<_> = (0..20).map(|seed| self_play(number, seed)).collect();
        assert!(games.len() >= 18, "level {number}");
    }
}

/// The puzzles' ratings were worked out from this play.
#[test]
fn play_does_not_change_by_accident() {
    let games = [1, 2, 3, 4, 5, 6].map(|number| self_play(number, 1).to_string());
    assert_eq!(
        games,
        [
            "171476541146211446643355",
            "3434432353352444175572277155627117161266",
            "4344544467363333655566122115122",
            "462145225464655441155622266111333",
            "445334466744166333763555771111621557722",
            "433334444711555553541171177736266676622"
        ]
    );
}

#[test]
fn level_1_loses_to_a_child_who_only_takes_wins_and_blocks_most_threats() {
    let mut chance = fastrand::Rng::with_seed(1);
    let mut wins = 0;
    for (seed, child) in (0..1000).zip(Player::ALL.into_iter().cycle()) {
        let game = play_out(Game::new(), |game| {
            if game.status().turn() != Some(child) {
                return choose_unaided(game, level(1), seed);
            }
            let [wins, threats] = fours(game.position());
            let block = threats.first().filter(|_| chance.u8(..10) < 8);
            let any: Vec<_> = game.position().playable().iter().collect();
            let any = any[chance.u32(..any.len() as u32) as usize];
            Some(wins.first().or(block).unwrap_or(any).column())
        });
        wins += usize::from(game.status().winner() == Some(child));
    }
    assert!(wins > 500, "{wins}");
}

#[test]
fn level_7_keeps_the_result_hurries_and_sets_the_most_traps() {
    let solver = solver();
    let mut seen = HashSet::new();
    for (game, seed) in states(5, 30).filter(|game| game.columns().len() >= 11).zip(0..) {
        let position = game.position();
        let column = choose(&solver.query(), &game, Level::PERFECT, seed).unwrap().unwrap();
        let score = solver.score(position);
        let child = position.after(column).unwrap();
        seen.insert(score.outcome());
        if score.outcome() != Outcome::Loss {
            let kept = -solver.score(child);
            let slack = i8::from(score.plies_to_end(position) > 9);
            assert_eq!(kept.outcome(), score.outcome(), "{game}");
            assert!(kept.value() >= score.value() - slack, "{game}");
            continue;
        }
        let traps = |child: Position| {
            child.children().filter(|&(_, reply)| solver.outcome(reply) != Outcome::Loss).count()
        };
        let lasts = |child: Position| {
            fours(child)[0].is_empty() && -solver.score(child).value() >= score.value() - 1
        };
        let lasting = position.children().map(|(_, child)| child).filter(|&child| lasts(child));
        if let Some(most) = lasting.map(traps).max() {
            assert_eq!((lasts(child), traps(child)), (true, most), "{game}");
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_lost_position_is_defended_to_the_last_and_in_every_way_that_does_so() {
    let (solver, game) = (solver(), "44444222245".parse::<Game>().unwrap());
    let scores = solver.columns(game.position());
    let lasts = |column: Option<Column>| scores.get(column.unwrap())?.winner_moves(game.position());
    let mut defences = HashSet::new();
    for seed in 0..40 {
        let perfect = choose(&solver.query(), &game, Level::PERFECT, seed).unwrap();
        let varied = samok_bots::defend(&solver.query(), &game, seed).unwrap();
        assert!(lasts(perfect) >= Some(14) && lasts(varied) >= Some(14), "{seed}");
        defences.insert(varied);
    }
    assert_eq!(defences.len(), 3);
}

#[test]
fn level_7_keeps_the_result_in_the_middle_game_whatever_the_table_holds() {
    let warm = solver();
    for (game, seed) in
        states(5, 8).filter(|game| (12..16).contains(&game.columns().len())).zip(0..)
    {
        let best = warm.outcome(game.position());
        let ask = |solver: &Solver| choose(&solver.query(), &game, Level::PERFECT, seed).unwrap();
        let column = ask(&warm);
        assert_eq!(ask(&solver()), column, "{game}");
        assert_eq!(-warm.outcome(game.position().after(column.unwrap()).unwrap()), best, "{game}");
    }
}

#[test]
fn level_7_varies_after_its_own_opening() {
    let solver = solver();
    let start: Game = "444446666".parse().unwrap();
    let play = |seed| {
        play_out(start.clone(), |game| choose(&solver.query(), game, Level::PERFECT, seed).unwrap())
    };
    let games: HashSet<_> = (0..20).map(play).collect();
    assert!(games.len() >= 18, "{games:?}");
}

#[test]
fn only_level_7_needs_the_solver_and_its_book() {
    let solver = solver();
    let ask = |level| choose(&solver.query().node_limit(0), &Game::new(), level, 1);
    assert_eq!(ask(level(6)), Ok(choose_unaided(&Game::new(), level(6), 1)));
    assert_eq!(ask(Level::PERFECT), Err(Stopped::NodeLimit));
    assert_eq!(choose_unaided(&Game::new(), Level::PERFECT, 1), None);

    let parts =
        |moves: &str, is_lost| book_parts(moves.parse::<Game>().unwrap().position(), is_lost);
    assert_eq!([false, true].map(|is_lost| parts("444", is_lost).len()), [2, 3]);
    assert!(parts("444444326555552", true).is_empty());
}

#[test]
fn the_suggestion_follows_a_win_or_a_lead_of_two() {
    use Outcome::{Draw, Loss, Win};
    for (results, wanted) in [
        (&[][..], 1),
        (&[(3, Win)], 4),
        (&[(3, Win), (3, Win), (3, Draw)], 4),
        (&[(3, Loss), (3, Loss), (3, Win), (3, Win)], 4),
        (&[(3, Loss), (3, Win), (3, Loss)], 3),
        (&[(2, Win), (3, Loss), (3, Loss)], 2),
        (&[(2, Win), (3, Win), (3, Draw)], 3),
        (&[(2, Win), (7, Loss)], 5),
        (&[(4, Loss)], 3),
        (&[(5, Win), (1, Loss)], 6),
        (&[(1, Loss), (1, Loss)], 1),
        (&[(7, Win), (7, Win)], 7),
    ] {
        let results: Vec<_> = results.iter().map(|&(number, end)| (level(number), end)).collect();
        assert_eq!(suggest_level(&results), level(wanted), "{results:?}");
    }
}

#[test]
fn one_game_never_undoes_what_has_been_shown_but_a_run_of_losses_does() {
    for played in Level::ALL {
        let lost = [(played, Outcome::Loss)];
        assert!(suggest_level(&lost) >= played.min(level(2)), "{played}");
        for (best, outcome) in (3..=7).flat_map(|it| [(it, Outcome::Loss), (it, Outcome::Win)]) {
            let after_win = suggest_level(&[(level(best), Outcome::Win), (played, outcome)]);
            assert!(after_win >= level(best - 1), "{best} {played} {outcome:?}");
        }
    }
    // A child takes over a parent's device, and loses at each level that is suggested.
    let mut results = vec![(level(6), Outcome::Win)];
    for _ in 0..14 {
        results.push((suggest_level(&results), Outcome::Loss));
    }
    assert_eq!(suggest_level(&results), level(1));
}
