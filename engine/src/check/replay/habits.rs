//! What a whole search shows of its program, past its first mistake too.

use super::{log::Move, order::Order};
use crate::{
    board::{Line, Size, Square, SquareSet},
    check::{
        cause::{Cause, Evidence, Suspect, edges},
        faults::{Faults, Sample},
    },
};

const DIAGONALS: usize = 2 * Size::MAX.get() as usize;

pub(super) struct Habits {
    size: Size,
    order: Order,
    /// The attacks on the queens that it built on, and the number of those queens.
    faults: Faults,
    faulty: u64,
    /// How many queens it placed under attack, whether or not it built on them.
    attacked: u64,
    /// The board when the last queen was placed.
    last_board: Vec<Square>,
    placed: usize,
    /// The lines across those being filled that ever had a queen, one bit each.
    crossed: u32,
    used: SquareSet,
    /// The line that it filled last at each depth.
    lines: Vec<Line>,
    /// For each of a square's three other [`Self::lines_through`], the least depth of a queen there.
    first_on: [[Option<usize>; DIAGONALS]; 3],
    /// For each of those kinds, whether a line ever had a deeper queen after that.
    reuses: [bool; 3],
    tries_again: bool,
    moves_first: bool,
    pub removes: bool,
}

impl Habits {
    pub fn of(moves: &[Move], size: Size, order: Order) -> Self {
        let mut habits = Self {
            size,
            order,
            faults: Faults::new(size),
            faulty: 0,
            attacked: 0,
            last_board: vec![],
            placed: 0,
            crossed: 0,
            used: SquareSet::EMPTY,
            lines: vec![],
            first_on: [[None; DIAGONALS]; 3],
            reuses: [false; 3],
            tries_again: false,
            moves_first: false,
            removes: moves.iter().any(|it| it.removes),
        };
        let mut queens = vec![];
        for (next, square) in moves.iter().filter_map(|it| Some((it, it.square(size)?))) {
            queens.truncate(order.kept(&queens, square));
            if !next.removes {
                habits.note(&queens, square);
                queens.push(square);
                habits.last_board.clone_from(&queens);
            }
        }
        habits
    }

    fn note(&mut self, queens: &[Square], square: Square) {
        let depth = queens.len();
        if let Some((&latest, earlier)) = queens.split_last() {
            self.faulty += u64::from(self.faults.add(latest, earlier));
        }
        self.placed += 1;
        self.crossed |= 1 << self.lines_through(square)[0];
        self.used.insert(square);
        self.tries_again |= depth < self.lines.len();
        self.moves_first |= depth == 0 && !self.lines.is_empty();
        self.lines.resize(self.lines.len().max(depth + 1), self.order.line(square));
        self.lines[depth] = self.order.line(square);
        if queens.iter().all(|queen| !queen.attacks(square)) {
            for (kind, line) in self.lines_through(square).into_iter().enumerate() {
                let first = self.first_on[kind][line].get_or_insert(depth);
                self.reuses[kind] |= *first < depth;
                *first = depth.min(*first);
            }
        } else {
            self.attacked += 1;
        }
    }

    /// The line across the one being filled, and the two diagonals.
    fn lines_through(&self, square: Square) -> [usize; 3] {
        let (file, rank) = (square.file(), square.rank());
        let across = if self.order == Order::Columns { rank } else { file };
        [across, file + rank, Size::MAX.get() + file - rank].map(usize::from)
    }

    /// Whether it goes back, and yet never uses a column twice (or by columns, a row).
    fn never_returns(&self) -> bool {
        self.tries_again && self.crossed.count_ones() as usize == self.placed
    }

    /// Why it keeps queens that are under attack. The last one counts if the search `ends` on her.
    pub fn why_attacked(mut self, ends: bool) -> Vec<Suspect> {
        // Queens that stay in a list put those after them in the wrong rows.
        if self.never_returns() {
            return vec![Cause::NeverTakenBack.by(Evidence::ShunsOldLines)];
        }
        if let Some((&last, earlier)) = self.last_board.split_last().filter(|_| ends) {
            // It tests after placing, and has turned down every other queen that was under attack.
            if self.faulty == 0 && self.attacked > 1 {
                return vec![Cause::OffByOne.by(Evidence::FaultsOnEdge(self.order.line(last)))];
            }
            self.faults.add(last, earlier);
        }
        // A search that never moved its first queen has most likely stopped at its first board.
        let first =
            Vec::from_iter((!self.moves_first).then(|| self.last_board.into_iter().collect()));
        self.faults.suspects(&Sample { first: &first, different: None, faulty: self.faulty })
    }

    /// The squares of `untried` that the search should have gone on to, with `depth` queens down.
    pub fn skipped(&self, untried: SquareSet, depth: usize) -> SquareSet {
        let in_line = self.lines.get(depth).map(|line| line.squares(self.size) & untried);
        in_line.filter(|squares| !squares.is_empty()).unwrap_or(untried)
    }

    /// Why it passed over `skipped`, if its habits tell.
    pub fn why_skipped(&self, skipped: SquareSet) -> Vec<Suspect> {
        let is_unused = |edge: &Line| {
            let squares = edge.squares(self.size);
            (squares & self.used).is_empty() && (skipped - squares).is_empty()
        };
        let unused: Vec<_> = edges(self.size).into_iter().filter(is_unused).collect();
        let is_filled = |edge: &Line| skipped.iter().all(|square| self.order.line(square) == *edge);
        let is_shunned = |square| {
            let mut lines = self.lines_through(square).into_iter().enumerate();
            lines.any(|(kind, line)| !self.reuses[kind] && self.first_on[kind][line].is_some())
        };
        match unused.first() {
            Some(_) if unused.iter().any(is_filled) => vec![Cause::BaseCase.by(Evidence::OneShort)],
            Some(&edge) => vec![Cause::OffByOne.by(Evidence::UnusedEdge(edge))],
            None if !self.tries_again => self.why_no_second_try(),
            None if self.never_returns() || skipped.iter().all(is_shunned) => {
                vec![Cause::NeverTakenBack.by(Evidence::ShunsOldLines)]
            }
            None => vec![],
        }
    }

    /// Whether it has never gone back, and its last board has a safe square in every empty row.
    pub fn could_go_on(&self) -> bool {
        let safe = self
            .last_board
            .iter()
            .fold(self.size.squares(), |safe, queen| safe - queen.reach(self.size));
        let rows = (0..self.size.get())
            .filter(|&row| !(Line::Row(row).squares(self.size) & safe).is_empty());
        !self.tries_again && rows.count() + self.last_board.len() == self.size.into()
    }

    /// Nothing, if it does try again. A `return` inside the loop looks like a queen that stays.
    pub fn why_no_second_try(&self) -> Vec<Suspect> {
        let causes = [Cause::NeverTakenBack, Cause::LoopStopsShort];
        if self.tries_again { vec![] } else { causes.map(|it| it.by(Evidence::NoSecondTry)).into() }
    }
}
