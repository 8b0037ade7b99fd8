//! A room's page and the picture in its link preview.

use std::io::Cursor;

use samok_site::{RoomPreview, Site};

const ORIGIN: &str = "http://localhost:8080";

fn page(site: &Site, path: &str, room: Option<&RoomPreview>) -> String {
    String::from_utf8(site.room(path, ORIGIN, room).body().to_vec()).unwrap()
}

fn property<'a>(page: &'a str, name: &str) -> Option<&'a str> {
    page.split(&format!("property=\"og:{name}\" content=\"")).nth(1)?.split('"').next()
}

#[test]
fn only_letters_and_digits_make_an_id() {
    assert_eq!(Site::room_id("/r/Ab3"), Some("Ab3"));
    assert_eq!(Site::room_id("/en/r/Ab3"), Some("Ab3"));
    let too_long = format!("/r/{}", "a".repeat(65));
    for path in ["/r/", "/r", "r/a", "/r/a/", "/r/a/b", "/r/a\"", "/r/방", "/fr/r/a", &too_long] {
        assert_eq!(Site::room_id(path), None, "{path}");
    }
}

#[test]
fn the_preview_has_absolute_links_and_the_switch_keeps_the_room() {
    let room = RoomPreview::new("44", Some("Otter"), None);
    let local = page(&Site::new(), "/en/r/Ab3", Some(&room));
    assert_eq!(property(&local, "url"), Some("http://localhost:8080/en/r/Ab3"));
    assert_eq!(property(&local, "image"), Some("http://localhost:8080/preview/44.png"));
    assert!(property(&local, "title").unwrap().contains("Otter"));
    assert!(local.contains("class=\"site-language\" href=\"/r/Ab3\""));
    assert!(!local.contains("data-public-url"));

    let site = Site::new().with_public_url("https://example.org/");
    let public = page(&site, "/r/Ab3", Some(&RoomPreview::new("", None, None)));
    assert_eq!(property(&public, "image"), Some("https://example.org/preview/start.png"));
    assert!(public.contains("data-public-url=\"https://example.org\""));
    assert!(!public.contains(ORIGIN));
}

#[test]
fn no_room_is_indexed_and_a_missing_one_has_no_preview() {
    let found = page(&Site::new(), "/r/Ab3", Some(&RoomPreview::new("", None, None)));
    let missing = page(&Site::new(), "/r/Ab3", None);
    for page in [&found, &missing] {
        assert!(page.contains("<meta name=\"robots\" content=\"noindex\">"));
    }
    assert_eq!(property(&missing, "title"), None);
}

#[test]
fn a_name_has_one_honorific_and_the_particle_that_fits_it() {
    for (path, host, guest, title) in [
        ("/r/Ab3", "수달", None, "수달 님과 사목 한 판"),
        ("/r/Ab3", "선생님", None, "선생님과 사목 한 판"),
        ("/r/Ab3", "민수 씨", Some("영어쌤"), "민수 씨와 영어쌤의 사목 대국"),
        ("/r/Ab3", "엄마♥", Some("태양"), "엄마♥와 태양 님의 사목 대국"),
        ("/r/Ab3", "형", Some("123"), "형과 123 님의 사목 대국"),
        ("/en/r/Ab3", "민수 씨", Some("Otter"), "민수 씨 and Otter play Four in a Row"),
    ] {
        let page = page(&Site::new(), path, Some(&RoomPreview::new("", Some(host), guest)));
        assert_eq!(property(&page, "title"), Some(title));
    }
}

#[test]
fn names_stay_text() {
    let room = RoomPreview::new("", Some("</title><b>"), Some("\"><i>{ $host }"));
    for path in ["/r/Ab3", "/en/r/Ab3"] {
        let page = page(&Site::new(), path, Some(&room));
        assert!(!page.contains("<b>") && !page.contains("<i>"));
        assert!(property(&page, "title").unwrap().contains("&quot;&gt;&lt;i&gt;{ $host }"));
    }
}

#[test]
fn the_picture_shows_the_stones_and_the_winning_line() {
    let picture = Site::new().get("/preview/1212121.png").unwrap();
    assert_eq!(picture.content_type(), "image/png");
    assert!(picture.body().len() < 30_000, "{} bytes", picture.body().len());

    let mut decoder = png::Decoder::new(Cursor::new(picture.body()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (1200, 630));

    // `right` pixels from the centre of a cell.
    let colour = |column: usize, row: usize, right: usize| {
        let (x, y) = (248 + 88 * column + right, 623 - 88 * row);
        &pixels[3 * (1200 * y + x)..][..3]
    };
    assert_eq!(colour(1, 4, 25), [0xe5, 0x48, 0x3f]);
    assert_eq!(colour(2, 3, 25), [0xfb, 0xc9, 0x34]);
    assert_eq!(colour(2, 4, 25), [0xf1, 0xef, 0xe9]);
    assert_eq!(colour(1, 1, 39), [0xff, 0xff, 0xff]);
    assert_eq!(colour(2, 1, 39), [0x27, 0x50, 0x9b]);
}

#[test]
fn only_a_legal_board_has_a_picture() {
    let site = Site::new();
    assert!(site.get("/preview/start.png").is_some());
    for moves in ["", "8", "0", "4444444", "12121212", "4 4", "../4"] {
        assert!(site.get(&format!("/preview/{moves}.png")).is_none(), "{moves}");
    }
}
