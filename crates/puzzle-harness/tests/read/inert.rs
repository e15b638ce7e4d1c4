//! What the reader does not use is plainly inert, or the file is refused.

use puzzle_core::Rng;
use puzzle_read::Source;
use serde_json::{Value, json};

use crate::common::{PUZZLES, all_read_as, all_refused, read, reader};

const WITH_SETTINGS: [&str; 3] = ["snake", "snake-cube", "instant-insanity"];

fn pick<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())].clone()
}

fn case(puzzle: &str, rng: &mut Rng) -> Value {
    serde_json::from_str(&reader(puzzle).generated(3, rng)).unwrap()
}

/// Some cases in one of the usual arrangements.
fn document(puzzle: &str, rng: &mut Rng) -> Value {
    let [a, b] = [(); 2].map(|()| case(puzzle, rng));
    let named = |input: &Value| json!({"name": "first", "input": input, "note": "by hand"});
    let arrangements = [
        json!(a),
        json!([a, b]),
        json!({"cases": [named(&a), b]}),
        json!({"small": a, "large": named(&b)}),
        json!({"title": "all", "groups": [{"id": 1, "tests": [a]}, {"id": 2, "tests": {"one": b}}]}),
        json!({"input1": a, "input2": b}),
    ];
    pick(&arrangements, rng)
}

/// The pointer to each mapping in a document.
fn mappings(value: &Value, path: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(entries) => entries.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        _ => Vec::new(),
    };
    let inner = inner.into_iter().flat_map(|(key, it)| mappings(it, format!("{path}/{key}")));
    value.is_object().then(|| path.clone()).into_iter().chain(inner).collect()
}

/// A word that nobody has thought of.
fn stranger(rng: &mut Rng) -> String {
    (0..8).map(|_| char::from(b'a' + rng.below(26) as u8)).collect()
}

/// The text `after` is refused or has other cases, and with `key` left out it is as `before`.
fn assert_noticed(puzzle: &str, before: &str, after: &str, key: &str) {
    let cases = read(puzzle, before).expect(before);
    assert_ne!(read(puzzle, after).as_ref(), Ok(&cases), "{key}\n{after}");
    let ignoring = Source::new("text", after).ignoring(&[key.to_uppercase()]);
    assert_eq!(reader(puzzle).cases(&ignoring), Ok(cases), "{key}\n{after}");
}

#[test]
fn a_case_or_a_possible_setting_added_to_any_mapping_is_noticed() {
    let writers: [fn(&Value) -> String; 3] = [
        Value::to_string,
        |it| {
            it.as_array().map_or_else(
                || format!("{it:#}"),
                |all| all.iter().map(|it| format!("{it}\n")).collect(),
            )
        },
        |it| serde_saphyr::to_string(it).unwrap(),
    ];
    for seed in 0..3000 {
        let rng = &mut Rng::new(seed);
        let (puzzle, write) = (pick(&PUZZLES, rng), pick(&writers, rng));
        let (mut document, key) = (document(puzzle, rng), stranger(rng));
        let mut values = vec![case(puzzle, rng), json!([case(puzzle, rng)])];
        if WITH_SETTINGS.contains(&puzzle) {
            values.extend([
                json!(7),
                json!(true),
                json!([[1, 1]]),
                json!({"deep": 2}),
                json!([{"deep": 2}]),
            ]);
        }
        let value = pick(&values, rng);
        let (before, place) = (write(&document), pick(&mappings(&document, String::new()), rng));
        document.pointer_mut(&place).unwrap()[&key] = value;
        assert_noticed(puzzle, &before, &write(&document), &key);
    }
}

