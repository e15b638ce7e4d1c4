//! Puzzles that only declare their fields, in the shapes that the cards and the cubes do not have.

use puzzle_core::{AnswerOnly, Rng};
use puzzle_harness::Present;
use puzzle_judge::lists;
use puzzle_read::{Notation, Schema};

use crate::common::{Reader, all_read_as, all_refused, read};

macro_rules! puzzles {
    ($($module:ident: $answer:ty { $($fields:tt)* })*) => {
        $(mod $module {
            #![allow(dead_code, unreachable_pub, reason = "a case has more than reading needs")]
            use super::*;

            puzzle_core::case! { $($fields)* }
            pub struct Puzzle;

            impl AnswerOnly for Puzzle {
                const NAME: &'static str = stringify!($module);
                const WHY: &'static str = "";
                type Instance = Case;
                type Answer = $answer;
                fn answer(_: &Case) -> $answer {
                    unreachable!("it is only read")
                }
            }
            impl Present for Puzzle {
                type Notation = Self;
                const ABOUT: &'static str = "";
            }
            impl Notation for Puzzle {
                type Puzzle = Self;
                const SCHEMA: &'static Schema = &Schema::of(Case::FIELDS, "…");
            }
        })*

        pub(crate) const DECLARED: &[(&str, &dyn Reader)] = &[$((stringify!($module), &$module::Puzzle)),*];

        #[test]
        fn a_case_reads_back_as_json_and_in_the_contest_form() {
            $(for index in 0..300 {
                let (fields, rng) = ($module::Case::FIELDS, &mut Rng::for_case(1, index));
                let case: $module::Case = lists::random(fields, index, None, rng).unwrap();
                let json = serde_json::to_string(&case).unwrap();
                all_read_as(stringify!($module), &[&json], &[&json, &lists::contest_form(fields, &case)]);
            })*
        }
    };
}

puzzles! {
    coins: i32 { coins: list(1..=12, 1..=99), amount: number(0..=10_000), }
    one_list: bool { nums: list(0..=20, -9..=9), }
    number_first: i32 { k: number(-99..=99), nums: list(0..=20, -9..=9), }
    numbers: i32 { m: number(1..=99), n: number(1..=99), }
    two_lists: i32 { nums1: list(0..=9, 0..=9), nums2: list(0..=9, 0..=9), r#mod: number(0..=9), }
    knapsack: i32 { weights: column(1..=9, 1..=9), values: column(1..=9, 1..=9), max_weight: number(0..=99), }
}

#[test]
fn a_list_and_a_number() {
    let case = r#"{"coins":[1,2,5],"amount":11}"#;
    let texts = [
        "[1,2,5] 11",
        "[1,2,5]\n11",
        "1,2,5 11",
        "1 2 5\n11",
        "3 11\n1 2 5",
        "f([1,2,5],11);",
        "- [1,2,5], 11.",
    ];
    all_read_as("coins", &[case], &texts);
    let answered = [
        "[1,2,5] 11 -> -1",
        "[1,2,5] 11 => -1",
        "assert f([1,2,5], 11) == -1",
        "([1,2,5], 11, -1),",
        "Input: [1,2,5], 11\nOutput: -1",
    ];
    all_read_as("coins", &[&format!("{case}=-1")], &answered);
    let texts = ["-3 [1]", "f(-3, [1])", "Input: -3, [1]", "1. -3 [1]", "k = -3, nums = [1]"];
    all_read_as("number_first", &[r#"{"k":-3,"nums":[1]}"#], &texts);
}

#[test]
fn a_number_is_never_cut_short() {
    for number in "10_000 10**4 10^4 1e4 0x10 1,000 2,500 6-2 6~-~2 2~*~5 11~12~13".split(' ') {
        let number = number.replace('~', " ");
        for (puzzle, text) in [
            ("coins", "[1] 2\nf([5], @)"),
            ("coins", "[5] @"),
            ("number_first", "2 [1]\nf(@, [5])"),
        ] {
            let text = text.replace('@', &number);
            assert!(read(puzzle, &text).is_err(), "{text}");
        }
    }
    all_refused("coins", &[("1. [1,2,5]\n2. [2] 3", "a part of a number")]);
}

#[test]
fn a_change_to_a_number_is_not_passed_over() {
    for change in
        ["max_weight = 3**3", "max_weight += 1", "Now try it with the max_weight 12 instead."]
    {
        let text = format!("weights = [1]\nvalues = [2]\nmax_weight = 5\n{change}");
        all_refused("knapsack", &[(&text, "text:4:1")]);
    }
}

#[test]
fn bare_numbers_are_not_guessed_at() {
    all_read_as("one_list", &[r#"{"nums":[3,1,2,5]}"#], &["3, 1, 2, 5", "4\n3 1 2 5"]);
    all_read_as("numbers", &[r#"{"m":3,"n":7}"#], &["3 7", "m = 3, n = 7"]);
    all_refused("numbers", &[("3 7 28\n3 2 3", "no layout")]);
    for text in ["2, 1, 5, 11", "3 11 1 2 5", "1 5 11", "1 5\n11", "Try this:\n1 5\n11"] {
        all_refused("coins", &[(text, "layout")]);
    }
}

#[test]
fn a_truth_is_asserted_as_a_number_is() {
    let texts =
        ["assertEquals(false, f(new int[]{}));", "assert f([]) == False", "assert False == f([])"];
    all_read_as("one_list", &[r#"{"nums":[]}=false"#], &texts);
}
