//! Depth-first search of one branch, with look-ahead.
//!
//! It branches on forms, not on cubes. A form that many demands share settles many at once, so the
//! most shared are tried both ways. One that fails either way is forced; of the rest, the one that
//! removes most parameters both ways is the next decision.

use std::ops::ControlFlow;

use super::colours::Face;
use super::forms::{Choice, Forms};
use super::peel::Demand;
use super::ranking::Ranking;
use super::space::Space;
use super::tuning::*;

/// Work, counted in passes over the forms: of building them, of a choice on the whole forms, and of a
/// look ahead that fails.
const BUILD_PASSES: u64 = 20;
const COMMIT_PASSES: u64 = 8;
const CONFLICT_PASSES: u32 = 8;
/// The work of confirming a conflict, and of ranking for each pair.
const CONFIRM_WORK: u64 = 80;
const RANK_WORK: u64 = 2;

/// Whether two faces lie on different axes. This means the same at every height.
#[derive(Clone, Copy)]
pub(super) struct Tie {
    pub(super) faces: [Face; 2],
    pub(super) differ: bool,
}

/// A part of the search tree.
#[derive(Clone, Default)]
pub(super) struct Branch {
    ties: Vec<Tie>,
    /// How many of the ties were choices.
    depth: u32,
}

impl Branch {
    /// Its share of the whole tree, in 2⁻⁶⁰ths, if every choice halved it.
    pub(super) fn share(&self) -> u64 {
        (1_u64 << 60).checked_shr(self.depth).unwrap_or(0)
    }

    /// A pair for each demand, then each tie as a pair that forces it.
    fn forms(&self, demands: &[Demand], space: &Space) -> Forms {
        let differ = |[a, b]: [Face; 2], word| space.axis(a, word) ^ space.axis(b, word);
        let mut forms = Forms::new(space.words());
        for demand in demands {
            forms.push(|word| [0, 1].map(|form| differ(faces_of(demand, form), word)));
        }
        for tie in &self.ties {
            forms.push(|word| [differ(tie.faces, word) ^ u32::from(word == 0 && !tie.differ), 0]);
        }
        forms
    }

    /// Turns the cubes as a branch that meets every demand says.
    pub(super) fn turn(&self, demands: &[Demand], space: &Space, turned: &mut [bool]) {
        // Pairs whose `v` is 1 demand nothing, so the cubes' own forms can ride along in them.
        let mut forms = self.forms(demands, space);
        let first = forms.len();
        for &cube in space.cubes() {
            forms.push(|word| [space.axis(4 * cube as Face, word), u32::from(word == 0)]);
        }
        forms.propagate();
        for (pair, &cube) in (first..).zip(space.cubes()) {
            turned[cube] = forms.get(pair, 0)[0] & 1 == 1;
        }
    }
}

/// The two faces that form `u`, `v` or `u ^ v` of a demand compares.
pub(super) fn faces_of(demand: &Demand, form: usize) -> [Face; 2] {
    [[0, 1], [0, 2], [1, 2]][form].map(|slot| demand.faces()[slot])
}

/// What came of one slice of work on a branch.
#[derive(Default)]
pub(super) struct Report {
    /// The parts not yet refuted, the most promising first.
    pub(super) open: Vec<Branch>,
    /// Whether the first of them meets every demand.
    pub(super) solved: bool,
    pub(super) work: u64,
    pub(super) nodes: u64,
}

/// Searches `branch`, and hands back what is left of it after `slice` units of work.
pub(super) fn explore(branch: Branch, demands: &[Demand], space: &Space, slice: u64) -> Report {
    explore_and_tell(branch, demands, space, slice, None)
}

/// Hears ties that fail by propagation, and may stop the search.
type Listener<'a> = &'a mut dyn FnMut(&[Tie]) -> ControlFlow<()>;

/// Searches a whole tree that has no solution, and tells of each leaf in turn. A choice that is
/// forced has a leaf for its other value.
pub(super) fn each_leaf(demands: &[Demand], space: &Space, listener: Listener) {
    let report = explore_and_tell(Branch::default(), demands, space, u64::MAX, Some(listener));
    assert!(!report.solved, "a tree that was refuted has a solution");
}

fn explore_and_tell<'a>(
    branch: Branch,
    demands: &'a [Demand],
    space: &Space,
    slice: u64,
    listener: Option<Listener<'a>>,
) -> Report {
    let mut forms = branch.forms(demands, space);
    let eliminated = forms.propagate();
    let passes = BUILD_PASSES + u64::from(eliminated.unwrap_or(0)).max(branch.ties.len() as u64);
    let report = Report { work: forms.cost() * passes, ..Report::default() };
    let labels = (0..forms.len() as u32).collect();
    let mut search = Search {
        demands,
        slice,
        branch,
        report,
        sketch: Forms::default(),
        scratch: Forms::default(),
        excerpt: Forms::default(),
        ranking: Ranking::new(),
        choices: Vec::new(),
        spare: Vec::new(),
        listener,
    };
    if eliminated.is_some() {
        search.visit(&Node { forms, labels });
    }
    search.report
}

struct Search<'a> {
    demands: &'a [Demand],
    slice: u64,
    branch: Branch,
    report: Report,
    sketch: Forms,
    scratch: Forms,
    excerpt: Forms,
    ranking: Ranking,
    choices: Vec<Choice>,
    /// Nodes that are done with, kept for their memory.
    spare: Vec<Node>,
    listener: Option<Listener<'a>>,
}

