//! Reads a pipe on another thread, which is never waited on for long.

use std::io::Read;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A pipe that is being read on another thread.
pub(crate) struct Drain {
    drained: Arc<Mutex<Drained>>,
    reader: JoinHandle<()>,
}

#[derive(Default)]
pub(crate) struct Drained {
    pub(crate) kept: Vec<u8>,
    /// How many bytes have come in all.
    pub(crate) total: usize,
}

impl Drain {
    /// `trim` sees the bytes that are kept after each read.
    pub(crate) fn new(pipe: Option<impl Read + Send + 'static>, trim: fn(&mut Vec<u8>)) -> Self {
        let drained = Arc::new(Mutex::new(Drained::default()));
        let shared = Arc::downgrade(&drained);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut buffer) = (pipe, vec![0; 1 << 16]) else { return };
            while let (Ok(len @ 1..), Some(drained)) = (pipe.read(&mut buffer), shared.upgrade()) {
                let mut drained = drained.lock().unwrap_or_else(PoisonError::into_inner);
                drained.total += len;
                drained.kept.extend_from_slice(&buffer[..len]);
                trim(&mut drained.kept);
            }
        });
        Self { drained, reader }
    }

    pub(crate) fn total(&self) -> usize {
        self.drained.lock().unwrap_or_else(PoisonError::into_inner).total
    }

    pub(crate) fn finish(self, deadline: Instant) -> Drained {
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(100));
        }
        std::mem::take(&mut self.drained.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
