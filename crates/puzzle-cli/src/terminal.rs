//! Standard output and error, and the progress line.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use puzzle_core::Budget;
use puzzle_harness::{Console, Error};

use crate::interrupt::IS_CANCELLED;
use crate::remark;

/// Work that ends sooner than this shows no progress at all.
const QUIET_START: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);

pub(crate) struct Terminal {
    pub(crate) time_limit: Option<Duration>,
    out: BufWriter<StdoutLock<'static>>,
    shows_progress: bool,
    /// The thread that draws progress, which stops when the sender is dropped.
    painter: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Terminal {
    pub(crate) fn new() -> Self {
        let out = BufWriter::with_capacity(1 << 15, io::stdout().lock());
        Self { time_limit: None, out, shows_progress: io::stderr().is_terminal(), painter: None }
    }

    pub(crate) fn error(&mut self, error: &Error) {
        _ = self.out.flush();
        remark::error(error);
    }

    fn show_progress(&mut self) -> ProgressBar {
        let style = ProgressStyle::with_template("{spinner} {elapsed}  {wide_msg}");
        let bar = ProgressBar::hidden()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        let (stop, stopped) = mpsc::channel();
        let painted = bar.clone();
        let painter = thread::spawn(move || {
            let goes_on = |wait| stopped.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Timeout);
            if goes_on(QUIET_START) {
                painted.set_draw_target(ProgressDrawTarget::stderr());
                while goes_on(REDRAW) {
                    painted.tick();
                }
                painted.finish_and_clear();
            }
        });
        self.painter = Some((stop, painter));
        bar
    }
}

impl Console for Terminal {
    fn out(&mut self) -> &mut dyn Write {
        &mut self.out
    }

    fn note(&mut self, text: &str) {
        _ = self.out.flush();
        remark::note(text);
    }

    fn begin(&mut self, counting: Option<&'static str>) -> Budget {
        // Earlier results should not wait for a long solve. A failure shows again at the next write.
        _ = self.out.flush();
        let budget = Budget::unlimited().with_cancel_flag(IS_CANCELLED.clone());
        let budget = self.time_limit.into_iter().fold(budget, Budget::with_time_limit);
        if !self.shows_progress {
            return budget;
        }
        let bar = self.show_progress();
        budget.with_progress(move |progress| {
            bar.set_message(match (counting, progress.bound) {
                (None, bound) => format!(
                    "best so far {}, bound {bound}  (Ctrl-C prints the best)",
                    progress.best
                ),
                (Some(unit), 0) => format!("{} {unit}", progress.best),
                (Some(unit), all) => format!("{} of {all} {unit}", progress.best),
            });
        })
    }

    fn end(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            _ = painter.join();
        }
    }

    fn is_cancelled(&mut self) -> bool {
        IS_CANCELLED.load(Ordering::Relaxed)
    }
}
