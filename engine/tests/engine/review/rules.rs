//! What is a moment and what is not.

use queens_engine::{
    board::{Position, Square, SquareSet},
    journey,
    reason::Technique,
    regions,
    review::{Cause, Kind, Log, Moment, costliest_technique, review},
};

use super::player::{Player, check};
use crate::support::{position, square, squares};

const NONE: SquareSet = SquareSet::EMPTY;

/// At a medium 8×8 daily.
fn player() -> Player {
    Player::new(regions::daily("2026-12-23".parse().unwrap()), true, 2)
}

fn wrong_square(player: &Player) -> Square {
    let solution = player.notes().completions()[0];
    player
        .notes()
        .open
        .iter()
        .map(|cell| cell.square)
        .find(|&open| !solution.contains(open))
        .unwrap()
}

fn costs(moments: &[Moment]) -> Vec<(Kind, u32)> {
    moments.iter().map(|moment| (moment.kind, moment.milliseconds / 1000)).collect()
}

#[test]
fn a_slow_but_even_solve_has_no_long_think() {
    for crosses_out in [false, true] {
        assert_eq!(Player::new(player().position, crosses_out, 45).finish(), []);
    }
}

#[test]
fn a_trial_is_neither_a_think_nor_a_mistake_until_it_is_kept() {
    let (mut wiped, wrong) = (player(), wrong_square(&player()));
    wiped.toggle(Cause::Own, NONE, NONE).wait(100).queen(Cause::Trial, wrong).wait(100);
    let mut kept = wiped.clone();
    assert_eq!(wiped.queen(Cause::TrialEnded, wrong).finish(), []);
    kept.toggle(Cause::TrialEnded, NONE, NONE).wait(30).queen(Cause::Own, wrong);
    assert_eq!(costs(&kept.finish()), [(Kind::WrongQueen, 32)]);
}

#[test]
fn a_slip_and_untimed_moves_are_no_moments() {
    let wrong = wrong_square(&player());
    assert_eq!(player().queen(Cause::Own, wrong).queen(Cause::Own, wrong).finish(), []);
    assert_eq!(
        player().wait(500).queen(Cause::Untimed, wrong).wait(50).queen(Cause::Own, wrong).finish(),
        []
    );
}

#[test]
fn the_time_before_a_hint_is_a_think_and_the_time_to_read_it_is_not() {
    let moments = player().wait(60).toggle(Cause::Asked, NONE, NONE).wait(200).finish();
    assert_eq!(costs(&moments), [(Kind::Think, 62)]);
}

#[test]
fn only_the_three_costliest_moments_are_told_in_the_order_of_play() {
    let mut player = player();
    for seconds in [58, 38, 98, 78] {
        player.wait(seconds).advance();
    }
    player.pace = 1;
    let mut moments = player.finish();
    assert_eq!(costs(&moments), [60, 100, 80].map(|seconds| (Kind::Think, seconds)));
    assert!(moments.pop().unwrap().key_step().is_some());
}

#[test]
fn a_queen_that_takes_a_what_if_is_early_unless_that_was_crossed_out() {
    let level = journey::level(34).unwrap();
    let (mut careful, mut quick) =
        (Player::new(level.position(), true, 2), Player::new(level.position(), false, 2));
    quick.queen(Cause::Own, careful.advance());
    assert_eq!(careful.finish(), []);
    let moments = quick.finish();
    assert_eq!(costs(&moments), [(Kind::EarlyQueen, 0)]);
    assert_eq!(moments[0].key_step().unwrap().technique(), Technique::WhatIf);
}

#[test]
fn on_a_board_with_many_solutions_only_a_dead_end_is_a_mistake() {
    let mut player = Player::new(position(8, ""), false, 2);
    player.queen(Cause::Own, square("d4")).wait(8).queen(Cause::Own, square("d4"));
    player.queen(Cause::Own, square("a8")).queen(Cause::Own, square("c7")).wait(30);
    for name in "c7 e7 h6 f5 c4 g3 b2 d1".split(' ') {
        player.queen(Cause::Own, square(name));
    }
    let mut moments = player.finish();
    moments.retain(|moment| moment.kind != Kind::EarlyQueen);
    assert_eq!(costs(&moments), [(Kind::WrongQueen, 32)]);
    assert!(moments[0].square == square("c7") && moments[0].proof.is_some());
}

#[test]
fn the_costliest_technique_needs_three_solves_and_two_moments() {
    let solve = |level, seconds| -> (Position, Log) {
        let mut player = Player::new(journey::level(level).unwrap().position(), true, 1);
        player.wait(seconds).finish();
        (player.position.cleared(), player.log)
    };
    // Level 17 opens with a squeeze, and level 1 with an only square.
    let solves = [solve(17, 59), solve(17, 39), solve(1, 299), solve(1, 0)];
    assert_eq!(costliest_technique(&solves), Some((Technique::Starves, 100_000)));
    assert_eq!([&solves[..2], &solves[1..]].map(costliest_technique), [None; 2]);
}

#[test]
fn any_moves_at_all_get_a_sound_review() {
    let mut found = 0;
    for seed in 0..120 {
        let level = journey::level(1 + seed as u8 % 30).unwrap();
        let (mut rng, mut player) =
            (fastrand::Rng::with_seed(seed), Player::new(level.position(), true, 1));
        let vacant: Vec<_> = player.position.vacant().iter().collect();
        for _ in 0..30 {
            let cause = rng
                .choice([Cause::Own, Cause::Own, Cause::Own, Cause::Trial, Cause::Untimed])
                .unwrap();
            let (at, (queens, crosses)) =
                (SquareSet::from(*rng.choice(&vacant).unwrap()), player.log.board());
            let (queens, crosses) =
                rng.choice([(at, NONE), (NONE, at), (queens, crosses)]).unwrap();
            player.wait(rng.choice([0, 0, 0, 90]).unwrap()).toggle(cause, queens, crosses);
        }
        review(&level.position(), &player.log).iter().for_each(check);
        let (queens, crosses) = player.log.board();
        found += player.toggle(Cause::Own, queens, crosses).finish().len();
    }
    assert!(found > 200, "{found}");
    let off_the_board: Log = "5/m/z26/z1 90000/m/a1/".parse().unwrap();
    assert_eq!(review(&position(2, ""), &off_the_board), []);
    assert_eq!(off_the_board.boards(&position(2, ""))[2], (position(2, "a1"), squares("")));
}
