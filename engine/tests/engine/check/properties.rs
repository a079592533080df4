use std::collections::HashSet;

use fastrand::Rng;
use proptest::prelude::*;
use queens_engine::{
    board::{Position, Size, Square, SquareSet},
    check::{Action, Ending, Finding, Mistake, Options, check},
};

use super::verdicts::{figures, replay, search};
use crate::{
    oracle,
    support::{seeded, size},
};

/// A search that takes rows and squares in any order, and now and then passes over a square.
struct Sloppy {
    rng: Rng,
    size: Size,
    text: String,
    found: HashSet<SquareSet>,
    /// The line on which it first left a branch with a solution that it had not found.
    first_loss: Option<usize>,
}

impl Sloppy {
    fn search(&mut self, queens: SquareSet) {
        let size = self.size;
        let is_empty = |&row: &u8| queens.iter().all(|queen| size.row_of(queen) != row);
        let Some(row) = self.rng.choice((0..size.get()).filter(is_empty).collect::<Vec<_>>())
        else {
            self.found.insert(queens);
            return;
        };
        let is_safe = |&square: &Square| queens.iter().all(|queen| !oracle::in_line(queen, square));
        let mut squares: Vec<_> =
            (0..size.get()).map(|it| size.square(row, it)).filter(is_safe).collect();
        self.rng.shuffle(&mut squares);
        for square in squares {
            if !queens.is_empty() && self.rng.u8(..40) == 0 {
                continue;
            }
            self.text += &format!("place {row} {}\n", square.file());
            let below = queens | square.into();
            self.search(below);
            self.text += &format!("remove {row} {}\n", square.file());
            let all = oracle::completions(&Position::empty(size).with_queens(below).unwrap());
            if all.iter().any(|solution| !self.found.contains(solution)) {
                self.first_loss.get_or_insert(self.text.lines().count());
            }
        }
    }
}

const PIECES: &[&str] = &[
    "place ",
    "remove ",
    "Placed ",
    "try ",
    "row ",
    "col ",
    "0 ",
    "1 ",
    "2 ",
    "3 ",
    "4 ",
    "26 ",
    "-1 ",
    "127 ",
    "-128 ",
    "99999999999999999999 ",
    "\n",
    "\n",
    "\r",
    "[",
    "]",
    ",",
    "Q ",
    ". ",
    "d4 ",
    "z26 ",
    "n = ",
    "solutions ",
    "é",
    "8x8 ",
    "IndexError",
    "^",
    " ",
    "a = ",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_search_is_stopped_exactly_where_it_first_loses_a_solution(seed: u64, n in 4u8..=6) {
        let (rng, text, found) = (Rng::with_seed(seed), String::new(), HashSet::new());
        let mut sloppy = Sloppy { rng, size: size(n), text, found, first_loss: None };
        sloppy.search(SquareSet::EMPTY);
        match replay(&sloppy.text, n).ending {
            Ending::Mistake { mistake: Mistake::GivesUp(lost), line: Some(line), .. } => {
                prop_assert_eq!(Some(line as usize), sloppy.first_loss);
                prop_assert!(!sloppy.found.contains(&lost.queens()));
            }
            Ending::Complete => prop_assert_eq!(sloppy.first_loss, None),
            // What it lost, it lost after its last solution or beside that solution's mirror image.
            Ending::Stopped | Ending::CompleteByMirror => prop_assert!(!sloppy.found.is_empty()),
            other => prop_assert!(false, "{other:?}"),
        }
    }

    #[test]
    fn the_figures_are_those_of_a_naive_count(seed: u64, n in 4u8..=6) {
        let (mut rng, size) = (Rng::with_seed(seed), size(n));
        let all = oracle::completions(&Position::empty(size));
        let board = |_| match rng.bool() {
            true => all[rng.usize(..all.len())],
            false => (0..n).map(|row| size.square(row, rng.u8(..n))).collect(),
        };
        let boards: Vec<SquareSet> = [all[0]].into_iter().chain((0..12).map(board)).collect();
        let list = |queens: &SquareSet| {
            let column = |row| queens.iter().find(|&it| size.row_of(it) == row).unwrap().file();
            format!("{:?}\n", (0..n).map(column).collect::<Vec<_>>())
        };
        let right: Vec<_> = boards.iter().filter(|board| all.contains(board)).collect();
        let correct = right.iter().collect::<HashSet<_>>().len();
        let expected = [13, correct, 13 - right.len(), right.len() - correct, all.len() - correct];
        prop_assert_eq!(figures(&boards.iter().map(list).collect::<String>(), n), expected.map(|it| it as u64));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_moves_after_a_solution_get_a_verdict(
        moves in prop::collection::vec((any::<bool>(), 0u8..4, 0u8..4), 0..8),
    ) {
        let line = |(places, row, column)| format!("{} {row} {column}\n", if places { "place" } else { "remove" });
        let solution = [(true, 0, 1), (true, 1, 3), (true, 2, 0), (true, 3, 2)];
        // The first square again would start another search.
let moves = moves.into_iter().filter(|&it| it != solution[0]);
let text: String = solution.into_iter().chain(moves).map(line).collect();
        prop_assert_eq!(search(&text, 4).solutions[0], 4);
    }

    #[test]
    fn no_text_panics_and_every_replay_can_be_played(
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..40),
        n in 0u8..=7,
    ) {
        let (text, mut options) = (pieces.concat(), Options::default());
        options.size = Size::new(n).ok();
        let Ok(report) = check(&text, &options) else { return Ok(()) };
        for other in report.others {
            options.reading = Some(other);
            let _ = check(&text, &options);
        }
        if let Finding::Search(replay) = report.finding {
            let mut queens = HashSet::new();
            for step in replay.steps {
                let square = replay.size.square(step.row, step.column);
                let places = step.action == Action::Place;
                let is_possible = if places { queens.insert(square) } else { queens.remove(&square) };
                prop_assert!(is_possible);
            }
        }
    }
}
