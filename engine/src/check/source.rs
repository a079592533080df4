//! Notices a program that was handed in where its output was meant.

use crate::notation::Tokens;

/// Words that start a statement in the languages that are taught most.
const KEYWORDS: [&str; 14] = [
    "def", "for", "if", "while", "return", "class", "function", "let", "const", "int", "void",
    "bool", "static", "public",
];

/// The line of the first statement, if there are two kinds. An output may well say `for n = 4:`.
pub(super) fn first_statement(text: &Tokens) -> Option<usize> {
    let mut statements = (1..).zip(text.written_lines()).filter_map(|(number, (span, line))| {
        let (first, line) = (text.text(*text.all()[span].first()?), line.trim());
        // What follows a prompt was typed, and the output comes after it.
        let is_statement = line.ends_with([':', '{', ';']) && line.starts_with(first);
        (is_statement && KEYWORDS.contains(&first)).then_some((number, first))
    });
    let (line, keyword) = statements.next()?;
    statements.any(|(_, other)| other != keyword).then_some(line)
}
