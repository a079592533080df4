//! How a program prints what it does.

use fastrand::Rng;

use super::program::{Event, Fault, Program, Queens, Run, Style};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    List,
    ListFromOne,
    Pairs,
    Sentences,
    Grid,
    Matrix,
    Framed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Working {
    None,
    EmptyBoard,
    Moves,
    Sentences,
    Steps,
    Arrays,
}

#[derive(Debug)]
pub struct Habits {
    /// With none, only the total is printed.
    shapes: Vec<Shape>,
    working: Working,
    /// `@` is the board's number, and `$` the size.
    title: &'static str,
    heading: &'static str,
    total: Option<&'static str>,
    denial: &'static str,
    session: (&'static str, &'static str),
}

pub struct Output {
    pub text: String,
    /// The boards that it gives as answers.
    pub answers: Vec<Queens>,
    /// How many solutions it says that there are.
    pub claimed: Option<u64>,
}

impl Habits {
    pub fn any(rng: &mut Rng, program: Program, has_sizes: bool) -> Self {
        use {Shape::*, Working as W};
        let first =
            rng.choice([List, ListFromOne, Pairs, Sentences, Grid, Matrix, Framed]).unwrap();
        let shapes = match rng.u8(..10) {
            0 if program.seeks_all => vec![],
            1 | 2 => vec![
                rng.choice([List, ListFromOne, Pairs]).unwrap(),
                rng.choice([Grid, Matrix, Framed]).unwrap(),
            ],
            _ => vec![first],
        };
        let working = rng
            .choice([W::None, W::None, W::EmptyBoard, W::Moves, W::Sentences, W::Steps, W::Arrays])
            .unwrap();
        let working = if program.style == Style::Permutations && working != W::EmptyBoard {
            W::None
        } else {
            working
        };
        let headings = [
            "n = $\n",
            "$ queens:\n",
            "Board size: $\n",
            "Solving for a $x$ board\n",
            "Enter the number of queens: $\n",
            "",
        ];
        let totals =
            ["Total solutions: @\n", "Found @ solutions\n", "Number of solutions = @\n", "@\n"];
        let has_total = program.seeks_all && (shapes.is_empty() || rng.u8(..3) > 0);
        Self {
            title: rng.choice(["", "", "Solution @:\n", "--- Answer @ ---\n", "Board:\n"]).unwrap(),
            heading: rng
                .choice(&headings[..headings.len() - usize::from(has_sizes || shapes.is_empty())])
                .unwrap(),
            total: rng.choice(totals).filter(|_| has_total),
            denial: rng
                .choice(["No solution\n", "Solution does not exist\n", "No solutions found.\n"])
                .unwrap(),
            session: rng
                .choice([
                    ("", ""),
                    ("", ""),
                    ("$ python3 queens.py\n", "$ "),
                    ("*** N-Queens solver ***\n", "Time taken: 0.013 s\n"),
                    ("Starting the search...\n", "\nProcess finished with exit code 0\n"),
                ])
                .unwrap(),
            shapes,
            working,
        }
    }

    pub fn around(&self, text: &str) -> String {
        [self.session.0, text, self.session.1].concat()
    }

    pub fn print(&self, program: Program, run: &Run, n: usize) -> Output {
        let (mut text, mut answers) = (self.heading.replace('$', &n.to_string()), vec![]);
        let stores = program.fault == Some(Fault::NoCopy);
        let mut answer = |text: &mut String, queens: Queens| {
            *text += &self.title.replace('@', &(answers.len() + 1).to_string());
            self.shapes.iter().for_each(|&shape| *text += &draw(shape, &queens, n, program.style));
            answers.push(queens);
        };
        if self.working == Working::EmptyBoard {
            text += &format!("Initial board:\n{}", draw(Shape::Grid, &vec![], n, program.style));
        }
        for event in &run.events {
            match (event, self.working) {
                (Event::Found(queens), _) if !stores && !self.shapes.is_empty() => {
                    answer(&mut text, queens.clone())
                }
                (Event::Place(queens), Working::Steps) => {
                    text += &draw(Shape::Grid, queens, n, program.style)
                }
                (Event::Place(queens), Working::Moves) => {
                    text += &format!(
                        "place {} {}\n",
                        queens[queens.len() - 1].0,
                        queens[queens.len() - 1].1
                    )
                }
                (Event::Remove((row, column)), Working::Moves) => {
                    text += &format!("remove {row} {column}\n")
                }
                (Event::Place(queens), Working::Sentences) => {
                    text += &format!("Placing queen at {:?}\n", queens[queens.len() - 1])
                }
                (Event::Remove(square), Working::Sentences) => {
                    text += &format!("Backtracking from {square:?}\n")
                }
                (Event::Place(queens), Working::Arrays) if queens.len() == 2 => {
                    let flags: Vec<_> = (0..2 * n - 1)
                        .map(|it| u8::from(queens.iter().any(|(r, c)| r + c == it)))
                        .collect();
                    text += &format!("diagonals: {flags:?}\n");
                }
                _ => {}
            }
        }
        let found = run.events.iter().filter(|event| matches!(event, Event::Found(_))).count();
        (0..found)
            .filter(|_| stores && !self.shapes.is_empty())
            .for_each(|_| answer(&mut text, vec![]));
        let denies = run.result == 0 && (!program.seeks_all || found == 0);
        let (ending, claimed) = match (run.crash, self.total) {
            (Some(error), _) => (
                format!(
                    "Traceback (most recent call last):\n  File \"queens.py\", line 9\n{error}\n"
                ),
                None,
            ),
            (_, Some(total)) => (total.replace('@', &run.result.to_string()), Some(run.result)),
            _ if denies => (self.denial.into(), Some(0)),
            _ => (String::new(), None),
        };
        Output { text: text + &ending, answers, claimed }
    }
}

fn draw(shape: Shape, queens: &Queens, n: usize, style: Style) -> String {
    let entries =
        |base| queens.iter().map(move |&(r, c)| base + if style == Style::Columns { r } else { c });
    let rows = |queen: &str, empty: &str, [open, between, close]: [&str; 3]| -> String {
        let mark = |row, column| if queens.contains(&(row, column)) { queen } else { empty };
        (0..n)
            .map(|row| {
                format!(
                    "{open}{}{close}\n",
                    Vec::from_iter((0..n).map(|it| mark(row, it))).join(between)
                )
            })
            .collect()
    };
    match shape {
        Shape::List => format!("{:?}\n", Vec::from_iter(entries(0))),
        Shape::ListFromOne if !queens.is_empty() => {
            entries(1).map(|it| format!("{it} ")).collect::<String>() + "\n"
        }
        Shape::Sentences if !queens.is_empty() => {
            queens
                .iter()
                .map(|(r, c)| format!("Queen in row {}, column {}\n", r + 1, c + 1))
                .collect::<String>()
                + "\n"
        }
        Shape::Grid => rows("Q", ".", ["", " ", ""]) + "\n",
        Shape::Matrix => rows("1", "0", ["[", ", ", "]"]) + "\n",
        Shape::Framed => {
            let rule = "+---".repeat(n) + "+";
            format!("{rule}\n{}\n", rows(" Q ", "   ", ["|", "|", &format!("|\n{rule}")]))
        }
        _ => format!("{queens:?}\n"),
    }
}
