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

    /// Whether the line is numbered moves, the rest of those above, or one move of a list.
    pub(super) fn take_moves(&mut self, text: &str, plain: &str) -> bool {
        let Some(groups) = numbered::groups(plain, self.next_move_number()) else { return false };
        let above = if let Open::Moves(list) = &self.open { Some(list) } else { None };
        let is_under_list = above.is_some_and(|list| list.number == 0);
        let is_numbered = self.options.allows(Form::Numbered)
            && (groups[0].number.is_some()
                || above.is_some_and(|list| list.is_continued_by(&groups, plain)));
        let is_listed = match &groups[..] {
            [Group { number: None, moves }] if moves.len() == 1 => match moves[0] {
                Token::Cell(..) if self.options.allows(Form::Cells) && self.header.is_none() => {
                    is_under_list || moves::form_of(plain).is_some()
                }
                // Under a grid, a digit says whose turn it is.
                _ if matches!(self.open, Open::Grid(_)) => false,
                _ => self.options.is_one_game && tidy::is_digit(plain.trim()),
            },
            _ => false,
        };
        if !is_numbered && !is_listed {
            return false;
        }
        if above.is_none() || is_numbered == is_under_list {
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
        true
    }
}
