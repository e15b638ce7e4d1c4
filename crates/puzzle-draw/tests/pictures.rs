//! What a picture claims, what it keeps as text, and what it refuses.

use card_flip::CardFlip;
use cube_stack::CubeStack;
use instant_insanity::InstantInsanity;
use puzzle_core::{Budget, Puzzle};
use puzzle_draw::{Draw, Ending, Picture, PrintSize, Subject};
use serde::de::DeserializeOwned;
use snake::CubicSnake;
use snake_cube::SnakeCube;

const BOX: &str = r#"{"box":[3,3,3]}"#;
const CHAIN: &str = r#"{"chain":"SSTSTSTSTTTTSTSTTTSTTSTTTSS","box":[3,3,3]}"#;
const RED_CUBES: &str =
    r#"{"cubes":[[["R","R"],["R","R"],["R","R"]],[["R","R"],["R","R"],["R","R"]]]}"#;

fn parsed<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).unwrap()
}

fn size() -> PrintSize {
    PrintSize::new(None, None).unwrap()
}

fn solved<P: Draw<Instance: DeserializeOwned>>(instance: &str, ending: Ending) -> Picture {
    let instance = parsed(instance);
    let outcome = P::solve(&instance, &Budget::unlimited());
    P::draw(&Subject::new(&instance, outcome.witness(), Some(&outcome)), ending, size()).unwrap()
}

fn given<P>(instance: &str, witness: &str) -> Picture
where
    P: Draw<Instance: DeserializeOwned, Witness: DeserializeOwned>,
{
    P::draw(&Subject::new(&parsed(instance), &parsed(witness), None), Ending::Svg, size()).unwrap()
}

fn unsolved<P: Draw<Instance: DeserializeOwned>>(instance: &str) -> Picture {
    P::draw_unsolved(&parsed(instance)).unwrap()
}

fn text(picture: Picture) -> String {
    String::from_utf8(picture.bytes).unwrap()
}

#[test]
fn a_title_claims_only_what_is_known() {
    let titles = [
        (given::<InstantInsanity>(RED_CUBES, "[]"), "A set of 2 cubes"),
        (solved::<InstantInsanity>(RED_CUBES, Ending::Svg), "No stack of 2 cubes"),
        (unsolved::<InstantInsanity>(RED_CUBES), "2 cubes to cut out"),
        (given::<SnakeCube>(CHAIN, "[]"), "A chain of 27 cubes, for 3×3×3"),
        (unsolved::<SnakeCube>(CHAIN), "A chain of 27 cubes"),
        (given::<CubicSnake>(BOX, "[]"), "The 3×3×3 box"),
        (unsolved::<CubicSnake>(BOX), "The 3×3×3 box"),
        (solved::<CubicSnake>(r#"{"box":[1,5],"closed":true}"#, Ending::Svg), "No loop in 1×5"),
        (
            given::<CardFlip>(r#"{"fronts":[1,1],"backs":[2,1]}"#, "[0]"),
            "These flips make no number good",
        ),
        (unsolved::<CardFlip>(r#"{"fronts":[1],"backs":[2]}"#), "1 card"),
        (
            unsolved::<CubeStack>(r#"{"n":1,"c1":[1],"c2":[1],"c3":[1],"c4":[1]}"#),
            "1 cube to cut out",
        ),
    ];
    for (picture, title) in titles {
        assert_eq!(picture.summary, title);
    }
}

#[test]
fn only_a_solve_is_called_proved() {
    assert!(text(solved::<CubicSnake>(BOX, Ending::Svg)).contains("Proved: "));
    let legal = text(given::<CubicSnake>(BOX, "[[0,0,0],[0,0,1]]"));
    assert!(legal.contains("is legal") && !legal.contains("Proved"));
    assert!(text(given::<CubicSnake>(BOX, "[[0,0,0],[0,0,1],[0,0,2]]")).contains("Rejected: "));
}

#[test]
fn a_colours_name_stays_text() {
    let cubes = r#"{"cubes":[[["<b>","<b>"],["<b>","<b>"],["<b>","<b>"]]]}"#;
    for picture in
        [solved::<InstantInsanity>(cubes, Ending::Svg), unsolved::<InstantInsanity>(cubes)]
    {
        let svg = text(picture);
        assert!(svg.contains("&lt;b") && !svg.contains("<b>"));
    }
}

#[test]
fn a_model_has_as_many_triangles_as_it_says() {
    let model = solved::<CubicSnake>(BOX, Ending::Stl);
    let mesh = stl_io::read_stl(&mut std::io::Cursor::new(model.bytes)).unwrap();
    assert!(model.summary.ends_with(&format!(" {} triangles", mesh.faces.len())));
}

#[test]
fn a_large_box_is_refused_before_it_is_solved() {
    let large: <CubicSnake as Puzzle>::Instance = parsed(r#"{"box":[1001,1001,1001]}"#);
    for &ending in CubicSnake::ENDINGS {
        assert!(CubicSnake::check_size(&large, ending).unwrap_err().contains("the limit is"));
    }
}
