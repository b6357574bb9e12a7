//! Everything that the commands show.
//!
//! Text carries its styles as escape codes. Write it through `anstream`, which drops them when the
//! stream is no terminal or `NO_COLOR` is set.

pub mod case;
pub mod caveats;
mod dialogue;
pub mod estimate;
mod growth;
pub mod import;
pub mod ladder;
mod listing;
pub mod number;
pub mod paste;
pub mod practice;
pub mod profile;
pub mod progress;
pub mod results;
pub mod stress;
pub mod text;
pub mod trace;
pub mod upgrade;

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
pub use bonsai::base::files::shown;

pub use self::number::count;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Prints an error with its causes.
pub fn error(error: &anyhow::Error) {
    diagnostic(BAD, "error", format_args!("{error:#}"));
}

pub fn warning(message: impl Display) {
    diagnostic(NOTICE, "warning", message);
}

fn diagnostic(style: Style, label: &str, message: impl Display) {
    // When standard error cannot be written, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

/// For the commands that give no verdict, and keep standard output for what they make.
pub fn does_not_compile(id: &str, errors: &[String]) -> io::Result<()> {
    let mut log = anstream::stderr();
    writeln!(log, "{BAD}{id} does not compile{BAD:#}")?;
    compiler_errors(&mut log, errors)
}

/// Writes a compiler's messages, indented, with the first line of each standing out.
pub fn compiler_errors(out: &mut impl Write, errors: &[String]) -> io::Result<()> {
    for error in errors {
        writeln!(out)?;
        for (index, line) in error.trim_end().lines().enumerate() {
            let style = if index == 0 { BAD } else { Style::new() };
            writeln!(out, "    {style}{line}{style:#}")?;
        }
    }
    writeln!(out)
}
