//! Positions as text.

use super::tokens::marks::{BLOCKED, EMPTY, GIVEN, QUEEN};
use crate::board::Position;

pub fn squares(position: &Position) -> String {
    let text = format!("{}: {}", position.size(), position.queens());
    text.trim_end().replace(',', " ")
}

pub fn fen(position: &Position) -> Option<String> {
    let (size, queens) = (position.size(), position.queens());
    let mut text = String::new();
    for row in 0..size.get() {
        let mut start = 0;
        for column in 0..=size.get() {
            let is_end = column == size.get();
            if is_end || queens.contains(size.square(row, column)) {
                if column > start {
                    text += &(column - start).to_string();
                }
                text.push(if is_end { '/' } else { 'Q' });
                start = column + 1;
            }
        }
    }
    text.pop();
    // With no slash, `1` would be an index list.
    text.contains('/').then_some(text)
}

pub fn indices(position: &Position) -> Option<String> {
    let (size, queens) = (position.size(), position.queens());
    let (mut text, mut least, mut most) = (String::new(), u8::MAX, 0);
    for row in 0..size.get() {
        let column = (0..size.get()).find(|&column| queens.contains(size.square(row, column)))?;
        text += if row == 0 { "[" } else { ", " };
        text += &column.to_string();
        (least, most) = (least.min(column), most.max(column));
    }
    let may_be_flat_grid = most <= 1 && matches!(size.get(), 16 | 25);
    let is_clear = least == 0 && !may_be_flat_grid;
    (is_clear && queens.len() == size.into()).then(|| text + "]")
}

pub fn grid(position: &Position) -> String {
    let size = position.size();
    let sets =
        [(position.queens(), QUEEN), (position.given(), GIVEN), (position.blocked(), BLOCKED)];
    let mut text = String::new();
    for row in 0..size.get() {
        for column in 0..size.get() {
            let set = sets.iter().find(|(set, _)| set.contains(size.square(row, column)));
            text.push(set.map_or(EMPTY, |&(_, mark)| mark));
        }
        text.push('\n');
    }
    text.pop();
    text
}
