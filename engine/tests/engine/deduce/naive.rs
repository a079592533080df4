//! The techniques on plain lists of squares, sharing no logic with the engine.

use queens_engine::{
    board::{Line, Position, Square, SquareSet},
    deduce::Chain,
    puzzle::Grade,
};

use crate::oracle::in_line;

#[derive(Clone)]
pub struct Notes {
    pub open: Vec<Square>,
    /// The lines with no queen.
    pub lines: Vec<Line>,
}

impl Notes {
    pub fn new(position: &Position, excluded: SquareSet) -> Self {
        let open = (position.size().squares() - position.blocked() - excluded).iter().collect();
        let notes = Self { open, lines: position.size().lines().collect() };
        position.all_queens().iter().fold(notes, |notes, queen| notes.with_queen(queen))
    }

    pub fn with_queen(&self, queen: Square) -> Self {
        let mut notes = self.clone();
        notes.open.retain(|&square| square != queen && !in_line(square, queen));
        notes.lines.retain(|line| !line.contains(queen));
        notes
    }

    pub fn open_in(&self, line: Line) -> Vec<Square> {
        self.open.iter().copied().filter(|&square| line.contains(square)).collect()
    }

    pub fn is_empty(&self, line: Line) -> bool {
        self.lines.contains(&line) && !self.open.iter().any(|&square| line.contains(square))
    }

    pub fn only_squares(&self) -> Vec<Square> {
        let lines = self.lines.iter().map(|&line| self.open_in(line));
        lines.filter(|open| open.len() == 1).flatten().collect()
    }

    /// Whether some `links` forced queens or fewer leave a line empty.
    pub fn fails_within(&self, links: usize) -> bool {
        let fails_after = |&queen: &Square| self.with_queen(queen).fails_within(links - 1);
        self.lines.iter().any(|&line| self.is_empty(line))
            || links > 0 && self.only_squares().iter().any(fails_after)
    }

    /// The open squares where a queen fails within `links` forced ones.
    pub fn doomed(&self, links: usize) -> Vec<Square> {
        let fails = |&square: &Square| self.with_queen(square).fails_within(links);
        self.open.iter().copied().filter(fails).collect()
    }

    /// Asserts that each link is forced, the line ends up empty, and no shorter chain exists.
    pub fn check(&self, chain: &Chain) {
        let mut notes = self.clone();
        for link in &chain.forced {
            assert_eq!(notes.open_in(link.line), [link.square]);
            notes = notes.with_queen(link.square);
        }
        assert!(notes.is_empty(chain.emptied));
        assert!(chain.forced.len() <= 3);
        assert!(chain.forced.is_empty() || !self.fails_within(chain.forced.len() - 1));
    }
}

/// Whether the techniques of `grade` finish the puzzle.
pub fn solves(puzzle: &Position, grade: Grade) -> bool {
    let mut notes = Notes::new(puzzle, SquareSet::EMPTY);
    loop {
        while let Some(&queen) = notes.only_squares().first() {
            notes = notes.with_queen(queen);
        }
        let doomed = match grade {
            Grade::Easy => Vec::new(),
            Grade::Medium => notes.doomed(0),
            Grade::Hard => notes.doomed(3),
        };
        if doomed.is_empty() {
            return notes.lines.is_empty();
        }
        notes.open.retain(|square| !doomed.contains(square));
    }
}
