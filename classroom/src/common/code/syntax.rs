//! As much of each language as it takes to colour the listings.

const KEYWORDS: &str = "#include and auto bool boolean class const def elif else final for function if \
    import in int let long new not of or public record return static struct void while";
const CONSTANTS: [&str; 5] = ["True", "False", "None", "true", "false"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Plain,
    Keyword,
    Literal,
    Function,
    Comment,
}

/// A line cut into runs of one kind.
pub fn tokens(line: &str, comment: &str) -> Vec<(TokenKind, String)> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '#';
    let (mut tokens, mut rest) = (Vec::<(TokenKind, String)>::new(), line);
    while let Some(first) = rest.chars().next() {
        let (word, after) = rest.split_at(rest.find(|c| !is_word(c)).unwrap_or(rest.len()));
        let (kind, length) = match first {
            _ if rest.starts_with(comment) => (TokenKind::Comment, rest.len()),
            '"' => (TokenKind::Literal, rest[1..].find('"').map_or(rest.len(), |end| end + 2)),
            _ if word.is_empty() => (TokenKind::Plain, first.len_utf8()),
            _ if first.is_ascii_digit() || CONSTANTS.contains(&word) => {
                (TokenKind::Literal, word.len())
            }
            _ if KEYWORDS.split(' ').any(|keyword| keyword == word) => {
                (TokenKind::Keyword, word.len())
            }
            _ if after.starts_with('(') => (TokenKind::Function, word.len()),
            _ => (TokenKind::Plain, word.len()),
        };
        let token;
        (token, rest) = rest.split_at(length);
        match tokens.last_mut() {
            Some((last, text)) if *last == kind => *text += token,
            _ => tokens.push((kind, token.into())),
        }
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_coloured_by_its_parts() {
        let tokens = tokens(r#"if (f("if", 12)) // "x""#, "//");
        let coloured = tokens.iter().filter(|(kind, _)| *kind != TokenKind::Plain);
        assert!(coloured.map(|(kind, text)| (*kind, text.as_str())).eq([
            (TokenKind::Keyword, "if"),
            (TokenKind::Function, "f"),
            (TokenKind::Literal, "\"if\""),
            (TokenKind::Literal, "12"),
            (TokenKind::Comment, "// \"x\""),
        ]));
    }
}
