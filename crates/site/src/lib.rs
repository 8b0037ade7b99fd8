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
mod preview;
mod puzzle_set;
mod resource;
mod room;

use samok_text::Language;

use crate::{assets::Manifest, book::BookFiles, context::Context};
pub use resource::Resource;
pub use room::RoomPreview;

/// The whole site, in every language.
#[derive(Debug)]
pub struct Site {
    manifest: Manifest,
    book: BookFiles,
    public_url: Option<String>,
}

impl Site {
    /// The site as served from the root of a host.
    pub fn new() -> Self {
        Self { manifest: Manifest::embedded(), book: BookFiles::embedded(), public_url: None }
    }

    /// Sets where visitors reach the site, such as `https://example.org`, for invitations, their
    /// QR codes and link previews.
    #[must_use]
    pub fn with_public_url(mut self, url: &str) -> Self {
        self.public_url = Some(url.trim_end_matches('/').to_owned());
        self
    }

    /// The page or asset at a path, which begins with `/` and has no query.
    pub fn get(&self, path: &str) -> Option<Resource> {
        let (context, rest) = self.context(path);
        match pages::ALL.iter().find(|page| Some(page.path) == rest) {
            Some(page) => Some(Resource::html(layout::render(&context, page))),
            None => {
                let file = path.strip_prefix('/')?;
                let book_part = self.book.files().get(file).cloned();
                book_part
                    .or_else(|| puzzle_set::get(file))
                    .or_else(|| preview::get(file))
                    .or_else(|| assets::get(file))
            }
        }
    }

    /// The id in the path of a room's page, `/r/ID` in any language. The room may not exist.
    pub fn room_id(path: &str) -> Option<&str> {
        room::id(locate(path).1?)
    }

    /// The page of the room at `path`, with its link preview.
    ///
    /// `origin`, such as `http://localhost:8080`, stands in for a missing public URL. `room` is
    /// `None` if the room could not be found or read: the page's script then says which.
    pub fn room(&self, path: &str, origin: &str, room: Option<&RoomPreview>) -> Resource {
        let Some(id) = Self::room_id(path) else {
            return self.not_found(path);
        };
        let context = self.context(path).0;
        let head = room::head(&context, context.public_url.unwrap_or(origin), id, room);
        Resource::html(layout::render_with(&context, &pages::ROOM, &head))
    }

    /// The page for a path that leads nowhere, in that path's language.
    pub fn not_found(&self, path: &str) -> Resource {
        Resource::html(layout::render(&self.context(path).0, &pages::NOT_FOUND))
    }

    /// The context in the path's language, and the path below that language's home.
    fn context<'a>(&self, path: &'a str) -> (Context<'_>, Option<&'a str>) {
        let (language, rest) = locate(path);
        let public_url = self.public_url.as_deref();
        (Context { language, manifest: &self.manifest, book: self.book.folder(), public_url }, rest)
    }
}

/// A path's language, and the path below that language's home.
fn locate(path: &str) -> (Language, Option<&str>) {
    let rest = |language| path.strip_prefix(&context::home(language));
    // Korean's home is a prefix of every path, so it is tried last.
    let mut languages = Language::ALL.iter().copied().rev();
    let language = languages.find(|&language| rest(language).is_some()).unwrap_or(Language::Korean);
    (language, rest(language))
}

impl Default for Site {
    fn default() -> Self {
        Self::new()
    }
}
