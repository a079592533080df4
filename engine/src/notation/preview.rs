//! The positions in a text, for someone who can be shown a doubt and asked.

use std::{cmp::Reverse, collections::BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    board::{Board, commonest},
    contents::{Contents, Setting},
    convention::Convention,
    error::{ReadError, excerpt},
    leftovers::{self, Unread},
    position::position,
    text::Text,
    tokens::{Kind, Tokens},
    way::{Shape, Way},
};
use crate::board::{Position, Size};

/// The longest text that is read into positions.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;

/// What a text holds, how it was read, and how else it could be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Preview {
    /// The best reading.
    pub way: Way,
    /// The other possible ones.
    pub others: Vec<Way>,
    /// The boards that are positions, in the order of the text. There may be none.
    pub positions: Vec<Position>,
    /// How many more boards are none: cut short, damaged or with a queen off the board.
    pub faulty: usize,
    /// The first thing that looks like part of a board and is in none of the positions.
    pub left_out: Option<ReadError>,
    /// Why the reading is only a guess, unless it was asked for.
    pub doubt: Option<ReadError>,
}

/// Reads `text` in the best way, or in a `way` that an earlier preview of it gave.
///
/// `current` is the size for queens that neither fill a board nor need a larger one.
///
/// ```
/// use queens_engine::{board::Size, notation::preview};
///
/// let text = "a2 b4 c1 d3";
/// let first = preview(text, Size::CLASSIC, None)?;
/// assert!(!first.positions[0].is_solved());
/// let smaller = preview(text, Size::CLASSIC, Some(first.others[0]))?;
/// assert!(smaller.positions[0].is_solved());
/// # Ok::<(), queens_engine::notation::ReadError>(())
/// ```
pub fn preview(text: &str, current: Size, way: Option<Way>) -> Result<Preview, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLong);
    }
    let tokens = Tokens::new(text)?;
    let contents = Contents::of(&tokens, &[], Setting { size: None, game: Some(current), way });
    contents.sizes.clash().map_or(Ok(()), Err)?;
    let mut shapes = by_shape(&contents).into_iter();
    let Some(boards) = shapes.next() else { return without_boards(&contents) };
    let mut preview = of_shape(&contents, &boards, contents.setting)?;
    for other in shapes {
        compare(&contents, &mut preview, &boards, &other);
    }
    let unread = leftovers::unread(&contents.text, &boards, preview.way);
    let unread = unread.map(|Unread { line, text, .. }| ReadError::Unexpected { line, text });
    let doubt = preview.doubt.filter(|_| way.is_none());
    Ok(Preview { left_out: unread.or(preview.left_out), doubt, ..preview })
}

/// The shape that was asked for comes first, and else the one with the most entries.
fn by_shape(contents: &Contents) -> Vec<Vec<Board>> {
    let own = |shape| {
        let mut own: Vec<_> =
            contents.boards.iter().filter(|it| it.shape == shape).cloned().collect();
        // Beside real boards, `[]` or `[1]` is no board that has been cut short.
        let is_real = |board: &Board| board.entries > 1;
        if own.iter().any(is_real) && shape == Shape::Lists {
            own.retain(is_real);
        }
        own.retain(|board| board.entries > 0);
        Some(own).filter(|own| !own.is_empty())
    };
    let shapes = [Shape::Fen, Shape::Grids, Shape::Lists, Shape::Pairs, Shape::Squares];
    let mut shapes: Vec<_> = shapes.into_iter().filter_map(own).collect();
    shapes.sort_by_key(|boards| {
        let is_asked = contents.setting.way.is_some_and(|way| way.shape == boards[0].shape);
        let entries: usize = boards.iter().map(|board| board.entries).sum();
        (!is_asked, Reverse(entries), boards[0].tokens.start)
    });
    shapes
}

