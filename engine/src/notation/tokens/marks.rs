//! The characters that grids are drawn with.

pub const QUEEN: char = 'Q';
pub const GIVEN: char = 'G';
pub const BLOCKED: char = '#';
pub const EMPTY: char = '.';
/// An empty cell of a table.
pub const BLANK: char = ' ';

/// One mark for all that plainly mean a queen, and one case for letters.
pub const fn usual(mark: char) -> char {
    match mark {
        '♛' | '♕' | '👑' | '👸' => QUEEN,
        _ => mark.to_ascii_uppercase(),
    }
}

/// Whether the mark usually means an empty square. Programs use others, such as `X`, `O` and `*`,
/// both for queens and for empty squares.
pub const fn is_filler(mark: char) -> bool {
    matches!(mark, EMPTY | BLANK | '-' | '_' | '0' | '·' | '□' | '■' | '⬜' | '⬛')
}

pub fn is_mark(c: char) -> bool {
    is_filler(c)
        || matches!(usual(c), QUEEN | GIVEN | BLOCKED | '1' | 'X' | 'O' | '*' | '+' | '@' | '~')
        || !c.is_ascii() && !c.is_alphanumeric()
}

/// Whether the field is all marks, one letter, or one letter among dots or dashes.
pub fn is_drawing(field: &str) -> bool {
    let mut others = field.chars().filter(|c| !matches!(c, '.' | '-' | '_'));
    let is_lettered = match (others.next(), others.next()) {
        (Some(c), None) => {
            c.is_uppercase() && field.len() >= 4 || c.len_utf8() == field.len() && c.is_alphabetic()
        }
        _ => false,
    };
    is_lettered || field.chars().all(is_mark)
}
