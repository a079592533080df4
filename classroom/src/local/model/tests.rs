use proptest::prelude::*;
use queens_engine::{
    board::Size,
    local::{Columns, Method, Plan, Run},
};
use queens_ui::{board::model::Intent, playback::model::Steps};
use queens_worker::Task;

use super::{
    scene::{self, Refusal},
    timeline::{RunTimeline, Target},
    trials::{self, Record},
};

fn plan(n: u8, method: Method, seed: u64) -> Plan {
    Plan::new(Size::new(n).unwrap(), method, seed).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn any_winding_shows_what_a_straight_run_shows(
        method in prop::sample::select(Method::ALL),
        seed: u64,
        steps in prop::collection::vec(prop::option::weighted(0.7, prop_oneof![0..9u64, 250..260u64, 0..1500u64]), 1..12),
    ) {
        let plan = plan(10, method, seed);
        let mut run = Run::new(&plan);
        let mut boards = vec![*run.board()];
        let first_generation = run.population().map_or(vec![], |it| it.parents().to_vec());
        while run.advance() {
            boards.push(*run.board());
        }
        let (mut timeline, last) = (RunTimeline::new(&plan), boards.len() - 1);
        let lowest = |step: usize| boards[..=step].iter().chain(&first_generation).map(Columns::cost).min().unwrap();
        for step in steps {
            let now = timeline.step() as usize;
            let to_beat = lowest(now);
            let next_best = (now..last).find(|&step| boards[step].cost() < to_beat);
            let expected = step.map_or(next_best.unwrap_or(last), |step| last.min(step as usize));
            while !timeline.seek(step.map_or(Target::NextBest, Target::Step)) {}
            prop_assert_eq!((timeline.step(), timeline.run().board()), (expected as u64, &boards[expected]));
            prop_assert_eq!(timeline.best_so_far().1, lowest(expected));
            prop_assert_eq!(timeline.total().is_some(), timeline.explored() == last as u64);
        }
        prop_assert!(timeline.costs().iter().zip(&boards).all(|(&cost, board)| cost == board.cost()));
    }
}

#[test]
fn a_queen_moves_only_within_her_column_and_under_way_only_by_a_drag() {
    let square = |name: &str| name.parse().unwrap();
    let (press, drag) =
        (|at| Intent::Toggle(square(at)), |to| Intent::Slide(square("a4"), square(to)));
    let mut run = Run::new(&Plan::from_start(Columns::textbook(), Method::Climb, 1));
    let moved = Ok(run.board().with_queen(square("a8")));
    assert_eq!([press("a8"), drag("a8")].map(|it| scene::rearranged(&run, it)), [moved; 2]);
    assert_eq!(
        [press("a4"), drag("b8")].map(|it| scene::rearranged(&run, it)),
        [Err(Refusal::Column); 2]
    );
    run.advance();
    assert_eq!(scene::rearranged(&run, press("a8")), Err(Refusal::UnderWay));
    assert_eq!(scene::rearranged(&run, drag("a8")), Ok(run.board().with_queen(square("a8"))));
}

#[test]
fn each_row_of_the_trials_is_the_run_of_its_seed() {
    let first = plan(6, Method::Climb, u64::MAX - 5);
    let tasks = trials::tasks(&first, &[Method::Climb, Method::Conflicts]);
    let all: Vec<_> = tasks.into_iter().flat_map(|task| task.run(&mut |_| {})).collect();
    let csv = trials::csv(&first, &all, "https://example.org/a,b/");
    let rows: Vec<Vec<&str>> = csv.lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert_eq!(rows.len(), 2000);
    for (index, row) in rows.iter().enumerate() {
        let seed = first.seed.wrapping_add(index as u64 % 1000);
        let mut run = Run::new(&plan(6, row[0].parse().unwrap(), seed));
        let link =
            format!("https://example.org/a%2Cb/#/local?n=6&method={}&seed={seed}&step=0", row[0]);
        let ending = run.finish();
        let expected = format!(
            "{seed},{},{ending},{},{},{link}",
            u8::from(run.board().cost() == 0),
            run.step(),
            run.board().cost()
        );
        assert_eq!(row[3..].join(","), expected);
    }
    let solved = rows.iter().filter(|row| row[0] == "climb" && row[4] == "1").count();
    assert_eq!(Record::of(&all, Method::Climb).unwrap().percent_solved, solved as f64 / 10.0);
    assert_eq!(Record::of(&all, Method::Anneal), None);
}
