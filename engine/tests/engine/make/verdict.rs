use queens_engine::{
    board::SquareSet,
    make::{Drawing, Reason, Verdict, make_unique, verdict},
    published,
};

use super::{division, naive_grade, notes};
use crate::support::squares;

fn of(text: &str) -> Verdict {
    verdict(&text.parse().unwrap())
}

#[test]
fn counts_agree_with_the_naive_solver_on_a_thousand_drawings() {
    let mut kinds = [0; 3];
    for seed in 0..1000 {
        // The naive solver is slow on the largest boards, so they get one drawing in ten.
        let n = if seed % 10 == 0 { 10 + seed / 10 % 2 } else { 5 + seed / 2 % 5 };
        let drawing = division(n as u8, seed);
        let (found, naive) = (verdict(&drawing), notes(&drawing).completions());
        assert_eq!(found.solutions(), Some(naive.len() as u32), "{drawing}");
        match found {
            Verdict::Unique { solution, .. } => assert_eq!(naive, [solution]),
            Verdict::Several { pair: [a, b], .. } => {
                assert!(a != b && naive.contains(&a) && naive.contains(&b))
            }
            _ => {}
        }
        kinds[naive.len().min(2)] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
}

#[test]
fn regions_that_are_rows_keep_every_solution() {
    for size in Drawing::sizes() {
        let rows: String =
            ('A'..).take(size.into()).map(|it| it.to_string().repeat(size.into())).collect();
        assert_eq!(of(&rows).solutions().map(u64::from), Some(published::solutions(size)));
    }
}

#[test]
fn grades_and_reasons_agree_with_the_naive_techniques() {
    let mut reasons = 0;
    for seed in 0..60 {
        let drawing = division(5 + (seed % 4) as u8, seed);
        if let Verdict::Unsolvable(Some(Reason::Emptied(_, techniques))) = verdict(&drawing) {
            assert!(notes(&drawing).exhausted(&techniques).fails_within(0), "{drawing}");
            reasons += 1;
        }
        let Some(puzzle) = make_unique(&drawing, SquareSet::EMPTY) else { continue };
        let Verdict::Unique { grade, techniques, .. } = verdict(&puzzle) else {
            panic!("{puzzle}")
        };
        assert_eq!(grade, naive_grade(&puzzle), "{puzzle}");
        assert_eq!(notes(&puzzle).is_solved_by(&techniques), grade.is_some(), "{puzzle}");
    }
    assert!(reasons > 10);
}

#[test]
fn an_unfinished_drawing_gets_its_first_fault() {
    assert_eq!(of("ABCDE F---- ----- ----- -----"), Verdict::TooMany(6));
    assert_eq!(of("AAAA- BBBBB AAAAA AAAAA AAAAA"), Verdict::Unpainted(squares("e5")));
    assert_eq!(of("AAAAA BBBBB AAAAA AAAAA AAAAA"), Verdict::TooFew(2));
    let split = Verdict::Split { region: 0, pieces: 2, strays: squares("a1") };
    assert_eq!(of("AAAAA BBBBB CCCCC DDDDD AEEEE"), split);
}
