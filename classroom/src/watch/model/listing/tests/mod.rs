//! Every listing is compiled and run, and held against the engine.

mod starter;

use std::{
    env, fs,
    process::{self, Command},
};

use queens_engine::trace::{Target, Timeline};
use queens_ui::link::Named;

use super::*;
use crate::watch::model::frames::{Doing, Stack, Value};

/// Runs a listing. At each of the lines given it reports the line, the depth of `solve`, `queens`
/// and `found`; at a lift, also what the last call returned.
const TRACER: &str = r#"
import sys

def trace(frame, event, value):
    global returned
    if frame.f_code.co_filename != "listing":
        return
    if event == "return" and frame.f_code.co_name == "solve":
        returned = value
    if event == "line" and str(frame.f_lineno - 1) in sys.argv[2:]:
        depth, outer = 0, frame
        while outer:
            depth, outer = depth + (outer.f_code.co_name == "solve"), outer.f_back
        lifts = "queens.pop" in lines[frame.f_lineno - 1]
        print(frame.f_lineno - 1, depth, frame.f_globals["queens"], frame.f_locals.get("found", 0),
              int(returned) if lifts else "-", file=sys.stderr)
    return trace

lines = sys.argv[1].splitlines()
sys.settrace(trace)
exec(compile(sys.argv[1], "listing", "exec"), {})
"#;

fn position(n: u8, given: &str, queens: &str, blocked: &str) -> Position {
    let [given, queens, blocked] = [given, queens, blocked].map(|names| names.parse().unwrap());
    Position::new(Size::new(n).unwrap(), given, blocked).unwrap().with_queens(queens).unwrap()
}

/// Between them they have every line of the templates.
fn positions() -> [Position; 3] {
    [position(8, "", "", ""), position(8, "c2", "f7", "a8 b5 h3"), position(4, "", "a4 d1", "")]
}

fn searches(start: Position, language: Language) -> impl Iterator<Item = Search> {
    let all = Algorithm::ALL
        .iter()
        .flat_map(move |&order| Goal::ALL.map(|goal| Search { start, order, goal }));
    all.filter(move |search| language == Language::Python || !search.looks_ahead())
}

/// What a command prints, and what it prints as errors.
fn output(command: &mut Command) -> [String; 2] {
    let output = command.output().unwrap_or_else(|_| panic!("these tests need {command:?}"));
    let printed = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{command:?}: {}", printed[1]);
    printed
}

/// Python without a version manager's shim or the site packages, which are slow to start.
fn python() -> Command {
    static INTERPRETER: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
        let ask = "import sys; print(sys.executable, end='')";
        let [path, _] = output(Command::new("python3").args(["-c", ask]));
        path
    });
    let mut command = Command::new(&*INTERPRETER);
    command.arg("-S");
    command
}

/// A listing with one line added, which writes a dot for each test.
fn dotted(listing: &Listing, language: Language) -> String {
    let dot = match language {
        Language::Python => "    __import__('sys').stderr.write('.')\n",
        Language::Java => "System.err.print('.');\n",
        Language::Cpp => "std::fputc('.', stderr);\n",
        Language::JavaScript => "process.stderr.write('.');\n",
    };
    let mut lines: Vec<_> = listing.text().split_inclusive('\n').collect();
    lines.insert(lines.iter().position(|line| line.contains(" safe(")).unwrap() + 1, dot);
    lines.concat()
}

/// Runs each listing as a program of its own, and returns what each printed.
fn run(listings: &[Listing], language: Language) -> Vec<[String; 2]> {
    let file = listings[0].file_name;
    let folder = env::temp_dir().join(format!("{file}-{}", process::id()));
    let command = |program: &str| {
        let mut command = Command::new(program);
        command.current_dir(&folder);
        command
    };
    let homes: Vec<_> = (0..listings.len()).map(|index| format!("listing{index}")).collect();
    let source = |home: &String| format!("{home}/{file}");
    for (home, listing) in homes.iter().zip(listings) {
        let package = (language == Language::Java).then(|| format!("package {home};\n"));
        let text = package.unwrap_or_default() + &dotted(listing, language);
        fs::create_dir_all(folder.join(home)).unwrap();
        fs::write(folder.join(source(home)), text).unwrap();
    }
    // Java's compiler is slow to start, so it takes them all at once, each in its own package.
    if language == Language::Java {
        output(command("javac").arg("-J-XX:TieredStopAtLevel=1").args(homes.iter().map(source)));
    }
    let run = |home: &String| match language {
        Language::Python => output(python().arg(folder.join(source(home)))),
        Language::Java => output(command("java").args([
            "-cp",
            ".",
            &format!("{home}.{}", file.trim_end_matches(".java")),
        ])),
        Language::JavaScript => output(command("node").arg(source(home))),
        Language::Cpp => {
            let strict = ["-std=c++11", "-Wall", "-Werror", "-pedantic", "-o"];
            let binary = folder.join(home).join("queens");
            output(command("g++").args(strict).arg(&binary).arg(source(home)));
            output(&mut Command::new(binary))
        }
    };
    let printed = homes.iter().map(run).collect();
    fs::remove_dir_all(&folder).unwrap();
    printed
}

