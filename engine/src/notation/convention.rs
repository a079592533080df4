//! How a program counts. It counts one way throughout, so any of its boards can settle which.

use std::collections::BTreeSet;

use super::{
    board::{Board, NO_QUEEN, commonest},
    contents::Setting,
    error::ReadError,
    text::Text,
    tokens::{Kind, marks::BLOCKED},
    way::{HashMark, Shape, Way},
};

/// Smaller boards have no solution or only a trivial one, so a pattern in them tells nothing.
const SMALLEST_TELLING: usize = 4;

pub struct Convention {
    pub way: Way,
    /// The side of the boards, which may be beyond any `Size`.
    pub side: usize,
    /// The other ways to read the same boards.
    pub others: Vec<Way>,
    /// Why `way` is only a guess.
    pub doubt: Option<ReadError>,
}

impl Convention {
    /// For `boards` of one shape, of which there is at least one.
    pub fn of(text: &Text, boards: &[Board], setting: Setting) -> Self {
        let shape = boards[0].shape;
        let setting = Setting { way: setting.way.filter(|way| way.shape == shape), ..setting };
        let sound = boards.iter().filter(|board| board.damage.is_none());
        let usual = commonest(sound.map(|board| board.entries)).unwrap_or(boards[0].entries);
        let way = Way::new(shape, None);
        let mut convention = Self { way, side: 0, others: vec![], doubt: None };
        match shape {
            Shape::Lists => convention.settle_lists(text, boards, usual, setting),
            Shape::Pairs => convention.settle_pairs(boards, usual, setting),
            Shape::Squares => convention.settle_squares(boards, setting),
            _ => convention.settle_drawings(boards, usual, setting),
        }
        convention
    }

    fn set_side(&mut self, own: usize, setting: Setting) {
        self.side = setting.size.map_or(own, usize::from);
        self.way.size = ReadError::size(self.side).ok();
    }

    /// In a game `#` is a blocked square. In an output it is the queen if no other mark is.
    fn settle_drawings(&mut self, boards: &[Board], side: usize, setting: Setting) {
        self.set_side(side, setting);
        let hashes: usize = boards.iter().map(|board| board.with_mark(BLOCKED).count()).sum();
        if hashes > 0 {
            let could_be_queen = boards.iter().all(|board| board.cells.is_empty())
                && hashes * 3 <= side * side * boards.len();
            let printed = if could_be_queen { HashMark::Queen } else { HashMark::Empty };
            let usual = if setting.game.is_some() { HashMark::Blocked } else { printed };
            let hash = setting.way.and_then(|way| way.hash).unwrap_or(usual);
            self.way.hash = Some(hash);
            let other = [usual, printed].into_iter().find(|&other| other != hash);
            self.others.extend(other.map(|other| Way { hash: Some(other), ..self.way }));
        }
    }

    /// Squares keep the game's size, but `a2 b4 c1 d3` may also fill a smaller board.
    fn settle_squares(&mut self, boards: &[Board], setting: Setting) {
        let reach = highest(boards) + 1;
        let (mut side, mut own) =
            (reach.max(setting.game.map_or(1, usize::from)), boards[0].entries);
        if setting.size.is_none() && (reach.max(SMALLEST_TELLING)..side).contains(&own) {
            if setting.way.is_some_and(|way| way.size == ReadError::size(own).ok()) {
                (side, own) = (own, side);
            }
            self.others.push(Way::new(Shape::Squares, ReadError::size(own).ok()));
        }
        self.set_side(side, setting);
    }

    fn settle_pairs(&mut self, boards: &[Board], queens: usize, setting: Setting) {
        let has_zero =
            boards.iter().flat_map(|it| &it.cells).any(|it| it.row == 0 || it.column == 0);
        let (said, highest) = (boards[0].by_columns, highest(boards));
        self.way.counted_from_one = setting.way.map_or(!has_zero, |way| way.counted_from_one);
        self.way.by_columns = setting.way.map_or(said == Some(true), |way| way.by_columns);
        let reach = (highest + usize::from(!self.way.counted_from_one)).max(1);
        // Too few to fill the board that they reach, they are a position on the game's board.
        let least = setting.game.filter(|_| queens < reach).map_or(1, usize::from);
        self.set_side(reach.max(least), setting);
        if !has_zero && highest < self.side {
            self.doubt = self.way.size.map(|size| ReadError::AmbiguousBase(size.get()));
            self.others.push(Way { counted_from_one: !self.way.counted_from_one, ..self.way });
        }
        self.others
            .extend(said.is_none().then_some(Way { by_columns: !self.way.by_columns, ..self.way }));
    }

