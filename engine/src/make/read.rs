//! Reading a drawing: strictly as it is written in a link, or leniently from a pasted grid.

use std::str::FromStr;

use super::Drawing;
use crate::{board::Size, notation::MAX_TEXT_BYTES};

/// In a pasted grid, each of these may stand for an unpainted square.
const BLANKS: [char; 5] = ['-', '.', '_', '?', '·'];

/// So many lines above a grid may be its title.
const TITLE_LINES: usize = 3;

/// Why text is not a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawingError {
    /// Over 64 KB.
    #[error("the text is longer than the limit of 64 KB")]
    TooLong,
    /// There is nothing that could name a region.
    #[error("the text has no letters or digits")]
    Empty,
    /// A character that is no letter, `-` or separator.
    #[error("“{0}” cannot name a region: use the letters A to Z, and - for an unpainted square")]
    NotALetter(char),
    /// The board would have so many squares a side.
    #[error("the board is {0}×{0}, and the editor takes 5×5 to 11×11")]
    Size(usize),
    /// No square board has so many squares.
    #[error("the number of squares is {0}, which fills no square board")]
    Length(usize),
    /// A row is longer or shorter than most.
    #[error("row {row} from the top has a length of {found}, where the others have {expected}")]
    Ragged {
        /// Counted from 1.
        row: usize,
        /// Its squares.
        found: usize,
        /// Those of most rows.
        expected: usize,
    },
    /// The rows are alike, but there are too few or too many.
    #[error("the grid has {rows} rows of {columns} squares, so it is not square")]
    Oblong {
        /// Its height.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// So many different names of regions.
    #[error("there are {0} regions, and the most is 11")]
    TooMany(usize),
}

/// Each square's name, or `None` where it is unpainted.
type Cells<'a> = Vec<Option<&'a str>>;

/// Reads one letter or `-` a square. White space, commas and slashes are passed over. If a letter comes
/// after K, all are renamed from A, in order.
impl FromStr for Drawing {
    type Err = DrawingError;

    fn from_str(text: &str) -> Result<Self, DrawingError> {
        let is_known = |c: char| c.is_ascii_alphabetic() || c.is_whitespace() || "-,/".contains(c);
        match text.chars().find(|&c| !is_known(c)) {
            Some(stranger) => Err(DrawingError::NotALetter(stranger)),
            None => from_cells(&with_blanks(&text.to_ascii_uppercase())),
        }
    }
}

impl Drawing {
    /// Reads a grid of letters, digits, numbers or words, with any separators or none, and any title above
    /// it. Where the grid is square only with them, `-`, `.`, `_`, `?` and `·` are unpainted squares.
    ///
    /// ```
    /// use queens_engine::make::Drawing;
    ///
    /// let pasted = Drawing::read("[[1,1,2,2,2], [1,1,2,3,3], [1,4,4,3,3], [4,4,4,5,5], [4,4,5,5,5]]")?;
    /// assert_eq!(pasted.to_string(), "AABBBAABCCADDCCDDDEEDDEEE");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, DrawingError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(DrawingError::TooLong);
        }
        let text: String = text.chars().map(narrow).flat_map(char::to_uppercase).collect();
        let lines: Vec<_> = text
            .split(['\n', '\r'])
            .filter(|line| !line.trim().is_empty() && !line.starts_with("```"))
            .collect();
        let under_title = |count: usize| {
            let (title, grid) = lines.split_at_checked(count)?;
            read_grid(grid).ok().filter(|_| !title.iter().any(|line| is_like(line, grid[0])))
        };
        read_grid(&lines).or_else(|error| (1..=TITLE_LINES).find_map(under_title).ok_or(error))
    }
}

/// Whether a line could be one more row, and so must not be passed over as a title.
fn is_like(line: &str, row: &str) -> bool {
    let cut = if has_separators(row) { words_with_blanks } else { with_blanks };
    has_separators(line) == has_separators(row) && cut(line).len() == cut(row).len()
}

fn has_separators(line: &str) -> bool {
    line.trim().contains(|c: char| !c.is_alphanumeric() && !BLANKS.contains(&c))
}

