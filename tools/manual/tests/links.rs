//! Relative links and anchors in the Markdown lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use walkdir::WalkDir;

const NOT_OURS: [&str; 4] = [".git", "node_modules", "target", "test-results"];

#[derive(Default)]
struct Page {
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn read(path: &Path) -> Self {
        let (mut page, mut words) = (Self::default(), String::new());
        for event in Parser::new_ext(&fs::read_to_string(path).unwrap(), Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Html(html) | Event::InlineHtml(html) => {
                    let values = ["src=\"", "href=\""].map(|name| html.split(name).skip(1));
                    let values = values.into_iter().flatten().flat_map(|it| it.split('"').next());
                    page.links.extend(values.map(String::from));
                }
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::Text(text) | Event::Code(text) => words += &text,
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&words)),
                _ => {}
            }
        }
        page
    }
}

/// As GitHub makes it from a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.to_lowercase().replace(' ', "-");
    kept.chars().filter(|&it| it.is_alphanumeric() || matches!(it, '-' | '_')).collect()
}

fn pages(root: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(root).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| !NOT_OURS.iter().any(|name| entry.file_name() == *name))
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.parent().unwrap().join(file) };
    target.exists() && (anchor.is_empty() || Page::read(&target).anchors.contains(&anchor.into()))
}

fn broken_links(root: &Path) -> Vec<String> {
    let mut broken = Vec::new();
    for page in pages(root) {
        let relative = Page::read(&page).links.into_iter().filter(|link| !link.contains("://"));
        let name = page.strip_prefix(root).unwrap().display();
        let dead = relative.filter(|link| !resolves(&page, link));
        broken.extend(dead.map(|link| format!("{name}: {link}")));
    }
    broken
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

#[test]
fn every_link_resolves() {
    assert_eq!(broken_links(root()), [""; 0]);
}

#[test]
fn every_page_of_the_docs_is_listed_in_its_readme() {
    for (readme, folder) in
        [("README.md", "docs"), ("README.ko.md", "docs"), ("docs/dev/README.md", "docs/dev")]
    {
        let (readme, folder) = (root().join(readme), root().join(folder));
        let links = Page::read(&readme).links;
        let mut unlisted = pages(&folder);
        unlisted.retain(|page| page.parent() == Some(&folder) && *page != readme);
        assert!(!unlisted.is_empty());
        unlisted.retain(|page| !links.iter().any(|link| readme.with_file_name(link) == *page));
        assert!(unlisted.is_empty(), "{readme:?} lacks {unlisted:?}");
    }
}

#[test]
fn a_missing_file_or_heading_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let links = "[a](b.md#the-sets-file) [b](b.md#code) [c](#top) [d](c.md) <img src=\"e.png\">";
    fs::write(folder.path().join("a.md"), format!("# Top\n\n{links}")).unwrap();
    fs::write(folder.path().join("b.md"), "## The set's `file`\n```sh\n# code\n```").unwrap();
    assert_eq!(broken_links(folder.path()), ["a.md: b.md#code", "a.md: c.md", "a.md: e.png"]);
}
