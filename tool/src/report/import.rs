//! What an import added.

use std::io::{self, Write};

use bonsai::import::Stored;

/// Names each new file, and gives the warnings.
pub fn stored(stored: &Stored) -> io::Result<()> {
    let mut out = anstream::stdout();
    let id = &stored.id;
    for path in &stored.created {
        writeln!(out, "Created {}", path.display())?;
    }
    match &stored.cases[..] {
        [] if stored.created.is_empty() => writeln!(out, "{id} is here already; nothing is new")?,
        [] => {}
        few @ ([_] | [_, _] | [_, _, _] | [_, _, _, _]) => {
            writeln!(out, "Added {} to testcases/{id}", few.join(", "))?;
        }
        many => writeln!(out, "Added {} cases to testcases/{id}", many.len())?,
    }
    for warning in &stored.warnings {
        anstream::eprintln!("warning: {id}: {warning}");
    }
    Ok(())
}
