//! Finds the game's own links in a pasted message.

use queens_engine::board::Position;

use crate::route::{LinkError, Route};

/// The positions of the links in `text` if they hold any, and the text without its links.
pub fn sift(text: &str) -> (Option<Result<Vec<Position>, LinkError>>, String) {
    let is_edge = |c: char| c.is_whitespace() || "()[]<>\"'”’*`".contains(c);
    let (mut positions, mut rest) = (Vec::new(), String::new());
    for piece in text.split_inclusive(is_edge) {
        let word = piece.trim_end_matches(is_edge);
        match route(word) {
            None => rest += word,
            Some(Err(error)) => return (Some(Err(error)), rest),
            Some(Ok(Route::Play(position))) => positions.extend(position),
            Some(Ok(Route::Watch(lecture))) => positions.push(lecture.search.start),
            Some(Ok(_)) => {}
        }
        rest += &piece[word.len()..];
    }
    ((!positions.is_empty()).then_some(Ok(positions)), rest)
}

fn route(word: &str) -> Option<Result<Route, LinkError>> {
    let (_, fragment) = word.rsplit_once('#')?;
    // A row of a grid may have `#/` too, but no screen's name after it.
    let is_link = fragment.contains('?')
        || fragment.starts_with('/') && fragment.contains(char::is_lowercase);
    let route = Route::parse(fragment.trim_end_matches(['.', ',', ';', ':', '!', '?']));
    (is_link && !matches!(route, Err(LinkError::NoScreen(_)))).then_some(route)
}
