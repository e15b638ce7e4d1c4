//! No case, item or setting is lost or moved in silence.

use puzzle_read::Source;

use crate::common::{all_read_as, all_refused, reader};

#[test]
fn what_cannot_be_placed_is_refused() {
    all_refused(
        "card-flip",
        &[
            ("name,front,back\na,1,2\nc\nd,5,6", "text:3:1"),
            ("front,back\n1,2\n3;4", "text:3:1"),
            ("Card 1: 1 2\nCard 2 - 3 4", "text:2:1"),
            ("Card 1: 1 2\n3/4", "text:2:1"),
            ("fronts = [5 - 2], backs = [3,4]", "separator"),
            (r#"{"cases":[{"fronts":[1],"backs":[2]},{"name":"b","expected":3}]}"#, "among cases"),
            (r#"{"cards":3,"fronts":[1],"backs":[2]}"#, "n is 3"),
            ("fronts,backs,student answer\n[1],[2],3", "`student answer`"),
            ("card,front,back\n1,1,2\n2,3,4\n1,5,6", "could group or order"),
            ("fronts,é,{\nbacks,1,2", "found `é`"),
        ],
    );
    all_refused(
        "cube-stack",
        &[
            ("front,right,back\n1,2,3", "text:1:1: this case has no c4"),
            ("order: front back left right\nCube 1: 1 2 3 4", "takes no `order`"),
            (r#"{"order":"front back left right","cubes":[[1,2,3,4]]}"#, "takes no `order`"),
        ],
    );
    all_refused(
        "snake",
        &[
            (r#"{"box":[4,4],"defaults":{"clsoed":true}}"#, "did you mean `closed`"),
            (r#"{"box":[4,4],"test":{"wrap":true}}"#, "`test`"),
            (r#"{"box":[4,4],"cases":[{"closed":true},{"name":"open"}]}"#, "among cases"),
            ("{\"box\":3}\n/* x\n{\"box\":4}", "cannot be read as JSON"),
            ("## Loop\n4x4\n\n6x6", "speaks of `closed`"),
            ("## 4x4\nbox = 4x4, start = (0,0)", "is this heading a case"),
            ("2x2..4x4", "a range goes up"),
        ],
    );
    all_refused(
        "snake-cube",
        &[("once ---", "text:1:"), ("rows ---", "text:1:"), ("(((\u{2009}rows 1 2", "text:1:")],
    );
}

#[test]
fn every_item_keeps_its_place() {
    all_read_as(
        "card-flip",
        &[r#"{"fronts":[1,3],"backs":[2,4]}"#],
        &[
            r#"{"card2":"3/4","card1":[1,2]}"#,
            r#"{"cards":{"first":{"front":1,"back":2},"second":{"front":3,"back":4}}}"#,
            "front,back\n1,2\n# worn\n3,4",
        ],
    );
    all_read_as(
        "snake",
        &[r#"{"box":[2,4],"blocked":[[1,0],[1,1],[1,2],[1,3]]}"#],
        &["....\n#XXX"],
    );
}

#[test]
fn no_case_is_swallowed() {
    let between = ["see /*.txt", "<!-- x", "<STYLE>p{}</STYLE>"];
    let mut texts = between.map(|it| format!("[1] [2]\n{it}\n[3] [4]")).to_vec();
    texts.push(format!("[1] [2]{}name,front,back\na,3,4", "\nprose".repeat(300) + "\n"));
    all_read_as(
        "card-flip",
        &[r#"{"fronts":[1],"backs":[2]}"#, r#"{"fronts":[3],"backs":[4]}"#],
        &texts.iter().map(String::as_str).collect::<Vec<_>>(),
    );
    all_read_as(
        "snake",
        &[r#"{"box":[4,4],"start":[0,0]}"#, r#"{"box":[4,4],"closed":true}"#],
        &[
            r#"{"box":[4,4],"cases":{"a":{"start":[0,0]},"b":{"closed":true}}}"#,
            "4x4, start = (0,0)\n```4x4 loop```",
        ],
    );
    all_read_as(
        "card-flip",
        &[r#"{"fronts":[1],"backs":[2]}"#, r#"{"fronts":[3],"backs":[4]}"#],
        &[
            r#"[{"front":1,"back":2},{"<<":[]},{"fronts":[3],"backs":[4]}]"#,
            "- fronts:\u{a0}[1]\n  backs: [2]\n- {fronts: [3], backs: [4]}",
        ],
    );
    let chain = r#"{"chain":"STTTTTTS","box":[2,2,2]}"#;
    all_read_as("snake-cube", &[chain, chain], &["A: STTTTTTS\nB: STTTTTTS"]);
}

#[test]
fn the_expected_answer_is_the_right_one() {
    all_read_as(
        "card-flip",
        &[r#"{"fronts":[1],"backs":[2]}=1"#],
        &[
            "assert 1 == f([1], [2])",
            "[1] [2]\nCorrect answer: 1\nYour answer: 2",
            "Input\n[1]\n[2]\nStdout\n[7, 8]\n[9, 9]\nOutput\n2\nExpected\n1",
        ],
    );
    let chain = r#"{"chain":"STTTTTTS","box":[2,2,2]}=true"#;
    all_read_as("snake-cube", &[chain], &["STTTTTTS\nSolvable? Yes"]);
}

#[test]
fn a_row_beside_a_column_is_a_coordinate() {
    for witness in ["row,col\n0,0\n0,1\n1,1\n1,0", "step,row,column\n1,0,0\n2,0,1\n3,1,1\n4,1,0"] {
        let [case, witness] = ["2x2", witness].map(|text| Source::new("text", text));
        assert_eq!(reader("snake").is_best(&case, &witness), Ok(true));
    }
}
