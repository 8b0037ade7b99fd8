//! The files that only a static host needs.

use maud::{DOCTYPE, PreEscaped, html};
use samok_text::Language;

use crate::{Resource, Site, assets, hosting};

const NOT_FOUND: &str = "404.html";
/// Makes GitHub Pages publish the files as they are.
const NO_JEKYLL: &str = ".nojekyll";

pub(crate) fn paths(site: &Site) -> impl Iterator<Item = String> {
    let paths = site.hosting.is_static().then_some([NOT_FOUND, NO_JEKYLL]);
    paths.into_iter().flatten().map(str::to_owned)
}

pub(crate) fn get(site: &Site, path: &str) -> Option<Resource> {
    match path {
        _ if !site.hosting.is_static() => None,
        NOT_FOUND => Some(not_found(site)),
        NO_JEKYLL => Some(Resource::text(String::new(), "text/plain")),
        _ => None,
    }
}

/// A host shows this one page at any depth and for every language, so it loads nothing and
/// speaks them all.
fn not_found(site: &Site) -> Resource {
    let root = site.hosting.base_path().unwrap_or("/");
    let titles: Vec<_> = Language::ALL.iter().map(|each| each.text("not-found-title")).collect();
    let styles = ["src/pages/site.css", "src/pages/not-found.css"]
        .into_iter()
        .filter_map(|source| assets::get(site.manifest.file(source)?));
    Resource::html(html! {
        (DOCTYPE)
        html lang=(Language::Korean.tag()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { (titles.join(" · ")) }
                link rel="icon" href="data:,";
                @for sheet in styles { style { (PreEscaped(String::from_utf8_lossy(sheet.body()))) } }
                style { "section + section { margin-top: var(--space-7) }" }
            }
            body {
                main {
                    @for &language in Language::ALL {
                        section lang=(language.tag()) {
                            h1 { (language.text("not-found-title")) }
                            p { (language.text("not-found-description")) }
                            a.button.primary href={ (root) (hosting::home(language)) } {
                                (language.text("not-found-action"))
                            }
                        }
                    }
                }
            }
        }
    })
}