    fn settle_lists(&mut self, text: &Text, boards: &[Board], length: usize, setting: Setting) {
        let is_one_long = setting.size.is_some_and(|size| usize::from(size) + 1 == length);
        let numbering = numbering(text, boards, length, setting);
        let has_slot = numbering.is_none() && could_have_unused_slot(boards, length);
        self.way.numbered = numbering.is_some() && setting.way.is_none_or(|way| way.numbered);
        self.way.has_unused_slot =
            has_slot && setting.way.map_or(is_one_long, |way| way.has_unused_slot);
        self.way.by_columns = setting.way.is_some_and(|way| way.by_columns);
        let skipped = self.way.skipped();
        self.set_side(length - skipped, setting);

        let entries = || boards.iter().flat_map(|board| board.cells.iter().skip(skipped));
        let appears = |entry: i32| entries().any(|cell| cell.column == entry);
        let (has_zero, has_last) = (appears(0), appears(self.side as i32));
        self.way.counted_from_one = self.way.has_unused_slot
            || setting.way.map_or(has_last && !has_zero, |way| way.counted_from_one);
        let way = self.way;
        // With or without the first entry, the boards have another size.
        let other_size = ReadError::size(length.saturating_sub(1 - skipped)).ok();
        let other_size = setting.size.or(other_size);
        if let Some(Some(doubt)) = numbering {
            self.doubt = Some(doubt);
            self.others.push(Way { numbered: !way.numbered, size: other_size, ..way });
        }
        if has_zero == has_last && !way.has_unused_slot && entries().any(|cell| cell.column > 0) {
            self.others.push(Way { counted_from_one: !way.counted_from_one, ..way });
            // Who writes -1 for an empty row most likely counts from 0.
            if !has_zero && !appears(NO_QUEEN) {
                self.doubt = way.size.map(|size| ReadError::AmbiguousBase(size.get()));
            }
        }
        self.others.push(Way { by_columns: !way.by_columns, ..way });
        if has_slot && setting.size.is_none() {
            let has_unused_slot = !way.has_unused_slot;
            let counted_from_one = has_unused_slot;
            self.others.push(Way { has_unused_slot, counted_from_one, size: other_size, ..way });
        }
    }
}

fn highest(boards: &[Board]) -> usize {
    let cells = boards.iter().flat_map(|board| &board.cells);
    cells.map(|cell| cell.row.max(cell.column).max(0) as usize).max().unwrap_or(0)
}

/// `[0, 2, 4, 1, 3]` may be an array counted from 1 that is printed from slot 0.
fn could_have_unused_slot(boards: &[Board], length: usize) -> bool {
    let fits = |board: &Board| {
        board.entries == length
            && matches!(board.cells[0].column, 0 | NO_QUEEN)
            && board.cells[1..].iter().all(|cell| (1..length as i32).contains(&cell.column))
    };
    length > SMALLEST_TELLING && boards.iter().all(fits)
}

/// Whether first numbers count the lists, as in `1,2,0,3,1` above `2,1,3,0,2`, and do not fit in as
/// columns. With so few lists that it could be chance, that comes with a doubt.
fn numbering(
    text: &Text,
    boards: &[Board],
    length: usize,
    setting: Setting,
) -> Option<Option<ReadError>> {
    let own = || boards.iter().filter(|board| board.entries == length);
    let first = own().next().filter(|_| length > SMALLEST_TELLING)?;
    let (start, number, lists) = (first.tokens.start, first.cells[0].column, own().count());
    let is_titled = text.kind_before(start) == Kind::Word;
    let is_bare = first.tokens.len() > 1 && text.kind_before(start) != Kind::Open;
    let counts = matches!(number, 0 | 1)
        && (lists > 1 || is_titled && number == 1)
        && (number..).zip(own()).all(|(number, board)| board.cells[0].column == number);
    let repeats = |skipped: usize| {
        let different =
            |board: &Board| BTreeSet::from_iter(board.cells[skipped..].iter().map(|it| it.column));
        own().any(|board| different(board).len() + skipped < length)
    };
    let fits_without = || match setting.size {
        Some(size) => usize::from(size) + 1 == length,
        None => lists > length || repeats(0) && (is_titled || !repeats(1)),
    };
    let is_doubtful =
        lists + usize::from(is_titled) <= 2 && (setting.size.is_none() || setting.way.is_some());
    let doubt = match is_titled {
        true => ReadError::UnclearTitle { line: text.line(start) },
        false => ReadError::AmbiguousNumbering,
    };
    (is_bare && !text.is_captioned(start) && counts && fits_without())
        .then_some(is_doubtful.then_some(doubt))
}
