//! An outcome in words, in parts that a page can lay out for itself.

use std::fmt;

/// What a puzzle says about an outcome. It prints as `puzzle solve` does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The answer, on one line.
    pub headline: String,
    /// Why nothing is better, or how much is left to prove. A "yes" needs none.
    pub reason: Option<String>,
    /// How to follow the witness by hand, with no line break at its end.
    pub steps: Option<String>,
    /// If the steps are cut short, the words that follow them to say which format has them all.
    pub how_to_get_all: Option<&'static str>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline)?;
        if let Some(reason) = &self.reason {
            writeln!(f, "{reason}")?;
        }
        if let Some(steps) = &self.steps {
            writeln!(f, "\n{steps}{}", self.how_to_get_all.unwrap_or_default())?;
        }
        Ok(())
    }
}
