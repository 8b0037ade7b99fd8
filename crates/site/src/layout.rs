//! The document around every page.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use samok_text::Language;

use crate::{
    context::Context,
    pages::{self, Nav, Page},
};

/// What tells apart the documents made from one page.
pub(crate) struct Head {
    /// The path below a language's home.
    pub(crate) path: String,
    pub(crate) title: String,
    pub(crate) description: String,
    /// Further elements of `<head>`.
    pub(crate) tags: Markup,
}

pub(crate) fn render(context: &Context, page: &Page) -> Markup {
    let head = Head {
        path: page.path.to_owned(),
        title: context.text(&format!("{}-title", page.name)),
        description: context.text(&format!("{}-description", page.name)),
        tags: html! {},
    };
    render_with(context, page, &head)
}

pub(crate) fn render_with(context: &Context, page: &Page, head: &Head) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(context.language.tag()) data-home=(context.link("")) data-book=(context.asset(context.book))
            data-api=(context.asset("api/v1/")) data-public-url=[context.public_url] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (head.title) }
                meta name="description" content=(head.description);
                (head.tags)
                meta name="color-scheme" content="light dark";
                @if let Some(icon) = context.manifest.file("src/styles/icon.svg") {
                    link rel="icon" type="image/svg+xml" href=(context.asset(icon));
                }
                (styles_and_scripts(context, page))
            }
            body data-page=(page.name) {
                (header(context, page, &head.path))
                main #main { ((page.body)(context)) }
                (messages(context, page))
            }
        }
    }
}

fn styles_and_scripts(context: &Context, page: &Page) -> Markup {
    let manifest = context.manifest;
    let styles = ["site", page.name].map(|name| manifest.file(&format!("src/pages/{name}.css")));
    let script_files = manifest.files(&format!("src/pages/{}.tsx", page.name));
    html! {
        @for file in styles.into_iter().flatten() {
            link rel="stylesheet" href=(context.asset(file));
        }
        @if let Some((script, needed)) = script_files.split_first() {
            script type="module" src=(context.asset(script)) {}
            @for file in needed.iter().filter(|file| page.preloads_engine || !file.starts_with("assets/worker-")) {
                @if file.ends_with(".css") {
                    link rel="stylesheet" href=(context.asset(file));
                } @else if file.ends_with(".js") {
                    link rel="modulepreload" href=(context.asset(file));
                } @else if file.ends_with(".wasm") {
                    link rel="preload" as="fetch" crossorigin href=(context.asset(file));
                }
            }
        }
    }
}

fn header(context: &Context, current: &Page, path: &str) -> Markup {
    let links = |nav| {
        html! {
            @for page in pages::ALL.iter().filter(|page| page.nav == Some(nav)) {
                a href=(context.link(page.path)) aria-current=[(page.name == current.name).then_some("page")] {
                    (context.text(&format!("nav-{}", page.name)))
                }
            }
        }
    };
    html! {
        a.skip-link.button href="#main" { (context.text("skip-to-content")) }
        header.site-header {
            a.site-name href=(context.link("")) { (context.text("site-name")) }
            nav.site-tabs aria-label=(context.text("nav-label")) { (links(Nav::Tab)) }
            nav.site-tools aria-label=(context.text("nav-tools-label")) { (links(Nav::Tool)) }
            @for &other in Language::ALL.iter().filter(|&&other| other != context.language) {
                a.site-language href=(context.link_in(other, path)) lang=(other.tag()) hreflang=(other.tag()) {
                    (other.text("language-name"))
                }
            }
        }
    }
}

/// The Fluent source that the page's script formats messages from.
fn messages(context: &Context, page: &Page) -> Markup {
    let sources: Vec<&str> =
        page.catalogues.iter().filter_map(|name| context.language.catalogue(name)).collect();
    // Inside a script element only `<` can end the text early.
    let json = serde_json::Value::from(sources.join("\n")).to_string().replace('<', "\\u003c");
    html! {
        @if !sources.is_empty() {
            script #messages type="application/json" { (PreEscaped(json)) }
        }
    }
}
