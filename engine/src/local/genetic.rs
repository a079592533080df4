//! A genetic algorithm, one child at a time.

use std::{iter, mem};

use super::{columns::Columns, event::Move};
use crate::random::Random;

/// A parent is the fittest of so many boards, drawn at random.
const TOURNAMENT: usize = 3;

/// A child, and how it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Birth {
    /// Their places among [`Population::parents`]. One board can be both.
    pub parents: [usize; 2],
    /// How many columns, from the left, came from the first parent. The second gave the rest.
    pub cut: u8,
    /// The queen that was then moved at random, if one was.
    pub mutation: Option<Move>,
    /// The board that this gave.
    pub child: Columns,
}

/// A generation of boards, and as much of the next as has been bred.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Population {
    generation: u64,
    parents: Vec<Columns>,
    children: Vec<Birth>,
}

impl Population {
    /// The start, and random boards. None of those is a solution, which would leave nothing to breed.
    pub(super) fn new(start: Columns, boards: u16, random: &mut Random) -> Self {
        let drawn = iter::repeat_with(|| Columns::random(start.size(), random));
        let others = drawn.filter(|board| board.cost() > 0).take(usize::from(boards) - 1);
        Self { generation: 1, parents: iter::once(start).chain(others).collect(), children: vec![] }
    }

    /// The number of the parents' generation, from 1.
    pub const fn generation(&self) -> u64 {
        self.generation
    }

    /// The boards that breed.
    pub fn parents(&self) -> &[Columns] {
        &self.parents
    }

    /// Their children so far. When there are as many as parents, the next step starts from these.
    pub fn children(&self) -> &[Birth] {
        &self.children
    }

    pub(super) fn breed(&mut self, mutation_percent: u16, random: &mut Random) -> Columns {
        if self.children.len() == self.parents.len() {
            self.parents = mem::take(&mut self.children).iter().map(|birth| birth.child).collect();
            self.generation += 1;
        }
        let parents = [self.select(random), self.select(random)];
        let [first, second] = parents.map(|parent| &self.parents[parent]);
        let cut = 1 + random.below((first.size().get() - 1).into()) as u8;
        let crossed = first.crossed(second, cut);
        let mutates = random.below(100) < mutation_percent.into();
        let mutation = mutates.then(|| Move::on(&crossed, crossed.random_move(random)));
        let child = mutation.map_or(crossed, |mutation| crossed.with_queen(mutation.to));
        self.children.push(Birth { parents, cut, mutation, child });
        child
    }

    fn select(&self, random: &mut Random) -> usize {
        let drawn = (0..TOURNAMENT).map(|_| random.below(self.parents.len() as u64) as usize);
        drawn.min_by_key(|&board| self.parents[board].cost()).unwrap_or_default()
    }
}
