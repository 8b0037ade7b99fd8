//! Gathering the moves of a game from several lines.

use std::mem;

use super::{Open, Reader};
use crate::moves::{self, Token};
use crate::numbered::{self, Group, MoveList};
use crate::{Form, tidy};

impl Reader {
    /// The number that would continue the game above.
    pub(super) fn next_move_number(&self) -> usize {
        if let Open::Moves(list) = &self.open { list.number.saturating_add(1) } else { 1 }
    }

    /// Whether the line is numbered moves, the rest of those above, or part of a list.
    pub(super) fn take_moves(&mut self, text: &str, plain: &str) -> bool {
        let above = if let Open::Moves(list) = &self.open { Some(list) } else { None };
        let is_under_list = above.is_some_and(|list| list.number == 0);
        // NumPy breaks a long list wherever the page ends.
        let is_cut_short = above.is_some_and(MoveList::is_cut_short) && !plain.contains(['[', '(']);
        let is_json = text.trim_start().starts_with('[') && text.contains(',');
        let is_wrapped = (is_cut_short || (numbered::is_open(plain) && !is_json))
            && plain.split(moves::is_gap).all(|word| word.is_empty() || tidy::is_digit(word));
        let rest =
            is_wrapped.then(|| vec![Group { number: None, moves: moves::tokens(plain, false) }]);
        let groups = rest.or_else(|| numbered::groups(plain, self.next_move_number()));
        let Some(groups) = groups else { return false };
        let is_numbered = self.options.allows(Form::Numbered)
            && (groups[0].number.is_some()
                || above.is_some_and(|it| it.is_continued_by(&groups, plain)));
        let is_listed = match groups[0].moves[..] {
            _ if is_wrapped => true,
            _ if groups.len() > 1 || self.header.is_some() => false,
            [Token::Cell(..)] if moves::form_of(plain).is_some() => {
                self.options.allows(Form::Cells)
            }
            // Under a grid, a digit says whose turn it is.
            _ if matches!(self.open, Open::Grid(_)) => false,
            [Token::Number(_)] => self.options.is_one_game && moves::is_lone_digit(plain),
            // A mistyped cell.
            _ => is_under_list && plain.trim().len() < 4 && moves::form_of(plain).is_none(),
        };
        if !is_numbered && !is_listed {
            return false;
        }
        if above.is_none() || is_numbered == is_under_list || is_wrapped != is_cut_short {
            self.close();
        }
        for group in groups {
            if group.number == Some(1) {
                self.close();
            }
            let mut list = match mem::take(&mut self.open) {
                Open::Moves(list) => list,
                _ => MoveList::default(),
            };
            list.add(self.line, text, &group, self.options);
            self.open = Open::Moves(list);
        }
        if is_wrapped && plain.contains([']', ')']) {
            self.close();
        }
        true
    }
}
