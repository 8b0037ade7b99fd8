//! The short walk through a game.

use samok_coach::{Lesson, MarkKind, is_slip};
use samok_rules::{Cell, Column, Game, GameEnd, Player};
use samok_solver::{Outcome, Solver};
use samok_text::Language;
use samok_views::review::{self, Frame, Played, PlayerReview, StopKind, Tour};

use crate::{coach, game, solver};

fn players(moves: &str, start: usize, end: Option<GameEnd>) -> Vec<PlayerReview> {
    let played = Played { game: game(moves), start, end };
    review::review(&solver().query(), &mut coach(), &played, Language::English).unwrap().players
}

fn first_tour(moves: &str, start: usize, end: Option<GameEnd>) -> Tour {
    players(moves, start, end).remove(0).tour
}

fn kinds(tour: &Tour) -> Vec<StopKind> {
    tour.stops.iter().map(|stop| stop.kind).collect()
}

/// The cells with a ring and with a cross.
fn signs(frame: &Frame) -> [Option<Cell>; 2] {
    let cells = || frame.board.scene.columns.iter().flat_map(|column| &column.cells);
    let crossed = cells().find(|it| it.marks.iter().any(|mark| mark.kind == MarkKind::Danger));
    [cells().find(|it| it.better), crossed].map(|cell| Cell::from_name(&cell?.name))
}

#[test]
fn a_slip_in_a_lost_position_says_so_first_and_since_when() {
    let text = first_tour("435445444322", 0, None).takeaway.text;
    assert!(
        text.starts_with("In theory, already lost since move 9. Red’s ✕ let Yellow make four"),
        "{text}"
    );
    let text = first_tour("435445444322", 10, None).takeaway.text;
    assert!(text.starts_with("Already lost from the start."), "{text}");
    let played = Played { game: game("435445444322"), start: 0, end: None };
    let report = played.report(&solver().query(), &mut coach(), Language::English).unwrap();
    assert!(report.summary.starts_with("Yellow won. Already lost since move 9."));
}

#[test]
fn an_overlooked_four_comes_before_a_deep_turning_point() {
    let loser = players("565761554432616642343", 0, None).remove(0);
    assert!(
        loser.tour.takeaway.text.contains("Always block first"),
        "{}",
        loser.tour.takeaway.text
    );
    assert!(matches!(loser.lesson, Some(Lesson::LateBlock | Lesson::MissedDiagonal)));
    assert!(loser.tour.stops.iter().any(|stop| stop.ply == 14));
}

#[test]
fn a_winner_who_left_a_four_open_is_told_that_they_won() {
    let winner = players("43447677535353", 0, None).remove(1);
    let text = winner.tour.takeaway.text;
    assert!(text.contains("won, but with some luck. "), "{text}");
}

#[test]
fn whoever_gave_up_a_game_that_was_not_lost_is_told_that() {
    let winner = Player::Two;
    for (moves, end, said) in [
        ("35335313344547", GameEnd::Resignation { winner }, "Red resigned while winning!"),
        ("35335313344547", GameEnd::Time { winner }, "Red ran out of time while winning!"),
        ("44553", GameEnd::Resignation { winner }, "Red resigned while winning!"),
        ("3", GameEnd::Resignation { winner }, "Red resigned, but had not lost."),
        (
            "14",
            GameEnd::Time { winner },
            "Red ran out of time, but Yellow could win only in theory",
        ),
    ] {
        let loser = players(moves, 0, Some(end)).remove(0);
        assert!(loser.tour.takeaway.text.starts_with(said), "{}", loser.tour.takeaway.text);
        assert_eq!(loser.tour.takeaway.board.moves, moves);
        assert_eq!(loser.spoiled.as_deref(), said.contains("winning").then_some(moves));
    }
}

#[test]
fn a_spoiled_win_leads_a_game_that_was_played_on_from_it() {
    // Yellow lets the win go at once, and later misses a block, which costs more.
    let moves = "65555633764663213412724";
    let of_yellow = |start| {
        players(moves, start, None).into_iter().find(|it| it.player == Player::Two).unwrap().tour
    };
    let (set, whole) = (of_yellow(17), of_yellow(0));
    assert_eq!((set.ply, set.stops[0].kind), (18, StopKind::Better));
    assert!(set.takeaway.text.contains("would have won"), "{}", set.takeaway.text);
    assert_eq!(whole.ply, 22);
}

#[test]
fn a_loser_who_erred_only_in_the_opening_sees_the_winners_plan() {
    let moves = "4144454466627262276631121211373";
    for (start, said, stops) in [
        (0, "Yellow slipped only in the opening. Red built", [StopKind::Opening, StopKind::Plan]),
        (2, "Yellow made no slip. Red built", [StopKind::Plan, StopKind::End]),
    ] {
        let tour = first_tour(moves, start, None);
        assert!(tour.takeaway.text.starts_with(said), "{}", tour.takeaway.text);
        assert!(tour.takeaway.board.scene.lines.iter().any(|line| line.player == Player::One));
        assert_eq!(kinds(&tour), stops);
        assert_eq!(tour.stops[1].frames.last().unwrap().board.moves, moves);
    }
}