fn read_grid(lines: &[&str]) -> Result<Drawing, DrawingError> {
    let lines = || lines.iter().copied();
    // Where numbers stand apart, 10 is one square.
    let is_number = |word: &str| word.len() <= 2 && word.bytes().all(|it| it.is_ascii_digit());
    let is_numbered =
        lines().any(has_separators) && lines().flat_map(words).flatten().all(is_number);
    let mut grids: Vec<Vec<Cells>> =
        [if is_numbered { words_with_blanks } else { with_blanks }, words, characters]
            .map(|cut| lines().map(cut).filter(|row| !row.is_empty()).collect())
            .into();
    if grids[1].is_empty() {
        return Err(DrawingError::Empty);
    }
    // Marks that only ever stand between two names are separators.
    if grids[0].iter().all(|row| row.len() > 1 && alternates(row)) {
        grids.remove(0);
    }
    let is_square =
        |rows: &&Vec<Cells>| rows.len() > 1 && rows.iter().all(|row| row.len() == rows.len());
    let is_list = |rows: &&Vec<Cells>| rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    let fills_a_board = |rows: &&Vec<Cells>| size_of_board(rows.concat().len()).is_ok();
    let found =
        grids.iter().find(is_square).or_else(|| grids.iter().filter(is_list).find(fills_a_board));
    found.map_or_else(|| Err(misfit(&grids)), |rows| from_cells(&rows.concat()))
}

/// The ASCII character that a full-width one stands for.
fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) {
        char::from((c as u32 - '！' as u32) as u8 + b'!')
    } else {
        c
    }
}

fn alternates(row: &Cells) -> bool {
    row.iter().enumerate().all(|(index, cell)| cell.is_some() == (index % 2 == 0))
}

fn words(line: &str) -> Cells<'_> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(Some).collect()
}

fn characters(line: &str) -> Cells<'_> {
    line.matches(char::is_alphanumeric).map(Some).collect()
}

fn with_blanks(line: &str) -> Cells<'_> {
    let cells = line.matches(|c: char| c.is_alphanumeric() || BLANKS.contains(&c));
    cells.map(|cell| Some(cell).filter(|cell| !cell.starts_with(BLANKS))).collect()
}

fn words_with_blanks(line: &str) -> Cells<'_> {
    let cells = |part| words(part).into_iter().chain(part.ends_with(BLANKS).then_some(None));
    line.split_inclusive(BLANKS).flat_map(cells).collect()
}

/// What is wrong with the reading that comes nearest to a square.
fn misfit(grids: &[Vec<Cells>]) -> DrawingError {
    let width = |rows: &[Cells]| {
        let mut lengths: Vec<_> = rows.iter().map(Vec::len).collect();
        lengths.sort_unstable();
        lengths[lengths.len() / 2]
    };
    let readings = grids.iter().map(|rows| (rows, width(rows)));
    let nearest = readings.min_by_key(|&(rows, width)| (width == 1, width.abs_diff(rows.len())));
    let Some((rows, expected)) = nearest else { return DrawingError::Empty };
    match rows.iter().position(|row| row.len() != expected) {
        Some(index) => DrawingError::Ragged { row: index + 1, found: rows[index].len(), expected },
        None if rows.len() > 1 => DrawingError::Oblong { rows: rows.len(), columns: expected },
        None => {
            let length = grids.last().map_or(0, |characters| characters.concat().len());
            size_of_board(length).err().unwrap_or(DrawingError::Length(expected))
        }
    }
}

fn size_of_board(squares: usize) -> Result<Size, DrawingError> {
    let side = squares.isqrt();
    if side * side != squares {
        return Err(DrawingError::Length(squares));
    }
    Drawing::sizes().find(|&size| usize::from(size) == side).ok_or(DrawingError::Size(side))
}

fn from_cells(cells: &Cells) -> Result<Drawing, DrawingError> {
    let size = size_of_board(cells.len())?;
    // Shorter names go first, which puts numbers in order.
    let mut names = Vec::new();
    for name in cells.iter().flatten().map(|&name| (name.len(), name)) {
        if let Err(place) = names.binary_search(&name) {
            names.insert(place, name);
        }
    }
    if names.len() > Drawing::REGIONS.into() {
        return Err(DrawingError::TooMany(names.len()));
    }
    let keeps_letters = names.iter().all(|(_, name)| matches!(name.as_bytes(), [b'A'..=b'K']));
    let region = |name: &str| match keeps_letters {
        true => name.as_bytes()[0] - b'A',
        false => names.iter().take_while(|known| known.1 != name).count() as u8,
    };
    let paint = |drawing: Drawing, (square, cell): (_, &Option<&str>)| {
        drawing.with(super::area::bit(square), cell.map_or(Drawing::REGIONS, region))
    };
    Ok(size.reading_order().zip(cells).fold(Drawing::blank(size)?, paint))
}
