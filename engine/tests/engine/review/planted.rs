//! Scripted solves of seeded puzzles: a review finds what was planted, and nothing else.

use fastrand::Rng;
use queens_engine::{
    board::{Position, Square, SquareSet},
    puzzle,
    reason::Technique,
    regions,
    review::{Cause, Kind, Moment},
};

use super::player::Player;
use crate::{
    regions::naive::{CROSSING, Notes},
    support::size,
};

/// Both kinds and all grades take turns.
fn puzzle(seed: u64) -> Position {
    let (size, turn) = (size(7 + (seed % 3) as u8), (seed % 7) as usize);
    match regions::Grade::all().nth(turn) {
        Some(grade) => regions::generate(regions::Level::new(size, grade).unwrap(), seed),
        None => {
            puzzle::generate(puzzle::Level::new(size, puzzle::Grade::ALL[turn - 4]).unwrap(), seed)
        }
    }
}

fn facts(moments: &[Moment]) -> Vec<(Kind, usize, Square, u32)> {
    moments.iter().map(|it| (it.kind, it.entry, it.square, it.milliseconds / 1000)).collect()
}

/// The queen that the hints place last, if two steps force their next one and nothing as short forces her.
fn far_queen(player: &Player) -> Option<Square> {
    let mut ahead = player.clone();
    ahead.crosses_out = true;
    ahead.advance();
    if ahead.entry() > player.entry() + 3 {
        return None;
    }
    let last =
        std::iter::from_fn(|| (!ahead.position.is_solved()).then(|| ahead.advance())).last()?;
    let is_forced = |notes: &Notes| {
        notes.settled_by(Technique::OnlySquare).iter().any(|cell| cell.square == last)
    };
    let mut notes = player.notes();
    for _ in 0..2 {
        let simple = CROSSING.into_iter().filter(|&technique| technique != Technique::WhatIf);
        let ruled_out: Vec<_> = simple.flat_map(|it| notes.settled_by(it)).collect();
        notes.open.retain(|cell| !ruled_out.contains(cell));
    }
    (!is_forced(&notes)).then_some(last)
}

#[test]
fn two_hundred_solves_with_a_think_a_mistake_and_a_lucky_queen() {
    let puzzles = (0..).map(|seed| (seed, puzzle(seed)));
    let with_far_queen = puzzles.filter_map(|(seed, puzzle)| {
        let mut player = Player::new(puzzle, seed % 2 == 0, 1 + (seed % 5) as u32);
        assert_eq!(player.clone().finish(), [], "the clean solve of seed {seed}");
        let lucky = far_queen(&player).or_else(|| {
            player.advance();
            far_queen(&player)
        });
        Some((seed, lucky?, player))
    });
    for (seed, lucky, mut player) in with_far_queen.take(200) {
        let (mut rng, mut planted, pace) = (Rng::with_seed(seed), vec![], player.pace);
        let solution = player.notes().completions()[0];

        let open: SquareSet = player.notes().open.iter().map(|cell| cell.square).collect();
        let (kind, among) = match rng.bool() {
            true => (Kind::WrongQueen, open - solution),
            false => (Kind::WrongCross, solution - lucky.into()),
        };
        let wrong = among.iter().nth(rng.usize(..among.len())).unwrap();
        let (queens, crosses) = (SquareSet::from(wrong) - solution, solution & wrong.into());
        planted.push((kind, player.entry(), wrong, 40 + pace));
        player.toggle(Cause::Own, queens, crosses).wait(40).toggle(Cause::Own, queens, crosses);

        planted.push((Kind::EarlyQueen, player.entry(), lucky, 0));
        player.queen(Cause::Own, lucky);

        (0..rng.u8(..3)).for_each(|_| _ = player.advance());
        let entry = player.entry();
        planted.push((Kind::Think, entry, player.wait(120).advance(), 120 + pace));

        assert_eq!(facts(&player.finish()), planted, "seed {seed}");
    }
}
