//! What an import added.

use std::io::{self, Write};

use bonsai::base::shell::BONSAI;
use bonsai::import::Stored;

use super::text::printable;
use super::{STRONG, shown};

/// Names each new file, and gives the warnings.
pub fn stored(stored: &Stored) -> io::Result<()> {
    write_stored(&mut anstream::stdout(), stored)
}

pub fn write_stored(out: &mut impl Write, stored: &Stored) -> io::Result<()> {
    let (id, folder) = (&stored.id, shown(&stored.cases_dir));
    for path in &stored.created {
        writeln!(out, "Created {}", shown(path))?;
    }
    for path in &stored.updated {
        writeln!(out, "Updated {}", shown(path))?;
    }
    match &stored.cases[..] {
        [] if stored.created.is_empty() && stored.updated.is_empty() => {
            writeln!(out, "{id} is here already; nothing is new")?
        }
        [] => {}
        few if few.len() <= 4 => {
            writeln!(out, "Added {} to {folder}", few.join(", "))?;
        }
        many => writeln!(out, "Added {} cases to {folder}", many.len())?,
    }
    for warning in &stored.warnings {
        super::warning(format_args!("{id}: {}", printable(warning)));
    }
    Ok(())
}

/// Says what to do with a problem that has just arrived.
pub fn next_step(stored: &Stored) {
    let id = &stored.id;
    let add_case = if stored.has_cases {
        String::new()
    } else {
        format!("add a case with {STRONG}{BONSAI} case {id}{STRONG:#}, ")
    };
    anstream::eprintln!(
        "Next: edit {}, {add_case}then run {STRONG}{BONSAI} test {id}{STRONG:#}",
        shown(&stored.source)
    );
}
