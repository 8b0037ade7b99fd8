//! A limit that the code, the pages and the docs each state is the same in all.

use samok_rooms::Name;

#[test]
fn a_name_has_one_limit() {
    let limit = Name::MAX_CHARS;
    for (text, words) in [
        (include_str!("../../../docs/api.md"), format!("more than {limit} characters")),
        (include_str!("../../../docs/playing.md"), format!("up to {limit} characters")),
        (include_str!("../../../web/src/room/api.ts"), format!("At most {limit} characters")),
        (include_str!("../../../web/src/lib/names.ts"), format!("NAME_LIMIT = {limit};")),
    ] {
        assert!(text.contains(&words), "{words}");
    }
}
