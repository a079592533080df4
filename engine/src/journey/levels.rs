//! The journey's puzzles, in order. Saves hold the ids, so an id stays with its puzzle for good.

use super::Picture::{self, Blocks, Regions};
use crate::reason::Technique::{
    self, LineInRegion, LinesInRegions, OnlySquare, RegionInLine, RegionsInLines, Starves, WhatIf,
};

#[rustfmt::skip]
pub(super) const LEVELS: &[(&str, Technique, Picture)] = &[
    ("only-square-1", OnlySquare, Blocks("#..#/.###/#.../....")),
    ("only-square-2", OnlySquare, Blocks("##.#./...../.#.../.#.../##..#")),
    ("only-square-3", OnlySquare, Blocks(".....#/.#..#./.....#/..##.#/G...../......")),
    ("only-square-4", OnlySquare, Regions("AAAAA/BAAAA/CCCCA/DDCCA/DDCEE")),
    ("only-square-5", OnlySquare, Regions("AABBCD/AABBDD/AABDDD/AAAEED/AAAEEE/AFFEEE")),

    ("region-in-line-1", RegionInLine, Regions("AAAB/AABB/CAAA/CDDD")),
    ("region-in-line-2", RegionInLine, Regions("AAABB/BBBBB/CCCCC/CCCDC/EEEDD")),
    ("region-in-line-3", RegionInLine, Regions("AAABBB/AAABBB/AABBCC/DDBBEF/DDDDEF/DDEEEF")),
    ("region-in-line-4", RegionInLine, Regions("AAABBC/AAABBC/AAADBC/EAADDF/EDDDDF/EEEDFF")),
    ("region-in-line-5", RegionInLine, Regions("AAABBBB/CDEBBBB/CDEBBBB/CCEBFFF/CCEEFFF/CEEEFFG/CEEEFFG")),
    ("region-in-line-6", RegionInLine, Regions("ABBBCCDD/ABBBCCDD/ABBBCCDD/AAEEEFDD/AAEEEFDD/AAEEEEDD/AAEEEGDG/AAEHHGGG")),

    ("line-in-region-1", LineInRegion, Regions("AABCC/ABBCC/ADCCC/DDEEC/DDECC")),
    ("line-in-region-2", LineInRegion, Regions("ABBCDD/ABBCCD/AABBED/AABBEE/AAFFEE/AAAFEE")),
    ("line-in-region-3", LineInRegion, Regions("AABBBCC/AAABDCC/AAADDEE/AAAEEEE/FFAEEEE/GFGGGGG/GGGGGGG")),
    ("line-in-region-4", LineInRegion, Regions("AABBBBB/AABBBBB/AAABBCB/AAADDCC/AEEEDFF/AEEEGFF/AEEEGGF")),
    ("line-in-region-5", LineInRegion, Regions("AABBBCCC/AABBBCCC/AABBBDDE/AABBDDDE/FFGGGGGE/HFFGGGGG/HHHHHGGG/HHHHHHHG")),

    ("starves-1", Starves, Blocks("..#../..##./..#../#..../...#.")),
    ("starves-2", Starves, Regions("AABBB/ACCBB/DCBBE/DDDEE/DDDEE")),
    ("starves-3", Starves, Blocks("#...../....../....../..#.../.###.#/###...")),
    ("starves-4", Starves, Regions("AAABBC/AADDBC/AAADCC/AACCCC/EEEFFF/EEEEFF")),
    ("starves-5", Starves, Blocks("#.#..../....G../.#....#/...#.../..#..../......#/.#.....")),
    ("starves-6", Starves, Regions("AAAABBB/AAACBBB/DDECCBB/DEECFBB/DDFFFGG/FFFFFGG/FFFFGGG")),
    ("starves-7", Starves, Regions("AAABCCCC/AAABCCCC/AABBCCCC/DBBBCEEE/DDDFFEGG/DDDDFFGF/DDDHFFFF/DDDHFFFF")),

    ("regions-in-lines-1", RegionsInLines, Regions("AABBBB/AAABBB/CCDBBB/CCDEEE/FFDDEE/FFDDEE")),
    ("regions-in-lines-2", RegionsInLines, Regions("AAAAABB/AAAAABB/AACABBB/DDCCCEE/DDDCCEE/FFDDGGE/FFFGGGG")),
    ("regions-in-lines-3", RegionsInLines, Regions("ABBCCCC/ABCCCCC/AACCCCC/ADDDDEE/FDDDGEE/FFGGGGG/FFGGGGG")),
    ("regions-in-lines-4", RegionsInLines, Regions("ABBBBBBB/AAABBBBC/AAABBBCC/DDDCCCCC/DDDEECCC/FEEEEGGG/FFHHGGGG/FFHHGGGG")),
    ("regions-in-lines-5", RegionsInLines, Regions("AABBCCCCC/AABBCCCCC/AABBBDCCC/EEEBBDDDF/EEEBBDDFF/GGEHHFFFF/GGIHHFFFF/GGIIIFFFF/GGGIIIFFF")),

    ("lines-in-regions-1", LinesInRegions, Regions("AAABBCC/AADDBCC/AADDBEC/FFFDBEE/FFGGEEE/FFFGGGG/FFFGGGG")),
    ("lines-in-regions-2", LinesInRegions, Regions("AABBCCC/AABBCCC/DDBBCCC/DDDEECC/FFFEEGG/FFFFGGG/FGGGGGG")),
    ("lines-in-regions-3", LinesInRegions, Regions("ABBBCCCC/ABBCCCCC/AAADDCCC/EAADDFFC/EEGGGFFF/EEGGGFFF/EEGGGGFF/EHHHHFFF")),
    ("lines-in-regions-4", LinesInRegions, Regions("ABBCCDDD/ABBCDDDD/AABBDDEE/AAABFDEE/GGGGFFFE/GGGGFFFF/GGGHHFFF/GGGHHHFF")),
    ("lines-in-regions-5", LinesInRegions, Regions("AAAAABBCC/AAAAABBBC/DDAAAEEEC/DDAFFFEEC/DDAFFFFGG/HHIIFFGGG/HHIIIIGGG/HIIIIIGGG/IIIIIIGGG")),

    ("what-if-1", WhatIf, Blocks("....../....##/..#.../.####./..#.../#.....")),
    ("what-if-2", WhatIf, Blocks("##..#../......G/......./#..#.../..#.#../.....#./#......")),
    ("what-if-3", WhatIf, Regions("ABBBCCC/AABCCCC/AADDCCC/EEDDDCC/EEEFFFF/GEEFFFF/GGGGFFF")),
    ("what-if-4", WhatIf, Blocks(".#....../......G./.#.#..../..#....#/#...#.../......../...#...#/.##.....")),
    ("what-if-5", WhatIf, Regions("ABBBBBCC/AADDEECC/AADDEECC/FFDEEEEC/FFFEEGGG/FFFEEGGG/FFFFHHGG/FFFFHHGG")),
    ("what-if-6", WhatIf, Blocks("..#....#./.....G.../#..#...../##..#...#/........./....#..#./....#..#./....#..#./.........")),
    ("what-if-7", WhatIf, Regions("AABBCCCCC/AABBCCCCC/AABBDDDCC/AAEBDDDCC/EEEEDDFFF/EEEEDGFFF/EEEEGGGFF/EEEEHGFFF/EIIIHHFFF")),
];
