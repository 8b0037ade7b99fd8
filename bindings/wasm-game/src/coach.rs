//! The game page's coach: what anyone could see on the board, with no solver.

use samok_coach::{Finding, threats};
use samok_rules::{Cells, Game, Player, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Every threat as a mark, and the most urgent thing to say with its cells and their columns.
#[derive(Serialize, Tsify)]
pub struct AdviceView {
    #[tsify(
        type = "'win-now' | 'must-block' | 'double-threat' | 'open-three' | 'under-threat' | 'waiting-threat' | 'calm'"
    )]
    kind: &'static str,
    cells: Vec<String>,
    columns: Vec<u8>,
    marks: Vec<AdviceMark>,
}

/// One mark, as the board widget takes it.
#[derive(Serialize, Tsify)]
struct AdviceMark {
    cell: String,
    #[tsify(type = "'threat' | 'waiting' | 'danger' | 'focus'")]
    kind: &'static str,
    #[tsify(type = "1 | 2 | undefined")]
    player: Option<u8>,
}

/// The kinds that get a sentence, the most urgent first.
const URGENCY: [&str; 6] =
    ["win-now", "double-threat", "must-block", "open-three", "under-threat", "waiting-threat"];

/// The cells to mark for a finding, how, and in whose colour.
fn marked(finding: &Finding) -> (Cells, &'static str, Option<Player>) {
    match *finding {
        Finding::WinNow { .. } | Finding::MustBlock { .. } | Finding::DoubleThreat { .. } => {
            (finding.cells(), "threat", finding.player())
        }
        Finding::WaitingThreat { player, cells } => (cells, "waiting", Some(player)),
        Finding::UnderThreat { .. } => (finding.cells().below(), "danger", None),
        Finding::OpenThree { cell, .. } => (cell.into(), "focus", None),
        _ => (Cells::EMPTY, "focus", None),
    }
}

impl AdviceView {
    fn of(position: Position) -> Self {
        let findings = threats(position);
        let cells_of = |kind: &str| {
            let of_kind = findings.iter().filter(|finding| finding.kind() == kind);
            of_kind.fold(Cells::EMPTY, |cells, finding| cells | marked(finding).0)
        };
        let kind = URGENCY.into_iter().find(|kind| !cells_of(kind).is_empty()).unwrap_or("calm");
        let marks = findings.iter().map(marked).flat_map(|(cells, kind, player)| {
            let player = player.map(Player::number);
            cells.iter().map(move |cell| AdviceMark { cell: cell.to_string(), kind, player })
        });
        Self {
            kind,
            cells: cells_of(kind).iter().map(|cell| cell.to_string()).collect(),
            columns: cells_of(kind).iter().map(|cell| cell.column().number()).collect(),
            marks: marks.collect(),
        }
    }
}

/// The advice for the player to move after these digits. Throws if a move is illegal.
#[wasm_bindgen]
pub fn advice(moves: &str) -> Result<Ts<AdviceView>, JsError> {
    Ok(AdviceView::of(moves.parse::<Game>()?.position()).into_ts()?)
}
