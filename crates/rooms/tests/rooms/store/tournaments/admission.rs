//! Who gets in, and under which name.

use samok_rooms::tournament::{Member, TournamentRefusal as Refusal};

use super::{Hosted, amend, in_memory, round_robin};

#[tokio::test]
async fn a_latecomer_is_no_member_and_is_not_paired_until_the_host_admits_them() {
    let mut hosted = Hosted::of(&in_memory().await, 3, |_| {}).await;
    hosted.start(1).await;
    for name in ["wanted", "unwanted", "forgotten"] {
        hosted.enrol(name).await.unwrap();
    }
    hosted.order(amend(3, Some(false), None)).await.unwrap();
    let now = hosted.order(amend(4, Some(true), None)).await.unwrap();
    let members = [3, 4, 5].map(|player| now.member(hosted.pupils[player].hash()));
    assert_eq!(members, [Ok(Member::Player(3)), Err(Refusal::Removed), Err(Refusal::NotAdmitted)]);
    hosted.settle_all(|_| None).await;
    let mut paired: Vec<_> = hosted.start(2).await.iter().flat_map(|game| game.players).collect();
    paired.sort_unstable();
    assert_eq!((paired, hosted.now().await.standings().len()), (vec![0, 1, 2, 3], 4));
}

#[tokio::test]
async fn a_latecomer_to_a_round_robin_takes_the_empty_seat_and_then_it_is_full() {
    let mut hosted = Hosted::of(&in_memory().await, 3, round_robin).await;
    hosted.start(1).await;
    for name in ["late", "as late"] {
        hosted.enrol(name).await.unwrap();
    }
    assert_eq!(hosted.now().await.vacancies(), 1);
    assert_eq!(hosted.order(amend(3, Some(false), None)).await.unwrap().vacancies(), 0);
    assert_eq!(hosted.order(amend(4, Some(false), None)).await, Err(Refusal::Full.into()));
    assert_eq!(hosted.enrol("later").await, Err(Refusal::Full.into()));
    hosted.settle_all(|_| None).await;
    assert_eq!(hosted.start(2).await.len(), 2);
}

#[tokio::test]
async fn names_that_differ_only_in_what_draws_nothing_are_one_name() {
    let mut hosted = Hosted::of(&in_memory().await, 0, |_| {}).await;
    hosted.enrol("민지❤").await.unwrap();
    let unseen = "\u{FE0F}\u{FE00}\u{2800}\u{AD}\u{34F}\u{17B4}\u{180B}\u{200D}\u{2063}\u{3164}\u{FFA0}\u{FFFC}\u{1D159}\u{E0041}\u{E0100}";
    for unseen in unseen.chars() {
        for name in [format!("민지❤{unseen}"), format!("{unseen}민{unseen}지❤")] {
            assert_eq!(hosted.enrol(&name).await, Err(Refusal::NameTaken.into()), "{name:?}");
        }
    }
    for other in ["민지", "민자❤", "Zoe", "Zoë"] {
        hosted.enrol(other).await.unwrap();
    }
}
