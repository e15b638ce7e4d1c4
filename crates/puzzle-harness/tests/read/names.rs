//! A name that could matter is used or refused, and the user can say what it means.

use puzzle_core::Rng;
use puzzle_read::{COMMON_NAMES, Meaning, Source};
use serde_json::{Value, json};

use crate::common::{PUZZLES, all_read_as, read, reader};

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
    let mut ignoring = Source::new("text", after);
    ignoring.meanings = vec![Meaning { name: key.to_uppercase(), means: None }];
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
        if puzzle == "snake" {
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
        ("instant-insanity", "cube,up,down,front,back,left,right\n1,R,G,B,W,R,G"),
    ];
    for seed in 0..600 {
        let rng = &mut Rng::new(seed);
        let ((puzzle, table), delimiter) =
            (pick(&tables, rng), pick(&[",", ";", "\t", " | "], rng));
        let (key, cell) = (stranger(rng), pick(&["7", "2 of 3", "[1]"], rng));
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
        let added = format!(" {key}{}, ", pick(&[" = 7", ": yes", " = [1,2]", "=b"], rng));
        let (place, _) = pick(&paste.match_indices('·').collect::<Vec<_>>(), rng);
        let after = format!("{}{added}{}", &paste[..place], &paste[place..]);
        assert_noticed("snake", &paste.replace('·', " "), &after.replace('·', " "), &key);
    }
}

#[test]
fn any_table_or_document_is_read_once_its_names_are_explained() {
    for seed in 0..500 {
        let rng = &mut Rng::new(seed);
        let puzzle = pick(&PUZZLES, rng);
        let cases = [(); 2].map(|()| case(puzzle, rng));
        let mut fields: Vec<&String> =
            cases.iter().flat_map(|it| it.as_object().unwrap().keys()).collect();
        fields.sort_unstable();
        fields.dedup();
        let names: Vec<String> = fields.iter().map(|_| stranger(rng)).collect();
        let row = |case: &Value| {
            names.iter().cloned().zip(fields.iter().map(|&it| case[it].clone())).collect()
        };
        let rows: Vec<Value> = cases.iter().map(|case| Value::Object(row(case))).collect();
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(&names).unwrap();
        for row in &rows {
            let cell =
                |name: &String| row[name].as_str().map_or(row[name].to_string(), String::from);
            table.write_record(names.iter().map(cell)).unwrap();
        }
        let table = String::from_utf8(table.into_inner().unwrap()).unwrap();
        let texts =
            [json!({"alle": rows}).to_string(), serde_saphyr::to_string(&rows).unwrap(), table];
        for text in texts {
            let mut source = Source::new("text", &text);
            // A chain is found in any text.
            if let Err(error) = reader(puzzle).cases(&source) {
                assert!(
                    names.len() == 1 || names.iter().all(|name| error.contains(name)),
                    "{error}"
                );
            }
            let meaning = |(name, &field): (&String, &&String)| Meaning {
                name: name.clone(),
                means: Some(field.clone()),
            };
            source.meanings = names.iter().zip(&fields).map(meaning).collect();
            assert_eq!(
                reader(puzzle).cases(&source),
                read(puzzle, &json!(cases).to_string()),
                "{text}"
            );
        }
    }
}

#[test]
fn the_docs_have_every_list_of_names() {
    let docs = include_str!("../../../../docs/inputs.md");
    let listed = |names: &str| {
        names.split_whitespace().map(|it| format!("`{it}`")).collect::<Vec<_>>().join(" ")
    };
    let mut rows: Vec<String> =
        COMMON_NAMES.iter().map(|(_, names)| format!("| {} |", listed(names))).collect();
    for puzzle in PUZZLES {
        let schema = reader(puzzle).schema();
        let fields = schema.fields.iter().map(|it| listed(&format!("{} {}", it.name, it.aliases)));
        let others = [schema.nouns, schema.answers, schema.plurals].map(listed).join(" | ");
        rows.push(format!("| {puzzle} | {} | {others} |", fields.collect::<Vec<_>>().join("; ")));
        assert!(read(puzzle, schema.example).is_ok(), "{puzzle}");
    }
    rows.retain(|row| !docs.contains(row));
    assert!(rows.is_empty(), "docs/inputs.md lacks:\n{}", rows.join("\n"));
}

#[test]
fn what_describes_a_case_or_is_only_syntax_is_skipped() {
    for text in [
        r#"{"id":1,"test_name":"a","remarks":["b"],"source":{"url":"c"},"fronts":[1],"backs":[2]}"#,
        r#"{"verdict":"WA","input":{"fronts":[1],"backs":[2]},"expected":1,"got":"2","minimal":true,"witness":[0],"replay":"x"}"#,
        ",#,Card No,front,back,Comment\n0,1,1,3,4,worn",
        "assertEquals(1, new Solution().flipgame(new int[]{1}, new int[]{2}), \"case 7 of 9\");",
        "let fronts = vec![1]\nconst backs = np.array([2])\nassert f(fronts, backs) == 1",
        "Input: fronts = [1], backs = [2]\n\nConstraints:\n1 <= n <= 1000",
        "got = f([1], [2])",
        "Input: fronts = [1], backs = [2]\nOutput: 1\nExplanation:\nNow the fronts are [2] and the backs are [1].",
        "| Card | 1 | 2 |\n|---|---|---|\n| Front | 5 | 2 |\n| Back | 6 | 2 |",
    ] {
        assert_eq!(read("card-flip", text).map(|cases| cases.len()), Ok(1), "{text}");
    }
}

