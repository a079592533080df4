//! The shapes in which programs print boards, and what they print around them.

/// The column of each row's queen, from 0.
pub type Columns = [u8];
pub type Printer = Box<dyn Fn(&Columns) -> String>;

/// Prints each queen by a pattern, in which `{R}` and `{C}` count from 0 and `{Y}` and `{X}` from 1.
/// `{y}` and `{x}` are letters.
fn each(
    open: &'static str,
    queen: &'static str,
    between: &'static str,
    close: &'static str,
) -> Printer {
    Box::new(move |columns| {
        let fill = |(row, &column): (u8, &u8)| {
            let numbers = [("{R}", row), ("{C}", column), ("{Y}", row + 1), ("{X}", column + 1)];
            let text = queen.replace("{C:3}", &format!("{column:3}"));
            let letter = |index| char::from(b'a' + index).to_string();
            let text = text.replace("{y}", &letter(row)).replace("{x}", &letter(column));
            numbers
                .iter()
                .fold(text, |text, (name, number)| text.replace(name, &number.to_string()))
        };
        format!("{open}{}{close}", (0..).zip(columns).map(fill).collect::<Vec<_>>().join(between))
    })
}

/// `marks` are the queen, an empty square and what parts them. `row` has `{}` for the squares.
fn grid(
    marks: [&'static str; 3],
    row: &'static str,
    [open, between, close]: [&'static str; 3],
) -> Printer {
    Box::new(move |columns| {
        let draw = |(index, &column): (usize, &u8)| {
            let squares: Vec<_> =
                (0..columns.len() as u8).map(|at| marks[usize::from(at != column)]).collect();
            row.replace("{R}", &index.to_string())
                .replace("{Y}", &(index + 1).to_string())
                .replace("{}", &squares.join(marks[2]))
        };
        format!(
            "{open}{}{close}",
            columns.iter().enumerate().map(draw).collect::<Vec<_>>().join(between)
        )
    })
}

pub fn lists() -> Vec<Printer> {
    vec![
        each("[", "{C}", ", ", "]"),
        each("(", "{X}", ", ", ")"),
        each("", "{C}", " ", " "),
        each("", "{C:3}", "", ""),
        each("", "{X}", ",", ""),
        each("", "{X}", "\t", ""),
        each("", "{C}", "-", ""),
        each("", "{C}", " -> ", ""),
        each("[", "{X}", " ", " ]"),
        each("array([", "{C}.", ", ", "], dtype=float32)"),
        each("[", "np.int64({C})", ", ", "]"),
        each("List(", "{C}", ", ", ")"),
        each("#(", "{C}", " ", ")"),
        each("Just [", "{X}", ",", "]"),
        each("[", "Some({C})", ", ", "]"),
        each("Qs = [", "{X}", ", ", "] ;"),
        each("[1] ", "{X}", " ", ""),
        each("ans =\n\n     ", "{X}", "     ", "\n"),
        each("q = array1d(1..8, [", "{X}", ", ", "]);\n----------"),
        each("Int32Array(8) [ ", "{C}", ", ", " ]"),
        each("[\n  ", "{C}", ",\n  ", "\n]"),
        each("{\"board\": [", "\"{C}\"", ",", "]}"),
        each("", "[{C}]", "", ""),
        each("The answer is <", "{X}", ", ", ">."),
    ]
}

pub fn pairs() -> Vec<Printer> {
    vec![
        each("[", "({R}, {C})", ", ", "]"),
        each("[", "[{Y},{X}]", ",", "]"),
        each("[", "({R}, {C})", ",\n ", "]"),
        each("[", "(np.int64({R}), np.int64({C}))", ", ", "]"),
        each("", "({Y},{X})", " ", ""),
        each("", "{R},{C}", " ", ""),
        each("", "{R} {C}", "\n", ""),
        each("", "{R} {C}", "; ", ""),
        each("(", "({R} . {C})", " ", ")"),
        each("(", "({Y} {X})", " ", ")"),
        each("[", "{Y}-{X}", ", ", "]"),
        each("S = [", "{Y}/{X}", ", ", "]"),
        each("{", "{R}: {C}", ", ", "}"),
        each("{", "{R}={C}", ", ", "}"),
        each("{", "\"{R}\": {C}", ",\n ", "}"),
        each("Map(8) { ", "{R} => {C}", ", ", " }"),
        each("Array\n(\n", "  [{R}] => {C}", "\n", "\n)"),
        each("", "board[{R}][{C}]", "\n", ""),
        each("array (0,7) [", "({R},{C})", ",", "]"),
        each("Column Row\n", "{X} {Y}", "\n", ""),
        each("map[", "{R}:{C}", " ", "]"),
        each("fromList [", "({Y},{X})", ",", "]"),
        each("{", "'Q{Y}': {X}", ", ", "}"),
        each("[", "Q_{Y} = {X}", ",\n ", "]"),
        each("[", "Q_{Y} = {C}", ", ", "]"),
        each("", "x{R}={C}", " ", ""),
        each("", "q[{R}] = {C}", "\n", ""),
        each("", "x[{R}][{C}] = 1", "\n", ""),
        each("", "x_{Y}_{X} = True", "\n", ""),
        each("(\n", "  (define-fun q{R} () Int\n    {C})", "\n", "\n)"),
        each("(", "(q{Y} {X})", "\n ", ")"),
        each("Answer: 1\n", "queen({Y},{X})", " ", ""),
        each("", "Queen placed at ({R}, {C})", "\n", ""),
        each("", "Queen {Y}: ({R}, {C})", "\n", ""),
        each("", "Queen {Y} at row {R}, column {C}.", "\n", ""),
        each("", "column {X}, row {Y}", "\n", ""),
        each("", "Row {R} -> Col {C}", "\n", ""),
        each("", "Row {Y}: {X}", "\n", ""),
        each("", "Queen {Y} is in column {X}", "\n", ""),
        each("", "The queen in column {X} is in row {Y}", "\n", ""),
        each("[", "{\"row\": {R}, \"col\": {C}}", ", ", "]"),
        each("[", "Point(x={C}, y={R})", ", ", "]"),
        each("", "Queen in row {Y}, column {x}", "\n", ""),
        each("{", "'{y}': {X}", ", ", "}"),
        each("", "{y} = {C}", ",\n", "."),
        each("[", "('{y}', {X})", ", ", "]"),
        each("(column, row): ", "({C}, {R})", " ", ""),
    ]
}

pub fn grids() -> Vec<Printer> {
    const LINES: [&str; 3] = ["", "\n", ""];
    vec![
        grid(["Q", ".", ""], "{}", LINES),
        grid(["Q", ".", " "], "{} ", LINES),
        grid(["1", "0", " "], "{}", LINES),
        grid(["1", "0", ""], "{}", LINES),
        grid(["Q", "-", " "], "{}", LINES),
        grid(["Q", "*", " "], "{}", LINES),
        grid(["Q", "+", " "], "{}", LINES),
        grid(["O", "X", " "], "{}", LINES),
        grid(["X", "O", ""], "{}", LINES),
        grid(["*", "-", ""], "{}", LINES),
        grid(["D", ".", " "], "{}", LINES),
        grid(["T", "F", " "], "{}", LINES),
        grid(["■", "□", " "], "{}", LINES),
        grid(["👑", "⬜️", ""], "{}", LINES),
        grid(["🟥", "🟦", ""], "{}", LINES),
        grid(["\u{1b}[1;31mQ\u{1b}[0m", ".", ""], "{}", LINES),
        grid(["Q", ".", " "], "{Y} {}", LINES),
        grid(["1", "0", " "], "{R} | {}", LINES),
        grid(["Q", "_", " "], "Row {R}: {}", LINES),
        grid(["1", "0", "    "], "[{Y},]    {}", ["     [,1] [,2] [,3] [,4]\n", "\n", ""]),
        grid(["TRUE", "FALSE", " "], "[{Y},] {}", LINES),
        grid(["1", "0", ", "], "[{}]", LINES),
        grid(["1", "0", ", "], "[{}]", ["[", ", ", "]"]),
        grid(["1.", "0.", " "], "[{}]", ["[", "\n ", "]"]),
        grid([" True", "False", " "], "[{}]", ["[", "\n ", "]"]),
        grid(["true", "false", ", "], "  [ {} ]", ["[\n", ",\n", "\n]"]),
        grid(["T", "NIL", " "], "({})", ["#2A(", " ", ")"]),
        grid(["#t", "#f", " "], "({})", ["(", "\n ", ")"]),
        grid(["1", "0", " "], "{}", ["[", "; ", "]"]),
        grid(["1", "0", ", "], "{}", ["q = \n[| ", "\n | ", "\n |];"]),
        grid(["1", "0", ", "], "{}", ["array2d(1..n, 1..n, [", ", ", "]);"]),
        grid(["Q", ".", ""], "\"{}\"", ["[", ",", "]"]),
        grid(["Q", ".", ""], "{}", ["[", ", ", "]"]),
        grid(["Q", " ", ""], "'{}'", ["[", ", ", "]"]),
        grid(["Q", ".", " "], "'{}'", ["[", ", ", "]"]),
        grid(["'Q'", "' '", ", "], "[{}]", LINES),
        grid(["'Q'", "'.'", " "], "[{}]", ["[", "\n ", "]"]),
        grid(["[Q]", "[ ]", ""], "{}", LINES),
        grid(["Q", " ", ""], "{}", LINES),
        grid([" ♛", "  ", ""], "{}", LINES),
        grid(["Q", "", ","], "{}", LINES),
        grid(["Q", " ", "|"], "{}", LINES),
        grid(["Q", " ", ", "], "[{}]", ["[", ", ", "]"]),
        grid(["1", "-1", " "], "{}", LINES),
        grid(["Q7", "_", " "], "{}", LINES),
        grid([" Q ", "   ", "|"], "|{}|", ["+---+---+\n", "\n+---+---+\n", "\n+---+---+"]),
        grid([" ♛ ", "   ", "│"], "{Y} │{}│", ["┌───┬───┐\n", "\n├───┼───┤\n", "\n└───┴───┘"]),
        grid(["Q", " ", " | "], "| {} |", ["-------\n", "\n-------\n", "\n-------"]),
        grid(["_Q_", "___", "|"], "|{}|", LINES),
    ]
}

/// Each has `@` for the number of its board.
pub const TITLES: [&str; 8] = [
    "",
    "\n",
    "Solution @:\n",
    "\nSolution #@\n",
    "=== Board @ ===\n",
    "--- No. @ ---\n",
    "Solution @/3\n",
    "Lösung @\n\n",
];

pub const SESSIONS: [(&str, &str); 12] = [
    ("", ""),
    ("\u{feff}", "\n\n"),
    (
        "ada@lab-3:~/cs101/a1$ time python3 queens.py 8 1 0\n",
        "\nreal\t0m0.021s\nuser\t0m0.017s\nsys\t0m0.004s\nada@lab-3:~/cs101/a1$ ",
    ),
    ("PS C:\\Users\\ada> java Queens\n", "Total: 3\nElapsed: 1302 ms\n"),
    (
        "Python 3.11.4 (main, Jun  7 2023, 10:13:09) [GCC 12.2.0] on linux\n>>> board = [-1] * 4\n>>> solve(0, 4)\n",
        "True\n>>> ",
    ),
    (
        "?- time(queens(Qs)).\n% 1,234,567 inferences, 0.000 CPU in 0.000 seconds (99% CPU, 5,123,456 Lips)\n",
        "false.\n",
    ),
    (
        "clingo version 5.4.0\nReading from queens.lp\nSolving...\n",
        "SATISFIABLE\n\nModels       : 1+\nCalls        : 1\nTime         : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)\n",
    ),
    (
        "",
        "\nStatistics\n  conflicts      : 304\n  branches       : 1061\n  wall time      : 0.0123 s\n  solutions found: 3\n",
    ),
    ("Sat Dec 26 10:59:39 UTC 2026\nx86_64, Intel i7\n", "\nProcess finished with exit code 0\n"),
    ("```text\n", "...\n```"),
    (
        "\u{1b}[32mSolving ...\u{1b}[0m\n**********\n",
        "**********\nFound 3 solutions in 0.013 s, after 2,056 steps.",
    ),
    ("In [3]: solve(8)\nOut[3]:\n", "==========\nFinished in 215msec"),
];
