//! The two files that search engines ask for.

use maud::{PreEscaped, html};
use samok_text::Language;

use crate::{Resource, context::Context, head};

const ROBOTS: &str = "robots.txt";
const SITEMAP: &str = "sitemap.xml";

/// A sitemap holds whole URLs, so there is none while the site's own is unknown.
pub(crate) fn paths(context: &Context) -> impl Iterator<Item = String> {
    let sitemap = context.url(SITEMAP).map(|_| SITEMAP);
    [ROBOTS].into_iter().chain(sitemap).map(str::to_owned)
}

pub(crate) fn get(context: &Context, path: &str) -> Option<Resource> {
    match path {
        ROBOTS => Some(Resource::text(robots(context), "text/plain; charset=utf-8")),
        SITEMAP => Some(Resource::text(sitemap(context)?, "application/xml; charset=utf-8")),
        _ => None,
    }
}

/// Rooms stay open to robots, which could otherwise neither preview them nor see their `noindex`.
fn robots(context: &Context) -> String {
    let rule = if context.site.hosting.is_static() { "Allow: /" } else { "Disallow: /api/" };
    let sitemap = context.url(SITEMAP).map(|url| format!("\nSitemap: {url}\n"));
    format!("User-agent: *\n{rule}\n{}", sitemap.unwrap_or_default())
}

fn sitemap(context: &Context) -> Option<String> {
    let (root, hosting) = (context.url("")?, &context.site.hosting);
    let document = html! {
        (PreEscaped(r#"<?xml version="1.0" encoding="UTF-8"?>"#))
        urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml" {
            @for page in hosting.pages() {
                @for &language in Language::ALL {
                    url {
                        loc { (root) (hosting.page_path(language, page.path)) }
                        @for (tag, path) in head::translations(context, page.path) {
                            xhtml:link rel="alternate" hreflang=(tag) href={ (root) (path) } {}
                        }
                    }
                }
            }
        }
    };
    Some(document.into_string())
}
