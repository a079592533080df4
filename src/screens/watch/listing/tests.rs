use std::process::Command;

use queens_engine::{
    board::Line,
    trace::{Target, Timeline},
};

use super::*;

/// Runs each argument as a program. After what the program prints, it prints the lines that ran,
/// the number of safety checks and a blank line.
const TRACER: &str = r#"
import sys

def trace(frame, event, _):
    global checks
    if frame.f_code.co_filename == "listing":
        if event == "line":
            lines.append(frame.f_lineno - 1)
        checks += event == "call" and frame.f_code.co_name == "safe"
        return trace

for program in sys.argv[1:]:
    lines, checks = [], 0
    sys.settrace(trace)
    exec(compile(program, "listing", "exec"), {})
    sys.settrace(None)
    print(f"ran {' '.join(map(str, lines))}\nchecks {checks}\n")
"#;

fn position(n: u8, given: &str, queens: &str, blocked: &str) -> Position {
    let [given, queens, blocked] = [given, queens, blocked].map(|names| names.parse().unwrap());
    Position::new(Size::new(n).unwrap(), given, blocked).unwrap().with_queens(queens).unwrap()
}

fn searches() -> impl Iterator<Item = (Order, Goal)> {
    Order::ALL.into_iter().flat_map(|order| Goal::ALL.map(|goal| (order, goal)))
}

fn assert_python_agrees(start: Position) {
    let listings: Vec<_> =
        searches().map(|(order, goal)| Listing::new(&start, order, goal)).collect();
    let mut python = Command::new("python3");
    python.args(["-c", TRACER]).args(listings.iter().map(Listing::text));
    let output = python.output().expect("these tests need python3");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let output = String::from_utf8(output.stdout).unwrap();
    let reports: Vec<_> = output.split_terminator("\n\n").collect();
    assert_eq!(reports.len(), listings.len());

    for ((listing, report), (order, goal)) in listings.iter().zip(reports).zip(searches()) {
        let mut timeline = Timeline::new(&start, order, goal);
        let mut highlighted = vec![listing.line_of(Event::Start)];
        while !timeline.current().is_finished() {
            timeline.seek(Target::Step(timeline.explored() + 1));
            highlighted.push(listing.line_of(timeline.current().event()));
        }
        let mut answers: String =
            timeline.solutions().iter().map(|found| format!("{}\n", found.solution)).collect();
        if answers.is_empty() {
            answers.push_str("no solution\n");
        }
        let counters = timeline.current().counters();

        let (printed, rest) = report.split_once("ran ").unwrap();
        let (ran, checks) = rest.split_once("\nchecks ").unwrap();
        let ran = ran.split(' ').map(|line| line.parse().unwrap());
        let ran: Vec<_> = ran.filter(|line| listing.lines.contains(line)).collect();
        assert_eq!(printed, answers, "{}", listing.text);
        assert!(ran == highlighted, "other lines ran than are highlighted in\n{}", listing.text);
        assert_eq!(checks.parse(), Ok(counters.tested + counters.looked_ahead), "{}", listing.text);
    }
}

#[test]
fn python_agrees_on_empty_boards() {
    for n in [1, 2, 3, 4, 6, 8] {
        assert_python_agrees(position(n, "", "", ""));
    }
}

#[test]
fn python_agrees_with_fixed_queens() {
    assert_python_agrees(position(8, "b4", "d5", ""));
    assert_python_agrees(position(8, "", "a8 c7", ""));
    assert_python_agrees(position(7, "g1", "", ""));
    assert_python_agrees(position(4, "a2", "b4 c1 d3", ""));
}

#[test]
fn python_agrees_with_blocked_squares() {
    assert_python_agrees(position(1, "", "", "a1"));
    assert_python_agrees(position(6, "", "", "b6 c3 e1"));
    assert_python_agrees(position(8, "c2", "", "a8 b5 e7 h3"));
}

#[test]
fn python_agrees_with_queens_in_conflict() {
    for queens in ["a1 d1", "b1 b4", "a1 c3", "a4 d1", "a1 b2 c3 d4", "a2 b4 c1 d3 d4"] {
        assert_python_agrees(position(4, "", queens, "c2"));
    }
}

#[test]
fn the_plain_listings_fit_beside_the_board() {
    for (order, goal) in searches() {
        let listing = Listing::new(&Position::empty(Size::MAX), order, goal);
        let lines: Vec<_> = listing.text().lines().collect();
        assert!(lines.len() <= if order == Order::Fewest { 28 } else { 24 });
        assert!(lines.iter().all(|line| line.len() <= 53));
        assert!(lines[listing.line_of(Event::Solution)].contains("# success"));
        assert!(lines[listing.line_of(Event::DeadEnd(Line::Row(0)))].contains("# dead end"));
    }
}
