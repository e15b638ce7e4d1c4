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
            "assert 5 == f([3,5,8], [3,6,5])\n>>> f([4], [4])\n0\n",
            "assert_equal 5, f([3,5,8], [3,6,5])\nf([4], [4]) shouldBe 0",
            "f([3,5,8], backs=[3,6,5]) == 5\nf([4], [4]) = 0",
            "got = f([3,5,8], [3,6,5])\nassert got == 5\nrows = [(7, [4], [4], 0)]",
            "fronts: List[int] = [3,5,8]\nlet backs: Vec<i32> = vec![3,6,5];\nYour answer: 9\nExpected: 5\n[4] [4] -> 0",
            "Input\nCopy\n2\n3\n3 5 8\n3 6 5\n1\n4\n4\nOutput\nCopy\n5\n0\n",
            "cases = [[[3,5,8], [3,6,5], 5], [[4], [4], 0]]",
            "tests := []row{\n\t{\"case 1\", []int{3,5,8}, []int{3,6,5}, 5},\n\t{\"2\", []int{4}, []int{4}, 0},\n}",
            "tests := []row{\n\t{\n\t\tname: \"a\",\n\t\targs: args{fronts: []int{3,5,8}, backs: []int{3,6,5}},\n\t\twant: 5,\n\t},\n\t{\n\t\tfronts: []int{4},\n\t\tbacks: []int{4},\n\t\twant: 0,\n\t},\n}",
            "tests := []row{\n\t{\n\t\t[]int{3,5,8},\n\t\t[]int{3,6,5},\n\t\t5,\n\t},\n\t{\n\t\t[]int{4},\n\t\t[]int{4},\n\t\t0,\n\t},\n}",
            "[TestCase(new[] {3,5,8}, new[] {3,6,5}, 5)]\n[TestCase(new[] {4}, new[] {4}, 0)]",
            "assertThat(f(intArrayOf(3,5,8), intArrayOf(3,6,5)), is(5))\nassertEquals(0, f(Arrays.asList(4), List.of(4)));",
            "void a() {\n  int got = f(new int[]{3,5,8}, new int[]{3,6,5});\n  assertEquals(5, got);\n}\nEXPECT_EQ(s.f({4}, {4}), 0);",
            "up = [3,5,8]\ndown = [3,6,5]\nassert f(up, down) == 5\nup = [4]\ndown = [4]\nassert f(up, down) == 0",
            "assert_eq!(\n    f(vec![3,5,8], vec![3,6,5]),\n    5\n);\nassert_eq!(f(&[4], &[4]), 0);",
            "int[] fronts = {3,5,8};\nint[] backs = {3,6,5};\nint expected = 5;\nfronts = [4]; backs = [4]; answer = 0",
        ],
    );
    all_read_as(
        "snake",
        &[r#"{"box":[3,3]}=7"#, r#"{"box":[2,2]}=4"#],
        &[
            "assert longest([3,3]) == 7\nassert longest(box=[2,2]) == 4",
            "cases = [\n  ([3,3], 7),\n  ([2,2], 4),\n]",
        ],
    );
}

#[test]
fn a_setting_stays_with_its_own_case() {
    all_read_as(
        "snake",
        &[r#"{"box":[3,3]}"#, r#"{"box":[4,4],"closed":true}"#],
        &[
            "f([3,3])\nf([4,4], closed=True)",
            "f(\"3x3\")\nf(closed=True, box=[4,4])",
            "box = 3x3\n\nclosed = true\nbox = 4x4\n",
            "box = 3x3\nbox = 4x4\n  closed = true\n",
        ],
    );
}

#[test]
fn a_solution_is_no_case() {
    let solutions = [
        "def f(fronts: List[int], backs: List[int]) -> int:\n    ans = 5000\n    seen = [0] * 2001\n    for i in range(len(fronts)):\n        if fronts[i] == backs[i]: seen[fronts[i]] = 1\n        ans = min(ans, backs[0])\n    assert ans > 0\n    return 0\n",
        "int f(vector<int>& fronts, vector<int>& backs) {\n  int n = 0;\n  int ans = 5000;\n  int dirs[2][2] = {{0,1},{1,0}};\n  fronts[0] = 7;\n  return 0;\n}\n",
        "var f = function(fronts, backs) {\n  let front = 0;\n  let result = 2001\n  fronts = fronts.slice(1, 2);\n  return result\n};\n",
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
fn one_list_under_any_name_and_any_two_symbols() {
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
            ("3x3\nthen 4x4\n5x5", "text:2:6: `4x4` could change the question"),
            ("3x3\nloop\n", "`loop` could change the question"),
            ("assert f([3,3]) == 7\nassert f([3,3], [[1,1]]) == 4", "text:2:"),
            (r#"{"a":"3x3","b":"4x4 lop"}"#, "text:1:17"),
            ("3x3x3,25", "not joined"),
            ("3x3x3 25", "not joined"),
            ("3^3 25", "not joined"),
            ("3x3 4x4", "not joined"),
            ("a = [3,3]\nb = [4,4]", "could both be the box"),
        ],
    );
    all_refused(
        "snake-cube",
        &[
            ("usual\nkign\n", "nearly a case"),
            ("RRDDRRDDRDRDDRRDRDDRDDRDRR", "put `directions` in front"),
            ("usual\nSSTSTXYZTTTTSTQQTTSTZSTTTSS\n", "text:2:"),
        ],
    );
    all_refused("instant-insanity", &[("GW brr rrr\nRG BB WG", "text:1:1")]);
    all_refused(
        "card-flip",
        &[
            ("f([1],[2]) == 1\nf([7,8],[1,", "text:2:1: `f([7,8],[1,` is nearly a case"),
            ("f([1],[2]) == 1\nf([7,8,[1,2]) == 1\nf([4],[4]) == 0", "text:2:"),
            ("print(f([1],[2]))\nprint(f([7,8o],[1,2]))", "text:2:"),
            ("[1] [2]\nOutput: 1,000", "thousands"),
            ("3,3\nxx,6\n8,5\n", "text:2:1"),
            ("[1] [2]\nDeck [3] [4]\n", "could be part of a case"),
            ("{[]int{1}, []int{2}, 1},\n{[]int{8}, 0},\n", "is nearly a case"),
            ("assert f([1], [2]) == 1\nassert f([1, x], [2, 3]) == 1", "text:2:"),
            ("[1] [2]\nOutput: 1\nOutput: 2", "text:3:9: this case has no fronts"),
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
            "moves are listed below\n{\"chain\": \"rows 3 1 3 1 2 2 1 3 2 1 2 1 2 3\"}",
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
            ("5..2", "range is empty"),
            ("2..3 -> 8", "one expected answer"),
            ("1..99999999", "the limit is"),
            ("0..2", "side of 0"),
            ("2...4", "text:1:1"),
        ],
    );
}
