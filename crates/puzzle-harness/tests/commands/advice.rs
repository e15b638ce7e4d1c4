//! Advice takes a search of its own, for which the answer does not wait.

use std::io::{self, Write};
use std::time::Duration;

use puzzle_core::Budget;
use puzzle_harness::{Console, Entry};

/// Keeps what had been flushed when each piece of work began.
#[derive(Default)]
struct Watcher {
    budget: Budget,
    written: Vec<u8>,
    flushed: usize,
    seen: Vec<String>,
}

impl Write for Watcher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.written.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flushed = self.written.len();
        Ok(())
    }
}

impl Console for Watcher {
    fn out(&mut self) -> &mut dyn Write {
        self
    }

    fn note(&mut self, _: &str) {}

    fn begin(&mut self, _: Option<&'static str>) -> Budget {
        self.seen.push(String::from_utf8(self.written[..self.flushed].to_vec()).unwrap());
        self.budget.clone()
    }
}

/// What was out before the last piece of work, and what came after it.
fn before_and_after(puzzle: &str, input: &str, budget: Budget) -> (String, String) {
    let mut watcher = Watcher { budget, ..Watcher::default() };
    let task = crate::common::solving(input, puzzle_harness::Format::Text);
    (Entry::find(puzzle).unwrap().perform)(task, &mut watcher).unwrap();
    let before = watcher.seen.pop().unwrap();
    let after = String::from_utf8(watcher.written.split_off(before.len())).unwrap();
    (before, after)
}

#[test]
fn the_answer_is_out_before_the_search_for_an_obstacle() {
    for (puzzle, input, answer) in [
        ("cube-stack", "{1,1} {2,1} {1,2} {2,2}", "Tallest stack: 1 of 2"),
        ("instant-insanity", "RR RR RR\nRR RR RR", "Stacks 2 cubes: no"),
    ] {
        let (before, after) = before_and_after(puzzle, input, Budget::unlimited());
        assert!(before.starts_with(answer), "{before}");
        assert!(after.starts_with("\nAn obstacle"), "{after}");
    }
}

#[test]
fn a_long_search_for_an_obstacle_takes_a_time_limit() {
    let cubes = cube_stack::generate(cube_stack::Family::Balanced, 140, 1).unwrap();
    let input = serde_json::to_string(&cubes).unwrap();
    let (_, after) = before_and_after("cube-stack", &input, Budget::unlimited());
    assert!(after.contains("gave up") && after.contains("--time-limit"), "{after}");
    let patient = Budget::unlimited().with_time_limit(Duration::from_secs(3600));
    assert!(before_and_after("cube-stack", &input, patient).1.starts_with("\nAn obstacle"));
}
