//! Outputs of right programs, written after the ways in which public programs print.

use queens_engine::{
    board::Solution,
    check::{Options, Verdict, judge},
    search::solutions_after,
};

use crate::support::size;

fn all(n: u8) -> Vec<Vec<u8>> {
    solutions_after(size(n), None).map(|it: Solution| it.into()).collect()
}

fn each(n: u8, print: impl Fn(usize, &[u8]) -> String) -> String {
    (1..).zip(all(n)).map(|(number, columns)| print(number, &columns)).collect()
}

/// `row` has `@` for the squares, `#r` for its number from the top and `#b` from the bottom.
fn grid(columns: &[u8], [queen, empty]: [&str; 2], row: &str) -> String {
    let n = columns.len();
    let draw = |(index, &column): (usize, &u8)| {
        let squares: String =
            (0..n).map(|at| if at == usize::from(column) { queen } else { empty }).collect();
        row.replace("#r", &(index + 1).to_string())
            .replace("#b", &(n - index).to_string())
            .replace('@', &squares)
            + "\n"
    };
    columns.iter().enumerate().map(draw).collect()
}

fn joined(columns: &[u8], entry: impl Fn(usize, u8) -> String) -> String {
    columns.iter().enumerate().map(|(row, &column)| entry(row, column)).collect()
}

/// The moves up to the first solution of 4×4, each with the board after it.
fn first_search(line: impl Fn(bool, u8, u8, &[u8]) -> String) -> String {
    let mut board = [9; 4];
    let moves = [
        (0, 0),
        (1, 2),
        (1, 2),
        (1, 3),
        (2, 1),
        (2, 1),
        (1, 3),
        (0, 0),
        (0, 1),
        (1, 3),
        (2, 0),
        (3, 2),
    ];
    let play = |(row, column): (u8, u8)| {
        let places = board[usize::from(row)] != column;
        board[usize::from(row)] = if places { column } else { 9 };
        line(places, row, column, &board)
    };
    moves.map(play).concat()
}

/// How many queens attack each square, so that the queens are the zeros.
fn attack_counts(columns: &[u8]) -> String {
    let n = columns.len() as u8;
    let count = |row: u8, column: u8| {
        let attacks = |&(r, &c): &(u8, &u8)| {
            (r == row) != (c == column) || r != row && r.abs_diff(row) == c.abs_diff(column)
        };
        format!("{} ", (0..).zip(columns).filter(attacks).count())
    };
    (0..n).map(|row| (0..n).map(|column| count(row, column)).collect::<String>() + "\n").collect()
}

