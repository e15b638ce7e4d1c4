//! What is said after a "no": obstacles, other readings and likely typos.

use puzzle_core::prose::{counted, excerpt, joined};
use serde_json::{Map, Value, json};

/// How hard to look for [`Advice`], which can take far longer than the answer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Only whether the text may have meant something else.
    Least,
    /// A small, fixed amount of work, for a program that is after the answer.
    Quick,
    /// For a person, who can see progress and press Ctrl-C.
    Thorough,
}

/// Help for someone whose puzzle has no solution.
#[derive(Clone, Debug)]
pub enum Advice {
    /// Some cubes that cannot stand together.
    Obstacle {
        /// Counted from 0. `None` if the search for them gave up.
        cubes: Option<Vec<usize>>,
        /// What people call the first cube.
        first: usize,
    },
    /// Other ways to read the text, each written out, that do have a solution.
    Readings(Vec<String>),
    /// Single changes that give a chain a solution.
    Repairs {
        /// Those that were found.
        found: Vec<Repair>,
        /// How many changes were neither found to work nor to fail.
        undecided: usize,
    },
}

/// A change to a chain that makes it fold.
#[derive(Clone, Debug)]
pub struct Repair {
    /// The keyword of the reading that is changed and the chain that it gives, unless that is the usual one.
    pub reading: Option<(String, String)>,
    /// What to change.
    pub change: snake_cube::Change,
    /// The chain after it.
    pub chain: snake_cube::Chain,
}

/// Who is told. The page has buttons in place of lists and flags.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// Someone at the command line.
    Terminal,
    /// Someone at the web page.
    Page,
}

impl Advice {
    /// Whether more time could find more.
    pub fn can_search_longer(&self) -> bool {
        matches!(self, Self::Obstacle { cubes: None, .. } | Self::Repairs { undecided: 1.., .. })
    }

    /// The fields that it adds to a JSON result.
    pub fn fields(all: &[Self]) -> Map<String, Value> {
        let mut fields = Map::new();
        for advice in all {
            match advice {
                Self::Obstacle { cubes, .. } => fields.insert("obstacle".into(), json!(cubes)),
                Self::Readings(texts) => fields.insert("readings".into(), json!(texts)),
                Self::Repairs { found, undecided } => {
                    fields.insert("suggestions".into(), found.iter().map(Repair::json).collect());
                    fields.insert("undecided".into(), json!(undecided))
                }
            };
        }
        fields
    }

    /// All of it in words, a paragraph for each piece. The items of lists are indented.
    pub fn text(all: &[Self], audience: Audience) -> String {
        joined(all.iter().map(|advice| advice.lines(audience).join("\n")), "\n\n")
    }

    fn lines(&self, audience: Audience) -> Vec<String> {
        let is_terminal = audience == Audience::Terminal;
        // The page has buttons for the details.
        let (first, details) = match self {
            Self::Obstacle { cubes: Some(cubes), first } => {
                let cubes = joined(cubes.iter().map(|cube| first + cube), ", ");
                return vec![format!(
                    "An obstacle: cubes {cubes}, counting from {first}, cannot stand together, but \
                     without any one of them the rest of those can."
                )];
            }
            Self::Obstacle { cubes: None, .. } => (
                "The search for the cubes that are in the way gave up.",
                vec!["To let it go on for longer, give --time-limit with more seconds.".into()],
            ),
            Self::Readings(texts) => (
                "Read in another way, what you wrote does fold. If you meant that, write:",
                texts.iter().map(|text| format!("  {}", excerpt(text, usize::MAX))).collect(),
            ),
            Self::Repairs { found, undecided } => return repairs(found, *undecided, is_terminal),
        };
        [first.to_owned()].into_iter().chain(details.into_iter().filter(|_| is_terminal)).collect()
    }
}

fn repairs(found: &[Repair], undecided: usize, is_terminal: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for repairs in found.chunk_by(|a, b| a.reading == b.reading) {
        let meant = |(way, chain): &(_, _)| format!("meant as `{way}`, which gives {chain}, and ");
        let meant = repairs[0].reading.as_ref().map(meant).unwrap_or_default();
        let lead = "each of these single changes makes it solvable:";
        lines.push(format!("If it was {meant}mistyped, {lead}"));
        if is_terminal {
            lines.extend(repairs.iter().map(|it| format!("  {}  {}", it.chain, it.change)));
        }
    }
    match (found.len(), undecided) {
        (0, 0) => lines.push("No single change makes it solvable.".into()),
        (0, _) => lines.push("No single change was found that makes it solvable.".into()),
        _ => {}
    }
    if undecided > 0 {
        let way_on = if is_terminal { "; a longer --time-limit tries more" } else { "" };
        lines.push(format!("{} left undecided{way_on}.", counted(undecided, "change")));
    }
    lines
}

impl Repair {
    fn json(&self) -> Value {
        let mut json = json!({"change": self.change.to_string(), "chain": self.chain.to_string()});
        if let Some((keyword, _)) = &self.reading {
            json["reading"] = json!(keyword);
        }
        json
    }
}
