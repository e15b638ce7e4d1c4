//! Cases written by real JSON, YAML and CSV writers, among awkward notes, must read back the same.

use crate::common::{PUZZLES, read, reader};
use puzzle_core::Rng;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

const AWKWARD: [&str; 24] = [
    "tests/*.txt",
    "old -- bent",
    "# ",
    " #x",
    "// ",
    "*/",
    "<!--",
    "<b>",
    "\"",
    "'",
    ", ",
    ";",
    "\n",
    "\\n",
    "answer ",
    "fronts = [9]",
    "Output: 7",
    "box: 9x9",
    "[",
    "}",
    ":(",
    "é，",
    "&amp;",
    "12",
];

/// A mapping with its keys in the given order.
struct Row(Vec<(String, Value)>);

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

fn note(rng: &mut Rng) -> Value {
    (0..rng.below(5)).map(|_| AWKWARD[rng.below(AWKWARD.len())]).collect::<String>().into()
}

/// The rows as each writer has them. All have the same keys, in an order of the seed's choosing.
fn written(cases: &[Value], rng: &mut Rng) -> Vec<String> {
    let mut keys: Vec<&str> = cases
        .iter()
        .flat_map(|case| case.as_object().unwrap().keys())
        .map(|key| &key[..])
        .collect();
    keys.extend(["note", "remarks"]);
    keys.sort_unstable();
    keys.dedup();
    rng.shuffle(&mut keys);
    let mut row = |case: &Value| {
        let value = |key: &str, rng: &mut Rng| {
            if ["note", "remarks"].contains(&key) { note(rng) } else { case[key].clone() }
        };
        Row(keys.iter().map(|&key| (key.to_owned(), value(key, rng))).collect())
    };
    let rows: Vec<Row> = cases.iter().map(&mut row).collect();

    let delimiter = [b',', b';', b'\t'][rng.below(3)];
    let mut table = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    table.write_record(&keys).unwrap();
    for Row(entries) in &rows {
        let cell = |(_, value): &(String, Value)| match value {
            Value::String(text) => text.clone(),
            Value::Null => String::new(),
            _ => value.to_string(),
        };
        table.write_record(entries.iter().map(cell)).unwrap();
    }
    vec![
        serde_json::to_string_pretty(&rows).unwrap(),
        rows.iter().map(|row| serde_json::to_string(row).unwrap() + "\n").collect(),
        serde_saphyr::to_string(&rows).unwrap(),
        serde_saphyr::to_string(&json!({"title": note(rng), "all": rows})).unwrap(),
        String::from_utf8(table.into_inner().unwrap()).unwrap(),
    ]
}

fn assert_all_read_as(puzzle: &str, texts: Vec<String>, expected: &[&str]) {
    for text in texts {
        let got = read(puzzle, &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(got, expected, "{text}");
    }
}

#[test]
fn a_row_for_each_case() {
    for seed in 0..60 {
        for puzzle in PUZZLES {
            let rng = &mut Rng::new(seed);
            let lines = [(); 3].map(|()| reader(puzzle).generated(3, rng));
            let cases = lines.each_ref().map(|line| serde_json::from_str(line).unwrap());
            assert_all_read_as(puzzle, written(&cases, rng), &lines.each_ref().map(String::as_str));
        }
    }
}

#[test]
fn a_row_for_each_card() {
    for seed in 0..300 {
        let line = reader("card-flip").generated(3, &mut Rng::new(seed));
        let case: Value = serde_json::from_str(&line).unwrap();
        let cards: Vec<Value> = (0..3)
            .map(|card| json!({"front": case["fronts"][card], "back": case["backs"][card]}))
            .collect();
        assert_all_read_as("card-flip", written(&cards, &mut Rng::new(seed)), &[line.trim()]);
    }
}
