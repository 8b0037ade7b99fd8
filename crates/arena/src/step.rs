//! Telling whether an agent answers the question that it is asked, or the one before.

use samok_rules::{Column, Game};

/// Each of these has one open column, so even a weak agent's answer shows which one it is for.
/// One position follows two different ones, so an agent with no state cannot seem to lag.
const FORCED: [&str; 4] = [
    "111111222222333333555555666666777777",
    "45544334533631434225576666775222261111177",
    "111111222222333333555555666666777777",
    "43344554355257454663312222113666627777711",
];
/// An agent that names columns at random seems to lag so often once in 10¹³ matches.
const PROOF_OF_LAG: usize = 16;

/// What an agent's answers to forced positions show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// They are for the positions asked.
    Kept,
    /// Each is for the position before.
    Behind,
    /// They are for neither, or missing.
    Unknown,
}

/// It takes two questions, unless the agent seems to lag.
pub(crate) fn probe<E>(mut ask: impl FnMut(&Game) -> Result<Option<Column>, E>) -> Result<Step, E> {
    let (mut before, mut is_right) = (None, true);
    for moves in FORCED.iter().cycle().take(1 + PROOF_OF_LAG) {
        let game: Game = moves.parse().expect("the moves are legal");
        let open = game.position().legal_columns().next();
        let Some(answer) = ask(&game)? else { return Ok(Step::Unknown) };
        is_right &= Some(answer) == open;
        if before.is_some_and(|before| before != answer) {
            return Ok(if is_right { Step::Kept } else { Step::Unknown });
        }
        before = open;
    }
    Ok(Step::Behind)
}
