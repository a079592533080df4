//! Each method as pseudocode. A line that a step runs ends in `@` and the name of that moment.

use queens_engine::local::{Ending, Event, Method, Run};

const CLIMB: &str = "\
def solve(board):@start
    while cost(board) > 0:
        best = cheapest(moves(board))
        if cost(best) < cost(board):
            board = best@improve
        elif restarts_left():
            board = random_board()@restart
        else:
            return None  # a local minimum@fail
    return board@solved";

const SIDEWAYS: &str = "\
def solve(board, sideways=0):@start
    while cost(board) > 0:
        best = cheapest(moves(board))
        gain = cost(board) - cost(best)
        if gain > 0:
            board, sideways = best, 0@improve
        elif gain == 0 and sideways < 100:
            board, sideways = best, sideways + 1@sideways
        elif restarts_left():
            board, sideways = random_board(), 0@restart
        else:
            return None  # stuck@fail
    return board@solved";

const CONFLICTS: &str = "\
def solve(board):@start
    while cost(board) > 0:
        if out_of_steps():
            return None@fail
        queen = pick(attacked_queens(board))
        square = pick(least_attacked(queen))
        if square != queen:@stay
            move(queen, square)@repair
    return board@solved";

const ANNEAL: &str = "\
def solve(board, T):@start
    while cost(board) > 0:
        if T <= 1 / 64:
            return None  # frozen@fail
        tried = pick(moves(board))
        rise = cost(tried) - cost(board)
        if rise <= 0:
            board = tried@improve
        elif random() < exp(-rise / T):@stay
            board = tried  # by luck@luck
        T = cooled(T)
    return board@solved";

const GENETIC: &str = "\
def solve(boards):@start
    children = []
    while not out_of_steps():
        x = fittest(choices(boards, k=3))
        y = fittest(choices(boards, k=3))
        cut = pick(range(1, N))
        child = x[:cut] + y[cut:]@cross
        if random() < mutation_rate:
            child = pick(moves(child))@mutate
        if cost(child) == 0:
            return child@solved
        children.append(child)
        if len(children) == len(boards):
            boards, children = children, []
    return None@fail";

pub const NAME: &str = "Pseudocode";

/// Each line, and its moment if it has one.
fn lines(method: Method) -> impl Iterator<Item = (&'static str, &'static str)> {
    let template = match method {
        Method::Climb => CLIMB,
        Method::Sideways => SIDEWAYS,
        Method::Conflicts => CONFLICTS,
        Method::Anneal => ANNEAL,
        _ => GENETIC,
    };
    template.lines().map(|line| line.split_once('@').unwrap_or((line, "")))
}

pub fn program(method: Method) -> String {
    lines(method).flat_map(|(line, _)| [line, "\n"]).collect()
}

pub fn running(run: &Run, method: Method) -> Option<usize> {
    let birth = run.population().and_then(|population| population.children().last());
    let now = match (run.ending(), run.event()) {
        (Some(Ending::Solved), _) => "solved",
        (Some(_), _) => "fail",
        (_, Event::Improve(_)) => "improve",
        (_, Event::Sideways(_)) => "sideways",
        (_, Event::Restart) => "restart",
        (_, Event::Repair(made)) if made.from != made.to => "repair",
        (_, Event::Propose(proposal)) if proposal.rise <= 0 => "improve",
        (_, Event::Propose(proposal)) if proposal.taken => "luck",
        (_, Event::Repair(_) | Event::Propose(_)) => "stay",
        _ => birth.map_or("start", |birth| birth.mutation.map_or("cross", |_| "mutate")),
    };
    lines(method).position(|(_, moment)| moment == now)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use queens_engine::{
        board::Size,
        local::{Plan, Setting},
    };

    use super::*;

    #[test]
    fn every_step_has_its_line_and_every_marked_line_is_run() {
        for &method in Method::ALL {
            let mut seen = BTreeSet::new();
            for seed in 0..60 {
                let plan = (Plan::new(Size::new(6).unwrap(), method, seed)
                    .unwrap()
                    .tuned(Setting::Restarts, seed as u16 % 2))
                .and_then(|plan| plan.tuned(Setting::Halving, 100))
                .and_then(|plan| plan.tuned(Setting::Mutation, seed as u16))
                .unwrap();
                let mut run = Run::new(&plan);
                seen.insert(running(&run, method).unwrap());
                while run.advance() {
                    seen.insert(running(&run, method).unwrap());
                }
            }
            assert_eq!(
                seen.len(),
                lines(method).filter(|line| !line.1.is_empty()).count(),
                "{method}"
            );
            assert!(lines(method).all(|(line, _)| line.len() <= 48), "{method}");
        }
    }
}
