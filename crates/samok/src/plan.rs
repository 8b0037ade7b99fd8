//! `samok plan`: the first move and the marks with which the routine wins, or holds the draw.

use samok_coach::Planner;
use samok_text::Language;
use samok_text::report::{self, PlanReport};

use crate::answers::Answer;
use crate::diagram;
use crate::explain::{Options, Reported};
use crate::failure::Failure;

pub(crate) fn run(Options { inputs, engine }: Options, language: Language) -> Result<(), Failure> {
    engine.answer_or_refuse(inputs, language, move |given, query| {
        let found = Planner::default().find(query, given.game.position());
        let report = report::plan(&given.game, found.map_err(|it| it.to_string())?, language);
        Ok(Reported { report, given: given.clone() })
    })
}

impl Answer for Reported<PlanReport> {
    const IS_PARAGRAPH: bool = true;

    fn plain(&self, language: Language) -> String {
        let PlanReport { plan, text, .. } = &self.report;
        let mut signs = Vec::new();
        if let Some(plan) = plan {
            let landings = self.given.game.position().playable().iter();
            let first = landings.filter(|cell| Some(cell.column().number()) == plan.first);
            signs.extend(first.map(|cell| (cell.to_string(), '*')));
            signs.extend(plan.take.iter().cloned().zip('1'..));
            signs.extend(plan.avoid.iter().map(|cell| (cell.clone(), '#')));
        }
        let key = (!signs.is_empty()).then(|| language.text("cli-plan-key"));
        let board = diagram::with_key(&self.given, &signs, language);
        [board].into_iter().chain(key).chain([text.clone()]).collect::<Vec<_>>().join("\n")
    }

    fn shows_moves(&self) -> bool {
        true
    }
}
