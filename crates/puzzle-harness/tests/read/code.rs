//! Cases in code and among prose: what counts, and what does not.

use crate::common::{all_read_as, all_refused};

const CARDS: &str = r#"{"fronts":[3,5,8],"backs":[3,6,5]}"#;

#[test]
fn calls_and_rows_at_any_depth() {
    all_read_as(
        "card-flip",
        &[&format!("{CARDS}=5"), r#"{"fronts":[4],"backs":[4]}=0"#],
        &[
            "it('a', () => { expect(f([3,5,8], [3,6,5])).toBe(5); expect(f([4], [4])).toEqual(0); });",
            "@pytest.mark.parametrize('fronts, backs, want', [\n    ([3,5,8], [3,6,5], 5),\n    ([4], [4], 0),\n])\ndef test(fronts, backs, want):\n    assert f(fronts, backs) == want\n",
            "test(\"case 1\", () => {\n  expect(f([3,5,8], [3,6,5])).toBe(5);\n});\n#[case(vec![4], vec![4], 0)]",
            "fronts: List[int] = [3,5,8]\nlet backs: Vec<i32> = vec![3,6,5];\nYour answer: 9\nExpected: 5\n[4] [4] -> 0",
            "cases = [[[3,5,8], [3,6,5], 5], [[4], [4], 0]]",
            "tests := []row{\n\t{\"case 1\", []int{3,5,8}, []int{3,6,5}, 5},\n\t{\"2\", []int{4}, []int{4}, 0},\n}",
            "tests := []row{\n\t{\n\t\tname: \"a\",\n\t\targs: args{fronts: []int{3,5,8}, backs: []int{3,6,5}},\n\t\twant: 5,\n\t},\n\t{\n\t\tfronts: []int{4},\n\t\tbacks: []int{4},\n\t\twant: 0,\n\t},\n}",
            "[TestCase(new[] {3,5,8}, new[] {3,6,5}, 5)]\n[TestCase(new[] {4}, new[] {4}, 0)]",
            "assert_eq!(\n    f(vec![3,5,8], vec![3,6,5]),\n    5\n);\nassert_eq!(f(&[4], &[4]), 0);",
            "int[] fronts = {3,5,8};\nint[] backs = {3,6,5};\nint expected = 5;\nfronts = [4]; backs = [4]; answer = 0",
        ],
    );
}

#[test]
fn a_setting_stays_with_its_own_case() {
    all_read_as(
        "snake",
        &[r#"{"box":[3,3]}"#, r#"{"box":[4,4],"closed":true}"#],
        &["box = 3x3\n\nclosed = true\nbox = 4x4\n", "box = 3x3\nbox = 4x4\n  closed = true\n"],
    );
}

#[test]
fn a_solution_is_no_case() {
    let solutions = [
        "def f(fronts: List[int], backs: List[int]) -> int:\n    ans = 5000\n    seen = [0] * 2001\n    for i in range(len(fronts)):\n        if fronts[i] == backs[i]: seen[fronts[i]] = 1\n        ans = min(ans, backs[0])\n    assert ans > 0\n    return 0\n",
    ];
    for solution in solutions {
        all_read_as(
            "card-flip",
            &[CARDS],
            &[
                &format!("{solution}print(f([3,5,8], [3,6,5]))\n"),
                &format!("fronts = [3,5,8]\nbacks = [3,6,5]\n\n{solution}"),
                &format!("/* Input: fronts = [3,5,8], backs = [3,6,5] */\n{solution}"),
            ],
        );
    }
    all_read_as(
        "card-flip",
        &[CARDS],
        &[
            "fronts = [3,5,8]\nbacks = [3,6,5]\nans = 5000\nfor x in backs:\n    ans = min(ans, x)",
            "see tests/*.txt\nfronts = [3,5,8]\nbacks = [3,6,5]",
        ],
    );
}

#[test]
fn a_chain_is_any_long_run_of_two_symbols() {
    let usual = "SSTSTSTSTTTTSTSTTTSTTSTTTSS";
    let with = |straight: &str, turn: &str| {
        usual.chars().map(|cube| if cube == 'S' { straight } else { turn }).collect::<String>()
    };
    all_read_as(
        "snake-cube",
        &[&format!(r#"{{"chain":"{usual}","box":[3,3,3]}}"#)],
        &[
            &format!("dirs = [[1,0,0],[0,1,0]]\nbends = [{}]\nsize = 3\n", with("0,", "1,")),
            &format!("const int joints[] = {{{}}};", with("1, ", "0, ")),
            &format!("bends = [{}]", with("False, ", "True, ")),
            &format!("pattern = \"{usual}\""),
            &format!("def fold(chain: list[int]):\n    pass\nfold([{}])", with("0,", "1,")),
            &with("-", "."),
            &with(".", "-"),
            &with("I", "L"),
            &with("|", "+"),
            &with("straight ", "bend "),
            &with("1 ", "2 "),
            &format!("{} 3x3x3", with("a", "b")),
        ],
    );
    all_read_as("snake", &[r#"{"box":[3,4]}"#], &["dims = [3, 4]", "Box 3x4"]);
}

#[test]
fn what_is_nearly_a_case_never_vanishes() {
    all_refused(
        "snake",
        &[
            ("3x3\nthen 4x4\n5x5", "text:2:1: this line could change the question"),
            ("assert f([3,3]) == 7\nassert f([3,3], [[1,1]]) == 4", "text:1:1"),
            (r#"{"a":"3x3","b":"4x4 lop"}"#, "`a`, `b`"),
            ("3x3x3,25", "could change the question"),
            ("3x3x3 25", "could change the question"),
            ("3^3 25", "could change the question"),
            ("3x3 4x4", "its box twice"),
            ("a = [3,3]\nb = [4,4]", "`a`, `b`"),
        ],
    );
    all_refused(
        "snake-cube",
        &[
            ("usual\nkign\n", "found `kign`"),
            ("RRDDRRDDRDRDDRRDRDDRDDRDRR", "put `directions` in front"),
            ("usual\nSSTSTXYZTTTTSTQQTTSTZSTTTSS\n", "text:2:"),
        ],
    );
    all_refused("instant-insanity", &[("GW brr rrr\nRG BB WG", "text:1:4")]);
    all_refused(
        "card-flip",
        &[
            ("f([1],[2]) == 1\nf([7,8],[1,", "text:2:1: this could be a part of a case"),
            ("f([1],[2]) == 1\nf([7,8,[1,2]) == 1\nf([4],[4]) == 0", "text:2:"),
            ("print(f([1],[2]))\nprint(f([7,8o],[1,2]))", "text:2:"),
            ("[1] [2]\nOutput: 1,000", "one whole number"),
            ("3,3\nxx,6\n8,5\n", "text:1:1"),
            ("assert f([1], [2]) == 1\nassert f([1, x], [2, 3]) == 1", "text:2:"),
            ("[1] [2]\nOutput: 1\nOutput: 2", "text:3:9: this case has another answer"),
        ],
    );
}

#[test]
fn a_stated_reading_of_a_chain() {
    all_read_as(
        "snake-cube",
        &[r#"{"chain":"SSTSTSTSTTTTSTSTTTSTTSTTTSS","box":[3,3,3]}"#],
        &[
            "corners 101010101111010111011011101",
            "corners TSTSTSTSTTTTSTSTTTSTTSTTTST 3x3x3",
            "moves SSSTSTSTSTTTTSTSTTTSTTSTTTS",
            "moves SSTSTSTSTTTTSTSTTTSTTSTTTS",
            "directions RRDDRRDDRDRDDRRDRDDRDDRDRR",
            "directions R R R D D R R D D R D R D D R R D R D D R D D R D R R",
            "rows 3,1,3,1,2,2,1,3,2,1,2,1,2,3",
        ],
    );
    all_read_as(
        "snake-cube",
        &[r#"{"chain":"SSTTSS","box":[2,3,1]}"#],
        &["rows 1,1,2,1,1 2x3", "rows 3,3 2x3x1"],
    );
}

#[test]
fn a_range_is_a_case_for_each_size() {
    all_read_as(
        "snake",
        &[r#"{"box":[2,2,2]}"#, r#"{"box":[3,3,3]}"#],
        &["2..3", "n = 2..3", r#"{"box":"2..3"}"#, "2..2\n3", "2..3^3"],
    );
    all_read_as(
        "snake",
        &[r#"{"box":[4,2],"closed":true}"#, r#"{"box":[4,3],"closed":true}"#],
        &["4x2..3 loop"],
    );
    all_refused(
        "snake",
        &[
            ("5..2", "a range goes up"),
            ("2..3 -> 8", "one expected answer"),
            ("1..99999999", "the limit is"),
            ("0..2", "side of 0"),
            ("2...4", "text:1:1"),
        ],
    );
}
