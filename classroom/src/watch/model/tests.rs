use std::num::NonZero;

use queens_engine::{
    board::{Line, Position, Size, Square},
    trace::{Algorithm, Event, Goal, Target, Timeline, Trace},
};

use super::{
    camera::{Camera, Grip},
    frames::{Doing, Stack, Value},
    pace::Pace,
    quiz::{Mistake, Move, Quiz},
    tree::{State, Tree},
};
use crate::watch::link::Search;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn search(n: u8, queens: &str, order: Algorithm, goal: Goal) -> Search {
    let start = Position::empty(Size::new(n).unwrap()).with_queens(queens.parse().unwrap());
    Search { start: start.unwrap(), order, goal }
}

fn at(search: &Search, step: u64) -> Trace {
    let mut trace = Trace::with_algorithm(&search.start, search.order, search.goal);
    trace.advance(step);
    trace
}

fn tree(search: &Search, step: u64) -> Tree {
    let mut timeline = Timeline::with_algorithm(&search.start, search.order, search.goal);
    while !timeline.seek(Target::Step(step)) {}
    Tree::new(&search.start, &timeline, Tree::stretch(&search.start, step, step))
}

#[test]
fn a_failure_is_seen_leaving_and_then_arriving() {
    let search = search(4, "", Algorithm::Rows, Goal::First);
    let [leaving, arriving] = [11, 12].map(|step| Stack::new(&search, &at(&search, step)));
    assert_eq!(leaving.current().unwrap().returns, Some(Value::Solved(false)));
    assert_eq!((arriving.open, arriving.received()), (2, Some(Value::Solved(false))));
    assert_eq!(arriving.frames[2].doing, Doing::Returned);
}

#[test]
fn the_first_solution_unwinds_every_call_and_those_of_fixed_queens() {
    let search = search(8, "b4 d5", Algorithm::Columns, Goal::First);
    let stack = Stack::new(&search, &at(&search, u64::MAX));
    let returns: Vec<_> = stack.frames.iter().map(|frame| frame.returns).collect();
    assert_eq!(returns, [Some(Value::Solved(true)); 9]);
    assert_eq!(stack.frames[3].doing, Doing::Passing(square("d5")));
}

#[test]
fn each_wrong_answer_has_its_reason() {
    let reason = |order, goal, step, answer: &str| {
        let (search, mut quiz) = (search(4, "", order, goal), Quiz::new(0, Quiz::USUAL_QUESTIONS));
        quiz.answer(
            &search,
            &at(&search, step),
            answer.parse().map_or(Move::Backtrack, Move::Place),
        );
        quiz.last.unwrap().mistake
    };
    let by_rows = |step, answer| reason(Algorithm::Rows, Goal::All, step, answer);
    assert_eq!([by_rows(2, "c3"), by_rows(6, "back")], [None; 2]);
    assert_eq!(by_rows(2, "a4"), Some(Mistake::Occupied(square("a4"))));
    assert_eq!(
        by_rows(2, "b3"),
        Some(Mistake::Attacked { square: square("b3"), by: square("a4") })
    );
    assert_eq!(by_rows(2, "d3"), Some(Mistake::NotFirst(square("d3"))));
    assert_eq!(by_rows(2, "b2"), Some(Mistake::OtherLine(square("b2"), Line::Row(2))));
    assert_eq!(by_rows(2, "back"), Some(Mistake::TooSoon(Line::Row(2))));
    assert_eq!(by_rows(12, "c3"), Some(Mistake::AlreadyTried(square("c3"))));
    assert_eq!(by_rows(43, "a1"), Some(Mistake::BoardFull));
    assert_eq!(
        reason(Algorithm::Forward, Goal::All, 2, "b1"),
        Some(Mistake::WipedOut(Line::Row(1)))
    );
}

#[test]
fn a_quiz_asks_about_every_move_once_and_ends_with_the_search() {
    for (&order, goal) in
        Algorithm::ALL.iter().flat_map(|order| Goal::ALL.map(|goal| (order, goal)))
    {
        let search = search(6, "", order, goal);
        let (mut quiz, mut step) = (Quiz::new(0, NonZero::<u32>::MAX), 0);
        while let Some(next) = quiz.answer(&search, &at(&search, step), Move::Backtrack) {
            step = next;
        }
        let end = at(&search, step);
        assert!(end.is_finished() && quiz.is_over(&end));
        assert_eq!(u64::from(quiz.right), end.counters().backtracks);
        assert_eq!(u64::from(quiz.asked - quiz.right), end.counters().placed);
    }
}

