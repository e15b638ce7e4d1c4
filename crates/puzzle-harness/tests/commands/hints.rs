//! Attempts as people write them.

use puzzle_harness::Format;
use puzzle_harness::task::{Hint, Task};
use puzzle_harness::{Source, Status};
use serde_json::{Value, json};

use crate::common::{check, done, run, solve};

fn hint(puzzle: &str, input: &str, attempt: &str) -> Result<Value, String> {
    let (input, attempt) = (Source::new("input", input), Source::new("attempt", attempt));
    let task = Hint { input, attempt, format: Format::Json };
    run(puzzle, Task::Hint(task)).map(|(_, out)| serde_json::from_str(&out).unwrap())
}

/// The figures are from plain backtracking, by a separate program.
#[test]
fn known_attempts_get_their_figures() {
    for line in include_str!("snake-hints.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let found = hint("snake", &row["input"].to_string(), &row["attempt"].to_string()).unwrap();
        assert!(
            ["best", "reach", "keep"].iter().all(|key| found[key] == row[key]),
            "{row} {found}"
        );
        assert_eq!(found["next"], found["witness"][row["keep"].as_u64().unwrap() as usize]);
    }
}

#[test]
fn an_attempt_is_the_same_in_every_form() {
    let expected = hint("snake", "2x2x3", "[[0,0,1],[0,1,1],[1,1,1]]").unwrap();
    for attempt in [
        "(0,0,1) (0,1,1) (1,1,1)",
        "x,y,z\n0,0,1\n0,1,1\n1,1,1\n",
        "1 4 10",
        "start 0 0 1\nYX\n",
        "layer 0    layer 1\n. 1 .      . . .\n. 2 .      . 3 .\n",
        "Layer 1:\r\n_ 1 _\r\n_ 2 _\r\n\r\nLayer 2:\r\n_ _ _\r\n_ 3 _\r\n",
        ",1,\n,2,\n\n,,\n,3,\n",
        "0 1 0\n0 2 0\n\n0 0 0\n0 3 0\n",
    ] {
        assert_eq!(hint("snake", "2x2x3", attempt).as_ref(), Ok(&expected), "{attempt}");
    }
    assert_eq!(hint("snake", "2x2x3", " \n").unwrap()["keep"], 0);
}