#[derive(Default)]
struct Node {
    forms: Forms,
    /// Which demand each pair stands for.
    labels: Vec<u32>,
}

enum Look {
    Conflict,
    /// What was forced has settled the best form too, so it takes another look.
    Forced,
    Branch(Choice),
}

impl Search<'_> {
    /// Searches under a node whose forms have been propagated.
    fn visit(&mut self, parent: &Node) {
        if self.report.solved || (self.report.work > self.slice && self.report.nodes > 0) {
            return self.report.open.push(self.branch.clone());
        }
        let mut node = self.spare.pop().unwrap_or_default();
        node.forms.unmet_from(&parent.forms, &mut node.labels);
        node.labels.iter_mut().for_each(|label| *label = parent.labels[*label as usize]);
        if node.labels.is_empty() {
            self.report.solved = true;
            return self.report.open.push(self.branch.clone());
        }
        match self.look_ahead(&mut node.forms, &node.labels) {
            Look::Conflict => {}
            Look::Forced => self.visit(&node),
            Look::Branch(choice) => self.try_both_ways(&node, choice),
        }
        self.spare.push(node);
    }

    fn try_both_ways(&mut self, node: &Node, choice: Choice) {
        let (ties, depth) = (self.branch.ties.len(), self.branch.depth + 1);
        let mut child = self.spare.pop().unwrap_or_default();
        child.labels.clone_from(&node.labels);
        for choice in [choice, !choice] {
            self.branch.ties.truncate(ties);
            self.branch.depth = depth;
            child.forms.copy_from(&node.forms);
            if self.commit(&mut child.forms, &child.labels, choice) {
                self.visit(&child);
            }
        }
        self.spare.push(child);
    }

    fn commit(&mut self, forms: &mut Forms, labels: &[u32], choice: Choice) -> bool {
        self.report.work += COMMIT_PASSES * forms.cost();
        let holds = forms.assume(choice).is_some();
        if !holds {
            self.tell_of_failure(labels, choice);
        }
        self.branch.ties.push(self.tie(labels, choice));
        holds
    }

    fn tie(&self, labels: &[u32], choice: Choice) -> Tie {
        let faces = faces_of(&self.demands[labels[choice.pair] as usize], choice.form);
        Tie { faces, differ: choice.value }
    }

    fn tell_of_failure(&mut self, labels: &[u32], choice: Choice) {
        let Some(listener) = self.listener.take() else { return };
        let leaf = [&self.branch.ties[..], &[self.tie(labels, choice)]].concat();
        match listener(&leaf) {
            ControlFlow::Continue(()) => self.listener = Some(listener),
            ControlFlow::Break(()) => self.slice = 0,
        }
    }

    /// How many parameters `choice` removes, or `None` if it certainly fails.
    fn try_out(&mut self, forms: &Forms, choice: Choice) -> Option<u32> {
        self.scratch.copy_from(&self.sketch);
        let eliminated = self.scratch.assume(choice);
        self.report.work +=
            self.sketch.cost() * u64::from(eliminated.unwrap_or(CONFLICT_PASSES) + 1);
        // A conflict in the sketch is only very likely to be real. The few pairs that led to it
        // are enough to confirm it.
        eliminated.or_else(|| {
            self.report.work += CONFIRM_WORK;
            self.excerpt.excerpt_from(forms, choice.pair, &self.scratch);
            self.excerpt.assume(Choice { pair: 0, ..choice })
        })
    }

    fn look_ahead(&mut self, forms: &mut Forms, labels: &[u32]) -> Look {
        self.report.nodes += 1;
        self.report.work += RANK_WORK * forms.len() as u64;
        self.sketch.sketch_from(forms);

        let (mut look, mut best_score, mut has_forced) = (Look::Forced, 0, false);
        let breadth = if self.branch.depth < NEAR_ROOT { BREADTH_NEAR_ROOT } else { BREADTH };
        self.ranking.most_shared(&self.sketch, breadth, &mut self.choices);
        for index in 0..self.choices.len() {
            let (choice, trust) =
                (self.choices[index], 100 - (RANK_DISCOUNT * index as u32).min(50));
            let forced = match self.try_out(forms, choice) {
                None if self.try_out(forms, !choice).is_none() => {
                    self.tell_of_failure(labels, choice);
                    self.tell_of_failure(labels, !choice);
                    return Look::Conflict;
                }
                None => !choice,
                // The other value is expected to remove no more than this one.
                Some(more) if (more + 1).pow(2) * trust <= best_score => continue,
                Some(more) => match self.try_out(forms, !choice) {
                    None => choice,
                    Some(fewer) => {
                        let score = (more + 1) * (fewer + 1) * trust;
                        if score > best_score {
                            // The value that removes fewer is likelier to leave a solution.
                            look = Look::Branch(if fewer < more { !choice } else { choice });
                            best_score = score;
                        }
                        continue;
                    }
                },
            };
            self.tell_of_failure(labels, !forced);
            if !self.commit(forms, labels, forced) {
                return Look::Conflict;
            }
            self.sketch.sketch_from(forms);
            has_forced = true;
        }
        match look {
            Look::Branch(choice)
                if has_forced && self.try_out(forms, choice).is_none_or(|more| more == 0) =>
            {
                Look::Forced
            }
            _ => look,
        }
    }
}
