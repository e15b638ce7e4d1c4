//! The engine as the page's scripts use it.

use puzzle_core::Rng;
use puzzle_web::Engine;
use serde_json::{Value, json};

fn call(puzzle: &str, input: &Value, command: Value) -> Result<Value, String> {
    let request = json!({"puzzle": puzzle, "command": command});
    let reply = Engine::new(|_| {}).call(&request.to_string(), input.as_str())?;
    let mut reply: Value = serde_json::from_slice(&reply).unwrap();
    reply.as_object_mut().map(|it| it.entry("input").or_insert(input.clone()));
    Ok(reply)
}

/// A puzzle as it was last shown.
struct Page {
    puzzle: &'static str,
    shown: Value,
}

impl Page {
    fn open(puzzle: &'static str, input: Option<&str>) -> Self {
        Self { puzzle, shown: call(puzzle, &json!(input), json!({"type": "play"})).unwrap() }
    }

    fn ask(&self, mut command: Value) -> Result<Value, String> {
        command["position"] = self.shown["position"].clone();
        call(self.puzzle, &self.shown["input"], command)
    }

    fn act(&mut self, action: Value) -> Result<(), String> {
        self.shown = self.ask(json!({"type": "play", "action": action}))?;
        Ok(())
    }

    fn input(&self) -> Value {
        serde_json::from_str(self.shown["input"].as_str().unwrap()).unwrap()
    }

    fn is_won(&self) -> bool {
        self.shown["status"]["isWon"] == true
    }

    fn squares(&self) -> &[Value] {
        let board = &self.shown["board"];
        board.get("layers").unwrap_or(board)["squares"].as_array().unwrap()
    }
}

#[test]
fn every_puzzle_opens_unsolved_and_so_does_a_new_one() {
    for puzzle in ["cube-stack", "card-flip", "snake", "snake-cube", "instant-insanity"] {
        let page = Page::open(puzzle, None);
        assert!(page.shown["board"].is_object() && !page.is_won(), "{puzzle}");
        for seed in 0..5 {
            let new = page.ask(json!({"type": "new", "seed": seed})).unwrap();
            assert_ne!(new["board"], page.shown["board"]);
            assert_eq!(new["status"]["isWon"], false);
            let answer = call(puzzle, &new["input"], json!({"type": "solve"})).unwrap();
            assert_eq!(answer["isProved"], true);
        }
    }
}

