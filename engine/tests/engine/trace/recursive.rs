//! The search as a plainly recursive function that writes down every step.

use queens_engine::{
    board::{Line, Position, Square, SquareSet},
    trace::{Call, Counters, Event, Goal, Order, Outcome, Trace, Verdict},
};

use crate::oracle;

/// All that can be seen at one step.
#[derive(Debug, PartialEq)]
pub struct Seen {
    pub event: Event,
    pub counters: Counters,
    pub placed: SquareSet,
    pub calls: Vec<Call>,
}

impl Seen {
    pub fn of(trace: &Trace) -> Self {
        let (event, counters) = (trace.event(), trace.counters());
        Self { event, counters, placed: trace.placed(), calls: trace.calls() }
    }
}

/// Every step of the search, from step 0.
pub fn steps(start: &Position, order: Order, goal: Goal) -> Vec<Seen> {
    let queens: Vec<_> = start.all_queens().iter().collect();
    let peaceful = queens.iter().all(|&a| queens.iter().all(|&b| !oracle::in_line(a, b)));
    let counters = Counters::default();
    let mut search =
        Search { start: *start, order, goal, queens, counters, calls: vec![], steps: vec![] };
    search.note(Event::Start);
    if peaceful {
        search.solve();
    }
    search.steps
}

struct Search {
    start: Position,
    order: Order,
    goal: Goal,
    queens: Vec<Square>,
    counters: Counters,
    calls: Vec<Call>,
    steps: Vec<Seen>,
}

impl Search {
    /// Returns whether to stop.
    fn solve(&mut self) -> bool {
        let Some(line) = self.next_line() else {
            self.counters.solutions += 1;
            self.note(Event::Solution);
            return self.goal == Goal::First;
        };
        let options = self.squares(line).into_iter().map(|square| (square, Outcome::Untried));
        self.calls.push(Call { line, choice: None, options: options.collect() });
        for (index, square) in self.squares(line).into_iter().enumerate() {
            let verdict = self.verdict(square);
            self.counters.tested += 1;
            if verdict != Verdict::Safe {
                self.note_option(index, Outcome::Refuted, Event::Test(square, verdict));
                continue;
            }
            self.note_option(index, Outcome::Testing, Event::Test(square, verdict));
            self.queens.push(square);
            self.counters.placed += 1;
            self.note_option(index, Outcome::Placed, Event::Place(square));
            if self.solve() {
                return true;
            }
            self.queens.pop();
            self.counters.backtracks += 1;
            self.note_option(index, Outcome::Explored, Event::Lift(square));
        }
        self.calls.last_mut().unwrap().choice = None;
        self.note(Event::DeadEnd(line));
        self.calls.pop();
        false
    }

    fn next_line(&mut self) -> Option<Line> {
        let mut free: Vec<_> = self.start.size().lines().collect();
        free.retain(|line| !self.queens.iter().any(|&queen| line.contains(queen)));
        match self.order {
            Order::Rows => free.into_iter().find(|line| matches!(line, Line::Row(_))),
            Order::Columns => free.into_iter().find(|line| matches!(line, Line::Column(_))),
            Order::Fewest => free.into_iter().min_by_key(|&line| {
                let squares = self.squares(line);
                self.counters.looked_ahead += squares.len() as u64;
                squares.iter().filter(|&&square| self.verdict(square) == Verdict::Safe).count()
            }),
        }
    }

    fn squares(&self, line: Line) -> Vec<Square> {
        let n = self.start.size().get();
        match line {
            Line::Row(rank) => (0..n).filter_map(|file| Square::new(file, rank)).collect(),
            Line::Column(file) => (0..n).rev().filter_map(|rank| Square::new(file, rank)).collect(),
        }
    }

    fn verdict(&self, square: Square) -> Verdict {
        let nearest = oracle::attackers(&self.queens, square).iter().min_by_key(|queen| {
            queen.file().abs_diff(square.file()).max(queen.rank().abs_diff(square.rank()))
        });
        match nearest {
            _ if self.start.blocked().contains(square) => Verdict::Blocked,
            Some(queen) => Verdict::Attacked(queen),
            None => Verdict::Safe,
        }
    }

    fn note_option(&mut self, index: usize, outcome: Outcome, event: Event) {
        let call = self.calls.last_mut().unwrap();
        call.options[index].1 = outcome;
        call.choice = Some(call.options[index].0);
        self.note(event);
    }

    fn note(&mut self, event: Event) {
        let placed = self.queens.iter().copied().collect::<SquareSet>() - self.start.all_queens();
        self.steps.push(Seen { event, counters: self.counters, placed, calls: self.calls.clone() });
    }
}
