//! Handing in an output. What quotes a file's name is shown as it is, backticks and all.

use queens_engine::notation::MAX_OUTPUT_BYTES;
use queens_ui::words::number;

use crate::common::language::Language;

pub const TITLE: &str = "Check my program";
pub const ABOUT: &str = "Paste all that your N-queens program printed, or drop its file here. \
    It never leaves this device.";
pub const EXAMPLE: &str = "[0, 4, 7, 5, 2, 6, 1, 3]\n[0, 5, 7, 2, 6, 3, 1, 4]\n…";
pub const ANY_SIZE: &str = "From the output";
pub const EMPTY: &str =
    "There is nothing to check yet. If your program printed nothing at all, type 0.";

/// What faulty programs print on 4×4, each with the label of its button.
pub const SAMPLES: [(&str, &str); 2] = [
    (
        "Try a faulty output",
        "[1, 3, 0, 2]\n[1, 3, 2, 0]\n[2, 0, 3, 1]\n[2, 1, 3, 0]\n\
         [3, 0, 2, 1]\n[3, 1, 0, 2]\n[3, 2, 1, 0]\n",
    ),
    (
        "Try a faulty search",
        "n = 4\nplace 0 0\nplace 1 2\nremove 1 2\nremove 0 0\nplace 0 1\nremove 0 1\nplace 0 2\n\
         place 1 0\nremove 1 0\nremove 0 2\n",
    ),
];

pub const REPLAY: &str = "Replay my search";
pub const HOW_TO_REPLAY: &str = "Add these two lines, run your program on a small board, and \
    check what it prints. Your own search then plays here, up to its first mistake.";

const MEGABYTE: u64 = 1 << 20;

/// The lines to add, and what starts a comment.
pub fn print_lines(language: Language) -> (String, &'static str) {
    let print = |verb: &str| match language {
        Language::Python => format!("print(\"{verb}\", row, col)"),
        Language::Java => format!("System.out.println(\n    \"{verb} \" + row + \" \" + col);"),
        Language::Cpp => {
            format!("std::cout << \"{verb} \" << row\n    << \" \" << col << \"\\n\";")
        }
        Language::JavaScript => format!("console.log(\"{verb}\", row, col);"),
    };
    let comment = if language == Language::Python { "#" } else { "//" };
    let (place, remove) = (print("place"), print("remove"));
    let lines = format!(
        "{comment} where you put a queen down:\n{place}\n{comment} where you take her back:\n{remove}"
    );
    (lines, comment)
}

pub fn too_large(file: Option<&str>) -> String {
    let limit = MAX_OUTPUT_BYTES as u64 / MEGABYTE;
    let what = file.map_or("That text".into(), |name| format!("“{name}”"));
    format!("{what} is over the limit of {limit} MB. Try your program on a smaller board.")
}

pub fn unopened(file: &str) -> String {
    format!("“{file}” could not be opened.")
}

/// Stands for a text that is too long for the box.
pub fn held(file: Option<&str>, length: u32) -> String {
    format!("{}, {} KB", file.unwrap_or("Pasted text"), number(u64::from(length).div_ceil(1024)))
}