/// Whole games of players who mostly play well from the twelfth stone on, so that some are drawn.
fn whole_games(solver: &Solver) -> impl Iterator<Item = Game> {
    let mut dice = fastrand::Rng::with_seed(31);
    std::iter::repeat_with(move || {
        let (mut game, care) = (Game::new(), dice.f32().sqrt());
        while !game.status().is_over() {
            let legal: Vec<Column> = game.position().legal_columns().collect();
            let is_careful = game.columns().len() >= 12 && dice.f32() < care;
            let best = is_careful.then(|| solver.best_line(game.position())[0]);
            game.play(best.or(dice.choice(legal)).unwrap()).unwrap();
        }
        game
    })
}

/// What a frame's sentence claims must be so on its board.
fn check_frame(solver: &Solver, frame: &Frame) {
    let (text, [ringed, crossed]) = (&frame.text, signs(frame));
    let (shown, said) = (game(&frame.board.moves), |words| text.contains(words));
    assert_eq!((said("✓"), said("✕")), (ringed.is_some(), crossed.is_some()), "{shown}: {text}");
    assert!(!said("{"), "{shown}: {text}");
    let (position, last) = (shown.position(), shown.moves().last());
    let wins = last.map_or(0, |last| (position.threats(last.player) & position.playable()).len());
    assert!(!said("now has two threats") || wins >= 2, "{shown}: {text}");
    assert!(!said("now has one threat") || wins == 1, "{shown}: {text}");
    // Only there does each open column get a line.
    if said("on top of any move") || said("어디에 두어도") {
        let traps = position.threats(last.unwrap().player).below();
        assert!((position.playable() - traps).is_empty(), "{shown}: {text}");
    } else {
        assert!(frame.board.scene.lines.len() <= 2, "{shown}: {text}");
    }
    let is_four = said("makes four") && !said("nobody");
    assert!(!is_four || shown.status().winner().is_some(), "{shown}: {text}");
    if let (Some(ringed), Some(crossed)) = (ringed, crossed) {
        let best = solver.score(position);
        let score = |cell: Cell| -solver.score(position.after(cell.column()).unwrap());
        assert!(!is_slip(best, score(ringed)) && is_slip(best, score(crossed)), "{shown}: {text}");
        let had_win = said("have won") || said("could have made four");
        assert!(!had_win || best.outcome() == Outcome::Win, "{shown}: {text}");
    }
}

#[test]
fn a_game_that_was_begun_late_or_broken_off_has_a_true_tour_too() {
    let (solver, mut coach, mut dice) = (solver(), coach(), fastrand::Rng::with_seed(32));
    for whole in whole_games(&solver).take(60) {
        let game = whole.truncated(dice.usize(1..whole.columns().len()));
        let winner = Player::ALL[dice.usize(..2)];
        let decision = GameEnd::Decision { winner: Some(winner) };
        let ends = [GameEnd::Resignation { winner }, GameEnd::Time { winner }, decision];
        let start = dice.usize(..game.columns().len()) * dice.usize(..2);
        let played = Played { game, start, end: ends.get(dice.usize(..4)).copied() };
        for &language in Language::ALL {
            let view = review::review(&solver.query(), &mut coach, &played, language).unwrap();
            for PlayerReview { tour, .. } in view.players {
                assert!((1..=4).contains(&tour.stops.len()), "{played:?}");
                let frames = tour.stops.iter().flat_map(|stop| &stop.frames);
                frames.chain([&tour.takeaway]).for_each(|frame| check_frame(&solver, frame));
            }
        }
    }
}

#[test]
fn every_whole_game_has_two_to_four_moments_that_say_what_is_so() {
    let (solver, mut coach, mut draws, mut lost) = (solver(), coach(), 0, 0);
    for game in whole_games(&solver).take(80) {
        let played = Played { game: game.clone(), start: 0, end: None };
        let view = review::review(&solver.query(), &mut coach, &played, Language::English).unwrap();
        draws += usize::from(game.status().winner().is_none());
        for PlayerReview { player, tour, .. } in view.players {
            assert!((2..=4).contains(&tour.stops.len()), "{game}: {:?}", kinds(&tour));
            let frames = || tour.stops.iter().flat_map(|stop| &stop.frames);
            frames().chain([&tour.takeaway]).for_each(|frame| check_frame(&solver, frame));
            assert!(frames().count() <= 14, "{game}");

            let outcome = |stones| solver.outcome(game.truncated(stones).position());
            let before = usize::from(tour.ply) - 1;
            let was_lost = tour.better.is_some() && outcome(before) == Outcome::Loss;
            let since = tour.takeaway.text.split_once("ready lost since ");
            assert_eq!(since.is_some(), was_lost, "{game}: {}", tour.takeaway.text);
            if let Some((_, rest)) = since {
                let since: usize =
                    rest.split('.').next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
                let is_lost = |stones: usize| {
                    outcome(stones) == [Outcome::Loss, Outcome::Win][(before - stones) % 2]
                };
                assert!(
                    (since..=before).all(is_lost) && (since == 1 || !is_lost(since - 1)),
                    "{game}"
                );
                lost += 1;
            }

            let spoils = |ply: u8| {
                let own = game.moves().nth(usize::from(ply) - 1).filter(|it| it.player == player);
                own.is_some_and(|it| {
                    solver.outcome(it.before) == Outcome::Win
                        && solver.outcome(it.after) != Outcome::Loss
                })
            };
            let has_spoiled = (12..=game.columns().len() as u8).any(spoils);
            assert!(!has_spoiled || tour.stops.iter().any(|stop| spoils(stop.ply)), "{game}");
        }
    }
    assert!(draws > 0 && lost > 10, "{draws} draws and {lost} lost positions");
}
