//! The names of the notations that a board is shared in.

use queens_engine::notation::Format;
use queens_ui::words::capitalised;

const fn name(format: Format) -> &'static str {
    match format {
        Format::Squares => "square list",
        Format::Fen => "FEN",
        Format::Indices => "index list",
        Format::Grid => "grid",
    }
}

pub fn heading(format: Format) -> String {
    let base = if format == Format::Indices { " (from 0)" } else { "" };
    capitalised(format!("{}{base}", name(format)))
}

pub fn copy(format: Format) -> String {
    format!("Copy {}", name(format))
}
