//! How a solve went: its pace, and its help.

use queens_engine::review::Piece;
use queens_saves::Help;
use queens_ui::words::{clock, count, joined};

/// `no help`, `1 hint`, `19 hints, all applied`.
pub fn help(Help { hints, applied, has_more }: Help) -> String {
    let asked = count(hints.into(), "hint");
    let counted = match (hints, applied) {
        (0, _) => return if has_more { "with help" } else { "no help" }.into(),
        (_, 0) => asked,
        (1, _) => "1 hint, applied".into(),
        _ if applied >= hints => format!("{asked}, all applied"),
        _ => format!("{asked}, {applied} applied"),
    };
    if has_more { counted + ", and other help" } else { counted }
}

/// What the strip shows, for the ear.
pub fn strip(pieces: &[Piece]) -> String {
    let times =
        pieces.iter().map(|piece| format!("{} {}", piece.queen, clock(piece.milliseconds / 1000)));
    format!("Time for each queen: {}", joined(times.collect(), "and"))
}

/// A sign for each queen, by her share of the time. It names no square and no colour.
pub fn picture(pieces: &[Piece]) -> String {
    let total: u64 = pieces.iter().map(|piece| u64::from(piece.milliseconds)).sum();
    let sign = |piece: &Piece| match u64::from(piece.milliseconds) * pieces.len() as u64 {
        _ if piece.had_hint => '💡',
        share if share > 2 * total => '🤔',
        share if 2 * share < total => '⚡',
        _ => '👑',
    };
    pieces.iter().map(sign).collect()
}
