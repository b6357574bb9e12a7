//! Says beside a find that its input may be illegal.

use std::io::{self, Write};

use bonsai::workspace::caveats::Caveats;
use serde_json::{Value, json};

use super::NOTICE;
use super::text::printable;

/// Writes nothing if there are no caveats.
pub fn write(out: &mut impl Write, caveats: &Caveats) -> io::Result<()> {
    if *caveats == Caveats::default() {
        return Ok(());
    }
    writeln!(
        out,
        "{NOTICE}This input may be illegal;{NOTICE:#} check it against the statement."
    )?;
    if caveats.guessed {
        writeln!(
            out,
            "  It comes from a guess from the samples, in problem.toml."
        )?;
    }
    (caveats.unread.iter()).try_for_each(|it| writeln!(out, "  No limit says: {}", printable(it)))
}

/// Adds `guessed` and `unread` to a JSON object.
pub fn add(line: &mut Value, caveats: &Caveats) {
    line["guessed"] = json!(caveats.guessed);
    line["unread"] = json!(caveats.unread);
}
