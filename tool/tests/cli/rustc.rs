//! Compiles a bundle as a judge does: plain `rustc`, and no crates.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Finished, notice};

/// The rustc 1.70 that `BONSAI_OLD_RUSTC` names, or else the current one.
pub fn old_rustc() -> PathBuf {
    let path = std::env::var_os("BONSAI_OLD_RUSTC").unwrap_or_else(|| {
        notice("BONSAI_OLD_RUSTC is not set, so the current rustc stands in for 1.70");
        "rustc".into()
    });
    path.into()
}

/// Returns the executable, which lies beside the source.
#[track_caller]
pub fn compile(rustc: &Path, edition: &str, source: &Path) -> PathBuf {
    compile_with(rustc, edition, source, "-O")
}

/// Like [`compile`], with another flag in place of `-O`.
#[track_caller]
pub fn compile_with(rustc: &Path, edition: &str, source: &Path, flag: &str) -> PathBuf {
    let executable = source.with_extension(format!("{edition}.exe"));
    let mut command = Command::new(rustc);
    command
        .args([flag, "-Awarnings", "--edition", edition])
        .arg(source);
    Finished::of(command.arg("-o").arg(&executable)).status(0);
    executable
}
