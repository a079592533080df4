//! The rules and the keys.

use queens_ui::controls::Keys;

pub const RULES: [(&str, &str); 5] = [
    (
        "The rule",
        "Place one queen for each row of the board, so that no two share a row, a column or a \
         diagonal. Diagonals run the whole way. On a board with regions, each region also holds \
         one queen.",
    ),
    (
        "The board",
        "Queens cast shade on the squares that they attack, and the safe ones stay lit. A queen on \
         a disc is given, and stays. A hole holds no queen, but attacks pass over it. A flag marks \
         a line or a region with nothing left.",
    ),
    (
        "Moves",
        "Tap to place or lift a queen, and drag to move one. Crosses are your own notes: press and \
         hold, right-click, or turn on Mark. Drag with Mark or the right button to cross out many.",
    ),
    (
        "Pencil",
        "In a puzzle, what you do in pencil is only being tried: keep it or wipe it in one press.",
    ),
    ("Hints", "Each press of Hint tells a little more: where to look, why, and then the move."),
];

pub const TABLE_KEYS: Keys = &[
    (&["←", "↑", "→", "↓"], "Move around the board"),
    (&["Home", "End"], "Ends of the row; with Ctrl, corners"),
    (&["Enter", "Space"], "Place or lift a queen"),
    (&["X"], "Cross out a square"),
    (&["H", "A"], "Hint, apply the hint"),
    (&["S", "P", "Esc"], "Solve (in Play), pause or resume, stop"),
    (&["U", "R"], "Undo, redo (also Ctrl+Z, Ctrl+Y)"),
];
