//! The blocks with the lines of the text, few enough to show whatever its length.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{Block, Blocks, Content, TextLine};

/// A text of so many lines is shown whole.
const WHOLE: usize = 60;
/// So many lines are shown from the start of a block, or all of its first board.
const START: usize = 6;
/// And so many around that, at the text's ends and around a proof.
const CONTEXT: usize = 2;
const LONGEST_LINE: usize = 120;

type Lines = RangeInclusive<usize>;

impl Blocks<'_> {
    pub fn listed(&self, proofs: impl Iterator<Item = u32>) -> (Vec<Block>, Vec<TextLine>) {
        let mut blocks = self.with_lines();
        blocks.sort_by_key(|(block, _)| block.line);
        let source = self.text.tokens.source().trim_end();
        let last = source.split('\n').count();
        let around = |lines: Lines| lines.start().saturating_sub(CONTEXT)..=lines.end() + CONTEXT;
        let start = |lines: &Lines| {
            *lines.start()
                ..=(*lines.end()).clamp(lines.start() + START - 1, lines.start() + WHOLE / 2)
        };
        let starts = blocks.iter().map(|(_, lines)| start(&lines[0]));
        let single = proofs.map(|line| line as usize).chain([1, last]).map(|line| line..=line);
        let whole = (last <= WHOLE).then_some(1..=last);
        let shown: BTreeSet<_> = starts.chain(single).map(around).chain(whole).flatten().collect();

        let line = |(number, text): (usize, &str)| {
            let has = |lines: &[Lines]| {
                lines
                    .get(lines.partition_point(|it| *it.end() < number))
                    .is_some_and(|it| it.contains(&number))
            };
            let block = blocks.iter().rposition(|(_, lines)| has(lines));
            TextLine {
                number: number as u32,
                text: text.chars().take(LONGEST_LINE).collect(),
                block,
            }
        };
        let lines = (1..)
            .zip(source.split('\n'))
            .filter(|(number, _)| shown.contains(number))
            .map(line)
            .collect();
        (blocks.into_iter().map(|(block, _)| block).collect(), lines)
    }

    fn with_lines(&self) -> Vec<(Block, Vec<Lines>)> {
        let block = |id, content, role, (reason, is_unclear), lines: Vec<Lines>| {
            (Block { id, line: *lines[0].start() as u32, content, role, reason, is_unclear }, lines)
        };
        let boards = self.boards.iter().map(|it| {
            let lines = it.boards.iter().map(|board| self.text.lines(&board.tokens)).collect();
            block(
                it.id(),
                Content::Boards(it.boards.len() as u64, it.way),
                it.role,
                (it.reason, it.is_unclear && !it.is_all_solved()),
                lines,
            )
        });
        let searches = self.searches.iter().map(|it| {
            let (content, lines) = match it.steps.is_empty() {
                true => (
                    Content::Moves(it.moves.len() as u64, it.bases),
                    it.moves.iter().map(|it| it.line as usize..=it.line as usize).collect(),
                ),
                false => (Content::Steps(it.steps.len() as u64), it.steps.clone()),
            };
            block(it.id, content, it.role, (None, false), lines)
        });
        let claims = self.claims.iter().map(|it| {
            let content =
                it.count().map_or(Content::SelfCheck, |count| Content::Count(count, it.size));
            block(it.id, content, it.role, (None, false), vec![it.line as usize..=it.line as usize])
        });
        boards.chain(searches).chain(claims).collect()
    }
}
