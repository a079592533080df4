//! "How it works", under the screen.

use queens_ui::controls::Keys;

pub const INTRODUCTION: [&str; 2] = [
    "Backtracking builds a board one queen at a time. Local search starts with a full board, one \
     queen in each column, and mends it. A move takes one queen to another square of her column. \
     Drag the queens to choose the start.",
    "The cost of a board is its number of attacking pairs, and a solution costs 0. As in the \
     textbooks, two queens on one line count even if a third stands between them. In Play she \
     would part them, so Play finds 12 conflicts on the book’s board where this screen counts 17.",
];

pub const METHODS: [(&str, &str); 5] = [
    (
        "Steepest ascent",
        "takes the best of all moves, and stops when none is better. That is usually a local \
         minimum, not a solution. Random restarts, under More, try again from a new board.",
    ),
    (
        "Sideways moves",
        "keep the cost as it is. Up to 100 in a row let the climb cross a plateau, in the hope \
         that it leads down again.",
    ),
    (
        "Min-conflicts",
        "picks a queen under attack and puts her on the least attacked square of her column. It \
         gives up after 1,000 steps.",
    ),
    (
        "Simulated annealing",
        "proposes a random move. One that is no worse is always taken, and a worse one with a \
         chance that shrinks as the temperature falls. Cool it too fast and it freezes unsolved.",
    ),
    (
        "A genetic algorithm",
        "keeps a population. Each parent is the fittest of three random boards, where fitness is \
         the number of pairs that do not attack. A child has the left of one parent and the right \
         of the other, and may mutate. It gives up after 20,000 children.",
    ),
];

pub const SCALE: &str = "No local search can prove that a board has no solution, or find them all. \
    In return it can be astonishingly fast.";
pub const MILLION: &str = "Solve a million queens";

pub const KEYS: Keys = &[
    (&["Space", "K"], "Play or pause"),
    (&["←", "→"], "Step back, step (also Page Up and Page Down, or comma and full stop)"),
    (&["B"], "On to the next cost that is the best so far"),
    (&["R", "E"], "Restart, skip to the end"),
    (&["N"], "A new start, from the next seed"),
    (&["-", "+"], "Slower, faster"),
    (&["[", "]"], "Scrub a twentieth back or on"),
];
