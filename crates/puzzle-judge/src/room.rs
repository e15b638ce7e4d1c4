//! How much heap and stack a runtime is told that it has. No verdict on memory rests on these, since
//! only the meter says what a program has used.

use std::ffi::OsString;

/// The stack that contests allow.
pub(crate) const FULL_STACK: u64 = 256 << 20;
/// A stack that any recursion over a case fits in: this much, and more for each byte of the case.
const LEAST_STACK: u64 = 4 << 20;
const STACK_FOR_A_BYTE: u64 = 256;

/// The most megabytes of the limit that are kept from the heap, for the runtime's compiled code.
const MOST_OVERHEAD: u64 = 16;
/// A small young generation keeps garbage from counting as the solution's memory.
const MOST_YOUNG: u64 = 24;
/// What a heap gets beyond the limit, when it is not to be in the way.
const AMPLE: u64 = 4096;

#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// In megabytes.
    pub(crate) heap: u64,
    /// The megabytes of the heap that are for new objects.
    pub(crate) young: u64,
    /// In bytes.
    pub(crate) stack: u64,
}

impl Room {
    /// The heap is a little under the memory limit, so that garbage is collected before it passes that.
    pub(crate) fn within(megabytes: u32) -> Self {
        let (limit, eighth) = (u64::from(megabytes), u64::from(megabytes) / 8);
        let heap = limit - eighth.min(MOST_OVERHEAD);
        Self { heap, young: eighth.min(MOST_YOUNG), stack: FULL_STACK }
    }

    /// For the runtimes that are told through their environment.
    pub(crate) fn settings(self) -> [(&'static str, Option<OsString>); 2] {
        let (heap, stack) = (format!("{}MiB", self.heap), self.stack.to_string());
        [("GOMEMLIMIT", Some(heap.into())), ("PUZZLE_JUDGE_STACK", Some(stack.into()))]
    }

    pub(crate) fn with_ample_heap(self) -> Self {
        Self { heap: 2 * self.heap + AMPLE, ..self }
    }

    /// With no more stack than a case of so many bytes can need.
    pub(crate) fn with_stack_for(self, bytes: usize) -> Self {
        Self { stack: self.stack.min(LEAST_STACK + STACK_FOR_A_BYTE * bytes as u64), ..self }
    }
}