#[test]
fn a_column_added_to_rows_of_items_or_of_settings_is_noticed() {
    let tables = [
        ("snake", "box,closed\n4x4,true\n3x3x3,false"),
        ("card-flip", "id,front,back\n1,3,3\n2,5,6"),
        ("cube-stack", "case,c1,c2,c3,c4\n1,1,2,3,4\n2,1,1,1,1"),
        ("snake-cube", "name,chain\nmine,usual"),
        ("instant-insanity", "cube,up,down,front,back,left,right\n1,R,G,B,W,R,G"),
    ];
    for seed in 0..600 {
        let rng = &mut Rng::new(seed);
        let ((puzzle, table), delimiter) =
            (pick(&tables, rng), pick(&[",", ";", "\t", " | "], rng));
        let (key, cell) = (stranger(rng), pick(&["7", "true", "mirror", "[1]"], rng));
        let place = rng.below(table.lines().next().unwrap().split(',').count() + 1);
        let widened = table.lines().enumerate().map(|(row, line)| {
            let mut cells: Vec<&str> = line.split(',').collect();
            cells.insert(place, if row == 0 { &key } else { cell });
            cells.join(delimiter) + "\n"
        });
        assert_noticed(puzzle, &table.replace(',', delimiter), &widened.collect::<String>(), &key);
    }
}

#[test]
fn a_key_added_anywhere_among_settings_is_noticed() {
    let pastes = [
        "box = 4x4,·closed = true",
        "·n = 2..3,·\n\n·n = [4,4],·start = [0,0]",
        "·\n3x3\n·\n4x4\n·",
    ];
    for (seed, paste) in (0..400).zip(pastes.iter().cycle()) {
        let rng = &mut Rng::new(seed);
        let key = stranger(rng);
        let added = format!(" {key}{}, ", pick(&[" = 7", ": yes", " = [1,2]", "=\"2 b\""], rng));
        let (place, _) = pick(&paste.match_indices('·').collect::<Vec<_>>(), rng);
        let after = format!("{}{added}{}", &paste[..place], &paste[place..]);
        assert_noticed("snake", &paste.replace('·', " "), &after.replace('·', " "), &key);
    }
}

#[test]
fn what_describes_a_case_or_is_only_syntax_is_inert() {
    for text in [
        r#"{"id":1,"test_name":"a","remarks":["b"],"source":{"url":"c"},"fronts":[1],"backs":[2]}"#,
        r#"{"verdict":"WA","input":{"fronts":[1],"backs":[2]},"expected":1,"got":"2","minimal":true,"witness":[0],"replay":"x"}"#,
        ",#,Card No,front,back,Comment\n0,1,1,3,4,worn",
        "Example 1:\nInput: fronts = [1], backs = [2]\nOutput: 1\nExplanation: flip 1 card.",
        "assertEquals(1, new Solution().flipgame(new int[]{1}, new int[]{2}), \"case 7 of 9\");",
        "int[] up = {1};\nint[] down = {2};\nassert.Equal(t, 1, f(up, down))",
        "let fronts = vec![1]\nconst backs = np.array([2])\nassert f(fronts, backs) == 1",
        "Input: fronts = [1], backs = [2]\n\nConstraints:\n1 <= n <= 1000",
        "rows = [([1], [2], 1)]",
        r#"{"fronts":[1],"backs":[2],"expected":1,"seed":7,"flips":[0],"solution":"see below"}"#,
        "Input: fronts = [1], backs = [2]\nOutput: 1\nExplanation:\n\nThen [2] is up and [1] is down.",
        "| Card | 1 | 2 |\n|---|---|---|\n| Front | 5 | 2 |\n| Back | 6 | 2 |",
    ] {
        assert_eq!(read("card-flip", text).map(|cases| cases.len()), Ok(1), "{text}");
    }
}