#[test]
fn layers_that_are_amiss_are_refused_with_the_cause() {
    for (attempt, cause) in [
        ("layer 0\n1 2\n. 2\nlayer 1\n. .\n. .", "2 is in the layers twice"),
        ("layer 0\n1 2\n. 4\nlayer 1\n. .\n. .", "4, but no 3"),
        ("layer 0\n1 2\n. 3", "expected every layer"),
        ("1 2\n. 3", "expected every layer"),
        ("layer 1\n1 2\n. 3\nlayer 0\n. .\n. .", "rising order"),
    ] {
        let error = hint("snake", "2", attempt).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn bare_layers_with_one_wrong_number_are_still_layers() {
    for (puzzle, input, size) in
        [("snake", "4x4", 16), ("snake", "2x3x4", 24), ("snake-cube", "usual", 27)]
    {
        let text = solve(puzzle, input, "text");
        let is_row =
            |line: &&str| line.split_whitespace().all(|it| it == "." || it.parse::<u8>().is_ok());
        let rows: Vec<&str> = text.lines().filter(is_row).filter(|line| !line.is_empty()).collect();
        let grid = rows.join("\n").replace('.', "0");
        let labels: Vec<&str> = grid.split_whitespace().collect();
        assert_eq!(labels.len(), size, "{text}");
        for wrong in 0..size {
            let mut labels = labels.clone();
            labels[wrong] = if labels[wrong] == "3" { "4" } else { "3" };
            let typed: Vec<String> =
                labels.chunks(size / rows.len()).map(|row| row.join(" ")).collect();
            let error = hint(puzzle, input, &typed.join("\n")).unwrap_err();
            assert!(error.contains("the layers"), "{typed:?} {error}");
        }
    }
}

#[test]
fn bare_layers_with_two_numbers_swapped_are_explained_as_titled_ones_are() {
    for grid in ["2 4 5 8\n1 3 6 7\n", "1 4 5 8\n6 3 2 7\n", "7 4 5 8\n2 3 6 1\n"] {
        let titled = format!("layer 0\n{grid}");
        assert_eq!(check("snake", "2x4", grid), check("snake", "2x4", &titled), "{grid}");
    }
}

#[test]
fn moves_with_no_first_cell_may_lie_anywhere() {
    // The usual toy starts in a corner, so these moves fit from one cell that folds and others that do not.
    let anywhere = hint("snake-cube", "usual", "left 2").unwrap();
    assert_eq!((&anywhere["reach"], &anywhere["keep"]), (&json!(true), &json!(3)));
    assert_eq!(hint("snake-cube", "usual", "(1, 1, 2) left 2").unwrap()["reach"], false);
    assert_eq!(hint("snake-cube", "usual", "left, up").unwrap()["valid"], false);

    let text = solve("snake-cube", "usual", "text");
    let moves: Vec<&str> = text.lines().filter(|line| line.contains("to number")).collect();
    assert_eq!(
        check("snake-cube", "usual", &moves.join("\n")),
        Ok((Status::Done, "true\n".into()))
    );
}

#[test]
fn a_text_that_is_shortened_is_refused() {
    let text = solve("snake", "20", "text");
    assert!(check("snake", "20", &text).unwrap_err().contains("shortened"));
}

#[test]
fn a_text_that_has_lost_its_witness_is_refused() {
    for (puzzle, input) in [
        ("snake", "3"),
        ("snake-cube", "usual"),
        ("instant-insanity", "1967"),
        ("cube-stack", "{1,1} {2,1} {1,2} {2,2}"),
        ("card-flip", "[1] [2]"),
    ] {
        let text = solve(puzzle, input, "text");
        let summary = text.split_inclusive("\n\n").next().unwrap();
        assert!(check(puzzle, input, summary).is_err(), "{summary}");
    }
}

#[test]
fn names_stay_text_in_a_table() {
    let names = ["first", "=1+1", "007", "3-4", "Mar 1", "TRUE", "a\tb", "\"x"];
    let cases = names.map(|name| json!({"name": name, "box": [2, 2]}));
    let table = solve("snake", &json!(cases).to_string(), "table");
    let shown = ["case", "first", "'=1+1", "'007", "'3-4", "'Mar 1", "'TRUE", "a\\tb", "'\"x"];
    assert_eq!(table.lines().map(|row| row.split('\t').next().unwrap()).collect::<Vec<_>>(), shown);
}

#[test]
fn a_case_is_called_what_its_file_calls_it() {
    for (puzzle, input, names) in [
        ("snake", "small:\n  box: [2, 2]\nlarge:\n  input: 3x3\n", ["small", "large"]),
        ("snake", "case,box\nsmall,2x2\nlarge,3x3\n", ["small", "large"]),
        ("snake", r#"[{"id": "small", "box": [2, 2]}, {"box": [3, 3]}]"#, ["small", "3×3"]),
        (
            "snake",
            r#"{"name": "all", "cases": [{"box": [2, 2]}, {"box": [3, 3]}]}"#,
            ["2×2", "3×3"],
        ),
        ("card-flip", "case,front,back\nsmall,1,2\nlarge,3,4\nsmall,5,6\n", ["small", "large"]),
    ] {
        let table = solve(puzzle, input, "table");
        let rows = table.lines().skip(1).map(|row| row.split('\t').next().unwrap());
        assert_eq!(rows.collect::<Vec<_>>(), names, "{input}");
    }
}

#[test]
fn a_worksheet_is_read_without_its_sides_of_one() {
    let next_to_block = r#"{"box": [2, 2, 1], "blocked": [[1, 0, 0]]}"#;
    for layers in ["1 2\n# 3\n", "1 2\r# 3\r", "layer 0  layer 1\n1  #\n2  3\n"] {
        assert_eq!(check("snake", next_to_block, layers), Ok((Status::Done, "3\n".into())));
    }
}

#[test]
fn a_typo_is_found_in_a_chain_that_is_written_as_corners() {
    // The usual toy with its ends written as turns, and then its 4th cube changed.
    let solved = solve("snake-cube", "101110101111010111011011101", "json");
    let solved: Value = serde_json::from_str(&solved).unwrap();
    let usual = json!({
        "change": "make cube 4 a straight", "chain": "SSTSTSTSTTTTSTSTTTSTTSTTTSS", "reading": "corners",
    });
    assert!(solved["suggestions"].as_array().unwrap().contains(&usual), "{solved}");
}

#[test]
fn one_row_is_a_first_cell_or_a_whole_snake() {
    for cell in ["(0, 1)", "[0,1]", "{0,1}", "0 1"] {
        assert_eq!(hint("snake", "3x3", cell), hint("snake", "3x3", "[[0,1]]"), "{cell}");
    }
    assert_eq!(check("snake", "1x5", "0 1"), Ok((Status::Done, "2\n".into())));
    assert_eq!(hint("snake", "1x4", "1 2 . .").unwrap()["keep"], 2);
}

#[test]
fn the_next_cell_is_counted_as_the_attempt_is() {
    let task = Hint {
        input: Source::new("input", "2x2"),
        attempt: Source::new("attempt", "(2,2) (2,1)"),
        format: Format::Text,
    };
    assert!(done("snake", Task::Hint(task)).ends_with("go to (1, 1).\n"));
}

#[test]
fn a_word_that_is_no_chain_is_not_taken_for_one_cube() {
    for chain in ["corners 001010101111010111011011101", "moves SSTSTSTSTTTTSTSXTTSTTSTTTS"] {
        let solved = run("snake-cube", crate::common::solving(chain, Format::Text));
        assert!(solved.unwrap_err().contains("expected a symbol"));
    }
}
