//! The method that a test site asks for, in place of a whole program.

use puzzle_core::field::Field;
use puzzle_core::prose::joined;
use serde::Serialize;

use crate::lists::{arguments, parameters};

/// A method, which returns the answer.
#[derive(Clone, Copy, Debug)]
pub struct Method {
    /// The class that it belongs to.
    pub class: &'static str,
    /// Its name.
    pub name: &'static str,
    /// The puzzle's fields, whose lists and numbers are its parameters.
    pub fields: &'static [Field],
    pub(crate) site: Site,
}

/// How a site runs a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    /// All cases in one process, so that static state carries over, and C++ under AddressSanitizer.
    LeetCode,
    /// A process for each case. Python gets tuples in place of lists.
    TopCoder,
}

impl Method {
    /// A method as LeetCode calls it.
    pub const fn on_leetcode(name: &'static str, fields: &'static [Field]) -> Self {
        Self { class: "Solution", name, fields, site: Site::LeetCode }
    }

    /// A method as TopCoder calls it.
    pub const fn on_topcoder(
        class: &'static str,
        name: &'static str,
        fields: &'static [Field],
    ) -> Self {
        Self { class, name, fields, site: Site::TopCoder }
    }

    /// The name and the parameters, as in a call.
    pub fn signature(&self) -> String {
        format!("{}({})", self.name, joined(parameters(self.fields).map(|it| it.name), ", "))
    }

    /// A case as the site's test box takes it.
    pub fn test_box(&self, instance: &impl Serialize) -> String {
        let [open, close] = if self.site == Site::LeetCode { ['[', ']'] } else { ['{', '}'] };
        let line = |(field, numbers): (&Field, Vec<i64>)| {
            let numbers = joined(numbers, ",");
            if field.is_list() { format!("{open}{numbers}{close}\n") } else { numbers + "\n" }
        };
        parameters(self.fields).zip(arguments(self.fields, instance)).map(line).collect()
    }
}
