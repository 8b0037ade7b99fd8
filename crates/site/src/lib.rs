//! The pages and assets of samok: a path in, bytes out.
//!
//! ```
//! let site = samok_site::Site::new();
//! let guide = site.get("/en/guide").expect("the guide exists");
//! assert_eq!(guide.content_type(), "text/html; charset=utf-8");
//! assert!(site.get("/nowhere").is_none());
//! ```

mod assets;
mod book;
mod context;
mod layout;
mod pages;
mod picture;
mod puzzle_set;
mod resource;

use samok_text::Language;

use crate::{assets::Manifest, book::BookFiles, context::Context};
pub use resource::Resource;

/// The whole site, in every language.
#[derive(Debug)]
pub struct Site {
    manifest: Manifest,
    book: BookFiles,
}

impl Site {
    /// The site as served from the root of a host.
    pub fn new() -> Self {
        Self { manifest: Manifest::embedded(), book: BookFiles::embedded() }
    }

    /// The page or asset at a path, which begins with `/` and has no query.
    pub fn get(&self, path: &str) -> Option<Resource> {
        let (context, rest) = self.context(path);
        match pages::ALL.iter().find(|page| Some(page.path) == rest) {
            Some(page) => Some(Resource::html(layout::render(&context, page))),
            None => {
                let file = path.strip_prefix('/')?;
                let book_part = self.book.files().get(file).cloned();
                book_part.or_else(|| puzzle_set::get(file)).or_else(|| assets::get(file))
            }
        }
    }

    /// The page for a path that leads nowhere, in that path's language.
    pub fn not_found(&self, path: &str) -> Resource {
        Resource::html(layout::render(&self.context(path).0, &pages::NOT_FOUND))
    }

    /// The context in the path's language, and the path below that language's home.
    fn context<'a>(&self, path: &'a str) -> (Context<'_>, Option<&'a str>) {
        let rest = |language| path.strip_prefix(&context::home(language));
        // Korean's home is a prefix of every path, so it is tried last.
        let mut languages = Language::ALL.iter().copied().rev();
        let language =
            languages.find(|&language| rest(language).is_some()).unwrap_or(Language::Korean);
        (Context { language, manifest: &self.manifest, book: self.book.folder() }, rest(language))
    }
}

impl Default for Site {
    fn default() -> Self {
        Self::new()
    }
}
