//! How people write, read and practise this puzzle.

use puzzle_core::Rng;
use puzzle_core::prose::{counted, joined};
use puzzle_core::stack::read_table;
use puzzle_core::text::{Fault, Record, Value};
use puzzle_core::tools::{
    Advice, Effort, Field, Method, Reading, Shape, Tools, family_of, lowerings, removals,
};

use crate::obstacle::prompt_obstacle;
use crate::{Budget, CubeStack, Cubes, Error, Family, Outcome, Reason, dimacs, generator};

const MAX_CUBES: usize = 2_000_000;
const FACES: [&str; 4] = ["c1", "c2", "c3", "c4"];

impl Tools for CubeStack {
    const ABOUT: &'static str = "the tallest stack of cubes with no colour repeated on a side";
    const HELP: &'static str = include_str!("help.txt");
    const FIELDS: &'static [Field] = &[
        Field::new(&["n"], Shape::Length),
        Field::new(&["c1", "face1", "front"], Shape::Column).with_cues(&["cube"]),
        Field::new(&["c2", "face2", "right"], Shape::Column),
        Field::new(&["c3", "face3", "back"], Shape::Column),
        Field::new(&["c4", "face4", "left"], Shape::Column),
    ];
    const IS_ORDERED: bool = true;
    const FAMILIES: &'static [&'static str] = generator::FAMILIES;
    const DEFAULT_SIZE: usize = 8;
    const PUBLISHED: &'static str = crate::PUBLISHED;
    const HARD: &'static str = include_str!("../hard.jsonl");
    const HEADLINE: Option<&'static str> = Some("Tallest stack: ");
    const METHOD: Option<Method> = Some(
        Method::new("CubeStackingGame", "MaximumValue", Self::FIELDS, ['{', '}']).as_on_topcoder(),
    );

    fn read(record: &Record) -> Result<Reading<Cubes>, Fault> {
        let [c1, c2, c3, c4] = FACES.map(|name| record.need(name)?.numbers(MAX_CUBES));
        let (c1, c2, c3, c4) = (c1?, c2?, c3?, c4?);
        record.check_length("n", "c1", c1.len(), "colour")?;
        let cubes = Cubes::from_faces(c1.len(), [&c1, &c2, &c3, &c4]);
        cubes.map(Reading::plain).map_err(|error| match error {
            Error::WrongLength { face, .. } => record.fault_in(FACES[face], None, error),
            Error::White { cube, face } => record.fault_in(FACES[face], Some(cube), error),
            _ => record.fault(error),
        })
    }

    fn read_witness(_: &Cubes, value: Value) -> Result<Reading<Vec<[u32; 4]>>, Fault> {
        if Self::is_explanation(value) {
            let cube =
                |[a, b, c, d]: [Value; 4]| Ok([a.number()?, b.number()?, c.number()?, d.number()?]);
            return read_table(value)?
                .into_iter()
                .map(cube)
                .collect::<Result<_, _>>()
                .map(Reading::plain);
        }
        let cube = |row: Value| {
            let colours = row.numbers(MAX_CUBES)?.try_into();
            colours.map_err(|_| row.expected("four colours: front, right, back, left"))
        };
        value.rows().map(cube).collect::<Result<_, _>>().map(Reading::plain)
    }

    fn witness_columns(_: &Cubes) -> Vec<String> {
        puzzle_core::stack::SIDES.map(String::from).into()
    }

    fn explain(cubes: &Cubes, outcome: &Outcome<Self>) -> String {
        crate::explain(cubes, outcome)
    }

    fn advise(
        cubes: &Cubes,
        outcome: &Outcome<Self>,
        _: Effort,
        budget: &Budget,
    ) -> Option<Advice> {
        matches!(outcome.reason()?, Reason::Exhausted { .. })
            .then(|| Advice::obstacle(prompt_obstacle(cubes, outcome, budget)))
    }

    fn generate(family: &str, size: usize, rng: &mut Rng) -> Result<Cubes, String> {
        if size > MAX_CUBES {
            return Err(format!("the limit is {MAX_CUBES} cubes"));
        }
        let family = family_of(family, Family::named)?;
        Cubes::new(generator::rings(family, size, rng)).map_err(|error| error.to_string())
    }

    fn trial(index: usize, rng: &mut Rng) -> Cubes {
        Cubes::new(generator::trial(index, rng)).expect("trials are valid")
    }

    fn shrink(cubes: &Cubes) -> impl Iterator<Item = Cubes> {
        // With fewer cubes there are fewer colours, so renumber them and merge any left over.
        let recoloured = |rings: Vec<[u32; 4]>| {
            let mut colours = rings.as_flattened().to_vec();
            colours.sort_unstable();
            colours.dedup();
            let rank = |colour| colours.partition_point(|&it| it <= colour).min(rings.len()) as u32;
            rings.iter().map(|ring| ring.map(rank)).collect()
        };
        let rings = cubes.rings().to_vec();
        removals(rings.clone(), 2).map(recoloured).chain(lowerings(rings)).flat_map(Cubes::new)
    }

    fn arguments(cubes: &Cubes) -> Vec<Vec<u32>> {
        let faces = (0..4).map(|face| cubes.rings().iter().map(|ring| ring[face]).collect());
        std::iter::once(vec![cubes.rings().len() as u32]).chain(faces).collect()
    }

    fn contest_form(cubes: &Cubes) -> Option<String> {
        Some(Self::arguments(cubes).iter().map(|line| joined(line, " ") + "\n").collect())
    }

    fn export(cubes: &Cubes, height: usize) -> Result<String, String> {
        let all = counted(cubes.rings().len(), "cube");
        dimacs(cubes, height)
            .ok_or_else(|| format!("the height is {height}, but there are only {all}"))
    }
}
