//! The method that a test site asks for, in place of a whole program.

/// A method, which returns the answer.
#[derive(Clone, Copy, Debug)]
pub struct Method {
    /// The class that it belongs to.
    pub class: &'static str,
    /// Its name.
    pub name: &'static str,
    /// Its parameters.
    pub parameters: &'static [Parameter],
    /// What goes round a list in the site's test box.
    pub brackets: [char; 2],
    /// Whether the site runs all cases in one process, so that static state carries over.
    pub shares_process: bool,
    /// Whether it gives Python tuples in place of lists.
    pub gives_tuples: bool,
    /// Whether it runs C++ under AddressSanitizer.
    pub checks_memory: bool,
}

/// A parameter of a [`Method`].
#[derive(Clone, Copy, Debug)]
pub enum Parameter {
    /// A number with this name.
    Number(&'static str),
    /// A list of numbers with this name.
    List(&'static str),
}

impl Parameter {
    /// Its name.
    pub fn name(&self) -> &'static str {
        let (Self::Number(name) | Self::List(name)) = self;
        name
    }
}

/// How a site calls a solution to the puzzle `P`.
pub struct Site<P: puzzle_core::Puzzle> {
    /// What it calls.
    pub method: Method,
    /// The numbers for each parameter.
    pub arguments: fn(&P::Instance) -> Vec<Vec<u32>>,
}
