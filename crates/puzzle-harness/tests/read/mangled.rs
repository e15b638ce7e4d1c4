//! Text that is damaged at random never makes the reader panic.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use puzzle_core::Rng;
use puzzle_read::Source;

use crate::common::{PUZZLES, reader};

const PIECES: &[&str] = &[
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ",",
    ";",
    ":",
    "=",
    "==",
    "\"",
    "'",
    "\n",
    "\r",
    "\t",
    " ",
    "-",
    "- ",
    "#",
    "//",
    "/*",
    "<",
    ">",
    "<td>",
    "</td>",
    "<tr>",
    "&",
    "&#",
    "\\",
    "\\n",
    "\\u",
    "|",
    "/",
    "^",
    "x",
    ".",
    "0",
    "1",
    "7",
    "é",
    "，",
    "³",
    "\u{feff}",
    "\u{1b}",
    "99999999999999999999",
    "fronts",
    "back",
    "n",
    "c1",
    "box",
    "loop",
    "start",
    "chain",
    "steps",
    "cubes",
    "order",
    "up",
    "Input",
    "Output",
    "assert",
    "witness",
    "null",
];

const SAMPLES: &[&str] = &[
    "Example 1:\nInput: fronts = [3,5,8], backs = [3,6,5]\nOutput: 5\n",
    "id;front;back\n1;3;\"3\"\n2;5;6\n",
    "2\n1 1\n2 1\n1 2\n2 2\n",
    "- input:\n    fronts:\n      - 9\n    backs: [7]\n  expected: 7\n",
    "assert f([1],[2]) == 1\n",
    r#"{"name":"a","input":{"box":[3,3],"blocked":[[1,1]],"start":[0,0]},"answer":3,"witness":[[0,0]]}"#,
    "3^3 loop\n",
    "{0, 0, 0}, {0, 0, 1}, {0, 1, 1}",
    "start 0 0 0\nXYZ\n",
    "STTTTTTS 2x2x2\nsteps 1,1,1\n",
    "up,down,front,back,left,right\nR,G,B,W,R,G\n\nCube 1: GW B-R (R,R) / RG BB WG\n",
];

fn mangled() -> impl Strategy<Value = String> {
    (select(SAMPLES), prop::collection::vec((0..120_usize, 0..6_usize, select(PIECES)), 0..6))
        .prop_map(|(sample, edits)| {
            let mut letters: Vec<char> = sample.chars().collect();
            for (at, cut, piece) in edits {
                let at = at % (letters.len() + 1);
                letters.splice(at..letters.len().min(at + cut * cut / 4), piece.chars());
            }
            letters.into_iter().collect()
        })
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn mangled_text_gives_cases_or_a_printable_error(text in mangled()) {
        let text = Source::new("text", text);
        for reader in PUZZLES.map(reader) {
            let case = Source::new("case", reader.generated(2, &mut Rng::new(1)));
            for error in [reader.cases(&text).err(), reader.is_best(&case, &text).err()].into_iter().flatten() {
                prop_assert!(!error.contains(|it: char| it.is_control() && it != '\n'), "{:?}", error);
            }
        }
    }
}