fn of_shape(contents: &Contents, boards: &[Board], setting: Setting) -> Result<Preview, ReadError> {
    let Convention { way, side, others, doubt } = Convention::of(&contents.text, boards, setting);
    if way.shape == Shape::Squares && setting.size.is_none() {
        contents.sizes.misfit.clone().map_or(Ok(()), Err)?;
    }
    let (size, usual) = (ReadError::size(side)?, commonest(boards.iter().map(|it| it.entries)));
    let read =
        |board: &Board| position(&contents.text, board, way, size, usual == Some(board.entries));
    let (positions, flaws): (Vec<_>, Vec<_>) = boards.iter().map(read).partition(Result::is_ok);
    let left_out = flaws.first().cloned().and_then(Result::err);
    match left_out {
        Some(error @ (ReadError::Square(_) | ReadError::OtherPieces(_) | ReadError::NeedsGrid))
            if positions.is_empty() =>
        {
            Err(error)
        }
        _ => {
            let doubt = doubt.or(contents.doubt.clone().filter(|_| way.shape == Shape::Grids));
            let positions = positions.into_iter().flatten().collect();
            Ok(Preview { way, others, positions, faulty: flaws.len(), left_out, doubt })
        }
    }
}

/// Programs often print each solution twice, as a list and as a grid. Boards of another shape that
/// are no such copies are a doubt, unless they are scraps of something else.
fn compare(contents: &Contents, preview: &mut Preview, own: &[Board], others: &[Board]) {
    let setting = Setting { size: preview.way.size, ..contents.setting };
    let Ok(other) = of_shape(contents, others, setting) else { return };
    let queens = |position: &Position| Vec::from_iter(position.all_queens().iter());
    let known: BTreeSet<_> = preview.positions.iter().map(queens).collect();
    let usual = preview.positions.first().map_or(1, |first| first.all_queens().len().max(1));
    let is_alike = other.positions.iter().any(|position| position.all_queens().len() >= usual);
    let start = &others[0].tokens;
    let [own_line, line] = [own[0].tokens.start, start.start].map(|at| contents.text.line(at));
    let is_left_out = if !is_alike {
        let is_small =
            |board: &Board| board.cells.iter().all(|it| it.column <= Size::MAX.get().into());
        others.iter().any(|board| match board.shape {
            Shape::Fen | Shape::Grids => !board.cells.is_empty(),
            Shape::Squares => board.entries > 1 && !other.positions.is_empty(),
            Shape::Lists => board.tokens.len() > 2 && is_small(board),
            _ => false,
        })
    } else if other.positions.iter().all(|position| known.contains(&queens(position))) {
        false
    } else {
        preview.doubt = Some(ReadError::MixedFormats(own_line.min(line), own_line.max(line)));
        preview.others.push(other.way);
        // As many boards of each shape are the same ones, seen from another side.
        own.len() != others.len()
    };
    if is_left_out && preview.left_out.is_none() {
        let text = excerpt(contents.text.passage(start.clone()));
        preview.left_out = Some(ReadError::Unexpected { line, text });
    }
}

/// A size alone is an empty board.
fn without_boards(Contents { text, setting, sizes, .. }: &Contents) -> Result<Preview, ReadError> {
    let is_blank = (0..text.len()).all(|at| matches!(text.kind(at), Kind::Break | Kind::Separator));
    let unread = leftovers::unread(text, &[], Way::new(Shape::Grids, setting.game));
    let size = match (&text.tokens.crash, unread, title(text), setting.size) {
        (Some(crash), ..) => Err(ReadError::Crash(crash.clone())),
        (_, Some(Unread { line, text, .. }), ..) => Err(ReadError::Unexpected { line, text }),
        (.., Some(title), _) => Err(ReadError::NotAPosition(excerpt(title))),
        (.., Some(size)) => Ok(size),
        _ if is_blank => Err(ReadError::Empty),
        _ => Err(sizes
            .misfit
            .clone()
            .unwrap_or(ReadError::NotAPosition(excerpt(text.tokens.source())))),
    }?;
    let (way, positions) = (Way::new(Shape::Squares, Some(size)), vec![Position::empty(size)]);
    Ok(Preview { way, others: vec![], positions, faulty: 0, left_out: None, doubt: None })
}

/// The first line that says more than a size.
fn title<'a>(text: &'a Text) -> Option<&'a str> {
    let has_content =
        |at| !matches!(text.kind(at), Kind::Aside | Kind::Link | Kind::Separator | Kind::Rule);
    text.tokens.written_lines().find(|(line, _)| line.clone().any(has_content)).map(|it| it.1)
}