#[test]
fn no_right_program_is_called_wrong_and_those_that_show_an_answer_are_called_right() {
    let (eight, dots, random) = (&all(8)[0][..], ["Q ", ". "], [3, 3, 0, 6, 1, 1, 7, 2]);
    let large: Vec<u8> = (1..34).step_by(2).chain((0..34).step_by(2)).collect();
    let digits = |columns: &[u8]| joined(columns, |_, it| it.to_string());
    let right = [
        format!("How wide is the board?\n8\n{}\n==========\n\n{}", grid(&[9; 8], dots, "@"), grid(eight, dots, "@")),
        format!("With Board Size:  8\n\nAs an array: \n {eight:?}\n{}", grid(eight, ["Q ", "* "], "@")),
        format!("$ ./queens 6\n{}", each(6, |_, it| format!("{:?}\n", Vec::from_iter((0..).zip(it).map(|(r, &c)| [r, c]))))),
        [4, 6].map(|n| format!("Solving the {n}-queens problem...\nFound {} solutions for the {n}-queens problem.\nOne of them:\n{}", all(n).len(), grid(&all(n)[0], dots, "@"))).concat(),
        each(8, |_, it| grid(it, ["q|", "_|"], "#b |@") + "   A B C D E F G H\n\n") + "92 solutions found\n",
        format!("Board size: 6\nSolver made for: base.Solver@4e25154f\n{}\nSolutions found for board: 4", each(6, |_, it| grid(it, dots, "@") + "\n")),
        format!("┌───┬───┐\n{}", grid(eight, [" ♛ │", "   │"], "│@\n├───┼───┤")),
        each(4, |_, it| format!("[{}]\n{}", joined(it, |r, c| format!("queen({},{}),", r + 1, c + 1)), grid(it, ["Q", "."], "@"))) + "There are no more solutions.\n",
        format!("Initial Board:\n{}Initial Conflicts: 5\n\nFinal Board:\n{}Final Conflicts: 0\n", grid(&random, ["Q ", "_ "], "@"), grid(eight, ["Q ", "_ "], "@")),
        format!("Starting Board :: \n{}\nFinal Board :: \n{}\nSteps climbed :: 4\n", grid(&random, ["Q  ", "-  "], "@"), grid(eight, ["Q  ", "-  "], "@")),
        "8 queens problem:\n92 soluntions!".into(),
        each(8, |number, it| format!("Solution {number}:\n{}\n", grid(it, ["1 ", "0 "], "@"))),
        each(8, |number, it| format!("Solution #{number}:\n{}\n", grid(it, [" Q", " +"], "@"))),
        each(8, |number, it| format!("\n\nThis is Solution no. {number}:\n\n\t1\t2\t3\t4\t5\t6\t7\t8\n{}\n\nThere are total 92 solutions for 8-queens problem.", grid(it, ["\tQ", "\t-"], "\n#r@"))),
        each(8, |_, it| joined(it, |r, c| format!("({},{})  ", c + 1, r + 1)) + "\n"),
        "The 10-queens problem has 724 solutions.\n".into(),
        each(8, |number, it| format!("No.{number}\n{}", grid(it, ["*", "."], "@"))),
        format!("({})\nSolution found in 17.0971 seconds.\n", joined(&large, |_, it| format!("{it}, ")).trim_end_matches([',', ' '])),
        format!("{eight:?} 28\n{}", grid(eight, ["\u{1b}[48;5;238m*\u{1b}[0m", "\u{1b}[48;5;251m \u{1b}[0m"], "@")),
        format!("[3, 1, 0, 2, 7, 5, 4, 6]\n[6, 2, 1, 7, 0, 3, 5, 4]\n[1, 0, 4, 2, 3, 7, 6, 5]\n\n\n{}", grid(eight, [" Q", " ■"], "@")),
        each(4, |_, it| format!("\n{}", grid(it, ["Q ", ". "], "[@]"))),
        grid(&large, [" 1 ", " 0 "], "@"),
        first_search(|places, r, c, board| format!("{} ({r}, {c})\n{}\n\n", if places { "Placing queen at" } else { "Removing queen from" }, grid(board, dots, "@"))) + &grid(&all(4)[0], dots, "@") + "\nCOST: 12\n",
        first_search(|places, r, c, _| format!("{} {},{}\n", if places { "Placed queen on:" } else { "Removed Queen:" }, r + 1, c + 1)) + &grid(&all(4)[0], dots, "@"),
        each(8, |_, it| joined(it, |_, c| format!("{:4}", c + 1)) + "\n"),
        each(8, |number, it| format!("Solution #{number}: {}\n{}\n", digits(it), grid(it, ["1", "0"], "@"))),
        each(8, |number, it| format!(" Soultion : {number}\n{}\nPress any key to continue . . .\n", digits(it))) + "92\n",
        each(8, |number, it| format!("Solution number: {number}\n{}", grid(it, ["1", "0"], "@"))),
        each(8, |_, it| grid(it, [" * ", " # "], "@") + "========================\n"),
        each(8, |_, it| grid(it, ["♕", "-"], "@") + "\n"),
        format!("\nSolution Board:\n{}", grid(eight, ["Q ", "█ "], "@")),
    ];
    let first_five: String =
        (1..=5).zip(all(8)).map(|(number, it)| format!("{number}: {it:?}\n")).collect();
    let undecided = [
        "$ target/release/queens 9\nFound 352 solutions\n".into(),
        each(8, |_, it| {
            joined(it, |r, c| format!("{}{}  Q\n", 8 - r, "   ".repeat(c.into())))
                + "   A  B  C  D  E  F  G  H\n"
        }) + "Lösungen insgesamt: 92\n",
        each(6, |_, it| attack_counts(it) + "\n"),
        format!(
            "Starting Board :: \n{}\nFinal Board :: \n{}\nSteps climbed :: 1\nStuck at Local Maxima State\n",
            grid(&random, dots, "@"),
            grid(&[3, 5, 0, 6, 1, 1, 7, 2], dots, "@")
        ),
        format!("nqueens: 8, lap: 41.000us, # solutions: 5, # evals: 2214\n{first_five}"),
    ];
    let cases = right
        .iter()
        .map(|text| (text, Verdict::Right))
        .chain(undecided.iter().map(|text| (text, Verdict::CannotTell)));
    let misjudged = cases.filter_map(|(text, expected)| {
        let judgement = judge(text, &Options::default(), &[]).unwrap();
        (judgement.verdict() != expected).then(|| {
            format!(
                "{:?} {:?}: {:?}",
                judgement.verdict(),
                judgement.parts[judgement.lead()].ground,
                text.chars().take(90).collect::<String>()
            )
        })
    });
    let misjudged: Vec<_> = misjudged.collect();
    assert!(
        misjudged.is_empty(),
        "{} of {}:\n{}",
        misjudged.len(),
        right.len() + undecided.len(),
        misjudged.join("\n")
    );
}
