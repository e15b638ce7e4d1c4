//! What a value is by its shape, whatever its key is called: a case, or settings for the cases beside it.

use crate::text::Fault;
use bumpalo::Bump;

use super::items::Entry;
use super::json::{Node, Opened};
use super::walk::Walk;
use crate::draft::Draft;
use crate::labels::{Role, Trust};

/// Whether it gives a case, or a part that every case has. An input's mapping speaks for itself.
pub(super) fn is_data(entry: &Entry) -> bool {
    let is_plain = !entry.value.starts_with('{') || entry.key.text() == "input";
    entry.is(Role::is_required) || matches!(entry.role, Some(Role::Input)) && is_plain
}

impl Walk<'_> {
    /// Whether some mapping in a node, at any depth, has entries that are `wanted`.
    pub(super) fn holds(
        self,
        node: Node,
        wanted: &dyn Fn(&[Entry]) -> bool,
    ) -> Result<bool, Fault> {
        if !node.may_hold_mapping() {
            return Ok(false);
        }
        let arena = Bump::new();
        let inner: Vec<Node> = match node.open()? {
            Opened::Mapping(pairs) => match self.entries(pairs, &arena)? {
                entries if wanted(&entries) => return Ok(true),
                entries => entries.iter().map(|entry| entry.value).collect(),
            },
            Opened::List(items) => items.into_iter().map(|item| node.child(item)).collect(),
            Opened::Leaf => return Ok(false),
        };
        inner
            .into_iter()
            .try_fold(false, |found, it| Ok(found || self.deeper(it.raw())?.holds(it, wanted)?))
    }

    pub(super) fn holds_role(self, node: Node, wanted: fn(Role) -> bool) -> Result<bool, Fault> {
        self.holds(node, &|entries| entries.iter().any(|entry| entry.is(wanted)))
    }

    pub(super) fn holds_case(self, node: Node) -> Result<bool, Fault> {
        self.holds(node, &|entries| {
            let names: Vec<&str> = entries.iter().map(|entry| entry.key.text()).collect();
            entries.iter().any(is_data)
                || names.contains(&"columns")
                || (self.schema.is_item_header)(&names)
        })
    }

    /// Whether it is a mapping with settings and no case. Only in a case can it have an answer.
    pub(super) fn is_settings(self, node: Node, is_in_case: bool) -> Result<bool, Fault> {
        let is_of_cases = |role| matches!(role, Role::Answer(_) | Role::Heading);
        let is_expected = |role| matches!(role, Role::Answer(Trust::Expected));
        Ok(node.starts_with('{')
            && !self.holds_case(node)?
            && match is_in_case {
                true => {
                    self.holds_role(node, Role::is_setting)?
                        || self.holds_role(node, is_expected)?
                }
                false => {
                    self.holds_role(node, Role::is_setting)?
                        && !self.holds_role(node, is_of_cases)?
                }
            })
    }

    /// Whether the first mapping of a list only has settings under keys, and so is no torn case.
    pub(super) fn is_heading(self, node: Node, entries: &[Entry]) -> Result<bool, Fault> {
        let is_torn = entries.iter().any(|entry| entry.is(Role::is_data));
        Ok(!is_torn
            && !self.has_fields
            && entries.iter().all(|it| !it.value.starts_with('['))
            && self.is_settings(node, false)?)
    }

    /// Takes the fields of a mapping at any depth, and in a case its answer.
    pub(super) fn share<'a>(
        self,
        node: Node<'a>,
        is_in_case: bool,
        shared: &mut Draft<'a>,
        arena: &'a Bump,
    ) -> Result<(), Fault> {
        let Opened::Mapping(pairs) = node.open()? else { return Ok(()) };
        let entries = self.entries(pairs, arena)?;
        for entry in &entries {
            match entry.role {
                _ if self.is_settings(entry.value, is_in_case)? => {
                    self.share(entry.value, is_in_case, shared, arena)?
                }
                Some(Role::Field(_) | Role::Answer(Trust::Expected))
                    if self.take(entry, shared, arena)? => {}
                _ => {
                    self.pass(entry, &entries, false)?;
                }
            }
        }
        Ok(())
    }
}
