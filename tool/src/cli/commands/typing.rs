//! What the commands need to know of a terminal that is typed into.

use std::io::{self, Write};

use crate::cli::report::FAINT;

/// How to end the input.
pub const END: &str = if cfg!(windows) {
    "Ctrl-Z and Enter on a new line"
} else {
    "Ctrl-D on a new line"
};

/// A terminal keeps this many bytes of a line, and silently drops the rest.
const LINE_BYTES: usize = if cfg!(target_os = "macos") {
    1023
} else {
    4095
};

pub fn ask_for_input() -> io::Result<()> {
    let mut log = anstream::stderr();
    writeln!(log, "{FAINT}Type the input; {END} ends it.{FAINT:#}")
}

/// Says so if a line of `typed` fills the terminal's buffer, and so has probably lost its end.
pub fn check_lines(typed: &[u8]) -> anyhow::Result<()> {
    let mut lines = typed.split(|&byte| byte == b'\n');
    anyhow::ensure!(
        lines.all(|line| line.len() < LINE_BYTES),
        "a terminal cuts lines at {LINE_BYTES} bytes; pipe this input in, or give it with `< FILE`"
    );
    Ok(())
}
