//! In place of `family.rs`, on a system that cannot be asked about a program's descendants.

use std::process::Command;
use std::time::Instant;

use super::sample::{Id, Sample};

pub(super) struct Family;

impl Family {
    pub(super) fn can_be_seen() -> bool {
        false
    }

    pub(super) fn of(_: &mut Command) -> Self {
        Self
    }

    pub(super) fn members(&self) -> &[Id] {
        &[]
    }

    pub(super) fn sample(&mut self, _: u32) -> Option<Sample> {
        None
    }

    pub(super) fn wants_a_processor(&self) -> bool {
        false
    }

    pub(super) fn end(&mut self, _: u32, _: Instant) {}
}