#[test]
fn any_listed_word_may_be_the_name_of_a_case() {
    for name in COMMON_NAMES.iter().flat_map(|(_, names)| names.split_whitespace()) {
        let text = json!({"a": {"box": [2, 2]}, name: {"box": [3, 3]}}).to_string();
        let count = read("snake", &text).map(|cases| cases.len());
        assert!(name == "defaults" || count.is_err() || count == Ok(2), "{text}");
    }
}

#[test]
fn a_title_may_repeat_what_a_case_says() {
    all_read_as(
        "snake",
        &[r#"{"box":[4,4],"closed":true}"#],
        &[
            "Homework 3, due 2026\n4x4 loop",
            "Loops to try\n\n4x4 loop",
            "Problem 2\nbox = 4x4\nclosed = yes\nauthor = me",
        ],
    );
    all_read_as(
        "snake-cube",
        &[r#"{"chain":"STTTTTTS","box":[2,2,2]}"#],
        &["My 2x2x2 toy\nSTTTTTTS", "STTTTTTS\nIt makes a 2 x 2 x 2 cube in 5 minutes."],
    );
}

#[test]
fn what_could_change_a_question_is_refused() {
    let texts = [
        ("snake", "Loops\n4x4"),
        ("snake", "3x3\n\n## Loops\n- 4x4"),
        ("snake", "The 5x5 board\n4x4"),
        ("snake", "Leave out 1,1\n4x4"),
        ("snake", "box,kind,seed\n3x3,a,1\n4x4,b,2"),
        ("snake", "box,longest loop\n4x4,12"),
        ("snake", "rows,cols,length\n4,4,14"),
        ("snake", "box = 4x4\nsymmetry = mirror"),
        ("snake", "n = 2\nbox = 3x3"),
        ("snake", "box = 3x3 lop\nbox = 4x4"),
        ("snake", "width = 3\nheight = 4\nstart = (0,1)"),
        ("snake", "S.\n..\n\n..\n.E"),
        ("snake", "3x3\n..\n.#"),
        ("snake", "closed = true\n\nbox,answer\n3x3,7"),
        ("snake", "3x3\n4x4\nclosed = true"),
        ("snake", "closed = true\n3x3\n4x4"),
        ("snake", "box = 3x3\n\nbox = 4x4\n\nclosed = true"),
        ("snake", "4x4\n(1,1)"),
        ("snake", "3x3x3\n25"),
        ("snake", "2\n3\n4"),
        ("snake", "wide high best\n3 3 7"),
        ("snake-cube", "STTTTTTS\nwidth = 4"),
        ("snake-cube", "STTTTTTS\nIt is 6x6x6 cm."),
        ("snake-cube", "STTS"),
        ("snake-cube", "I wrote it as rows 3 1 3 1 2 2 1 3 2 1 2 1 2 3"),
        ("card-flip", "fronts = [3]\nbacks = [4]\nfronts += [1]"),
        ("card-flip", "fronts = [3]\nbacks = [4]\nfor i in range(2):\n    backs.append(i)"),
        ("card-flip", "fronts = [3]\nbacks = [4]\na = [1,2]\nb = [3,4]"),
        ("card-flip", "fronts = [3]\nbacks = [4]\nplus a card with 3 on each side"),
        ("card-flip", "2\n{1,1}\n{2,1}\n{1,2}\n{2,2}\nReturns: 1"),
        ("card-flip", "deck = [[1,1],[2,3],[4,4],[4,1]]"),
        ("card-flip", "front: 1, back: 2\nfront: 3, back: 4"),
        ("card-flip", "Card 1: 1 2\nCard 3: 3 4"),
        ("card-flip", "Karte,a,b\n1,3,3\n2,5,6"),
        ("card-flip", "id,front,back\n1,3,3\n2,5,6\n1,4,4"),
        ("card-flip", "student,front,back\nAnn,3,3\nAnn,5,6\nBob,4,4"),
        ("card-flip", "name,front,back\nAnn,3,3\nBob,5,6\nTotal,8,9"),
        ("instant-insanity", "GW BR RR\n\nRG BB WG"),
        ("instant-insanity", "bB RG RR\nRG BB WG"),
        ("instant-insanity", "b-B R-G R-R\nR-G B-B W-G"),
    ];
    let errors = texts.map(|(puzzle, text)| format!("{}\n\n", read(puzzle, text).expect_err(text)));
    insta::assert_snapshot!(errors.concat());
}

#[test]
fn settings_under_every_box_need_no_blank_lines() {
    all_read_as(
        "snake",
        &[r#"{"box":[3,3],"blocked":[[1,1]]}"#, r#"{"box":[4,4],"closed":true}"#],
        &["3x3\nblocked (1,1)\n4x4\nclosed: yes", "3x3\n...\n.#.\n...\n\nCase 2: 4x4 loop"],
    );
}

#[test]
fn words_that_differ_in_case_are_one_colour_and_letters_are_two() {
    let words = r#"{"cubes":[[["Red","Red"],["Red","Red"],["Red","Red"]]]}"#;
    all_read_as("instant-insanity", &[words], &["Red-red RED-red red-red"]);
    let letters = r#"{"cubes":[[["B","b"],["B","B"],["b","b"]],[["B","B"],["B","B"],["b","b"]]]}"#;
    all_read_as("instant-insanity", &[letters], &["B-b B-B b-b\nB-B B-B b-b"]);
}

#[test]
fn a_document_past_a_limit_is_refused() {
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
            "defaults:\n  box: 4x4\ncases:\n- closed: true\n- box: 3x3\n",
            "base: &loop {closed: true}\nname: {<<: *loop, box: 4x4}\noutput: {box: 3x3}\n",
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
        expect(@).to.equal(3) | assertThat(@).isEqualTo(3); | print(@ == 3)";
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
