//! The order of the players, and its tie-breaks.

use samok_rooms::tournament::Tournament;

use super::{Hosted, in_memory, round_robin};

#[tokio::test]
async fn in_a_round_robin_ties_go_to_whoever_beat_the_stronger_and_else_are_shared() {
    let hosted = Hosted::of(&in_memory().await, 4, round_robin).await;
    // 0 and 1 have two wins each, and 2 and 3 have one each.
    let wins = [[0, 1], [0, 2], [1, 2], [1, 3], [2, 3], [3, 0]];
    for round in 1..=3 {
        hosted.start(round).await;
        hosted.settle_all(|players| Some(wins.contains(&players))).await;
    }
    let table = |it: &Tournament| {
        let rows = it.standings().into_iter();
        rows.map(|it| (it.rank, it.player, it.buchholz_halves, it.sonneborn_berger_quarters))
            .collect::<Vec<_>>()
    };
    assert!(hosted.now().await.is_finished());
    assert_eq!(
        table(&*hosted.now().await),
        [(1, 0, 8, 12), (2, 1, 8, 8), (3, 3, 10, 8), (4, 2, 10, 4)]
    );

    let drawn = Hosted::of(&hosted.store, 2, round_robin).await;
    drawn.start(1).await;
    drawn.settle_all(|_| None).await;
    assert_eq!(table(&*drawn.now().await), [(1, 0, 1, 1), (1, 1, 1, 1)]);
}

#[tokio::test]
async fn a_bye_counts_as_a_win_against_ones_own_score_up_to_a_draw_in_every_round() {
    let hosted = Hosted::of(&in_memory().await, 3, round_robin).await;
    for round in 1..=3 {
        hosted.start(round).await;
        hosted.settle_all(|[first, second]| Some(first < second)).await;
    }
    let standings = hosted.now().await.standings().into_iter();
    let rows =
        standings.map(|it| (it.half_points(), it.buchholz_halves, it.sonneborn_berger_quarters));
    // Three draws are 3 half points, so the stand-ins have 3, 3 and 2.
    let expected =
        [(6, 4 + 2 + 3, 2 * (4 + 2 + 3)), (4, 6 + 2 + 3, 2 * (2 + 3)), (2, 6 + 4 + 2, 2 * 2)];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}
