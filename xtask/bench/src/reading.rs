//! Reading, in each format at two sizes, which shows whether the time is linear.

use anyhow::{Result, ensure};
use card_flip::Cards;
use puzzle_core::prose::joined;

use super::cards::cards;
use super::programs::Programs;
use super::{figure, ratio, row, table, timed};

/// A name, the smaller size, and the text of a size.
type Form = (&'static str, usize, fn(usize) -> Result<String>);

const FORMS: [Form; 10] = [
    ("Cards as JSON", 1_000_000, |count| Ok(serde_json::to_string(&cards("tenth", count, 1)?)?)),
    ("Cards as contest input", 1_000_000, |count| {
        let cards = cards("tenth", count, 1)?;
        Ok(format!("{count}\n{}\n{}\n", joined(cards.fronts(), " "), joined(cards.backs(), " ")))
    }),
    ("Cards as CSV", 300_000, |count| Ok("front,back\n".to_owned() + &lines(count, "#,7\n"))),
    ("Cases as CSV", 100_000, |count| Ok("fronts,backs\n".to_owned() + &lines(count, "[#],[7]\n"))),
    ("Cases as JSON Lines", 100_000, |count| Ok(lines(count, "{\"fronts\":[#],\"backs\":[7]}\n"))),
    ("Cases as YAML", 100_000, |count| Ok(lines(count, "- fronts: [#, 2]\n  backs: [7, 2]\n"))),
    ("Cases as statements", 100_000, |count| {
        Ok(lines(count, "Input: fronts = [#], backs = [7]\n"))
    }),
    ("Cases as assertions", 100_000, |count| Ok(lines(count, "assert f([#], [#]) == 0\n"))),
    ("Numbered keys", 20_000, |count| {
        Ok(format!("{{{}\"name\":\"\"}}", lines(count, r##""input#":"[#] [#]","output#":0,"##)))
    }),
    ("Blank lines in a bracket", 200_000, |count| Ok(format!("f([1],{}[2])", lines(count, "\n")))),
];

/// A line for each number from 1, which stands in place of `#`.
fn lines(count: usize, line: &str) -> String {
    (1..=count).map(|number| line.replace('#', &number.to_string())).collect()
}

pub(super) fn run(programs: &Programs) -> Result<()> {
    table("Reading", &["Form", "Size", "Time, s", "At ten times the size, s", "Ratio"]);
    for (form, size, write) in FORMS {
        let [small, large] = [size, 10 * size].map(|count| -> Result<f64> {
            let input = programs.save("cards.txt", &write(count)?)?;
            let (answers, seconds) =
                timed(|| programs.text(&["solve", "card-flip", &input, "--format", "answer"]));
            answers.map(|_| seconds)
        });
        let (small, large) = (small?, large?);
        row(&[&form, &size, &figure(small), &figure(large), &ratio(large / small)]);
    }

    table("Ten million cards as JSON", &["Ours, s", "serde_json alone, s", "Ratio"]);
    let input =
        programs.save("cards.json", &serde_json::to_string(&cards("tenth", 10_000_000, 1)?)?)?;
    let (answer, bare) = timed(|| -> Result<u32> {
        let cards: Cards = serde_json::from_slice(&std::fs::read(&input)?)?;
        Ok(card_flip::flipgame(cards.fronts(), cards.backs())?)
    });
    let ours = programs.ours("card-flip", &input, 1)?;
    ensure!(ours.answer == answer?, "the answers differ");
    row(&[&figure(ours.seconds), &figure(bare), &ratio(ours.seconds / bare)]);

    Ok(())
}
