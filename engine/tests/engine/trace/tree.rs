use proptest::prelude::*;
use queens_engine::{
    board::SquareSet,
    trace::{Event, Goal, Order, tree},
};

use super::{recursive, searches};
use crate::support::{position, seeded};

#[test]
fn only_small_boards_have_a_tree() {
    let nodes = |n| tree(&position(n, ""), Order::Rows, Goal::All).map(|nodes| nodes.len());
    assert_eq!([4, 6, 7].map(nodes), [Some(16), Some(152), None]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_nodes_are_the_placements((start, order, goal) in searches(6)) {
        let steps = recursive::steps(&start, order, goal);
        let nodes = tree(&start, order, goal).unwrap();
        let placements = (0..).zip(&steps).filter(|(_, seen)| matches!(seen.event, Event::Place(_)));
        prop_assert!(placements.map(|(step, _)| step).eq(nodes.iter().map(|node| node.placed_at)));
        for node in &nodes {
            let later = &steps[node.placed_at as usize..];
            let path = std::iter::successors(Some(node), |node| Some(&nodes[node.parent?]));
            let path: SquareSet = path.map(|node| node.square).collect();
            let lift = later.iter().position(|seen| seen.event == Event::Lift(node.square));
            prop_assert_eq!(later[0].event, Event::Place(node.square));
            prop_assert_eq!((path, path.len()), (later[0].placed, usize::from(node.depth) + 1));
            prop_assert_eq!(node.lifted_at, lift.map(|steps| node.placed_at + steps as u64));
            prop_assert_eq!(node.solves, later[1].event == Event::Solution);
        }
    }
}
