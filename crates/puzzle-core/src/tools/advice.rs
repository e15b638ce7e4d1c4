//! What the program says beyond an outcome: obstacles, likely typos and hints.

use super::Tools;
use crate::Hint;

/// Help for someone whose puzzle has no solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Advice {
    /// For people.
    pub text: String,
    /// The same for programs: fields to add to the JSON result.
    pub fields: serde_json::Map<String, serde_json::Value>,
}

impl Advice {
    /// Advice whose `fields` are a JSON object.
    pub fn new(text: String, fields: serde_json::Value) -> Self {
        Self { text, fields: fields.as_object().cloned().unwrap_or_default() }
    }

    /// This advice, and then `other`.
    pub fn and(mut self, other: Self) -> Self {
        self.text = format!("{}\n\n{}", self.text.trim_end(), other.text);
        self.fields.extend(other.fields);
        self
    }

    /// Names some cubes that cannot stand together, or says that none were found.
    pub fn obstacle(cubes: Option<Vec<usize>>) -> Self {
        Self::obstacle_from(0, cubes)
    }

    /// The same, where people call the first cube `first`. Programs still get it as 0.
    pub fn obstacle_from(first: usize, cubes: Option<Vec<usize>>) -> Self {
        Self::new(
            crate::stack::obstacle_text_from(first, cubes.as_deref()),
            serde_json::json!({"obstacle": cubes}),
        )
    }

    /// A hint on an attempt of `tried` cells. `goal` names a best answer, `so_far` says what the
    /// attempt can reach, and `next` is the cell after those to keep, with the step to it in words.
    pub fn hint<P: Tools>(
        hint: &Hint<P>,
        tried: usize,
        [goal, so_far]: [&str; 2],
        next: Option<(Vec<usize>, String)>,
    ) -> Self {
        let Hint { best, reach, keep, witness, optimal } = hint;
        let back = match tried - keep {
            _ if *keep == 0 => "Start again.".to_owned(),
            steps => format!("Take back {}.", crate::prose::counted(steps, "step")),
        };
        let verdict = match (*keep == tried, *optimal) {
            _ if *keep == 0 && next.is_none() => format!("{so_far}."),
            (true, _) if next.is_none() => format!("Done: this is {goal}."),
            (true, _) => format!("Yes: you can still reach {goal}."),
            (false, true) => format!("No: you cannot reach {goal} from here. {so_far}.\n{back}"),
            (false, false) => {
                format!("No way was found to reach {goal} from here. {so_far}.\n{back}")
            }
        };
        let (next, step) = next.map(|(cell, step)| (cell, format!("Next: {step}.\n"))).unzip();
        let doubt = if *optimal {
            ""
        } else {
            "Not proved: the search stopped early, and more may be possible.\n"
        };
        Self::new(
            format!("{verdict}\n{}{doubt}", step.unwrap_or_default()),
            serde_json::json!({
                "best": best, "reach": reach, "keep": keep, "witness": witness, "next": next, "optimal": optimal,
            }),
        )
    }
}

/// How hard to look for [`Advice`], which can take far longer than the answer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A small, fixed amount of work, for a program that is after the answer.
    Quick,
    /// For a person, who can see progress and press Ctrl-C.
    Thorough,
}
