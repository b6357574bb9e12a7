//! Whether the temporary folder had room for all that a program wrote.
//!
//! A program that meets a full disk crashes, or loses output in silence, and nothing tells us of
//! it. So the folder is tried after a run, while the run's files still take up their room.

use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use anyhow::{Context, Result, ensure};

use super::{Exit, Run, platform};
use crate::base::files;

/// A disk fills up in whole blocks, whose size is a multiple of this.
const SECTOR_BYTES: u64 = 512;
/// The least and the most that a try writes. A large write may fail whole, and leave some room.
const TRY_BYTES: (u64, u64) = (4 << 10, 1 << 20);

/// How often the folder has been found full. One run's files may starve another's, and then go.
static TIMES_FULL: AtomicU64 = AtomicU64::new(0);

/// The temporary folder, from before a run until after it.
pub struct Room {
    times_full: u64,
}

impl Room {
    pub fn before_run() -> Self {
        let times_full = TIMES_FULL.load(SeqCst);
        Self { times_full }
    }

    /// Fails if some of what `run` wrote may be lost.
    pub fn check(&self, run: &Run) -> Result<()> {
        let printed = run.stdout.metadata()?.len();
        // A try costs a file, which most runs are spared. Free space alone would miss a quota.
        let is_suspect = run.exit != Exit::Code(0)
            || printed % SECTOR_BYTES == 0
            || platform::free_bytes(&run.stdout).is_none_or(|free| free < 4 * TRY_BYTES.1);
        let tried = match is_suspect {
            true => try_writing(printed.clamp(TRY_BYTES.0, TRY_BYTES.1)),
            false => Ok(()),
        };
        if tried.is_err() {
            TIMES_FULL.fetch_add(1, SeqCst);
        }
        // More room would not have saved it.
        if run.exit == Exit::TooMuchOutput {
            return Ok(());
        }
        tried.with_context(|| match printed >> 20 {
            0 => files::no_room(),
            mib => format!("after {mib} MiB of output, {}", files::no_room()),
        })?;
        ensure!(TIMES_FULL.load(SeqCst) == self.times_full, files::no_room());
        if let Some(most) = platform::largest_file() {
            ensure!(
                printed.max(run.stderr.metadata()?.len()) < most,
                "the output was cut at {most} bytes, the most that `ulimit -f` allows a file; raise that"
            );
        }
        Ok(())
    }
}

fn try_writing(bytes: u64) -> std::io::Result<()> {
    // Passing `ulimit -f` would kill this process.
    let bytes = bytes.min(platform::largest_file().unwrap_or(bytes));
    tempfile::tempfile()?.write_all(&vec![1; bytes as usize])
}
