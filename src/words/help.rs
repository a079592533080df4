//! The rules and the keys.

/// Keys, and what they do.
pub type Keys = &'static [(&'static [&'static str], &'static str)];

pub const RULES: [&str; 3] = [
    "Place one queen for each row of the board so that no two share a row, a column or a diagonal. \
     A queen with a padlock is given and stays. A hatched square is blocked: it cannot hold a \
     queen, but it stops no attack.",
    "Click or tap to place or lift a queen, and drag to move one. To cross out a square, \
     right-click it, press and hold it, or turn on Mark. Crosses are only your notes.",
    "Dots are safe squares and tinted ones are attacked. A flag in the margin means that its row \
     or column has nothing left. Each press of Hint tells a little more.",
];

pub const TABLE_KEYS: Keys = &[
    (&["←", "↑", "→", "↓"], "Move around the board"),
    (&["Home", "End"], "Ends of the row; with Ctrl, corners"),
    (&["Enter", "Space"], "Place or lift a queen"),
    (&["X"], "Cross out a square"),
    (&["H", "A"], "Hint, apply the hint"),
    (&["S", "Esc"], "Solve, stop"),
    (&["U", "R"], "Undo, redo (also Ctrl+Z, Ctrl+Y)"),
];

pub const WATCH_KEYS: Keys = &[
    (&["Space", "K"], "Play or pause"),
    (&["←", "→"], "Step back, step (also comma and full stop)"),
    (&["B", "S"], "Next backtrack, next solution"),
    (&["R", "E"], "Restart, skip to the end"),
    (&["-", "+"], "Slower, faster"),
    (&["[", "]"], "Scrub a twentieth back or on"),
    (&["T"], "Take over"),
];
