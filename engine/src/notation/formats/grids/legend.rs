//! Settles which of a grid's marks is the queen.

use std::collections::BTreeMap;

use crate::notation::{
    error::ReadError,
    proposal::{Proposal, Question},
    tokens::marks::{BLANK, BLOCKED, EMPTY, GIVEN, QUEEN, is_filler},
    way::{HashMark, Way},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Empty,
    Queen,
    Given,
    Blocked,
}

pub struct Legend {
    queen: char,
    given: Meaning,
    hash: Meaning,
    pub has_no_queens: bool,
}

/// How often each mark appears, rarest first.
type Counts = Vec<(char, usize)>;

impl Legend {
    /// Also tells the `proposal` what it made of `#`, and of any doubt.
    pub fn new<'a>(
        rows: impl Iterator<Item = &'a [char]>,
        width: usize,
        question: &Question,
        proposal: &mut Proposal,
    ) -> Self {
        let (counts, height) = count(rows);
        let (queen, doubt) = queen(&counts, width, height);
        proposal.doubt = doubt;
        let is_game = question.game.is_some();
        let hashes = counts.iter().find(|(mark, _)| *mark == BLOCKED).map(|&(_, count)| count);
        if let Some(hashes) = hashes {
            let could_be_queen = queen.is_none() && hashes * 3 <= width * height;
            let printed = if could_be_queen { HashMark::Queen } else { HashMark::Empty };
            let usual = if is_game { HashMark::Blocked } else { printed };
            let hash = question.way.and_then(|way| way.hash).unwrap_or(usual);
            proposal.way.hash = Some(hash);
            let other = [usual, printed].into_iter().find(|&other| other != hash);
            proposal.others.extend(other.map(|other| Way { hash: Some(other), ..proposal.way }));
        }
        let hash = match proposal.way.hash {
            Some(HashMark::Blocked) => Meaning::Blocked,
            Some(HashMark::Queen) => Meaning::Queen,
            _ => Meaning::Empty,
        };
        let given = if is_game { Meaning::Given } else { Meaning::Queen };
        Self { queen: queen.unwrap_or(QUEEN), given, hash, has_no_queens: counts.len() == 1 }
    }

    pub const fn meaning(&self, mark: char) -> Meaning {
        match mark {
            GIVEN => self.given,
            BLOCKED => self.hash,
            _ if mark == self.queen => Meaning::Queen,
            _ => Meaning::Empty,
        }
    }
}

/// Also gives the number of rows.
fn count<'a>(rows: impl Iterator<Item = &'a [char]>) -> (Counts, usize) {
    let (mut ascii, mut others, mut height) = ([0; 128], BTreeMap::new(), 0);
    for row in rows {
        for &mark in row {
            *ascii.get_mut(mark as usize).unwrap_or_else(|| others.entry(mark).or_default()) += 1;
        }
        height += 1;
    }
    let mut counts: Counts =
        ('\0'..).zip(ascii).filter(|&(_, count)| count > 0).chain(others).collect();
    counts.sort_by_key(|&(_, count)| count);
    (counts, height)
}

/// `Q` if there is one, else the mark that appears once a row, else the rarest that is no filler.
fn queen(counts: &Counts, width: usize, height: usize) -> (Option<char>, Option<ReadError>) {
    let count = |wanted| counts.iter().find(|(mark, _)| *mark == wanted).map(|&(_, count)| count);
    let free = || {
        counts
            .iter()
            .copied()
            .filter(|(mark, _)| ![QUEEN, GIVEN, BLOCKED, EMPTY, BLANK].contains(mark))
    };
    let open: Counts = free().filter(|&(mark, _)| !is_filler(mark)).collect();
    if let Some(queens) = count(QUEEN) {
        let has_filler = counts.iter().any(|&(mark, _)| is_filler(mark));
        let rival = open.first().filter(|&&(_, count)| has_filler && count <= queens);
        return (Some(QUEEN), rival.map(|&(mark, _)| ReadError::AmbiguousMarks(QUEEN, mark)));
    }
    let is_once_a_row = |&(_, count): &(char, usize)| count == height && width > 2;
    let once_a_row =
        open.iter().copied().find(is_once_a_row).or_else(|| free().find(is_once_a_row));
    match (once_a_row, &open[..]) {
        (_, [('1', _)]) => (Some('1'), None),
        (Some((mark, _)), _) => (Some(mark), None),
        (None, []) => (None, None),
        (None, &[(mark, _)]) => ((counts.len() > 1 || width == 1).then_some(mark), None),
        (None, &[(rarest, few), (next, many), ..]) => {
            (Some(rarest), (few * 2 > many).then_some(ReadError::AmbiguousMarks(rarest, next)))
        }
    }
}
