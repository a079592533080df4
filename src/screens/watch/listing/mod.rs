//! The search as a Python program, and the line of it that each event runs.
//!
//! In the templates, `$NAME$` stands for a value, and a line may end in `#@` and some tags: the
//! conditions for showing the line, then the event that it runs, if any.

use std::fmt::Write;

use queens_engine::{
    board::{Position, Size, SquareSet},
    trace::{Event, Goal, Order},
};

/// The tags that name events, in the order of [`slot`].
const EVENTS: [&str; 6] = ["start", "test", "place", "dead-end", "lift", "solution"];

/// A program that takes the same steps as the engine's trace and prints its solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    text: String,
    lines: [usize; EVENTS.len()],
}

impl Listing {
    /// The program for this search, with no code for what the position does not have.
    pub fn new(start: &Position, order: Order, goal: Goal) -> Self {
        let (search, first_line) = match order {
            Order::Columns => (include_str!("columns.py"), "0"),
            Order::Rows => (include_str!("rows.py"), "0"),
            Order::Fewest => (include_str!("fewest.py"), ""),
        };
        let size = start.size();
        let value = |name| match name {
            "SIZE" => size.get().to_string(),
            "QUEENS" => pairs(start.all_queens(), size),
            "BLOCKED" => pairs(start.blocked(), size),
            _ => first_line.into(),
        };
        let holds = |tag| match tag {
            "first" => goal == Goal::First,
            "all" => goal == Goal::All,
            "fixed" => !start.all_queens().is_empty(),
            "open" => start.blocked().is_empty(),
            "blocked" => !start.blocked().is_empty(),
            "peace" => start.conflicts().is_empty(),
            "clash" => !start.conflicts().is_empty(),
            _ => true,
        };

        let mut listing = Self { text: String::new(), lines: [0; _] };
        let mut number = 0;
        for line in search.lines().chain(include_str!("start.py").lines()) {
            let (code, tags) = line
                .split_once('@')
                .map_or((line, ""), |(code, tags)| (code.trim_end_matches([' ', '#']), tags));
            if tags.split(' ').all(holds) {
                if let Some(slot) = EVENTS.iter().position(|event| tags.ends_with(event)) {
                    listing.lines[slot] = number;
                }
                for (index, part) in code.split('$').enumerate() {
                    listing.text += &if index % 2 == 1 { value(part) } else { part.into() };
                }
                listing.text.push('\n');
                number += 1;
            }
        }
        listing
    }

    /// The program, ready to copy and run.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line that `event` runs, counted from 0.
    pub const fn line_of(&self, event: Event) -> usize {
        self.lines[slot(event)]
    }
}

const fn slot(event: Event) -> usize {
    match event {
        Event::Start => 0,
        Event::Test(..) => 1,
        Event::Place(_) => 2,
        Event::DeadEnd(_) => 3,
        Event::Lift(_) => 4,
        Event::Solution => 5,
    }
}

/// Writes `(0, 1), (2, 3)`: each square's row from the top and its column.
fn pairs(squares: SquareSet, size: Size) -> String {
    let mut text = String::new();
    for square in squares.iter() {
        let comma = if text.is_empty() { "" } else { ", " };
        let _ = write!(text, "{comma}({}, {})", size.row_of(square), square.file());
    }
    text
}

#[cfg(test)]
mod tests;
