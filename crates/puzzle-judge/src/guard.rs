//! Clears up after a judge that is killed. On Unix a guard is a shell that waits for its standard input
//! to close, as it does however the judge dies.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use puzzle_core::prose::joined;

/// It stands down when it is dropped. With no shell to run, it does nothing.
pub(crate) struct Guard {
    shell: Option<Child>,
    watched: Vec<i32>,
}

impl Guard {
    /// Kills a process group, and the processes that it was last told to [watch](Self::watch).
    pub(crate) fn over_group(group: u32) -> Self {
        let script = "while read -r line; do last=$line; done; kill -KILL -$0 $last";
        Self::start(script, group.to_string().as_ref())
    }

    /// Removes a folder. It tries twice, since a dying program may still write there.
    pub(crate) fn over_folder(folder: &Path) -> Self {
        let script = r#"read -r line; rm -rf -- "$0" || { sleep 1; rm -rf -- "$0"; }"#;
        Self::start(script, folder.as_ref())
    }

    pub(crate) fn watch(&mut self, processes: &[i32]) {
        if let Some(input) = self.shell.as_mut().and_then(|shell| shell.stdin.as_mut())
            && self.watched != processes
        {
            self.watched = processes.to_vec();
            _ = input.write_all((joined(processes, " ") + "\n").as_bytes());
        }
    }

    fn start(script: &str, argument: &OsStr) -> Self {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).arg(argument);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it does not get the terminal's signals.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        Self { shell: cfg!(unix).then(|| shell.spawn().ok()).flatten(), watched: Vec::new() }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.shell {
            _ = shell.kill();
            _ = shell.wait();
        }
    }
}
