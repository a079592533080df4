//! Finds the game's own links in a pasted message.

use queens_engine::board::{Position, Size};
use queens_shell::links::SCREENS;
use queens_ui::link::{self, LinkError};

/// The positions of the links in `text` if they hold any, and the text without its links.
pub fn sift(text: &str) -> (Option<Result<Vec<Position>, LinkError>>, String) {
    let is_edge = |c: char| c.is_whitespace() || "()[]<>\"'”’*`".contains(c);
    let (mut positions, mut rest) = (Vec::new(), String::new());
    for piece in text.split_inclusive(is_edge) {
        let word = piece.trim_end_matches(is_edge);
        match position_in(word) {
            None => rest += word,
            Some(Err(error)) => return (Some(Err(error)), rest),
            Some(Ok(position)) => positions.extend(position),
        }
        rest += &piece[word.len()..];
    }
    ((!positions.is_empty()).then_some(Ok(positions)), rest)
}

/// `None` if the word is no link of the game's.
fn position_in(word: &str) -> Option<Result<Option<Position>, LinkError>> {
    let (_, fragment) = word.rsplit_once('#')?;
    // A row of a grid may have `#/` too, but no screen's name after it.
    let is_link = fragment.contains('?')
        || fragment.starts_with('/') && fragment.contains(|c: char| c.is_ascii_lowercase());
    let (screen, parameters) = link::split(fragment);
    (is_link && (screen.is_empty() || SCREENS.contains(&screen.as_str()))).then(|| {
        match screen.as_str() {
            "" | "play" | "shared" | "make" => parameters?.position_with_regions(),
            "watch" => Ok(parameters?.position()?.or(Some(Position::empty(Size::CLASSIC)))),
            _ => Ok(None),
        }
    })
}