#[test]
fn even_the_smallest_puzzle_has_a_new_one() {
    for (puzzle, inputs) in [
        ("snake", &["1", "1x2", "2x2 loop", "2"][..]),
        ("snake-cube", &[r#"{"chain":"S"}"#, r#"{"chain":"STTTTTTS"}"#]),
        ("instant-insanity", &["RR RR RR", "RR RR RR / RR RR RG"]),
        ("cube-stack", &["{1} {2} {3} {4}", "{1,1} {2,2} {3,3} {4,4}"]),
        ("card-flip", &["[1] [1]", "[1,2] [1,3]"]),
    ] {
        for input in inputs {
            for seed in 0..10 {
                let new = call(puzzle, &json!(input), json!({"type": "new", "seed": seed}));
                assert!(new.unwrap()["board"].is_object(), "{puzzle} {input}");
            }
        }
    }
}

#[test]
fn following_the_hints_wins() {
    for (puzzle, input) in [
        ("snake", "2x3x3 loop"),
        ("snake", r#"{"box":[2,3,3],"blocked":[[1,1,1]],"start":[0,0,0],"end":[1,2,2]}"#),
        ("snake-cube", "usual"),
    ] {
        let mut page = Page::open(puzzle, Some(input));
        while !page.is_won() {
            let hint = page.ask(json!({"type": "hint"})).unwrap();
            let square =
                page.squares().iter().find(|it| it["name"] == hint["next"]).unwrap().clone();
            assert!(page.shown["position"].is_null() || square["isOpen"] == true);
            page.act(json!({"type": "tap", "cell": square["cell"]})).unwrap();
        }
        assert!(page.ask(json!({"type": "hint"})).unwrap()["text"].to_string().contains("Done"));
    }
}

#[test]
fn following_the_hints_wins_a_stack() {
    for (puzzle, seed) in (0..6).flat_map(|seed| [("cube-stack", seed), ("instant-insanity", seed)])
    {
        let mut page = Page::open(puzzle, None);
        page.shown = page.ask(json!({"type": "new", "seed": seed})).unwrap();
        for _ in 0..30 {
            let hint = page.ask(json!({"type": "hint"})).unwrap();
            let Some((kind, cube)) = hint["next"].as_str().and_then(|it| it.split_once(' ')) else {
                break;
            };
            let cube: usize = cube.parse().unwrap();
            page.act(json!({"type": kind.to_lowercase(), "cube": cube})).unwrap();
        }
        assert!(page.is_won(), "{puzzle} {seed}");
    }
}

#[test]
fn a_loop_has_its_last_link_and_a_snake_stops_at_its_end() {
    let answer = call("snake", &json!("4x4 loop"), json!({"type": "solve"})).unwrap();
    let squares = answer["board"]["squares"].as_array().unwrap().iter();
    assert_eq!(squares.map(|it| it["links"].as_array().unwrap().len()).sum::<usize>(), 2 * 12);

    let mut page = Page::open("snake", Some(r#"{"box":[3,3],"end":[0,1]}"#));
    for cell in [[0, 0], [0, 1]] {
        page.act(json!({"type": "tap", "cell": cell})).unwrap();
    }
    assert!(page.act(json!({"type": "tap", "cell": [1, 1]})).is_err());
    assert!(page.squares().iter().all(|it| it["isOpen"] == false));
}

#[test]
fn blank_faces_are_not_solved_and_a_no_names_faces_to_check() {
    let mut page = Page::open("instant-insanity", None);
    page.act(json!({"type": "clear"})).unwrap();
    page.act(json!({"type": "paint", "cube": 0, "face": 0, "colour": 0})).unwrap();
    assert_eq!(page.ask(json!({"type": "solve"})).unwrap_err(), "23 faces still to paint.");

    let page = Page::open("instant-insanity", Some("RR RR RG / RR RR RG"));
    let advice = page.ask(json!({"type": "advise", "isPatient": false})).unwrap();
    assert_eq!(advice["fixes"], json!([]));
    let page = Page::open("instant-insanity", Some("RR RR RG / GG RR RR"));
    let advice = page.ask(json!({"type": "advise", "isPatient": false})).unwrap();
    assert!(advice["fixes"][0].is_object());
    for fix in advice["fixes"].as_array().unwrap() {
        let answer = call("instant-insanity", &fix["input"], json!({"type": "solve"})).unwrap();
        assert_eq!(answer["headline"], "Stacks 2 cubes: yes");
    }
}

/// Each position is sent back with the next action, so all must be ones that a link may hold.
#[test]
fn any_taps_give_a_position_or_a_reason() {
    let rng = &mut Rng::new(1);
    for (puzzle, kinds) in [
        ("snake", &["tap", "tap", "tap", "tap", "mark"][..]),
        ("snake-cube", &["tap"]),
        ("instant-insanity", &["turn", "tip", "tip", "paint"]),
        ("cube-stack", &["turn", "flip"]),
        ("card-flip", &["flip"]),
    ] {
        let mut page = Page::open(puzzle, None);
        for _ in 0..200 {
            let (kind, mark) =
                (kinds[rng.below(kinds.len())], ["blocked", "start", "end"][rng.below(3)]);
            let [item, face] = [4, 6].map(|limit| rng.below(limit));
            let cell = [(); 3].map(|()| rng.below(3));
            let action = json!({
                "type": kind, "cell": cell, "mark": mark, "cube": item, "card": item, "face": face, "colour": item,
            });
            if let Err(reason) = page.act(action) {
                assert!(kind == "tap" && !reason.contains('('), "{puzzle}: {reason}");
            }
        }
    }
}

/// A tap may have been made on a board that an earlier one has since changed.
#[test]
fn a_tap_on_what_is_gone_is_refused() {
    for (puzzle, input, action) in [
        ("snake", "2", json!({"type": "mark", "cell": [0, 0, 2], "mark": "blocked"})),
        ("snake", "2", json!({"type": "tap", "cell": [0, 0, 2]})),
        ("snake-cube", "usual", json!({"type": "tap", "cell": [0, 0, 3]})),
        ("snake-cube", r#"{"chain":"S"}"#, json!({"type": "shorten"})),
        ("snake-cube", r#"{"chain":"SS"}"#, json!({"type": "toggle", "cube": 2})),
        ("cube-stack", "{1} {2} {3} {4}", json!({"type": "remove", "cube": 1})),
        ("instant-insanity", "RR RR RR", json!({"type": "shorten"})),
        ("instant-insanity", "RR RR RR", json!({"type": "tip", "cube": 1})),
    ] {
        assert!(Page::open(puzzle, Some(input)).act(action).is_err(), "{puzzle}");
    }
}

#[test]
fn a_flat_board_keeps_its_marks_when_it_gains_a_layer() {
    let mut page = Page::open("snake", Some(r#"{"box":[3,3],"blocked":[[1,2]]}"#));
    page.act(json!({"type": "resize", "sides": ["2", "3", "3"]})).unwrap();
    assert_eq!(page.input(), json!({"box": [2, 3, 3], "blocked": [[0, 1, 2]]}));
    page.act(json!({"type": "resize", "sides": ["1", "3", "3"]})).unwrap();
    assert_eq!(page.input(), json!({"box": [3, 3], "blocked": [[1, 2]]}));
}

#[test]
fn a_chain_is_entered_cube_by_cube() {
    let mut page = Page::open("snake-cube", Some("king"));
    page.act(json!({"type": "clear"})).unwrap();
    for _ in 0..7 {
        page.act(json!({"type": "extend", "turns": true})).unwrap();
    }
    page.act(json!({"type": "shorten"})).unwrap();
    assert_eq!(page.input(), json!({"chain": "STTTTTTS", "box": [2, 2, 2]}));
    for _ in 8..64 {
        page.act(json!({"type": "extend", "turns": false})).unwrap();
    }
    assert_eq!(page.input()["box"], json!([4, 4, 4]));
}

#[test]
fn a_pasted_chain_keeps_its_other_readings() {
    let text = "101010101111010111011011101";
    let opened = call("snake-cube", &json!(text), json!({"type": "open", "manner": {"name": "a"}}));
    let page = Page::open("snake-cube", opened.unwrap()["input"].as_str());
    let advice = page.ask(json!({"type": "advise", "isPatient": false})).unwrap();
    let meant = Page::open("snake-cube", advice["fixes"][0]["input"].as_str());
    let usual = Page::open("snake-cube", Some("usual"));
    assert_eq!(meant.shown["board"], usual.shown["board"]);
    assert_eq!(meant.shown["summary"], usual.shown["summary"]);
    let answer = meant.ask(json!({"type": "solve"})).unwrap();
    assert_eq!(answer["headline"], "Folds into 3×3×3: yes");
}

#[test]
fn a_stopped_solve_is_found_again_and_speaks_of_no_flag() {
    let cubes = cube_stack::generate(cube_stack::Family::Balanced, 1000, 1).unwrap();
    let input = json!(json!(cubes).to_string());
    let answer =
        call("cube-stack", &input, json!({"type": "solve", "until": {"best": 700}})).unwrap();
    let height: usize =
        answer["headline"].as_str().unwrap().split(' ').nth(2).unwrap().parse().unwrap();
    assert!(height >= 700 && answer["isProved"] == false);
    assert!(!answer.to_string().contains("--format"), "{answer}");
}

#[test]
fn a_tap_on_the_first_cell_closes_a_loop() {
    let mut page = Page::open("snake", Some("2x2 loop"));
    for cell in [[0, 0], [0, 1], [1, 1], [1, 0], [0, 0]] {
        page.act(json!({"type": "tap", "cell": cell})).unwrap();
    }
    assert!(page.is_won());
}

#[test]
fn the_palette_is_spelt_as_the_set_is() {
    for (input, start) in [
        ("r-g b-b r-r", ["r", "g", "b", "w"]),
        ("Red-Green Blue-Blue Red-Red", ["Red", "Green", "Blue", "White"]),
        ("RED-g RED-RED RED-RED", ["RED", "g", "BLUE", "WHITE"]),
    ] {
        let page = Page::open("instant-insanity", Some(input));
        let palette = page.shown["board"]["palette"].as_array().unwrap();
        let names: Vec<_> = palette.iter().map(|face| face["colour"].as_str().unwrap()).collect();
        assert_eq!((&names[..4], names.len()), (&start[..], 7));
        assert!(page.shown["warning"].is_string());
    }
}
