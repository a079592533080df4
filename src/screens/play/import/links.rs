//! Finds the game's own links in a pasted message.

use queens_engine::board::Position;

use crate::route::{LinkError, Route};

/// The positions of the links in `text`, if it has any such link. There may be no positions.
pub fn positions(text: &str) -> Option<Result<Vec<Position>, LinkError>> {
    let mut found = None;
    for word in text.split(|c: char| c.is_whitespace() || "()[]<>\"'”’*`".contains(c)) {
        let Some((_, fragment)) = word.rsplit_once('#') else { continue };
        // A row of a grid may have `#/` too, but no screen's name after it.
        let is_link = fragment.contains('?')
            || fragment.starts_with('/') && fragment.contains(char::is_lowercase);
        let position = match Route::parse(fragment.trim_end_matches(['.', ',', ';', ':', '!', '?']))
        {
            _ if !is_link => continue,
            Err(LinkError::NoScreen(_)) => continue,
            Err(error) => return Some(Err(error)),
            Ok(Route::Play(position)) => position,
            Ok(Route::Watch(lecture)) => Some(lecture.search.start),
            Ok(_) => None,
        };
        found.get_or_insert_with(Vec::new).extend(position);
    }
    found.map(Ok)
}