#[test]
fn a_title_may_repeat_what_a_case_says() {
    all_read_as(
        "snake",
        &[r#"{"box":[4,4],"closed":true}"#],
        &[
            "Homework 3, due 2026-01-09\n4x4 loop\nGood luck!",
            "Loops on the 4x4 board\n\n4x4 loop",
            "Problem 2\nbox = 4x4\nclosed = yes\nauthor = me",
        ],
    );
    all_read_as(
        "snake-cube",
        &[r#"{"chain":"STTTTTTS","box":[2,2,2]}"#],
        &["My 2x2x2 toy\nSTTTTTTS", "STTTTTTS\nIt makes a 2 x 2 x 2 cube in 5 minutes."],
    );
    all_refused(
        "snake",
        &[
            ("Loops\n4x4", "text:1:1"),
            ("3x3\n\n## Loops\n- 4x4", "text:3:4"),
            ("The 5x5 board\n4x4", "text:1:5"),
            ("Leave out 1,1\n4x4", "text:1:11"),
        ],
    );
    all_refused(
        "snake-cube",
        &[
            ("STTTTTTS\n1x2x4", "text:2:1"),
            ("STTTTTTS\nwidth = 4", "text:2:1"),
            ("STTTTTTS\nIt lies flat, 2 by 4.", "could be a box"),
            ("STTS", "fill no cube"),
        ],
    );
}

#[test]
fn what_could_change_a_question_is_refused_with_a_way_on() {
    all_refused(
        "snake",
        &[
            ("box,kind\n3x3,a\n4x4,b", "--ignore kind"),
            ("- box: 3x3\n  seed: 1\n- box: 4x4", "--ignore seed"),
            (r#"{"log":{"start":"noon"},"cases":[{"box":3}]}"#, "found `noon`"),
            (r#"{"box":2,"cases":[{"box":3}]}"#, "`box` belongs to no case"),
            (r#"{"box":3,"output":[[0,0,0],[0,0,1]]}"#, "--ignore output"),
            ("box = 4x4\nsymmetry = mirror", "put `#` before the line"),
            ("assert f([4,4], TORUS) == 16", "`TORUS`"),
            ("3x3x3\nclosed loop", "text:2:1"),
            ("n = 2\nbox = 3x3", "both give the box"),
        ],
    );
    all_refused(
        "card-flip",
        &[
            ("fronts = [3]\nbacks = [4]\nfronts += [1]", "changes a case"),
            (
                "fronts = [3]\nbacks = [4]\nfor i in range(2):\n    backs.append(i)",
                "changes a case",
            ),
            ("fronts = [3]\nbacks = [4]\nIt should give 3.", "could be the expected answer"),
            ("fronts = [3]\nbacks = [4]\na = [1,2]\nb = [3,4]", "could be part of a case"),
            ("fronts = [3]\nbacks = [4]\nplus a card with 3 on each side", "could change the case"),
            ("front,back\n1,1\n2,3\n3,4\nthe totals,", "no data"),
            ("fronts,backs,best\n[3],[4],3", "--ignore best"),
            ("2\n{1,1}\n{2,1}\n{1,2}\n{2,2}\nReturns: 1", "no cases of one form"),
        ],
    );
}

#[test]
fn no_owner_is_guessed() {
    all_refused(
        "snake",
        &[
            ("closed = true\n\nbox,answer\n3x3,7", "which case"),
            ("3x3\n4x4\nclosed = true", "which case"),
            ("closed = true\n3x3\n4x4", "which case"),
            ("box = 3x3\n\nbox = 4x4\n\nclosed = true", "which case"),
            ("base = {box: [4,4]};\nf({...base, closed: true});", "which case"),
            ("4x4\n(1,1)", "could be a cell"),
            ("3x3x3\n25", "could be the answer"),
            ("2\n3x3\n4x4", "could be a count"),
            ("3,3 4,4", "not joined"),
            ("wide,high,best\n3,3,7", "could be a header"),
        ],
    );
    all_read_as(
        "snake",
        &[r#"{"box":[3,3],"blocked":[[1,1]]}"#, r#"{"box":[4,4],"closed":true}"#],
        &[
            "3x3\nblocked (1,1)\n4x4\nclosed: yes",
            "[a]\nblocked = (1,1)\nbox = 3x3\n[b]\nclosed = 1\nbox = 4x4",
        ],
    );
    all_refused(
        "card-flip",
        &[
            ("card,a,b\n1,3,3\n2,5,6", "could be a header"),
            ("id,front,back\n1,3,3\n2,5,6\n1,4,4", "belong together"),
        ],
    );
    all_refused("instant-insanity", &[("GW BR RR\n\nRG BB WG", "one case or two")]);
}

#[test]
fn a_document_past_a_limit_is_not_read_as_a_paste() {
    let fronts = format!("[{}]", ["1"; 2000].join(","));
    let aliases = "- *first\n".repeat(501);
    let text = format!("- &first {{fronts: {fronts}, backs: {fronts}}}\n{aliases}");
    assert!(read("card-flip", &text).unwrap_err().contains("the limit is 1000000 values"));
}

#[test]
fn a_setting_holds_for_the_cases_in_or_beside_its_mapping() {
    all_read_as(
        "snake",
        &[r#"{"box":[4,4],"closed":true}"#, r#"{"box":[3,3]}"#],
        &[
            r#"{"a":{"run":{"rules":{"closed":true}},"all":[{"box":[4,4]}]},"b":{"box":[3,3]}}"#,
            r#"{"params":{"closed":true},"a":{"box":[4,4]},"b":{"box":[3,3],"closed":false}}"#,
            "{\"defaults\":{\"closed\":true}}\n{\"box\":[4,4]}\n{\"box\":[3,3],\"closed\":false}",
            "defaults:\n  box: 4x4\nruns:\n- closed: true\n- box: 3x3\n",
            "base: &loop {closed: true}\nname: {<<: *loop, box: 4x4}\noutput: {box: 3x3}\n",
            "columns: [box, closed]\ndata: [[4x4, true], [3x3, false]]\n",
            "id = 1, closed = true, box = 4x4\nid = 2, box = 3x3",
        ],
    );
    all_read_as(
        "snake",
        &[r#"{"box":[3,3]}"#, r#"{"box":[4,4],"closed":true}"#],
        &[
            "3x3\n\nclosed = true\n4x4",
            "3x3\nclosed = true, box = 4x4",
            "[[case]]\nbox = [3,3]\n\n[[case]]\nclosed = true\nbox = [4,4]",
        ],
    );
}

#[test]
fn only_equality_with_a_literal_states_an_answer() {
    let (call, case) = ("f([3], [4])", r#"{"fronts":[3],"backs":[4]}"#);
    let others = "assertLessEqual(@, 9) | assertNotEqual(@, 9) | EXPECT_GE(@, 9); | assert @ != 9 | assert @ <= 9 | \
        assert not @ == 9 | assert(!(@ == 9)); | assertFalse(@ == 9) | expect(@).not.toBe(9) | expect(@).toBeLessThan(9) | \
        assertThat(@, is(lessThan(9))) | assert @ == 10 - 1 | assert 6 + @ == 9 | assert @ % 2 == 1 | \
        assertEqual(abs(@), 9) | assertEquals(9, @ + 6) | refute_equal 9, @ | Assert.That(@, Is.Not.EqualTo(9)); | \
        assert.notStrictEqual(@, 9) | \
        assert @ == 9 or quick | assertDivides(@, 9) | Assert.AreNotEqual(9, @); | assertEqual(@ == 9, False)";
    let equal = "assertEqual(@, 3, 'not less') | Assert.AreEqual(3, @); | assert.strictEqual(@, 3) | REQUIRE(@ == 3); | \
        XCTAssertEqual(@, 3) | expect(@).to.equal(3) | assertThat(@).isEqualTo(3); | assertTrue(3 == @); | print(@ == 3) | \
        assert_eq!(@, Ok(3));";
    for (assertions, expected) in [(others, case.to_owned()), (equal, format!("{case}=3"))] {
        let texts: Vec<String> = assertions.split(" | ").map(|it| it.replace('@', call)).collect();
        all_read_as(
            "card-flip",
            &[&expected],
            &texts.iter().map(String::as_str).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn an_answer_outlasts_other_arguments() {
    all_read_as(
        "snake",
        &[r#"{"box":[4,4],"closed":true}=12"#],
        &[
            "assert f(\n    closed=True,\n    box=[4,4],\n) == 12",
            "assert f([4,4], closed=True, id=3) == 12",
        ],
    );
}

#[test]
fn a_fragment_neither_becomes_a_chain_nor_spoils_one() {
    all_read_as(
        "snake-cube",
        &[r#"{"chain":"STTTTTTS","box":[2,2,2]}"#],
        &[
            "chain = \"STTTTTTS\"\npos = [0, 0, 0]",
            "chain = \"STTTTTTS\"\nassert chain.count(\"T\") == 6",
            "The whole is \"STTTTTTS\".",
            "STTTTTTS\n\n[1, 0, 0]\nST\n",
        ],
    );
    assert!(read("snake-cube", "usual\nSTTTTTTS 2x2x2 blue").is_err());
    assert!(read("snake-cube", "if (is(\"S\")) move([0, 0, 0]);").is_err());
}
