//! The verdict on boards beyond 26×26, such as local search prints. They have no published totals.

use super::{
    blocks::{Blocks, Role, first_wrong},
    grounds::Ground,
    part::Part,
};

pub(super) fn part(blocks: &Blocks) -> Option<Part> {
    let large = blocks.boards.iter().filter(|block| block.way.size.is_none() && block.side > 0);
    let answers =
        large.filter(|block| block.role == Role::Answer || block.is_solved.last() == Some(&true));
    let judged = answers.map(|block| {
        let wrong =
            block.is_solved.iter().position(|is| !is).filter(|_| block.role == Role::Answer);
        let board = &block.boards[wrong.unwrap_or(block.boards.len() - 1)];
        let ground = match first_wrong(board, block.way, block.side) {
            None => Ground::LargeSolution(block.side as u32),
            Some(_) if block.is_unclear => Ground::UnclearBlock,
            Some(queen) => Ground::WrongLargeBoard(queen as u32),
        };
        let line = Some(blocks.text.line(board.tokens.start) as u32);
        Part { line, way: Some(block.way), ..Part::new(None, ground) }
    });
    judged.max_by_key(|part| part.ground.verdict())
}
