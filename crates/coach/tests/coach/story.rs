//! Chances, the turning point and the story, on games whose course is known.

use samok_coach::{Chances, Coach, Finding, Lesson, MomentKind, Review};
use samok_rules::{Game, GameEnd, Player};

use crate::solver;

fn reviewed(moves: &str, start: usize, end: Option<GameEnd>) -> Review {
    Coach::new().unwrap().review(&solver().query(), &moves.parse().unwrap(), start, end).unwrap()
}

fn story(review: &Review) -> Vec<(usize, MomentKind)> {
    review.story.iter().map(|moment| (moment.ply, moment.kind)).collect()
}

#[test]
fn playing_under_a_threat_is_the_turning_point_even_in_a_lost_position() {
    let review = reviewed("435445444322", 0, None);
    let told = [(10, MomentKind::Threat), (11, MomentKind::TurningPoint), (12, MomentKind::Finish)];
    assert_eq!((story(&review), review.decided_at), (told.to_vec(), Some(9)));
    let practice = review.practise(Player::One).unwrap();
    assert_eq!((practice.ply, practice.lesson), (11, Some(Lesson::PlayingUnder)));
    assert!(review.accuracy(Player::One) < 70 && review.accuracy(Player::Two) > 90);
}

#[test]
fn a_first_move_that_loses_in_theory_gives_way_to_a_slip_with_key_lines() {
    let review = reviewed("655556337646635333644151771221114472", 0, None);
    assert!(review.moves[0].is_theory());
    let turn = review.turning_point.as_ref().unwrap();
    let Finding::KeyLines(key) = &review.at(turn.ply).unwrap().findings[0] else { panic!() };
    assert_eq!((turn.ply, key.player), (11, Player::Two));
    assert_eq!(key.cut.map(|cell| cell.column()), Some(turn.better[0]));
}

#[test]
fn a_loser_with_no_slip_to_see_is_shown_the_winners_plan() {
    for (start, has_slip) in [(0, true), (2, false)] {
        let mut review = reviewed("4144454466627262276631121211373", start, None);
        assert_eq!(review.turning_point.is_some(), has_slip);
        let plan = review.story.iter().find(|it| it.kind == MomentKind::Plan).unwrap();
        let planned = review.at(plan.ply).unwrap();
        assert!(planned.player == Player::One && planned.has_reason());
        let practice = review.practise(Player::Two).unwrap();
        let expected =
            if has_slip { (2, Some(Lesson::Centre)) } else { (plan.ply, planned.lesson()) };
        assert_eq!((practice.ply, practice.lesson), expected);
        review.moves.iter_mut().for_each(|judged| judged.cost = 0);
        assert_eq!(review.accuracy(Player::Two), if has_slip { 99 } else { 100 });
    }
}

#[test]
fn a_game_is_judged_from_where_it_began_and_by_how_it_ended() {
    assert_eq!(reviewed("4455667", 4, None).moves[0].ply, 5);
    assert_eq!(reviewed("4455667", 4, None).decided_at, None);
    assert_eq!(reviewed("4455", 0, None).turning_point, None);
    let resigned = reviewed("4455", 0, Some(GameEnd::Resignation { winner: Player::One }));
    assert_eq!(resigned.turning_point.unwrap().ply, 4);
}

#[test]
fn chances_follow_what_people_can_see() {
    let solver = solver();
    let percent =
        |game: &Game| Chances::of(game.position(), solver.score(game.position())).percent();
    let of = |moves: &str| percent(&moves.parse().unwrap());
    // The first of these wins with perfect play and the second loses, which people hardly feel.
    assert!((35..=70).contains(&of("4")) && (35..=70).contains(&of("1")) && of("4") > of("1"));
    assert!(of("44553") > 90 && of("43544544432") < 10);
    assert_eq!((of("4455667"), of("435445444322")), (100, 0));
    assert_eq!(of("4453"), of("4435"));
}

#[test]
fn a_search_in_slices_says_what_an_unbroken_one_does() {
    let game: Game = "655556337646635333644151771221114472".parse().unwrap();
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    let mut slices =
        (0..).map(|_| coach.review(&solver.query().node_limit(30_000), &game, 0, None));
    assert!(slices.next().unwrap().is_err());
    assert_eq!(slices.find_map(Result::ok), Some(reviewed(&game.to_string(), 0, None)));
}
