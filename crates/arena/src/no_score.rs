//! Matches whose figures would say nothing about how the agent plays.

use crate::referee::Fault;
use crate::report::{Style, quoted};

/// Why a match has no report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoScore {
    /// The agent never made a move. This was its last fault.
    NeverAnswered(Fault),
    /// It wrote more lines than it was asked for, and this was one of them.
    ExtraLine(String),
    /// It answers the question before the one that it is asked.
    Behind,
}

impl NoScore {
    /// The cause, in whole sentences.
    pub fn text(&self, style: Style) -> String {
        let (id, detail) = match self {
            Self::NeverAnswered(fault) => ("never-answered", style.fault(fault).1),
            Self::ExtraLine(line) => ("extra-line", quoted(line)),
            Self::Behind => ("behind", String::new()),
        };
        style.language.format(&format!("match-no-score-{id}"), &[("detail", detail.into())])
    }
}
