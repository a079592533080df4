use crate::{
    board::{Size, Square, SquareSet},
    random::Random,
};

const MOST: usize = Size::MAX.get() as usize;

/// A board of 4×4 or more with one queen in each column.
///
/// It counts the queens on each line, so the cost of a move takes three look-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    size: Size,
    ranks: [u8; MOST],
    /// The rows, then the rising diagonals, then the falling ones.
    on_line: [u8; 5 * MOST],
    cost: u16,
}

/// Why a local search cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum StartError {
    #[error("{0} has no solution for a local search to find: it starts at 4×4")]
    NoSolution(Size),
    #[error("1×1 leaves no move to make: local search starts at 4×4")]
    NoMove,
    #[error("{0} is off the {1} board")]
    OffBoard(Square, Size),
    #[error("a start has one queen in each column, but column {} has {queens}", char::from(b'a' + file))]
    Column { file: u8, queens: usize },
}

impl Columns {
    /// The board with these queens.
    pub fn new(size: Size, queens: SquareSet) -> Result<Self, StartError> {
        Self::check(size)?;
        if let Some(square) = (queens - size.squares()).first() {
            return Err(StartError::OffBoard(square, size));
        }
        for file in 0..size.get() {
            let queens = queens.iter().filter(|queen| queen.file() == file).count();
            if queens != 1 {
                return Err(StartError::Column { file, queens });
            }
        }
        Ok(Self::of(size, queens.iter().map(Square::rank)))
    }

    /// The example in Russell and Norvig's *Artificial Intelligence: A Modern Approach*.
    pub fn textbook() -> Self {
        Self::of(Size::CLASSIC, [3, 2, 1, 4, 3, 2, 1, 2])
    }

    pub(super) const fn check(size: Size) -> Result<(), StartError> {
        match size.get() {
            1 => Err(StartError::NoMove),
            2 | 3 => Err(StartError::NoSolution(size)),
            _ => Ok(()),
        }
    }

    pub(super) fn random(size: Size, random: &mut Random) -> Self {
        Self::of(size, (0..size.get()).map(|_| random.below(size.get().into()) as u8))
    }

    /// The columns before `cut` from this board, and the rest from `other`.
    pub(super) fn crossed(&self, other: &Self, cut: u8) -> Self {
        let (cut, end) = (usize::from(cut), usize::from(self.size));
        Self::of(self.size, self.ranks[..cut].iter().chain(&other.ranks[cut..end]).copied())
    }

    fn of(size: Size, ranks: impl IntoIterator<Item = u8>) -> Self {
        let mut board = Self { size, ranks: [0; MOST], on_line: [0; 5 * MOST], cost: 0 };
        (0..).zip(ranks).for_each(|(file, rank)| board.put(file, rank));
        board
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of attacking pairs. Unlike in chess, a queen between two does not part them.
    pub const fn cost(&self) -> u16 {
        self.cost
    }

    /// The number of pairs that do not attack, which a genetic algorithm calls fitness.
    pub const fn fitness(&self) -> u16 {
        let n = self.size.get() as u16;
        n * (n - 1) / 2 - self.cost
    }

    /// The queens.
    pub fn queens(&self) -> SquareSet {
        (0..self.size.get()).map(|file| self.queen(file)).collect()
    }

    /// The queens that are under attack.
    pub fn attacked(&self) -> SquareSet {
        self.queens().iter().filter(|&queen| self.conflicts(queen) > 0).collect()
    }

    pub(super) fn queen(&self, file: u8) -> Square {
        square(file, self.ranks[usize::from(file)])
    }

    /// How many queens of other columns attack `square`. None attacks a square off the board.
    pub fn conflicts(&self, square: Square) -> u16 {
        if !self.size.contains(square) {
            return 0;
        }
        let own = u8::from(self.ranks[usize::from(square.file())] == square.rank());
        let others = lines(square.file(), square.rank()).map(|line| self.on_line[line] - own);
        others.into_iter().map(u16::from).sum()
    }

    /// The cost of [`Self::with_queen`].
    pub fn cost_with(&self, square: Square) -> u16 {
        if !self.size.contains(square) {
            return self.cost;
        }
        self.cost - self.conflicts(self.queen(square.file())) + self.conflicts(square)
    }

    /// The board with the queen of a column moved to `square`, if that is on the board.
    #[must_use]
    pub fn with_queen(mut self, square: Square) -> Self {
        if self.size.contains(square) {
            let (file, old) = (square.file(), self.ranks[usize::from(square.file())]);
            for line in lines(file, old) {
                self.on_line[line] -= 1;
                self.cost -= u16::from(self.on_line[line]);
            }
            self.put(file, square.rank());
        }
        self
    }

    fn put(&mut self, file: u8, rank: u8) {
        self.ranks[usize::from(file)] = rank;
        for line in lines(file, rank) {
            self.cost += u16::from(self.on_line[line]);
            self.on_line[line] += 1;
        }
    }

    /// The squares of one column, from the bottom.
    fn column(&self, file: u8) -> impl Iterator<Item = Square> + use<> {
        (0..self.size.get()).map(move |rank| square(file, rank))
    }

    /// The lowest cost after one move, and the squares of the moves that reach it.
    pub fn best_moves(&self) -> (u16, SquareSet) {
        let moves = (0..self.size.get()).flat_map(|file| {
            let queen = self.queen(file);
            let without = self.cost - self.conflicts(queen);
            let others = self.column(file).filter(move |&square| square != queen);
            others.map(move |square| (without + self.conflicts(square), square))
        });
        lowest(moves)
    }

    /// The fewest conflicts in the column of `square`, and the squares there that have so few.
    pub fn least_attacked(&self, square: Square) -> (u16, SquareSet) {
        lowest(self.column(square.file()).map(|square| (self.conflicts(square), square)))
    }

    /// Any move, each as likely as the next.
    pub(super) fn random_move(&self, random: &mut Random) -> Square {
        let n = self.size.get();
        let file = random.below(n.into()) as u8;
        let shift = 1 + random.below((n - 1).into()) as u8;
        square(file, (self.ranks[usize::from(file)] + shift) % n)
    }
}

fn square(file: u8, rank: u8) -> Square {
    Square::new(file, rank).expect("a board's files and ranks make squares")
}

fn lines(file: u8, rank: u8) -> [usize; 3] {
    let (file, rank) = (usize::from(file), usize::from(rank));
    [rank, 2 * MOST + file - rank, 3 * MOST + file + rank]
}

fn lowest(scored: impl Iterator<Item = (u16, Square)>) -> (u16, SquareSet) {
    let (mut least, mut squares) = (u16::MAX, SquareSet::EMPTY);
    scored.for_each(|(score, square)| {
        if score < least {
            (least, squares) = (score, SquareSet::EMPTY);
        }
        if score == least {
            squares.insert(square);
        }
    });
    (least, squares)
}
