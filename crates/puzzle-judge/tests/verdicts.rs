//! Small shell programs, each with the verdict that it must get.
#![cfg(unix)]

use std::time::Duration;

use card_flip::{CardFlip, Cards};
use puzzle_core::Budget;
use puzzle_core::field::Field;
use puzzle_judge::{
    Contestant, Failure, Judgement, Rules, Verdict, judge, lists, smallest_failure,
};

const FIELDS: &[Field] =
    &[Field::column("fronts", 1..=9, 1..=9), Field::column("backs", 1..=9, 1..=9)];

fn shell(script: &str, seconds: f64) -> Contestant<CardFlip> {
    let rules = Rules {
        time_limit: Duration::from_secs_f64(seconds),
        megabytes: 512,
        write_input: |cards: &Cards| lists::contest_form(FIELDS, cards),
        read_output: |_, output| {
            String::from_utf8_lossy(output).trim().parse().map_err(|_| "no number".into())
        },
        wants_witness: false,
        method: None,
        read_returned: |_| None,
        shrink: |cards: &Cards| Box::new(lists::simpler(FIELDS, cards)),
    };
    Contestant::command(["sh", "-c", script].map(Into::into).into(), rules)
}

fn first_failure(
    contestant: &mut Contestant<CardFlip>,
    cases: &[Cards],
) -> Option<(usize, Failure<CardFlip>)> {
    match judge(contestant, cases, &Budget::unlimited()).unwrap() {
        Judgement::Failed(index, failure) => Some((index, failure)),
        Judgement::Passed(times) if times.len() == cases.len() => None,
        _ => panic!("not every case was run"),
    }
}

fn cards(fronts: &[u32], backs: &[u32]) -> Cards {
    Cards::new(fronts.to_vec(), backs.to_vec()).unwrap()
}

#[test]
fn each_ending_has_its_verdict() {
    let cases = [cards(&[2], &[3])];
    for (script, seconds, verdict) in [
        ("echo 2", 30.0, None),
        ("echo 3", 30.0, Some(Verdict::WA)),
        ("echo 2; exit 1", 30.0, Some(Verdict::RE)),
        ("yes", 30.0, Some(Verdict::OLE)),
        ("sleep 60", 0.2, Some(Verdict::TLE)),
    ] {
        let found = first_failure(&mut shell(script, seconds), &cases);
        assert_eq!(found.map(|(_, failure)| failure.verdict), verdict, "{script}");
    }
}

#[test]
fn the_first_failure_is_found_and_shrunk() {
    let (mut contestant, budget) = (shell("echo 0", 30.0), Budget::unlimited());
    let cases = [cards(&[5], &[5]), cards(&[7, 8, 9], &[7, 4, 9]), cards(&[3], &[4])];
    let (index, failure) = first_failure(&mut contestant, &cases).unwrap();
    assert_eq!(index, 1);
    let smallest = smallest_failure(&contestant, failure, &[], &budget).unwrap().instance;
    assert!([cards(&[1], &[2]), cards(&[2], &[1])].contains(&smallest));
}
