//! The algebraic search's proof: a binary tree of ties, each of whose leaves fails by propagation.
//!
//! 1. A tie of the faces `a` and `b` gets a variable `t` and a carry `c`, with `a + b = t + 2c`. To that
//!    are added the [equations](Equations) of colours seen four times, until only free cubes are odd.
//! 2. Where the asserted ties fix another, the sum of all their equalities is even in every cube. Add
//!    its `>=` sides and the false literals, halve and double it, which rounds up, and add its `<=` sides.
//!    What is left is a clause.
//! 3. With the clauses of a leaf, unit propagation refutes it, and with two children, their parent.

use std::collections::HashMap;
use std::fmt;
use std::io;
use std::ops::ControlFlow;

use puzzle_core::proof::{Id, Lines, Sum, terms, within};
use puzzle_core::prose::joined;

use super::equations::Equations;
use super::ties::{Assertion, Consequence, Tie, Ties};
use crate::solver::colours::{Colours, Face};
use crate::solver::peel::{Core, Demand};
use crate::solver::ranking::order_by_centrality;
use crate::solver::search::{self, faces_of};
use crate::solver::space::Space;
use crate::{Budget, model};

/// The `>=` and the `<=` side of an equality.
type Equality = [Id; 2];

/// All cubes but the last stand, and all together cannot. `limits_of` gives those of a face's colour.
pub(super) fn write(
    colours: &Colours,
    limits_of: impl Fn(Face) -> Equality,
    proof: &mut Lines,
    budget: &Budget,
) -> io::Result<()> {
    let height = colours.cubes();
    let mut demands = Core::new(colours, height, height - 1).demands;
    let equations = Equations::new(&demands, height, budget)?;
    if let Some(odd) = equations.contradiction() {
        let odd = Vec::from_iter(odd.iter().map(|faces| limits_of(faces[0])));
        return proof.add(parity(&odd, [])).map(drop);
    }
    let space = Space::new(&demands, height, |_| true, budget);
    within(budget)?;
    let Ok(space) = space else { unreachable!("the search has solved the equations before") };
    order_by_centrality(&mut demands, height);

    let all_ties =
        (0..demands.len()).flat_map(|demand| (0..3).map(move |form| Tie { demand, form }));
    let tie_of: HashMap<[Face; 2], Tie> =
        all_ties.map(|tie| (faces_of(&demands[tie.demand], tie.form), tie)).collect();
    let mut writer = Writer {
        proof,
        demands: &demands,
        equations,
        limits_of: &limits_of,
        equalities: vec![None; demands.len()],
        path: Vec::new(),
        causes: Vec::new(),
    };
    writer.enter(None, Ties::new(&demands, &space))?;
    let mut result = Ok(());
    search::each_leaf(&demands, &space, &mut |leaf| {
        let choice = |tie: &search::Tie| Assertion { tie: tie_of[&tie.faces], value: tie.differ };
        result =
            within(budget).and_then(|()| writer.visit(&Vec::from_iter(leaf.iter().map(choice))));
        if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result?;
    while writer.path.len() > 1 {
        writer.leave()?;
    }
    writer.proof.contradiction()
}

/// The clause that is left of some equalities whose sum is odd while all of `literals` are false.
fn parity(equalities: &[Equality], literals: impl IntoIterator<Item = Assertion>) -> Sum {
    let mut sum = Sum::default();
    equalities.iter().for_each(|[at_least, _]| sum.add(1, at_least));
    literals.into_iter().for_each(|literal| sum.add(1, literal));
    sum.round(2, 2);
    equalities.iter().for_each(|[_, at_most]| sum.add(1, at_most));
    sum
}

struct Node {
    /// The root has none.
    choice: Option<Assertion>,
    /// After propagation.
    ties: Ties,
    is_refuted: bool,
    /// The clauses that are of no use once the search has left this node.
    clauses: Vec<Id>,
}

/// A tie that is 0, and so forced an assertion.
struct Cause {
    zero: Tie,
    /// Where on the path that happened.
    depth: usize,
}

struct Writer<'a, 'b> {
    proof: &'a mut Lines<'b>,
    demands: &'a [Demand],
    equations: Equations,
    limits_of: &'a dyn Fn(Face) -> Equality,
    /// For each demand that has been needed, those of its ties.
    equalities: Vec<Option<[Equality; 3]>>,
    /// From the root to the present node.
    path: Vec<Node>,
    /// For each assertion at the present node, its cause if that is still to be written.
    causes: Vec<Option<Cause>>,
}

impl Writer<'_, '_> {
    /// Goes to the next leaf. All between it and the last is refuted.
    fn visit(&mut self, leaf: &[Assertion]) -> io::Result<()> {
        let choices = self.path.iter().filter_map(|node| node.choice);
        let shared = choices.zip(leaf).take_while(|(old, new)| old == *new).count();
        while self.path.len() > shared + 1 {
            self.leave()?;
        }
        for &choice in &leaf[shared..] {
            let parent = self.present();
            if parent.is_refuted {
                break;
            }
            self.enter(Some(choice), parent.ties.clone())?;
        }
        assert!(self.present().is_refuted, "a leaf of the search does not fail");
        Ok(())
    }

    fn present(&self) -> &Node {
        self.path.last().expect("the root is never left")
    }

    fn enter(&mut self, choice: Option<Assertion>, mut ties: Ties) -> io::Result<()> {
        self.causes.truncate(ties.assertions.len());
        let mut failing = Vec::new();
        if let Some(choice) = choice {
            self.equality(choice.tie)?;
            match ties.value(choice.tie) {
                None => {
                    ties.assert(choice);
                    self.causes.push(None);
                }
                Some(value) if value != choice.value => failing.push(choice.tie),
                Some(_) => {}
            }
        }
        while failing.is_empty() {
            match ties.consequence() {
                Consequence::Nothing => break,
                Consequence::Conflict(zeros) => failing.extend(zeros),
                Consequence::Forces([zero, tie]) => {
                    ties.assert(Assertion { tie, value: true });
                    self.causes.push(Some(Cause { zero, depth: self.path.len() }));
                }
            }
        }
        let (depth, is_refuted) = (self.path.len(), !failing.is_empty());
        self.path.push(Node { choice, ties, is_refuted, clauses: Vec::new() });
        self.explain(failing.into_iter().map(|zero| Cause { zero, depth }).collect())
    }

    /// Writes why these ties have their values, and so on back through all that forced them.
    fn explain(&mut self, mut pending: Vec<Cause>) -> io::Result<()> {
        while let Some(Cause { zero: tie, depth }) = pending.pop() {
            let ties = &self.present().ties;
            let (support, value) = (ties.support(tie), ties.value(tie).expect("it is fixed"));
            let given = Vec::from_iter(support.iter().map(|&number| ties.assertions[number]));
            pending.extend(support.iter().filter_map(|&number| self.causes[number].take()));
            let conclusion = Assertion { tie, value };
            if given == [conclusion] {
                continue;
            }
            let clause = Vec::from_iter(given.into_iter().map(|it| !it).chain([conclusion]));
            let equalities = clause.iter().map(|literal| self.equality(literal.tie));
            let equalities = equalities.collect::<io::Result<Vec<_>>>()?;
            let id = self.proof.add(parity(&equalities, clause))?;
            self.path[depth].clauses.push(id);
        }
        Ok(())
    }

    /// Writes that the choices up to the present node fail, and goes back to its parent.
    fn leave(&mut self) -> io::Result<()> {
        let choices = self.path.iter().filter_map(|node| node.choice);
        let lemma = self.proof.add(format_args!("rup {} >= 1", terms(1, choices.map(|it| !it))))?;
        let left = self.path.pop().expect("it has a parent");
        self.path.last_mut().expect("it has a parent").clauses.push(lemma);
        if left.clauses.is_empty() {
            return Ok(());
        }
        self.proof.text(format_args!("del id {} ;", joined(left.clauses, " ")))
    }

    /// A tie's equality over the free cubes. It is derived when its demand is first needed.
    fn equality(&mut self, Tie { demand, form }: Tie) -> io::Result<Equality> {
        if let Some(equalities) = self.equalities[demand] {
            return Ok(equalities[form]);
        }
        let ties = [0, 1, 2].map(|form| Tie { demand, form });
        let equalities = [self.define(ties[0])?, self.define(ties[1])?, self.define(ties[2])?];
        let first_face = model::lies(self.demands[demand].faces()[0] as usize, true);
        for (one, other) in [(0, 1), (0, 2), (1, 2)].map(|(a, b)| (ties[a], ties[b])) {
            self.proof.add(format_args!("rup 1 t{one} 1 t{other} 1 {first_face} >= 1"))?;
            self.proof.add(format_args!("rup 1 t{one} 1 t{other} >= 1"))?;
        }
        self.equalities[demand] = Some(equalities);
        Ok(equalities[form])
    }

    fn define(&mut self, tie: Tie) -> io::Result<Equality> {
        let faces = faces_of(&self.demands[tie.demand], tie.form);
        let [both, neither] =
            [true, false].map(|way| terms(1, faces.map(|face| model::lies(face as usize, way))));
        self.proof.add(format_args!("red 2 ~c{tie} {both} >= 2 : c{tie} -> 0"))?;
        self.proof.add(format_args!("red 1 c{tie} {neither} >= 1 : c{tie} -> 1"))?;
        let own = [
            self.proof.add(format_args!("red {both} 2 ~c{tie} 1 ~t{tie} >= 3 : t{tie} -> 0"))?,
            self.proof.add(format_args!("red {neither} 2 c{tie} 1 t{tie} >= 2 : t{tie} -> 1"))?,
        ];
        let added = self.equations.to_add(&faces);
        let mut side = |way: usize| {
            let mut sum = Sum::default();
            sum.add(1, own[way]);
            added.iter().for_each(|faces| sum.add(1, (self.limits_of)(faces[0])[way]));
            self.proof.add(sum)
        };
        Ok([side(0)?, side(1)?])
    }
}

/// The number in the names of its variables.
impl fmt::Display for Tie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (3 * self.demand + self.form).fmt(f)
    }
}

/// Its literal.
impl fmt::Display for Assertion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.value { "t" } else { "~t" })?;
        self.tie.fmt(f)
    }
}
