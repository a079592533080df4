mod help;
mod read;
mod verdict;

use queens_engine::{
    board::{Position, SquareSet},
    make::{Drawing, random_division},
    reason::Technique::{self, *},
    regions::Grade,
};

use crate::{
    regions::naive::{self, Notes},
    support::size,
};

const TECHNIQUES: [Technique; 6] =
    [RegionInLine, LineInRegion, Starves, RegionsInLines, LinesInRegions, WhatIf];

fn division(n: u8, seed: u64) -> Drawing {
    random_division(size(n), seed).unwrap()
}

fn board(drawing: &Drawing) -> Position {
    drawing.regions().unwrap().into()
}

fn notes(drawing: &Drawing) -> Notes {
    Notes::new(&board(drawing), SquareSet::EMPTY)
}

fn is_connected(drawing: &Drawing) -> bool {
    naive::regions(&board(drawing)).iter().all(|region| naive::is_connected(region))
}

fn is_puzzle(drawing: &Drawing) -> bool {
    drawing.regions().is_some() && is_connected(drawing) && notes(drawing).completions().len() == 1
}

fn naive_grade(drawing: &Drawing) -> Option<Grade> {
    let solves = |&(_, count): &(Grade, usize)| notes(drawing).is_solved_by(&TECHNIQUES[..count]);
    Grade::all().zip([2, 3, 5, 6]).find(solves).map(|(grade, _)| grade)
}
