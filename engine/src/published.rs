//! Totals from the On-Line Encyclopedia of Integer Sequences. They are looked up, not computed.

use crate::board::Size;

/// A000170 and A002562, from n = 1.
const TOTALS: [(u64, u64); 26] = [
    (1, 1),
    (0, 0),
    (0, 0),
    (2, 1),
    (10, 2),
    (4, 1),
    (40, 6),
    (92, 12),
    (352, 46),
    (724, 92),
    (2_680, 341),
    (14_200, 1_787),
    (73_712, 9_233),
    (365_596, 45_752),
    (2_279_184, 285_053),
    (14_772_512, 1_846_955),
    (95_815_104, 11_977_939),
    (666_090_624, 83_263_591),
    (4_968_057_848, 621_012_754),
    (39_029_188_884, 4_878_666_808),
    (314_666_222_712, 39_333_324_973),
    (2_691_008_701_644, 336_376_244_042),
    (24_233_937_684_440, 3_029_242_658_210),
    (227_514_171_973_736, 28_439_272_956_934),
    (2_207_893_435_808_352, 275_986_683_743_434),
    (22_317_699_616_364_044, 2_789_712_466_510_289),
];

/// The solutions of the empty board.
pub fn solutions(size: Size) -> u64 {
    TOTALS[usize::from(size) - 1].0
}

/// The solutions that are left when turns and mirrors count as the same.
pub fn families(size: Size) -> u64 {
    TOTALS[usize::from(size) - 1].1
}
