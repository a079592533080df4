//! Squares of a board of up to 11×11 as the bits of one number, which makes a flood a few shifts.

use std::iter;

use crate::board::{Square, SquareSet};

pub(super) type Area = u128;

pub(super) const SIDE: u8 = 11;
const ALL: Area = (1 << (SIDE * SIDE)) - 1;
const FIRST_FILE: Area = ALL / ((1 << SIDE) - 1);

pub(super) const fn bit(square: Square) -> Area {
    if square.file() < SIDE && square.rank() < SIDE {
        1 << (square.rank() * SIDE + square.file())
    } else {
        0
    }
}

pub(super) fn area(squares: SquareSet) -> Area {
    squares.iter().fold(0, |area, square| area | bit(square))
}

pub(super) fn squares(area: Area) -> SquareSet {
    let index = |one: Area| one.trailing_zeros() as u8;
    each(area).map(index).map(|index| Square::at(index % SIDE, index / SIDE)).collect()
}

pub(super) const fn first(area: Area) -> Area {
    area & area.wrapping_neg()
}

/// Each square by itself.
pub(super) fn each(mut area: Area) -> impl Iterator<Item = Area> {
    iter::from_fn(move || Some(first(area)).filter(|&one| one != 0).inspect(|one| area ^= one))
}

/// With all the squares that share a side with it.
pub(super) const fn widened(area: Area) -> Area {
    (area | area << SIDE | area >> SIDE | (area << 1) & !FIRST_FILE | (area & !FIRST_FILE) >> 1)
        & ALL
}

/// All that can be reached from `start` by way of `through`.
pub(super) const fn flood(mut start: Area, through: Area) -> Area {
    while widened(start) & through & !start != 0 {
        start |= widened(start) & through;
    }
    start
}

/// Its connected parts.
pub(super) fn pieces(mut area: Area) -> impl Iterator<Item = Area> {
    iter::from_fn(move || (area != 0).then(|| flood(first(area), area)).inspect(|it| area ^= it))
}

/// A shortest way by `through` from beside `from` to a square of `to`, which is part of it.
pub(super) fn path(from: Area, to: Area, through: Area) -> Option<Area> {
    let next = widened(from) & (through | to) & !from;
    if next & to != 0 {
        return Some(first(next & to));
    } else if next == 0 {
        return None;
    }
    let rest = path(from | next, to, through)?;
    Some(rest | first(widened(rest) & next))
}