fn assert_programs_agree(language: Language) {
    let all: Vec<_> = positions().into_iter().flat_map(|start| searches(start, language)).collect();
    let listings: Vec<_> = all.iter().map(|search| Listing::whole(search, language)).collect();
    for ((search, listing), [printed, dots]) in
        all.iter().zip(&listings).zip(run(&listings, language))
    {
        let mut timeline = Timeline::with_algorithm(&search.start, search.order, search.goal);
        while !timeline.seek(Target::End) {}
        let answers: String =
            timeline.solutions().iter().map(|found| format!("{}\n", found.solution)).collect();
        assert_eq!(printed, if answers.is_empty() { "no solution\n" } else { &answers });
        assert_eq!(dots.len() as u64, timeline.current().counters().checks(), "{}", listing.text);
    }
}

#[test]
fn python_agrees() {
    assert_programs_agree(Language::Python);
}

#[test]
fn java_agrees() {
    assert_programs_agree(Language::Java);
}

#[test]
fn cpp_agrees() {
    assert_programs_agree(Language::Cpp);
}

#[test]
fn javascript_agrees() {
    assert_programs_agree(Language::JavaScript);
}

/// What the tracer should report for a step. It stops before a line and the screen after it.
fn report(listing: &Listing, search: &Search, trace: &Trace) -> String {
    let (stack, size) = (Stack::new(search, trace), search.start.size());
    let mut queens = stack.queens(search);
    match trace.event() {
        Event::Place(_) => queens.truncate(queens.len() - 1),
        Event::Lift(square) => queens.push(square),
        _ => {}
    }
    let queens: Vec<_> = queens.iter().map(|&queen| (size.row_of(queen), queen.file())).collect();
    let found = match stack.current().map(|frame| &frame.doing) {
        Some(&Doing::Looping(_, found)) => found,
        _ => 0,
    };
    let received = stack.received().map_or("-".into(), |value| match value {
        Value::Solved(solved) => u8::from(solved).to_string(),
        Value::Found(found) => found.to_string(),
    });
    let line = listing.running(search, trace).unwrap();
    format!("{line} {} {queens:?} {found} {received}", stack.open)
}

#[test]
fn the_marked_line_the_stack_and_the_variables_are_pythons_at_every_step() {
    for start in [
        position(1, "", "", "a1"),
        position(3, "", "", ""),
        position(6, "", "", ""),
        position(8, "b4", "d5", "a8"),
        position(7, "g1", "", ""),
        position(4, "a2", "b4 c1 d3", ""),
        position(4, "", "b1 b4", ""),
    ] {
        for search in searches(start, Language::Python) {
            let listing = Listing::whole(&search, Language::Python);
            let lines = listing.moments.iter().map(|(_, line)| line.to_string());
            let [_, traced] = output(python().args(["-c", TRACER, listing.text()]).args(lines));
            let mut trace = Trace::with_algorithm(&start, search.order, search.goal);
            let mut expected = vec![report(&listing, &search, &trace)];
            while trace.advance(1) == 1 {
                expected.push(report(&listing, &search, &trace));
            }
            assert_eq!(traced.lines().collect::<Vec<_>>(), expected, "{}", listing.text);
        }
    }
}

#[test]
fn every_language_marks_the_same_statements_in_lines_short_enough_to_project() {
    for language in Language::all() {
        for search in searches(Position::empty(Size::MAX), language) {
            let listing = Listing::whole(&search, language);
            let lines: Vec<_> = listing.text().lines().collect();
            assert!(lines.iter().all(|line| line.len() <= 48), "{}", listing.text);
            assert_eq!(listing.moments.len(), 6);
            for &(moment, line) in &listing.moments {
                let sign = match moment {
                    "start" => "solve(",
                    "test" => "safe(row, col)",
                    "place" => "queens.",
                    "lift" => "backtrack",
                    "solution" => "success",
                    "dead-end" => "dead end",
                    other => other,
                };
                assert!(lines[line].contains(sign), "{moment}: {}", lines[line]);
            }
        }
    }
}
