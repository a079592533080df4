//! Numbers as people type them, into a field or a link.

/// `1000000`, or in groups: `1,000,000`, `1 000 000`, `1.000.000`, `10,00,000`.
pub fn whole_number(text: &str) -> Option<u64> {
    let is_mark = |c: char| c.is_whitespace() || ",._'’".contains(c);
    let groups: Vec<_> = text.trim().split(is_mark).collect();
    // Anything else with such a mark is a fraction.
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() >= 2)
        && groups.last()?.len() == 3;
    groups.concat().parse().ok().filter(|_| groups.len() == 1 || is_grouped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_may_be_marked_but_a_fraction_is_refused() {
        for text in ["1000000", " 1,000,000 ", "1 000 000", "1.000.000", "1_000_000"] {
            assert_eq!(whole_number(text), Some(1_000_000), "{text}");
        }
        for text in ["", "0.5", "1,5", "0.999", "-1", "1e6", "ten", ",000", "1000,000"] {
            assert_eq!(whole_number(text), None, "{text}");
        }
    }
}
