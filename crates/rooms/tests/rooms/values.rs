//! Ids, tokens and names, as people type them.

use samok_rooms::{BadName, Code, Name, RoomId, Token};

fn name(text: &str) -> Result<Option<String>, BadName> {
    Ok(Name::parse(text)?.map(|name| name.to_string()))
}

#[test]
fn a_name_is_trimmed_and_composed() {
    assert_eq!(name("\u{FEFF} 흑 돌\u{3000}\r\n"), Ok(Some("흑 돌".into())));
    assert_eq!(name(&"\u{1112}\u{1161}\u{11AB}".repeat(24)), Ok(Some("한".repeat(24))));
    for kept in ["<b>'\"&", "👩\u{200D}💻", "ㅋㅋ"] {
        assert_eq!(name(kept), Ok(Some(kept.into())));
    }
    for blank in ["", " \t", "\u{3164}", "\u{200B}\u{A0}"] {
        assert_eq!(name(blank), Ok(None));
    }
    for unseen in "\u{AD}\u{34F}\u{17B4}\u{180E}\u{2063}\u{2800}\u{FE0F}\u{E0041}\u{E0FFF}".chars()
    {
        assert_eq!(name(&format!("{unseen} {unseen}")), Ok(None), "{unseen:?}");
        assert_eq!(name(&format!("❤{unseen}")), Ok(Some(format!("❤{unseen}"))));
    }
}

#[test]
fn a_long_name_or_a_control_character_is_refused() {
    assert_eq!(name(&"한".repeat(25)), Err(BadName::TooLong));
    for control in ['\0', '\n', '\u{1B}', '\u{9B}', '\u{2028}', '\u{202E}', '\u{2066}'] {
        assert_eq!(name(&format!("a{control}b")), Err(BadName::Control(control)));
    }
}

#[test]
fn an_id_reads_in_either_case_and_no_other_way() {
    let id: RoomId = "K3V9X2M7Q4W8R5T1Z6B0".parse().unwrap();
    assert_eq!(id.as_str(), "k3v9x2m7q4w8r5t1z6b0");
    for bad in ["", "k3v9x2m7q4w8r5t1z6b", "k3v9x2m7q4w8r5t1z6b00", "k3v9x2m7q4w8r5t1z6b-"] {
        assert!(bad.parse::<RoomId>().is_err(), "{bad}");
    }
    assert!("k3v9x2m7q4w8r5t1z한".parse::<RoomId>().is_err());
}

#[test]
fn a_token_shows_only_when_revealed() {
    let digits = "0123456789abcdef0123456789abcdef";
    let token: Token = digits.to_uppercase().parse().unwrap();
    assert_eq!(token.reveal(), digits);
    assert_eq!(format!("{token:?} {:?}", token.hash()), "Token(..) TokenHash(..)");
    for bad in ["", &digits[1..], &digits.replace('a', "g"), &digits.repeat(2)] {
        assert!(bad.parse::<Token>().is_err(), "{bad}");
    }
}

#[test]
fn a_code_reads_as_people_type_it_and_has_no_look_alike() {
    for typed in ["K7M3XA", "k7m3xa", " K7M-3XA ", "K7M 3XA", "Ｋ７Ｍ３ＸＡ"] {
        assert_eq!(typed.parse::<Code>().unwrap().as_str(), "K7M3XA");
    }
    let look_alikes = "0OQ1IL2Z5S8BGUV".chars().map(|it| format!("K7M3X{it}"));
    for typed in look_alikes.chain(["", "K7M3X", "K7M3XAA", "K7M3Xㅁ"].map(String::from)) {
        assert!(typed.parse::<Code>().is_err(), "{typed}");
    }
}
