//! A solver and the techniques on plain lists, sharing no logic with the engine.

use queens_engine::{
    board::{Position, Square, SquareSet, Unit},
    reason::Technique,
};

use crate::oracle::in_line;

const ROW: usize = 0;
const COLUMN: usize = 1;
const REGION: usize = 2;

/// A square with the names of its row, its column and its region, if the board has regions.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub square: Square,
    names: [Option<u8>; 3],
}

/// A kind of unit and a name.
pub type Group = (usize, u8);

impl Cell {
    fn is_in(self, (kind, name): Group) -> bool {
        self.names[kind] == Some(name)
    }

    fn clashes(self, other: Self) -> bool {
        self == other
            || in_line(self.square, other.square)
            || self.names[REGION].is_some() && self.names[REGION] == other.names[REGION]
    }
}

/// Every square of the board, with its region read from the text.
pub fn cells(board: &Position) -> Vec<Cell> {
    let (n, text) = (board.size().get(), board.regions().map(ToString::to_string));
    let mut letters = text.iter().flat_map(|text| text.bytes());
    let squares = (0..n).rev().flat_map(|rank| (0..n).map(move |file| (file, rank)));
    let cell = |(file, rank)| Cell {
        square: Square::new(file, rank).unwrap(),
        names: [Some(rank), Some(file), letters.next()],
    };
    squares.map(cell).collect()
}

pub fn group(unit: Unit) -> Group {
    match unit {
        Unit::Row(rank) => (ROW, rank),
        Unit::Column(file) => (COLUMN, file),
        Unit::Region(region) => (REGION, region.letter() as u8),
        _ => panic!("{unit} is of no known kind"),
    }
}

/// The squares of each region.
pub fn regions(board: &Position) -> Vec<Vec<Square>> {
    let cells = cells(board);
    let squares = |name| cells.iter().filter(move |cell| cell.is_in((REGION, name)));
    let all = (b'A'..=b'Z').map(|name| squares(name).map(|cell| cell.square).collect::<Vec<_>>());
    all.filter(|squares| !squares.is_empty()).collect()
}

pub fn is_connected(squares: &[Square]) -> bool {
    let touch =
        |a: Square, b: Square| a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()) == 1;
    let mut reached = vec![squares[0]];
    while let Some(&next) = (squares.iter())
        .find(|&&next| !reached.contains(&next) && reached.iter().any(|&from| touch(from, next)))
    {
        reached.push(next);
    }
    reached.len() == squares.len()
}

#[derive(Clone)]
pub struct Notes {
    pub open: Vec<Cell>,
    /// The units with no queen.
    pub groups: Vec<Group>,
}

impl Notes {
    /// For a position with no conflict.
    pub fn new(position: &Position, crosses: SquareSet) -> Self {
        let cells = cells(position);
        let names =
            |kind: usize| cells.iter().filter_map(move |cell| Some((kind, cell.names[kind]?)));
        let mut groups: Vec<_> = [ROW, COLUMN, REGION].into_iter().flat_map(names).collect();
        groups.sort();
        groups.dedup();
        let closed = position.blocked() | crosses;
        let open = cells.iter().copied().filter(|cell| !closed.contains(cell.square)).collect();
        let queens = cells.iter().filter(|cell| position.all_queens().contains(cell.square));
        queens.fold(Self { open, groups }, |notes, &queen| notes.with_queen(queen))
    }

    pub fn with_queen(&self, queen: Cell) -> Self {
        Self {
            open: self.open.iter().copied().filter(|cell| !cell.clashes(queen)).collect(),
            groups: self.groups.iter().copied().filter(|&group| !queen.is_in(group)).collect(),
        }
    }

    /// With a queen on `square`, which must be open.
    pub fn with_queen_on(&self, square: Square) -> Self {
        self.with_queen(*self.open.iter().find(|cell| cell.square == square).unwrap())
    }

    pub fn open_in(&self, group: Group) -> impl Iterator<Item = Cell> {
        self.open.iter().copied().filter(move |cell| cell.is_in(group))
    }

    pub fn is_empty(&self, group: Group) -> bool {
        self.groups.contains(&group) && self.open_in(group).next().is_none()
    }

    /// Every way to add the missing queens, by trying each square of each row in turn.
    pub fn completions(&self) -> Vec<SquareSet> {
        let Some(&row) = self.groups.first() else { return vec![SquareSet::EMPTY] };
        let through = |queen: Cell| {
            let rest = self.with_queen(queen).completions();
            rest.into_iter().map(move |queens| queens | queen.square.into())
        };
        self.open_in(row).flat_map(through).collect()
    }

