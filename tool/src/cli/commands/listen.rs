//! `bonsai listen`: take problems and contests from the Competitive Companion extension.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use bonsai::import::Stored;
use bonsai::import::listen::{EXTENSION_PORTS, Inbox};
use bonsai::workspace::Workspace;

use super::ExitStatus;
use crate::cli::report::{self, GOOD, count};

#[derive(clap::Args)]
pub struct Arguments {
    /// The port, or 0 for any free one [default: the first of the extension's that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let mut inbox = open(&workspace, arguments.port)?;
    anstream::eprintln!("Click the extension's green plus on a problem or contest; Ctrl-C to stop");
    loop {
        if inbox.wait(Duration::MAX)
            && let Some(first) = import(&mut inbox)?
        {
            report::import::next_step(&first);
        }
    }
}

/// Starts listening, and names the port.
pub fn open(workspace: &Workspace, port: Option<u16>) -> Result<Inbox> {
    let refused = |why| report::warning(format!("refused a request: {why}"));
    let inbox = Inbox::open(workspace, port, refused)?;
    let port = inbox.port;
    anstream::eprintln!("Listening for Competitive Companion on port {port}");
    if !EXTENSION_PORTS.contains(&port) {
        anstream::eprintln!("Add {port} to the custom ports in the extension's options");
    }
    Ok(inbox)
}

/// Reports each problem of the waiting contest as it is stored, and gives the first.
pub fn import(inbox: &mut Inbox) -> io::Result<Option<Stored>> {
    let (size, arrivals) = inbox.import();
    let mut problems = Vec::new();
    for arrival in arrivals {
        match arrival {
            Ok(stored) => {
                report::import::stored(&stored)?;
                problems.push(stored);
            }
            Err(error) => report::error(&error),
        }
    }
    let ids: Vec<&str> = problems.iter().map(|stored| &*stored.id).collect();
    if ids.len() < size && size > 1 {
        report::warning(format!(
            "only {} of {size} problems came in; click again for the rest",
            ids.len()
        ));
    }
    if ids.len() > 1 {
        let (number, ids) = (count(ids.len(), "problem"), ids.join(" "));
        writeln!(anstream::stdout(), "{GOOD}{number}:{GOOD:#} {ids}")?;
    }
    Ok(problems.into_iter().next())
}
