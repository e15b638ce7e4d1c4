//! The TypeScript types of all that the engine takes and gives, which are made from those of Rust.

use ts_rs::{Config, TS};

use crate::parts::{card_flip, cube_stack, faces, instant_insanity, layers, snake, snake_cube};
use crate::{Command, answer, cases, files, known, part, play, refused, table};

const PATH: &str = "page/src/engine-types.ts";
const HEAD: &str = "// Made from the engine's types by `UPDATE_TYPES=1 cargo test -p puzzle-web`.

import type { Scene } from \"./scene\";
";

macro_rules! declarations {
    ($($name:ty,)*) => {
        [$(format!("\nexport {}\n", <$name>::decl(&Config::new()))),*].concat()
    };
}

#[test]
fn the_page_has_the_types_of_the_engine() {
    let declarations = declarations![
            Command,
            answer::Advised,
            answer::Answer<()>,
            answer::FileKind,
            answer::Offer,
    answer::Until,
    files::Manner,
    known::Count,
    known::Known,
    known::Standing,
    refused::Refused,
            cases::Opened,
            table::Finished,
            table::Row,
            table::Skipped,
            table::Verdict,
            part::Hinted,
            part::Fix,
            part::Status,
            play::Shown<(), ()>,
            faces::Face,
            faces::Held,
            layers::Layers,
            layers::Mark,
            layers::Square,
            card_flip::Action,
            card_flip::Board,
            card_flip::Card,
            cube_stack::Action,
            cube_stack::Board,
            instant_insanity::Action,
            instant_insanity::Board,
            snake::Action,
            snake::Settings,
            snake_cube::Action,
            snake_cube::Board,
            snake_cube::Cube,
            snake_cube::Settings,
        ];
    let text = HEAD.to_owned() + &declarations.replace(" \n", "\n");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(PATH, &text).unwrap();
    }
    assert_eq!(std::fs::read_to_string(PATH).unwrap(), text, "see the first line of {PATH}");
}
