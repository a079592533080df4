mod forward;
mod machine;
mod outline;
mod recursive;
mod timeline;
mod tree;

use proptest::{collection::vec, prelude::*, sample::select};
use queens_engine::{
    board::{Position, SquareSet},
    trace::{Goal, Order},
};

use crate::support::size;

/// Searches of boards up to `largest`, with given queens, the player's and blocked squares.
fn searches(largest: u8) -> impl Strategy<Value = (Position, Order, Goal)> {
    let positions = (1..=largest).prop_flat_map(|n| {
        let set = |most| {
            let square = (0..n, 0..n).prop_map(move |(row, column)| size(n).square(row, column));
            vec(square, 0..=most).prop_map(SquareSet::from_iter)
        };
        (set(1), set(1), set(6)).prop_map(move |(given, queens, blocked)| {
            let board = Position::new(size(n), given, blocked - given - queens).unwrap();
            board.with_queens(queens - given).unwrap()
        })
    });
    (positions, select(&Order::ALL), select(&Goal::ALL))
}

#[test]
fn orders_and_goals_read_as_in_links() {
    assert_eq!(Order::ALL.map(|order| order.to_string()), ["columns", "rows", "fewest"]);
    assert_eq!(Goal::ALL.map(|goal| goal.to_string()), ["first", "all"]);
    assert_eq!(["Columns", " ROWS", "fewest"].map(str::parse), Order::ALL.map(Ok));
    assert_eq!(["First", "all "].map(str::parse), Goal::ALL.map(Ok));
    assert!("row".parse::<Order>().unwrap_err().to_string().contains("columns, rows or fewest"));
    assert!("".parse::<Goal>().unwrap_err().to_string().contains("first or all"));

    let json = serde_json::to_string(&(Order::Fewest, Goal::All)).unwrap();
    assert_eq!(json, r#"["fewest","all"]"#);
    assert_eq!(serde_json::from_str(&json).ok(), Some((Order::Fewest, Goal::All)));
}
