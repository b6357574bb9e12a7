//! `bonsai listen`: take problems and contests from the Competitive Companion extension.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use bonsai::import::listen::{Batch, Delivery, EXTENSION_PORTS, Listener, Refusal};
use bonsai::import::{self, companion};
use bonsai::workspace::Workspace;

use super::Status;
use crate::cli::report::{self, GOOD, count};

/// How long to wait for a contest's next problem. The extension sends them without a pause.
const BATCH_PATIENCE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Arguments {
    /// The port, or 0 for any free one [default: the first of the extension's that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let workspace = Workspace::current()?;
    let mut inbox = Inbox::open(&workspace, arguments.port)?;
    anstream::eprintln!("Click the extension's green plus on a problem or contest; Ctrl-C to stop");
    loop {
        if inbox.wait(Duration::MAX)
            && let Some(first) = inbox.import()?
        {
            report::import::next_step(&workspace.problem(&first));
        }
    }
}

/// A listener whose payloads go into a workspace.
pub struct Inbox {
    workspace: Workspace,
    listener: Listener,
    waiting: Option<Vec<u8>>,
    /// A repeat is not reported, so that a page which keeps trying cannot fill the screen.
    last_refusal: Option<Refusal>,
}

impl Inbox {
    /// Starts listening, and names the port.
    pub fn open(workspace: &Workspace, port: Option<u16>) -> Result<Self> {
        let listener = match port {
            Some(port) => Listener::start(&[port])?,
            None => Listener::start(&EXTENSION_PORTS)?,
        };
        let port = listener.port();
        anstream::eprintln!("Listening for Competitive Companion on port {port}");
        if !EXTENSION_PORTS.contains(&port) {
            anstream::eprintln!("Add {port} to the custom ports in the extension's options");
        }
        Ok(Self {
            workspace: workspace.clone(),
            listener,
            waiting: None,
            last_refusal: None,
        })
    }

    pub fn port(&self) -> u16 {
        self.listener.port()
    }

    /// Whether a payload is waiting, or comes within `patience`.
    pub fn wait(&mut self, patience: Duration) -> bool {
        while self.waiting.is_none()
            && let Some(delivery) = self.listener.receive(patience)
        {
            self.accept(delivery);
        }
        self.waiting.is_some()
    }

    fn accept(&mut self, delivery: Delivery) {
        let refusal = delivery.as_ref().err().copied();
        if let Some(why) = refusal.filter(|_| refusal != self.last_refusal) {
            report::warning(format!("refused a request: {why}"));
        }
        self.last_refusal = refusal;
        self.waiting = delivery.ok();
    }

    /// Imports the waiting problem and the rest of its contest, and gives the first one's id.
    pub fn import(&mut self) -> io::Result<Option<String>> {
        let batch = self.waiting.as_deref().and_then(Batch::of);
        let size = batch.as_ref().map_or(1, |batch| batch.size);
        let (mut ids, mut received) = (Vec::new(), 0);
        while let Some(payload) = self.waiting.take_if(|next| Batch::of(next) == batch) {
            ids.extend(self.store(&payload)?);
            received += 1;
            if received >= size || !self.wait(BATCH_PATIENCE) {
                break;
            }
        }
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
        Ok(ids.into_iter().next())
    }

    /// A problem that cannot be stored is reported, and has no id.
    fn store(&self, payload: &[u8]) -> io::Result<Option<String>> {
        let incoming = companion::read(payload);
        match incoming.and_then(|incoming| import::store(&self.workspace, incoming, None)) {
            Ok(stored) => report::import::stored(&stored).map(|()| Some(stored.id)),
            Err(error) => {
                report::error(&error);
                Ok(None)
            }
        }
    }
}