#[test]
fn a_quiz_knows_its_length_at_every_question() {
    for (&order, n, most) in
        Algorithm::ALL.iter().flat_map(|it| [(it, 3, 99), (it, 4, 13), (it, 6, 12)])
    {
        let search = search(n, "", order, Goal::First);
        let (mut quiz, mut step) = (Quiz::new(0, NonZero::new(most).unwrap()), Some(0));
        let mut lengths = vec![];
        while let Some(trace) = step.map(|step| at(&search, step)) {
            lengths.push(quiz.length(&search, &trace));
            step = quiz.answer(&search, &trace, Move::Backtrack);
        }
        assert_eq!(lengths, vec![quiz.asked; quiz.asked as usize + 1], "{order} on {n}");
    }
}

#[test]
fn only_a_quick_second_press_on_the_same_square_is_a_double_tap() {
    let search = search(6, "", Algorithm::Rows, Goal::First);
    let [first, other] = ["a6", "c5"].map(|name| Move::Place(square(name)));
    let mut quiz = Quiz::new(0, Quiz::USUAL_QUESTIONS);
    assert!(!quiz.is_double_tap(first, 0.0));
    quiz.answer(&search, &at(&search, 0), first);
    assert!(quiz.is_double_tap(first, 120.0));
    assert!(!quiz.is_double_tap(first, 900.0) && !quiz.is_double_tap(other, 120.0));
}

#[test]
fn a_quiz_never_opens_on_a_step_that_tells_the_answer() {
    let search = search(4, "", Algorithm::Rows, Goal::First);
    for step in 0..50 {
        let event = at(&search, Quiz::opening(&at(&search, step))).event();
        assert!(matches!(event, Event::Start | Event::Place(_) | Event::Lift(_)), "{step}");
    }
}

#[test]
fn the_shade_waits_for_a_rest_after_two_quick_moves() {
    let mut pace = Pace::default();
    let hurried = [0.0, 340.0, 600.0, 1000.0].map(|now| {
        pace.moved(now);
        pace.is_hurried()
    });
    assert_eq!(hurried, [false, false, true, true]);
    assert!(pace.rest() && !pace.is_hurried());
}

#[test]
fn no_two_queens_of_a_level_overlap_and_all_of_a_whole_tree_is_in_view() {
    let tree = tree(&search(8, "", Algorithm::Rows, Goal::All), u64::MAX);
    let lens = Camera::default().lens(&tree, (600.0, 300.0), tree.spot(0));
    let mut last_of_level = [-1.0; 9];
    for index in 0..tree.branches.len() {
        let (spot, (x, y)) = (tree.spot(index), lens.point(tree.spot(index)));
        assert!(spot.0 - std::mem::replace(&mut last_of_level[spot.1 as usize], spot.0) >= 1.0);
        assert!((0.0..600.0).contains(&x) && (0.0..300.0).contains(&y));
    }
    assert_eq!(tree.branches.len(), 2057);
}

#[test]
fn a_large_tree_is_a_small_part_that_keeps_the_path_in_view() {
    let (search, step) = (search(20, "", Algorithm::Rows, Goal::First), 1_000_000);
    let tree = tree(&search, step);
    let tip = tree.tip(step);
    assert!(tree.branches.len() < 400 && tree.state(tip, step) == State::Standing);
    assert_eq!(at(&search, step).placed(), tree.path(tip).into_iter().collect());
    let lens = Camera::default().lens(&tree, (300.0, 200.0), tree.spot(tip));
    let (x, y) = lens.point(tree.spot(tip));
    assert!((0.0..300.0).contains(&x) && (0.0..200.0).contains(&y));
    assert_eq!(lens.branch_at(&tree, (x + 3.0, y)), Some(tip));
}

#[test]
fn one_finger_pans_two_zoom_and_neither_is_a_press() {
    let tree = tree(&search(8, "", Algorithm::Rows, Goal::First), u64::MAX);
    let lens = |camera: Camera| camera.lens(&tree, (400.0, 600.0), tree.spot(0));
    let (mut grip, fitted) = (Grip::default(), Camera::default());
    grip.press(1, (200.0, 100.0));
    assert!(grip.drag(1, (202.0, 100.0), fitted, &lens(fitted)).is_none() && grip.release(1));

    grip.press(1, (200.0, 100.0));
    grip.press(2, (240.0, 100.0));
    let zoomed = grip.drag(2, (280.0, 100.0), fitted, &lens(fitted)).unwrap();
    assert_eq!(lens(zoomed).scale.0, 2.0 * lens(fitted).scale.0);
    assert!(!grip.release(2));
    let panned = grip.drag(1, (230.0, 100.0), zoomed, &lens(zoomed)).unwrap();
    let x = |camera| lens(camera).point(tree.spot(0)).0;
    assert_eq!((x(panned) - x(zoomed)).round(), 30.0);
    assert!(!grip.release(1));
}
