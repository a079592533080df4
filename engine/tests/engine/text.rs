use queens_engine::{
    puzzle::{Grade, GradeError},
    trace::{Goal, GoalError, Order, OrderError},
};

#[test]
fn names_are_written_in_lower_case() {
    assert_eq!(Order::ALL.map(|order| order.to_string()), ["columns", "rows", "fewest"]);
    assert_eq!(Goal::ALL.map(|goal| goal.to_string()), ["first", "all"]);
    assert_eq!(Grade::ALL.map(|grade| grade.to_string()), ["easy", "medium", "hard"]);
    assert_eq!(serde_json::to_string(&(Order::Rows, Goal::All)).unwrap(), r#"["rows","all"]"#);
}

#[test]
fn names_are_read_in_any_letter_case_and_with_space_around() {
    assert_eq!([" Rows\n", "row"].map(str::parse), [Ok(Order::Rows), Err(OrderError)]);
    assert_eq!(["ALL ", ""].map(str::parse), [Ok(Goal::All), Err(GoalError)]);
    assert_eq!(["\thArD", "ha rd"].map(str::parse), [Ok(Grade::Hard), Err(GradeError)]);
    let stored: (Order, Goal) = serde_json::from_str(r#"[" Fewest","FIRST"]"#).unwrap();
    assert_eq!(stored, (Order::Fewest, Goal::First));
}
