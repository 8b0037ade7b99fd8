//! What the keys mean.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use samok_rules::Column;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Play(Column),
    PlayChosen,
    /// Moves the choice of column by so many to the right.
    Step(i8),
    /// The computer's move.
    Reply(Column),
    NewGame,
    Quit,
}

pub(super) fn action(event: &Event) -> Option<Action> {
    let &Event::Key(KeyEvent { code, modifiers, kind: KeyEventKind::Press, .. }) = event else {
        return None;
    };
    if modifiers.contains(KeyModifiers::CONTROL) {
        return match code {
            KeyCode::Char('c' | 'd') => Some(Action::Quit),
            // A line feed, which is what some terminals send for Enter.
            KeyCode::Char('j') => Some(Action::PlayChosen),
            _ => None,
        };
    }
    // The Hangul letters are what the same keys type in Korean mode.
    match code {
        KeyCode::Char('q' | 'Q' | 'ㅂ' | 'ㅃ') => Some(Action::Quit),
        KeyCode::Char('n' | 'N' | 'ㅜ') => Some(Action::NewGame),
        KeyCode::Enter | KeyCode::Char(' ') => Some(Action::PlayChosen),
        KeyCode::Left => Some(Action::Step(-1)),
        KeyCode::Right => Some(Action::Step(1)),
        KeyCode::Char(digit) => Column::from_number(digit.to_digit(10)? as u8).map(Action::Play),
        _ => None,
    }
}
