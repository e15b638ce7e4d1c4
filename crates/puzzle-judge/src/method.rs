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
    /// What goes round a list in the site's test box.
    pub brackets: [char; 2],
    /// Whether the site runs all cases in one process, so that static state carries over.
    pub shares_process: bool,
    /// Whether it gives Python tuples in place of lists.
    pub gives_tuples: bool,
    /// Whether it runs C++ under AddressSanitizer.
    pub checks_memory: bool,
}

impl Method {
    /// A method as LeetCode calls it.
    pub const fn on_leetcode(name: &'static str, fields: &'static [Field]) -> Self {
        let (shares_process, gives_tuples, checks_memory) = (true, false, true);
        Self {
            class: "Solution",
            name,
            fields,
            brackets: ['[', ']'],
            shares_process,
            gives_tuples,
            checks_memory,
        }
    }

    /// A method as TopCoder calls it.
    pub const fn on_topcoder(
        class: &'static str,
        name: &'static str,
        fields: &'static [Field],
    ) -> Self {
        let (shares_process, gives_tuples, checks_memory) = (false, true, false);
        Self {
            class,
            name,
            fields,
            brackets: ['{', '}'],
            shares_process,
            gives_tuples,
            checks_memory,
        }
    }

    /// The name and the parameters, as in a call.
    pub fn signature(&self) -> String {
        format!("{}({})", self.name, joined(parameters(self.fields).map(|it| it.name), ", "))
    }

    /// A case as the site's test box takes it.
    pub fn test_box(&self, instance: &impl Serialize) -> String {
        let [open, close] = self.brackets;
        let line = |(field, numbers): (&Field, Vec<i64>)| {
            let numbers = joined(numbers, ",");
            if field.is_list() { format!("{open}{numbers}{close}\n") } else { numbers + "\n" }
        };
        parameters(self.fields).zip(arguments(self.fields, instance)).map(line).collect()
    }
}
