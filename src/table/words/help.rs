//! The rules and the keys.

use queens_ui::controls::Keys;

pub const RULES: [(&str, &str); 6] = [
    (
        "The rule",
        "Place one queen for each row of the board, so that no two share a row, a column or a \
         diagonal. Diagonals run the whole way. On a board with regions, each colour also holds \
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
        "In Play, a tap places or lifts a queen. In a puzzle a finger’s tap goes cross, queen, empty, \
         and a drag crosses out many; a click places a queen. Drag a queen to move her. A right-click \
         or Mark also makes a cross, and so does a long press where a tap places a queen.",
    ),
    (
        "Pencil",
        "In a puzzle, what you do in pencil is only being tried: keep it or wipe it in one press.",
    ),
    (
        "Hints",
        "The first press of Hint says where to look. The second says why, and offers the move.",
    ),
    (
        "Review",
        "After a win, Review replays your moves and stops where they cost most. It is not help.",
    ),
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
