//! The page for teachers: a plan for one lesson of forty minutes.

use maud::{Markup, html};
use samok_coach::Lesson;
use samok_puzzles::Theme;

use crate::{context::Context, pages};

/// What a step of the plan links to.
enum Material {
    Lesson(Lesson),
    Worksheet(Theme),
    Tournament,
}

struct Step {
    /// Names the messages `teachers-NAME` and `teachers-NAME-how`.
    name: &'static str,
    minutes: usize,
    materials: &'static [Material],
}

const PLAN: [Step; 6] = [
    Step { name: "rules", minutes: 3, materials: &[Material::Lesson(Lesson::Rules)] },
    Step {
        name: "habits",
        minutes: 5,
        materials: &[Material::Lesson(Lesson::MissedWin), Material::Lesson(Lesson::LateBlock)],
    },
    Step { name: "sheet", minutes: 5, materials: &[Material::Worksheet(Theme::Block)] },
    Step { name: "join", minutes: 4, materials: &[Material::Tournament] },
    Step { name: "rounds", minutes: 20, materials: &[] },
    Step { name: "close", minutes: 3, materials: &[] },
];

/// The link to the class tournament, if this site has that page or knows a server that does.
fn class_link(context: &Context) -> Option<String> {
    context.link_to(pages::ALL.iter().find(|page| page.path == "class")?)
}

pub(super) fn body(context: &Context) -> Markup {
    let start = |index: usize| PLAN[..index].iter().map(|step| step.minutes).sum::<usize>();
    html! {
        h1 { (context.text("teachers-heading")) }
        p { (context.text("teachers-lead")) }
        p { (context.text("teachers-needs")) }
        ol.plan {
            @for (index, step) in PLAN.iter().enumerate() {
                @let span = [("from", start(index).into()), ("to", start(index + 1).into())];
                li {
                    p.plan-time { (context.format("teachers-time", &span)) }
                    div {
                        h2 { (context.text(&format!("teachers-{}", step.name))) }
                        p { (context.text(&format!("teachers-{}-how", step.name))) }
                        @for material in step.materials { (link(context, material)) }
                    }
                }
            }
        }
        h2 { (context.text("teachers-else")) }
        ul {
            li { (context.text("teachers-offline")) " " code { "samok serve --listen 0.0.0.0:8080" } }
            li {
                (context.text("teachers-few-devices")) " "
                a href=(context.link("")) { (context.text("nav-game")) }
            }
            li {
                (context.text("teachers-next")) " "
                a href=(context.link("learn")) { (context.text("teachers-course")) }
            }
        }
    }
}

fn link(context: &Context, material: &Material) -> Markup {
    let (target, words) = match material {
        Material::Lesson(lesson) => (
            Some(format!("{}?lesson={}", context.link("learn"), lesson.name())),
            context.text(&format!("lesson-{}", lesson.name())),
        ),
        Material::Worksheet(theme) => (
            Some(format!("{}?theme={}", context.link("worksheet"), theme.name())),
            context.text("worksheet-heading"),
        ),
        Material::Tournament => (class_link(context), context.text("teachers-tournament")),
    };
    html! {
        @match target {
            Some(target) => a.plan-link href=(target) { (words) },
            None => p.plan-absent { (context.text("teachers-no-tournament")) },
        }
    }
}
