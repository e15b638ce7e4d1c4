//! JSON, YAML and tables: each kind of file that a loose reading would get wrong.

use crate::common::{all_read_as, all_refused, reader};
use puzzle_read::{Format, Source};

const CARDS: &str = r#"{"fronts":[3,5,8],"backs":[3,6,5]}"#;
const BOXES: [&str; 2] = [r#"{"box":[4,4]}"#, r#"{"box":[3,3],"blocked":[[1,1]]}"#];

#[test]
fn keys_belong_to_their_own_mapping() {
    all_read_as(
        "snake",
        &BOXES,
        &[
            "- box:\n  - 4\n  - 4\n- blocked:\n  - - 1\n    - 1\n  box:\n  - 3\n  - 3\n",
            "loop: {box: [4, 4]}\nend:\n  blocked: [[1, 1]]\n  box: 3x3\n",
            "box: 4x4\n---\nblocked: [[1, 1]]\nbox: 3x3\n",
            "- box: !!python/tuple [4, 4] #closed: true\n- !Case\n  blocked: !!python/tuple\n  - !!python/tuple [1, 1]\n  box: !!str 3x3\n",
            "defaults: &hole\n  blocked: [[1, 1]]\ncases:\n- box: [4, &four 4]\n- <<: *hole\n  box: [3, 3]\n",
            r#"{"a": {"box": [4, 4], "author": "box: 9x9"}, "b": {"blocked": [[1, 1]], "box": "3\u00d73"}}"#,
            "// two boxes\n[{\"box\": [4, 4]}, /* 2 */\n {\"blocked\": [[1, 1]], \"box\": [3, 3]}]",
            "[{'box': [4, 4], 'closed': False}, {'blocked': [[1, 1]], 'box': [3, 3],},]",
            r#"{"box":{"0":[4,4],"1":[3,3]},"blocked":{"0":null,"1":[[1,1]]}}"#,
            "id,blocked,box,note\n1,,4x4,5x5\n2,\"[[1,1]]\",3x3,small\n",
            "{\"version\":1,\"week\":2}\n{\"box\":[4,4]}\n{\"input\":\"3x3\",\"blocked\":[[1,1]]}\n",
        ],
    );
    all_read_as(
        "snake",
        &[r#"{"box":[4,4],"closed":true}"#],
        &[
            r#"{"cases":[{"box":[4,4]}],"closed":true}"#,
            r#"{"input":{"box":[4,4]},"options":{"closed":true}}"#,
            "id,box\n7,4x4 loop\n",
            ",box,closed\n0,4x4,True\n",
        ],
    );
}

#[test]
fn rows_of_one_case() {
    all_read_as(
        "card-flip",
        &[CARDS],
        &[
            r#"[{"front":3,"back":3},{"front":5.0,"back":"6"},{"back":5,"front":8,"note":"1,2"}]"#,
            "{\"front\":3,\"back\":3}\n{\"front\":5,\"back\":6}\n{\"front\":8,\"back\":5}\n",
            r#"{"front":{"0":3,"1":5,"2":8},"back":{"1":6,"0":3,"2":5}}"#,
            r#"{"0":{"front":3,"back":3},"1":{"front":5,"back":6},"2":{"front":8,"back":5}}"#,
            "cards:\n- {back: 3, front: 3}\n- back: 6\n  front: 5\n- back: 5\n  front: 8\n",
            "cards = [{'back': 3, 'front': 3}, {'back': 6, 'front': 5}, {'back': 5, 'front': 8}]",
            ",front,back\n0,3,3\n1,5,6\n2,8,5\n",
            "Unnamed: 0,front,back\n0,3,3\n1,5,6\n2,8,5\n",
            "   front  back\n0      3     3\n1      5     6\n2      8     5\n",
            "note,front,back\n# one,3,3\n\"a \"\"b\"\", /* c\nOutput: 9\",5,6\nexpected :( <b>,8,5\n",
            "note;front;back\nx，y;3;3\nC:\\new;5;6\n“;8;5\n",
        ],
    );
    all_read_as(
        "card-flip",
        &[&format!("{CARDS}=5")],
        &[
            "front,back\n3,3\n5,6\n8,5\n\nOutput: 5\n",
            "front,back\n3,3\n5,6\n8,5\nanswer,5\n",
            r#"{"expected":5,"cards":[{"front":3,"back":3},{"front":5,"back":6},{"front":8,"back":5}]}"#,
            r#"{"data":{"fronts":[3,5,8],"backs":[3,6,5]},"meta":"fronts = [9]","output":4,"expected":"5"}"#,
            "fronts,backs,expected\n[3, 5, 8],[3,6,5],5\n",
            "fronts, backs, note, expected\n\"[3,5,8]\", \"[3,6,5]\", \"a, b\", 5\n",
        ],
    );
}

#[test]
fn strings_stay_strings() {
    all_read_as(
        "instant-insanity",
        &[
            r#"{"cubes":[[["01",1],[7,7],["12e345","Y"]],[["a, b","n"],["🟥","🟥"],["(x)","00e000"]]]}"#,
        ],
        &[
            r#"{"cubes":[[["01","1"],["7",7],["12e345","Y"]],[["a, b","n"],["\ud83d\udfe5","🟥"],["(x)","00e000"]]]}"#,
            "cubes:\n- [['01', 1], ['7', 7], [12e345, Y]]\n- [['a, b', n], [\"\\U0001F7E5\", 🟥], [(x), 00e000]]\n",
        ],
    );
}

#[test]
fn rows_of_cubes_and_of_chains() {
    all_read_as(
        "instant-insanity",
        &[r#"{"cubes":[[["G","W"],["B","R"],["R","R"]]]}"#],
        &[
            r#"{"up":{"0":"R"},"down":{"0":"R"},"front":{"0":"G"},"back":{"0":"W"},"right":{"0":"B"},"left":{"0":"R"}}"#,
            "cases = [{'up': 'R', 'down': 'R', 'front': 'G', 'back': 'W', 'right': 'B', 'left': 'R'}]",
            r#"solve([["GW", "BR", "RR"]])"#,
        ],
    );
    all_read_as(
        "snake",
        &[r#"{"box":[3,3,3]}=25"#, r#"{"box":[4,4,4]}=64"#],
        &["| box | closed | answer |\n|--|--|--|\n| 3 | nan | 25 |\n| 4 | | 64 |"],
    );
}

#[test]
fn what_is_wrong_is_refused_at_its_place() {
    let bomb: String = (1..12)
        .map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9)))
        .collect();
    let bomb = format!("cases:\n  - fronts: [1]\n    backs: [2]\na0: &a0 [1]\n{bomb}");
    all_refused(
        "card-flip",
        &[
            (
                r#"[{"fronts":[1],"backs":[2]},"#,
                "text:1:29: this cannot be read as JSON: it is cut short",
            ),
            ("{\"fronts\":[1],\"backs\":[2]}\n{\"fro\n{\"fronts\":[1],\"backs\":[2]}", "text:2:"),
            ("{\"fronts\":[1]}\n{\"backs\":[2]}", "text:1:1: this case has no backs"),
            (
                "{\"fronts\":[1],\"backs\":[2]}\n{\"a\":[1],\"b\":[2]}",
                "text:2:3: cannot tell what is meant by `a`, `b`",
            ),
            (r#"{"fronts":[1],"backs":[2],"fronts":[3]}"#, "its fronts twice"),
            (
                r#"{"input":{"fronts":[1],"backs":[2]},"answer":1,"witnes":[]}"#,
                "did you mean `witness`",
            ),
            ("- fronts: [1]\n  backs: [2]\n- fro", "text:3:"),
            ("- fronts: [1]\n  backs: [2]\n- fronts: [1]\n  backs: [2", "text:4:"),
            ("- fronts: [1]\n  backs: [2]\n- fronts: [1]\n  backs: [2]\n  expec", "text:5:"),
            (
                "- fronts:\n    - 1\n    - 2.5\n  backs: [2, 3]\n",
                "text:3:7: expected a whole number",
            ),
            ("- fronts: [1, x]\n  backs: [2, 3]\n", "text:1:15: expected a whole number"),
            (&bomb, "alias"),
            ("front,back,note\n1,2,\"open\n3,4,x\n", "text:2:5: this quote is never closed"),
            ("front,back\n3,3\noops\nagain\n8,5\n", "text:5:1"),
            ("front,back\n3,3\n8\n", "text:3:1"),
        ],
    );
    all_refused(
        "snake",
        &[
            (r#"{"box":[[3,3],[4,4]]}"#, "expected a whole number"),
            ("cases:\n- box: 0x3\n  closed: true\n", "side of 0"),
            ("box,closd\n4x4,true\n", "did you mean `closed`"),
            (r#"{"box":[4,4],"kind":"loop"}"#, "meant by `kind`"),
            (r#"[{"box":[4,4]},{"closed":true}]"#, "this case has no box"),
        ],
    );
}

#[test]
fn the_ending_or_the_user_picks_the_parser() {
    let page =
        "Saved from the site\n|\n- input: { fronts: [3,5,8], backs: [3,6,5] }\n|\nexpected: 5\n";
    let answers = |name, text, forced| {
        let mut source = Source::new(name, text);
        source.forced = forced;
        reader("card-flip").answers(&source)
    };
    for (name, forced) in
        [("page.txt", None), ("page.csv", None), ("page.yaml", Some(Format::Text))]
    {
        assert_eq!(answers(name, page, forced).unwrap(), ["5"]);
    }
    for (name, forced) in [("page.yaml", None), ("page.toml", None), ("page", Some(Format::Json))] {
        assert!(answers(name, page, forced).unwrap_err().contains("cannot be read as"));
    }
    let toml = "title = 'a'\n[deck.b]\nfronts = [3]\nbacks = [4]\n[deck.a]\nfronts = [1_000]\nbacks = [2]\n";
    assert_eq!(answers("a.toml", toml, None).unwrap(), ["3", "2"]);
}

#[test]
fn more_cases_than_are_kept_come_in_order() {
    let cases: String =
        (1..=2500).map(|n| format!("{{\"fronts\":[{n}],\"backs\":[9999]}}\n")).collect();
    let answers: Vec<String> = (1..=2500).map(|n| n.to_string()).collect();
    assert_eq!(reader("card-flip").answers(&Source::new("many", cases)), Ok(answers));
}

#[test]
fn witnesses_with_an_index_or_names() {
    let snake = [
        ",x,y\n0,0,0\n1,0,1\n2,1,1\n3,1,0\n",
        "Unnamed: 0,x,y\n0,0,0\n1,0,1\n2,1,1\n3,1,0\n",
        ",0,1\n0,0,0\n1,0,1\n2,1,1\n3,1,0\n",
        "My path\ny;x;note\n0;0;first\n1;0;\n1;1;a b\n0;1;last\n",
        "   x  y\n0  0  0\n1  0  1\n2  1  1\n3  1  0\n",
        "| step | x | y |\n|---|---|---|\n| 1 | 0 | 0 |\n| 2 | 0 | 1 |\n| 3 | 1 | 1 |\n| 4 | 1 | 0 |\n",
        r#"[{"x":0,"y":0},{"x":0,"y":1},{"x":1,"y":1},{"x":1,"y":0}]"#,
        r#"{"x":{"0":0,"1":0,"2":1,"3":1},"y":{"0":0,"1":1,"2":1,"3":0}}"#,
        "answer: 4\nwitness:\n- - 0\n  - 0\n- [0, 1]\n- [1, 1]\n- [1, 0]\n",
        r#"{"note":"witness: [9]","witness":[[0,0],[0,1],[1,1],[1,0]]}"#,
    ];
    let cubes = [
        "cube,front,right,back,left\n0,01,a b,1,R\n",
        "front,right,back,left\n01,a b,1,R\n",
        r#"[["01","a b",1,"R"]]"#,
    ];
    let cards = [
        "   flip\n0     1\n",
        "|    | flip |\n|---:|---:|\n|  0 |  1 |\n",
        ",flip\n0,1\n",
        "flip\n1\n",
        "Flip:\n1",
    ];
    for (puzzle, input, witnesses) in [
        ("snake", "2x2", &snake[..]),
        ("instant-insanity", r#"[[["01",1],["a b","R"],[2,2]]]"#, &cubes),
        ("card-flip", "[1,2,4,4,7] [1,3,4,1,3]", &cards),
    ] {
        for witness in witnesses {
            let (input, written) = (Source::new("input", input), Source::new("witness", *witness));
            assert_eq!(reader(puzzle).is_best(&input, &written), Ok(true), "{witness}");
        }
    }
}

#[test]
fn numbered_columns_are_no_cube() {
    all_read_as(
        "instant-insanity",
        &[r#"{"cubes":[[["G","W"],["B","R"],["R","R"]]]}"#],
        &["p1,p2,p3\nGW,BR,RR\n", "A0 A1 A2\nGW BR RR", "pair1;pair2;pair3\nGW;BR;RR"],
    );
}
