//! Nothing in a file is skipped in silence, and nothing plain is remarked on.

use puzzle_core::Rng;
use puzzle_read::Source;
use serde_json::{Value, json};

use crate::common::{PUZZLES, all_read_as, read, reader};

fn note(puzzle: &str, text: &str) -> String {
    reader(puzzle).note(&Source::new("text", text)).unwrap_or_else(Some).unwrap_or_default()
}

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

/// A word that nobody has thought of, with a value of any shape.
fn stranger(puzzle: &str, rng: &mut Rng) -> (String, Value) {
    let key = (0..8).map(|_| char::from(b'a' + rng.below(26) as u8)).collect();
    let values = [
        json!(7),
        json!(true),
        json!("mirror"),
        json!(null),
        json!([]),
        json!({}),
        json!([[1, 1]]),
        json!(["a", "b"]),
        json!({"depth": 2}),
        json!([{"depth": 2}]),
        case(puzzle, rng),
        json!([case(puzzle, rng)]),
    ];
    (key, pick(&values, rng))
}

fn assert_noticed(puzzle: &str, before: &str, after: &str, key: &str) {
    assert_eq!(note(puzzle, before), "", "{before}");
    let is_changed = read(puzzle, after).is_ok_and(|cases| Ok(cases) != read(puzzle, before));
    assert!(
        is_changed || note(puzzle, after).contains(key),
        "{key}: {}\n{after}",
        note(puzzle, after)
    );
}

#[test]
fn a_key_or_a_case_added_to_any_mapping_is_noticed() {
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
        let (mut document, (key, value)) = (document(puzzle, rng), stranger(puzzle, rng));
        let (before, place) = (write(&document), pick(&mappings(&document, String::new()), rng));
        document.pointer_mut(&place).unwrap()[&key] = value;
        assert_noticed(puzzle, &before, &write(&document), &key);
    }
}

#[test]
fn a_column_added_to_any_table_is_noticed() {
    let tables = [
        ("snake", "box,closed\n4x4,true\n3x3x3,false"),
        ("card-flip", "id,front,back\n1,3,3\n2,5,6"),
        ("card-flip", "fronts,backs,expected\n[3],[4],3"),
        ("cube-stack", "case,c1,c2,c3,c4\n1,1,2,3,4\n2,1,1,1,1"),
        ("snake-cube", "name,chain\nmine,usual"),
        ("instant-insanity", "cube,up,down,front,back,left,right\n1,R,G,B,W,R,G"),
    ];
    for seed in 0..600 {
        let rng = &mut Rng::new(seed);
        let ((puzzle, table), delimiter) =
            (pick(&tables, rng), pick(&[",", ";", "\t", " | "], rng));
        let (key, cell) = (stranger(puzzle, rng).0, pick(&["7", "true", "mirror", "", "[1]"], rng));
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
fn a_word_or_a_key_added_to_any_line_of_data_is_noticed() {
    let pastes = [
        ("snake", "box = 4x4,·closed = true"),
        ("snake", "·n = 2..3·\n·box = [4,4],·start = [0,0]"),
        ("card-flip", "Input:·fronts = [3,5],·backs = [3,6]·\nOutput: 5·"),
        ("card-flip", "[3,5]·[3,6] -> 5·"),
    ];
    for (seed, (puzzle, paste)) in (0..400).zip(pastes.iter().cycle()) {
        let rng = &mut Rng::new(seed);
        let key = stranger(puzzle, rng).0;
        let added =
            format!(" {key}{}, ", pick(&["", " = 7", ": mirror", " = [1,2]", "=\"a b\""], rng));
        let (place, _) = pick(&paste.match_indices('·').collect::<Vec<_>>(), rng);
        let after = format!("{}{added}{}", &paste[..place], &paste[place..]);
        assert_noticed(puzzle, &paste.replace('·', " "), &after.replace('·', " "), &key);
    }
}

#[test]
fn what_describes_a_case_or_is_only_syntax_gets_no_note() {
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
    ] {
        assert_eq!(note("card-flip", text), "", "{text}");
    }
}

#[test]
fn what_is_not_used_is_named_once_with_its_line() {
    for (text, named) in [
        ("box,kind\n3x3,a\n4x4,b", "`kind` (line 1)"),
        (
            "- box: 3x3\n  seed: 1\n- box: 4x4\n  seed: 2\n  by: me",
            "`seed` (line 2), `by` (line 5)",
        ),
        (r#"{"log":{"start":"noon"},"cases":[{"box":3}]}"#, "`start` (line 1)"),
        (r#"{"box":2,"cases":[{"box":3}]}"#, "`box` (line 1)"),
        (r#"{"box":3,"output":[[0,0,0],[0,0,1]]}"#, "`output` (line 1)"),
        ("closed = true\n\nbox,answer\n3x3,7", "`closed = true` (line 1)"),
        ("box = 4x4\nsymmetry = mirror", "`symmetry` (line 2)"),
        ("assert f([4,4], TORUS) == 16", "`TORUS` (line 1)"),
    ] {
        assert_eq!(note("snake", text), format!("text: not used: {named}"));
    }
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
        assertThat(@, is(lessThan(9))) | assert @ == 10 - 1 | assert @ == 3**2 | assert 6 + @ == 9 | assert @ % 2 == 1 | \
        assertEqual(abs(@), 9) | assertEquals(9, @ + 6) | assert @ in (3, 9) | assertBetween(@, 1, 9) | refute_equal 9, @ | Assert.That(@, Is.Not.EqualTo(9)); | \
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
            "assert f([4,4], closed=True, seed=3) == 12",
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
    assert!(note("snake-cube", "usual\nSTTTTTTS 2x2x2 blue").contains("blue"));
    assert!(read("snake-cube", "if (is(\"S\")) move([0, 0, 0]);").is_err());
}
