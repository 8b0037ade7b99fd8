//! A wrong call prints no answer, exits with 2 and names its cause.

use crate::{korean, samok};

#[test]
fn the_cause_is_named() {
    for (arguments, cause) in [
        (&["dance"][..], "dance"),
        (&["show", "--jsno"], "--jsno"),
        (&["show", "--lang", "fr"], "fr"),
        (&["show", "44", "--file", "x"], "--file"),
        (&["show", "--file", "no-such-file"], "cannot read no-such-file"),
        (&["show", "--file", "."], "cannot read ."),
        (&["serve", "--listen", "70000"], "70000"),
        (&["serve", "--listen", "127.0.0.1"], "and a port"),
        (&["serve", "--listen", "0", "--database", "rooms.db"], "sqlite:PATH"),
        (&["serve", "--public-url", "samok.example"], "--public-url takes http://"),
        (&["serve", "--public-url", "https://samok.example/game"], "no path"),
        (&["serve", "--client-address-header", "X Real IP"], "X Real IP"),
        (&["serve", "--max-rooms", "0"], "--max-rooms takes a whole number"),
        (&["serve", "--room-days", "1.5"], "1.5"),
        (&["serve", "--log-format", "xml"], "xml"),
        (&["move", "4"], "--level"),
        (&["move", "--level", "8", "4"], "from 1 to 7, not “8”"),
        (&["move", "--level", "1", "--seed", "-1", "4"], "to 18446744073709551615, not “-1”"),
        (&["play", "--level", "0"], "from 1 to 7"),
        (&["play", "--starts", "computer"], "--level"),
        (&["play"], "needs a terminal"),
        (&["solve", "--threads", "0"], "--threads takes a whole number from 1 to 1024, not “0”"),
        (&["solve", "--threads", "-2"], "not “-2”"),
        (&["solve", "--threads", "1025"], "not “1025”"),
        (&["solve", "--memory", "0"], "--memory takes a whole number of MiB from 1 to 65536"),
        (&["solve", "--memory", "1G"], "not “1G”"),
        (&["solve", "--memory", "99999999999999999999"], "--memory takes"),
        (&["solve", "--weak", "--line"], "--line"),
        (&["solve", "--file", "no-such-file"], "cannot read no-such-file"),
        (&["solve", "--csv", "--json"], "--json"),
        (&["solve", "--csv", "--file", "no-such-file"], "cannot read no-such-file"),
        (&["puzzles", "--theme", "forks"], "forks"),
        (&["puzzles", "--theme", "forks"], "double-threat"),
        (&["match", "--agent", " "], "--agent needs a command"),
        (
            &["match", "--agent=true", "--level=1,8"],
            "--level takes a whole number from 1 to 7, not “8”",
        ),
        (&["match", "--agent=true", "--games=0"], "--games takes a whole number from 1 to 100000"),
        (&["match", "--agent=true", "--positions=100001"], "--positions takes"),
        (&["match", "--agent=true", "--timeout=NaN"], "--timeout takes"),
        (&["match", "--agent=true", "--startup=-1"], "--startup takes"),
        (&["match", "--agent=true", "--seed=-1"], "--seed takes"),
        (&["match", "--agent=true", "--site=samok.example"], "--site takes"),
    ] {
        samok(arguments, "").fails(2, cause);
    }
}

#[test]
fn the_cause_is_named_in_korean() {
    for (arguments, cause) in [
        (&["solv"][..], "“solv” 명령은 없습니다. 비슷한 이름: "),
        (&[], "실행할 명령을"),
        (&["show", "--jsno"], "비슷한 이름: --json"),
        (&["move", "44"], "--level <N> 인수가 필요합니다"),
        (&["show", "--file"], "--file <PATH> 인수에 값이 필요합니다"),
        (&["show", "--first", "z"], "“z” 값은 쓸 수 없습니다. 가능한 값: x, o."),
        (&["show", "--json=1"], "“1” 값은 쓸 수 없습니다"),
        (&["show", "--json", "--json"], "한 번만"),
        (&["solve", "--weak", "--line"], "--weak 인수와 --line 인수는"),
        (&["\x1b[2J"], "“\\u001b[2J” 명령"),
    ] {
        korean(arguments).fails(2, cause);
    }
}
