//! Programs, crossed with faults and with habits of printing.

mod habits;
mod program;

use fastrand::Rng;
use habits::{Habits, Output};
use program::{Fault, Program, Queens, Style};
use queens_engine::check::{Options, Verdict, judge};

const OUTPUTS: usize = 2400;
/// From n = 1.
const SOLUTIONS: [u64; 7] = [1, 0, 0, 2, 10, 4, 40];

fn is_solution(queens: &Queens, n: usize) -> bool {
    let clash = |&(r, c): &(usize, usize), &(s, d): &(usize, usize)| {
        r == s || c == d || r.abs_diff(s) == c.abs_diff(d)
    };
    queens.len() == n && (0..n).all(|a| (0..a).all(|b| !clash(&queens[a], &queens[b])))
}

fn any_program(rng: &mut Rng) -> Program {
    let is_faulty = rng.u8(..5) < 3;
    let program = |rng: &mut Rng| Program {
        style: rng.choice([Style::Rows, Style::Columns, Style::Sets, Style::Permutations]).unwrap(),
        seeks_all: rng.bool(),
        fault: rng.choice(Fault::ALL).filter(|_| is_faulty),
    };
    std::iter::repeat_with(|| program(rng)).find(|program| program.is_possible()).unwrap()
}

#[test]
fn no_verdict_is_false_and_most_name_the_true_cause() {
    let mut rng = Rng::with_seed(24);
    let (mut false_verdicts, mut undecided, mut misnamed, mut faulty) = (vec![], vec![], vec![], 0);
    for _ in 0..OUTPUTS {
        let program = any_program(&mut rng);
        let sizes = match rng.u8(..8) {
            0 => 4..=6,
            1 if program.fault.is_none() => 1..=5,
            _ => rng.choice([4, 5, 6, 6, 7]).map(|n| n..=n).unwrap(),
        };
        let habits = Habits::any(&mut rng, program, sizes.start() < sizes.end());
        let right = Program { fault: None, ..program };
        let (mut text, mut differs, mut proves) = (String::new(), false, false);
        for n in sizes {
            let run = program.run(n);
            let Output { text: own, answers, claimed } = habits.print(program, &run, n);
            differs |= own != habits.print(right, &right.run(n), n).text;
            // One solution is all that a program may be seeking.
            let is_short =
                program.seeks_all && (2..SOLUTIONS[n - 1]).contains(&(answers.len() as u64));
            proves |= run.crash.is_some()
                || is_short
                || answers.iter().any(|queens| !is_solution(queens, n))
                || claimed
                    .is_some_and(|it| it != SOLUTIONS[n - 1] && (it != 1 || answers.len() > 1));
            text += &own;
            if run.crash.is_some() {
                break;
            }
        }
        let text = habits.around(&text);
        let judgement = judge(&text, &Options::default(), &[]).unwrap();
        let (verdict, part) = (judgement.verdict(), &judgement.parts[judgement.lead()]);
        let case = || {
            format!(
                "{:?} {:?} for {program:?} {habits:?}: {:?}",
                part.ground,
                part.suspects.first(),
                &text[..text.len().min(150)]
            )
        };
        match verdict {
            Verdict::Wrong if !differs => false_verdicts.push(case()),
            Verdict::Right if proves => false_verdicts.push(case()),
            Verdict::CannotTell => undecided.push(case()),
            _ => {}
        }
        faulty += usize::from(differs);
        if differs
            && part.suspects.first().is_none_or(|first| !program.causes().contains(&first.cause))
        {
            misnamed.push(case());
        }
    }
    println!(
        "{} without a verdict; {} of {faulty} faulty without their cause first",
        undecided.len(),
        misnamed.len()
    );
    assert!(false_verdicts.is_empty(), "{} are false: {}", false_verdicts.len(), false_verdicts[0]);
    assert!(
        undecided.len() * 100 <= OUTPUTS * 5,
        "{} get no verdict: {}",
        undecided.len(),
        undecided[0]
    );
    assert!(
        misnamed.len() * 100 <= faulty * 20,
        "{} of {faulty} are misnamed: {}",
        misnamed.len(),
        misnamed[0]
    );
}
