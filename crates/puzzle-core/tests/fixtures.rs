//! The runner, on a puzzle small enough to see through: halve a number.

use std::fmt::Error;

use puzzle_core::fixture::Set;
use puzzle_core::{Budget, Count, CountError, Counting, Outcome, Puzzle};

struct Half;

const WRONGLY_BOUNDED: u8 = 11;
const PARTLY_COUNTED: u8 = 12;
const UNCOUNTABLE: u8 = 14;

impl Puzzle for Half {
    const NAME: &'static str = "half";
    type Instance = u8;
    type Witness = u8;
    type Answer = u8;
    type Reason = &'static str;
    type Violation = Error;

    fn solve(&whole: &u8, _: &Budget) -> Outcome<Self> {
        match whole % 2 {
            _ if whole == WRONGLY_BOUNDED => Outcome::bounded(whole / 2, whole / 2, 1),
            0 => Outcome::optimal(whole / 2, whole / 2, "it is even"),
            _ => Outcome::bounded(whole / 2, whole / 2, whole),
        }
    }

    fn check(&whole: &u8, &part: &u8) -> Result<u8, Error> {
        if part <= whole / 2 { Ok(part) } else { Err(Error) }
    }

    fn is_better(answer: u8, other: u8) -> bool {
        answer > other
    }

    const COUNTING: Option<Counting<Self>> = Some(Counting {
        rule: "",
        count: |&whole, _| match whole {
            PARTLY_COUNTED => Err(CountError::Stopped(Count::new(1, 2))),
            UNCOUNTABLE => Err(CountError::Overflow),
            _ => Ok(Count::new(1, 2)),
        },
    });
}

fn verdict(keys: &str) -> String {
    match Set::<Half>::parse("set", &format!("# a comment\r\n{{\"name\":\"a\",{keys}}}\r\n")) {
        Ok(set) => set.verify(&Budget::unlimited()).to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn every_check_can_fail() {
    for (keys, expected) in [
        (r#""input":8,"answer":4,"witness":3,"distinct":1,"raw":2"#, "1 passed, 0 failed"),
        (r#""input":8,"witness":5,"reject":"error""#, "1 passed, 0 failed"),
        (r#""input":300,"refuse":"300""#, "1 passed, 0 failed"),
        (r#""input":7,"answer":3"#, "0 passed, 0 failed, 1 not proved"),
        (r#""input":8,"answer":5"#, "FAILED set:2: a: expected 5, got 4"),
        (r#""input":8,"answer":3,"witness":4"#, "expected 3, but the witness reaches 4"),
        (r#""input":8,"answer":4,"witness":5"#, "expected the witness to be accepted"),
        (r#""input":8,"witness":4,"reject":"error""#, "but it was accepted"),
        (r#""input":8,"witness":5,"reject":"other words""#, "to fail with \"other words\", got"),
        (r#""input":8,"refuse":"odd""#, "expected the input to fail"),
        (r#""input":8,"answer":4,"distinct":2"#, "expected 2 distinct, got 1"),
        (r#""input":7,"answer":3,"raw":9"#, "expected 9 raw, got 2"),
        (r#""input":11,"answer":5"#, "a witness reaches 5, but the bound is 1"),
        (r#""input":12,"raw":2"#, "0 passed, 0 failed, 1 not proved"),
        (r#""input":12,"raw":1"#, "expected 1 raw, got at least 2"),
        (r#""input":14,"raw":1"#, "too many to count"),
        (r#""input":8,"answer":4,"reject":"error""#, "set:2: this case has `reject`, but no"),
        (r#""input":300,"answer":4,"refuse":"300""#, "could never run"),
        (r#""input":8"#, "no expected answer"),
        (r#""input":8,"answer":4,"witnes":5"#, "unknown field `witnes`"),
    ] {
        assert!(verdict(keys).contains(expected), "{keys}: {}", verdict(keys));
    }
}