    /// The open squares of the units that have just `room` of them.
    fn among(&self, room: usize) -> impl Iterator<Item = Cell> {
        let narrow = move |&&group: &&Group| self.open_in(group).count() == room;
        self.groups.iter().filter(narrow).flat_map(|&group| self.open_in(group))
    }

    /// Whether some `links` forced queens or fewer leave a unit empty.
    pub fn fails_within(&self, links: usize) -> bool {
        self.groups.iter().any(|&group| self.open_in(group).next().is_none())
            || links > 0
                && self.among(1).any(|queen| self.with_queen(queen).fails_within(links - 1))
    }

    /// The squares ruled out by `k` units of the kind `inner` within `k` of the kind `outer`.
    fn crowded_out(&self, k: usize, inner: usize, outer: usize) -> Vec<Cell> {
        let groups: Vec<_> = self.groups.iter().copied().filter(|group| group.0 == inner).collect();
        let mut ruled_out = Vec::new();
        for choice in (0u32..1 << groups.len()).filter(|choice| choice.count_ones() as usize == k) {
            let is_chosen = |cell: &Cell| {
                (0..groups.len()).any(|index| choice >> index & 1 == 1 && cell.is_in(groups[index]))
            };
            let (inside, outside): (Vec<Cell>, Vec<Cell>) =
                self.open.iter().copied().partition(is_chosen);
            let mut met: Vec<_> = inside.iter().map(|cell| cell.names[outer]).collect();
            met.sort();
            met.dedup();
            if met.len() == k {
                ruled_out.extend(outside.iter().filter(|cell| met.contains(&cell.names[outer])));
            }
        }
        ruled_out
    }

    /// The squares that `technique` settles at once: queens for the first, crosses for the others.
    pub fn settled_by(&self, technique: Technique) -> Vec<Cell> {
        // A group of over half the regions is the same step as the rest, seen from the other side.
        let half = self.groups.iter().filter(|group| group.0 == REGION).count() / 2;
        let confined = |sizes: std::ops::RangeInclusive<usize>, kinds: [(usize, usize); 2]| {
            let by_size = |k| kinds.map(|(inner, outer)| self.crowded_out(k, inner, outer));
            sizes.flat_map(by_size).flatten().collect()
        };
        let doomed = |links| {
            self.open
                .iter()
                .copied()
                .filter(|&cell| self.with_queen(cell).fails_within(links))
                .collect()
        };
        let (in_lines, in_regions) =
            ([(REGION, ROW), (REGION, COLUMN)], [(ROW, REGION), (COLUMN, REGION)]);
        match technique {
            Technique::OnlySquare => self.among(1).collect(),
            Technique::RegionInLine => confined(1..=half.min(1), in_lines),
            Technique::LineInRegion => confined(1..=half.min(1), in_regions),
            Technique::Starves => doomed(0),
            Technique::RegionsInLines => confined(2..=half, in_lines),
            Technique::LinesInRegions => confined(2..=half, in_regions),
            Technique::WhatIf => doomed(3),
            _ => panic!("{technique:?} is not known"),
        }
    }

    /// All that only-square steps and these `techniques` can do.
    pub fn exhausted(&self, techniques: &[Technique]) -> Self {
        let mut notes = self.clone();
        loop {
            while let Some(queen) = { notes.among(1).next() } {
                notes = notes.with_queen(queen);
            }
            let mut steps = techniques.iter().map(|&technique| notes.settled_by(technique));
            let Some(ruled_out) = steps.find(|cells| !cells.is_empty()) else { return notes };
            notes.open.retain(|cell| !ruled_out.contains(cell));
        }
    }

    pub fn is_solved_by(&self, techniques: &[Technique]) -> bool {
        self.exhausted(techniques).groups.is_empty()
    }

    /// Whether, once only-square steps run out, a guess between two squares lets them finish.
    pub fn falls_to_a_guess(&self) -> bool {
        let stuck = self.exhausted(&[]);
        stuck.among(2).any(|guess| stuck.with_queen(guess).is_solved_by(&[]))
    }
}

/// The techniques that cross squares out, simplest first.
pub const CROSSING: [Technique; 6] = [
    Technique::RegionInLine,
    Technique::LineInRegion,
    Technique::Starves,
    Technique::RegionsInLines,
    Technique::LinesInRegions,
    Technique::WhatIf,
];
