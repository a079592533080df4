//! The one numbering that the board's edges, the sentence, the stack and the tree all use.

use queens_engine::board::{Line, Size, Square};

use crate::{
    common::language::{Language, boolean},
    watch::{
        link::{Labels, WatchLink},
        model::frames::Value,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub struct Names {
    pub size: Size,
    pub labels: Labels,
    pub language: Language,
}

impl Names {
    pub const fn of(link: &WatchLink) -> Self {
        let size = link.search.start.size();
        Self { size, labels: link.labels, language: link.shown_language() }
    }

    /// `c6` or `2,2`, where room is short.
    pub fn tag(self, square: Square) -> String {
        match self.labels {
            Labels::Chess => square.to_string(),
            Labels::Index => format!("{},{}", self.size.row_of(square), square.file()),
        }
    }

    /// `c6` or `(2, 2)`, for a sentence.
    pub fn square(self, square: Square) -> String {
        match self.labels {
            Labels::Chess => format!("`{square}`"),
            Labels::Index => format!("`{}`", self.pair(square)),
        }
    }

    /// A square as the program holds it.
    pub fn pair(self, square: Square) -> String {
        let (row, column) = (self.size.row_of(square), square.file());
        match self.language {
            Language::JavaScript => format!("[{row},\u{a0}{column}]"),
            _ => format!("({row},\u{a0}{column})"),
        }
    }

    /// A line's number in the program.
    pub const fn index(self, line: Line) -> u8 {
        match line {
            Line::Row(rank) => self.size.get() - 1 - rank,
            Line::Column(file) => file,
        }
    }

    /// What stands on the board's edge for a line.
    pub fn edge(self, line: Line) -> String {
        match (self.labels, line) {
            (Labels::Index, _) => self.index(line).to_string(),
            (Labels::Chess, Line::Row(rank)) => (rank + 1).to_string(),
            (Labels::Chess, Line::Column(file)) => char::from(b'a' + file).into(),
        }
    }

    /// `row 4` or `column d`.
    pub fn line(self, line: Line) -> String {
        format!(
            "{} `{}`",
            if matches!(line, Line::Row(_)) { "row" } else { "column" },
            self.edge(line)
        )
    }

    /// What tells a square from the others of its `line`.
    pub fn along(self, line: Line, square: Square) -> String {
        self.edge(match line {
            Line::Row(_) => Line::Column(square.file()),
            Line::Column(_) => Line::Row(square.rank()),
        })
    }

    /// What two squares in line share.
    pub fn between(self, a: Square, b: Square) -> String {
        let shared =
            [Line::Row(a.rank()), Line::Column(a.file())].into_iter().find(|line| line.contains(b));
        shared.map_or("a diagonal".into(), |line| self.line(line))
    }

    pub fn value(self, value: Value) -> String {
        match value {
            Value::Solved(solved) => format!("`{}`", boolean(solved, self.language)),
            Value::Found(found) => format!("`{found}`"),
        }
    }
}
