//! The opening book, part by part, for the solver in the browser.

use std::collections::BTreeMap;

use samok_solver::Book;

use crate::resource::{Resource, fingerprint};

/// Every part as `NAME.book`, and `index.json`, which lists their names.
#[derive(Debug)]
pub(crate) struct BookFiles {
    folder: String,
    files: BTreeMap<String, Resource>,
}

impl BookFiles {
    pub(crate) fn embedded() -> Self {
        Self::of(&Book::embedded_parts().collect::<Vec<_>>())
    }

    fn of(parts: &[(&str, &'static [u8])]) -> Self {
        let pieces = parts.iter().flat_map(|&(name, bytes)| [name.as_bytes(), bytes]);
        let folder = format!("book/{}/", fingerprint(pieces));

        let names: serde_json::Value = parts.iter().map(|&(name, _)| name).collect();
        let index =
            Resource::hashed_asset(names.to_string().into_bytes().into(), "application/json");
        let files = parts.iter().map(|&(name, bytes)| {
            let part = Resource::hashed_asset(bytes.into(), "application/octet-stream");
            (format!("{folder}{name}.book"), part)
        });
        let files = files.chain([(format!("{folder}index.json"), index)]).collect();
        Self { folder, files }
    }

    /// The folder below the site's root, ending in `/`. Its name is a hash of the whole book.
    pub(crate) fn folder(&self) -> &str {
        &self.folder
    }

    /// Every file by its path below the site's root.
    pub(crate) fn files(&self) -> &BTreeMap<String, Resource> {
        &self.files
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Site;

    #[test]
    fn a_page_leads_to_every_part() {
        let site = Site::new();
        let page = String::from_utf8(site.get("/en/").unwrap().body().to_vec()).unwrap();
        let folder = page.split("data-book=\"").nth(1).unwrap().split('"').next().unwrap();
        let index = site.get(&format!("{folder}index.json")).unwrap();
        let names: Vec<String> = serde_json::from_slice(index.body()).unwrap();
        assert_eq!(names.len(), Book::embedded_parts().count());
        for (name, (_, bytes)) in names.iter().zip(Book::embedded_parts()) {
            let part = site.get(&format!("{folder}{name}.book")).unwrap();
            assert!(part.is_immutable() && part.body() == bytes, "{name}");
        }
        assert!(site.get(&format!("{folder}99-000.book")).is_none());
    }

    #[test]
    fn the_folder_is_the_start_of_a_sha256() {
        // The standard's own example, "abc".
        assert_eq!(BookFiles::of(&[("ab", b"c")]).folder, "book/ba7816bf8f01cfea/");
    }

    #[test]
    fn another_book_has_another_folder() {
        let first = BookFiles::of(&[("00-000", b"a")]);
        assert_ne!(first.folder, BookFiles::of(&[("00-000", b"b")]).folder);
        assert_ne!(first.folder, BookFiles::of(&[("00-000", b"a"), ("01-000", b"a")]).folder);
    }
}
