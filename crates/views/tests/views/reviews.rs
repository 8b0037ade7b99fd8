//! Reviews, and tries at their slips.

use samok_coach::{FindingKind, MarkKind};
use samok_rules::{GameEnd, Player};
use samok_solver::Outcome;
use samok_text::Language;
use samok_views::game::GameView;
use samok_views::reason::Reason;
use samok_views::review::{self, Judgement};

use crate::{coach, game, marks_on, random_games, reviewed, solver, tried};

#[test]
fn a_resigned_game_takes_no_move_and_its_review_tells_of_the_resignation() {
    let (game, reviewed) = (game("4455"), |end| reviewed("4455", end));
    let judgement = |end| reviewed(end).moves[3].judgement.unwrap();
    let resigned_to = |winner| Some(GameEnd::Resignation { winner });

    let view = GameView::ended(&game, resigned_to(Player::One));
    assert!(view.turn.is_none() && view.scene.columns.iter().all(|it| it.landing.is_none()));
    let ending = |end| reviewed(end).players[0].tour.stops.pop().unwrap().frames.remove(0).text;
    assert_eq!(ending(None), "The game has come this far, and is not over.");
    assert_eq!(ending(resigned_to(Player::One)), "The game ended here, when Yellow resigned.");
    assert_eq!(judgement(resigned_to(Player::One)), Judgement::TurningPoint);
    assert_eq!(judgement(resigned_to(Player::Two)), Judgement::Slip);
    assert_eq!(judgement(None), Judgement::Slip);
}

#[test]
fn a_story_can_turn_on_a_move_that_only_hastens_a_loss() {
    let hastened = &reviewed("435445444322", None).moves[10];
    assert_eq!(hastened.judgement, Some(Judgement::TurningPoint));
    assert_eq!(hastened.slip.as_ref().unwrap().question.goal, None);
}

#[test]
fn a_try_is_kept_exactly_if_the_review_accepts_it() {
    for (moves, index, kept) in [("4455336", 3, Outcome::Win), ("435445444322", 10, Outcome::Loss)]
    {
        let slip = reviewed(moves, None).moves[index].slip.clone().unwrap();
        assert!(slip.question.accepted.contains(&slip.answer));
        for column in game(&slip.question.moves).position().legal_columns() {
            let tried = tried(&format!("{}{}", slip.question.moves, column.number()));
            assert_eq!(tried.kept, slip.question.accepted.contains(&column.number()), "{column}");
            assert!(!tried.kept || tried.outcome == kept, "{column}");
            assert_ne!(tried.reason.kind, FindingKind::BestPlay);
        }
    }
}

#[test]
fn a_slip_shows_the_better_move_and_a_missed_chance_the_played_one() {
    let (solver, mut coach, mut missed) = (solver(), coach(), 0);
    for game in random_games(20).take(200) {
        let played = game.moves().last().unwrap();
        let is_slip = samok_coach::review_move(&solver.query(), played).unwrap().is_slip();
        let reasons = review::deepen(&solver.query(), &mut coach, &game, Language::English);
        let reasons = reasons.unwrap().reasons;
        assert!(!is_slip || !reasons.is_empty(), "{game}");
        for Reason { board, is_instead, text, .. } in reasons {
            let cells = board.scene.columns.iter().flat_map(|column| &column.cells);
            assert_eq!(cells.filter(|cell| cell.better).count(), usize::from(is_slip), "{game}");
            let cell = played.cell.to_string();
            assert_eq!(board.scene.cell(played.cell).stone.is_none(), is_instead, "{game}");
            if is_instead {
                assert!(marks_on(&board, &cell).contains(&MarkKind::Danger), "{game}");
                assert!(text.contains(&format!("instead of {cell}")), "{text}");
                missed += 1;
            }
        }
    }
    assert!(missed > 0);
}

#[test]
fn a_review_leads_to_the_win_that_was_spoiled_and_to_the_winners_side() {
    let solver = solver();
    let review =
        reviewed("65555633764663213477", Some(GameEnd::Resignation { winner: Player::One }));
    let [loser, winner] = &review.players[..] else { panic!("there are two players") };
    assert_eq!((loser.spoiled.as_deref(), &winner.other_side), (Some("65555633764663213"), &None));
    let other_side = game(loser.other_side.as_ref().unwrap());
    assert_eq!(other_side.status().turn(), Some(Player::One));
    assert_eq!(solver.outcome(other_side.position()), Outcome::Win);
}
